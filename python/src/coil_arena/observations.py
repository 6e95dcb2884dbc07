"""The two forms of an observation, and names for the parts of the feature vector."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from coil_arena import _native

Observation = NDArray[Any]
"""Features as float32, or a picture as uint8."""
Floats = NDArray[np.float32]

CHANNELS = tuple(_native.channels())
"""The picture's channels, in order."""
PICTURE_SHAPE = (len(CHANNELS), _native.PICTURE_SIZE, _native.PICTURE_SIZE)

SECTOR_TURNS: Floats = np.array(_native.sector_turns(), np.float32)
"""The turn that leads into each sector of Features.food, bodies and border."""
SECTOR_TURNS.flags.writeable = False

_PLACES = {
    name: first if count == 1 else slice(first, first + count)
    for name, (first, count) in _native.features().items()
}


def observation_space(form: str) -> Box:
    if form == "features":
        return Box(-1, 1, (_native.FEATURE_COUNT,), np.float32)
    if form == "picture":
        return Box(0, 255, PICTURE_SHAPE, np.uint8)
    raise ValueError(f"observation must be one of features, picture, not {form!r}")


@dataclass(frozen=True, slots=True)
class Features:
    """Views of a feature vector, or of a batch of them. docs/bot-reference.md explains each."""

    alive: Floats
    size: Floats
    speed: Floats
    stamina: Floats
    can_boost: Floats
    shielded: Floats
    time_left: Floats
    powers: Floats

    food: Floats
    bodies: Floats
    border: Floats

    orb_turn: Floats
    orb_closeness: Floats
    power_up_turn: Floats
    power_up_closeness: Floats
    team_mate_turn: Floats
    team_mate_closeness: Floats
    goal_turn: Floats
    goal_closeness: Floats
    in_goal: Floats

    rival_turn: Floats
    rival_closeness: Floats
    rival_moves_ahead: Floats
    rival_moves_right: Floats
    rival_size: Floats
    rival_speed: Floats
    rival_shielded: Floats

    @classmethod
    def of(cls, observation: Observation) -> Self:
        if observation.shape[-1:] != (_native.FEATURE_COUNT,):
            raise ValueError(
                f"features have the shape ({_native.FEATURE_COUNT},), not {observation.shape}"
            )
        return cls(**{name: observation[..., place] for name, place in _PLACES.items()})

"""Gymnasium's render mode "rgb_array": an agent's picture, in colour."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from coil_arena import _native
from coil_arena.observations import CHANNELS, Observation

Frame = NDArray[np.uint8]

METADATA: dict[str, Any] = {
    "render_modes": ["rgb_array"],
    "render_fps": round(1 / _native.STEP_SECONDS),
}
ZOOM = 6
COLOURS = {
    "food": (255, 255, 90),
    "opponents": (255, 70, 70),
    "own_side": (80, 220, 255),
    "outside": (70, 20, 40),
    "goal": (30, 70, 40),
    "power_ups": (220, 120, 255),
}


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in METADATA["render_modes"]:
        raise ValueError(f"render_mode must be rgb_array, not {mode!r}; or use save_replay()")
    return mode


def to_frame(picture: Observation) -> Frame:
    colours = np.array([COLOURS[channel] for channel in CHANNELS])
    layers = np.sqrt(picture / 255)[..., None] * colours[:, None, None, :]
    frame: Frame = layers.max(axis=0).astype(np.uint8)
    return frame.repeat(ZOOM, axis=0).repeat(ZOOM, axis=1)

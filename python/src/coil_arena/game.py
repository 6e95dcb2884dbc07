"""What is played, and what is rewarded."""

import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field
from typing import NamedTuple

import numpy as np

from coil_arena import _native

RuleValue = bool | int | float | str


class Rule(NamedTuple):
    default: RuleValue
    min: float
    max: float
    help: str


MODES = tuple(_native.modes())
LEVELS = tuple(_native.levels())
PRESETS = tuple(_native.presets())
RULES = {row[0]: Rule(*row[1:]) for row in _native.rules()}


def checked_count(name: str, value: int, least: int, most: int) -> int:
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {value}")
    return operator.index(value)


def _plain(value: object) -> RuleValue:
    """A value of a type that no rule has becomes text, so that the error names its rule."""
    if isinstance(value, np.generic):
        value = value.item()
    return value if isinstance(value, RuleValue) else repr(value)


@dataclass(frozen=True, kw_only=True)
class Game:
    """One round. The environment that gets it checks its values."""

    mode: str = "free"
    teams: int | None = None
    """The mode's usual number if None."""
    seconds: int = 60
    bots: int = 15
    """The built-in opponents."""
    level: str | Sequence[str] = "mixed"
    """One of LEVELS, or several that the bots have in turn. "mixed" is all of them."""
    preset: str = PRESETS[0]
    rules: Mapping[str, RuleValue] = field(default_factory=dict)
    """Any of RULES. They apply after the preset."""
    step_seconds: float = _native.STEP_SECONDS
    """How long an action holds. It is rounded to whole ticks."""

    def bot_levels(self) -> list[str]:
        levels = [self.level] if isinstance(self.level, str) else self.level
        if self.level == "mixed":
            levels = LEVELS
        if not levels:
            raise ValueError("level must name at least one level")
        count = checked_count("bots", self.bots, 0, _native.MAX_PLAYERS)
        return [levels[bot % len(levels)] for bot in range(count)]

    def to_native(self) -> _native.Game:
        rules = {key: _plain(value) for key, value in self.rules.items()}
        return _native.Game(
            mode=self.mode,
            teams=self.teams,
            seconds=checked_count("seconds", self.seconds, 1, _native.MAX_SECONDS),
            step_seconds=self.step_seconds,
            preset=self.preset,
            rules=rules,
            bots=self.bot_levels(),
        )


@dataclass(frozen=True, kw_only=True)
class Reward:
    """What each of these adds to the reward of the step on which it happens."""

    mass: float = 0.01
    """For each unit gained. Boosting loses mass, and a death does not count as a loss."""
    kill: float = 1.0
    death: float = -1.0
    point: float = 0.1
    """For each of the mode's points."""

    def __post_init__(self) -> None:
        if not all(map(math.isfinite, astuple(self))):
            raise ValueError(f"a reward's weights must be finite numbers, not {self}")

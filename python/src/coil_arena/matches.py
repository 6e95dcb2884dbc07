"""The C++ matches as NumPy arrays. Every environment and command is built on this."""

import functools
import gzip
import os
from collections.abc import Sequence
from dataclasses import astuple
from importlib import resources
from pathlib import Path
from typing import NamedTuple, NoReturn

import numpy as np
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.spaces import Box
from numpy.typing import ArrayLike, NDArray

from coil_arena import _native
from coil_arena.game import Game, Reward, checked_count
from coil_arena.observations import PICTURE_SHAPE, Floats, Observation, observation_space

STATS = tuple(_native.stats())
Stats = NDArray[np.int32]
Flags = NDArray[np.bool_]
MAX_SEED = 2**64 - 1


class Result(NamedTuple):
    """How a player has done in a round."""

    name: str
    place: int
    """From 1, and 0 until the round is over. Equal scores share a place."""
    team: int
    points: int
    kills: int
    deaths: int
    best_mass: int
    mean_mass: float
    """While it had a snake."""


def action_space() -> Box:
    return Box(-1, 1, (2,), np.float32)


def as_actions(value: ArrayLike, shape: tuple[int, ...]) -> Floats:
    """Returns a copy, so that the caller may change its own array during a step."""
    try:
        actions = np.array(value, np.float32, order="C")
    except (TypeError, ValueError) as error:
        raise ValueError(f"an action must be two numbers, (turn, boost): {error}") from None
    if actions.shape != shape:
        raise ValueError(
            f"an action is (turn, boost), so the shape must be {shape}, not {actions.shape}"
        )
    return actions


def agent_names(count: int) -> list[str]:
    return [f"agent_{n}" for n in range(checked_count("agents", count, 1, _native.MAX_PLAYERS))]


def random_seeds(generator: np.random.Generator, count: int) -> list[int]:
    return [int(seed) for seed in generator.integers(MAX_SEED, size=count, dtype=np.uint64)]


@functools.cache
def _replay_module() -> bytes:
    return gzip.compress(
        resources.files("coil_arena").joinpath("replay.wasm").read_bytes(), mtime=0
    )


class Matches:
    """Matches of one game. Each array has a row for each agent, match by match.

    A method with no `match` is about the first.
    """

    def __init__(
        self,
        game: Game | None,
        agents: Sequence[str],
        *,
        count: int = 1,
        observation: str = "features",
        reward: Reward | None = None,
        threads: int | None = None,
    ) -> None:
        if not isinstance(game, Game | None):
            raise TypeError(f"game must be a coil_arena.Game, not {game!r}")
        if not isinstance(reward, Reward | None):
            raise TypeError(f"reward must be a coil_arena.Reward, not {reward!r}")
        self.observation_space = observation_space(observation)
        self._native: _native.Batch | None = _native.Batch(
            (game or Game()).to_native(),
            agents,
            count,
            observation,
            astuple(reward or Reward()),
            0 if threads is None else threads,
        )
        self.threads = self._native.threads
        self._count = count
        self.rows = count * len(agents)
        self._observations_shape = (self.rows, *self.observation_space.shape)
        self._was_reset = False

    def reset(self, seeds: Sequence[int | None]) -> tuple[Observation, Stats]:
        """Starts each match that has a seed again. The others go on."""
        batch = self._started() if None in seeds else self._open()
        checked = [s if s is None else checked_count("a seed", s, 0, MAX_SEED) for s in seeds]
        observations, stats = self._new_arrays()
        batch.reset(checked, observations, stats)
        self._was_reset = True
        return observations, stats

    def step(self, actions: Floats) -> tuple[Observation, Floats, Flags, Flags, Stats]:
        """A match that was over starts again instead."""
        observations, stats = self._new_arrays()
        rewards = np.empty(self.rows, np.float32)
        terminated = np.empty(self.rows, np.bool_)
        truncated = np.empty(self.rows, np.bool_)
        self._started().step(actions, observations, stats, rewards, terminated, truncated)
        return observations, rewards, terminated, truncated, stats

    def picture(self, row: int) -> Observation:
        picture = np.empty(PICTURE_SHAPE, np.uint8)
        self._started().picture(*divmod(row, self.rows // self._count), picture)
        return picture

    def forfeit(self, agent: int) -> None:
        self._started().forfeit(0, agent)

    def is_over(self) -> bool:
        return self._started().is_over(0)

    def seed(self, match: int = 0) -> int:
        return self._started().seed(self._checked(match))

    def hash(self, match: int = 0) -> str:
        return f"{self._started().hash(self._checked(match)):016x}"

    def results(self, match: int = 0) -> list[Result]:
        return [Result(*row) for row in self._started().results(self._checked(match))]

    def save_replay(self, path: str | os.PathLike[str], match: int = 0, follow: int = 0) -> None:
        follow = checked_count("follow", follow, 0, len(self.results(match)) - 1)
        content = self._started().replay(match, follow) + _replay_module()
        if len(content) > _native.MAX_REPLAY_BYTES:
            raise ValueError(f"a replay cannot be larger than {_native.MAX_REPLAY_BYTES} bytes")
        Path(path).write_bytes(content)

    def close(self) -> None:
        self._native = None

    def __reduce__(self) -> NoReturn:
        raise TypeError("an environment cannot be copied; play its seed and actions in a new one")

    def _checked(self, match: int) -> int:
        return checked_count("match", match, 0, self._count - 1)

    def _new_arrays(self) -> tuple[Observation, Stats]:
        return (
            np.empty(self._observations_shape, self.observation_space.dtype),
            np.empty((self.rows, len(STATS)), np.int32),
        )

    def _open(self) -> _native.Batch:
        if self._native is None:
            raise ClosedEnvironmentError("this environment is closed")
        return self._native

    def _started(self) -> _native.Batch:
        batch = self._open()
        if not self._was_reset:
            raise ResetNeeded("call reset() first")
        return batch


class HasMatches:
    """What every environment can tell of its running or just finished episodes."""

    _matches: Matches

    def results(self, match: int = 0) -> list[Result]:
        """The agents' results, and then the built-in bots'."""
        return self._matches.results(match)

    def episode_seed(self, match: int = 0) -> int:
        """The seed with which reset() would start this episode again."""
        return self._matches.seed(match)

    def state_hash(self, match: int = 0) -> str:
        """The hash of the whole match, as `coil replay check` prints it."""
        return self._matches.hash(match)

    def save_replay(self, path: str | os.PathLike[str], match: int = 0, follow: int = 0) -> None:
        """Writes the episode so far as a .coil file, whose camera starts on player `follow`."""
        self._matches.save_replay(path, match, follow)

"""A bot is a Python file with a function act(observation) that returns (turn, boost)."""

import importlib.util
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any, Self

import numpy as np

from coil_arena.matches import as_actions
from coil_arena.observations import Floats, Observation, observation_space

Action = tuple[float, float]
"""A turn from -1 to 1, and whether to boost. True and any number above 0 boost."""


class BotError(Exception):
    """The file is no bot, or its answer is no action."""


@dataclass(frozen=True)
class Bot:
    form: str
    """Of the observation. The file chooses it with OBSERVATION."""
    function: Callable[[Observation], Any]

    @classmethod
    def load(cls, path: Path, seed: int | None = None) -> Self:
        """Runs the file afresh. A seed also seeds `random` and `numpy.random` for it."""
        if not path.is_file():
            raise BotError(f"there is no file {path}")
        if seed is not None:
            random.seed(seed)
            np.random.seed(seed % 2**32)
        # As for a script, so that the bot can import its neighbours.
        folder = str(path.resolve().parent)
        if folder not in sys.path:
            sys.path.insert(0, folder)
        loader = SourceFileLoader("coil_bot", str(path))
        spec = importlib.util.spec_from_file_location(loader.name, path, loader=loader)
        assert spec is not None
        module = sys.modules[loader.name] = importlib.util.module_from_spec(spec)
        loader.exec_module(module)

        function = getattr(module, "act", None)
        if not callable(function):
            raise BotError(f"{path} has no function act(observation)")
        form = getattr(module, "OBSERVATION", "features")
        try:
            observation_space(form)
        except ValueError as error:
            raise BotError(f"{path}: {error}") from None
        return cls(form, function)

    def act(self, observation: Observation) -> Floats:
        answer = self.function(observation)
        try:
            action = as_actions(answer, (2,))
        except ValueError:
            action = None
        if action is None or not np.isfinite(action).all():
            raise BotError(
                f"act() must return two finite numbers, (turn, boost), not {answer!r:.80}"
            )
        return action

    def act_if_alive(self, observation: Observation) -> Floats:
        """As on a server, a bot is not asked while it has no snake."""
        return self.act(observation) if observation.any() else np.zeros(2, np.float32)

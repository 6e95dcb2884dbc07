"""One agent against built-in bots, as a Gymnasium environment."""

from typing import Any

import gymnasium
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike

from coil_arena import rendering
from coil_arena.game import Game, Reward
from coil_arena.matches import (
    STATS,
    HasMatches,
    Matches,
    action_space,
    agent_names,
    as_actions,
    random_seeds,
)
from coil_arena.observations import Observation


class Env(HasMatches, gymnasium.Env[Observation, Any]):
    """An episode is one round. After a death the agent gets a new snake, if the mode allows it."""

    metadata = rendering.METADATA

    def __init__(
        self,
        game: Game | None = None,
        *,
        observation: str = "features",
        reward: Reward | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = rendering.checked_mode(render_mode)
        self._matches = Matches(game, agent_names(1), observation=observation, reward=reward)
        self.observation_space = self._matches.observation_space
        self.action_space = action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        observations, stats = self._matches.reset(
            random_seeds(self.np_random, 1) if seed is None else [seed]
        )
        return observations[0], dict(zip(STATS, stats[0].tolist(), strict=True))

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._matches.is_over():
            raise ResetNeeded("the round is over; call reset()")
        observations, rewards, terminated, truncated, stats = self._matches.step(
            as_actions(action, (2,))
        )
        info = dict(zip(STATS, stats[0].tolist(), strict=True))
        return observations[0], rewards.item(), terminated.item(), truncated.item(), info

    def render(self) -> Any:
        return None if self.render_mode is None else rendering.to_frame(self._matches.picture(0))

    def close(self) -> None:
        self._matches.close()

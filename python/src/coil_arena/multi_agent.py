"""One match whose snakes are agents, with the methods of PettingZoo's parallel environments."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box
from numpy.typing import ArrayLike

from coil_arena.game import Game, Reward
from coil_arena.matches import (
    STATS,
    HasMatches,
    Matches,
    Stats,
    action_space,
    agent_names,
    as_actions,
    random_seeds,
)
from coil_arena.observations import Observation

Observations = dict[str, Observation]
Infos = dict[str, dict[str, int]]


class MultiAgentEnv(HasMatches):
    """Everything is a dictionary by agent. `agents` lists those that are still in the round."""

    def __init__(
        self,
        agents: int = 16,
        game: Game | None = None,
        *,
        observation: str = "features",
        reward: Reward | None = None,
    ) -> None:
        self.metadata: dict[str, Any] = {"name": "coil_v0", "render_modes": []}
        self.render_mode = None
        self.possible_agents = agent_names(agents)
        self.agents: list[str] = []
        self._rows = {name: row for row, name in enumerate(self.possible_agents)}
        self._matches = Matches(
            game or Game(bots=0), self.possible_agents, observation=observation, reward=reward
        )
        self._action_spaces = {name: action_space() for name in self.possible_agents}
        self._random = np.random.default_rng()

    @property
    def unwrapped(self) -> Self:
        return self

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    def observation_space(self, agent: str) -> Box:
        return self._matches.observation_space

    def action_space(self, agent: str) -> Box:
        return self._action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        seeds = random_seeds(self._random, 1) if seed is None else [seed]
        observations, stats = self._matches.reset(seeds)
        self._random = np.random.default_rng(seeds)
        self.agents = list(self.possible_agents)
        return self._by_agent(observations), self._infos(stats)

    def step(
        self, actions: Mapping[str, ArrayLike]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if self._matches.is_over() or not self.agents:
            raise ResetNeeded("the round is over; call reset()")
        if actions.keys() != set(self.agents):
            wrong = ", ".join(sorted(map(str, actions.keys() ^ set(self.agents))))
            raise ValueError(f"there must be one action for each of env.agents; see {wrong}")
        rows = np.zeros((self.max_num_agents, 2), np.float32)
        for name, action in actions.items():
            rows[self._rows[name]] = as_actions(action, (2,))
        observations, rewards, terminated, truncated, stats = self._matches.step(rows)
        terminated |= stats[:, STATS.index("out")] != 0
        outcome = (
            self._by_agent(observations),
            self._by_agent(rewards.tolist()),
            self._by_agent(terminated.tolist()),
            self._by_agent(truncated.tolist()),
            self._infos(stats),
        )
        ended = self._by_agent((terminated | truncated).tolist())
        self.agents = [name for name in self.agents if not ended[name]]
        return outcome

    def close(self) -> None:
        self._matches.close()

    def _by_agent(self, rows: Any) -> dict[str, Any]:
        return {name: rows[self._rows[name]] for name in self.agents}

    def _infos(self, stats: Stats) -> Infos:
        return self._by_agent([dict(zip(STATS, row, strict=True)) for row in stats.tolist()])

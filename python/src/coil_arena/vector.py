"""Many matches at once, as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import gymnasium.vector
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from coil_arena import rendering
from coil_arena.game import Game, Reward, checked_count
from coil_arena.matches import (
    MAX_SEED,
    STATS,
    Flags,
    HasMatches,
    Matches,
    Stats,
    action_space,
    agent_names,
    as_actions,
    random_seeds,
)
from coil_arena.observations import Floats, Observation


class VectorEnv(HasMatches, gymnasium.vector.VectorEnv[Observation, Any, NDArray[Any]]):
    """Each agent is one of the `num_envs`. Those of one match are neighbours, and end together.

    A match that has ended starts again on the next step, whose actions it ignores.
    """

    def __init__(
        self,
        num_envs: int = 64,
        game: Game | None = None,
        *,
        agents: int = 1,
        observation: str = "features",
        reward: Reward | None = None,
        threads: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = rendering.checked_mode(render_mode)
        names = agent_names(agents)
        self.num_envs = checked_count("num_envs", num_envs, 1, 2**20)
        if num_envs % agents != 0:
            raise ValueError(f"num_envs must be a multiple of agents, which is {agents}")
        self.num_matches = num_envs // agents
        self._matches = Matches(
            game,
            names,
            count=self.num_matches,
            observation=observation,
            reward=reward,
            threads=threads,
        )
        self.threads = self._matches.threads
        self.metadata = rendering.METADATA | {
            "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP
        }
        self.single_observation_space = self._matches.observation_space
        self.single_action_space = action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        # Gymnasium's way to say that every agent has each entry of the info.
        everyone = np.broadcast_to(True, num_envs)
        self._info_masks = {f"_{name}": everyone for name in STATS}

    def reset(
        self,
        *,
        seed: int | Sequence[int] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Match n gets `seed + n`, or `seed[n]`.

        With options["reset_mask"], only the matches of the agents that it marks start again.
        """
        if seed is None:
            seeds = random_seeds(self.np_random, self.num_matches)
        elif isinstance(seed, Sequence | np.ndarray):
            seeds = [checked_count("a seed", one, 0, MAX_SEED) for one in seed]
            self.np_random = np.random.default_rng(seeds)
        else:
            super().reset(seed=checked_count("a seed", seed, 0, MAX_SEED))
            seeds = [int(seed) + match for match in range(self.num_matches)]
        if len(seeds) != self.num_matches:
            raise ValueError(f"there must be {self.num_matches} seeds, one for each match")
        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs)))
        if mask.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must have the shape ({self.num_envs},), not {mask.shape}")
        marked = mask.reshape(self.num_matches, -1).any(axis=1)
        observations, stats = self._matches.reset(
            [one if restarts else None for one, restarts in zip(seeds, marked, strict=True)]
        )
        return observations, self._info(stats)

    def step(self, actions: ArrayLike) -> tuple[Observation, Floats, Flags, Flags, dict[str, Any]]:
        observations, rewards, terminated, truncated, stats = self._matches.step(
            as_actions(actions, (self.num_envs, 2))
        )
        return observations, rewards, terminated, truncated, self._info(stats)

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(rendering.to_frame(self._matches.picture(row)) for row in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also calls this for an object whose __init__ has raised.
        if hasattr(self, "_matches"):
            self._matches.close()

    def _info(self, stats: Stats) -> dict[str, Any]:
        return dict(zip(STATS, stats.T, strict=True)) | self._info_masks

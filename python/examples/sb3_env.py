"""A coil_arena.VectorEnv as Stable-Baselines3 wants it, with a choice among a few actions."""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from coil_arena import Observation, VectorEnv


class Sb3Env(VecEnv):
    def __init__(self, env: VectorEnv, actions: NDArray[Any]) -> None:
        self.env = env
        self.actions = actions
        super().__init__(env.num_envs, env.single_observation_space, Discrete(len(actions)))

    def reset(self) -> Observation:
        return self.env.reset(seed=self._seeds[0])[0]

    def step_async(self, actions: NDArray[Any]) -> None:
        self.choices = actions

    def step_wait(self) -> tuple[Observation, NDArray[Any], NDArray[Any], list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, _ = self.env.step(self.actions[self.choices])
        done = terminated | truncated
        infos: list[dict[str, Any]] = [{}] * self.num_envs
        if done.any():
            # Stable-Baselines3 expects the next episode's first observation on this same step.
            for row in np.flatnonzero(done):
                infos[row] = {"terminal_observation": observations[row]}
            observations, _ = self.env.reset(options={"reset_mask": done})
        return observations, rewards, done, infos

    def close(self) -> None:
        self.env.close()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.env, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self.env, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        return [getattr(self.env, method_name)(*args, **kwargs)]

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

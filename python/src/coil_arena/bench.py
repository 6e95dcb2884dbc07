"""Measures agent steps a second through Python. A step is 0.1 s of play, which is three ticks."""

import argparse
import json
import statistics
import time
from collections.abc import Callable

import numpy as np

from coil_arena import cli
from coil_arena.env import Env
from coil_arena.game import Game
from coil_arena.observations import SECTOR_TURNS, Features, Observation
from coil_arena.vector import VectorEnv

MATCHES = 64
AGENTS = 16
ONLY_AGENTS = Game(bots=0)
# A whole round, and the step that starts the next.
STEPS = round(ONLY_AGENTS.seconds / ONLY_AGENTS.step_seconds) + 1


def random_actions(*shape: int) -> np.ndarray:
    return np.random.default_rng(0).uniform(-1, 1, (*shape, 2)).astype(np.float32)


def time_random(env: VectorEnv) -> float:
    actions = random_actions(STEPS, env.num_envs)
    env.reset(seed=0)
    start = time.perf_counter()
    for action in actions:
        env.step(action)
    return STEPS * env.num_envs / (time.perf_counter() - start)


def forage(observations: Observation) -> np.ndarray:
    seen = Features.of(observations)
    danger = np.maximum(seen.bodies, seen.border) ** 4
    turns = SECTOR_TURNS[(seen.food - 3 * danger - 0.2 * abs(SECTOR_TURNS)).argmax(axis=1)]
    return np.stack([turns, np.zeros_like(turns)], axis=1)


def time_foraging(env: VectorEnv) -> float:
    """Snakes that look for food grow, and so cost more. Choosing their actions is not timed."""
    observations, _ = env.reset(seed=0)
    seconds = 0.0
    for _ in range(STEPS):
        actions = forage(observations)
        start = time.perf_counter()
        observations, *_ = env.step(actions)
        seconds += time.perf_counter() - start
    return STEPS * env.num_envs / seconds


def time_single(env: Env) -> float:
    rounds = 10
    actions = random_actions(STEPS - 1)
    start = time.perf_counter()
    for seed in range(rounds):
        env.reset(seed=seed)
        for action in actions:
            env.step(action)
    return rounds * len(actions) / (time.perf_counter() - start)


def many_agents(threads: int, observation: str = "features") -> VectorEnv:
    return VectorEnv(
        MATCHES * AGENTS, ONLY_AGENTS, agents=AGENTS, observation=observation, threads=threads
    )


MEASURES: dict[str, Callable[[], float]] = {
    "agent_steps_per_s": lambda: time_random(many_agents(1)),
    "two_cores_agent_steps_per_s": lambda: time_random(many_agents(2)),
    "foraging_agent_steps_per_s": lambda: time_foraging(many_agents(1)),
    "picture_agent_steps_per_s": lambda: time_random(many_agents(1, "picture")),
    "against_bots_agent_steps_per_s": lambda: time_random(VectorEnv(MATCHES, threads=1)),
    "single_env_steps_per_s": lambda: time_single(Env()),
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m coil_arena.bench", description=__doc__)
    parser.add_argument("--runs", type=int, choices=range(1, 100), default=5, metavar="N")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()

    # By turns, so that a busy moment of the machine does not fall on one measure.
    runs = [{name: measure() for name, measure in MEASURES.items()} for _ in range(options.runs)]
    report: dict[str, float] = {
        name: round(statistics.median(run[name] for run in runs)) for name in MEASURES
    }
    gains = [run["two_cores_agent_steps_per_s"] / run["agent_steps_per_s"] for run in runs]
    report["two_cores_against_one"] = round(statistics.median(gains), 2)
    if options.json:
        print(json.dumps(report))
    else:
        cli.print_table(["measure", "median"], [[name, f"{x:,}"] for name, x in report.items()])


if __name__ == "__main__":
    main()

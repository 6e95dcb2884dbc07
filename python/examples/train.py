"""Trains a snake with Stable-Baselines3, draws its learning curve, and tests it on new seeds."""

import argparse
import contextlib
import sys
import time

import numpy as np
from actions import ACTIONS, MODEL_FILE
from matplotlib.figure import Figure
from sb3_env import Sb3Env
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from tqdm import tqdm

from coil_arena import LEVELS, Game, Result, Reward, VectorEnv

CURVE_FILE = "learning-curve.png"
LEARNING_RATE = 1e-3
TRAINING_SEED = 1_000_000
TEST_SEEDS = 200


class Progress(BaseCallback):
    """Shows the bar, notes each batch of finished rounds, and stops when the time is up."""

    def __init__(self, env: VectorEnv, seconds: float) -> None:
        super().__init__()
        self.seconds = seconds
        self.start = time.monotonic()
        self.bar = tqdm(total=seconds, bar_format="{l_bar}{bar}| {elapsed}<{remaining}{postfix}")
        self.returns = np.zeros(env.num_envs)
        self.curve: list[tuple[int, float]] = []

    def share_left(self) -> float:
        return max(1 - (time.monotonic() - self.start) / self.seconds, 0)

    def _on_step(self) -> bool:
        self.returns += self.locals["rewards"]
        done = self.locals["dones"]
        if done.any():
            self.curve.append((self.num_timesteps, self.returns[done].mean()))
            self.returns[done] = 0
            self.bar.set_postfix_str(f"reward {self.curve[-1][1]:.2f}", refresh=False)
        self.bar.update(self.seconds * (1 - self.share_left()) - self.bar.n)
        return self.share_left() > 0


def draw_curve(curve: list[tuple[int, float]]) -> None:
    figure = Figure(figsize=(7, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([steps / 1e6 for steps, _ in curve], [reward for _, reward in curve])
    axes.set(xlabel="Agent steps, in millions", ylabel="Mean reward in a round")
    axes.grid(alpha=0.3)
    figure.savefig(CURVE_FILE, dpi=120)


def train(minutes: float) -> PPO:
    # In each match, half of the snakes are learners and half are built-in bots.
    env = VectorEnv(512, Game(bots=8), agents=8, reward=Reward(death=-2))
    progress = Progress(env, 60 * minutes)
    model = PPO(
        "MlpPolicy",
        Sb3Env(env, ACTIONS),
        learning_rate=LEARNING_RATE,
        n_steps=64,
        batch_size=2048,
        n_epochs=2,
        gamma=0.985,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128]},
        seed=TRAINING_SEED,
        device="cpu",
    )
    model.lr_schedule = lambda _: LEARNING_RATE * progress.share_left()
    # Ctrl+C ends the training early, and keeps what was learned.
    with progress.bar, contextlib.suppress(KeyboardInterrupt):
        model.learn(sys.maxsize, progress)
    model.save(MODEL_FILE, exclude=["lr_schedule"])
    draw_curve(progress.curve)
    print(f"Trained for {model.num_timesteps:,} steps. Wrote {MODEL_FILE} and {CURVE_FILE}.")
    return model


def summary(results: list[Result]) -> str:
    mass = np.mean([result.mean_mass for result in results])
    kills = sum(result.kills for result in results)
    deaths = sum(result.deaths for result in results)
    return f"mass {mass:4.0f}, K/D {kills / max(deaths, 1):5.2f} ({kills}/{deaths})"


def test(model: PPO, level: str) -> None:
    """One round for each seed, alone against 15 bots of the level."""
    env = VectorEnv(TEST_SEEDS, Game(level=level))
    observations, _ = env.reset(seed=0)
    over = False
    while not over:
        choices, _ = model.predict(observations, deterministic=True)
        observations, _, _, truncated, _ = env.step(ACTIONS[choices])
        over = bool(truncated.all())
    matches = [env.results(match) for match in range(TEST_SEEDS)]
    own = summary([results[0] for results in matches])
    theirs = summary([result for results in matches for result in results[1:]])
    print(f"Against {level:6}  the model: {own:36} the bots: {theirs}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=5, help="of training")
    minutes = parser.parse_args().minutes
    if not minutes > 0:
        parser.error("--minutes must be above 0")
    model = train(minutes)
    for level in LEVELS:
        test(model, level)


if __name__ == "__main__":
    main()

"""The bot that train.py makes. Run it in the folder that has its model."""

from actions import ACTIONS, MODEL_FILE
from stable_baselines3 import PPO

from coil_arena import Action, Observation

# Here and not in act(), because a tournament allows an answer only a second.
model = PPO.load(MODEL_FILE, device="cpu")


def act(observation: Observation) -> Action:
    choice, _ = model.predict(observation, deterministic=True)
    turn, boost = ACTIONS[choice]
    return turn, boost

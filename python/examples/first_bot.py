import numpy as np

from coil_arena import SECTOR_TURNS, Action, Features, Observation


def act(observation: Observation) -> Action:
    seen = Features.of(observation)
    # Each of these has a number for each of the 16 directions around the head.
    danger = np.maximum(seen.bodies, seen.border) ** 4
    danger += 0.5 * (np.roll(danger, 1) + np.roll(danger, -1))
    appeal = seen.food - 3 * danger - 0.2 * abs(SECTOR_TURNS)
    best = appeal.argmax()
    boost = seen.food[best] > 0.8
    return SECTOR_TURNS[best], boost

"""What train.py and trained_bot.py must agree on."""

import numpy as np

MODEL_FILE = "snake.zip"
# The model picks one row. A small snake can turn by about 0.13 in one step.
ACTIONS = np.array([(turn, boost) for boost in (0, 1) for turn in (-0.15, -0.05, 0, 0.05, 0.15)])

"""Ratings on the Elo scale, from the places that players took in the same matches."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

MEAN_RATING = 1000
SAMPLES = 1000


class Rating(NamedTuple):
    """The true rating is between `low` and `high` with a probability of 95%."""

    value: float
    low: float
    high: float


def _fit(wins: NDArray[np.float64]) -> NDArray[np.float64]:
    """Bradley-Terry ratings. wins[..., i, j] is how often i was ahead of j."""
    losses = np.swapaxes(wins, -1, -2)
    strength = np.ones(wins.shape[:-1])
    for _ in range(200):
        # Newman's iteration (JMLR 24, 2023), with half steps so that it cannot oscillate.
        pairs = strength[..., :, None] + strength[..., None, :]
        better = (wins * strength[..., None, :] / pairs).sum(-1) / (losses / pairs).sum(-1)
        last, strength = strength, np.sqrt(strength * better)
        strength /= np.exp(np.log(strength).mean(-1, keepdims=True))
        if np.allclose(strength, last, rtol=1e-4, atol=0):
            break
    return MEAN_RATING + 400 * np.log10(strength)


def rate(places: ArrayLike) -> list[Rating]:
    """`places` has a row for each match and a column for each player. A lower place is better.

    The range comes from a Bayesian bootstrap over the matches. Each pair also gets half a win in
    each direction, which keeps the rating of a player who always wins finite.
    """
    table = np.asarray(places)
    matches, players = table.shape
    others = 1 - np.eye(players)
    wins = (1 + np.sign(table[:, None, :] - table[:, :, None])) / 2 * others
    values = _fit(wins.sum(0) + others / 2)

    random = np.random.default_rng(0)
    sampled = np.tensordot(random.exponential(size=(SAMPLES, matches)), wins, 1)
    sampled += random.gamma(0.5, size=sampled.shape) * others
    lows, highs = np.percentile(_fit(sampled), [2.5, 97.5], axis=0)
    return [Rating(*map(float, row)) for row in zip(values, lows, highs, strict=True)]

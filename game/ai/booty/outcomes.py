"""How a round may end for a ship, and who wins from there.

An outcome is three numbers along an array's first axis: the chance to stay afloat, and the means of
the worth and its square, both counted as 0 when sunk. A mixture of outcomes is thus their average.
"""

from collections.abc import Sequence
from itertools import product
from typing import Any, Final

import numpy as np

from game.ai.booty.worth import SUNK
from game.ai.numeric import Floats

_SURVIVAL_FLOOR: Final = 1e-4
"""The chance that a doomed ship lives on, so that there is always something to play for."""
_SURVIVAL_FLOOR_WORTH: Final = -12.0
_CERTAINTY: Final = 1e-12


def outcome_of(worths: Floats, axis: int) -> Floats:
    """From equally likely worths along `axis`."""
    is_afloat = worths > SUNK / 2
    kept = worths * is_afloat
    sums = [moment.sum(axis, dtype=np.float32) for moment in (is_afloat, kept, kept * kept)]
    outcome: Floats = np.array(sums, np.float64) / worths.shape[axis]
    return outcome


def sure_outcome(worth: float) -> Floats:
    return np.array([1.0, worth, worth**2])


def blend(outcome: Floats, other: Floats, share: Floats | float) -> Floats:
    """`other` with the chance `share`, and otherwise `outcome`."""
    return outcome + share * (other - outcome)


def scaled(outcome: Floats, factor: float) -> Floats:
    """With every worth multiplied by `factor`, and the same chance to sink."""
    return np.stack([outcome[0], outcome[1] * factor, outcome[2] * factor**2])


def win_chance(outcome: Floats, rivals: Sequence[Floats]) -> Floats:
    """A ship's expected share of the win. The axes after the first broadcast."""
    afloat, mean, variance = _moments(outcome)
    all_sink = 1 - afloat
    threats: list[list[tuple[Floats, Any]]] = []
    for rival in rivals:
        its_afloat, its_mean, its_variance = _moments(rival)
        # The usual approximation to the mean of a logistic curve over a normal spread.
        doubt = np.sqrt(1 + np.pi / 8 * (variance + its_variance))
        sinks = [(1 - its_afloat, 0.0)] if np.any(its_afloat < 1) else []
        threats.append([*sinks, (its_afloat, np.exp((its_mean - mean) / doubt))])
        all_sink = all_sink * (1 - its_afloat)
    chance: Floats = all_sink / (len(rivals) + 1)
    for case in product(*threats):
        likelihood, odds_against = afloat, 0.0
        for its_likelihood, its_odds in case:
            likelihood, odds_against = likelihood * its_likelihood, odds_against + its_odds
        chance = chance + likelihood / (1 + odds_against)
    return chance


def log_odds(chance: Floats) -> Floats:
    chance = np.clip(chance, _CERTAINTY, 1 - _CERTAINTY)
    return np.log(chance / (1 - chance))


def _moments(outcome: Floats) -> tuple[Floats, Floats, Floats]:
    """The chance to stay afloat, and the mean and variance of the worth if it does."""
    afloat = outcome[0] + _SURVIVAL_FLOOR
    mean = (outcome[1] + _SURVIVAL_FLOOR * _SURVIVAL_FLOOR_WORTH) / afloat
    square = (outcome[2] + _SURVIVAL_FLOOR * _SURVIVAL_FLOOR_WORTH**2) / afloat
    return afloat / (1 + _SURVIVAL_FLOOR), mean, np.maximum(0, square - mean**2)

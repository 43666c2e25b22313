"""How a round may end for a ship, and who wins from there.

An outcome is four numbers along an array's first axis: the chance to stay afloat; the means of the
worth and its square, counted as 0 when sunk; and the mean of the rules' tiebreak, counted as 0 when
afloat. A mixture of outcomes is thus their average.
"""

from collections.abc import Sequence
from itertools import product
from typing import Any, Final, NamedTuple

import numpy as np

from game.ai.booty.worth import SUNK
from game.ai.numeric import Floats, Ints

_SURVIVAL_FLOOR: Final = 1e-4
"""The chance that a doomed ship lives on, so that there is always something to play for."""
_SURVIVAL_FLOOR_WORTH: Final = -12.0
_WRECK_HULL_WORTH: Final = 0.15
"""What each hull of a tiebreak adds to that worth, so that a doomed ship still guards its hull."""
_TIEBREAK_SPREAD: Final = 2.5
"""The lead in expected hull that makes a wreck e times likelier to win a tiebreak."""
_CERTAINTY: Final = 1e-12


class _Prospect(NamedTuple):
    """An outcome, with each mean taken over the cases in which it counts."""

    afloat: Floats
    worth: Floats
    worth_variance: Floats
    tiebreak: Floats


def outcome_of(worths: Floats, tiebreaks: Ints | None, axis: int) -> Floats:
    """From equally likely ends along `axis`. `tiebreaks` is None if the rules have none."""
    is_afloat = worths > SUNK / 2
    kept = worths * is_afloat
    sums = [moment.sum(axis, dtype=np.float32) for moment in (is_afloat, kept, kept * kept)]
    if tiebreaks is None:
        sums.append(np.zeros_like(sums[0]))
    else:
        sums.append((tiebreaks * ~is_afloat).sum(axis, dtype=np.float32))
    outcome: Floats = np.array(sums, np.float64) / worths.shape[axis]
    return outcome


def sure_outcome(worth: float) -> Floats:
    return np.array([1.0, worth, worth**2, 0.0])


def blend(outcome: Floats, other: Floats, share: Floats | float) -> Floats:
    """`other` with the chance `share`, and otherwise `outcome`."""
    return outcome + share * (other - outcome)


def scaled(outcome: Floats, factor: float) -> Floats:
    """With every worth multiplied by `factor`, and the same chance to sink."""
    return np.stack([outcome[0], outcome[1] * factor, outcome[2] * factor**2, outcome[3]])


def win_chance(outcome: Floats, rivals: Sequence[Floats]) -> Floats:
    """A ship's expected share of the win. The axes after the first broadcast."""
    ours = _prospect(outcome)
    all_sink = 1 - ours.afloat
    tiebreak_odds: Floats | float = 0.0
    threats: list[list[tuple[Floats, Any]]] = []
    for rival in map(_prospect, rivals):
        # The usual approximation to the mean of a logistic curve over a normal spread.
        doubt = np.sqrt(1 + np.pi / 8 * (ours.worth_variance + rival.worth_variance))
        sinks = [(1 - rival.afloat, 0.0)] if np.any(rival.afloat < 1) else []
        threats.append([*sinks, (rival.afloat, np.exp((rival.worth - ours.worth) / doubt))])
        all_sink = all_sink * (1 - rival.afloat)
        tiebreak_odds = tiebreak_odds + np.exp((rival.tiebreak - ours.tiebreak) / _TIEBREAK_SPREAD)
    chance: Floats = all_sink / (1 + tiebreak_odds)
    for case in product(*threats):
        likelihood, odds_against = ours.afloat, 0.0
        for its_likelihood, its_odds in case:
            likelihood, odds_against = likelihood * its_likelihood, odds_against + its_odds
        chance = chance + likelihood / (1 + odds_against)
    return chance


def log_odds(chance: Floats) -> Floats:
    chance = np.clip(chance, _CERTAINTY, 1 - _CERTAINTY)
    return np.log(chance / (1 - chance))


def _prospect(outcome: Floats) -> _Prospect:
    tiebreak = outcome[3] / np.maximum(1 - outcome[0], _SURVIVAL_FLOOR)
    floor_worth = _SURVIVAL_FLOOR_WORTH + _WRECK_HULL_WORTH * tiebreak
    afloat = outcome[0] + _SURVIVAL_FLOOR
    mean = (outcome[1] + _SURVIVAL_FLOOR * floor_worth) / afloat
    square = (outcome[2] + _SURVIVAL_FLOOR * floor_worth**2) / afloat
    variance = np.maximum(0, square - mean**2)
    return _Prospect(afloat / (1 + _SURVIVAL_FLOOR), mean, variance, tiebreak)

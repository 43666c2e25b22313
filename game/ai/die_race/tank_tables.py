"""Every tank has a number, so that playouts can look up what happens to thousands at once."""

from functools import cache
from typing import Final

import numpy as np

from game.ai.die_race.odds import MOST_DICE, mean_sprint, sprint_odds
from game.ai.numeric import Floats, Ints
from game.rules.die_race.pieces import Die, Tank
from game.rules.die_race.rules import SPECIAL_BAG

_TANKS: Final = [
    Tank(fuel, solar, nitrous)
    for fuel in range(MOST_DICE + 1)
    for solar in range(SPECIAL_BAG.solar + 1)
    for nitrous in range(SPECIAL_BAG.nitrous + 1)
    if fuel + solar + nitrous <= MOST_DICE
]
CODE: Final = {tank: code for code, tank in enumerate(_TANKS)}

EMPTY: Final = CODE[Tank()]
SIZE: Final = np.array([tank.size for tank in _TANKS])
BOMBED: Final = np.array([CODE[tank.bombed()] for tank in _TANKS])
BLASTED: Final = np.array([CODE[tank.blasted()] for tank in _TANKS])
FILLED: Final = np.array(
    [
        [CODE.get(tank.plus(kind), code) if kind in Tank._fields else code for kind in Die]
        for code, tank in enumerate(_TANKS)
    ]
)
"""By [tank, the drawn die's place in `Die`]."""

QUANTILES: Final = 512
"""A sprint is rolled by picking one of this many equally likely lengths."""

_KEPT_SHARE: Final = 0.7
"""Roughly how much of a rival's tank becomes distance before a bomb takes it."""


def sprint_quantiles(tank: Tank, rolls: tuple[int, ...] = ()) -> Ints:
    spaces, chances = sprint_odds(tank, rolls)
    return spaces[np.searchsorted(chances.cumsum(), (np.arange(QUANTILES) + 0.5) / QUANTILES)]


@cache
def sprint_lengths() -> Ints:
    """By [tank, quantile]."""
    return np.array([sprint_quantiles(tank) for tank in _TANKS])


@cache
def likely_spaces() -> Floats:
    """By tank, the distance that its owner can expect from it."""
    return np.array([_KEPT_SHARE * mean_sprint(tank) for tank in _TANKS])

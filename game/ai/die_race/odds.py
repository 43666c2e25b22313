"""How far a tank of dice goes when its longest sprint is picked."""

from functools import lru_cache, reduce
from math import factorial
from typing import Final

import numpy as np
from numpy.typing import NDArray

from game.rules.die_race.pieces import Tank
from game.rules.die_race.rules import LAST_BOMB, PLAIN_BAG

MOST_DICE: Final = (PLAIN_BAG.fuel + LAST_BOMB) // 2
"""Nobody draws more dice than this in one heat."""

_FACES: Final = range(1, 7)
_FACTORIALS: Final = np.array([factorial(count) for count in range(MOST_DICE + 1)], float)


@lru_cache(maxsize=512)
def sprint_odds(
    tank: Tank, rolls: tuple[int, ...] = ()
) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """Each length that the sprint can have, rising, and its chance, after `rolls` have landed."""
    showing = tuple(rolls.count(face) + tank.nitrous for face in _FACES)
    chances = np.diff(_at_most(showing)[:, tank.rolled - len(rolls)], prepend=0.0)
    totals = np.flatnonzero(chances > 0)
    return totals * tank.size, chances[totals]


def mean_sprint(tank: Tank) -> float:
    spaces, chances = sprint_odds(tank)
    return float(spaces @ chances)


@lru_cache
def _at_most(showing: tuple[int, ...]) -> NDArray[np.float64]:
    """By [total, dice still to roll], the chance that no face's pips add up to more."""
    table = np.zeros((_FACES[-1] * (MOST_DICE + max(showing)) + 1, MOST_DICE + 1))
    for total, row in enumerate(table):
        room = [total // face - count for face, count in zip(_FACES, showing, strict=True)]
        if min(room) >= 0:
            # The product of the faces' exponential generating functions counts such rolls.
            series = reduce(np.convolve, (1 / _FACTORIALS[: most + 1] for most in room))
            row[: len(series)] = series[: len(row)]
    table *= _FACTORIALS / float(len(_FACES)) ** np.arange(MOST_DICE + 1)
    return table

"""How long a game has left, in steps coarse enough to index a table."""

from functools import cache
from typing import Final

import numpy as np

from game.ai.numeric import Floats, Ints
from game.rules.castle.pieces import ARCHITECTS, PACK

TURNS_LEFT: Final = np.array([0.5, 2, 4, 7, 11, 16, 22, 28])
"""The draws that a seat can still expect, at each reading of the clock."""


def chance_in_time(turns_needed: float | Floats) -> Floats:
    """By [reading, ...], roughly the chance that something is done before the end."""
    return np.asarray(1 - np.exp(-np.divide.outer(TURNS_LEFT, np.maximum(turns_needed, 1e-9))))


@cache
def readings(players: int) -> Ints:
    """By [architects alive, other cards in the deck]."""
    alive, deck_size = np.ogrid[: ARCHITECTS + 1, : len(PACK)]
    turns = deck_size * alive / (alive + 1) / players
    nearest: Ints = np.searchsorted((TURNS_LEFT[1:] + TURNS_LEFT[:-1]) / 2, turns)
    return nearest

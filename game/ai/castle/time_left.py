"""How long a game has left, in buckets coarse enough to index a table."""

from functools import cache
from typing import Final

import numpy as np

from game.ai.numeric import Floats, Ints
from game.rules.castle.rules import CastleRules

TURNS_LEFT: Final = np.array([0.5, 2, 4, 7, 11, 16, 22, 28])
"""The draws that a seat can still expect, in each bucket."""


def chance_in_time(turns_needed: float | Floats) -> Floats:
    """By [time left, ...], roughly the chance that something is done before the end."""
    return np.asarray(1 - np.exp(-np.divide.outer(TURNS_LEFT, np.maximum(turns_needed, 1e-9))))


def expected_turns(rules: CastleRules, alive: Ints, deck_size: Ints) -> Floats:
    """The draws that each seat can expect before the last of the `alive` architects comes."""
    return deck_size * alive / (alive + 1) / (rules.players * rules.cards_per_draw)


@cache
def time_buckets(rules: CastleRules) -> Ints:
    """By [architects alive, other cards in the deck], the nearest index in `TURNS_LEFT`."""
    alive, deck_size = np.ogrid[: rules.architects + 1, : len(rules.pack)]
    borders = (TURNS_LEFT[1:] + TURNS_LEFT[:-1]) / 2
    nearest: Ints = np.searchsorted(borders, expected_turns(rules, alive, deck_size))
    return nearest

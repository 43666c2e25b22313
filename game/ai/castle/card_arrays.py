"""The cards as numbers, and the rules of building as arrays to look them up in."""

from collections.abc import Iterable
from typing import Final

import numpy as np

from game.ai.numeric import Ints
from game.rules.castle import pieces
from game.rules.castle.pieces import STOREYS, TOP_LEVEL

NAMES: Final = (
    *(storey.card for storey in STOREYS),
    *(room for storey in STOREYS for room in storey.rooms),
    pieces.CHAPEL,
)
"""The level cards come first, so that the low bits of a set of cards are its level set."""

NUMBER: Final = {name: number for number, name in enumerate(NAMES)}
CHAPEL: Final = NUMBER[pieces.CHAPEL]
NO_CARD: Final = len(NAMES)
"""An empty place in a hand, and the bottom of the discard pile."""

LEVEL_SETS: Final = 1 << len(STOREYS)
"""How many sets of level cards there are. A castle's level set says what it can support."""


def as_set(names: Iterable[str]) -> int:
    return sum({1 << NUMBER[name] for name in names})


def level_set(cards: Ints) -> Ints:
    return cards & (LEVEL_SETS - 1)


def copies_of(cards: Iterable[str]) -> Ints:
    """By card, how many there are of it among `cards`."""
    return np.bincount([NUMBER[name] for name in cards], minlength=NO_CARD + 1)


def _gap(standing: int, name: str) -> int:
    below = pieces.missing_levels(0, name) if name in pieces.LEVEL else ()
    return (as_set(below) & ~standing).bit_count()


_PLACES: Final = (*NAMES, "")

POINTS: Final = np.array([pieces.LEVEL.get(name, 0) for name in _PLACES])
NEEDS: Final = np.array([NUMBER.get(pieces.NEEDS.get(name) or "", NO_CARD) for name in _PLACES])
IS_LEVEL: Final = np.arange(len(_PLACES)) < len(STOREYS)

GAP: Final = np.array(
    [[_gap(standing, name) for name in _PLACES] for standing in range(LEVEL_SETS)]
)
"""By [level set, card], how many level cards are lacking beneath the card."""

SUPPORTED: Final = np.array(
    [
        as_set(name for name in pieces.LEVEL if not _gap(standing, name))
        for standing in range(LEVEL_SETS)
    ]
)
HEIGHT: Final = np.array([min(standing.bit_length(), TOP_LEVEL) for standing in range(LEVEL_SETS)])

UP_TO: Final = np.array(
    [
        as_set(name for name, level in pieces.LEVEL.items() if level <= ceiling)
        for ceiling in range(TOP_LEVEL + 1)
    ]
)
"""The cards that each ceiling allows."""

CHAPEL_POINTS: Final = np.array([pieces.Chapel(0, level).points for level in range(TOP_LEVEL + 1)])

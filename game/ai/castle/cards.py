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
"""The level cards come first, so that the low bits of a set of cards are its stage."""

NUMBER: Final = {name: number for number, name in enumerate(NAMES)}
CHAPEL: Final = NUMBER[pieces.CHAPEL]
NO_CARD: Final = len(NAMES)
"""An empty place in a hand, and the bottom of the discard pile."""

STAGES: Final = 1 << len(STOREYS)
"""A stage is a set of level cards."""


def as_set(names: Iterable[str]) -> int:
    return sum({1 << NUMBER[name] for name in names})


def stage_of(cards: Ints) -> Ints:
    return cards & (STAGES - 1)


def _gap(stage: int, name: str) -> int:
    below = pieces.missing_levels(0, name) if name in pieces.LEVEL else ()
    return (as_set(below) & ~stage).bit_count()


_PLACES: Final = (*NAMES, "")

POINTS: Final = np.array([pieces.LEVEL.get(name, 0) for name in _PLACES])
COPIES: Final = np.array([pieces.COPIES.get(name, 0) for name in _PLACES])
NEEDS: Final = np.array([NUMBER.get(pieces.NEEDS.get(name) or "", NO_CARD) for name in _PLACES])
IS_LEVEL: Final = np.arange(len(_PLACES)) < len(STOREYS)

GAP: Final = np.array([[_gap(stage, name) for name in _PLACES] for stage in range(STAGES)])
"""By [stage, card], how many level cards are lacking beneath the card."""

SUPPORTED: Final = np.array(
    [as_set(name for name in pieces.LEVEL if not _gap(stage, name)) for stage in range(STAGES)]
)
HEIGHT: Final = np.array([min(stage.bit_length(), TOP_LEVEL) for stage in range(STAGES)])

UP_TO: Final = np.array(
    [
        as_set(name for name, level in pieces.LEVEL.items() if level <= ceiling)
        for ceiling in range(TOP_LEVEL + 1)
    ]
)
"""The cards that each ceiling allows."""

CHAPEL_POINTS: Final = np.array([pieces.Chapel(0, level).points for level in range(TOP_LEVEL + 1)])

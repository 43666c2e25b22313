"""The cards, and what may be built on what."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import Final, NamedTuple

TOP_LEVEL: Final = 4

ARCHITECT: Final = "architect"
CHAPEL: Final = "chapel"
_CHAPEL_COPIES: Final = 2
_CHAPEL_POINTS_PER_LEVEL: Final = 2


class Phase(Enum):
    DEAL = auto()
    GET = auto()
    DRAWING = auto()
    KEEP = auto()
    """Choosing between two drawn cards."""
    PLAY = auto()
    MAUSOLEUM_QUESTION = auto()
    OVER = auto()


class Storey(NamedTuple):
    """A level card and its rooms. The top level has two: the towers."""

    level: int
    card: str
    rests_on: str | None
    copies: int
    rooms: tuple[str, ...]
    room_copies: int


STOREYS: Final = (
    Storey(1, "stairwell", None, 8, ("kitchen", "scullery", "larder", "dungeons"), 4),
    Storey(2, "walls", "stairwell", 8, ("courtyard", "entry-hall", "garden"), 2),
    Storey(3, "staircase", "walls", 8, ("throne-room", "banquet-hall", "ball-room"), 2),
    Storey(4, "lords-tower", "staircase", 4, ("counting-room", "armory", "map-room"), 2),
    Storey(4, "ladys-tower", "staircase", 4, ("infirmary", "music-room", "tapestry-room"), 2),
)

STOREY_OF: Final = {card: storey for storey in STOREYS for card in (storey.card, *storey.rooms)}
"""Every card that can be built, from the ground up."""

LEVEL: Final = {card: storey.level for card, storey in STOREY_OF.items()}
"""Each building card's level, which is also its score."""

NEEDS: Final = {
    card: storey.rests_on if card == storey.card else storey.card
    for card, storey in STOREY_OF.items()
}
"""The level card that has to stand before each card can be built."""

_COPIES: Final = {
    card: storey.copies if card == storey.card else storey.room_copies
    for card, storey in STOREY_OF.items()
} | {CHAPEL: _CHAPEL_COPIES}

CARDS: Final = (*_COPIES, ARCHITECT)
"""Every name, in the order in which hands and moves are listed."""

PACK: Final = tuple(card for card, copies in _COPIES.items() for _ in range(copies))
"""The designer's deck without its architects. A game reads its own from its rules."""

_RANK: Final = {card: rank for rank, card in enumerate(CARDS)}

BIT: Final = {card: 1 << rank for card, rank in _RANK.items()}

CardSet = int
"""A set of names, such as a castle, as the sum of their `BIT`s."""


def in_order(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=_RANK.__getitem__)


def is_level_card(card: str) -> bool:
    return card in STOREY_OF and STOREY_OF[card].card == card


def card_set(cards: Iterable[str]) -> CardSet:
    names = 0
    for card in cards:
        names |= BIT[card]
    return names


def cards_in(names: CardSet) -> tuple[str, ...]:
    return tuple(card for card in CARDS if names & BIT[card])


def points_in(castle: CardSet) -> int:
    return sum((castle & names).bit_count() * level for level, names in _ON_LEVEL.items())


def height(castle: CardSet) -> int:
    """The highest level that stands; 0 for an empty plot."""
    return LEVEL[CARDS[castle.bit_length() - 1]] if castle else 0


def buildable(castle: CardSet, ceiling: int) -> CardSet:
    """What could be added to `castle` now, when nothing may rise above level `ceiling`."""
    return _supported(castle & _LEVEL_CARDS, ceiling) & ~castle


def missing_levels(castle: CardSet, card: str) -> tuple[str, ...]:
    """The level cards that `castle` lacks beneath `card`, from the ground up."""
    below = NEEDS[card]
    if below is None or castle & BIT[below]:
        return ()
    return (*missing_levels(castle, below), below)


_LEVEL_CARDS: Final = card_set(storey.card for storey in STOREYS)
_ON_LEVEL: Final = {
    level: card_set(card for card in LEVEL if LEVEL[card] == level)
    for level in range(1, TOP_LEVEL + 1)
}


@lru_cache
def _supported(level_cards: CardSet, ceiling: int) -> CardSet:
    return card_set(
        card for card in LEVEL if LEVEL[card] <= ceiling and not missing_levels(level_cards, card)
    )


class Chapel(NamedTuple):
    """The one chapel of a game: who built it, and on which level."""

    seat: int
    level: int

    @property
    def points(self) -> int:
        return _CHAPEL_POINTS_PER_LEVEL * self.level


def score(castle: CardSet, seat: int, chapel: Chapel | None) -> int:
    return points_in(castle) + (chapel.points if chapel and chapel.seat == seat else 0)

"""The moves as typed values. `str(move)` spells one, and `parse_move` reads it back."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, TypeVar

from game.rules.castle.pieces import CARDS, LEVEL, TOP_LEVEL


@dataclass(frozen=True, slots=True)
class TurnUp:
    """Chance's move: a card leaves the deck."""

    card: str

    def __str__(self) -> str:
        return f"card {self.card}"


@dataclass(frozen=True, slots=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Take:
    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True)
class Reject:
    """Keeps one of two drawn cards. It names the other, so that the move holds no secret."""

    card: str

    def __str__(self) -> str:
        return f"reject {self.card}"


@dataclass(frozen=True, slots=True)
class Build:
    card: str

    def __str__(self) -> str:
        return f"build {self.card}"


@dataclass(frozen=True, slots=True)
class PlaceChapel:
    level: int

    def __str__(self) -> str:
        return f"chapel {self.level}"


@dataclass(frozen=True, slots=True)
class Discard:
    card: str

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True, slots=True)
class BeginMausoleum:
    def __str__(self) -> str:
        return "mausoleum"


@dataclass(frozen=True, slots=True)
class Decline:
    def __str__(self) -> str:
        return "decline"


Move = TurnUp | Draw | Take | Reject | Build | PlaceChapel | Discard | BeginMausoleum | Decline

_M = TypeVar("_M", bound=Move)

_BY_SPELLING: Final[dict[str, Move]] = {
    str(move): move
    for move in (
        Draw(),
        Take(),
        BeginMausoleum(),
        Decline(),
        *(kind(card) for kind in (TurnUp, Reject, Discard) for card in CARDS),
        *(Build(card) for card in LEVEL),
        *(PlaceChapel(level) for level in range(1, TOP_LEVEL + 1)),
    )
}


def parse_move(move: str) -> Move:
    return _BY_SPELLING[move]


def moves_of(kind: type[_M], moves: Iterable[str]) -> list[_M]:
    """Those of `moves` that are of this kind, parsed."""
    return [move for move in map(parse_move, moves) if isinstance(move, kind)]

"""The numbers of the game, the phases of a hand, and the order of the seats."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Final, NamedTuple

MILLION: Final = 1_000_000
IDEAS_DEALT: Final = 4
SECRETS_DEALT: Final = 2


class Phase(Enum):
    DEAL_SECRETS = auto()
    PASS = auto()
    DEAL_IDEAS = auto()
    STARTER = auto()
    DRAW = auto()
    TURN = auto()
    SPOILER = auto()
    """Chance turns a Guess What up early, in the middle of a turn."""
    FLIP = auto()
    VOW = auto()
    OVER = auto()


class HandEnd(Enum):
    CUT = auto()
    FATAL = auto()
    FLAT_BATTERY = auto()
    NO_IDEAS = auto()


class GameEnd(Enum):
    DEATH = auto()
    MILLION = auto()
    EMPTY_DECKS = auto()


class Spent(NamedTuple):
    """A By the Way that was revealed, and the hits that it gained."""

    seat: int
    card: str
    hits: int


def left_of(seat: int, players: int) -> int:
    return (seat + 1) % players


def turn_order(dealer: int, players: int) -> list[int]:
    return [(dealer + 1 + step) % players for step in range(players)]


def ranking(banks: Sequence[int], star: int) -> tuple[int, ...]:
    """The seats from first to last. Ties go to the star, then leftwards."""
    players = len(banks)
    return tuple(sorted(range(players), key=lambda seat: (-banks[seat], (seat - star) % players)))

"""The phases of a hand, and the ways in which a hand or the game can end."""

from enum import Enum, auto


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
    TARGET = auto()
    """Somebody has banked the hits to win."""
    EMPTY_DECKS = auto()

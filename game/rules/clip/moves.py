"""The move strings: the only place that reads or spells them."""

import re
from enum import StrEnum, auto
from functools import lru_cache
from typing import Final, NamedTuple


class Verb(StrEnum):
    SECRET = auto()
    """Chance deals a By the Way."""
    IDEA = auto()
    """Chance deals an idea, or turns the starter up."""
    EVENT = auto()
    """Chance turns a Guess What up."""
    PASS = auto()
    REVEAL = auto()
    PLAY = auto()
    DISCARD = auto()
    SILENCE = auto()
    SPEAK = auto()


class Move(NamedTuple):
    verb: Verb
    card: str = ""
    """A card's id. A vow has none."""
    target: int | None = None
    """The seat that an `aim` or a `swap` names."""


_NOTATION: Final = re.compile(r"([a-z]+)(?: ([a-z0-9-]+))?(?: ([0-9]))?")
_CACHE_SIZE: Final = 2048
"""More than the number of different moves."""


@lru_cache(_CACHE_SIZE)
def parse_move(text: str) -> Move:
    """Raises `ValueError` if `text` is not in the notation. Legality is not checked."""
    if not (match := _NOTATION.fullmatch(text)):
        raise ValueError(f"{text!r} is not a move")
    verb, card, target = match.groups()
    return Move(Verb(verb), card or "", int(target) if target else None)


@lru_cache(_CACHE_SIZE)
def spell_move(verb: Verb, card: str = "", target: int | None = None) -> str:
    return " ".join(str(word) for word in (verb, card, target) if word not in ("", None))


SILENCE: Final = spell_move(Verb.SILENCE)
SPEAK: Final = spell_move(Verb.SPEAK)

"""Names for seats that nobody has named, and telling names apart."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count, cycle
from typing import Final

from game.match.record import HUMAN, Seat, nameless

ROGUE_NAMES: Final = ("Rusty", "Mad Meg", "Barnacle", "Sly Sal", "Gunpowder", "Old Tom")


def default_seats(players: Sequence[str]) -> list[Seat]:
    """A seat for each of `players`: people are numbered, and computers are rogues."""
    numbers, rogues = count(1), cycle(ROGUE_NAMES)
    return [
        Seat(nameless(next(numbers)) if player == HUMAN else next(rogues), player, colour)
        for colour, player in enumerate(players)
    ]


def name_key(name: str) -> str:
    """The same for names that differ only in letter case, spaces or how they were typed."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def repeated_names(names: Iterable[str]) -> list[int]:
    """The index of each name that is the same as an earlier one."""
    keys = [name_key(name) for name in names]
    return [index for index, key in enumerate(keys) if key in keys[:index]]

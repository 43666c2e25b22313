"""Names for seats that nobody has named, and telling names apart."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count, cycle
from typing import Final

from game.ai.rogues import ROGUES, split_player
from game.match.record import HUMAN, Seat, nameless

PLAIN_NAMES: Final = ("Rusty", "Mad Meg", "Barnacle", "Sly Sal", "Gunpowder", "Old Tom")
"""For computers that play in no rogue's style. Past Dailies depend on their order."""
_NUMERALS: Final = ("", "II", "III", "IV", "V", "VI")


def rogue_seat(rogue: str, level: str, colour: int) -> Seat:
    return Seat(ROGUES[rogue].name.template, level, colour, rogue=rogue)


def default_seats(players: Sequence[str]) -> list[Seat]:
    """A seat for each of `players`, such as `human` or `hard:pip`, with a name of its own."""
    chosen = [split_player(player) for player in players]
    taken = {ROGUES[rogue].name.template for _, rogue in chosen if rogue}
    numbers, free = count(1), cycle(name for name in PLAIN_NAMES if name not in taken)
    seats: list[Seat] = []
    for colour, (player, rogue) in enumerate(chosen):
        if rogue is None:
            name = nameless(next(numbers)) if player == HUMAN else next(free)
            seats.append(Seat(name, player, colour))
            continue
        seat, twins = rogue_seat(rogue, player, colour), sum(it.rogue == rogue for it in seats)
        seats.append(replace(seat, saved_name=f"{seat.saved_name} {_NUMERALS[twins]}".rstrip()))
    return seats


def name_key(name: str) -> str:
    """The same for names that differ only in letter case, spaces or how they were typed."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def repeated_names(names: Iterable[str]) -> list[int]:
    """The index of each name that is the same as an earlier one."""
    keys = [name_key(name) for name in names]
    return [index for index, key in enumerate(keys) if key in keys[:index]]

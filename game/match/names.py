"""Names for seats that nobody has named."""

from collections.abc import Sequence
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


def first_seats(name: str, count: int) -> list[Seat]:
    """One person against Normal computers."""
    return [Seat(name, HUMAN, 0), *default_seats([HUMAN] + ["normal"] * (count - 1))[1:]]

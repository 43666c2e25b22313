"""What places, tiles and trips are called."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import dist
from typing import Final, NamedTuple

from game.rules.corsairs.atoll import DOCKS, ISLANDS, SPOTS
from game.rules.corsairs.components import GOODS, Hold, Sale
from game.rules.corsairs.trips import Position, steps
from game.tables.corsairs.layout import CENTRES
from game.text import listed
from game.ui.words import counted, sentence_case

_ISLAND_NAMES: Final = {
    "a": "Beacon Key",
    "b": "North Haven",
    "c": "Palm Cay",
    "D": "Jungle Isle",
    "e": "Skull Rock",
    "f": "South Haven",
    "g": "Temple Key",
    "H": "Old Peak",
}
_LANDMARKS: Final = {
    **{spot: _ISLAND_NAMES[letter] for letter, spots in ISLANDS.items() for spot in spots},
    **dict(zip(DOCKS, ("the north market", "the south market"), strict=True)),
}
_PLURALS: Final = {"spice": "spice", "silk": "silk", "ruby": "rubies"}
_TIMES: Final = ("", "", " twice", " three times", " four times", " five times")


class Leg(NamedTuple):
    """One action of a plan, with where the pirate's figures are before and after it."""

    move: str
    start: Position
    end: Position

    @property
    def verb(self) -> str:
        return self.move.partition(" ")[0]

    @property
    def is_travel(self) -> bool:
        return self.start != self.end

    @property
    def spaces(self) -> tuple[int, int]:
        """From where to where something moves."""
        if self.verb == "sail":
            return self.start.ship, self.end.ship
        return self.start.captain, self.end.captain


def legs(start: Position, moves: Sequence[str]) -> Iterator[Leg]:
    for move in moves:
        end = dict(steps(start)).get(move, start)
        yield Leg(move, start, end)
        start = end


def place(space: int) -> str:
    if space in _LANDMARKS:
        return _LANDMARKS[space]
    nearest = min(SPOTS, key=lambda spot: dist(CENTRES[spot], CENTRES[space]))
    return f"the waters off {_LANDMARKS[nearest]}"


def is_one_island(first: int, second: int) -> bool:
    return any(first in spots and second in spots for spots in ISLANDS.values())


def tiles(item: str, count: int = 1) -> str:
    """Such as "2 rubies"."""
    if item in GOODS:
        return counted(count, item, _PLURALS.get(item, ""))
    return counted(count, "piece of eight", "pieces of eight")


def tile(item: str | None) -> str:
    """Such as "an idol". None is a good that the viewer may not see."""
    if item in ("spice", "silk"):
        return item
    if item == "idol":
        return "an idol"
    return f"a {item if item in GOODS else 'piece of eight' if item else 'tile'}"


def stacks(hold: Hold) -> dict[str, int]:
    """How many tiles of each good; all the pieces count under the first of them."""
    found = {good: hold.count(good) for good in hold if good in GOODS}
    pieces = [item for item in hold if item not in GOODS]
    return found | dict.fromkeys(pieces[:1], len(pieces))


def cargo(hold: Hold) -> str:
    return listed(tiles(item, count) for item, count in stacks(hold).items()) or "nothing"


def price_sum(sale: Sale) -> str:
    each = f"({sale.value} + {sale.bonus})" if sale.bonus else sale.value
    return f"{sale.tiles} × {each} = {sale.gold}"


def directions(start: Position, moves: Sequence[str]) -> str:
    """Such as "Sail twice, go ashore"."""
    runs = groupby(map(_direction, legs(start, moves)))
    return sentence_case(", ".join(words + _TIMES[len(list(run))] for words, run in runs))


def _direction(leg: Leg) -> str:
    was_aboard = leg.start.ship == leg.start.captain
    if leg.verb == "sail":
        return "sail" if was_aboard else "send the ship"
    if was_aboard:
        return "go ashore"
    return "board" if leg.end.captain == leg.end.ship else "walk"

"""The map. A space is a number that indexes the tables below; moves use its name, `x,y`."""

import math
from typing import Final

CHART: Final = """
        ~   ~   ~   ~   ~   ~   ~   ~   ~
      ~   a   a   .   b   b   .   c   c   ~
    ~   .   .   .   .   $   .   .   .   .   ~
  ~   H   .   .   .   .   .   .   .   .   D   ~
~   H   H   .   .   .   .   .   .   .   D   D   ~
  ~   H   .   .   .   .   .   .   .   .   D   ~
    ~   .   .   .   .   $   .   .   .   .   ~
      ~   g   g   .   f   f   .   e   e   ~
        ~   ~   ~   ~   ~   ~   ~   ~   ~
"""
"""Letters are islands, `$` the docks, `~` the rim and `.` open sea."""

_COLUMN_WIDTH: Final = 4
_SYMBOLS: Final = {
    (column // _COLUMN_WIDTH, y): symbol
    for y, row in enumerate(CHART.strip("\n").splitlines())
    for column, symbol in enumerate(row)
    if symbol != " "
}

COORDS: Final = tuple(_SYMBOLS)
"""Each space's (x, y). Odd rows sit half a space to the right."""
NAMES: Final = tuple(f"{x},{y}" for x, y in COORDS)
SPACE_NAMED: Final = {name: space for space, name in enumerate(NAMES)}
SPACES: Final = range(len(COORDS))


def _marked(symbols: str) -> tuple[int, ...]:
    return tuple(space for space in SPACES if _SYMBOLS[COORDS[space]] in symbols)


def _named(names: str) -> tuple[int, ...]:
    return tuple(SPACE_NAMED[name] for name in names.split())


def _touching(x: int, y: int) -> tuple[int, ...]:
    left = x - 1 + y % 2
    around = [(x - 1, y), (x + 1, y), *((left + dx, y + dy) for dy in (-1, 1) for dx in (0, 1))]
    return tuple(space for space in SPACES if COORDS[space] in around)


def _bearing(space: int) -> float:
    """The angle clockwise round the middle of the map, from its left end."""
    (x, y), (middle_x, middle_y) = COORDS[space], COORDS[len(COORDS) // 2]
    return math.atan2(y - middle_y, x + y % 2 / 2 - middle_x)


def _clockwise_rim() -> tuple[int, ...]:
    rim = sorted(_marked("~"), key=_bearing)
    first = rim.index(SPACE_NAMED["2,0"])
    return (*rim[first:], *rim[:first])


ISLANDS: Final = {letter: _marked(letter) for letter in "abcDefgH"}
SPOTS: Final = _marked("".join(ISLANDS))
"""The land, all of which can be dug."""
DOCKS: Final = _marked("$")
RIM_ROUTE: Final = _clockwise_rim()
LAGOON_ROUTE: Final = _named(
    "3,2 4,2 5,2 6,2 7,2 8,2 9,2 9,3 9,4 9,5 9,6 8,6 7,6 6,6 5,6 4,6 3,6 2,5 3,4 2,3"
)
"""Clockwise along the islands' inner shores, and through both docks."""
WATER: Final = frozenset(_marked("~.$"))
"""Where a ship can be."""
FOOTING: Final = frozenset(SPOTS + DOCKS)
"""Where a captain can stand without a ship."""
NEIGHBOURS: Final = tuple(_touching(x, y) for x, y in COORDS)


def is_one_island(first: int, second: int) -> bool:
    return any(first in spots and second in spots for spots in ISLANDS.values())

"""Where each ship, captain, galleon and market stands, also in a crowd."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from game.rules.corsairs.atoll import DOCKS, SPOTS
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs.layout import CENTRES
from game.ui.geometry import Box, Point, between, lerp


class Figure(NamedTuple):
    kind: Literal["ship", "captain", "galleon", "market"]
    number: int
    """A seat, or which galleon or market."""


class Stance(NamedTuple):
    """Where a figure is drawn, how large, and which way round."""

    at: Point
    scale: float
    faces_left: bool
    depth: float
    """Figures are drawn in this order, from the back."""

    def place(self, part: Box) -> Box:
        """Where a part of the figure is on the board, given its box about the figure's feet."""
        return Box(*(edge * self.scale for edge in part)).moved(*self.at)

    def towards(self, end: "Stance", t: float, lift: float = 0) -> "Stance":
        scale, depth = lerp(self.scale, end.scale, t), lerp(self.depth, end.depth, t)
        return Stance(between(self.at, end.at, t, lift), scale, end.faces_left, depth)


Stances = dict[Figure, Stance]

_AFLOAT: Final[tuple[tuple[float, tuple[Point, ...]], ...]] = (
    (1.0, ((0, 24),)),
    (0.8, ((-32, 6), (32, 40))),
    (0.7, ((0, -10), (-40, 42), (40, 42))),
    (0.65, ((-30, -12), (42, -12), (-42, 48), (30, 48))),
    (0.6, ((0, -22), (-62, 8), (62, 8), (-32, 50), (32, 50))),
)
"""The scale and the places of the figures on one space, by how many they are."""
_MOORED: Final[tuple[tuple[float, tuple[Point, ...]], ...]] = (
    (0.75, ((-40, 30),)),
    (0.62, ((-56, 42), (56, 42))),
    (0.58, ((-62, 20), (62, 20), (0, 58))),
    (0.54, ((-64, 8), (64, 8), (-30, 56), (30, 56))),
    (0.5, ((-64, -2), (64, -2), (-54, 44), (54, 44), (0, 58))),
)
"""The same at a market, round its stalls."""
_MARKET: Final[tuple[tuple[float, Point], ...]] = ((1.0, (0, 0)), (0.85, (34, -2)), (0.8, (0, -14)))
"""Its scale and its place with no visitor, with one, and with more."""
_ASHORE: Final = ((-26, 12), (28, 12), (-12, 44), (26, 48))
"""Captains keep to the rim of a spot, so that its state shows between them."""
_CAPTAIN_SCALE: Final = 1.1


def arranged(view: CorsairsView, facing_left: Sequence[bool]) -> Stances:
    crowds: dict[int, list[tuple[Figure, bool]]] = defaultdict(list)
    for galleon in view.galleons():
        is_westward = CENTRES[galleon.course[-1]][0] < CENTRES[galleon.space][0]
        crowds[galleon.space].append((Figure("galleon", galleon.number), is_westward))
    for seat, pirate in enumerate(view.pirates):
        crowds[pirate.ship].append((Figure("ship", seat), facing_left[seat]))
        if not pirate.is_aboard:
            crowds[pirate.captain].append((Figure("captain", seat), False))
    stances: Stances = {}
    # A lone visitor moors on the market's emptier side, where no neighbour hides it.
    sides = {
        dock: -1 if len(crowds.get(dock - 1, ())) > len(crowds.get(dock + 1, ())) else 1
        for dock in DOCKS
        if len(crowds.get(dock, ())) == 1
    }
    for number, dock in enumerate(DOCKS):
        (x, y), (scale, (dx, dy)) = CENTRES[dock], _MARKET[min(2, len(crowds.get(dock, ())))]
        side = sides.get(dock, 1)
        stances[Figure("market", number)] = Stance((x + dx * side, y + dy), scale, False, 0)
    for space, crowd in crowds.items():
        (x, y), (scale, places) = CENTRES[space], _places(space, len(crowd))
        for (figure, faces_left), (dx, dy) in zip(crowd, places, strict=False):
            size = max(0.8, scale * _CAPTAIN_SCALE) if figure.kind == "captain" else scale
            stances[figure] = Stance(
                (x + dx * sides.get(space, 1), y + dy), size, faces_left, y + dy
            )
    for seat, pirate in enumerate(view.pirates):
        if pirate.is_aboard:
            stances[Figure("captain", seat)] = on_deck(stances[Figure("ship", seat)])
    return stances


def _places(space: int, count: int) -> tuple[float, Sequence[Point]]:
    if space in SPOTS:
        return 1.0 if count < 3 else 0.85, _ASHORE
    return (_MOORED if space in DOCKS else _AFLOAT)[count - 1]


def on_deck(ship: Stance) -> Stance:
    (x, y), stern = ship.at, 36 if ship.faces_left else -36
    at = x + stern * ship.scale, y - 24 * ship.scale
    return Stance(at, 0.7 * ship.scale, ship.faces_left, ship.depth + 0.5)

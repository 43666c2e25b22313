"""What the figures cover: where each can be clicked, and where a marker hides none of them."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from game.rules.corsairs.atoll import DOCKS, SPOTS
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs.layout import BOARD, CENTRES, MARKET_STALLS
from game.tables.corsairs.stances import Figure, Stance, Stances
from game.ui.geometry import Box, Point

_WHOLE: Final = {
    "ship": Box(-54, -94, 108, 116),
    "captain": Box(-28, -68, 56, 80),
    "galleon": Box(-56, -94, 112, 136),
    "market": Box(-50, -44, 100, 82),
}
"""About each figure's feet, to the top of its mast. A galleon's includes its count of chests."""
_SOLID: Final = {
    "ship": Box(-46, -62, 92, 78),
    "captain": Box(-20, -56, 40, 64),
    "galleon": Box(-52, -62, 104, 72),
    "market": MARKET_STALLS,
}
"""The part that a person would aim at."""
_COST_SIDE: Final = 40
_GRAZE: Final = 120
"""An area of overlap that is not worth moving a cost for."""
_OWN_SPACE_WEIGHT: Final = 0.3
"""A cost is better laid on a figure that it speaks of than on a neighbour."""


class Footprint(NamedTuple):
    figure: Figure
    space: int
    solid: Box
    whole: Box


def footprints_of(view: CorsairsView, stances: Stances) -> list[Footprint]:
    """From the back to the front. In a crowd, a figure reaches into the neighbouring spaces."""
    spaces = {Figure("market", number): dock for number, dock in enumerate(DOCKS)}
    spaces |= {Figure("galleon", each.number): each.space for each in view.galleons()}
    for seat, pirate in enumerate(view.pirates):
        spaces[Figure("ship", seat)] = pirate.ship
        if not pirate.is_aboard:
            spaces[Figure("captain", seat)] = pirate.captain
    # A market's stalls are drawn in front of any crowd.
    order = sorted(spaces, key=lambda figure: (figure.kind == "market", stances[figure].depth))
    return [
        Footprint(
            figure,
            spaces[figure],
            stances[figure].place(_SOLID[figure.kind]),
            stances[figure].place(_WHOLE[figure.kind]),
        )
        for figure in order
    ]


def chest_count_box(galleon: Stance) -> Box:
    """Under its hull. In a crowd, which shrinks it, on its hull, so that no raider is hidden."""
    x, y = galleon.at
    return Box.around((x, y + max(-4, 24 - 140 * (1 - galleon.scale))), 64, 32).kept_in(BOARD)


def plain_cost_box(space: int) -> Box:
    """Where a space's cost goes when nothing is in the way."""
    x, y = CENTRES[space]
    return _cost_box((x + 26, y + 24) if space in SPOTS else (x + 50, y + 30))


def cost_boxes(view: CorsairsView, stances: Stances, spaces: Iterable[int]) -> dict[int, Box]:
    """A place for each space's cost, beside what is on it, where it hides the least."""
    footprints = footprints_of(view, stances)
    markers = [chest_count_box(stances[Figure("galleon", each.number)]) for each in view.galleons()]
    boxes: dict[int, Box] = {}
    for space in sorted(spaces):
        in_the_way = [
            *((it.solid, _OWN_SPACE_WEIGHT if it.space == space else 1.0) for it in footprints),
            *((marker, 1.0) for marker in (*markers, *boxes.values())),
        ]
        boxes[space] = _clearest(_cost_choices(space, footprints), in_the_way)
    return boxes


def _clearest(choices: Sequence[Box], in_the_way: Sequence[tuple[Box, float]]) -> Box:
    """The first that only grazes things, or else the one that hides the least, by weight."""
    hidden = {}
    for box in choices:
        hidden[box] = sum(box.within(other).area * weight for other, weight in in_the_way)
        if hidden[box] <= _GRAZE:
            return box
    return min(hidden, key=hidden.__getitem__)


def _cost_choices(space: int, footprints: Sequence[Footprint]) -> list[Box]:
    """The usual place first."""
    usual = plain_cost_box(space)
    if space in SPOTS:
        return [usual, usual.moved(-52, 0), usual.moved(-26, 22)]
    (x, y), here = CENTRES[space], [each.solid for each in footprints if each.space == space]
    below = max((box.bottom for box in here), default=y + 30) + 14
    return [usual, usual.moved(-100, 0), *(_cost_box((x + dx, below)) for dx in (0, 40, -40))]


def _cost_box(centre: Point) -> Box:
    return Box.around(centre, _COST_SIDE, _COST_SIDE).kept_in(BOARD)

"""Where the mover can go in this turn, and which of those places are worth the trip."""

from dataclasses import dataclass, field
from typing import Self

from game.rules.corsairs.atoll import DOCKS
from game.rules.corsairs.trips import Trip
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs.footprints import cost_boxes, plain_cost_box
from game.tables.corsairs.stances import Stances
from game.ui.geometry import Box


@dataclass(frozen=True, slots=True)
class Reach:
    """For one figure: the captain, or the ship alone."""

    trips: dict[int, Trip] = field(default_factory=dict)
    """By the space in which each ends."""
    destinations: tuple[int, ...] = ()
    """The spaces worth going to, nearest first: Tab and the number keys visit these."""
    errands: frozenset[int] = frozenset()
    """Where the trip leaves an action to dig or to sell."""
    fights: frozenset[int] = frozenset()
    """Where it leaves enough to attack."""
    cost_boxes: dict[int, Box] = field(default_factory=dict)
    """Where the cost of each errand and fight is shown."""

    @property
    def shortcuts(self) -> dict[int, str]:
        """The key of each destination that has one."""
        return dict(zip(self.destinations, "123456789", strict=False))

    def cost_box(self, space: int) -> Box:
        return self.cost_boxes.get(space) or plain_cost_box(space)

    @classmethod
    def of(cls, view: CorsairsView, stances: Stances, trips: dict[int, Trip]) -> Self:
        wanted = _worth_visiting(view) & trips.keys()
        nearest_first = sorted(wanted, key=lambda space: (trips[space].cost, space))
        in_time = [space for space in wanted if trips[space].cost < view.actions]
        errands = frozenset(space for space in in_time if _has_errand(view, space))
        fights = frozenset(space for space in in_time if _has_fight(view, space, trips[space]))
        boxes = cost_boxes(view, stances, errands | fights)
        return cls(trips, tuple(nearest_first), errands, fights, boxes)


def _worth_visiting(view: CorsairsView) -> set[int]:
    """Spots open by the next turn, markets, whatever can be attacked, and the mover's ship."""
    spaces = {*view.spots_open_next_turn(), *DOCKS, view.pirates[view.mover].ship}
    spaces |= {galleon.space for galleon in view.galleons()}
    return spaces | _spaces_to_rob(view)


def _spaces_to_rob(view: CorsairsView) -> set[int]:
    return {
        space
        for seat, pirate in enumerate(view.pirates)
        if seat != view.mover and pirate.tiles and not view.is_on_guard(seat)
        for space in pirate.position
    }


def _has_errand(view: CorsairsView, space: int) -> bool:
    if space in DOCKS:
        return view.pirates[view.mover].goods > 0
    return view.is_open(space)


def _has_fight(view: CorsairsView, space: int, trip: Trip) -> bool:
    needs_rum = not view.pirates[view.mover].points
    if view.has_attacked or trip.cost + needs_rum >= view.actions:
        return False
    is_raid = trip.end.ship == space and any(each.space == space for each in view.galleons())
    return is_raid or space in _spaces_to_rob(view)

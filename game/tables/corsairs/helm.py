"""Moving by click, drag or key: every space as a control, and the trip that leads to it."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Final, NamedTuple

from game.rules.corsairs.atoll import DOCKS, NAMES, SPACES, SPOTS
from game.rules.corsairs.trips import Trip
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import board, names, notes
from game.tables.corsairs.layout import CELLS
from game.text import Text, joined, say
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Point
from game.ui.words import counted, sentence_case

_IDS: Final = tuple(f"space:{name}" for name in NAMES)
_LABELS: Final = tuple(f"{sentence_case(names.place(s))}, {NAMES[s]}" for s in SPACES)
_SHORTCUTS: Final = "123456789"


class Orders(NamedTuple):
    """What the spaces do while a person chooses."""

    go: Callable[..., object]
    use_here: Callable[[], object] | None
    """A press on the captain's own space."""


class Drag(NamedTuple):
    is_ship: bool
    """The ship goes alone; otherwise it is the captain who is led."""
    at: Point


class Helm:
    """Made anew for each position. Without orders, the spaces only explain themselves."""

    def __init__(self, view: CorsairsView, players: Sequence[str], orders: Orders | None) -> None:
        self._view, self._players, self._orders = view, players, orders
        self._position = view.pirates[view.mover].position
        self._trips = {False: view.captain_trips(), True: view.ship_trips()} if orders else {}
        self._controls: dict[bool, dict[int, Control]] = {}
        self.steers_ship = False
        self.advice: Sequence[str] = ()
        """A hint's moves, whose route is shown until another space is pointed at."""
        self._is_advice_fresh = False

    def advise(self, moves: Sequence[str]) -> None:
        self.advice, self._is_advice_fresh, self.steers_ship = moves, True, False

    def drag(self, c: Canvas) -> Drag | None:
        for space in self._position if self._orders else ():
            if at := c.focus.grip(_IDS[space]):
                return Drag(space != self._position.captain, at)
        return None

    def leads_ship(self, c: Canvas) -> bool:
        drag = self.drag(c)
        return drag.is_ship if drag else self.steers_ship

    def draw_reach(self, c: Canvas) -> None:
        if reach := self._trips.get(self.leads_ship(c)):
            costs = {space: trip.cost for space, trip in reach.items() if space not in self._notes}
            board.draw_reach(c, tuple(reach), costs)

    def offer(self, c: Canvas) -> None:
        if self._orders and not self._controls and c.focus.focused_id in ("", *_IDS):
            # The arrows set out from the captain, and Enter must not return to an old destination.
            c.focus.focused_id = _IDS[self._position.captain]
        is_ship = self.leads_ship(c)
        if is_ship not in self._controls:
            self._controls[is_ship] = self._make_controls(is_ship)
        reach = self._trips.get(is_ship, {})
        for space, control in self._controls[is_ship].items():
            control.box, control.is_button = (
                CELLS[space],
                space in reach and not self._is_advice_fresh,
            )
            c.control(control)

    def draw_marks(self, c: Canvas) -> None:
        """What lies over the figures: costs, number keys, and the route that is pointed at."""
        reach = self._trips.get(self.leads_ship(c), {})
        for space in reach.keys() & self._notes.keys():
            board.draw_landmark_cost(c, space, reach[space].cost)
        for space, key in zip(self._useful(reach), _SHORTCUTS, strict=False):
            if c.focus.by_keys:
                board.draw_shortcut(c, space, key)
        goal = next((space for space in reach if c.focus.touch(_IDS[space]).active), None)
        if goal is None or self._is_advice_fresh:
            board.draw_route(c, list(names.legs(self._position, self.advice)))
        else:
            self._draw_trip(c, goal, reach[goal])

    @cached_property
    def _notes(self) -> dict[int, Text]:
        """Of the spaces that have something on them."""
        view = self._view
        galleons = [(galleon.space, galleon.course[-1]) for galleon in view.galleons()]
        positions = [pirate.position for pirate in view.pirates]
        spaces = sorted(
            {*SPOTS, *DOCKS, *(space for pair in galleons + positions for space in pair)}
        )
        return {s: joined(notes.about_space(view, s, self._players), "\n") for s in spaces}

    def _draw_trip(self, c: Canvas, goal: int, trip: Trip) -> None:
        legs = list(names.legs(self._position, trip.moves))
        last = say("**Ends your turn.**") if trip.cost == self._view.actions else ""
        way = joined([f"{names.directions(self._position, trip.moves)}.", last])
        board.draw_route(c, legs)
        text = joined([way, self._notes.get(goal, "")], "\n")
        board.draw_callout(c, legs, counted(trip.cost, "action"), text)

    def _useful(self, reach: dict[int, Trip]) -> list[int]:
        """Spots open by the next turn, markets, prey and the pirate's own ship, nearest first."""
        view = self._view
        wanted = {spot for spot, opens in view.opens if opens <= view.turn + view.players}
        wanted |= {*DOCKS, self._position.ship, *(galleon.space for galleon in view.galleons())}
        for seat, pirate in enumerate(view.pirates):
            if seat != view.mover and pirate.tiles and not view.is_on_guard(seat):
                wanted |= set(pirate.position)
        return sorted(wanted & reach.keys(), key=lambda space: (reach[space].cost, space))

    def _make_controls(self, is_ship: bool) -> dict[int, Control]:
        """Useful destinations come first, for Tab and the number keys; arrows reach the rest."""
        if not self._orders:
            return {space: self._plain_control(space) for space in self._notes}
        useful = self._useful(self._trips[is_ship])
        keys = dict(zip(useful, _SHORTCUTS, strict=False))
        controls = {s: self._control(s, is_ship, self._orders) for s in (*useful, *SPACES)}
        for space, control in controls.items():
            control.key, control.is_tab_stop = keys.get(space, ""), space in useful
        return controls

    def _plain_control(self, space: int) -> Control:
        tip = self._notes.get(space, "")
        return Control(_IDS[space], CELLS[space], _LABELS[space], tip=tip, radius=40)

    def _control(self, space: int, is_ship: bool, orders: Orders) -> Control:
        control = self._plain_control(space)
        control.on_focus = self._look_away
        if trip := self._trips[is_ship].get(space):
            # The callout takes the place of a tip, which would hide the route.
            cost = f"{control.label}: {counted(trip.cost, 'action')}."
            control.label, control.tip = joined([cost, control.tip]), ""
            control.press = partial(orders.go, *trip.moves)
        elif space == self._position.captain:
            # The pointer rests here after every trip, where a tip would hide the next one.
            control.label, control.tip = joined([f"{control.label}.", control.tip]), ""
            control.press = orders.use_here
        else:
            control.why_not = self._why_not(space, is_ship)
        if space in self._position:
            control.drop = partial(self._drop, orders, space != self._position.captain)
        return control

    def _why_not(self, space: int, is_ship: bool) -> Text:
        if is_ship and space in SPOTS:
            return "A ship cannot sail onto land."
        if is_ship and space == self._position.ship:
            return "Your ship is here already."
        if space in self._trips[True]:
            return say("Too far for your captain. **Move ship** can send the ship there alone.")
        return f"Too far to go with {counted(self._view.actions, 'action')}."

    def _drop(self, orders: Orders, is_ship: bool, at: Point) -> None:
        for space, trip in self._trips[is_ship].items():
            if CELLS[space].holds(at):
                orders.go(*trip.moves)

    def _look_away(self) -> None:
        self._is_advice_fresh = False

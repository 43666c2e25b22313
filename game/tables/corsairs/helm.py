"""Moving by click, drag or key: every space as a control, and the trip that leads to it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from game.rules.corsairs.atoll import DOCKS, NAMES, SPACES, SPOTS
from game.rules.corsairs.trips import Trip
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import board, names, notes
from game.tables.corsairs.layout import CELLS
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Point
from game.ui.words import Text, counted, joined, say

_IDS: Final = tuple(f"space:{name}" for name in NAMES)
_PLACES: Final = tuple(names.sentence_case(names.place(space)) for space in SPACES)
_SHORTCUTS: Final = "123456789"


class Drag(NamedTuple):
    is_ship: bool
    """The ship goes alone; otherwise it is the captain who is led."""
    at: Point


class Helm:
    """Made anew for each position. Without `go`, the spaces only explain themselves."""

    def __init__(
        self, view: CorsairsView, players: Sequence[str], go: Callable[..., object] | None
    ) -> None:
        self._view, self._go = view, go
        self._berth = view.pirates[view.mover].berth
        self._notes = {space: notes.about_space(view, space, players) for space in self._marked()}
        self._trips = {False: view.captain_trips(), True: view.ship_trips()} if go else {}
        self.steers_ship = False
        self.advice: Sequence[str] = ()
        """A hint's moves, whose route is shown until another space is pointed at."""
        self._is_advice_fresh = False

    def advise(self, moves: Sequence[str]) -> None:
        self.advice, self._is_advice_fresh, self.steers_ship = moves, True, False

    def drag(self, c: Canvas) -> Drag | None:
        for space in self._berth if self._go else ():
            if at := c.focus.touch(_IDS[space]).dragged_to:
                return Drag(space != self._berth.captain, at)
        return None

    def draw_reach(self, c: Canvas) -> None:
        for space in self._reach(c):
            board.draw_reach(c, space)

    def draw_marks(self, c: Canvas) -> None:
        """What lies over the figures: costs, number keys, and the route that is pointed at."""
        reach = self._reach(c)
        for space, trip in reach.items():
            board.draw_cost(c, space, trip.cost, is_landmark=space in self._notes)
        c.new_layer()
        for space, key in zip(self._useful(reach), _SHORTCUTS, strict=False):
            if c.focus.by_keys:
                board.draw_shortcut(c, space, key)
        self._draw_plan(c, reach)

    def offer(self, c: Canvas, use_here: Callable[[], object] | None) -> None:
        """Useful destinations come first, for Tab and the number keys; arrows reach the rest."""
        reach = self._reach(c)
        useful = self._useful(reach)
        keys = dict(zip(useful, _SHORTCUTS, strict=False))
        for space in dict.fromkeys([*useful, *(SPACES if self._go else self._notes)]):
            control = self._control(space, reach.get(space), use_here)
            control.key, control.is_tab_stop = keys.get(space, ""), space in useful or not self._go
            c.control(control)

    def _draw_plan(self, c: Canvas, reach: dict[int, Trip]) -> None:
        space = next((space for space in reach if c.focus.touch(_IDS[space]).active), None)
        if space is None or self._is_advice_fresh:
            board.draw_route(c, list(names.legs(self._berth, self.advice)))
            return
        trip = reach[space]
        legs = list(names.legs(self._berth, trip.moves))
        last = say("**Ends your turn.**") if trip.cost == self._view.actions else ""
        way = f"{names.directions(self._berth, trip.moves)}."
        text = joined([joined([way, last]), *self._notes.get(space, ())], "\n")
        board.draw_route(c, legs)
        board.draw_callout(c, legs, counted(trip.cost, "action"), text)

    def _reach(self, c: Canvas) -> dict[int, Trip]:
        drag = self.drag(c)
        return self._trips.get(drag.is_ship if drag else self.steers_ship, {})

    def _marked(self) -> list[int]:
        """The spaces that have something on them."""
        galleons = [(galleon.space, galleon.course[-1]) for galleon in self._view.galleons()]
        berths = [pirate.berth for pirate in self._view.pirates]
        return sorted({*SPOTS, *DOCKS, *(space for pair in galleons + berths for space in pair)})

    def _useful(self, reach: dict[int, Trip]) -> list[int]:
        """Spots open by the next turn, markets, prey and the pirate's own ship, nearest first."""
        view = self._view
        wanted = {spot for spot, opens in view.opens if opens <= view.turn + view.players}
        wanted |= {*DOCKS, self._berth.ship, *(galleon.space for galleon in view.galleons())}
        for seat, pirate in enumerate(view.pirates):
            if seat != view.mover and pirate.tiles and not view.is_on_guard(seat):
                wanted |= set(pirate.berth)
        return sorted(wanted & reach.keys(), key=lambda space: (reach[space].cost, space))

    def _control(
        self, space: int, trip: Trip | None, use_here: Callable[[], object] | None
    ) -> Control:
        about = joined(self._notes.get(space, ()), "\n")
        label = f"{_PLACES[space]}, {NAMES[space]}"
        control = Control(_IDS[space], CELLS[space], label, radius=40, on_focus=self._look_away)
        if not self._go:
            control.tip = about
            return control
        if trip:
            control.label = joined([f"{label}: {counted(trip.cost, 'action')}.", about])
            control.press = partial(self._go, *trip.moves)
            control.is_button = not self._is_advice_fresh
        elif space == self._berth.captain:
            control.tip, control.press = about, use_here
        else:
            control.tip = about
            control.why_not = self._why_not(space)
        if space in self._berth:
            control.drop = partial(self._drop, space != self._berth.captain)
        return control

    def _why_not(self, space: int) -> Text:
        actions = counted(self._view.actions, "action")
        if self.steers_ship and space in SPOTS:
            return "A ship cannot sail onto land."
        if self.steers_ship and space == self._berth.ship:
            return "Your ship is here already."
        if not self.steers_ship and space in self._trips[True]:
            return say("Too far for your captain. **Move ship** can send the ship there alone.")
        return f"Too far to go with {actions}."

    def _drop(self, is_ship: bool, at: Point) -> None:
        reach = self._trips[is_ship].items()
        trip = next((trip for space, trip in reach if CELLS[space].holds(at)), None)
        if trip and self._go:
            self._go(*trip.moves)

    def _look_away(self) -> None:
        self._is_advice_fresh = False

"""Moving by click, drag or key: every space as a control that plays the trip to it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from game.rules.corsairs.atoll import NAMES, SPACES, SPOTS
from game.tables.corsairs import names, tips
from game.tables.corsairs.display import Display, Pointing
from game.tables.corsairs.footprints import footprints_of
from game.tables.corsairs.layout import CELLS, panel_seat
from game.text import Text, joined, say, tr, tr_n
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.focus import Focus
from game.ui.geometry import Box, Point

_IDS: Final = tuple(f"space:{name}" for name in NAMES)


class _Area(NamedTuple):
    """A place that stands for a space: its cell, or a figure or cost that reaches out of it."""

    space: int
    box: Box
    control: Control


class SpaceControls:
    """Made anew for each view. While nobody is choosing, the spaces only explain themselves."""

    def __init__(
        self,
        display: Display,
        players: Sequence[str],
        commit: Callable[..., object],
        press_here: Callable[[], object] | None,
    ) -> None:
        """`press_here` answers a press on the captain's own space."""
        self._view, self._selection = display.view, display.selection
        self._footprints = footprints_of(self._view, display.stances) if display.is_choosing else []
        self._is_choosing, self._occupied = display.is_choosing, display.occupied
        self._players, self._commit, self._press_here = players, commit, press_here
        self._position = self._view.pirates[self._view.mover].position
        self._areas: dict[bool, list[_Area]] = {}
        """By whether they move the ship alone. A hundred are too many to make in each frame."""

    def offer(self, c: Canvas) -> Pointing:
        if not self._is_choosing:
            self._offer_to_watcher(c)
            return Pointing(self._selection.moves_ship, None, None)
        if not self._areas and c.focus.focused_id in ("", *_IDS):
            # The arrows set out from the captain, and Enter must not return to an old destination.
            c.focus.focused_id = _IDS[self._position.captain]
        moves_ship, dragged_to = self._drag(c.focus)
        for (kind, number), space, _, whole in self._footprints:
            # Under the spaces, for a lesson's outline to go round a figure and not through it.
            name = f"outline:{NAMES[space]}:{kind}:{number}"
            c.control(Control(name, whole, "", focusable=False, is_tab_stop=False))
        trips, goal = self._selection.reach(moves_ship).trips, None
        for space, box, control in self._areas_for(moves_ship):
            # Offering a control replaces its box with the part that is in sight.
            control.box = box
            control.is_button = space in trips and not self._selection.is_hint_fresh
            if c.control(control).active and space in trips:
                goal = space
        return Pointing(moves_ship, dragged_to, goal)

    def _drag(self, focus: Focus) -> tuple[bool, Point | None]:
        """Whether the ship moves alone, and where a figure is being dragged to."""
        if focus.is_dragging:
            for space, _, control in self._areas_for(self._selection.moves_ship):
                if control.drop and (at := focus.drag_position(control.id)):
                    return space != self._position.captain, at
        return self._selection.moves_ship, None

    def _areas_for(self, moves_ship: bool) -> list[_Area]:
        """From the back to the front."""
        if moves_ship not in self._areas:
            controls = self._make_controls(moves_ship)
            areas = [_Area(space, CELLS[space], control) for space, control in controls.items()]
            for name, space, box in self._overhangs(moves_ship):
                alias = replace(
                    controls[space], id=name, key="", focusable=False, is_tab_stop=False
                )
                areas.append(_Area(space, box, alias))
            self._areas[moves_ship] = areas
        return self._areas[moves_ship]

    def _overhangs(self, moves_ship: bool) -> list[tuple[str, int, Box]]:
        """An id, a space and a box for each figure and cost, since any may lie on a neighbour."""
        costs = self._selection.reach(moves_ship).cost_boxes
        return [
            *(
                (f"{kind}:{number}", space, box)
                for (kind, number), space, box, _ in self._footprints
            ),
            *((f"cost:{NAMES[space]}", space, box) for space, box in costs.items()),
        ]

    def _offer_to_watcher(self, c: Canvas) -> None:
        """Only the space that is pointed at is worded, since the view changes with every step."""
        seat = panel_seat(self._view)
        own = self._view.pirates[seat].position if seat == self._view.seat else ()
        for space in sorted(self._occupied):
            if not c.focus.touch(_IDS[space]).active:
                c.control(Control(_IDS[space], CELLS[space], "", radius=40))
                continue
            control = self._plain_control(space)
            if space in own:
                # The pointer is left where a turn ended, and a tip would hide the rivals' turns.
                control.label, control.tip = joined([control.label, control.tip], "\n"), ""
            c.control(control)

    def _tip(self, space: int) -> Text:
        return tips.about_space(self._view, space, self._players) if space in self._occupied else ""

    def _make_controls(self, moves_ship: bool) -> dict[int, Control]:
        """Useful destinations come first, for Tab and the number keys; arrows reach the rest."""
        reach = self._selection.reach(moves_ship)
        spaces, keys = dict.fromkeys((*reach.destinations, *SPACES)), reach.shortcuts
        controls = {space: self._live_control(space, moves_ship) for space in spaces}
        for space, control in controls.items():
            control.key, control.is_tab_stop = keys.get(space, ""), space in reach.destinations
        return controls

    def _plain_control(self, space: int) -> Control:
        label, tip = names.place_label(space), self._tip(space)
        return Control(_IDS[space], CELLS[space], label, tip=tip, radius=40)

    def _live_control(self, space: int, moves_ship: bool) -> Control:
        control = self._plain_control(space)
        control.on_focus = self._leave_hint
        if trip := self._selection.reach(moves_ship).trips.get(space):
            # The callout takes the place of a tip, which would hide the route.
            cost = tr("{place}: {actions}.", place=control.label, actions=names.actions(trip.cost))
            control.label, control.tip = joined([cost, control.tip]), ""
            control.press = partial(self._commit, *trip.moves)
        elif space == self._position.captain:
            # The pointer rests here after every trip, where a tip would hide the next one.
            here = tr("{place}: you are here.", place=control.label)
            control.label, control.tip = joined([here, control.tip]), ""
            control.press = self._press_here
        else:
            control.why_not = self._why_not(space, moves_ship)
        if space in self._position:
            control.drop = partial(self._drop, space != self._position.captain)
        return control

    def _why_not(self, space: int, moves_ship: bool) -> Text:
        if moves_ship and space in SPOTS:
            return tr("A ship cannot sail onto land.")
        if moves_ship and space == self._position.ship:
            return tr("Your ship is here already.")
        if space == self._position.ship:
            return tr("Your ship is here, but your captain cannot reach it in this turn.")
        if space in self._selection.ship_reach.trips:
            return say("Too far for your captain. **Move ship** can send the ship there alone.")
        return tr_n(
            "Too far to go with {count} action.",
            "Too far to go with {count} actions.",
            self._view.actions,
        )

    def _drop(self, moves_ship: bool, at: Point) -> None:
        areas = reversed(self._areas_for(moves_ship))
        space = next((area.space for area in areas if area.box.holds(at)), None)
        if space is not None and (trip := self._selection.reach(moves_ship).trips.get(space)):
            self._commit(*trip.moves)

    def _leave_hint(self) -> None:
        self._selection.is_hint_fresh = False

"""The battle's table: the ships on show, and the plan that a person is making."""

from collections.abc import Sequence

from game.rules.booty.pieces import Phase
from game.rules.booty.view import BootyView
from game.rules.core import Event, is_privy
from game.tables.booty import animations, counters, gauges, layout, lookout, ships
from game.tables.booty.aiming import Aiming
from game.tables.booty.broadside import Broadside
from game.tables.booty.deploying import Deploying
from game.tables.booty.draft import Draft
from game.tables.booty.vessel import Vessel
from game.tables.table import Host, Table
from game.text import Text, say
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.motion import Animation
from game.ui.typeset import LABEL
from game.ui.widgets import Action


class BootyTable(Table[BootyView]):
    def __init__(self, host: Host, view: BootyView) -> None:
        self.waters = layout.WATERS[len(view.ships)]
        self._berths = layout.berths(len(view.ships), _near_seat(host, view))
        super().__init__(host, view)

    def settle(self) -> None:
        view = self.view
        self.vessels = [
            Vessel(view, seat, self.seats[seat], berth) for seat, berth in enumerate(self._berths)
        ]
        self.draft: Draft | None = None
        if self.moves:
            kind = Deploying if view.phase is Phase.DEPLOY else Aiming
            self.draft = kind(self.host, view, self.vessels)
        known = [(seat, aims) for seat, aims in enumerate(view.aims) if is_privy(view.seat, seat)]
        self.marks = [] if self.moves or view.phase is Phase.OVER else lookout.marks_of(known)
        self.broadside: Broadside | None = None
        self.is_unmasked = False
        self.is_stormy = view.is_storm_near
        self._looks_back = False

    def draw(self, c: Canvas) -> None:
        draft = self.draft
        c.backdrop(self.waters.backdrop_in(self.is_stormy))
        for vessel in sorted(self.vessels, key=lambda vessel: vessel.berth.waterline):
            ships.draw_ship(c, vessel)
        if draft and not self._looks_back:
            draft.draw_under(c)
        for vessel in self.vessels:
            self._draw_figures(c, vessel)
        for vessel in self.vessels:
            self._draw_crew(c, vessel)
        lookout.draw_marks(c, self.vessels, self.marks)
        self._draw_weather(c)
        if draft and self._looks_back:
            lookout.draw_last_round(c, self.vessels, self.view.history[-1], draft.seat)
        elif draft:
            draft.draw_over(c)
        if self.broadside:
            self.broadside.draw(c)

    def prompt(self) -> Text:
        assert self.draft
        if self._looks_back:
            return say("**Last round:** where your rivals’ crews stood, and where they aimed.")
        return self.draft.prompt()

    def actions(self) -> list[Action]:
        assert self.draft
        if self._looks_back:
            return [Action("Back", self._turn_round, "P", primary=True, id="last-round")]
        tip = "See where your rivals’ crews stood, and where they aimed."
        look = Action("Last round", self._turn_round, "P", tip=tip, id="last-round")
        return [look, *self.draft.actions()] if self.view.history else self.draft.actions()

    def animate(self, event: Event, after: BootyView) -> Animation:
        return animations.animate(self, event, after)

    def suggest(self, moves: Sequence[str]) -> None:
        assert self.draft
        self._looks_back = False
        self.draft.adopt(moves)

    def update(self, seconds: float) -> bool:
        return bool(self.draft and self.draft.update(seconds))

    def _turn_round(self) -> None:
        self._looks_back = not self._looks_back

    def _draw_figures(self, c: Canvas, vessel: Vessel) -> None:
        draft = None if self._looks_back else self.draft
        at_risk, keys = (draft.at_risk(vessel), draft.keys(vessel)) if draft else ({}, {})
        is_active = vessel.status == "Firing" if vessel.status else vessel.seat == self.view.actor
        gauges.draw_gauges(c, vessel, at_risk, keys, is_active=is_active)
        if self.is_unmasked:
            # The reveal shows its own sums, and needs the time that tips would take.
            return
        if not self._looks_back:
            gauges.draw_cannons(c, vessel)
        for section in vessel.berth.left_to_right:
            control = lookout.section_control(self.view, vessel, section)
            if draft:
                draft.offer_section(c, vessel, section, control)
            c.control(control)

    def _draw_crew(self, c: Canvas, vessel: Vessel) -> None:
        draft = self.draft
        is_own = draft is not None and vessel is draft.own
        if self._looks_back and not is_own:
            return
        counters.draw_crew(c, vessel, draft.carried(c) if draft and is_own else ())
        if not self.is_unmasked and not (is_own and isinstance(draft, Deploying)):
            for control in lookout.crew_controls(vessel):
                c.control(control)

    def _draw_weather(self, c: Canvas) -> None:
        view = self.view
        if not self.is_stormy or view.phase is Phase.OVER:
            return
        text = say("Storm in **round {n}**", n=view.rules.storm_round)
        if view.storm:
            text = say("Storm: **−{n} hull**", n=view.storm)
        tip = (
            f"From round {view.rules.storm_round}, every section loses hull after the firing: 1 at"
            " first, and 1 more each round."
        )
        box = Box.around(self.waters.forecast, 250, 44)
        c.control(Control("storm", box, text, tip=tip, radius=22))
        c.sprite("booty/storm-cloud", (box.cx, box.y - 48), 0.8)
        widgets.pill(c, text, box.centre, LABEL.but(22))


def _near_seat(host: Host, view: BootyView) -> int:
    """Whose ship lies large on the left. Two ships are the same size, and never change sides."""
    people = [seat for seat, player in enumerate(host.seats) if player.is_person]
    if len(view.ships) == 2:
        return people[0] if people else 0
    if view.seat is not None and view.seat in range(len(view.ships)):
        return view.seat
    return next((seat for seat in people if seat in view.afloat), people[0] if people else 0)

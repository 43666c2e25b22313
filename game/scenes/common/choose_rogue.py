"""Choosing which rogue takes a computer's seat."""

from functools import partial

from game.ai.rogues import ROGUES
from game.profile.career import Career
from game.scenes.common.app import App
from game.scenes.common.rogue_cards import rogue_card, rogue_cells
from game.scenes.common.screen import Overlay, sheet
from game.scenes.common.seat_plan import Place, SeatPlan
from game.text import Text, tr
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box


class ChooseRogueScene(Overlay):
    def __init__(self, app: App, plan: SeatPlan, place: Place) -> None:
        super().__init__(app)
        self._plan, self._place = plan, place
        self._person = next((seat.name for seat in plan.seats if seat.is_person), "")
        career = Career(plan.results, self._person)
        self._tallies = {rogue: career.against_rogue(rogue) for rogue in ROGUES if self._person}
        if place.rogue:
            self.focus.focused_id = f"rogue:{place.rogue}"

    def announcement(self) -> Text:
        return tr("Choose a rogue")

    def draw(self, c: Canvas) -> None:
        note = tr("With the record of {who} in all games", who=self._person) if self._person else ""
        plain = Action(tr("No rogue"), partial(self._choose, None), "N", id="no-rogue")
        box = Box.around(SCREEN.centre, 1640, 1000)
        room = sheet(c, box, self.announcement(), note, [plain, self.back()])
        colours = {seat.rogue: seat.colour for seat in self._plan.seats}
        for rogue, cell in rogue_cells(room):
            is_chosen = rogue == self._place.rogue
            is_elsewhere = rogue in colours and not is_chosen
            rogue_card(
                c,
                cell,
                rogue,
                self._tallies.get(rogue),
                colour=colours.get(rogue),
                is_chosen=is_chosen,
                choose=self._choose,
                tip=tr("Already at the table, and will change seats.") if is_elsewhere else "",
            )

    def _choose(self, rogue: str | None) -> None:
        self.stack.pop()
        self._plan.choose_rogue(self._place, rogue)

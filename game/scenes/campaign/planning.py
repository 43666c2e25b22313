"""Planning a voyage: who sails, and to which games."""

from functools import partial
from typing import Final

from game.catalogue import GameInfo, menu_order
from game.modes.voyage import GROUP, Voyage
from game.modes.voyage_forecast import likely_length
from game.scenes.common.app import App
from game.scenes.common.cabin import draw_cabin
from game.scenes.common.game_box import draw_cover
from game.scenes.common.roster import Roster
from game.scenes.common.screen import Screen, sheet
from game.scenes.common.seat_plan import SeatPlan
from game.text import Text, joined, tr, tr_n
from game.ui import palette
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Form, Paragraph, Row, grid
from game.ui.typeset import HEADING, NAME, NOTE

_SEATS_FOR_EVERY_GAME: Final = max(info.players[0] for info in menu_order())
_MASCOT: Final = "corsairs/ship-{}"


class PlanningScene(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        plan = SeatPlan(app.profile, GROUP)
        while len(plan.places) < _SEATS_FOR_EVERY_GAME:
            plan.add_computer()
        self._roster = Roster(app, plan, _MASCOT)
        self._form = Form("voyage")
        self._left_out: set[str] = set()

    def announcement(self) -> Text:
        return joined([tr("Plan a voyage"), self._length(), self._roster.who_sits_out], "\n")

    def draw(self, c: Canvas) -> None:
        draw_cabin(c)
        games = self._games()
        why_not = (
            tr("A voyage needs at least two games.") if len(games) < 2 else self._roster.why_not
        )
        sail = Action(
            tr("Set sail"), partial(self._sail, games), primary=True, why_not=why_not, id="set-sail"
        )
        heading = Row(
            [
                Paragraph(tr("Ports of call"), HEADING),
                Paragraph(tr("Press a box to leave it out"), NOTE, "right", middle=True),
            ],
            [400],
        )
        ports = [Fixed(244, partial(self._draw_port, info, games)) for info in menu_order()]
        form = Column([self._roster.item(), heading, grid(ports, 5)], 12)
        note = self._length()
        room = sheet(c, Box(344, 28, 1232, 1026), tr("The Voyage"), note, [self.back(), sail])
        self._form.draw(c, room, form)

    def _games(self) -> list[str]:
        return [info.id for info in menu_order() if self._is_visited(info)]

    def _length(self) -> str:
        games = self._games()
        return tr_n(
            "{count} game, about {length}",
            "{count} games, about {length}",
            len(games),
            length=likely_length(games),
        )

    def _draw_port(self, info: GameInfo, games: list[str], c: Canvas, cell: Box) -> None:
        box, is_visited = Box.around(cell.centre, 174, 232), info.id in games
        if is_visited:
            label = tr("{title}: on the voyage", title=info.title)
        else:
            label = tr("{title}: left out", title=info.title)
        flip = partial(self._left_out.symmetric_difference_update, {info.id})
        c.control(
            Control(
                f"port:{info.id}",
                box,
                label,
                flip,
                tip=info.minutes,
                why_not=self._why_not(info),
                radius=6,
            )
        )
        draw_cover(c, info, box, 1 if is_visited else 0.25)
        if is_visited:
            badge, order = (box.right - 8, box.bottom - 12), games.index(info.id) + 1
            c.circle(badge, 24, palette.BRASS_FILL)
            c.text(order, Box.around(badge, 40, 34), NAME.but(colour=palette.INK), "centre")

    def _is_visited(self, info: GameInfo) -> bool:
        return info.id not in self._left_out and not self._why_not(info)

    def _why_not(self, info: GameInfo) -> str:
        if len(self._roster.seats) in info.players:
            return ""
        return tr(
            "It takes {fewest} to {most} players.", fewest=info.players[0], most=info.players[-1]
        )

    def _sail(self, games: list[str]) -> None:
        app, voyage = self.app, Voyage.planned(self._roster.seats, games)
        self._roster.plan.remember()
        app.voyages.save(voyage)
        app.navigator.show_voyage()

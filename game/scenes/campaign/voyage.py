"""The Voyage: planning one, and the standings between its games."""

from functools import partial
from typing import Final

from game.catalogue import CATALOGUE, GameInfo, menu_order
from game.match.names import first_seats
from game.modes.voyage import GROUP, Leg, Voyage
from game.scenes.common.app import App
from game.scenes.common.dialog import Dialog
from game.scenes.common.game_box import draw_cover
from game.scenes.common.roster import Roster
from game.scenes.common.rule_names import RULE_NAMES
from game.scenes.common.screen import Screen, sheet
from game.tables.plaque import role
from game.text import (
    Message,
    Text,
    joined,
    listed,
    tr,
    tr_n,
)
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Form, Paragraph, Row, grid
from game.ui.typeset import BODY, GILT, HEADING, NAME, NOTE
from game.ui.widgets import Action

_SCORING: Final = Message("A point for each rival behind you, and two more for a win")
_MASCOT: Final = "die-race/vehicle-{}"


def voyage_scene(app: App) -> Screen:
    voyage = app.voyages.load()
    return VoyageScene(app, voyage) if voyage else PlanningScene(app)


class PlanningScene(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        seats = first_seats(app.settings.usual_name(), 3)
        self._roster = Roster(app, seats, GROUP, _MASCOT)
        self._form = Form("voyage")
        self._left_out: set[str] = set()

    def announcement(self) -> Text:
        return tr("Plan a voyage")

    def draw(self, c: Canvas) -> None:
        c.backdrop("common/cabin")
        games = [info.id for info in menu_order() if self._is_visited(info)]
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
            ]
        )
        ports = [Fixed(256, partial(self._draw_port, info, games)) for info in menu_order()]
        form = Column([self._roster.item(), heading, grid(ports, 5)], 12)
        note = tr("A run of games, for points")
        room = sheet(c, Box(344, 28, 1232, 1026), tr("The Voyage"), note, [self.back(), sail])
        self._form.draw(c, room, form)

    def _draw_port(self, info: GameInfo, games: list[str], c: Canvas, cell: Box) -> None:
        box, is_visited = Box.around(cell.centre, 174, 232), info.id in games
        if is_visited:
            label = tr("{title}: on the voyage", title=info.title)
        else:
            label = tr("{title}: left out", title=info.title)
        flip = partial(self._left_out.symmetric_difference_update, {info.id})
        c.control(
            Control(f"port:{info.id}", box, label, flip, why_not=self._why_not(info), radius=6)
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
        app.voyages.save(voyage)
        self.stack.replace(VoyageScene(app, voyage))


class VoyageScene(Screen):
    def __init__(self, app: App, voyage: Voyage) -> None:
        super().__init__(app)
        self._voyage = voyage
        if voyage.champions():
            self.stack.speaker.play("fanfare")

    def announcement(self) -> Text:
        voyage = self._voyage
        if leg := voyage.next_leg:
            port = tr("Next port: {title}", title=CATALOGUE[leg.game].title)
            return joined([port, str(RULE_NAMES[voyage.preset_name(leg)])], " · ")
        names = [voyage.seats[seat].name for seat in voyage.champions()]
        return tr_n(
            "{who} is the champion!", "{who} are the champions!", len(names), who=listed(names)
        )

    def draw(self, c: Canvas) -> None:
        voyage, leg = self._voyage, self._voyage.next_leg
        c.backdrop("common/cabin")
        actions = [Action(tr("Menu"), self.app.navigator.show_menu, "Esc", id="menu")]
        if leg:
            actions += [
                Action(tr("New voyage"), self._ask_to_abandon, "N", id="new-voyage"),
                Action(tr("Sail on"), partial(self._play, leg), primary=True, id="sail-on"),
            ]
        else:
            actions.append(Action(tr("New voyage"), self._plan, primary=True, id="new-voyage"))
        room = sheet(c, Box(110, 28, 1700, 1026), tr("The Voyage"), str(_SCORING), actions)
        columns = room.part(460, 0, room.w - 640, room.h).columns(len(voyage.legs))
        for each, column in zip(voyage.legs, columns, strict=True):
            box = Box.around((column.cx, room.y + 116), 165, 220)
            if each is leg:
                widgets.halo(c, box, 6)
            draw_cover(c, CATALOGUE[each.game], box, 1 if each.points or each is leg else 0.4)
        c.sprite_in("common/trophy", Box(room.right - 170, room.y + 60, 160, 160))
        totals = voyage.totals()
        order = sorted(range(len(totals)), key=lambda seat: -totals[seat])
        for seat, row in zip(
            order, room.part(0, 246, room.w, 400).rows(GROUP[-1], 10), strict=False
        ):
            self._draw_row(c, seat, row, columns)
        with c.enlarged(False):
            style = BODY.but(34) if leg else GILT
            c.text(
                self.announcement(),
                room.part(0, room.h - 90, room.w, 80),
                style,
                "centre",
                may_cut=True,
            )

    def _draw_row(self, c: Canvas, index: int, row: Box, columns: list[Box]) -> None:
        voyage = self._voyage
        seat, total = voyage.seats[index], voyage.totals()[index]
        label = tr_n("{who}, {count} point", "{who}, {count} points", total, who=seat.name)
        c.control(Control(f"sailor:{index}", row, label, radius=16))
        widgets.row(c, row, palette.SEAT_COLOURS[seat.colour], lit=index in voyage.champions())
        widgets.medal(c, seat.colour, (row.x + 48, row.cy))
        c.text(seat.name, row.part(96, 12, 350, 38), NAME.but(30), may_cut=True)
        c.text(role(seat), row.part(96, 52, 350, 30), NOTE)
        for leg, column in zip(voyage.legs, columns, strict=True):
            points = "–" if leg.points is None else str(leg.points[index])
            c.text(points, Box(column.x, row.y + 20, column.w, row.h - 40), NAME.but(38), "centre")
        c.text(total, Box(row.right - 170, row.y + 14, 160, row.h - 28), HEADING.but(52), "centre")

    def _play(self, leg: Leg) -> None:
        voyages, navigator = self.app.voyages, self.app.navigator
        if match_id := voyages.saved_game_of(leg):
            navigator.resume(match_id)
        elif leg.begun:
            self._ask_to_forfeit(leg)
        else:
            navigator.play(self._voyage.match_for(leg), is_new=True)
        voyages.note_begun(leg.id)

    def _ask_to_forfeit(self, leg: Leg) -> None:
        choices = [
            Action(tr("Give it up"), partial(self._forfeit, leg), "G", id="give-it-up"),
            Action(tr("Back"), self.stack.pop, "Esc", primary=True, id="back"),
        ]
        text = tr(
            "Its saved game is gone, and a leg cannot be started again. If you exported it, drop"
            " that file on the window. If you give it up, every person scores nothing, and every"
            " computer scores a win."
        )
        self.stack.push(Dialog(self.app, tr("This leg was begun"), text, choices))

    def _forfeit(self, leg: Leg) -> None:
        self._voyage.forfeit(leg)
        self.app.voyages.save(self._voyage)
        self.app.navigator.show_voyage()

    def _ask_to_abandon(self) -> None:
        choices = [
            Action(tr("Abandon it"), self._plan, "A", id="abandon-it"),
            Action(tr("Keep it"), self.stack.pop, "Esc", primary=True, id="keep-it"),
        ]
        text = tr(
            "Setting sail on a new voyage ends this one. Its games stay among the saved games."
        )
        self.stack.push(Dialog(self.app, tr("Abandon this voyage?"), text, choices))

    def _plan(self) -> None:
        self.app.navigator.show_menu()
        self.stack.push(PlanningScene(self.app))

"""The Voyage: planning one, and the standings between its games."""

from functools import partial
from typing import TYPE_CHECKING, Final

from game.catalogue import CATALOGUE
from game.match.names import first_seats
from game.modes.voyage import GROUP, Leg, Voyage
from game.rules import GAMES
from game.scenes.common.dialog import Dialog
from game.scenes.common.game_box import draw_cover
from game.scenes.common.roster import Roster
from game.scenes.common.screen import Screen, sheet
from game.tables.plaque import role
from game.tables.registry import TABLES
from game.text import Text, listed
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import BODY, GILT, HEADING, NAME, NOTE
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.app import App

_SCORING: Final = "A point for each rival behind you, and two more for a win"


def voyage_scene(app: "App") -> Screen:
    voyage = app.voyages.load()
    app.warn(app.voyages.notice)
    return VoyageScene(app, voyage) if voyage else PlanningScene(app)


class PlanningScene(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        seats = first_seats(app.settings.usual_name(), 3)
        self._roster = Roster(app, seats, GROUP, TABLES["die-race"].mascot)
        self._left_out: set[str] = set()

    def announcement(self) -> Text:
        return "Plan a voyage"

    def draw(self, c: Canvas) -> None:
        c.backdrop("common/cabin")
        games = [game for game in TABLES if game not in self._left_out and not self._why_not(game)]
        why_not = "A voyage needs at least two games." if len(games) < 2 else ""
        sail = Action("Set sail", partial(self._sail, games), primary=True, why_not=why_not)
        room = sheet(
            c,
            Box(344, 28, 1232, 1026),
            "The Voyage",
            "A run of games, for points",
            [self.back(), sail],
        )
        self._roster.draw(c, room._replace(h=420))
        c.text("Ports of call", room.part(0, 440, 400, 44), HEADING)
        c.text("Press a box to leave it out", room.part(420, 444, room.w - 420, 36), NOTE, "right")
        for game, cell in zip(
            TABLES.values(), room.part(0, 500, room.w, 248).columns(len(TABLES)), strict=True
        ):
            box, is_in = Box.around(cell.centre, 186, 248), game.id in games
            label = f"{game.title}: {'on the voyage' if is_in else 'left out'}"
            flip = partial(self._left_out.symmetric_difference_update, {game.id})
            c.control(
                Control(
                    f"port:{game.id}", box, label, flip, why_not=self._why_not(game.id), radius=6
                )
            )
            draw_cover(c, CATALOGUE[game.id], box, 1 if is_in else 0.25)
            if is_in:
                badge = (box.right - 8, box.bottom - 12)
                c.circle(badge, 24, palette.BRASS_FILL)
                c.text(
                    games.index(game.id) + 1,
                    Box.around(badge, 40, 34),
                    NAME.but(colour=palette.INK),
                    "centre",
                )

    def _why_not(self, game: str) -> str:
        players = GAMES[game].players
        return (
            ""
            if len(self._roster.seats) in players
            else f"It takes {players[0]} to {players[-1]} players."
        )

    def _sail(self, games: list[str]) -> None:
        app, voyage = self.app, Voyage.planned(self._roster.seats, games)
        app.save_voyage(voyage)
        self.stack.replace(VoyageScene(app, voyage))


class VoyageScene(Screen):
    def __init__(self, app: "App", voyage: Voyage) -> None:
        super().__init__(app)
        self._voyage = voyage
        if voyage.champions():
            self.stack.speaker.play("fanfare")

    def announcement(self) -> Text:
        voyage = self._voyage
        if leg := voyage.next_leg:
            return f"Next port: {TABLES[leg.game].title}"
        names = [voyage.seats[seat].name for seat in voyage.champions()]
        return (
            f"{names[0]} is the champion!"
            if len(names) == 1
            else f"{listed(names)} are the champions!"
        )

    def draw(self, c: Canvas) -> None:
        voyage, leg = self._voyage, self._voyage.next_leg
        c.backdrop("common/cabin")
        actions = [Action("Menu", self.app.show_menu, "Esc")]
        if leg:
            actions += [
                Action("New voyage", self._ask_to_abandon, "N"),
                Action("Sail on", partial(self._play, leg), primary=True),
            ]
        else:
            actions.append(Action("New voyage", self._plan, primary=True))
        room = sheet(c, Box(110, 28, 1700, 1026), "The Voyage", _SCORING, actions)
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
        c.control(Control(f"sailor:{index}", row, f"{seat.name}, {total} points", radius=16))
        widgets.row(c, row, palette.SEAT_COLOURS[seat.colour], lit=index in voyage.champions())
        widgets.medal(c, seat.colour, (row.x + 48, row.cy))
        c.text(seat.name, row.part(96, 12, 350, 38), NAME.but(30), may_cut=True)
        c.text(role(seat), row.part(96, 52, 350, 30), NOTE)
        for leg, column in zip(voyage.legs, columns, strict=True):
            points = "–" if leg.points is None else str(leg.points[index])
            c.text(points, Box(column.x, row.y + 20, column.w, row.h - 40), NAME.but(38), "centre")
        c.text(total, Box(row.right - 170, row.y + 14, 160, row.h - 28), HEADING.but(52), "centre")

    def _play(self, leg: Leg) -> None:
        if self.app.has_game(leg.id):
            self.app.resume(leg.id)
        else:
            self.app.play(self._voyage.match_for(leg), is_new=True)

    def _ask_to_abandon(self) -> None:
        choices = [
            Action("Abandon it", self._plan, "A"),
            Action("Keep it", self.stack.pop, "Esc", primary=True),
        ]
        text = "Setting sail on a new voyage ends this one. Its games stay among the saved games."
        self.stack.push(Dialog(self.app, "Abandon this voyage?", text, choices))

    def _plan(self) -> None:
        self.app.show_menu()
        self.stack.push(PlanningScene(self.app))

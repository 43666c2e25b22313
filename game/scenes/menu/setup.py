"""Setting a game up: who plays, who starts, and the options."""

import random
from functools import partial
from typing import TYPE_CHECKING, Final

from game.catalogue import CATALOGUE
from game.match.match import Match
from game.match.names import first_seats
from game.match.record import Seat
from game.profile.settings import Setup
from game.rules import GAMES
from game.scenes.common.dialog import Dialog
from game.scenes.common.game_box import cover_at, draw_box, player_range
from game.scenes.common.roster import Roster
from game.scenes.common.screen import Screen, sheet
from game.scenes.play.lesson import start_lesson
from game.scenes.rulebook.rulebook import RulebookScene
from game.tables.registry import TABLES
from game.text import Text
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.typeset import HEADING, INKED
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.app import App

_PRACTICE: Final = ("Practice", "Unlimited undo; not counted", "common/icon-undo")


class SetupScene(Screen):
    def __init__(self, app: "App", game_id: str) -> None:
        super().__init__(app)
        game, self._info = TABLES[game_id], CATALOGUE[game_id]
        self._game, rules = game, GAMES[game.id]
        newcomers = Setup(first_seats(app.settings.usual_name(), rules.players[0]))
        last = app.settings.setups.get(game.id, newcomers)
        remark = game.start_rule.remark if game.start_rule else None
        self._roster = Roster(app, last.seats, rules.players, game.mascot, remark)
        self._is_large = rules.players[-1] > 4
        self._starter_colour = None if last.starter is None else last.seats[last.starter].colour
        self._is_practice = last.practice
        self._options = rules.complete_options(last.options)
        app.worker.warm_up()

    @property
    def _starter(self) -> int | None:
        colours = [seat.colour for seat in self._roster.seats]
        return colours.index(self._starter_colour) if self._starter_colour in colours else None

    def announcement(self) -> Text:
        return f"New game of {self._game.title}"

    def draw(self, c: Canvas) -> None:
        game = self._info
        c.backdrop("common/cabin")
        note = f"{game.title} · {player_range(game)} players · {game.minutes}"
        room = sheet(c, Box(648, 28, 1232, 1026), "New game", note, [])
        roster = room._replace(h=496 if self._is_large else 450)
        self._roster.draw(c, roster)
        self._draw_starter(c, Box(room.x, roster.bottom + 30, room.w, 60))
        self._draw_options(c, Box(room.x, room.bottom - 124, room.w, 116))
        widgets.button(
            c, Action("Start", self._start, primary=True), Box(room.right - 320, 948, 320, 72)
        )
        widgets.button(c, self.back(), Box(room.x, 948, 200, 72))
        self._draw_box(c)

    def _draw_box(self, c: Canvas) -> None:
        game, card = self._info, Box(40, 842, 572, 212)
        c.glow((306, 526), 430, 470, "#FFC85A", 0.25)
        draw_box(c, game, cover_at((306, 790), 1.32), 34)
        widgets.panel(c, card, light=True, radius=22)
        c.polygon([(296, 850), (316, 826), (336, 850)], palette.PARCHMENT_FILL[0])
        c.paragraph(str(game.blurb), card.part(32, 18, 508, 92), INKED.but(28), middle=True)
        learn, rules = card.part(32, 118, 508, 68).columns(2, 16)
        widgets.button(c, Action("Learn", partial(start_lesson, self.app, game.id), "T"), learn)
        open_rules = Action("Rules", lambda: self.stack.push(RulebookScene(self.app, game.id)), "R")
        widgets.button(c, open_rules, rules)

    def _draw_starter(self, c: Canvas, box: Box) -> None:
        rule, seats = self._game.start_rule, self._roster.seats
        colours = [None, *(seat.colour for seat in seats)]
        c.text("Who starts", box._replace(w=210), HEADING)
        widgets.segmented(
            c,
            "starter",
            box.part(222, 0, box.w - 222, box.h),
            "Who starts",
            [str(rule.label) if rule else "Random", *(seat.name for seat in seats)],
            0 if self._starter is None else self._starter + 1,
            lambda index: setattr(self, "_starter_colour", colours[index]),
            ["common/icon-undecided", *(f"common/emblem-{seat.colour}" for seat in seats)],
        )

    def _draw_options(self, c: Canvas, box: Box) -> None:
        if not self._is_large:
            c.text("Options", box.part(0, -54, 300, 44), HEADING)
        switches = [
            (
                (str(o.title), "", ""),
                bool(self._options[o.name]),
                partial(self._options.__setitem__, o.name),
            )
            for o in GAMES[self._game.id].options
            if o.name == "special-dice"
        ]
        switches.append((_PRACTICE, self._is_practice, partial(setattr, self, "_is_practice")))
        for (card, is_on, change), place in zip(switches, box.columns(2, 20), strict=False):
            flip = partial(change, not is_on)
            widgets.switch(c, f"switch:{card[0]}", place, card[0], card[1], is_on, flip, card[2])

    def _start(self) -> None:
        app, settings, game, seats = self.app, self.app.settings, self._game, self._roster.seats
        is_new_to_it = game.id not in settings.lessons_offered and any(s.is_person for s in seats)
        settings.setups[game.id] = Setup(
            seats, self._starter, dict(self._options), self._is_practice
        )
        settings.last_game = game.id
        if is_new_to_it:
            settings.lessons_offered.append(game.id)
        app.save_settings()
        if not is_new_to_it:
            self._begin(seats)
            return
        choices = [
            Action("Just play", partial(self._begin, seats), "Esc"),
            Action("Teach me", partial(start_lesson, app, game.id), primary=True),
        ]
        text = "A short lesson on the real table teaches all that you need."
        self.stack.push(Dialog(app, f"New to {game.title.rstrip('!')}?", text, choices))

    def _begin(self, seats: list[Seat]) -> None:
        first, rule = self._starter, self._game.start_rule
        if first is None:
            first = (
                rule.starter([seat.name for seat in seats])
                if rule
                else random.randrange(len(seats))
            )
        order = seats[first:] + seats[:first]
        match = Match.start(self._game.id, order, self._options, practice=self._is_practice)
        self.app.play(match, is_new=True)

"""Setting a game up: who plays, who starts, and the options."""

import random
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Final

from game.match.match import Match
from game.match.names import ROGUE_NAMES, default_seats
from game.match.record import HUMAN, NAME_LENGTH, Seat, clean_name
from game.match.settings import Setup
from game.rules import GAMES
from game.scenes.dialog import Dialog
from game.scenes.game_box import cover_at, draw_box, player_range
from game.scenes.lesson import start_lesson
from game.scenes.rulebook import RulebookScene
from game.scenes.screen import Screen, sheet
from game.scenes.seat_widgets import player_picker
from game.scenes.spelling import SpellingScene
from game.tables.presentation import OptionCard, Presentation
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.forms import Entry
from game.ui.geometry import Box
from game.ui.typeset import HEADING, INKED, LABEL, NOTE
from game.ui.widgets import Action
from game.ui.words import Text, counted

if TYPE_CHECKING:
    from game.scenes.app import App

_PRACTICE: Final = OptionCard("Practice", "Unlimited undo; not counted", "common/icon-undo")


@dataclass(slots=True)
class _Row:
    colour: int
    player: str
    name: Entry

    @classmethod
    def of(cls, seat: Seat) -> "_Row":
        return cls(
            seat.colour, seat.player, Entry(f"name:{seat.colour}", "Name", seat.name, NAME_LENGTH)
        )

    @property
    def seat(self) -> Seat:
        return Seat(
            clean_name(self.name.text) or f"Player {self.colour + 1}", self.player, self.colour
        )


class SetupScene(Screen):
    def __init__(self, app: "App", game: Presentation) -> None:
        super().__init__(app)
        self._game, self._rules = game, GAMES[game.id]
        last = app.settings.setups.get(game.id) or Setup(self._first_seats())
        self._rows = [_Row.of(seat) for seat in last.seats]
        self._starter, self._is_practice = last.starter, last.practice
        self._options = {**self._rules.options, **last.options}
        app.worker.warm_up()

    def announcement(self) -> Text:
        return f"New game of {self._game.title}"

    def draw(self, c: Canvas) -> None:
        game, most = self._game, self._rules.players[-1]
        c.backdrop("common/cabin")
        note = f"{game.title} · {player_range(game)} players · {game.minutes}"
        actions = [self.back(), Action("Start", self._start, primary=True)]
        room = sheet(c, Box(648, 28, 1232, 1026), "New game", note, actions)
        c.text("Players", room.part(0, -4, 220, 44), HEADING)
        c.text("Name", room.part(226, 2, 200, 34), NOTE)
        c.text("Played by a person or the AI", room.part(514, 2, 500, 34), NOTE)
        area = room.part(0, 46, room.w, 404 if most <= 4 else 450)
        boxes = area.rows(most, 12 if most <= 4 else 7)
        for index, row in enumerate(self._rows):
            self._draw_row(c, index, row, boxes[index])
        if len(self._rows) < most:
            self._draw_free_seat(c, boxes[len(self._rows)], most - len(self._rows))
        self._draw_starter(c, Box(room.x, area.bottom + (32 if most <= 4 else 20), room.w, 60))
        self._draw_options(c, Box(room.x, room.bottom - 124, room.w, 116))
        self._draw_box(c)

    def _draw_box(self, c: Canvas) -> None:
        game, card = self._game, Box(40, 842, 572, 212)
        c.glow((306, 526), 430, 470, "#FFC85A", 0.25)
        draw_box(c, game, cover_at((306, 790), 1.32), 34)
        widgets.panel(c, card, light=True, radius=22)
        c.polygon([(296, 850), (316, 826), (336, 850)], palette.PARCHMENT_FILL[0])
        c.paragraph(game.blurb, card.part(32, 18, 508, 92), INKED.but(28), middle=True)
        learn, rules = card.part(32, 118, 508, 68).columns(2, 16)
        widgets.button(c, Action("Learn", partial(start_lesson, self.app, game.id), "T"), learn)
        open_rules = Action("Rules", lambda: self.stage.push(RulebookScene(self.app, game.id)), "R")
        widgets.button(c, open_rules, rules)

    def _draw_row(self, c: Canvas, index: int, row: _Row, box: Box) -> None:
        widgets.row(c, box, palette.SEAT_COLOURS[row.colour])
        widgets.medal(c, row.colour, (box.x + 46, box.cy), min(31, box.h / 2 - 8))
        picture, rule = box.part(88, 8, 126, box.h - 16), self._game.start_rule
        if rule:
            picture = picture._replace(w=66)
            c.text(rule.remark(row.name.text), box.part(154, 8, 64, box.h - 16), LABEL, "centre")
        c.sprite_in(self._game.mascot.format(row.colour), picture)
        line = box.inset(0, max(6, (box.h - 60) / 2))
        spell = partial(self.stage.push, SpellingScene(self.app, row.name))
        row.name.draw(c, line.part(222, 0, 274, line.h), row.seat.name, spell)
        choose = partial(setattr, row, "player")
        player_picker(c, line.part(510, 0, 552, line.h), row.seat, row.player, choose)
        fewest = self._rules.players[0]
        remove = Action(
            f"Remove {row.seat.name}",
            partial(self._remove, index),
            why_not=f"The game needs {fewest} players." if len(self._rows) <= fewest else "",
            icon="common/icon-cross",
            id=f"remove:{row.colour}",
        )
        widgets.round_button(c, remove, (box.right - 42, box.cy))

    def _draw_free_seat(self, c: Canvas, box: Box, free: int) -> None:
        control = Control("add", box, "Add a player", self._add, key="A", is_button=True, radius=18)
        fill = palette.SLATE if c.control(control).active else None
        c.box(box, fill, 18, edge=palette.BRASS, dash=9, alpha=0.7)
        c.circle((box.x + 46, box.cy), min(29, box.h / 2 - 8), palette.BRASS_FILL)
        for w, h in ((26, 6), (6, 26)):
            c.box(Box.around((box.x + 46, box.cy), w, h), palette.INK, 3)
        c.sprite_in(
            self._game.mascot.format(self._free_colour()),
            box.part(88, 8, 126, box.h - 16),
            alpha=0.5,
        )
        used = c.text("Add a player", box.part(238, 8, 400, box.h - 16), HEADING)
        widgets.keycap(c, "A", (used.right + 18, box.cy))
        c.text(
            f"{counted(free, 'seat')} still free",
            box.part(740, 8, 376, box.h - 16),
            NOTE.but(24),
            "right",
        )

    def _draw_starter(self, c: Canvas, box: Box) -> None:
        rule = self._game.start_rule
        c.text("Who starts", box._replace(w=210), HEADING)
        widgets.segmented(
            c,
            "starter",
            box.part(222, 0, box.w - 222, box.h),
            "Who starts",
            [rule.label if rule else "Random", *(row.seat.name for row in self._rows)],
            0 if self._starter is None else self._starter + 1,
            lambda index: setattr(self, "_starter", index - 1 if index else None),
            ["common/icon-compass", *(f"common/emblem-{row.colour}" for row in self._rows)],
        )

    def _draw_options(self, c: Canvas, box: Box) -> None:
        if self._rules.players[-1] <= 4:
            c.text("Options", box.part(0, -54, 300, 44), HEADING)
        switches = [
            (card, self._options[name], partial(self._options.__setitem__, name))
            for name, card in self._game.options.items()
        ]
        switches.append((_PRACTICE, self._is_practice, partial(setattr, self, "_is_practice")))
        for (card, is_on, change), place in zip(switches, box.columns(2, 20), strict=False):
            widgets.switch(
                c, place, card.title, card.note, is_on, partial(change, not is_on), card.icon
            )

    def _first_seats(self) -> list[Seat]:
        """A person, under the name that they last played with, against the computer."""
        seats = default_seats([HUMAN] + ["normal"] * (self._rules.players[0] - 1))
        last = self.app.settings.setups.get(self.app.settings.last_game)
        names = [seat.name for seat in last.seats if seat.is_person] if last else []
        return [Seat(names[0], HUMAN, 0), *seats[1:]] if names else seats

    def _free_colour(self) -> int:
        return min(set(range(len(palette.SEAT_COLOURS))) - {row.colour for row in self._rows})

    def _add(self) -> None:
        taken = {row.seat.name for row in self._rows}
        name = next(name for name in ROGUE_NAMES if name not in taken)
        self._rows.append(_Row.of(Seat(name, "normal", self._free_colour())))

    def _remove(self, index: int) -> None:
        del self._rows[index]
        if self._starter is not None and self._starter >= index:
            self._starter = None if self._starter == index else self._starter - 1

    def _start(self) -> None:
        app, game, seats = self.app, self._game, [row.seat for row in self._rows]
        is_new_to_it = game.id not in app.settings.lessons_offered and any(
            s.is_person for s in seats
        )
        app.settings.setups[game.id] = Setup(
            seats, self._starter, dict(self._options), self._is_practice
        )
        app.settings.last_game = game.id
        if is_new_to_it:
            app.settings.lessons_offered.append(game.id)
        app.save_settings()
        if not is_new_to_it:
            self._begin(seats)
            return
        choices = [
            Action("Just play", partial(self._begin, seats), "Esc"),
            Action("Teach me", partial(start_lesson, app, game.id), primary=True),
        ]
        text = "A short lesson on the real table teaches all that you need."
        self.stage.push(Dialog(app, f"New to {game.title}?", text, choices))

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

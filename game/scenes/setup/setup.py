"""Setting a game up: who plays, who starts, and by which rules."""

import random
from functools import partial

from game.catalogue import CATALOGUE
from game.match.match import Match
from game.match.record import Seat
from game.profile.settings import Setup
from game.rules import GAMES
from game.scenes.common.app import App
from game.scenes.common.cabin import draw_cabin
from game.scenes.common.dialog import Dialog
from game.scenes.common.game_box import cover_at, draw_box, player_range
from game.scenes.common.roster import Roster
from game.scenes.common.screen import Screen, sheet
from game.scenes.common.seat_plan import SeatPlan
from game.scenes.setup.options_page import OptionsScene
from game.scenes.setup.rule_choice import RuleChoice, rule_cards
from game.tables.registry import TABLES
from game.text import Text, joined, tr
from game.ui import buttons, palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.form_rows import labelled, picker, switch
from game.ui.geometry import Box
from game.ui.layout import Column, Form, Item, Row
from game.ui.typeset import INKED

_SHEET = Box(648, 28, 1232, 1026)
_BLURB_CARD = Box(40, 842, 572, 212)


class SetupScene(Screen):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        self._info, game, table = CATALOGUE[game_id], GAMES[game_id], TABLES[game_id]
        self._start_rule = table.start_rule
        last = app.settings.setups.get(game_id, Setup([]))
        # Computers alone stay seated only until somebody plays something else.
        is_stale = app.settings.last_game != game_id and not any(it.is_person for it in last.seats)
        self._plan = SeatPlan(app.profile, game.players, [] if is_stale else last.seats, game_id)
        remark = table.start_rule.remark if table.start_rule else None
        self._roster = Roster(app, self._plan, table.mascot, remark)
        has_starter = last.starter is not None and self._plan.is_as_last_time
        self._starter_place = self._plan.places[last.starter or 0] if has_starter else None
        self._is_practice, self._has_open_hands = last.practice, last.open_hands
        self._can_open_hands = table.secrets_area is not None
        self._rules = RuleChoice(game, last.usable_options(game_id))
        self._form = Form("setup")
        app.worker.warm_up()

    @property
    def _starter(self) -> int | None:
        places = self._plan.places
        return places.index(self._starter_place) if self._starter_place in places else None

    @property
    def _offers_open_hands(self) -> bool:
        return self._can_open_hands and sum(seat.is_person for seat in self._roster.seats) > 1

    def announcement(self) -> Text:
        title = tr("New game of {title}", title=self._info.title)
        return joined([title, self._roster.who_sits_out], "\n")

    def draw(self, c: Canvas) -> None:
        info, players = self._info, len(self._roster.seats)
        draw_cabin(c)
        note = tr(
            "{title} · {range} players · {minutes}",
            title=info.title,
            range=player_range(info),
            minutes=info.minutes,
        )
        room = sheet(c, _SHEET, tr("New game"), note, [])
        rules = rule_cards(self._rules, players, self._open_options)
        self._form.draw(
            c,
            room._replace(h=room.h - 8),
            Column([self._roster.item(), self._starter_row(), rules], 24),
        )
        self._draw_footer(c, Box(room.x, room.bottom + 8, room.w, 100))
        self._draw_box(c)

    def _starter_row(self) -> Item:
        rule, seats, title = self._start_rule, self._roster.seats, tr("Who starts")
        places = [None, *self._plan.places]
        choices = picker(
            "starter",
            title,
            [str(rule.label) if rule else tr("Random"), *(seat.name for seat in seats)],
            0 if self._starter is None else self._starter + 1,
            lambda index: setattr(self, "_starter_place", places[index]),
            ["common/icon-undecided", *(f"common/emblem-{seat.colour}" for seat in seats)],
            first_name=1,
        )
        return labelled(title, choices, 206)

    def _draw_footer(self, c: Canvas, box: Box) -> None:
        """The switches stand outside the form, so that no row can push them out of sight."""
        strip, practice = box.inset(0, 14), tr("Unlimited undo; not counted")
        switches = [
            switch("practice", tr("Practice"), practice, self._is_practice, self._flip_practice)
        ]
        if self._offers_open_hands:
            note, is_on = tr("No hand-overs"), self._has_open_hands
            switches.append(
                switch("open-hands", tr("Open hands"), note, is_on, self._flip_open_hands)
            )
        Row(switches, gap=10).draw(c, box.part(160, 0, box.w - 396, box.h))
        with c.enlarged(False):
            start = Action(
                tr("Start"), self._start, primary=True, why_not=self._roster.why_not, id="start"
            )
            buttons.button(c, start, strip.part(strip.w - 226, 0, 226, strip.h))
            buttons.button(c, self.back(), strip._replace(w=150))

    def _draw_box(self, c: Canvas) -> None:
        info, card, navigator = self._info, _BLURB_CARD, self.app.navigator
        c.glow((306, 526), 430, 470, "#FFC85A", 0.25)
        draw_box(c, info, cover_at((306, 790), 1.32), 34)
        widgets.panel(c, card, light=True, radius=22)
        c.polygon([(296, 850), (316, 826), (336, 850)], palette.PARCHMENT_FILL[0])
        c.paragraph(str(info.blurb), card.part(32, 18, 508, 92), INKED.but(28), middle=True)
        show_rules = partial(
            navigator.show_rules, info.id, self._rules.options, len(self._roster.seats)
        )
        actions = [
            Action(tr("Learn"), partial(navigator.start_lesson, info.id), "T", id="learn"),
            Action(tr("Rules"), show_rules, "R", id="rules"),
        ]
        for action, place in zip(actions, card.part(32, 118, 508, 68).columns(2, 16), strict=True):
            buttons.button(c, action, place)

    def _flip_practice(self) -> None:
        self._is_practice = not self._is_practice

    def _flip_open_hands(self) -> None:
        self._has_open_hands = not self._has_open_hands

    def _open_options(self) -> None:
        self.stack.push(OptionsScene(self.app, self._rules, len(self._roster.seats)))

    def _start(self) -> None:
        app, settings, info, seats = self.app, self.app.settings, self._info, self._roster.seats
        is_new_to_it = info.id not in settings.lessons_offered and any(s.is_person for s in seats)
        options = dict(self._rules.options)
        settings.remember_setup(
            info.id, Setup(seats, self._starter, options, self._is_practice, self._has_open_hands)
        )
        if is_new_to_it:
            settings.lessons_offered.append(info.id)
        app.save_settings()
        self._plan.remember()
        if not is_new_to_it:
            self._begin(seats)
            return
        teach = partial(app.navigator.start_lesson, info.id)
        choices = [
            Action(tr("Just play"), partial(self._begin, seats), "Esc", id="just-play"),
            Action(tr("Teach me"), teach, primary=True, id="teach-me"),
        ]
        text = tr("A short lesson on the real table teaches all that you need.")
        self.stack.push(Dialog(app, tr("New to this game?"), text, choices))

    def _begin(self, seats: list[Seat]) -> None:
        first, rule = self._starter, self._start_rule
        if first is None:
            names = [seat.name for seat in seats]
            first = rule.starter(names) if rule else random.randrange(len(seats))
        order = seats[first:] + seats[:first]
        match = Match.start(
            self._info.id,
            order,
            self._rules.options,
            practice=self._is_practice,
            open_hands=self._has_open_hands and self._offers_open_hands,
        )
        self.app.navigator.play(match, is_new=True)

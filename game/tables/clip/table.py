"""The studio's table: what is drawn, and who is asked for what."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.rules.clip.cards import Power
from game.rules.clip.phases import Phase
from game.rules.clip.seats import left_of
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.cards import Card
from game.tables.clip import animations, layout, look, screen, studio
from game.tables.clip.cast import Cast
from game.tables.clip.choosing import Choice
from game.tables.clip.film import Film, Opening
from game.tables.clip.holdings import Holdings, is_passing
from game.tables.clip.odds import next_flip
from game.tables.clip.screen import Premiere
from game.tables.clip.story import ClipStory
from game.tables.table import Host, Table
from game.text import Text, say
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import Animation
from game.ui.widgets import Action


class ClipTable(Table[ClipView]):
    def __init__(self, host: Host, view: ClipView) -> None:
        self.story = ClipStory([seat.name for seat in host.seats], view.rules)
        self.film = Film(host.seats)
        self.holdings = Holdings(partial(host.speaker.play, "refuse"))
        self._rest_of_hint: Sequence[str] = ()
        super().__init__(host, view)

    def settle(self) -> None:
        view = self.view
        self.cast = Cast(self.seats, view)
        self.film.load(view.video, is_open=view.ending is None)
        self.holdings.hold(view)
        self.odds = next_flip(view)
        self.guess_what: Card | None = studio.guess_what_card(view, self.odds)
        self.is_filming = view.ending is None
        self.premiere: Premiere | None = None
        self.vow_left = float(screen.VOW_SECONDS)
        self.choice = Choice(view, self.story.names, self._make) if self.moves else None
        if self.moves and self._rest_of_hint and self._rest_of_hint[0] in self.moves:
            self.suggest(self._rest_of_hint)

    def draw(self, c: Canvas) -> None:
        view, choice = self.view, self.choice
        c.backdrop("clip/backdrop")
        self.film.draw(c, view.video, self._opening() if self.is_filming else None)
        studio.draw_meters(c, view, self.odds)
        studio.draw_guess_what(c, view, self.odds, self.guess_what)
        self._draw_cast(c)
        if view.phase is Phase.VOW:
            is_shared = len(view.dead) == view.players
            screen.draw_vow(c, self.seats[view.turn].name, self.vow_left, is_shared)
        elif self.premiere:
            screen.draw_premiere(c, *self.premiere)
        elif view.ending:
            screen.draw_finale(c, view, self.story.names)
        else:
            studio.draw_legend(c, view.video.loose_end)
            idea = choice.idea if choice else ""
            studio.draw_piles(c, view, partial(self._make, f"discard {idea}") if idea else None)
            self._draw_passing_note(c)
            c.new_layer()
            self.holdings.draw(c, view, choice)

    def prompt(self) -> Text:
        return self.choice.prompt() if self.choice else ""

    def actions(self) -> list[Action]:
        return self.choice.actions() if self.choice else []

    def animate(self, event: Event, after: ClipView) -> Animation:
        return animations.animate(self, event, after)

    def suggest(self, moves: Sequence[str]) -> None:
        self._rest_of_hint = moves
        if self.choice:
            self.choice.suggest(moves[0])

    def update(self, seconds: float) -> bool:
        has_moved = self.film.update(seconds) | self.holdings.update(seconds, self.choice)
        if self.view.phase is not Phase.VOW:
            return has_moved
        shown, self.vow_left = math.ceil(self.vow_left), max(0.0, self.vow_left - seconds)
        if not self.vow_left:
            self.commit("silence")
        return has_moved or math.ceil(self.vow_left) != shown

    def parting_moves(self) -> list[str]:
        return ["silence"] if self.view.phase is Phase.VOW else []

    def edit(self, **changes: Any) -> None:
        """Bring part of the view up to date in the middle of a move."""
        self.view = replace(self.view, **changes)

    def edit_video(self, **changes: Any) -> None:
        self.edit(video=self.view.video._replace(**changes))

    def _make(self, move: str) -> None:
        """A hint that is being followed goes on to its next move, after a reveal."""
        hint = self._rest_of_hint
        self._rest_of_hint = hint[1:] if hint and hint[0] == move else ()
        self.commit(move)

    def _opening(self) -> Opening:
        view, choice = self.view, self.choice
        is_wild = Power.WILD in view.used
        if choice is None or f"play {choice.card}" not in self.moves:
            return Opening(is_wild=is_wild)
        idea, play = choice.card, partial(self._make, f"play {choice.card}")
        return Opening(idea, choice.verdict(idea), choice.outlooks[idea], is_wild, play)

    def _draw_cast(self, c: Canvas) -> None:
        view, choice = self.view, self.choice
        is_waited_for = view.phase in (Phase.PASS, Phase.DRAW, Phase.TURN, Phase.SPOILER, Phase.VOW)
        seats = choice.targets if choice else []
        targets = {seat: partial(choice.press_seat, seat) for seat in seats} if choice else {}
        chosen = choice.target if choice else None
        self.cast.draw(c, view, view.turn if is_waited_for else None, targets, chosen)

    def _draw_passing_note(self, c: Canvas) -> None:
        view = self.view
        if not (is_passing(view) and self.moves):
            return
        names = self.story.names
        note = say(
            "The card that you pick goes to **{left}**. One comes to you from **{right}**.",
            left=names[left_of(view.turn, view.players)],
            right=names[view.turn - 1],
        )
        box = Box(layout.PASSING.x - 10, layout.PASSING.bottom + 20, layout.PASSING.w + 20, 62)
        c.box(box, look.VOID, 18, edge=look.VIOLET, alpha=0.9)
        c.paragraph(note, box.inset(16, 4), look.PLAIN.but(26), "centre", middle=True)

"""The question before a game is given up."""

from collections.abc import Callable
from functools import partial

from game.match.match import Match
from game.scenes.common.app import App
from game.scenes.common.dialog import form_card
from game.scenes.common.screen import Overlay
from game.text import Text, joined, say, tr
from game.ui import pickers
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Form, Item, Paragraph
from game.ui.typeset import INKED


class ConcedeScene(Overlay):
    def __init__(self, app: App, match: Match, concede: Callable[[int], object]) -> None:
        super().__init__(app)
        self._match, self._concede = match, concede
        self._seats = match.seats_that_may_concede()
        self._chosen = self._seats.index(match.actor) if match.actor in self._seats else 0
        self._form = Form("concede")

    def announcement(self) -> Text:
        return joined([tr("Concede this game?"), self._consequence()], "\n")

    def draw(self, c: Canvas) -> None:
        concede = partial(self._concede, self._seats[self._chosen])
        # Not on the key that opened this question, so that a double press concedes nothing.
        actions = [
            Action(tr("Give it up"), concede, "G", id="give-it-up"),
            Action(tr("Play on"), self.stack.pop, "Esc", primary=True, id="play-on"),
        ]
        items: list[Item] = [Paragraph(self._consequence(), INKED.but(28))]
        if len(self._seats) > 1:
            items.insert(0, Fixed(60, self._draw_choice))
        width = max(900, 220 * len(self._seats))
        form_card(c, self._form, Column(items), tr("Concede this game?"), actions, width)

    def _draw_choice(self, c: Canvas, box: Box) -> None:
        seats = [self._match.seats[seat] for seat in self._seats]
        pickers.segmented(
            c,
            "conceder",
            box,
            tr("Who concedes"),
            [seat.name for seat in seats],
            self._chosen,
            partial(setattr, self, "_chosen"),
            [f"common/emblem-{seat.colour}" for seat in seats],
        )

    def _consequence(self) -> Text:
        match, seat = self._match, self._seats[self._chosen]
        who = match.seats[seat].name
        if match.record.practice or seat not in match.record.people_at_start:
            loss = say("**{who}** loses.", who=who)
        else:
            loss = say("It counts as a loss for **{who}**.", who=who)
        if match.would_end_without(seat):
            return joined([loss, tr("The game ends now.")])
        return joined(
            [loss, tr("The others play on. The computer plays the seat out, and cannot win.")]
        )

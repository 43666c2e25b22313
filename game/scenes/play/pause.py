"""The menu in the middle of a game."""

from collections.abc import Callable
from functools import partial

from game.match.match import Match
from game.scenes.common.app import App
from game.scenes.common.screen import Overlay, form_sheet
from game.scenes.common.seat_widgets import player_picker
from game.text import (
    Text,
    tr,
)
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.layout import SPACE, Column, Fixed, Form, Paragraph
from game.ui.typeset import NAME, NOTE
from game.ui.widgets import Action


class PauseScene(Overlay):
    def __init__(self, app: App, match: Match, change: Callable[[int, str], object] | None) -> None:
        """With no `change`, as in a lesson, the seats stay as they are."""
        super().__init__(app)
        self._match, self._change = match, change
        # Seats change only on resuming, or stepping through the levels would pass "Person".
        self._players = [seat.player for seat in match.seats]
        self._form = Form("seats")

    def announcement(self) -> Text:
        return tr("Paused")

    def draw(self, c: Canvas) -> None:
        navigator, resume = self.app.navigator, partial(self._close, self.stack.pop)
        leave = partial(self._close, navigator.show_menu)
        actions = [
            Action(tr("Leave the table"), leave, "Q", id="leave-the-table"),
            Action(tr("Settings"), navigator.show_settings, "S", id="settings"),
            Action(tr("Resume"), resume, "Esc", primary=True, id="resume"),
        ]
        if self._change is None:
            form_sheet(c, self._form, SPACE, 1000, tr("Paused"), "", actions)
            return
        offer = Paragraph(tr("Hand a seat to the computer, or take one over:"), NOTE.but(24))
        seats = [Fixed(84, partial(self._draw_seat, seat)) for seat in range(len(self._players))]
        note = tr("The game is saved after every move")
        form_sheet(c, self._form, Column([offer, *seats], 12), 1200, tr("Paused"), note, actions)

    def _draw_seat(self, index: int, c: Canvas, row: Box) -> None:
        seat, choose = self._match.seats[index], partial(self._players.__setitem__, index)
        widgets.row(c, row, palette.SEAT_COLOURS[seat.colour])
        widgets.medal(c, seat.colour, (row.x + 46, row.cy), 28)
        c.text(seat.name, row.part(92, 14, 390, 56), NAME.but(30), may_cut=True)
        player_picker(c, row.part(500, 12, row.w - 516, 60), seat, self._players[index], choose)

    def _close(self, leave: Callable[[], object]) -> None:
        for index, player in enumerate(self._players):
            if self._change and player != self._match.seats[index].player:
                self._change(index, player)
        leave()

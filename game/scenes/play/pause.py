"""The menu in the middle of a game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.match.match import Match
from game.scenes.common.screen import Overlay, sheet
from game.scenes.common.seat_widgets import player_picker
from game.scenes.menu.settings import SettingsScene
from game.text import Text
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.typeset import NAME, NOTE
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.app import App


class PauseScene(Overlay):
    def __init__(
        self, app: "App", match: Match, change: Callable[[int, str], object] | None
    ) -> None:
        """With no `change`, as in a lesson, the seats stay as they are."""
        super().__init__(app)
        self._match, self._change = match, change
        # Seats change only on resuming, or stepping through the levels would pass "Person".
        self._players = [seat.player for seat in match.seats]

    def announcement(self) -> Text:
        return "Paused"

    def draw(self, c: Canvas) -> None:
        seats = self._match.seats
        actions = [
            Action("Leave the table", partial(self._close, self.app.show_menu), "Q"),
            Action("Settings", lambda: self.stack.push(SettingsScene(self.app)), "S"),
            Action("Resume", partial(self._close, self.stack.pop), "Esc", primary=True),
        ]
        if self._change is None:
            sheet(c, Box.around(SCREEN.centre, 1000, 280), "Paused", "", actions)
            return
        box = Box.around(SCREEN.centre, 1200, 320 + 96 * len(seats))
        room = sheet(c, box, "Paused", "The game is saved after every move", actions)
        c.text("Hand a seat to the computer, or take one over:", room._replace(h=34), NOTE.but(24))
        for index, seat in enumerate(seats):
            row = room.part(0, 50 + 96 * index, room.w, 84)
            widgets.row(c, row, palette.SEAT_COLOURS[seat.colour])
            widgets.medal(c, seat.colour, (row.x + 46, row.cy), 28)
            c.text(seat.name, row.part(92, 14, 390, 56), NAME.but(30), may_cut=True)
            choose = partial(self._players.__setitem__, index)
            player_picker(c, row.part(500, 12, 596, 60), seat, self._players[index], choose)

    def _close(self, leave: Callable[[], object]) -> None:
        for index, player in enumerate(self._players):
            if self._change and player != self._match.seats[index].player:
                self._change(index, player)
        leave()

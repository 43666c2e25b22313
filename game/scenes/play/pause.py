"""The menu in the middle of a game."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.match.match import Match
from game.scenes.common.app import App
from game.scenes.common.dialog import Dialog
from game.scenes.common.screen import Overlay, form_sheet
from game.scenes.common.seat_widgets import player_picker
from game.scenes.play.concede import ConcedeScene
from game.scenes.play.seat_warnings import seat_warning
from game.tables.portrait import portrait
from game.text import Text, joined, tr
from game.ui import palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.layout import SPACE, Column, Fixed, Form
from game.ui.typeset import BODY, NAME, NOTE

ChangeSeats = Callable[[Callable[[], object]], object]
"""Makes a change to who plays, and brings the table up to date."""

_ADVICE_HEIGHT: Final = 104
"""Fixed, so that a warning does not move the seats from under the pointer."""


class PauseScene(Overlay):
    def __init__(
        self,
        app: App,
        match: Match,
        change: ChangeSeats | None,
        leave: Callable[[], object] | None = None,
    ) -> None:
        """With no `change`, as in a lesson, the seats stay as they are."""
        super().__init__(app)
        self._leave = leave or app.navigator.show_menu
        self._match, self._change = match, None if match.is_over else change
        # Seats change only on resuming, or stepping through the levels would pass "Person".
        self._players = [seat.player for seat in match.seats]
        self._form = Form("seats")

    def announcement(self) -> Text:
        return joined([tr("Paused"), self._warning()], "\n")

    def draw(self, c: Canvas) -> None:
        navigator, resume = self.app.navigator, partial(self._close, self.stack.pop)
        leave = partial(self._close, self._leave)
        actions = [
            Action(tr("Leave the table"), leave, "Q", id="leave-the-table"),
            Action(tr("Settings"), navigator.show_settings, "S", id="settings"),
            Action(tr("Resume"), resume, "Esc", primary=True, id="resume"),
        ]
        if self._change is None:
            form_sheet(c, self._form, SPACE, 1000, tr("Paused"), "", actions)
            return
        actions[:0] = [self._concede_action(), self._restart_action()]
        seats = [Fixed(84, partial(self._draw_seat, seat)) for seat in range(len(self._players))]
        form = Column([Fixed(_ADVICE_HEIGHT, self._draw_advice), *seats], 12)
        note = tr("The game is saved after every move")
        form_sheet(c, self._form, form, 1440, tr("Paused"), note, actions)

    def _warning(self) -> str:
        return seat_warning(self._match.record, self._players) if self._change else ""

    def _draw_advice(self, c: Canvas, box: Box) -> None:
        if warning := self._warning():
            c.box(box, palette.WELL, 12, edge=palette.BAD)
            c.paragraph(warning, box.inset(20, 4), BODY.but(24), middle=True)
        else:
            offer = tr("Hand a seat to the computer, or take one over:")
            c.paragraph(offer, box, NOTE.but(24), middle=True)

    def _draw_seat(self, index: int, c: Canvas, row: Box) -> None:
        seat, choose = self._match.seats[index], partial(self._players.__setitem__, index)
        widgets.row(c, row, palette.SEAT_COLOURS[seat.colour])
        portrait(c, seat, (row.x + 46, row.cy), 34)
        c.text(seat.name, row.part(92, 14, 480, 56), NAME.but(30), may_cut=True)
        picker = row.part(590, 12, row.w - 606, 60)
        if index in self._match.conceded:
            c.text(tr("Conceded"), picker, NOTE.but(26), "centre")
        else:
            player_picker(c, seat.colour, picker, seat, self._players[index], choose)

    def _close(self, leave: Callable[[], object]) -> None:
        if self._change and self._players != [seat.player for seat in self._match.seats]:
            self._change(self._seat_players)
        leave()

    def _seat_players(self) -> None:
        for seat, player in enumerate(self._players):
            self._match.set_player(seat, player)

    def _concede_action(self) -> Action:
        why_not = (
            "" if self._match.seats_that_may_concede() else tr("No person is left to concede.")
        )
        return Action(tr("Concede"), self._ask_to_concede, "C", why_not=why_not, id="concede")

    def _ask_to_concede(self) -> None:
        self.stack.push(ConcedeScene(self.app, self._match, self._concede))

    def _concede(self, seat: int) -> None:
        assert self._change is not None
        self._change(partial(self._match.concede, seat))
        self.stack.pop()  # The question.
        self.stack.pop()

    def _restart_action(self) -> Action:
        record, why_not = self._match.record, ""
        if record.challenge and not record.practice:
            why_not = tr("A Daily or a leg of the Voyage is played once. You can concede it.")
        return Action(tr("Restart"), self._ask_to_restart, "N", why_not=why_not, id="restart")

    def _ask_to_restart(self) -> None:
        choices = [
            Action(tr("Start again"), self._restart, "A", id="start-again"),
            Action(tr("Play on"), self.stack.pop, "Esc", primary=True, id="play-on"),
        ]
        text = tr(
            "A new game begins, with the same players and rules, and new dice and cards."
            " This one stays among the saved games, unfinished."
        )
        self.stack.push(Dialog(self.app, tr("Restart this game?"), text, choices))

    def _restart(self) -> None:
        self.app.navigator.play(self._match.rematch(), is_new=True)

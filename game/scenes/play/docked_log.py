"""The log as a column beside the table, which follows play."""

from collections.abc import Callable, Sequence
from typing import Final

from game.match.match import Match
from game.match.record import Seat
from game.scenes.common.app import App
from game.scenes.play.log import draw_bullet
from game.tables.game_log import GrowingLog, Logged
from game.text import tr
from game.ui import bars, buttons, palette
from game.ui.buttons import Action
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import SCREEN, Box, clamp
from game.ui.placement import SMALLEST
from game.ui.typeset import HEADING, INKED, LABEL

_WIDTH: Final = 480
_LINE: Final = INKED.but(24)
_BULLET_ROOM: Final = 46
_HEADING_HEIGHT: Final = 46


class DockedLog:
    def __init__(self, app: App, match: Match, show_whole: Callable[[], object]) -> None:
        self._app, self._match, self._show_whole = app, match, show_whole
        self._logs: dict[int | None, GrowingLog] = {}
        self._count = 0
        self._scrolled = 0
        """How many of the newest lines are below the column's end."""
        self._has_older = False

    @property
    def width(self) -> float:
        """Nothing while it is not on show."""
        return _WIDTH if self._app.settings.log_docked and self._fits() else 0

    def switch_action(self) -> Action:
        """For the log's own page, which it closes."""

        def switch() -> None:
            self._app.stack.pop()
            self._toggle()

        if self.width:
            return Action(tr("Undock"), switch, "D", id="dock")
        why_not = "" if self._fits() else tr("Make the window wider to have room for both.")
        return Action(tr("Keep beside the table"), switch, "D", why_not=why_not, id="dock")

    def draw(self, c: Canvas, viewer: int | None, stop: int) -> None:
        if viewer not in self._logs:
            self._logs[viewer] = GrowingLog(self._match, viewer)
        entries = self._logs[viewer].until(stop)
        if len(entries) != self._count:
            self._count, self._scrolled = len(entries), 0
        column = bars.between(c)._replace(x=c.bounds.right - _WIDTH, w=_WIDTH)
        c.new_layer()
        c.veil(palette.PARCHMENT, 1, column)
        c.veil(palette.BRASS, 1, column._replace(w=4))
        c.text(tr("The log"), column.part(26, 14, 340, 52), HEADING.but(32, palette.INK))
        room = column.part(22, 76, column.w - 42, column.h - 90)
        c.control(Control("docked-log", room, tr("The log"), self._show_whole, scroll=self._scroll))
        undock = Action(tr("Undock"), self._toggle, icon="common/icon-cross", id="undock")
        buttons.round_button(c, undock, (column.right - 42, column.y + 40), 22)
        if not entries:
            c.paragraph(tr("Nothing has happened yet."), room.inset(4, 12), _LINE)
        above = entries[: len(entries) - self._scrolled]
        self._has_older = _draw_newest(c, above, self._match.seats, room) < len(above)

    def _fits(self) -> bool:
        """The table may shrink as far as it does in the smallest window."""
        return self._app.stack.canvas.surface.width * SCREEN.w >= SMALLEST[0] * (SCREEN.w + _WIDTH)

    def _toggle(self) -> None:
        self._app.toggle_setting("log_docked")

    def _scroll(self, notches: float) -> bool:
        before = self._scrolled
        most = self._count - 1 if self._has_older else before
        self._scrolled = round(clamp(before - notches, 0, most))
        return self._scrolled != before


def _draw_newest(c: Canvas, entries: Sequence[Logged], seats: Sequence[Seat], room: Box) -> int:
    """Returns how many fit. Only those are measured, so a long game costs no more."""
    rows: list[tuple[Logged, float]] = []
    used = float(_HEADING_HEIGHT)
    for entry in reversed(entries):
        height = c.measure(entry.line.text, _LINE, room.w - _BULLET_ROOM)[1] + 20
        used += height + (_HEADING_HEIGHT if rows and rows[-1][0].heading != entry.heading else 0)
        if used > room.h:
            break
        rows.append((entry, height))
    y, heading = room.y, ""
    for entry, height in reversed(rows):
        if entry.heading != heading:
            heading = entry.heading
            _draw_heading(c, heading, Box(room.x, y, room.w, _HEADING_HEIGHT))
            y += _HEADING_HEIGHT
        draw_bullet(c, seats, entry.line.seat, (room.x + 18, y + 22), 15)
        words = Box(room.x + _BULLET_ROOM, y, room.w - _BULLET_ROOM, height)
        c.paragraph(entry.line.text, words, _LINE, middle=True)
        y += height
    return len(rows)


@cached_draw
def _draw_heading(c: Canvas, heading: str, box: Box) -> None:
    c.box(box.part(0, 4, box.w, 1.5), "#A9793A", alpha=0.4)
    c.text(heading, box.part(4, 10, box.w - 4, box.h - 12), LABEL.but(22, palette.FADED_INK))

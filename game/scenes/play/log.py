"""The log: what has happened, as far as the viewer may know."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Final

from game.match.match import Match
from game.match.record import Seat
from game.rules.core import Viewer
from game.scenes.common.app import App
from game.scenes.common.dialog import card
from game.scenes.common.screen import Overlay
from game.tables.game_log import Logged, game_log
from game.text import (
    Text,
    tr,
)
from game.ui import palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scroll import BAR_ROOM, Scroller
from game.ui.typeset import INKED, NOTE

_MEDAL_ROOM: Final = 62
_HEADING_ROOM: Final = 250


def draw_bullet(
    c: Canvas, seats: Sequence[Seat], seat: int | None, centre: Point, radius: float
) -> None:
    """The medal of the seat whose doing a line was, or a dot."""
    if seat is None:
        c.circle(centre, 6, palette.BRONZE)
    else:
        widgets.medal(c, seats[seat].colour, centre, radius)


class LineList:
    """Lines of the log on parchment."""

    def __init__(
        self, seats: Sequence[Seat], entries: Sequence[Logged], *, from_end: bool = True
    ) -> None:
        self.entries = entries
        self._seats = seats
        self._scroller = Scroller("lines", from_end=from_end)
        self._tops: list[float] = []
        self._measured_for: tuple[float, ...] = ()

    def height(self, c: Canvas, width: float) -> float:
        if self._measured_for != (c.scale, c.text_size, width):
            self._measured_for = c.scale, c.text_size, width
            room = self._text_width(width)
            heights = (c.measure(entry.line.text, INKED, room)[1] + 27 for entry in self.entries)
            self._tops = list(accumulate(heights, initial=0.0))
        return self._tops[-1]

    def draw(self, c: Canvas, box: Box) -> None:
        with self._scroller.showing(c, box, self.height(c, box.w), tr("The log")) as in_sight:
            for index, entry in enumerate(self.entries):
                top, bottom = self._tops[index : index + 2]
                row = box.part(0, top, box.w - BAR_ROOM, bottom - top)
                if row.overlaps(in_sight):
                    has_heading = not index or self.entries[index - 1].heading != entry.heading
                    self._draw_row(c, entry, row, has_heading)

    def _draw_row(self, c: Canvas, entry: Logged, row: Box, has_heading: bool) -> None:
        if has_heading and entry.heading:
            c.box(row._replace(h=1.5), "#A9793A", alpha=0.4)
            heading = Box(row.right - _HEADING_ROOM + 10, row.y + 8, _HEADING_ROOM - 10, 38)
            c.text(entry.heading, heading, NOTE.but(colour=palette.FADED_INK), "right")
        draw_bullet(c, self._seats, entry.line.seat, (row.x + 28, row.cy), 19)
        room = row.part(_MEDAL_ROOM, 0, self._text_width(row.w + BAR_ROOM), row.h)
        c.paragraph(entry.line.text, room, INKED, middle=True)

    def _text_width(self, width: float) -> float:
        has_headings = bool(self.entries and self.entries[0].heading)
        return width - BAR_ROOM - _MEDAL_ROOM - (_HEADING_ROOM if has_headings else 0)


class LogScene(Overlay):
    def __init__(
        self,
        app: App,
        match: Match,
        viewer: Viewer,
        stop: int | None = None,
        actions: Sequence[Action] = (),
    ) -> None:
        super().__init__(app)
        self._actions = actions
        self._lines = LineList(match.seats, game_log(match, viewer, stop))
        self.focus.focused_id = "lines"

    def announcement(self) -> Text:
        return tr("The log")

    def draw(self, c: Canvas) -> None:
        room = card(c, tr("The log"), 720, [*self._actions, self.done()], 1240)
        if self._lines.entries:
            self._lines.draw(c, room)
        else:
            c.text(tr("Nothing has happened yet."), room, INKED, "centre")

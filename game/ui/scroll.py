"""A scrolling area, moved by the wheel, its bar or the keys."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from game.text import Text
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, Point, clamp

_NOTCH: Final = 70
BAR_ROOM: Final = 30
"""The strip on the right that the bar takes."""


class Scroller:
    def __init__(self, control_id: str, *, from_end: bool = False) -> None:
        self.top = float("inf") if from_end else 0.0
        self._id = control_id
        self._box = Box(0, 0, 1, 1)
        self._range = 0.0

    @contextmanager
    def showing(self, c: Canvas, box: Box, height: float, label: Text = "") -> Iterator[Box]:
        """Draw content that starts at the box's top; yields the part of it that is in sight.

        With a `label` the area itself takes the focus, for content with no controls of its own.
        """
        self._box, self._range = box, max(0.0, height - box.h)
        self.top = clamp(self.top, 0, self._range)
        c.control(Control(self._id, box, label, scroll=self._scroll, focusable=bool(label)))
        with c.clipped(box), c.shifted(0, -self.top):
            yield Box(box.x, box.y + self.top, box.w - BAR_ROOM, box.h)
        if self._range:
            self._draw_bar(c, Box(box.right - 22, box.y, 22, box.h), height)

    def reveal(self, box: Box) -> None:
        """Scroll just far enough to show a box of the content."""
        self.top = clamp(self.top, box.bottom - self._box.bottom + 8, box.y - self._box.y - 8)

    def _scroll(self, notches: float) -> bool:
        before, self.top = self.top, clamp(self.top + notches * _NOTCH, 0, self._range)
        return self.top != before

    def _draw_bar(self, c: Canvas, bar: Box, height: float) -> None:
        length = max(48, bar.h * bar.h / height)

        def slide(pointer: Point) -> None:
            self.top = self._range * clamp((pointer[1] - bar.y - length / 2) / (bar.h - length))

        touch = c.control(Control(f"{self._id}:bar", bar, "", slide=slide, focusable=False))
        c.box(bar.inset(5, 0), palette.WELL, 6, alpha=0.5)
        thumb = bar.part(4, (bar.h - length) * self.top / self._range, 14, length)
        c.box(thumb, palette.GOLD if touch.hovered else palette.BRASS, 7)

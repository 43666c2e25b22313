"""Forms that lay themselves out: items measure their own height, and a `Form` scrolls them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from game.text import Text
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scroll import BAR_ROOM, Scroller
from game.ui.typeset import BODY, Align, Style

_GLOW_ROOM = 8
"""Around a form's items, so that scrolling does not clip their rims and focus rings."""


class Item(Protocol):
    def height(self, c: Canvas, width: float) -> float: ...

    def draw(self, c: Canvas, box: Box) -> None:
        """The box is at least as high as `height` asked for."""


@dataclass(frozen=True, slots=True)
class Fixed:
    """Anything of a known height, such as a button or a picker."""

    size: float
    paint: Callable[[Canvas, Box], object]

    def height(self, c: Canvas, width: float) -> float:
        return self.size

    def draw(self, c: Canvas, box: Box) -> None:
        self.paint(c, Box.around(box.centre, box.w, self.size))


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Text that takes as many lines as it needs."""

    text: Text
    style: Style = BODY
    align: Align = "left"
    middle: bool = False

    def height(self, c: Canvas, width: float) -> float:
        return c.measure(self.text, self.style, width)[1] + 4 if self.text else 0

    def draw(self, c: Canvas, box: Box) -> None:
        c.paragraph(self.text, box, self.style, self.align, middle=self.middle)


@dataclass(frozen=True, slots=True)
class Column:
    items: Sequence[Item]
    gap: float = 16
    middle: bool = False

    def height(self, c: Canvas, width: float) -> float:
        heights = [height for item in self.items if (height := item.height(c, width))]
        return sum(heights) + self.gap * max(0, len(heights) - 1)

    def draw(self, c: Canvas, box: Box) -> None:
        y = box.cy - self.height(c, box.w) / 2 if self.middle else box.y
        for item in self.items:
            if height := item.height(c, box.w):
                item.draw(c, Box(box.x, y, box.w, height))
                y += height + self.gap


@dataclass(frozen=True, slots=True)
class Row:
    """Items side by side, all as high as the highest."""

    items: Sequence[Item]
    widths: Sequence[float | None] = ()
    """For the first items. Those with None, and all the others, share what is left."""
    gap: float = 16

    def height(self, c: Canvas, width: float) -> float:
        pairs = zip(self.items, self._widths(width), strict=True)
        return max(item.height(c, own) for item, own in pairs)

    def draw(self, c: Canvas, box: Box) -> None:
        x = box.x
        for item, width in zip(self.items, self._widths(box.w), strict=True):
            item.draw(c, Box(x, box.y, width, box.h))
            x += width + self.gap

    def _widths(self, total: float) -> list[float]:
        given = [*self.widths, *[None] * (len(self.items) - len(self.widths))]
        left = total - self.gap * (len(given) - 1) - sum(width or 0 for width in given)
        return [left / given.count(None) if width is None else width for width in given]


@dataclass(frozen=True, slots=True)
class Framed:
    """An item with a margin, on a background such as a card."""

    item: Item
    background: Callable[[Canvas, Box], object]
    margin: tuple[float, float] = (20, 14)

    def height(self, c: Canvas, width: float) -> float:
        return self.item.height(c, width - 2 * self.margin[0]) + 2 * self.margin[1]

    def draw(self, c: Canvas, box: Box) -> None:
        self.background(c, box)
        self.item.draw(c, box.inset(*self.margin))


SPACE: Item = Fixed(0, lambda _c, _box: None)


def grid(items: Sequence[Item], columns: int, gap: float = 16) -> Column:
    cells = [*items, *[SPACE] * (-len(items) % columns)]
    rows = [Row(cells[at : at + columns], gap=gap) for at in range(0, len(cells), columns)]
    return Column(rows, gap)


class Form:
    """Shows an item in a box. If it is too high, it scrolls, and follows the keyboard's focus."""

    def __init__(self, control_id: str, label: Text = "") -> None:
        """With a `label` the form itself takes the focus, for one with nothing to press."""
        self._scroller, self._label = Scroller(control_id), label

    def scroll_to_top(self) -> None:
        self._scroller.top = 0

    def draw(self, c: Canvas, box: Box, item: Item) -> None:
        is_too_high = item.height(c, box.w) > box.h
        width = box.w - BAR_ROOM if is_too_high else box.w
        height, first = item.height(c, width), len(c.controls)
        with self._scroller.showing(
            c, box.inset(-_GLOW_ROOM), height + 2 * _GLOW_ROOM, self._label
        ):
            item.draw(c, Box(box.x, box.y, width, height))
        for control in c.controls[first:]:
            if control.scrolls_in:
                place = control.whole.moved(0, self._scroller.top)
                control.on_focus = partial(self._reveal, c, place, control.on_focus)

    def _reveal(self, c: Canvas, place: Box, then: Callable[[], object] | None) -> None:
        if c.focus.by_keys:
            self._scroller.reveal(place)
        if then:
            then()

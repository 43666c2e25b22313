"""The line along the top of the bottom bar: the recap, and a hint or the latest event."""

from collections.abc import Callable
from typing import Final, NamedTuple

from game.tables.recap import Recap, RecapLine
from game.text import Text, tr
from game.ui import bars, palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import LABEL

MOST_LINES_IN_TIP: Final = 8
_TEXT: Final = LABEL.but(22)
_GAP: Final = 10
_ICON_ROOM: Final = 42
_END_ROOM: Final = 16
_ENOUGH_OF_A_LINE: Final = 440
_PERSONAL_FILL: Final = ("#7A2433", "#551823")


class Remark(NamedTuple):
    text: Text
    icon: str = "common/icon-log"
    edge: str = palette.BRONZE


def draw_news_strip(
    c: Canvas,
    recap: Recap,
    remark: Remark,
    colours: tuple[int, ...],
    show_log: Callable[[], object],
) -> None:
    """The recap keeps to the left, and gives way to a remark as far as it has to."""
    room = bars.strip_box(c)
    if remark.text:
        kept = _heading_width(c, recap) + _count_width(c, recap) + 2 * _GAP if recap.lines else 0
        width = min(_chip_width(c, remark.text), room.w - kept)
        chip = Box(room.right - width if recap.lines else room.x, room.y, width, room.h)
        if width < _chip_width(c, remark.text):
            c.control(Control("remark", chip, "", tip=remark.text, focusable=False))
        _draw_chip(c, chip, remark.text, palette.NIGHT, remark.edge)
        c.sprite_in(remark.icon, Box.around((chip.x + 23, chip.cy), 22, 22))
        room = room._replace(w=room.w - width - _GAP)
    if recap.lines:
        is_active = c.focus.touch("recap").active
        used, is_whole = _draw_recap(c, recap, colours, room, is_active)
        words = recap.in_words(MOST_LINES_IN_TIP)
        label, tip = (words, "") if is_whole else (tr("Open the log"), words)
        c.control(Control("recap", used, label, show_log, tip=tip, is_button=True))


@cached_draw
def _draw_recap(
    c: Canvas, recap: Recap, colours: tuple[int, ...], room: Box, is_active: bool
) -> tuple[Box, bool]:
    """Returns where it went, and whether every line had room."""
    tab = room._replace(w=_heading_width(c, recap))
    c.box(tab, palette.WHITE if is_active else palette.PARCHMENT_FILL, tab.h / 2)
    c.text(recap.heading, tab.inset(_END_ROOM - 2, 0), _TEXT.but(colour=palette.INK), "centre")
    x = tab.right + _GAP
    shown = _lines_that_fit(c, recap, room.right - x)
    end = room.right - (_count_width(c, recap) + _GAP if len(shown) < len(recap.lines) else 0)
    for (seat, text), is_personal, _ in shown:
        chip = Box(x, room.y, min(_chip_width(c, text), end - x), room.h)
        if is_personal:
            _draw_chip(c, chip, text, _PERSONAL_FILL, palette.BAD)
        else:
            _draw_chip(c, chip, text, palette.NIGHT, palette.BRONZE)
        if seat is None:
            c.circle((chip.x + 23, chip.cy), 5, palette.BRASS)
        else:
            widgets.medal(c, colours[seat], (chip.x + 21, chip.cy), 13)
        x = chip.right + _GAP
    if left_out := len(recap.lines) - len(shown):
        x = c.text(_more(left_out), Box(x, room.y, _count_width(c, recap), room.h), _TEXT).right
    return room._replace(w=x - room.x), not left_out and x < room.right


def _lines_that_fit(c: Canvas, recap: Recap, width: float) -> list[RecapLine]:
    """The first is squeezed in rather than left out, as long as enough of it shows."""
    count, used = 0, 0.0
    for number, each in enumerate(recap.lines, 1):
        used += _chip_width(c, each.line.text) + _GAP
        room = width - (_count_width(c, recap) if number < len(recap.lines) else 0)
        if (min(0.6 * used, _ENOUGH_OF_A_LINE) if number == 1 else used) > room:
            break
        count = number
    return recap.top(count)


def _draw_chip(c: Canvas, chip: Box, text: Text, fill: palette.Fill, edge: str) -> None:
    def paint(p: Canvas) -> None:
        p.box(p.bounds, fill, chip.h / 2, edge=edge, width=1.5)

    c.three_slice(("news", fill, edge), chip, chip.h / 2, paint)
    words = chip.part(_ICON_ROOM, 0, chip.w - _ICON_ROOM - _END_ROOM + 2, chip.h)
    c.text(text, words, _TEXT, may_cut=True)


def _more(count: int) -> str:
    return tr("+{count} more", count=count)


def _chip_width(c: Canvas, text: Text) -> float:
    return _text_width(c, text) + _ICON_ROOM + _END_ROOM


def _heading_width(c: Canvas, recap: Recap) -> float:
    return _text_width(c, recap.heading) + 2 * _END_ROOM


def _count_width(c: Canvas, recap: Recap) -> float:
    return _text_width(c, _more(len(recap.lines))) + 8


def _text_width(c: Canvas, text: Text) -> float:
    """The strip's height limits how far its text is enlarged."""
    with c.enlarged(False):
        size = min(_TEXT.size * c.text_size, bars.strip_box(c).h * 0.86)
        return c.measure(text, _TEXT.but(size))[0]

"""The wooden bars above and below a screen. They keep to the window's edges."""

from collections.abc import Sequence
from typing import Final

from game.text import Text
from game.ui import buttons, palette
from game.ui.buttons import Action
from game.ui.canvas import Canvas, cached_draw
from game.ui.geometry import Box
from game.ui.typeset import BODY, HEADING, LABEL

_TOP: Final = 72
_BOTTOM: Final = 120
_BUTTONS_WIDTH: Final = 1180
_TAB_GAP: Final = 10


def top_bar(
    c: Canvas,
    title: str,
    status: Text,
    actions: Sequence[Action],
    *,
    may_cut: bool = False,
    status_room: float = 560,
) -> None:
    """The tabs give up their keycaps rather than leave less than `status_room`."""
    _draw_top_bar(c, title, status, tuple(actions), may_cut, status_room)


@cached_draw
def _draw_top_bar(
    c: Canvas,
    title: str,
    status: Text,
    actions: tuple[Action, ...],
    may_cut: bool,
    status_room: float,
) -> None:
    bar = c.bounds._replace(h=_TOP)
    c.sprite_in("common/bar-top", bar, stretch=True)
    with c.enlarged(False):
        used = c.text(title, bar.part(32, 0, 520, 68), HEADING.but(36))
        keys = [action.key for action in actions]
        if bar.right - used.right - sum(_tab_widths(c, actions, keys)) < status_room:
            keys = [""] * len(actions)
        widths = _tab_widths(c, actions, keys)
        x = left = bar.right - 14 - sum(widths)
        for action, key, width in zip(actions, keys, widths, strict=True):
            _tab(c, action, key, Box(x, bar.y + 10, width - _TAB_GAP, 48))
            x += width
    x, y = used.right + 28, bar.y + 35
    c.polygon([(x, y - 6), (x + 6, y), (x, y + 6), (x - 6, y)], palette.BRASS)
    with c.enlarged():
        c.text(status, Box(x + 26, bar.y + 10, left - x - 42, 48), BODY, may_cut=may_cut)


def bottom_bar(
    c: Canvas,
    prompt: Text,
    actions: Sequence[Action],
    *,
    has_strip: bool = False,
    is_usable: bool = True,
) -> Box:
    """With `has_strip`, it leaves `strip_box` free. Buttons that are not usable are only shown.

    Returns the prompt's place.
    """
    bar = _bottom(c)
    c.sprite_in("common/bar-bottom", bar, stretch=True)
    row = bar.part(0, 47, bar.w, 66) if has_strip else bar.part(0, 28, bar.w, 68)
    room = row._replace(x=bar.right - 32 - _BUTTONS_WIDTH, w=_BUTTONS_WIDTH)
    with c.enlarged(False):
        left = (buttons.button_row if is_usable else buttons.idle_button_row)(c, actions, room)
    if prompt:
        c.sprite("common/icon-prompt", (bar.x + 44, row.cy))
    with c.enlarged():
        place = Box(bar.x + 70, row.cy - 37, left - bar.x - 94, 74)
        if has_strip:
            place = place.part(0, 3, place.w, place.h - 3)  # Two lines would touch it.
        c.paragraph(prompt, place, BODY.but(30), middle=True)
    return place


def strip_box(c: Canvas) -> Box:
    """Room for one line along the top of the bottom bar."""
    return _bottom(c).part(28, 8, c.bounds.w - 60, 34)


def between(c: Canvas) -> Box:
    """All of the window that the bars leave."""
    return c.bounds.part(0, _TOP, c.bounds.w, c.bounds.h - _TOP - _BOTTOM)


def _bottom(c: Canvas) -> Box:
    return Box(c.bounds.x, c.bounds.bottom - _BOTTOM, c.bounds.w, _BOTTOM)


def _tab_widths(c: Canvas, actions: Sequence[Action], keys: Sequence[str]) -> list[float]:
    return [
        c.measure(action.label, LABEL)[0] + buttons.keycap_width(c, key) + 38 + _TAB_GAP
        for action, key in zip(actions, keys, strict=True)
    ]


def _tab(c: Canvas, action: Action, key: str, box: Box) -> None:
    is_active = c.control(action.control(box)).active
    _draw_tab(c, action.label, key, box, not action.why_not, is_active)


@cached_draw
def _draw_tab(c: Canvas, label: str, key: str, box: Box, is_live: bool, is_active: bool) -> None:
    c.box(box, "#6A4A30" if is_active and is_live else "#1C130E", 12, alpha=0.7)
    style = LABEL if is_live else LABEL.but(colour="#A39581")
    key_width = buttons.keycap_width(c, key)
    c.text(label, box.part(17, 0, box.w - key_width - 34, box.h), style)
    if key:
        buttons.keycap(c, key, (box.right - key_width - 9, box.cy))

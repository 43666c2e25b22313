"""An `Action`, the buttons that show one, and the keycaps on them."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Final, NamedTuple

from game.text import Text
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control, ControlState
from game.ui.fonts import Face
from game.ui.geometry import Box, Point
from game.ui.keys import key_label
from game.ui.typeset import LABEL, SMALLEST, Style

_KEY: Final = Style(22, palette.INK, Face.SEMIBOLD)
_PRIMARY: Final = Style(32, palette.INK, Face.DISPLAY)
_SECONDARY: Final = LABEL.but(26)
_ICON: Final = 28
_TIGHTEST_LABEL: Final = 0.8
"""A label that would have to shrink to less than this takes its keycap's room."""


class _ButtonLook(NamedTuple):
    """Everything that a button's appearance depends on, as a key for `cached_draw`."""

    label: str
    keycap: str
    icon: str
    primary: bool
    is_live: bool
    may_cut: bool


@dataclass(frozen=True, slots=True)
class Action:
    """Something to do, shown as a button."""

    label: str
    press: Callable[[], object]
    key: str = ""
    _: KW_ONLY
    primary: bool = False
    """Its key is Enter."""
    why_not: Text = ""
    tip: Text = ""
    icon: str = ""
    id: str
    """Unique on the screen. Tests and lessons know it by this, whatever its label says."""
    may_cut: bool = False
    """Its label holds a name, and may end in an ellipsis."""
    on_focus: Callable[[], object] | None = None
    width: float = 0
    """Fixes its width in a row, so that no button moves when its label or its look changes."""
    moves: Sequence[str] = ()
    """What it plays at once, if anything. A lesson tells by this whether it is the step taught."""

    @property
    def look(self) -> _ButtonLook:
        keycap = "Enter" if self.primary else self.key
        return _ButtonLook(
            self.label, keycap, self.icon, self.primary, not self.why_not, self.may_cut
        )

    def control(self, box: Box) -> Control:
        return Control(
            self.id,
            box,
            self.label,
            self.press,
            key=self.key,
            tip=self.tip,
            why_not=self.why_not,
            primary=self.primary,
            is_button=True,
            on_focus=self.on_focus,
        )


@cached_draw
def keycap_width(c: Canvas, key: str) -> float:
    with c.enlarged(False):
        return max(34, c.measure(key_label(key), _KEY)[0] + 18) if key else 0


@cached_draw
def keycap(c: Canvas, key: str, left: Point, *, dark: bool = False) -> Box:
    box = Box(left[0], left[1] - 17, keycap_width(c, key), 31)
    top, side = ("#4A3420", "#21160C") if dark else ("#E6D9BA", "#8F7F60")
    c.box(box.moved(0, 4), side, 7)
    c.box(box, top, 7)
    with c.enlarged(False):
        style = _KEY.but(colour=palette.PARCHMENT) if dark else _KEY
        c.text(key_label(key), box, style, "centre")
    return box


def button_width(c: Canvas, action: Action) -> float:
    if action.width:
        return action.width
    label = c.measure(action.label, _PRIMARY if action.primary else _SECONDARY)[0]
    return label + _icon_and_keycap_width(c, action.look) + (64 if action.primary else 48)


def button(c: Canvas, action: Action, box: Box) -> ControlState:
    touch = c.control(action.control(box))
    _draw_button(c, action.look, box, touch.active, touch.pressed)
    return touch


@cached_draw
def _draw_button(c: Canvas, look: _ButtonLook, box: Box, is_active: bool, is_pressed: bool) -> None:
    is_live = look.is_live
    is_brass = look.primary and is_live
    fill: tuple[str, ...] = palette.BRASS_FILL if is_brass else palette.PANEL_FILL
    if is_active and is_live:
        fill = tuple(palette.lighter(colour, 0.2 if is_brass else 0.1) for colour in fill)
    base = box.part(0, 5, box.w, box.h - 5)
    top = box.part(0, 4 if is_pressed and is_live else 0, box.w, box.h - 5)
    rim = "#FBE6AA" if is_brass else "#8A7340" if is_live else "#46505A"
    c.shadow(base.moved(0, 3), 15, 3)
    c.box(base, palette.BRONZE if is_brass else palette.WELL, 15)
    c.box(top, fill, 15, edge=rim)
    style = _PRIMARY if look.primary else _SECONDARY
    _draw_button_label(c, look, top.inset(12, 4), style if is_live else style.but(colour="#93A0AA"))


def button_row(c: Canvas, actions: Sequence[Action], box: Box, gap: float = 16) -> float:
    """Buttons of their own widths, against the box's right side. Returns where they begin."""
    left, places = _row_places(c, actions, box, gap)
    for action, place in zip(actions, places, strict=True):
        button(c, action, place)
    return left


def idle_button_row(c: Canvas, actions: Sequence[Action], box: Box, gap: float = 16) -> float:
    """A `button_row` that is greyed out and takes no input, to hold its place for a moment."""
    left, places = _row_places(c, actions, box, gap)
    for action, place in zip(actions, places, strict=True):
        _draw_button(c, action.look._replace(is_live=False), place, False, False)
    return left


def _row_places(
    c: Canvas, actions: Sequence[Action], box: Box, gap: float
) -> tuple[float, list[Box]]:
    widths = [button_width(c, action) for action in actions]
    room = box.w - gap * (len(actions) - 1)
    squeeze = min(1.0, room / max(1.0, sum(widths)))
    x = left = box.right - sum(widths) * squeeze - gap * (len(actions) - 1)
    places = []
    for width in widths:
        places.append(Box(x, box.y, width * squeeze, box.h))
        x += width * squeeze + gap
    return left, places


def round_button(c: Canvas, action: Action, centre: Point, radius: float = 26) -> None:
    """A button that shows only its icon."""
    control = action.control(Box.around(centre, 2 * radius, 2 * radius))
    control.radius, control.tip = radius, action.tip or action.label
    is_lit = c.control(control).active and not action.why_not
    c.circle(
        centre, radius, palette.SLATE if is_lit else palette.WELL, edge=palette.EDGE, width=1.5
    )
    c.sprite_in(action.icon, Box.around(centre, radius, radius), alpha=0.3 if action.why_not else 1)


def _icon_and_keycap_width(c: Canvas, look: _ButtonLook) -> float:
    key = keycap_width(c, look.keycap) + 14 if look.keycap else 0
    return key + (_ICON + 12 if look.icon else 0)


def _draw_button_label(c: Canvas, look: _ButtonLook, box: Box, style: Style) -> None:
    room = box.w - _icon_and_keycap_width(c, look)
    if not look.may_cut and room < _tightest_width(c, look.label, style):
        look = look._replace(keycap="")
    extras = _icon_and_keycap_width(c, look)
    width = min(c.measure(look.label, style)[0], box.w - extras)
    x = box.cx - (width + extras) / 2
    if look.icon:
        c.sprite_in(look.icon, Box(x, box.cy - _ICON / 2, _ICON, _ICON))
        x += _ICON + 12
    c.text(look.label, Box(x, box.y, width, box.h), style, "centre", may_cut=look.may_cut)
    if look.keycap:
        keycap(c, look.keycap, (x + width + 14, box.cy), dark=look.primary)


def _tightest_width(c: Canvas, label: str, style: Style) -> float:
    """In a small window, the smallest size of text stops the shrinking sooner."""
    with c.enlarged(False):
        smallest = c.measure(label, style.but(SMALLEST / c.scale))[0]
    return max(smallest, c.measure(label, style)[0] * _TIGHTEST_LABEL)

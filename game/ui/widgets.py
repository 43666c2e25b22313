"""The panels, buttons and ornaments that all screens are built from."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Final, NamedTuple

from game.text import Text, joined, tr
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control, ControlState
from game.ui.fonts import Face
from game.ui.geometry import Box, Point
from game.ui.keys import key_label
from game.ui.typeset import HEADING, LABEL, NAME, NOTE, SMALLEST, Style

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
def panel(c: Canvas, box: Box, *, light: bool = False, radius: float = 18) -> None:
    """A night-blue or parchment card with a hairline and a shadow."""
    room = 28

    def paint(p: Canvas) -> None:
        card = p.bounds.inset(room)
        p.shadow(card.moved(0, 6), radius)
        p.box(card, palette.PARCHMENT_FILL if light else palette.PANEL_FILL, radius)
        hairline = "#A9793A" if light else palette.BRASS
        p.box(card.inset(5), None, radius - 5, edge=hairline, width=1.5, alpha=0.4)

    c.three_slice(("panel", light, radius), box.inset(-room), 2 * room + radius, paint)


def titled_panel(c: Canvas, box: Box, title: Text, note: Text = "", *, light: bool = False) -> Box:
    """A panel with a heading, and the room that is left below it."""
    panel(c, box, light=light)
    line = box.part(28, 18, box.w - 56, 40)
    style = HEADING.but(colour=palette.INK) if light else HEADING
    used = c.text(title, line._replace(w=line.w * (0.62 if note else 1)), style, may_cut=True)
    rest = Box(used.right + 20, line.y, line.right - used.right - 20, line.h)
    c.text(note, rest, NOTE.but(colour=palette.FADED_INK) if light else NOTE, "right")
    return box.part(20, 68, box.w - 40, box.h - 86)


def well(c: Canvas, box: Box, radius: float = 14, edge: str = palette.EDGE) -> None:
    c.box(box, palette.WELL, radius, edge=edge, width=1.5)


def row(c: Canvas, box: Box, edge: str = palette.EDGE, *, lit: bool = False) -> None:
    """A strip on a panel, for one item of a list."""
    rim = palette.LIT if lit else palette.mix(edge, palette.NIGHT, 0.45)
    c.box(box, "#2B4053" if lit else "#233546", 16, edge=rim, width=3 if lit else 1.8)


def halo(c: Canvas, box: Box, radius: float = 14, strength: float = 0.9) -> None:
    """The golden light behind whatever may be chosen."""
    c.shadow(box.inset(-4), radius + 4, 10, "#FFD77A", strength)


def emblem(c: Canvas, colour: int, centre: Point, size: float, alpha: float = 1.0) -> None:
    c.sprite(f"common/emblem-{colour}", centre, size / 100, alpha=alpha)


@cached_draw
def medal(c: Canvas, colour: int, centre: Point, radius: float = 31) -> None:
    c.circle(centre, radius, palette.WELL, edge=palette.SEAT_COLOURS[colour], width=radius / 10)
    # A triangle's weight sits low, so it is lifted to look centred.
    lift = radius * (0.1 if colour == 1 else 0.03)
    emblem(c, colour, (centre[0], centre[1] - lift), radius * 1.16)


@cached_draw
def pill(
    c: Canvas, text: Text, centre: Point, style: Style = LABEL, edge: str = palette.BRASS
) -> Box:
    """A short text on a dark lozenge of its own size."""
    w, h = c.measure(text, style)
    box = Box.around(centre, min(w + 32, 1800), h + 16)
    c.shadow(box.moved(0, 3), box.h / 2, 3)
    c.box(box, palette.NIGHT, box.h / 2, edge=edge)
    c.text(text, box.inset(14, 0), style, "centre")
    return box


def gauge(c: Canvas, box: Box, share: float, fill: palette.Fill = palette.BRASS_FILL) -> None:
    c.box(box, palette.WELL, box.h / 2)
    if share > 0:
        inner = box.inset(2)
        c.box(inner._replace(w=max(inner.h, inner.w * min(1, share))), fill, inner.h / 2)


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


def segmented(
    c: Canvas,
    control_id: str,
    box: Box,
    name: Text,
    labels: Sequence[str],
    chosen: int,
    choose: Callable[[int], object],
    icons: Sequence[str] = (),
) -> None:
    """One choice out of a few. It is one stop for Tab, and the arrows change it.

    With `icons`, all labels but the first are names, which give way when there is little room.
    """

    def turn(step: int) -> None:
        choose((chosen + step) % len(labels))

    label = tr("{setting}: {value}", setting=name, value=labels[chosen])
    c.control(Control(control_id, box, label, partial(turn, 1), adjust=turn))
    well(c, box)
    row = box.inset(4, 5)
    cells = row.columns(len(labels))
    if icons and (first := min(c.measure(labels[0], LABEL)[0] + 54, row.w / 3)) > cells[0].w:
        rest = row.part(first, 0, row.w - first, row.h).columns(len(labels) - 1)
        cells = [row._replace(w=first), *rest]
    for index, cell in enumerate(cells):
        part = Control(f"{control_id}:{index}", cell, labels[index], partial(choose, index))
        part.focusable = False
        is_hovered = c.control(part).hovered
        if index == chosen or is_hovered:
            c.box(cell, palette.PARCHMENT_FILL if index == chosen else palette.SLATE, 10)
        elif index not in (0, chosen + 1):
            c.box(Box(cell.x, cell.y + 12, 1.5, cell.h - 24), palette.EDGE, alpha=0.6)
        style = LABEL.but(colour=palette.INK) if index == chosen else LABEL
        room = cell.inset(6, 2)
        if icons:
            room = room.part(34, 0, room.w - 34, room.h)
        used = c.text(labels[index], room, style, "centre", may_cut=bool(icons and index))
        if icons:
            c.sprite_in(icons[index], Box.around((used.x - 21, cell.cy), 28, 28))


def switch(
    c: Canvas,
    control_id: str,
    box: Box,
    title: str,
    note: Text,
    is_on: bool,
    flip: Callable[[], object],
    icon: str = "",
) -> None:
    """A card that turns something on or off."""
    state = tr("{setting}: on.", setting=title) if is_on else tr("{setting}: off.", setting=title)
    touch = c.control(Control(control_id, box, joined([state, note]), flip, radius=16))
    row(c, box, palette.HOT if is_on else palette.EDGE, lit=touch.hovered)
    left = 126 if icon else 24
    if icon:
        c.sprite_in(icon, Box.around((box.x + 64, box.cy), 88, min(88, box.h - 16)))
    half = box.h / 2
    c.text(title, box.part(left, half - 42, box.w - left - 136, 44), NAME.but(30))
    c.text(note, box.part(left, half + 6, box.w - left - 14, 34), NOTE)
    slot = Box(box.right - 124, box.cy - 40, 106, 44)
    rim = "#FFF0C0" if is_on else palette.EDGE
    c.box(slot, palette.BRASS_FILL if is_on else palette.WELL, 22, edge=rim, width=1.5)
    knob = (slot.x + (84 if is_on else 22), slot.cy)
    c.circle(knob, 17, palette.NIGHT if is_on else palette.MUTED)
    if is_on:
        c.sprite("common/icon-tick", knob, 0.7)
    style = Style(22, palette.INK if is_on else palette.PARCHMENT, Face.BOLD)
    c.text(
        tr("On") if is_on else tr("Off"), slot.part(8 if is_on else 44, 8, 54, 28), style, "centre"
    )


def flourishes(c: Canvas, around: Box) -> None:
    c.sprite("common/flourish", (around.right + 24, around.cy))
    c.sprite("common/flourish", (around.x - 24, around.cy), flip=True)


def _icon_and_keycap_width(c: Canvas, look: _ButtonLook) -> float:
    key = keycap_width(c, look.keycap) + 14 if look.keycap else 0
    return key + (_ICON + 12 if look.icon else 0)


def _tightest_width(c: Canvas, label: str, style: Style) -> float:
    """In a small window, the smallest size of text stops the shrinking sooner."""
    with c.enlarged(False):
        smallest = c.measure(label, style.but(SMALLEST / c.scale))[0]
    return max(smallest, c.measure(label, style)[0] * _TIGHTEST_LABEL)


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

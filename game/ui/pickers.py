"""Controls that set a value: one choice out of a few, and on or off."""

from collections.abc import Callable, Sequence
from functools import partial

from game.text import Text, joined, tr
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.typeset import LABEL, NAME, NOTE, Style
from game.ui.widgets import row, well


def segmented(
    c: Canvas,
    control_id: str,
    box: Box,
    name: Text,
    labels: Sequence[str],
    chosen: int,
    choose: Callable[[int], object],
    icons: Sequence[str] = (),
    first_name: int = 0,
) -> None:
    """One choice out of a few. It is one stop for Tab, and the arrows change it.

    With `icons`, the labels from `first_name` on are names, which give way in a narrow box.
    """

    def turn(step: int) -> None:
        choose((chosen + step) % len(labels))

    label = tr("{setting}: {value}", setting=name, value=labels[chosen])
    c.control(Control(control_id, box, label, partial(turn, 1), adjust=turn))
    well(c, box)
    inner = box.inset(4, 5)
    cells = inner.columns(len(labels))
    if first_name and (first := min(c.measure(labels[0], LABEL)[0] + 54, inner.w / 3)) > cells[0].w:
        rest = inner.part(first, 0, inner.w - first, inner.h).columns(len(labels) - 1)
        cells = [inner._replace(w=first), *rest]
    size = _common_size(c, labels, cells[-1].w - (54 if icons else 20))
    for index, cell in enumerate(cells):
        part = Control(f"{control_id}:{index}", cell, labels[index], partial(choose, index))
        part.focusable = False
        is_hovered = c.control(part).hovered
        if index == chosen or is_hovered:
            c.box(cell, palette.PARCHMENT_FILL if index == chosen else palette.SLATE, 10)
        elif index not in (0, chosen + 1):
            c.box(Box(cell.x, cell.y + 12, 1.5, cell.h - 24), palette.EDGE, alpha=0.6)
        style = LABEL.but(size, palette.INK if index == chosen else None)
        room = cell.inset(6, 2)
        if icons:
            room = room.part(34, 0, room.w - 34, room.h)
        is_name = bool(icons) and index >= first_name
        used = c.text(labels[index], room, style, "centre", may_cut=is_name)
        if icons:
            c.sprite_in(icons[index], Box.around((used.x - 21, cell.cy), 28, 28))


def _common_size(c: Canvas, labels: Sequence[str], width: float) -> float:
    """A row's labels are enlarged alike, as far as the longest has room."""
    widest = max(c.measure(label, LABEL)[0] for label in labels)
    with c.enlarged(False):
        widest_plain = max(c.measure(label, LABEL)[0] for label in labels)
    return LABEL.size * min(1, max(width, widest_plain) / widest)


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

"""The panels and ornaments that all screens are built from."""

from game.text import Text
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.geometry import Box, Point
from game.ui.typeset import HEADING, LABEL, NOTE, Style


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


def flourishes(c: Canvas, around: Box) -> None:
    c.sprite("common/flourish", (around.right + 24, around.cy))
    c.sprite("common/flourish", (around.x - 24, around.cy), flip=True)

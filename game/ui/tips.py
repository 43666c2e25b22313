"""What is drawn over every screen: the focus ring, tips, and passing notices."""

from typing import Final

from game.text import Text, joined
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import BODY, INKED

_TIP: Final = INKED.but(23)
_GAP: Final = 16


def focus_ring(c: Canvas, control: Control) -> None:
    """White, and clear of the control, so that it is never taken for the gold of a choice."""
    c.box(control.box.inset(-11), None, control.radius + 11, edge=palette.WELL, width=9, alpha=0.5)
    c.box(control.box.inset(-9), None, control.radius + 9, edge=palette.WHITE, width=4)


def explain(c: Canvas, control: Control) -> None:
    """Show a control's enlarged copy and its tip, beside it."""
    c.new_layer()
    anchor = control.box
    if zoom := control.zoom:
        growth = min(c.text_size, 900 / zoom.h)
        anchor = _beside(c, control.box, zoom.w * growth, zoom.h * growth)
        c.shadow(anchor.moved(0, 12), 18, 16, alpha=0.7)
        zoom.draw(c, anchor)
        anchor = anchor.joined(control.box)
    if text := joined([control.tip, control.why_not], "\n"):
        with c.enlarged():
            w, h = c.measure(text, _TIP, 520 * c.text_size)
            box = _beside(c, anchor, w + 44, h + 36)
            widgets.panel(c, box, light=True, radius=14)
            c.paragraph(text, box.inset(20, 16), _TIP, middle=True)


def notice(
    c: Canvas, text: Text, alpha: float, *, is_good_news: bool = False, about: Box | None = None
) -> None:
    """Below the top bar, or beside the box that it is `about`."""
    c.new_layer()
    with c.enlarged():
        w, h = c.measure(text, BODY, 620 * c.text_size if about else 1300)
        box = Box(c.bounds.cx - w / 2 - 32, c.bounds.y + 88, w + 64, h + 40)
        if about:
            box = _beside(c, about, box.w, box.h)
        c.shadow(box.moved(0, 8), 18, 12, alpha=0.7 * alpha)
        fill = ("#1C4A36", "#112E22") if is_good_news else ("#5A1E2A", "#3A121C")
        c.box(box, fill, 18, edge=palette.GOOD if is_good_news else palette.BAD, alpha=alpha)
        c.paragraph(text, box.inset(30, 18), BODY, "centre", middle=True, alpha=alpha)


def places_beside(anchor: Box, w: float, h: float, room: Box) -> list[Box]:
    """Those in `room` that leave `anchor` clear, or else one that cannot. Above comes first."""
    above, below = anchor.y - _GAP - h, anchor.bottom + _GAP
    corners = [(anchor.cx - w / 2, above), (anchor.cx - w / 2, below)]
    corners += [(x, anchor.cy - h / 2) for x in (anchor.right + _GAP, anchor.x - _GAP - w)]
    corners += [(x, y) for y in (above, below) for x in (anchor.cx - 60, anchor.cx + 60 - w)]
    sides = anchor.right + _GAP, anchor.x - _GAP - w
    corners += [(x, y) for x in sides for y in (anchor.cy - 36, anchor.cy + 36 - h, above + _GAP)]
    kept = [Box(x, y, w, h).kept_in(room) for x, y in corners]
    return [place for place in kept if not place.overlaps(anchor)] or kept[:1]


def _beside(c: Canvas, anchor: Box, w: float, h: float) -> Box:
    places = places_beside(anchor, w, h, c.bounds.inset(12))
    return min(places, key=lambda place: any(place.overlaps(box) for box in c.clear_of_tips))

"""The usual items of a form."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.text import Text, tr
from game.ui import palette, pickers, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Fixed, Item, Paragraph, Row
from game.ui.typeset import HEADING, NAME

PICKER_HEIGHT: Final = 60
_SWITCH_HEIGHT: Final = 104


def labelled(title: Text, item: Item, title_width: float = 264) -> Item:
    return Row([Paragraph(title, HEADING, middle=True), item], [title_width])


def picker(
    control_id: str,
    name: Text,
    labels: Sequence[str],
    chosen: int,
    choose: Callable[[int], object],
    icons: Sequence[str] = (),
    first_name: int = 0,
) -> Item:
    """One choice out of a few, all in sight."""

    def paint(c: Canvas, box: Box) -> None:
        pickers.segmented(c, control_id, box, name, labels, chosen, choose, icons, first_name)

    return Fixed(PICKER_HEIGHT, paint)


def stepper(
    control_id: str, name: Text, labels: Sequence[str], chosen: int, choose: Callable[[int], object]
) -> Item:
    """One choice out of many in order. It is one stop for Tab, and the arrows change it."""

    def step(by: int) -> None:
        choose(min(max(chosen + by, 0), len(labels) - 1))

    def paint(c: Canvas, box: Box) -> None:
        label = tr("{name}: {value}", name=name, value=labels[chosen])
        c.control(Control(control_id, box, label, adjust=step))
        widgets.well(c, box)
        c.text(labels[chosen], box.inset(box.h + 8, 4), NAME.but(30), "centre")
        ends = ((-1, box.x, "−", tr("Less")), (1, box.right - box.h, "+", tr("More")))
        for by, x, sign, word in ends:
            button = Box(x, box.y, box.h, box.h).inset(5)
            is_live = chosen + by in range(len(labels))
            part = Control(f"{control_id}:{by:+}", button, word, partial(step, by), focusable=False)
            is_lit = c.control(part).hovered and is_live
            fill = palette.BRASS_FILL if is_lit else palette.PARCHMENT_FILL
            c.box(button, fill, 10, alpha=1 if is_live else 0.25)
            c.text(sign, button, NAME.but(34, palette.INK), "centre")

    return Fixed(PICKER_HEIGHT, paint)


def switch(
    control_id: str, title: str, note: Text, is_on: bool, flip: Callable[[], object]
) -> Item:
    def paint(c: Canvas, box: Box) -> None:
        pickers.switch(c, control_id, box, title, note, is_on, flip)

    return Fixed(_SWITCH_HEIGHT, paint)

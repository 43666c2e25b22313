"""The chequered banner that is shown between two heats."""

from functools import partial
from itertools import product
from typing import Final

from game.tables.die_race.layout import BANNER
from game.text import Text
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.typeset import BODY, GILT

_SQUARE: Final = 20
_SHADOW_ROOM: Final = 30


def draw_banner(c: Canvas, title: str, note: Text, shift: float = 0) -> None:
    """`shift` is how far it is to the right of its place."""
    box = BANNER.inset(-_SHADOW_ROOM).moved(shift, 0)
    c.cached_layer(("heat banner", title, note), box, partial(_paint, title, note))


def _paint(title: str, note: Text, c: Canvas) -> None:
    box = c.bounds.inset(_SHADOW_ROOM)
    widgets.panel(c, box)
    rows = range(int(box.h) // _SQUARE - 2)
    for left, column, row in product((_SQUARE, box.w - 4 * _SQUARE), range(3), rows):
        square = box.part(left + column * _SQUARE, (row + 1) * _SQUARE, _SQUARE, _SQUARE)
        c.box(square, palette.WELL if (column + row) % 2 else palette.PARCHMENT)
    words = box.inset(5 * _SQUARE, 14)
    c.text(title, words.part(0, 0, words.w, 112), GILT.but(84), "centre")
    c.text(note, words.part(0, 114, words.w, 48), BODY.but(34), "centre", may_cut=True)

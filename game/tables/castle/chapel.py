"""Choosing the chapel's level, with what it would cost each castle."""

from collections.abc import Callable
from functools import partial

from game.rules.castle.pieces import Chapel
from game.rules.castle.view import CastleView, Lockout
from game.tables.castle import words
from game.tables.castle.building import VIOLET
from game.tables.castle.layout import CEILINGS, Plot
from game.text import say
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, Point
from game.ui.typeset import LABEL

_BUTTON_HEIGHTS = {1: 50, 2: -46, 3: -140, 4: -232}


def level_at(plot: Plot, pointer: Point, highest: int) -> int:
    """The level that a dragged chapel is over, or the nearest one that stands."""
    passed = sum(pointer[1] < plot.point((0, y))[1] for y in CEILINGS.values())
    return min(1 + passed, highest)


def draw_levels(
    c: Canvas, view: CastleView, plot: Plot, chosen: int, choose: Callable[[str], object]
) -> None:
    for level in range(1, view.height(view.current) + 1):
        worth = Chapel(view.current, level).points
        box = Box.around(plot.point((-150, _BUTTON_HEIGHTS[level])), 176, 48)
        label = f"Chapel on level {level}, for {words.points(worth)}"
        press = partial(choose, f"chapel {level}")
        tip = words.chapel_sum(level, worth)
        touch = c.control(Control(f"level:{level}", box, label, press, tip=tip, radius=24))
        widgets.halo(c, box, 24, 0.9 if level == chosen else 0.4)
        fill = palette.SLATE if touch.active else palette.NIGHT
        c.box(box, palette.BRASS_FILL if level == chosen else fill, 24, edge=palette.LIT)
        style = LABEL.but(colour=palette.INK) if level == chosen else LABEL
        c.text(f"Level {level}: +{worth}", box.inset(8), style, "centre")


def draw_lockout(c: Canvas, plot: Plot, colour: int, lockout: Lockout) -> None:
    text = say("Locks out **{worth}**", worth=words.points(lockout.points))
    at = plot.point((0, -490))
    box = widgets.pill(c, text if lockout.cards else "Locks out nothing", at, edge=VIOLET)
    tip = f"Could never be built: {words.names(lockout.cards)}." if lockout.cards else ""
    c.control(Control(f"lockout:{colour}", box, text, tip=tip, radius=box.h / 2))

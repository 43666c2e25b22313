"""Draws the buttons for the chapel's level, and what it would cost each castle."""

from collections.abc import Callable
from functools import partial

from game.rules.castle.moves import Move, PlaceChapel
from game.rules.castle.pieces import Chapel
from game.rules.castle.view import CastleView, Lockout
from game.tables.castle import words
from game.tables.castle.layout import LEVEL_BUTTONS, LOCKOUT_LABEL, VIOLET, Plot
from game.text import Text, say_n, tr, tr_n
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import LABEL


def draw_levels(
    c: Canvas, view: CastleView, plot: Plot, chosen: int, choose: Callable[[Move], object]
) -> None:
    for level in view.rules.chapel_levels(view.height(view.current)):
        worth = Chapel(view.current, level).points
        box = Box.around(plot.point(LEVEL_BUTTONS[level]), 176, 48)
        label = tr_n(
            "Chapel on level {level}, for {count} point",
            "Chapel on level {level}, for {count} points",
            worth,
            level=level,
        )
        press = partial(choose, PlaceChapel(level))
        tip = words.chapel_sum(level, worth)
        touch = c.control(Control(f"level:{level}", box, label, press, tip=tip, radius=24))
        widgets.halo(c, box, 24, 0.9 if level == chosen else 0.4)
        fill = palette.SLATE if touch.active else palette.NIGHT
        c.box(box, palette.BRASS_FILL if level == chosen else fill, 24, edge=palette.LIT)
        style = LABEL.but(colour=palette.INK) if level == chosen else LABEL
        c.text(
            tr("Level {level}: +{points}", level=level, points=worth), box.inset(8), style, "centre"
        )


def draw_lockout(c: Canvas, plot: Plot, colour: int, lockout: Lockout) -> None:
    text: Text = tr("Locks out nothing")
    tip = ""
    if lockout.cards:
        text = say_n("Locks out **{count} point**", "Locks out **{count} points**", lockout.points)
        tip = tr("Could never be built: {cards}.", cards=words.names(lockout.cards))
    box = widgets.pill(c, text, plot.point(LOCKOUT_LABEL), edge=VIOLET)
    c.control(Control(f"lockout:{colour}", box, text, tip=tip, radius=box.h / 2))

"""Draws the buttons for the chapel's level, and what it would cost each castle."""

from collections.abc import Callable
from functools import partial

from game.rules.castle.moves import Move, PlaceChapel
from game.rules.castle.pieces import Chapel
from game.rules.castle.view import CastleView, Lockout
from game.tables.castle import words
from game.tables.castle.layout import LEVEL_BUTTONS, LOCKOUT_LABEL, VIOLET, Plot
from game.text import Text, say_n, tr, tr_n
from game.ui import buttons, palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import LABEL


def draw_levels(
    c: Canvas, view: CastleView, plot: Plot, chosen: int, choose: Callable[[Move], object]
) -> None:
    levels = list(view.rules.chapel_levels(view.height(view.current)))
    next_down = levels[levels.index(chosen) - 1]
    for level in levels:
        worth = Chapel(view.current, level).points
        box = Box.around(plot.point(LEVEL_BUTTONS[level]), 176 * c.text_size, 48 * c.text_size)
        label = tr_n(
            "Chapel on level {level}, for {count} point",
            "Chapel on level {level}, for {count} points",
            worth,
            level=level,
        )
        press = partial(choose, PlaceChapel(level))
        tip = words.chapel_sum(level, worth)
        key = "N" if level == next_down != chosen else ""
        touch = c.control(
            Control(f"level:{level}", box, label, press, key=key, tip=tip, radius=box.h / 2)
        )
        widgets.halo(c, box, box.h / 2, 0.9 if level == chosen else 0.4)
        fill = palette.SLATE if touch.active else palette.NIGHT
        c.box(box, palette.BRASS_FILL if level == chosen else fill, box.h / 2, edge=palette.LIT)
        style = LABEL.but(colour=palette.INK) if level == chosen else LABEL
        c.text(
            tr("Level {level}: +{points}", level=level, points=worth), box.inset(8), style, "centre"
        )
        if key:
            buttons.keycap(c, key, (box.right + 10, box.cy))


def draw_lockout(c: Canvas, plot: Plot, colour: int, lockout: Lockout) -> None:
    text: Text = tr("Locks out nothing")
    tip = ""
    if lockout.cards:
        text = say_n("Locks out **{count} point**", "Locks out **{count} points**", lockout.points)
        tip = tr("Could never be built: {cards}.", cards=words.names(lockout.cards))
    w, h = c.measure(text, LABEL)
    box = Box.around(plot.point(LOCKOUT_LABEL), min(w + 32, plot.box.w), h + 16)
    c.box(box, palette.NIGHT, box.h / 2, edge=VIOLET)
    c.text(text, box.inset(14, 0), LABEL, "centre")
    c.control(Control(f"lockout:{colour}", box, text, tip=tip, radius=box.h / 2))

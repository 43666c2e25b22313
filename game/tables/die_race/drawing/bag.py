"""The bag, what is left in it, and the bombs that have gone off."""

from game.rules.die_race.moves import Draw
from game.rules.die_race.pieces import Bag
from game.tables.die_race import layout, phrases
from game.tables.die_race.display import RaceDisplay
from game.tables.die_race.drawing.pieces import PressFor
from game.text import percent, say_n, tr, tr_n
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import LABEL, NAME, NOTE


def draw_bag_panel(c: Canvas, display: RaceDisplay, press_for: PressFor) -> None:
    bag, draw = display.bag, press_for(Draw())
    widgets.panel(c, layout.BAG_PANEL)
    tip = tr("The bag holds {dice}.", dice=phrases.contents(bag))
    touch = c.control(Control("bag", layout.BAG_TARGET, tr("The bag"), draw, tip=tip))
    if draw:
        c.glow(layout.BAG, 125, 120, palette.HOT, 0.9 if touch.active else 0.6)
    c.sprite("die-race/bag", layout.BAG, 1.02, angle=display.bag_angle)
    _draw_contents(c, bag)
    risk_tip = say_n(
        "{count} bomb ÷ {dice} in the bag = **{risk}** for the next draw.",
        "{count} bombs ÷ {dice} in the bag = **{risk}** for the next draw.",
        bag.bomb,
        dice=phrases.dice(bag.size),
        risk=percent(bag.bomb_risk()),
    )
    c.control(Control("risk", layout.RISK, tr("Bomb risk"), tip=risk_tip))
    _draw_bombs(c, display)


@cached_draw
def _draw_contents(c: Canvas, bag: Bag) -> None:
    note = _after(c.text(bag.fuel, layout.FUEL_COUNT, NAME.but(52)), layout.FUEL_NOTE)
    c.text(tr("fuel left"), note.moved(0, -17 if bag.special else 0), NOTE.but(24))
    if bag.special:
        c.text(tr_n("+ {count} special", "+ {count} special", bag.special), note.moved(0, 16), NOTE)
    figure = c.text(percent(bag.bomb_risk()), layout.RISK_FIGURE, NAME.but(36, palette.BAD))
    c.text(tr("bomb risk"), _after(figure, layout.RISK_NOTE), NOTE.but(24))
    gap = max(1.5, 1 / c.scale)  # Under a pixel, some of the cells would merge.
    for index, cell in enumerate(layout.BAG_GAUGE.columns(bag.size, gap)):
        c.box(cell, layout.SAFE_DIE if index < bag.size - bag.bomb else palette.DANGER, 2)


def _after(figure: Box, line: Box) -> Box:
    """What a figure leaves of a line, for the words that follow it."""
    return line._replace(x=figure.right + 10, w=line.right - figure.right - 10)


def _draw_bombs(c: Canvas, display: RaceDisplay) -> None:
    rules = display.view.rules
    drawn = rules.bombs_drawn(display.bag)
    if display.heat == rules.heats:
        note = tr("Third ends the race")
        tip = tr(
            "A bomb empties every tank. The third ends the race, and the vehicle furthest along"
            " wins. If first place is tied, whoever drew that bomb wins."
        )
    else:
        note = tr("Third ends the heat")
        tip = tr(
            "A bomb empties every tank. The third ends this heat: every die goes back in the bag,"
            " the vehicles stay where they are, and the next player starts a new heat."
        )
    title = tr("Bombs: {drawn} of {last}", drawn=drawn, last=rules.last_bomb)
    c.control(Control("bombs", layout.BOMBS, title, tip=tip))
    c.box(layout.BAG_DIVIDER, palette.BRASS, alpha=0.35)
    c.text(title, layout.BOMBS_TITLE, LABEL, "centre")
    c.text(note, layout.BOMBS_NOTE, NOTE, "centre")
    for index in range(rules.last_bomb):
        at = layout.bomb_slot(index)
        if index < drawn:
            c.sprite("die-race/bomb-burst", at)
            c.sprite("die-race/bomb", at, 0.78)
        else:
            c.circle(at, 30, layout.BOMB_SOCKET, edge=layout.BOMB_SOCKET_EDGE, dash=6)
            c.sprite("die-race/bomb-unlit", at, 0.66, alpha=0.3)

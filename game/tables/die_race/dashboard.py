"""The tanks, the bag and the dice tray."""

from collections.abc import Callable
from typing import Final

from game.rules.die_race.pieces import Bag, Tank
from game.rules.die_race.rules import LAST_BOMB
from game.rules.die_race.view import RaceView
from game.tables import dice
from game.tables.die_race import layout
from game.tables.die_race.layout import BAG, BAG_PANEL, FELT, TRAY, Garage
from game.tables.die_race.odds import average_sprint
from game.tables.die_race.story import contents
from game.text import joined, listed, percent, say
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box, Point
from game.ui.typeset import LABEL, NAME, NOTE
from game.ui.words import counted

TANK_DIE_SCALE: Final = 0.33
_SLANTS: Final = (8, -7, 5, -9)
_CHART_BARS: Final = 8
_SPECIAL_DICE: Final = {
    "solar": say("**Solar** rolls like fuel, and survives a bomb."),
    "nitrous": say("**Nitrous** is not rolled: it shows whatever value is picked."),
}


def kinds(tank: Tank) -> list[str]:
    """A tank's dice from left to right, with those that are lost first at the end."""
    return [kind for kind in reversed(Tank._fields) for _ in range(getattr(tank, kind))]


def piece(
    c: Canvas, kind: str, at: Point, scale: float, angle: float = 0, alpha: float = 1
) -> None:
    """A die as it comes out of the bag."""
    if kind == "bomb":
        c.sprite("die-race/bomb", at, scale * 2, angle=angle, alpha=alpha)
    else:
        c.sprite(f"die-race/die-{kind}", at, scale, angle=angle, alpha=alpha)


def draw_tank(
    c: Canvas, garage: Garage, tank: Tank, colour: int, blast: Callable[[], object] | None
) -> None:
    """With `blast`, the tank is a target for dynamite."""
    worth = say("A sprint now would average **{n:.0f} spaces**.", n=average_sprint(tank))
    notes = [note for kind, note in _SPECIAL_DICE.items() if getattr(tank, kind)]
    label = f"This tank holds {contents(tank)}."
    tip = joined([label, worth if tank.size else "", *notes], "\n")
    c.control(Control(f"tank:{colour}", garage.well, "Tank", blast, tip=tip))
    _draw_tank(c, garage, tank, colour, is_target=bool(blast))


@cached_draw
def _draw_tank(c: Canvas, garage: Garage, tank: Tank, colour: int, *, is_target: bool) -> None:
    well = garage.well
    c.shadow(garage.tank.moved(0, 6), 18)
    c.box(garage.tank, palette.PANEL_FILL, 18)
    if garage.tank.y > garage.plaque.cy:
        c.text("Tank", Box(well.x - 102, well.y, 56, well.h), NOTE)
        c.text(tank.size, Box(well.x - 46, well.y, 40, well.h), NAME.but(30), "centre")
    else:
        c.text("Tank", Box(well.x - 60, well.y, 56, 26), NOTE)
        c.text(tank.size, Box(well.x - 60, well.y + 27, 56, 32), NAME.but(30))
    if is_target:
        widgets.halo(c, well)
    edge = palette.mix(palette.SEAT_COLOURS[colour], palette.NIGHT, 0.4)
    c.box(well, ("#070D13", "#1B2B38"), 14, edge=edge)
    for index, kind in enumerate(kinds(tank)):
        at = layout.tank_slot(well, index, tank.size)
        piece(c, kind, at, TANK_DIE_SCALE, _SLANTS[index % len(_SLANTS)])


def draw_bag(c: Canvas, view: RaceView, wobble: float, draw: Callable[[], object] | None) -> None:
    bag, risk = view.bag, percent(view.bag.bomb_risk())
    widgets.panel(c, BAG_PANEL)
    others = zip(bag[2:], ("Nitrous", "Solar", "Dynamite"), strict=True)
    inside = [f"{bag.fuel} fuel", *(f"{count} {kind}" for count, kind in others if count)]
    tip = f"The bag holds {listed([*inside, counted(bag.bomb, 'bomb')])}."
    touch = c.control(Control("bag", Box.around(BAG, 164, 172), "The bag", draw, tip=tip))
    if draw:
        c.glow(BAG, 125, 120, palette.HOT, 0.9 if touch.active else 0.6)
    c.sprite("die-race/bag", BAG, 1.02, angle=wobble)
    _draw_contents(c, bag)
    tip_of_risk = say(
        "{bombs} ÷ {dice} dice in the bag = **{risk}** for the next draw.",
        bombs=counted(bag.bomb, "bomb"),
        dice=bag.size,
        risk=risk,
    )
    c.control(Control("risk", Box(210, 838, 218, 78), "Bomb risk", tip=tip_of_risk))
    _draw_bombs(c, view.bombs_drawn)


@cached_draw
def draw_tray(c: Canvas) -> None:
    c.shadow(TRAY.moved(0, 6), 26)
    c.box(TRAY, ("#8A5C38", "#4A3020"), 26, edge="#A9794A")
    c.box(FELT, ("#0C3240", "#175E6E", "#186272", "#196676", "#1A6A7A", "#1A6A7A"), 16)


@cached_draw
def draw_roll(c: Canvas, values: tuple[int, ...], nitrous: int, picked: int | None) -> None:
    places, size = layout.tray_places(len(values) + nitrous)
    for index, at in enumerate(places):
        is_nitrous = index >= len(values)
        is_counted = picked is not None and (is_nitrous or values[index] == picked)
        if is_counted:
            c.glow(at, size * 0.6, size * 0.52, palette.HOT, 0.85)
        if is_nitrous:
            piece(c, "nitrous", at, size / 200)
        else:
            dice.die(
                c, values[index], at, size, index, body=dice.GOLDEN if is_counted else dice.IVORY
            )


def draw_worth(c: Canvas, tank: Tank) -> None:
    """Between sprints the tray shows why it pays to hoard."""
    tip = "The average length of the longest sprint, for each size of tank."
    c.control(Control("worth", FELT, "What a tank is worth", tip=tip))
    _draw_chart(c, tank)


@cached_draw
def _draw_chart(c: Canvas, tank: Tank) -> None:
    first = max(1, tank.size - _CHART_BARS + 2)
    tanks = [
        tank if size == tank.size else Tank(fuel=size) for size in range(first, first + _CHART_BARS)
    ]
    most = max(map(average_sprint, tanks))
    c.text("Average sprint", FELT.part(18, 8, 230, 30), NAME.but(26))
    c.text("Dice", FELT.part(18, FELT.h - 32, 56, 26), LABEL.but(22))
    columns = FELT.part(76, 0, FELT.w - 90, FELT.h).columns(_CHART_BARS, 10)
    for option, column in zip(tanks, columns, strict=True):
        is_own, spaces = option.size == tank.size, average_sprint(option)
        height = 5 + 78 * spaces / most
        bar = Box(column.x, column.bottom - 34 - height, column.w, height)
        c.box(bar, palette.BRASS_FILL if is_own else "#4C9AA8", 5)
        style = LABEL.but(22, palette.GOLD if is_own else palette.PARCHMENT)
        c.text(round(spaces), Box(bar.x, bar.y - 27, bar.w, 26), style, "centre")
        label = Box(bar.x, bar.bottom + 3, bar.w, 26)
        if is_own:
            c.box(label, palette.WELL, 9)
        c.text(option.size, label, style, "centre")


@cached_draw
def _draw_contents(c: Canvas, bag: Bag) -> None:
    used = c.text(bag.fuel, Box(216, 774, 80, 56), NAME.but(52))
    specials = bag.size - bag.fuel - bag.bomb
    rest = Box(used.right + 10, 796, 428 - used.right - 10, 28)
    c.text("fuel left", rest.moved(0, -22 if specials else 0), NOTE.but(24))
    if specials:
        c.text(f"+ {specials} special", rest.moved(0, 4), NOTE)
    used = c.text(percent(bag.bomb_risk()), Box(216, 840, 100, 40), NAME.but(36, palette.BAD))
    c.text("bomb risk", Box(used.right + 10, 848, 428 - used.right - 6, 28), NOTE.but(24))
    for index, cell in enumerate(Box(216, 890, 204, 18).columns(bag.size, 1.5)):
        c.box(cell, "#E9D8B2" if index < bag.size - bag.bomb else palette.DANGER, 2)


def _draw_bombs(c: Canvas, drawn: int) -> None:
    label = f"Bombs: {drawn} of {LAST_BOMB}"
    tip = "A bomb empties every tank. The third ends the race, and the vehicle furthest on wins."
    c.control(Control("bombs", Box(446, 768, 214, 150), label, tip=tip))
    c.box(Box(437, 776, 1.5, 132), palette.BRASS, alpha=0.35)
    c.text(label, Box(446, 772, 214, 30), LABEL, "centre")
    c.text("Third ends the race", Box(442, 888, 222, 26), NOTE, "centre")
    for index in range(LAST_BOMB):
        at = layout.bomb_slot(index)
        if index < drawn:
            c.sprite("die-race/bomb-burst", at)
            c.sprite("die-race/bomb", at, 0.78)
        else:
            c.circle(at, 30, "#0A1118", edge="#7E93A4", dash=6)
            c.sprite("die-race/bomb-unlit", at, 0.66, alpha=0.3)

"""The dice tray: a sprint's roll, or between sprints a chart of why it pays to hoard."""

from game.rules.die_race.moves import Pick
from game.rules.die_race.pieces import Die, Tank
from game.rules.die_race.view import Phase
from game.tables import dice
from game.tables.die_race import layout
from game.tables.die_race.display import RaceDisplay
from game.tables.die_race.drawing.pieces import PressFor, draw_die
from game.tables.die_race.odds import average_sprint
from game.text import number, tr
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import LABEL, NAME


def draw_tray(c: Canvas, display: RaceDisplay, press_for: PressFor) -> None:
    view = display.view
    _draw_felt(c)
    if view.phase is Phase.PICK:
        sprint = display.selected_sprint
        _draw_roll(c, view.rolls, view.tank.nitrous, sprint.value if sprint else None)
        places, size = layout.tray_places(view.tank.size)
        for index, value in enumerate(view.rolls):
            if pick := press_for(Pick(value)):
                box = Box.around(places[index], size * 0.8, size * 0.8)
                c.control(Control(f"die:{index}", box, number(value), pick, focusable=False))
    elif not display.is_rolling:
        tip = tr("How far a tank of each size goes on average, if the best value is picked.")
        c.control(Control("worth", layout.FELT, tr("What a tank is worth"), tip=tip))
        _draw_chart(c, display.tanks[view.driver])


@cached_draw
def _draw_felt(c: Canvas) -> None:
    c.shadow(layout.TRAY.moved(0, 6), 26)
    c.box(layout.TRAY, layout.TRAY_FILL, 26, edge=layout.TRAY_EDGE)
    c.box(layout.FELT, layout.FELT_FILL, 16)


@cached_draw
def _draw_roll(c: Canvas, values: tuple[int, ...], nitrous: int, picked: int | None) -> None:
    places, size = layout.tray_places(len(values) + nitrous)
    for index, at in enumerate(places):
        is_nitrous = index >= len(values)
        is_counted = picked is not None and (is_nitrous or values[index] == picked)
        if is_counted:
            c.glow(at, size * 0.6, size * 0.52, palette.HOT, 0.85)
        if is_nitrous:
            draw_die(c, Die.NITROUS, at, size / 200)
        else:
            body = dice.GOLDEN if is_counted else dice.IVORY
            dice.die(c, values[index], at, size, index, body=body)


@cached_draw
def _draw_chart(c: Canvas, own: Tank) -> None:
    """A bar for each size of tank. Those above the driver's `own` show it with more fuel."""
    first = max(1, own.size - len(layout.CHART_BARS) + 2)
    sizes = range(first, first + len(layout.CHART_BARS))
    tanks = [
        own._replace(fuel=own.fuel + size - own.size) if size >= own.size else Tank(fuel=size)
        for size in sizes
    ]
    most = max(map(average_sprint, tanks))
    c.text(tr("Average sprint"), layout.CHART_TITLE, NAME.but(26))
    c.text(tr("Dice"), layout.CHART_AXIS, LABEL.but(22))
    for tank, column in zip(tanks, layout.CHART_BARS, strict=True):
        is_own, spaces = tank.size == own.size, average_sprint(tank)
        height = 5 + 84 * spaces / most
        bar = Box(column.x, column.bottom - 42 - height, column.w, height)
        c.box(bar, palette.BRASS_FILL if is_own else layout.CHART_BAR, 5)
        style = LABEL.but(22, palette.GOLD if is_own else palette.PARCHMENT)
        c.text(round(spaces), bar.part(0, -35, bar.w, 36), style, "centre")
        label = bar.part(0, bar.h + 3, bar.w, 36)
        if is_own:
            c.box(label, palette.WELL, 9)
        c.text(tank.size, label, style, "centre")

"""A player's plaque and tank."""

from typing import Final

from game.match.record import Seat
from game.rules.die_race.moves import Blast
from game.rules.die_race.pieces import Die, Tank
from game.rules.die_race.view import Phase
from game.tables.die_race import layout, phrases
from game.tables.die_race.display import RaceDisplay
from game.tables.die_race.drawing.pieces import PressFor, draw_die
from game.tables.die_race.odds import average_sprint
from game.tables.plaque import plaque
from game.text import Text, cached_per_language, joined, say, say_n, tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.typeset import NAME, NOTE

_SLANTS: Final = (8, -7, 5, -9)


def draw_garage(
    c: Canvas, display: RaceDisplay, seat: int, player: Seat, press_for: PressFor
) -> None:
    view, tank = display.view, display.tanks[seat]
    garage, blast = layout.garage(seat, view.rules.players), press_for(Blast(seat))
    c.control(Control(f"tank:{seat}", garage.well, tr("Tank"), blast, tip=_tank_tip(tank)))
    _draw_tank(c, garage, tank, player.colour, is_target=bool(blast))
    is_driver = seat == view.driver and view.phase is not Phase.OVER
    tip = phrases.standing(player.name, view.distances, seat)
    plaque(c, garage.plaque, player, round(display.distances[seat]), active=is_driver, tip=tip)


@cached_per_language
def _tank_tip(tank: Tank) -> Text:
    if not tank.size:
        return tr("This tank is empty.")
    lines = [
        say("This tank holds {dice}.", dice=phrases.contents(tank)),
        say_n(
            "A sprint now would average **{count} space**.",
            "A sprint now would average **{count} spaces**.",
            round(average_sprint(tank)),
        ),
    ]
    if tank.solar:
        lines.append(say("A **Solar Fuel Cell** rolls like fuel, and survives a bomb."))
    if tank.nitrous:
        lines.append(say("**Nitrous** is not rolled: it shows whatever value is picked."))
    return joined(lines, "\n")


@cached_draw
def _draw_tank(
    c: Canvas, garage: layout.Garage, tank: Tank, colour: int, *, is_target: bool
) -> None:
    c.shadow(garage.tank.moved(0, 6), 18)
    c.box(garage.tank, palette.PANEL_FILL, 18)
    c.text(tr("Tank"), garage.title, NOTE)
    c.text(tank.size, garage.dice_count, NAME.but(30), "centre" if garage.is_stacked else "left")
    if is_target:
        widgets.halo(c, garage.well)
    edge = palette.mix(palette.SEAT_COLOURS[colour], palette.NIGHT, 0.4)
    c.box(garage.well, layout.WELL_FILL, 14, edge=edge)
    # The dice that Dynamite takes first lie at the open end.
    kinds = [Die.NITROUS] * tank.nitrous + [Die.SOLAR] * tank.solar + [Die.FUEL] * tank.fuel
    for index, kind in enumerate(kinds):
        at = layout.tank_slot(garage.well, index, tank.size)
        draw_die(c, kind, at, layout.TANK_DIE_SCALE, _SLANTS[index % len(_SLANTS)])

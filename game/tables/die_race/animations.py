"""What each event of a race looks like."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING

from game.rules.core import Event
from game.rules.die_race.events import Blasted, Drew, Exploded, Held, Rolled, Sprinted
from game.rules.die_race.pieces import Tank
from game.rules.die_race.view import Phase, RaceView
from game.tables import dice
from game.tables.die_race import dashboard, layout, road
from game.tables.die_race.dashboard import TANK_DIE_SCALE
from game.tables.die_race.layout import BAG, REVEAL
from game.tables.die_race.track import TRACK_LENGTH
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.effects import prepare_explosions
from game.ui.geometry import Box, Point, between, clamp, lerp
from game.ui.motion import EASE_IN, LINEAR, POP, Animation, Motion, with_prewarming

if TYPE_CHECKING:
    from game.tables.die_race.table import RaceTable

_HELD_UP = 1.3
_THROWN_FROM = (760, 700)
_SPACES_BETWEEN_PUFFS = 2.5


def animate(table: "RaceTable", event: Event, after: RaceView) -> Animation:
    match event:
        case Drew(seat, kind):
            yield from _draw(table, kind)
            table.view = replace(table.view, bag=after.bag if kind != "bomb" else table.view.bag)
            if kind in Tank._fields:
                yield from _fill_tank(table, seat, kind, after.tanks[seat])
        case Exploded():
            yield from _explode(table, event, after)
        case Blasted():
            yield from _blast(table, event, after)
        case Held(seat):
            table.sound("token")
            table.effects.rising("Holds", _below(_well(table, seat)), size=34, seconds=0.8)
            yield Motion(0.3)
        case Rolled():
            yield from _roll(table, event, after)
        case Sprinted():
            yield from _drive(table, event)


def _draw(table: "RaceTable", kind: str) -> Animation:
    def rummage(t: float) -> None:
        table.bag_wobble = 2 * round(5 * math.sin(t * 5 * math.pi) * (1 - t))

    def rise(c: Canvas, t: float) -> None:
        # Every die comes out as the same dark shape, so that nobody knows it early.
        at, side = between(BAG, REVEAL, t, 90), 6 * round(lerp(50, 130, t) / 6)
        c.box(Box.around(at, side, side), ("#3A3048", "#16101E"), side / 5, edge=palette.GOLD)

    def reveal(c: Canvas, t: float) -> None:
        c.glow(REVEAL, 210, 210, palette.DANGER if kind == "bomb" else palette.HOT, 0.9)
        dashboard.piece(c, kind, REVEAL, round(lerp(0.8, _HELD_UP, t), 1))

    table.sound("bag")
    yield Motion(0.25, update=rummage, ease=LINEAR)
    yield Motion(0.35, rise)
    table.sound("fuse" if kind in ("bomb", "dynamite") else "die-land")
    yield Motion(0.18, reveal, ease=POP)
    held_up = Motion(0.15 if kind == "fuel" else 0.6, lambda c, _t: reveal(c, 1))
    yield with_prewarming(held_up, prepare_explosions)


def _fill_tank(table: "RaceTable", seat: int, kind: str, tank: Tank) -> Animation:
    slot = layout.tank_slot(_well(table, seat), tank.size - 1, tank.size)

    def fly(c: Canvas, t: float) -> None:
        scale = round(lerp(_HELD_UP, TANK_DIE_SCALE, t), 1)
        dashboard.piece(c, kind, between(REVEAL, slot, t), scale)

    yield Motion(0.28, fly, ease=EASE_IN)
    table.sound("fuel")
    table.effects.scatter(slot, (palette.HOT, palette.PARCHMENT), 8, speed=200, size=4, seconds=0.4)


def _explode(table: "RaceTable", event: Exploded, after: RaceView) -> Animation:
    table.sound("explosion")
    table.effects.flash()
    table.effects.shake(18)
    table.effects.explosion(REVEAL, 460)
    table.view = replace(table.view, bag=after.bag)
    yield Motion(0.25)
    for seat, lost in enumerate(event.losses):
        if lost:
            _blow_tank(table, seat, lost)
    table.view = replace(table.view, tanks=after.tanks)
    yield Motion(1.0)


def _blast(table: "RaceTable", event: Blasted, after: RaceView) -> Animation:
    start, end = _well(table, event.seat).centre, _well(table, event.victim).centre

    def throw(c: Canvas, t: float) -> None:
        dashboard.piece(c, "dynamite", between(start, end, t, -170), 0.6, 20 * round(36 * t))

    table.sound("whoosh")
    yield Motion(0.55, throw, ease=LINEAR)
    table.sound("dynamite")
    table.effects.shake(8)
    _blow_tank(table, event.victim, event.lost)
    table.view = replace(table.view, tanks=after.tanks)
    yield Motion(0.7)


def _roll(table: "RaceTable", event: Rolled, after: RaceView) -> Animation:
    places, size = layout.tray_places(event.tank.size)
    table.view = replace(table.view, phase=Phase.ROLL)
    yield from dice.throw(table.sound, event.values, _THROWN_FROM, places, size)
    table.view = after
    yield Motion(0 if table.seats[event.seat].is_person else 0.3)


def _drive(table: "RaceTable", event: Sprinted) -> Animation:
    seat, start, spaces = event.seat, event.start, event.sprint.spaces
    last_puff = float(start)

    def drive(t: float) -> None:
        nonlocal last_puff
        distance = table.distances[seat] = start + spaces * t
        if distance - last_puff >= _SPACES_BETWEEN_PUFFS:
            if distance // TRACK_LENGTH > last_puff // TRACK_LENGTH:
                table.effects.rising("New lap!", road.pose(8).behind(0, 150), size=48)
            last_puff = distance
            table.effects.puff(road.pose(distance).behind(110, 14), 70, (0, -26), 0.6)

    table.selected = f"pick {event.sprint.value}"
    yield Motion(0.1 if table.seats[seat].is_person else 0.55)
    table.sound("engine")
    table.driving = seat
    yield Motion(clamp(0.5 + spaces / 55, 0.6, 2.4), update=drive)
    table.driving = None
    table.effects.rising(f"+{spaces}", road.pose(start + spaces).behind(0, 190), size=52)
    yield Motion(0.25)


def _blow_tank(table: "RaceTable", seat: int, lost: int) -> None:
    well = _well(table, seat)
    table.effects.explosion(well.centre, 190)
    table.effects.scatter(well.centre, (dice.IVORY,), lost, speed=520, size=15, seconds=1.0)
    table.effects.rising(f"−{lost}", _below(well), palette.BAD, 56, 1.3)


def _well(table: "RaceTable", seat: int) -> Box:
    return layout.garage(seat, len(table.seats)).well


def _below(well: Box) -> Point:
    return well.cx, well.bottom + 90

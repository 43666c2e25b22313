"""What each event of a race looks like. An animation changes nothing but the display state."""

import math
from dataclasses import replace
from functools import partial
from typing import Final

from game.rules.core import Event
from game.rules.die_race.events import (
    Blasted,
    Drew,
    Exploded,
    HeatBegan,
    HeatEnded,
    Held,
    Rolled,
    Sprinted,
)
from game.rules.die_race.moves import Blast, Pick
from game.rules.die_race.pieces import Bag, Die, Tank
from game.rules.die_race.view import Phase, RaceView
from game.tables import dice
from game.tables.die_race import layout
from game.tables.die_race.camera import Camera
from game.tables.die_race.display import RaceDisplay
from game.tables.die_race.drawing.banner import draw_banner
from game.tables.die_race.drawing.pieces import draw_die
from game.tables.die_race.layout import BAG, REVEAL, TANK_DIE_SCALE
from game.tables.die_race.track import TRACK_LENGTH
from game.tables.story import lead_of
from game.tables.table import Host
from game.text import Text, joined, say, signed, tr
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.effects import prewarm_explosions
from game.ui.geometry import Box, Point, between, clamp, lerp
from game.ui.motion import (
    BOUNCE,
    EASE_IN,
    EASE_OUT,
    LINEAR,
    POP,
    SMOOTH,
    Animation,
    Motion,
    hurried,
    together,
    with_prewarming,
)

_REVEALED_SCALE: Final = 1.3
_PUFFS: Final = 6
_JUMP: Final = 34
_SPENT_DICE_SHOWN: Final = 10


def animate(display: RaceDisplay, host: Host, event: Event, after: RaceView) -> Animation:
    match event:
        case Drew():
            yield from _draw_from_bag(display, host, event)
            if event.kind is Die.DYNAMITE and after.phase is not Phase.BLAST:
                yield from _fizzle(host)
        case Exploded():
            yield from _explode(display, host, event)
        case Blasted():
            yield from _blast(display, host, event)
        case Held():
            yield from _hold(host, event)
        case Rolled():
            yield from _roll(display, host, event, after)
        case Sprinted():
            yield from _drive(display, host, event, after)
        case HeatEnded():
            yield from _end_heat(host, event)
        case HeatBegan():
            yield from _begin_heat(display, host, event)


def _draw_from_bag(display: RaceDisplay, host: Host, event: Drew) -> Animation:
    kind = event.kind

    def rise(c: Canvas, t: float) -> None:
        # Every die comes out as the same dark shape, so that nobody knows it early.
        at, side = between(BAG, REVEAL, t, 90), 6 * round(lerp(50, 130, t) / 6)
        c.box(Box.around(at, side, side), layout.UNKNOWN_DIE_FILL, side / 5, edge=palette.GOLD)

    def reveal(c: Canvas, t: float) -> None:
        c.glow(REVEAL, 210, 210, palette.DANGER if kind is Die.BOMB else palette.HOT, 0.9)
        draw_die(c, kind, REVEAL, round(lerp(0.8, _REVEALED_SCALE, t), 1))

    yield together(_shake_bag(display, host), Motion(0.25, rise))
    host.speaker.play("fuse" if kind in (Die.BOMB, Die.DYNAMITE) else "die-land")
    yield Motion(0.14, reveal, ease=POP)
    held_up = Motion(0.06 if kind is Die.FUEL else 0.3, lambda c, _t: reveal(c, 1))
    yield with_prewarming(held_up, prewarm_explosions)
    display.bag = display.bag.without(kind)
    if kind in Tank._fields:
        yield from _fill_tank(display, host, event.seat, kind)


def _shake_bag(display: RaceDisplay, host: Host) -> Motion:
    def shake(t: float) -> None:
        display.bag_angle = 2 * round(5 * math.sin(t * 5 * math.pi) * (1 - t))

    host.speaker.play("bag")
    return Motion(0.25, update=shake, ease=LINEAR)


def _fill_tank(display: RaceDisplay, host: Host, seat: int, kind: Die) -> Animation:
    tank = display.tanks[seat].plus(kind)
    slot = layout.tank_slot(_garage(host, seat).well, tank.size - 1, tank.size)

    def fly(c: Canvas, t: float) -> None:
        scale = round(lerp(_REVEALED_SCALE, TANK_DIE_SCALE, t), 1)
        draw_die(c, kind, between(REVEAL, slot, t), scale)

    yield Motion(0.22, fly, ease=EASE_IN)
    display.tanks[seat] = tank
    host.speaker.play("fuel")
    host.effects.scatter(slot, (palette.HOT, palette.PARCHMENT), 8, speed=200, size=4, seconds=0.4)


def _explode(display: RaceDisplay, host: Host, event: Exploded) -> Animation:
    """The vehicles jump, since shaking or flashing the whole screen costs too much of a frame."""

    def land(t: float) -> None:
        display.jump = _JUMP * (1 - BOUNCE(t))

    def rise(t: float) -> None:
        display.jump = _JUMP * t

    host.speaker.play("explosion")
    host.effects.explosion(REVEAL, 400)
    yield Motion(0.15, update=rise, ease=EASE_OUT)
    for seat, lost in enumerate(event.losses):
        if lost:
            _blow_up_dice(host, seat, lost)
    display.tanks = [tank.bombed() for tank in display.tanks]
    yield Motion(0.7 if any(event.losses) else 0.4, update=land, ease=LINEAR)


def _blast(display: RaceDisplay, host: Host, event: Blasted) -> Animation:
    start, end = (_garage(host, seat).well.centre for seat in (event.seat, event.victim))

    def throw(c: Canvas, t: float) -> None:
        draw_die(c, Die.DYNAMITE, between(start, end, t, -170), 0.6, 20 * round(36 * t))

    display.selected = Blast(event.victim)
    host.speaker.play("whoosh")
    yield Motion(0.4, throw, ease=LINEAR)
    host.speaker.play("dynamite")
    _blow_up_dice(host, event.victim, event.lost)
    display.tanks[event.victim] = display.tanks[event.victim].blasted()
    yield Motion(0.4)


def _fizzle(host: Host) -> Animation:
    """Dynamite that was drawn while every rival's tank is empty."""
    host.effects.puff(REVEAL, 200)
    host.effects.rising(tr("Nobody to blast"), REVEAL, size=40, seconds=1.3)
    yield Motion(0.3)


def _blow_up_dice(host: Host, seat: int, lost: int) -> None:
    garage = _garage(host, seat)
    host.effects.explosion(garage.well.centre, 150)
    host.effects.scatter(garage.well.centre, (dice.IVORY,), lost, speed=520, size=15, seconds=1.0)
    host.effects.rising(signed(-lost), garage.below, palette.BAD, 56, 1.3)


def _hold(host: Host, event: Held) -> Animation:
    host.speaker.play("token")
    host.effects.rising(tr("Holds"), _garage(host, event.seat).below, size=34, seconds=0.8)
    yield Motion(0.05)


def _roll(display: RaceDisplay, host: Host, event: Rolled, after: RaceView) -> Animation:
    """The view widens as the dice fall, to take in how far they could go."""
    places, size = layout.tray_places(event.tank.size)
    start, end = display.camera, Camera.of(after)

    def widen(t: float) -> None:
        display.camera = start.towards(end, SMOOTH(t))

    display.is_rolling = True
    throw = dice.throw(host.speaker.play, event.values, layout.THROWN_FROM, places, size)
    throw = hurried(throw, 0.8 if host.seats[event.seat].is_person else 0.5)
    yield next(throw)
    for landing in throw:
        yield replace(landing, update=widen)
    display.show(after)
    # A computer picks at once, so its roll is left to be read.
    yield Motion(0 if host.seats[event.seat].is_person else 0.2)


def _drive(display: RaceDisplay, host: Host, event: Sprinted, after: RaceView) -> Animation:
    """The roll stays in the tray meanwhile, with the picked dice lit."""
    seat, start, spaces = event.seat, event.start, event.sprint.spaces
    lane, puffs = layout.lane(seat, len(host.seats)), 0
    camera, end = display.camera, Camera.of(after)

    def drive(t: float) -> None:
        nonlocal puffs
        display.distances[seat] = start + spaces * t
        # Late, so that the vehicle is seen to go before the view catches up.
        display.camera = camera.towards(end, t * t)
        if t * _PUFFS > puffs:
            puffs += 1
            nose = display.camera.x(display.distances[seat])
            host.effects.puff(lane.behind(nose, 110, 14), 70, (-40, -26), 0.6)

    display.selected, display.driving = Pick(event.sprint.value), seat
    host.speaker.play("engine")
    seconds = clamp(0.4 + spaces / 110, 0.45, 1.4)
    yield Motion(seconds * (1.4 if host.seats[seat].is_person else 1), update=drive)
    display.driving = None
    roof = lane.behind(end.x(start + spaces), 0, 40)
    is_new_lap = (start + spaces) // TRACK_LENGTH > start // TRACK_LENGTH
    gain = joined([signed(spaces), tr("New lap!") if is_new_lap else ""])
    host.effects.rising(gain, roof, size=52)


def _end_heat(host: Host, event: HeatEnded) -> Animation:
    leader = event.distances.index(max(event.distances))
    if lead := lead_of(event.distances, leader):
        note = say("{who} leads by **{gap}**.", who=host.seats[leader].name, gap=lead)
    else:
        note = say("First place is **tied**.")
    host.speaker.play("chime")
    yield from _pass_banner(tr("End of heat {number}", number=event.heat), note)


def _begin_heat(display: RaceDisplay, host: Host, event: HeatBegan) -> Animation:
    rules = display.view.rules
    yield from _refill_bag(display, host)
    display.heat = event.heat
    if event.heat == rules.heats:
        title = tr("Final heat")
    else:
        title = tr("Heat {heat} of {heats}", heat=event.heat, heats=rules.heats)
    host.speaker.play("engine")
    yield from _pass_banner(title, say("**{who}** starts.", who=host.seats[event.starter].name))


def _refill_bag(display: RaceDisplay, host: Host) -> Animation:
    """Solar cells leave the tanks, bombs their sockets and spent fuel the tray."""
    rules, left = display.view.rules, display.bag
    returning = [(Die.BOMB, layout.bomb_slot(index)) for index in range(rules.last_bomb)]
    for seat, tank in enumerate(display.tanks):
        well = _garage(host, seat).well
        returning += [(Die.SOLAR, layout.tank_slot(well, i, tank.size)) for i in range(tank.size)]
    if spent := min(rules.full_bag.fuel - left.fuel, _SPENT_DICE_SHOWN):
        returning += [(Die.FUEL, place) for place in layout.tray_places(spent)[0]]

    def fly(kind: Die, start: Point, c: Canvas, t: float) -> None:
        draw_die(c, kind, between(start, BAG, t, 220), 0.4, 20 * round(9 * t))

    def count_up(t: float) -> None:
        pairs = zip(left, rules.full_bag, strict=True)
        display.bag = Bag(*(round(lerp(now, full, t)) for now, full in pairs))

    host.speaker.play("dice-rattle")
    display.tanks = [Tank()] * rules.players
    flights = together(*(Motion(0.5, partial(fly, *die)) for die in returning), stagger=0.05)
    yield together(flights, Motion(flights.seconds, update=count_up, ease=LINEAR))
    yield _shake_bag(display, host)


def _pass_banner(title: str, note: Text) -> Animation:
    """It comes in from the left like a vehicle, waits to be read, and leaves to the right."""

    def slide(start: float, end: float, c: Canvas, t: float) -> None:
        out_of_sight = (c.bounds.w + layout.BANNER.w) / 2
        draw_banner(c, title, note, 0 if c.reduced_motion else lerp(start, end, t) * out_of_sight)

    yield Motion(0.3, partial(slide, -1, 0), ease=EASE_OUT)
    yield Motion(0.9, partial(slide, 0, 0))
    yield Motion(0.25, partial(slide, 0, 1), ease=EASE_IN)


def _garage(host: Host, seat: int) -> layout.Garage:
    return layout.garage(seat, len(host.seats))

"""A card becomes part of a castle: a floor, a room or the chapel."""

from dataclasses import replace

from game.rules.castle import events
from game.rules.castle.pieces import CHAPEL, STOREY_OF, Storey, is_level_card
from game.rules.castle.view import CastleView
from game.tables.cards import Pose
from game.tables.castle import layout
from game.tables.castle.animations.card_flights import play
from game.tables.castle.display import Display
from game.tables.castle.drawing.building import floor_sprite
from game.tables.castle.layout import (
    RUBBLE,
    SPARKS,
    VIOLET,
    Plot,
)
from game.tables.table import Host
from game.text import say, signed
from game.ui import art, palette
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, lerp
from game.ui.motion import EASE_OUT, LINEAR, Animation, Motion


def build(display: Display, host: Host, event: events.Built, after: CastleView) -> Animation:
    plot = display.plots[event.seat]
    slot = plot.place(layout.SLOTS[event.card])
    yield from play(
        display, host, event.seat, event.card, Pose(slot.centre, layout.LANDING_SCALE), after
    )
    if is_level_card(event.card):
        yield from _raise_floor(host, plot, STOREY_OF[event.card], display.seats[event.seat].colour)
    else:
        host.speaker.play("chime")
        _light_room(host, plot, slot)
    display.view = replace(display.view, castles=after.castles)
    yield from _count(display, host, event.seat, event.points, (slot.cx, slot.y))


def place_chapel(
    display: Display, host: Host, event: events.ChapelPlaced, after: CastleView
) -> Animation:
    plot = display.plots[event.seat]
    at = plot.point(layout.CHAPELS[event.level])
    above = at[0], at[1] - 60 * plot.scale
    yield from play(display, host, event.seat, CHAPEL, Pose(above, layout.LANDING_SCALE), after)
    display.caption = say(
        "The chapel stands: nobody may build above **level {level}**.", level=event.level
    )
    host.speaker.play("chapel")
    yield rise("castle/chapel", at, plot.scale, 0.6)
    display.view = replace(display.view, chapel=after.chapel)
    host.effects.flash(VIOLET, 0.35)
    host.effects.shake(8)
    host.effects.scatter(above, (VIOLET, *SPARKS), 36, gravity=200, seconds=1.2)
    if event.level in layout.CEILINGS:
        for site in display.plots:
            for x in (-330, 0, 330):
                spot = site.point((x, layout.CEILINGS[event.level]))
                host.effects.scatter(spot, (VIOLET, palette.WHITE), 8, speed=220, gravity=0, size=5)
    yield from _count(display, host, event.seat, event.points, above)
    yield Motion(0.9)


def rise(sprite: str, at: Point, scale: float, seconds: float) -> Motion:
    """A building comes up out of whatever it stands on."""
    own = art.sprite_box(sprite)
    box = Box(*(edge * scale for edge in own)).moved(*at)

    def draw(c: Canvas, t: float) -> None:
        with c.clipped(box):
            c.sprite(sprite, (at[0], at[1] + box.h * (1 - t)), scale)

    return Motion(seconds, draw, ease=EASE_OUT)


def _raise_floor(host: Host, plot: Plot, storey: Storey, colour: int) -> Animation:
    base = plot.place(layout.FLOORS[storey.card])
    host.speaker.play("build")
    for step in range(5):
        host.effects.puff((lerp(base.x, base.right, step / 4), base.bottom), 130 * plot.scale)
    yield rise(floor_sprite(storey, colour), plot.origin, plot.scale, 0.35)
    host.effects.shake(5 * plot.scale)
    host.effects.scatter((base.cx, base.y), RUBBLE, 18, size=6 * plot.scale, angles=(180, 360))


def _light_room(host: Host, plot: Plot, slot: Box) -> None:
    def shine(c: Canvas, t: float) -> None:
        c.glow(slot.centre, slot.w * 1.1, slot.h * 1.5, palette.HOT, 1 - t)
        c.sprite("castle/daylight", (slot.x, slot.y), plot.scale, alpha=(1 - t) ** 2)

    host.effects.add(0.7, shine)
    host.effects.scatter(slot.centre, SPARKS, 16, speed=340 * plot.scale, gravity=300, size=4)


def _count(display: Display, host: Host, seat: int, gain: int, at: Point) -> Animation:
    start = display.scores[seat]

    def count(t: float) -> None:
        display.scores[seat] = start + gain * t

    host.effects.rising(signed(gain), at, size=52, seconds=0.7)
    yield Motion(0.15, update=count, ease=LINEAR)

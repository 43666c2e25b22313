"""What the whole table stops to watch: the architects, the Mausoleum and the winners."""

from dataclasses import replace
from typing import Final

from game.rules.castle.pieces import CHAPEL
from game.rules.castle.view import CastleView
from game.tables import cards
from game.tables.cards import Card, Pose
from game.tables.castle import faces, layout, words
from game.tables.castle.animations.card_flights import large_painter, play
from game.tables.castle.animations.construction import rise
from game.tables.castle.display import Display
from game.tables.castle.drawing.graveyard import tombstone
from game.tables.castle.faces import BACK
from game.tables.castle.layout import (
    CARD_H,
    CARD_W,
    GHOST_GLOW,
    GHOST_LIGHT,
    SPARKS,
    SPOTLIGHT,
    VIOLET,
)
from game.tables.table import Host
from game.text import joined, say, tr, tr_n
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import Box, clamp
from game.ui.motion import LINEAR, Animation, Motion, together, with_prewarming

_HELD_UP: Final = Pose(SPOTLIGHT, 2)


def shuffle_in_architects(display: Display, host: Host) -> Animation:
    count = display.view.rules.architects
    row = Box.around(SPOTLIGHT, count * (CARD_W + 16), CARD_H).columns(count)
    shown = [(faces.architect(index + 1), Pose(box.centre)) for index, box in enumerate(row)]
    display.caption = say("The king’s **four architects** are shuffled into the deck.")
    yield together(*(cards.flip(BACK, face, pose, 0.25) for face, pose in shown))
    yield together(*(cards.linger(face, pose, 0.7) for face, pose in shown))
    host.speaker.play("shuffle")
    yield together(
        *(cards.fly(BACK, pose, layout.DECK_POSE, 0.45, turns_from=face) for face, pose in shown)
    )


def bury(display: Display, host: Host, number: int, after: CastleView) -> Animation:
    face, grave, alive = faces.architect(number), layout.grave(number), after.architects_alive
    display.deck_size -= 1
    host.speaker.play("card-flip")
    yield with_prewarming(
        cards.fly(face, layout.DECK_POSE, _HELD_UP, 0.35, turns_from=BACK),
        large_painter(face, _HELD_UP),
    )
    death = say("**{who} has died.**", who=words.architect_name(number))
    left = tr_n("{count} architect is left.", "{count} architects are left.", alive)
    display.caption = joined([death, left if alive else tr("That was the last architect.")])
    host.speaker.play("knell")
    host.effects.shake(6 if alive else 16)
    host.effects.scatter(
        SPOTLIGHT, (GHOST_LIGHT, GHOST_GLOW), 30, speed=520, gravity=-160, seconds=1.3
    )
    if not alive:
        host.speaker.play("thunder")
        host.effects.flash(GHOST_LIGHT)
    yield _hold_up(face, GHOST_GLOW, 0.8 if alive else 1.6)
    yield cards.fly(face, _HELD_UP, Pose((grave[0], grave[1] - 30), 0.3), 0.3)
    host.speaker.play("thud")
    host.effects.puff(grave, 110)
    yield rise(tombstone(number), grave, 1, 0.25)
    display.view = replace(display.view, graveyard=number, deck_size=after.deck_size)


def decline_mausoleum(display: Display, host: Host, seat: int) -> Animation:
    host.speaker.play("token")
    at = display.plots[seat].point(layout.DECLINED_LABEL)
    host.effects.rising(tr("No Mausoleum"), at, size=36)
    yield Motion(0.35)


def begin_mausoleum(display: Display, host: Host, seat: int, after: CastleView) -> Animation:
    plot, face = display.plots[seat], faces.mausoleum()
    at = plot.point(layout.MAUSOLEUM)
    yield from play(display, host, seat, CHAPEL, _HELD_UP, after)
    display.caption = say("Work begins on the **Mausoleum**: one last round!")
    host.speaker.play("chapel")
    yield with_prewarming(
        cards.flip(faces.face(CHAPEL), face, _HELD_UP), large_painter(face, _HELD_UP)
    )
    host.effects.scatter(SPOTLIGHT, (VIOLET, *SPARKS), 40, speed=640, gravity=200, seconds=1.2)
    yield _hold_up(face, VIOLET, 1.0)
    yield cards.fly(face, _HELD_UP, Pose(at, layout.LANDING_SCALE))
    host.speaker.play("build")
    host.effects.shake(8)
    host.effects.puff(at, 160 * plot.scale)
    yield rise("castle/mausoleum", at, plot.scale, 0.6)


def celebrate(
    display: Display, host: Host, winners: tuple[int, ...], after: CastleView
) -> Animation:
    display.view = after
    for burst in layout.FIREWORKS:
        host.speaker.play("chime")
        for seat in winners:
            colours = (palette.SEAT_COLOURS[display.seats[seat].colour], *SPARKS)
            at = display.plots[seat].point(burst)
            host.effects.scatter(at, colours, 36, speed=380, gravity=220, size=6, seconds=1.1)
        yield Motion(0.25)


def _hold_up(face: Card, colour: str, seconds: float) -> Motion:
    def draw(c: Canvas, t: float) -> None:
        c.glow(SPOTLIGHT, 2 * CARD_W, 1.8 * CARD_H, colour, clamp(6 * min(t, 1 - t)))
        face.draw_large(c, face.box(_HELD_UP))

    return Motion(seconds, draw, ease=LINEAR)

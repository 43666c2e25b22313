"""What each event on the atoll looks like."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.rules.core import Event
from game.rules.corsairs import events
from game.rules.corsairs.components import PIECES
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import fight_animations, journey, layout, motions, names, tips
from game.tables.corsairs.display import Display
from game.tables.corsairs.drawing import tiles
from game.tables.corsairs.drawing.final_scores import TURNING_OVER
from game.tables.corsairs.layout import BOARD, CENTRES, NAME_TAGS, SAND, WISH_LIST
from game.tables.corsairs.stances import Figure
from game.tables.table import Host
from game.text import say, signed, tr
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import between, lerp
from game.ui.motion import (
    BOUNCE,
    EASE_IN,
    EASE_OUT,
    LINEAR,
    POP,
    Animation,
    Motion,
    together,
    with_prewarming,
)


def animate(
    display: Display, host: Host, event: Event, after: CorsairsView, upcoming: Sequence[Event]
) -> Animation:
    """On the way to a fight, spare time goes to its pictures."""
    animation = _animate(display, host, event, after, upcoming)
    fought = next((each for each in upcoming if isinstance(each, events.Fought)), None)
    if fought is None:
        return animation
    prewarm = partial(fight_animations.prewarm, display, host, fought)
    return (with_prewarming(motion, prewarm) for motion in animation)


def _animate(
    display: Display, host: Host, event: Event, after: CorsairsView, upcoming: Sequence[Event]
) -> Animation:
    match event:
        case events.Dealt(seat):
            yield from _deal(display, host, seat)
        case events.TurnBegan():
            yield from _begin_turn(display, host, after)
        case events.Sailed() | events.Walked():
            yield from journey.travel(display, host, event, upcoming)
        case events.Dug():
            yield from _dig(display, host, event, after)
        case events.Marked(spot):
            yield from _mark(display, host, spot)
        case events.Drank():
            yield from _drink(display, host, event, after)
        case events.Sold():
            yield from _sell(display, host, event, after)
        case events.Fought():
            yield from fight_animations.fight(display, host, event)
        case events.Stole():
            yield from fight_animations.steal(display, host, event, after)
        case events.Plundered():
            yield from fight_animations.plunder(display, host, event, after)
        case events.Repaired():
            yield from fight_animations.repair(display, host, event)
        case events.GalleonSailed():
            yield from _sail_galleons(display, host, after)
        case events.Finished():
            yield from _count_scores(display, host, after)


def _deal(display: Display, host: Host, seat: int) -> Animation:
    end = WISH_LIST.centre if seat == layout.panel_seat(display.view) else NAME_TAGS[seat].centre

    def fly(c: Canvas, t: float) -> None:
        x, y = between(BOARD.centre, end, t, 60)
        c.sprite("corsairs/card", (x - 99, y - 42), 0.5)

    host.speaker.play("card-slide")
    yield Motion(0.3, fly)


def _begin_turn(display: Display, host: Host, after: CorsairsView) -> Animation:
    display.show(after)
    at = display.stances[Figure("captain", after.mover)].at

    def ripple(c: Canvas, t: float) -> None:
        radius = 8 * round(lerp(4, 13, EASE_OUT(t)))
        c.circle((at[0], at[1] - 20), radius, None, edge=palette.LIT, width=5, alpha=1 - t)

    host.effects.add(0.5, ripple)
    if after.mover == 0 and (warning := tips.deadline(after)):
        host.speaker.play("knell", 0.7)
        host.effects.rising(warning, BOARD.centre, size=76, seconds=1.4)
        yield Motion(0.8)


def _sail_galleons(display: Display, host: Host, after: CorsairsView) -> Animation:
    # Both sail at the first one's event, so that nobody waits twice.
    if display.view.round != after.round:
        host.speaker.play("sail", 0.5)
        yield motions.glide(display, after, 0.36)
        display.view = after


def _dig(display: Display, host: Host, event: events.Dug, after: CorsairsView) -> Animation:
    spot, digger = CENTRES[event.spot], Figure("captain", event.seat)
    stance, aloft = display.stances[digger], (spot[0], max(170, spot[1] - 110))
    is_piece = event.item in PIECES

    def stoop(t: float) -> None:
        display.stances[digger] = stance.towards(stance, t, -10)

    def hold_up(c: Canvas, t: float) -> None:
        at = between(spot, aloft, t)
        c.glow(at, 150 if is_piece else 110, 150 if is_piece else 110, palette.HOT, min(1, t))
        tiles.draw_loose(c, event.item, at, lerp(0.3, 1, t))

    host.speaker.play("dig")
    for _ in range(2):
        host.effects.scatter(spot, SAND, 10, speed=380, size=5, seconds=0.5, angles=(230, 330))
        yield Motion(0.12, update=stoop, ease=LINEAR)
    display.edit(opens=after.opens, bag=after.bag)
    yield Motion(0.16, hold_up, ease=POP)
    if event.item:
        display.caption = say("Found: **{tile}**!", tile=names.one(event.item))
    if is_piece:
        host.speaker.play("treasure")
        host.effects.shake(7)
        host.effects.scatter(aloft, layout.GOLD_SPARKS, 36, speed=560, seconds=1.0)
    if event.item:
        yield Motion(0.45 if is_piece else 0.25, lambda c, _t: hold_up(c, 1))
    end = layout.hold_place(display.view, event.seat)
    if event.item in PIECES:
        end = layout.piece_place(event.item)
    flight = motions.fly_tile(event.item, aloft, end, 1)
    if event.item:
        yield flight
        host.effects.scatter(end, layout.GOLD_SPARKS, 8, speed=220, size=4, seconds=0.4)
    else:
        motions.in_passing(host, flight)
    host.speaker.play("chime" if is_piece else "token")
    display.edit(pirates=after.pirates, buried_pieces=after.buried_pieces)


def _mark(display: Display, host: Host, spot: int) -> Animation:
    x, y = CENTRES[spot]

    def stamp(c: Canvas, t: float) -> None:
        c.sprite("corsairs/cross", (x, y), round(lerp(4, 1.4, t) * 5) / 5, alpha=min(1, 0.2 + t))

    display.caption = tips.about_mark(spot)
    host.speaker.play("sting")
    yield Motion(0.5, stamp, ease=EASE_IN)
    host.speaker.play("thud")
    host.effects.shake(12)
    host.effects.scatter((x, y), SAND + layout.GOLD_SPARKS, 32, speed=520)
    display.edit(cross=spot)
    yield Motion(0.9)


def _drink(display: Display, host: Host, event: events.Drank, after: CorsairsView) -> Animation:
    x, y = display.stances[Figure("captain", event.seat)].at
    top = max(y - 84, 130)

    def swig(c: Canvas, t: float) -> None:
        tilt = -10 * round(12 * math.sin(math.pi * t))
        c.sprite("corsairs/rum", (x + 30, lerp(y - 30, top, BOUNCE(t))), 1.4, angle=tilt)

    host.speaker.play("rum")
    display.edit(actions=display.view.actions - 1)
    motions.in_passing(host, Motion(0.55, swig, ease=LINEAR))
    yield Motion(0.2)
    host.effects.scatter((x, top), layout.RUM_DROPS, 10, speed=160, gravity=-200, size=5)
    gain = tr("+{count} attack", count=event.gained)
    host.effects.rising(gain, layout.word_place((x, y)), palette.BAD, 34)
    display.edit(pirates=after.pirates)


def _sell(display: Display, host: Host, event: events.Sold, after: CorsairsView) -> Animation:
    seat, sale, (x, y) = event.seat, event.sale, CENTRES[event.dock]
    start, purse = layout.hold_place(display.view, seat), display.view.pirates[seat].gold
    display.edit(pirates=after.pirates, actions=display.view.actions - 1)
    display.edit_pirate(seat, gold=purse)
    host.speaker.play("card-slide")
    yield together(*[motions.fly_tile(sale.item, start, (x, y))] * sale.tiles, stagger=0.05)
    host.effects.rising(signed(sale.gold), (x, y - 50), size=48)
    yield from motions.pay(display, host, seat, (x, y), event.purse)


def _count_scores(display: Display, host: Host, after: CorsairsView) -> Animation:
    yield Motion(0.4)
    display.show(after)
    display.caption = say("**Game over!** Every hold is shown and counted.")
    for seat in range(after.players):
        host.speaker.play("card-flip")
        turned_over = seat + TURNING_OVER
        yield Motion(0.45, update=_counting(display, seat, turned_over), ease=LINEAR)
        host.speaker.play("coins")
        yield Motion(0.75, update=_counting(display, turned_over, seat + 1), ease=LINEAR)
    yield Motion(0.6)


def _counting(display: Display, start: float, end: float) -> Callable[[float], None]:
    def count(t: float) -> None:
        display.scores_counted = lerp(start, end, t)

    return count

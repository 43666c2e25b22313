"""What each event on the atoll looks like."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Final

from game.rules.core import Event
from game.rules.corsairs import events
from game.rules.corsairs.components import PIECES
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import battle, cabin, flights, layout, names, notes, tiles
from game.tables.corsairs.figures import Figure
from game.tables.corsairs.layout import BOARD, CARD, CENTRES
from game.text import say
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import between, lerp
from game.ui.motion import BOUNCE, EASE_IN, EASE_OUT, LINEAR, POP, Animation, Motion, together
from game.ui.words import sentence_case

if TYPE_CHECKING:
    from game.tables.corsairs.table import CorsairsTable

_SAND: Final = ("#F2D48E", "#C99A58", "#8A5A30")
_FOAM: Final = (palette.WHITE, "#B8FFF4")
_SECONDS_A_SPACE: Final = 0.22


def animate(table: "CorsairsTable", event: Event, after: CorsairsView) -> Animation:
    match event:
        case events.Dealt(seat):
            yield from _deal(table, seat)
        case events.TurnBegan():
            yield from _begin_turn(table, after)
        case events.Sailed():
            yield from _sail(table, event, after)
        case events.Walked():
            table.sound("step")
            yield from _travel(table, after, event.actions_left, Figure("captain", event.seat))
        case events.Dug():
            yield from _dig(table, event, after)
        case events.Marked(spot):
            yield from _mark(table, spot)
        case events.Drank():
            yield from _drink(table, event, after)
        case events.Sold():
            yield from _sell(table, event, after)
        case events.Fought():
            yield from battle.fight(table, event)
        case events.Stole():
            yield from battle.steal(table, event, after)
        case events.Plundered():
            yield from battle.plunder(table, event, after)
        case events.Repaired():
            yield from battle.repair(table, event)
        case events.GalleonSailed():
            yield from _sail_galleons(table, after)
        case events.Finished():
            yield from _reckon(table, after)


def _deal(table: "CorsairsTable", seat: int) -> Animation:
    end = CARD.centre if seat == layout.host_seat(table.view) else layout.TAGS[seat].centre

    def fly(c: Canvas, t: float) -> None:
        x, y = between(BOARD.centre, end, t, 60)
        c.sprite("corsairs/card", (x - 99, y - 42), 0.5)

    table.sound("card-slide")
    yield Motion(0.3, fly)


def _begin_turn(table: "CorsairsTable", after: CorsairsView) -> Animation:
    table.show(after)
    at = table.stances[Figure("captain", after.mover)].at

    def ripple(c: Canvas, t: float) -> None:
        radius = 8 * round(lerp(4, 13, EASE_OUT(t)))
        c.circle((at[0], at[1] - 20), radius, None, edge=palette.LIT, width=5, alpha=1 - t)

    table.effects.add(0.5, ripple)
    if after.mover == 0 and (warning := notes.deadline(after)):
        table.sound("knell", 0.7)
        table.effects.rising(warning, BOARD.centre, size=76, seconds=1.4)
        yield Motion(0.8)
    yield Motion(0.1)


def _sail(table: "CorsairsTable", event: events.Sailed, after: CorsairsView) -> Animation:
    x, y = CENTRES[event.start]
    table.facing_left[event.seat] = CENTRES[event.end][0] < x
    table.sound("sail", 0.7)
    table.effects.scatter((x, y + 30), _FOAM, 7, speed=90, gravity=60, size=5, seconds=0.5)
    yield from _travel(table, after, event.actions_left)


def _travel(
    table: "CorsairsTable", after: CorsairsView, actions_left: int, hopper: Figure | None = None
) -> Animation:
    moved = replace(table.view, pirates=after.pirates, actions=actions_left)
    yield table.glide(moved, _SECONDS_A_SPACE, LINEAR, hopper)
    table.view = moved


def _sail_galleons(table: "CorsairsTable", after: CorsairsView) -> Animation:
    # Both sail at the first one's event, so that nobody waits twice.
    if table.view.round != after.round:
        table.sound("sail", 0.5)
        yield table.glide(after, 0.55)
        table.view = after


def _dig(table: "CorsairsTable", event: events.Dug, after: CorsairsView) -> Animation:
    spot, digger = CENTRES[event.spot], Figure("captain", event.seat)
    stance, aloft = table.stances[digger], (spot[0], max(170, spot[1] - 110))
    is_piece = event.item in PIECES

    def stoop(t: float) -> None:
        table.stances[digger] = stance.towards(stance, t, -10)

    def hold_up(c: Canvas, t: float) -> None:
        at = between(spot, aloft, t)
        c.glow(at, 150 if is_piece else 110, 150 if is_piece else 110, palette.HOT, min(1, t))
        tiles.draw_loose(c, event.item, at, lerp(0.3, 1, t))

    table.sound("dig")
    for _ in range(2):
        table.effects.scatter(spot, _SAND, 10, speed=380, size=5, seconds=0.5, angles=(230, 330))
        yield Motion(0.17, update=stoop, ease=LINEAR)
    table.view = replace(table.view, opens=after.opens, bag=after.bag)
    yield Motion(0.22, hold_up, ease=POP)
    if event.item:
        table.caption = say("**{find}!**", find=sentence_case(names.tile(event.item)))
    if is_piece:
        table.sound("treasure")
        table.effects.shake(7)
        table.effects.scatter(aloft, flights.GOLD, 36, speed=560, seconds=1.0)
    yield Motion(0.7 if is_piece else 0.3, lambda c, _t: hold_up(c, 1))
    end = layout.hold_place(table.view, event.seat)
    if event.item in PIECES:
        end = cabin.piece_place(event.item)
    yield flights.tile(event.item, aloft, end, 1)
    table.sound("chime" if is_piece else "token")
    table.effects.scatter(end, flights.GOLD, 8, speed=220, size=4, seconds=0.4)
    table.view = replace(table.view, pirates=after.pirates, buried_pieces=after.buried_pieces)


def _mark(table: "CorsairsTable", spot: int) -> Animation:
    x, y = CENTRES[spot]

    def stamp(c: Canvas, t: float) -> None:
        c.sprite("corsairs/cross", (x, y), round(lerp(4, 1.4, t) * 5) / 5, alpha=min(1, 0.2 + t))

    table.caption = say("**X marks the spot:** the last piece is on {at}.", at=names.place(spot))
    table.sound("sting")
    yield Motion(0.5, stamp, ease=EASE_IN)
    table.sound("thud")
    table.effects.shake(12)
    table.effects.scatter((x, y), _SAND + flights.GOLD, 32, speed=520)
    table.view = replace(table.view, cross=spot)
    yield Motion(0.9)


def _drink(table: "CorsairsTable", event: events.Drank, after: CorsairsView) -> Animation:
    x, y = table.stances[Figure("captain", event.seat)].at
    top = max(y - 84, 130)

    def swig(c: Canvas, t: float) -> None:
        tilt = -10 * round(12 * math.sin(math.pi * t))
        c.sprite("corsairs/rum", (x + 30, lerp(y - 30, top, BOUNCE(t))), 1.4, angle=tilt)

    table.sound("rum")
    table.view = replace(table.view, actions=table.view.actions - 1)
    yield Motion(0.55, swig, ease=LINEAR)
    table.effects.scatter((x, top), ("#FFD9A0", "#C8782A"), 10, speed=160, gravity=-200, size=5)
    table.effects.rising(f"+{event.gained} attack", (max(x, 120), top + 10), palette.BAD, 34)
    table.view = replace(table.view, pirates=after.pirates)
    yield Motion(0.2)


def _sell(table: "CorsairsTable", event: events.Sold, after: CorsairsView) -> Animation:
    seat, sale, (x, y) = event.seat, event.sale, CENTRES[event.dock]
    start, purse = layout.hold_place(table.view, seat), table.view.pirates[seat].gold
    table.view = replace(table.view, pirates=after.pirates, actions=table.view.actions - 1)
    table.amend(seat, gold=purse)
    table.sound("card-slide")
    yield together(*[flights.tile(sale.item, start, (x, y))] * sale.tiles, stagger=0.07)
    table.effects.rising(f"+{sale.gold}", (x, y - 50), size=48)
    yield from flights.pay(table, seat, (x, y), event.purse)


def _reckon(table: "CorsairsTable", after: CorsairsView) -> Animation:
    yield Motion(0.4)
    table.show(after)
    table.caption = say("**Screens down!** Every hold is counted.")
    for seat in range(after.players):
        table.sound("card-flip")
        yield Motion(0.45, update=_counting(table, seat, seat + 0.4), ease=LINEAR)
        table.sound("coins")
        yield Motion(0.75, update=_counting(table, seat + 0.4, seat + 1), ease=LINEAR)
    yield Motion(0.6)


def _counting(table: "CorsairsTable", start: float, end: float) -> Callable[[float], None]:
    def count(t: float) -> None:
        table.reckoned = lerp(start, end, t)

    return count

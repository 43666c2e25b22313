"""What a fight looks like: the clash, the dice, and the loot changing hands."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Final

from game.rules.corsairs import events
from game.rules.corsairs.view import CorsairsView
from game.tables import dice
from game.tables.corsairs import figures, flights, layout, names, tiles
from game.tables.corsairs.figures import Figure
from game.tables.corsairs.layout import BOARD, CENTRES
from game.text import percent, say
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, between, lerp
from game.ui.motion import EASE_IN, POP, Animation, Motion
from game.ui.typeset import HEADING, LABEL

if TYPE_CHECKING:
    from game.tables.corsairs.table import CorsairsTable

_DIE: Final = 132


def fight(table: "CorsairsTable", event: events.Fought) -> Animation:
    attack, (x, y) = event.attack, CENTRES[event.space]
    victim = "the galleon" if attack.victim is None else table.seats[attack.victim].name
    who = table.seats[event.seat].name
    table.caption = say("{who} against **{victim}**!", who=who, victim=victim)
    if attack.victim is None:
        table.sound("cannon")
        table.effects.explosion((x, y - 20), 130)
    else:
        table.sound("swords")
        yield Motion(0.3, partial(_cross_swords, (x, max(y - 50, 140))), ease=EASE_IN)
        table.effects.scatter((x, y - 50), count=18, size=5, seconds=0.5)
    table.effects.shake(6)
    # The tray keeps clear of the fight, so that both can be watched.
    tray = Box.around((BOARD.cx, y + 250 if y <= BOARD.cy else y - 270), 480, 240)
    places = [
        (tray.cx + (index - (attack.dice - 1) / 2) * 130, tray.y + 148)
        for index in range(attack.dice)
    ]

    def draw_tray(c: Canvas) -> None:
        widgets.panel(c, tray)
        line = tray.part(26, 14, tray.w - 52, 42)
        c.text(f"Needs a {attack.target} or more", line._replace(w=330), HEADING)
        c.text(percent(attack.chance), line, LABEL, "right")
        c.box(tray.part(16, 64, tray.w - 32, tray.h - 80), ("#17505A", "#0E3640"), 14)

    def draw_result(c: Canvas, _t: float) -> None:
        draw_tray(c)
        for index, (roll, at) in enumerate(zip(event.rolls, places, strict=True)):
            is_hit = roll >= attack.target
            if is_hit:
                c.glow(at, 96, 80, palette.HOT)
            dice.die(c, roll, at, _DIE, index, body=dice.GOLDEN if is_hit else dice.IVORY)
        verdict, colour = ("Hit!", palette.GOOD) if event.won else ("Beaten off", palette.BAD)
        widgets.pill(c, verdict, (tray.cx, tray.bottom), HEADING.but(colour=colour), colour)

    for motion in dice.throw(table.sound, event.rolls, (x, y), places, _DIE):
        yield replace(motion, draw=partial(_over, draw_tray, motion))
    table.sound("hit" if event.won else "blocked")
    yield Motion(0.75, draw_result)


def steal(table: "CorsairsTable", event: events.Stole, after: CorsairsView) -> Animation:
    start, end = (layout.hold_place(table.view, seat) for seat in (event.victim, event.seat))

    def hold_up(c: Canvas, t: float) -> None:
        at = between(start, BOARD.centre, t)
        c.glow(at, 150, 150, palette.DANGER, 0.8 * t)
        tiles.draw_loose(c, event.item, at, lerp(0.5, 1.2, t))

    victim = after.pirates[event.victim]
    table.amend(event.victim, tiles=victim.tiles, hold=victim.hold, pieces=victim.pieces)
    table.caption = say("Stolen: **{tile}**!", tile=names.tile(event.item))
    table.sound("whoosh")
    yield Motion(0.35, hold_up)
    yield Motion(0.45, lambda c, _t: hold_up(c, 1))
    yield flights.tile(event.item, BOARD.centre, end, 1.2)
    table.sound("token")
    table.view = replace(table.view, pirates=after.pirates)
    x, y = table.stances[Figure("captain", event.victim)].at
    table.effects.rising("On guard", (max(x, 120), max(y - 70, 170)), palette.PARCHMENT, 32)
    yield Motion(0.25)


def plunder(table: "CorsairsTable", event: events.Plundered, after: CorsairsView) -> Animation:
    x, y = CENTRES[event.space]
    aloft = between((x, y), BOARD.centre, 0.4)

    def lift(c: Canvas, t: float) -> None:
        at = between((x, y), aloft, t)
        c.glow(at, 130, 130, palette.HOT)
        c.sprite("corsairs/chest", at, round(lerp(1, 4, t) * 2) / 2)

    table.sound("treasure")
    table.effects.shake(14)
    table.effects.explosion((x, y - 20), 220)
    table.view = replace(table.view, chests=after.chests)
    yield Motion(0.4, lift, ease=POP)
    yield Motion(0.3, lambda c, _t: lift(c, 1))
    table.effects.scatter(aloft, flights.GOLD, 30, speed=480)
    table.effects.rising(f"+{event.gold}", aloft, size=56)
    yield from flights.pay(table, event.seat, aloft, event.purse)
    if not event.chests_left:
        yield from _see_off(table, Figure("galleon", event.galleon))


def repair(table: "CorsairsTable", event: events.Repaired) -> Animation:
    x, y = table.stances[Figure("ship", event.seat)].at
    table.sound("repair")
    table.effects.puff((x, y - 30), 110)
    table.effects.scatter((x, y - 20), ("#8A5430", "#4A2A1A"), 14, size=5)
    if event.gold:
        table.effects.rising(f"−{event.gold}", (x, max(y - 70, 170)), palette.BAD, 44)
        yield from flights.pay(table, event.seat, (x, y), event.purse)


def _see_off(table: "CorsairsTable", galleon: Figure) -> Animation:
    stance = table.stances.pop(galleon)
    gone = stance._replace(at=between(stance.at, BOARD.centre, -0.15), scale=0.5)

    def flee(c: Canvas, t: float) -> None:
        figures.draw_figure(c, galleon, stance.towards(gone, t), table.seats, 1 - t)

    table.sound("splash")
    yield replace(table.glide(table.view, 0.7), draw=flee)


def _cross_swords(at: Point, c: Canvas, t: float) -> None:
    for side in (-1, 1):
        place, angle = (at[0] + side * 70 * (1 - t), at[1]), side * 10 * round(6 * (1 - t))
        c.sprite("corsairs/cutlass", place, 2, angle=angle, flip=side > 0)


def _over(ground: Callable[[Canvas], object], motion: Motion, c: Canvas, t: float) -> None:
    ground(c)
    if motion.draw:
        motion.draw(c, t)

"""What a fight looks like: the clash, the dice, and the loot changing hands."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from game.rules.corsairs import events
from game.rules.corsairs.view import CorsairsView
from game.tables import dice
from game.tables.corsairs import layout, motions, names
from game.tables.corsairs.display import Display
from game.tables.corsairs.drawing import figures, tiles
from game.tables.corsairs.layout import BOARD, CENTRES
from game.tables.corsairs.stances import Figure
from game.tables.table import Host
from game.text import percent, say, signed, tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Point, between, lerp
from game.ui.motion import EASE_IN, POP, Animation, Motion
from game.ui.typeset import HEADING, LABEL

_DIE_SIZE: Final = 132


def fight(display: Display, host: Host, event: events.Fought) -> Animation:
    attack, (x, y) = event.attack, CENTRES[event.space]
    who = host.seats[event.seat].name
    if attack.victim is None:
        display.caption = say("{who} attacks **the galleon**!", who=who)
        host.speaker.play("cannon")
        host.effects.explosion((x, y - 20), 130)
    else:
        victim = host.seats[attack.victim].name
        display.caption = say("{who} attacks **{victim}**!", who=who, victim=victim)
        host.speaker.play("swords")
        yield Motion(0.3, partial(_cross_swords, (x, max(y - 50, 140))), ease=EASE_IN)
        host.effects.scatter((x, y - 50), count=18, size=5, seconds=0.5)
    host.effects.shake(6)
    tray = layout.dice_tray(event.space)
    places = [
        (tray.cx + (index - (attack.dice - 1) / 2) * 130, tray.y + 148)
        for index in range(attack.dice)
    ]

    def draw_tray(c: Canvas) -> None:
        widgets.panel(c, tray)
        line = tray.part(26, 14, tray.w - 52, 42)
        c.text(tr("Needs a {target} or more", target=attack.target), line._replace(w=330), HEADING)
        c.text(percent(attack.chance), line, LABEL, "right")
        c.box(tray.part(16, 64, tray.w - 32, tray.h - 80), layout.DICE_TRAY_FILL, 14)

    def draw_result(c: Canvas, _t: float) -> None:
        draw_tray(c)
        for index, (roll, at) in enumerate(zip(event.rolls, places, strict=True)):
            is_hit = roll >= attack.target
            if is_hit:
                c.glow(at, 96, 80, palette.HOT)
            dice.die(c, roll, at, _DIE_SIZE, index, body=dice.GOLDEN if is_hit else dice.IVORY)
        verdict, colour = (tr("Hit!"), palette.GOOD) if event.won else (tr("Miss"), palette.BAD)
        widgets.pill(c, verdict, (tray.cx, tray.bottom), HEADING.but(colour=colour), colour)

    for motion in dice.throw(host.speaker.play, event.rolls, (x, y), places, _DIE_SIZE):
        yield replace(motion, draw=partial(_draw_over, draw_tray, motion))
    host.speaker.play("hit" if event.won else "blocked")
    yield Motion(0.75, draw_result)


def steal(display: Display, host: Host, event: events.Stole, after: CorsairsView) -> Animation:
    start, end = (layout.hold_place(display.view, seat) for seat in (event.victim, event.seat))

    def hold_up(c: Canvas, t: float) -> None:
        at = between(start, BOARD.centre, t)
        c.glow(at, 150, 150, palette.DANGER, 0.8 * t)
        tiles.draw_loose(c, event.item, at, lerp(0.5, 1.2, t))

    victim = after.pirates[event.victim]
    display.edit_pirate(event.victim, tiles=victim.tiles, hold=victim.hold, pieces=victim.pieces)
    display.caption = say("Stolen: **{tile}**!", tile=names.one(event.item))
    host.speaker.play("whoosh")
    yield Motion(0.35, hold_up)
    yield Motion(0.45, lambda c, _t: hold_up(c, 1))
    yield motions.fly_tile(event.item, BOARD.centre, end, 1.2)
    host.speaker.play("token")
    display.edit(pirates=after.pirates)
    x, y = display.stances[Figure("captain", event.victim)].at
    host.effects.rising(tr("On guard"), (max(x, 120), max(y - 70, 170)), palette.PARCHMENT, 32)
    yield Motion(0.25)


def plunder(
    display: Display, host: Host, event: events.Plundered, after: CorsairsView
) -> Animation:
    x, y = CENTRES[event.space]
    aloft = between((x, y), BOARD.centre, 0.4)

    def lift(c: Canvas, t: float) -> None:
        at = between((x, y), aloft, t)
        c.glow(at, 130, 130, palette.HOT)
        c.sprite("corsairs/chest", at, round(lerp(1, 4, t) * 2) / 2)

    host.speaker.play("treasure")
    host.effects.shake(14)
    host.effects.explosion((x, y - 20), 220)
    display.edit(chests=after.chests)
    yield Motion(0.4, lift, ease=POP)
    yield Motion(0.3, lambda c, _t: lift(c, 1))
    host.effects.scatter(aloft, layout.GOLD_SPARKS, 30, speed=480)
    host.effects.rising(signed(event.gold), aloft, size=56)
    yield from motions.pay(display, host, event.seat, aloft, event.purse)
    if not event.chests_left:
        yield from _sail_away(display, host, Figure("galleon", event.galleon))


def repair(display: Display, host: Host, event: events.Repaired) -> Animation:
    x, y = display.stances[Figure("ship", event.seat)].at
    host.speaker.play("repair")
    host.effects.puff((x, y - 30), 110)
    host.effects.scatter((x, y - 20), layout.SPLINTERS, 14, size=5)
    if event.gold:
        host.effects.rising(signed(-event.gold), (x, max(y - 70, 170)), palette.BAD, 44)
        yield from motions.pay(display, host, event.seat, (x, y), event.purse)


def _sail_away(display: Display, host: Host, galleon: Figure) -> Animation:
    stance = display.stances.pop(galleon)
    gone = stance._replace(at=between(stance.at, BOARD.centre, -0.15), scale=0.5)

    def flee(c: Canvas, t: float) -> None:
        figures.draw_figure(c, galleon, stance.towards(gone, t), host.seats, 1 - t)

    host.speaker.play("splash")
    yield replace(motions.glide(display, display.view, 0.7), draw=flee)


def _cross_swords(at: Point, c: Canvas, t: float) -> None:
    for side in (-1, 1):
        place, angle = (at[0] + side * 70 * (1 - t), at[1]), side * 10 * round(6 * (1 - t))
        c.sprite("corsairs/cutlass", place, 2, angle=angle, flip=side > 0)


def _draw_over(background: Callable[[Canvas], object], motion: Motion, c: Canvas, t: float) -> None:
    background(c)
    if motion.draw:
        motion.draw(c, t)

"""What a fight looks like: the clash, the dice, and the loot changing hands."""

import math
from dataclasses import replace
from functools import partial
from typing import Final

from game.rules.corsairs import events
from game.rules.corsairs.atoll import SPOTS
from game.rules.corsairs.view import CorsairsView
from game.tables import dice
from game.tables.corsairs import layout, motions, names
from game.tables.corsairs.display import Display, Fight
from game.tables.corsairs.drawing import fight_scene, figures, tiles
from game.tables.corsairs.layout import BOARD, CENTRES
from game.tables.corsairs.stances import Figure
from game.tables.table import Host
from game.text import say, signed, tr
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.effects import prewarm_explosions
from game.ui.geometry import between, lerp
from game.ui.motion import (
    BOUNCE,
    EASE_OUT,
    LINEAR,
    POP,
    Animation,
    Motion,
    hurried,
    together,
    with_prewarming,
)

_SECONDS_A_DIE: Final = 0.5
_SECONDS_FOR_THE_LAST_DIE: Final = 0.95
_SHARE_FOR_BYSTANDERS: Final = 0.62


def fight(display: Display, host: Host, event: events.Fought) -> Animation:
    """It takes its time only when a person has something at stake."""
    sides = (seat for seat in (event.seat, event.attack.victim) if seat is not None)
    is_personal = any(host.seats[seat].is_person for seat in sides)
    return hurried(_stage(display, host, event), 1 if is_personal else _SHARE_FOR_BYSTANDERS)


def prewarm(display: Display, host: Host, event: events.Fought, c: Canvas) -> None:
    """Draws a fight that is still to come, for `with_prewarming`."""
    view = display.view.with_pirate(event.seat, ship=event.space, captain=event.space)
    scene = Fight(event.seat, event.space, event.attack)
    with c.enlarged():
        fight_scene.draw_fight(c, view, host.seats, scene)


def _stage(display: Display, host: Host, event: events.Fought) -> Animation:
    """One die at a time, in the order rolled. No pause tells how a die in the air will land."""
    attack, who = event.attack, host.seats[event.seat].name
    if attack.victim is None:
        display.caption = say("{who} attacks **the galleon**!", who=who)
    else:
        victim = host.seats[attack.victim].name
        display.caption = say("{who} attacks **{victim}**!", who=who, victim=victim)
    host.speaker.play("sting", 0.7)
    yield with_prewarming(Motion(0.08), partial(prewarm, display, host, event))
    display.fight = scene = Fight(event.seat, event.space, attack)

    def enter(t: float) -> None:
        scene.entrance = t

    yield with_prewarming(Motion(0.25, update=enter, ease=EASE_OUT), prewarm_explosions)
    while scene.dice_left and not scene.is_won:
        index = len(scene.rolls)
        seconds = _SECONDS_FOR_THE_LAST_DIE if scene.dice_left == 1 else _SECONDS_A_DIE
        host.speaker.play("dice-rattle")
        yield _throw(scene, index, event.rolls[index], seconds)
        scene.rolls = event.rolls[: index + 1]
        host.speaker.play("die-land")
        yield _strike(host, scene)
    # The dice that are no longer needed land while the verdict is read.
    spare = range(len(scene.rolls), attack.dice)
    if spare:
        yield together(*(_throw(scene, index, event.rolls[index], 0.25) for index in spare))
        scene.rolls = event.rolls
    yield Motion(0.2 if spare else 0.45)
    display.fight = None


def _throw(scene: Fight, index: int, roll: int, seconds: float) -> Motion:
    x, y = fight_scene.die_place(scene, index)

    def tumble(c: Canvas, t: float) -> None:
        at = x - 40 * (1 - EASE_OUT(t)), y - 70 * (1 - BOUNCE(t))
        # It turns until the end, so that its face cannot be read early.
        dice.die(c, roll, at, fight_scene.DIE_SIZE, index, tumble=(1 - t) ** 1.3)

    return Motion(seconds, tumble, ease=LINEAR)


def _strike(host: Host, scene: Fight) -> Motion:
    """What the newest die does: a hit, or a shot that falls short or a blow that is parried."""
    (x, y), is_ashore = fight_scene.footing(scene, is_defender=True), scene.space in SPOTS
    host.speaker.play("swords" if is_ashore else "cannon", 1 if scene.is_won else 0.5)
    if scene.is_won:
        host.speaker.play("hit")
        host.effects.explosion((x - 30, y - 70), 110 if is_ashore else 180)
    elif is_ashore:
        host.effects.scatter((x - 70, y - 100), count=12, speed=300, size=5, seconds=0.4)
    else:
        host.speaker.play("splash", 0.6)
        host.effects.scatter((x - 130, y + 10), layout.FOAM, 18, seconds=0.6, angles=(245, 295))

    def lunge(t: float) -> None:
        scene.lunge = math.sin(math.pi * t)
        scene.recoil = scene.lunge if scene.is_won else 0

    return Motion(0.22, update=lunge, ease=EASE_OUT)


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
    yield Motion(0.28, hold_up)
    yield Motion(0.4 if event.item else 0.1, lambda c, _t: hold_up(c, 1))
    yield motions.fly_tile(event.item, BOARD.centre, end, 1.2)
    host.speaker.play("token")
    display.edit(pirates=after.pirates)
    victim_at = display.stances[Figure("captain", event.victim)].at
    host.effects.rising(tr("On guard"), layout.word_place(victim_at), palette.PARCHMENT, 32)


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
    display.edit(chests=after.chests)
    yield Motion(0.35, lift, ease=POP)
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
        host.effects.rising(signed(-event.gold), layout.word_place((x, y)), palette.BAD, 44)
        yield from motions.pay(display, host, event.seat, (x, y), event.purse)


def _sail_away(display: Display, host: Host, galleon: Figure) -> Animation:
    stance = display.stances.pop(galleon)
    gone = stance._replace(at=between(stance.at, BOARD.centre, -0.15), scale=0.5)

    def flee(c: Canvas, t: float) -> None:
        figures.draw_figure(c, galleon, stance.towards(gone, t), host.seats, 1 - t)

    host.speaker.play("splash")
    yield replace(motions.glide(display, display.view, 0.5), draw=flee)

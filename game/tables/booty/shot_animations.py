"""A ship's turn to fire: its dice land on its cannons, and then the balls fly one by one."""

import math
from functools import partial
from typing import Final

from game.rules.booty.events import Hit, Round
from game.tables.booty import layout
from game.tables.booty.display import FLIGHT_SECONDS, Broadside, Display, Mark, Status
from game.tables.booty.layout import Berth
from game.tables.table import Host
from game.text import Text, listed, say, tr
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.effects import prepare_explosions
from game.ui.geometry import clamp, lerp
from game.ui.motion import LINEAR, Animation, Motion, with_prewarming

_HEAVY_HIT: Final = 5
_ROCKING_SECONDS: Final = 0.5
_READING_SECONDS: Final = 1.0
"""For the sums, after a ship's last shot."""
_DUEL_SHOTS: Final = 6
_DUEL_GAP: Final = 0.7
_FLEET_GAP: Final = 0.26
"""Seconds between shots. A fleet fires up to four times as many as a duel."""


def animate_hit(display: Display, host: Host, hit: Hit, fought: Round) -> Animation:
    """A ship's first hit begins its broadside, and its last one ends it."""
    shot = hit.shot
    attacker, enemy = display.vessels[shot.seat], display.vessels[shot.enemy]
    broadside = display.broadside
    if broadside is None:
        broadside = display.broadside = _loaded_broadside(fought, shot.seat)
        attacker.status = Status.FIRING
        display.caption = _caption(display, broadside, fought.aims[shot.seat].spared)
        yield from _throw_dice(host, broadside)
    yield _run_clock(display, host, broadside, broadside.fire_times[shot] + FLIGHT_SECONDS)
    del broadside.fire_times[shot]
    broadside.landed.append(hit)
    broadside.jolts[shot.enemy] = broadside.clock, min(14, 2 * hit.damage)
    enemy.hull[shot.target] = hit.hull_after
    (_explode if hit.damage else _deflect)(host, hit, enemy.berth)
    display.marks.remove(Mark(shot.seat, shot.enemy, shot.target))
    if not broadside.fire_times:
        yield _run_clock(display, host, broadside, broadside.clock + _READING_SECONDS)
        display.broadside, attacker.status = None, None


def _loaded_broadside(fought: Round, seat: int) -> Broadside:
    fired = zip(fought.shots, fought.rolls, strict=True)
    loaded = {shot: roll for shot, roll in fired if shot.seat == seat}
    gap = _DUEL_GAP if len(fought.shots) <= _DUEL_SHOTS else _FLEET_GAP
    fire_times = {shot: index * gap for index, shot in enumerate(loaded)}
    return Broadside(seat, sorted({shot.enemy for shot in loaded}), loaded, fire_times)


def _caption(display: Display, broadside: Broadside, spared: int | None) -> Text:
    names = [seat.name for seat in display.seats]
    who, enemies = names[broadside.seat], listed(names[enemy] for enemy in broadside.enemies)
    if spared is None:
        return say("**{who}** fires at {enemies}.", who=who, enemies=enemies)
    return say(
        "**{who}** fires at {enemies}, and spares {spared}.",
        who=who,
        enemies=enemies,
        spared=names[spared],
    )


def _throw_dice(host: Host, broadside: Broadside) -> Animation:
    def throw(start: float, end: float, t: float) -> None:
        broadside.thrown = lerp(start, end, t)

    host.speaker.play("dice-rattle")
    yield Motion(0.22, update=partial(throw, 0, 0.36), ease=LINEAR)
    host.speaker.play("die-land")
    yield Motion(0.38, update=partial(throw, 0.36, 1), ease=LINEAR)
    yield with_prewarming(Motion(0.2), prepare_explosions)


def _run_clock(display: Display, host: Host, broadside: Broadside, end: float) -> Motion:
    """Until `end`, fire each cannon when its time comes, and rock the ships."""
    start, berth = broadside.clock, display.vessels[broadside.seat].berth

    def tick(t: float) -> None:
        now = broadside.clock = lerp(start, end, t)
        for shot in [shot for shot in broadside.loaded if broadside.fire_times[shot] <= now]:
            del broadside.loaded[shot]
            host.speaker.play("cannon")
            host.effects.explosion(berth.muzzle(shot.section), 96)
            broadside.jolts[shot.seat] = now, -5
        for seat, (since, depth) in broadside.jolts.items():
            swing = clamp((now - since) / _ROCKING_SECONDS)
            display.vessels[seat].bob = round(depth * math.sin(2 * math.pi * swing) * (1 - swing))

    return Motion(end - start, update=tick, ease=LINEAR)


def _explode(host: Host, hit: Hit, berth: Berth) -> None:
    effects, at = host.effects, berth.gun(hit.shot.target)
    host.speaker.play("hit")
    effects.explosion(at, (110 + 12 * min(8, hit.damage)) * berth.scale)
    effects.scatter(at, layout.SPLINTERS, 6 + hit.damage, speed=460, size=6)
    effects.rising(f"−{hit.damage}", (at[0], at[1] - 20), palette.WHITE, 64 * berth.scale)
    # A fleet trades so many hits that the screen would never stand still.
    if hit.damage >= _HEAVY_HIT and not berth.is_far:
        effects.shake(7)


def _deflect(host: Host, hit: Hit, berth: Berth) -> None:
    effects, at = host.effects, berth.gun(hit.shot.target)

    def shield(c: Canvas, t: float) -> None:
        size = round(berth.scale * lerp(1.3, 2, clamp(t * 4)), 1)
        c.sprite("booty/shield", at, size, alpha=clamp(3 * (1 - t)))

    host.speaker.play("blocked")
    effects.add(0.6, shield)
    effects.scatter(at, layout.SPARKS, 10, size=4, seconds=0.5)
    effects.rising(tr("Blocked"), (at[0], at[1] - 50 * berth.scale), palette.PARCHMENT, 30, 0.9)

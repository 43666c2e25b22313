"""A round's firing: all dice fall, the blocked shots fly as one volley, and then the hits."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import groupby, product
from typing import Final

from game.rules.booty.events import Hit, Round, Shot
from game.tables.booty import layout
from game.tables.booty.berth import Berth
from game.tables.booty.display import FLIGHT_SECONDS, Cannonade, Display, Mark, Status
from game.tables.booty.drawing.cannonade import prewarm_sums
from game.tables.table import Host
from game.text import Text, listed, say, say_n
from game.ui.canvas import Canvas
from game.ui.effects import Effects
from game.ui.geometry import Box, Point, clamp, lerp
from game.ui.motion import LINEAR, Animation, Motion, with_prewarming

_HEAVY_HIT: Final = 4
_ROCKING_SECONDS: Final = 0.4
_READING_SECONDS: Final = 0.5
"""For the sums, after the last hit. They stay on show until the next round."""
_VOLLEY_SECONDS: Final = 0.6
"""From the volley of blocked shots to the first of the others."""
_SHOT_GAP: Final = 0.45
_HITS_SECONDS: Final = 2.1
"""The most from the first hit to the last. A fleet's follow each other faster."""
_BURST_STAGES: Final = (0.6, 0.85, 1.0)
_MUZZLE_FLASH: Final = 70


def animate_cannonade(
    display: Display, host: Host, hits: Sequence[Hit], fought: Round
) -> Animation:
    cannonade = display.cannonade = _loaded(hits)
    for motion in _throw_dice(host, cannonade):
        yield with_prewarming(motion, partial(_prewarm_hits, display, hits))
    if blocked := [hit for hit in hits if not hit.damage]:
        display.caption = say_n(
            "**{count} shot** cannot get past the defence.",
            "**{count} shots** cannot get past the defence.",
            len(blocked),
        )
        yield _run_clock(display, host, fought, FLIGHT_SECONDS)
        host.speaker.play("blocked")
        for enemy, target in dict.fromkeys((hit.shot.enemy, hit.shot.target) for hit in blocked):
            berth = display.vessels[enemy].berth
            _raise_shield(host.effects, berth.gun(target), berth.scale)
        for hit in blocked:
            _land(display, cannonade, hit)
    for hit in hits:
        if hit.damage:
            yield _run_clock(display, host, fought, cannonade.fire_times[hit.shot] + FLIGHT_SECONDS)
            _land(display, cannonade, hit)
            _explode(host, hit, display.vessels[hit.shot.enemy].berth)
    yield _run_clock(display, host, fought, cannonade.clock + _READING_SECONDS)
    for vessel in display.vessels:
        vessel.status = None


def _loaded(hits: Sequence[Hit]) -> Cannonade:
    """Ship by ship, with the pause of one shot between them."""
    blocked = {hit.shot: 0.0 for hit in hits if not hit.damage}
    beats: list[Shot | None] = []
    for _, shots in groupby((hit.shot for hit in hits if hit.damage), lambda shot: shot.seat):
        beats += [None, *shots]
    start, gap = _VOLLEY_SECONDS * bool(blocked), min(_SHOT_GAP, _HITS_SECONDS / (len(beats) or 1))
    times = {shot: start + beat * gap for beat, shot in enumerate(beats[1:]) if shot}
    enemies = {
        seat: sorted({hit.shot.enemy for hit in fired})
        for seat, fired in groupby(hits, lambda hit: hit.shot.seat)
    }
    return Cannonade(enemies, {hit.shot: hit.roll for hit in hits}, set(blocked), blocked | times)


def _caption(display: Display, fought: Round, seat: int) -> Text:
    names, spared = [player.name for player in display.seats], fought.aims[seat].spared
    fired = zip(fought.shots, fought.rolls, strict=True)
    struck = {shot.enemy for shot, roll in fired if shot.seat == seat and shot.damage(roll)}
    who, enemies = names[seat], listed(names[enemy] for enemy in sorted(struck))
    if spared is None:
        return say("**{who}** hits {enemies}.", who=who, enemies=enemies)
    return say(
        "**{who}** hits {enemies}, and spares {spared}.",
        who=who,
        enemies=enemies,
        spared=names[spared],
    )


def _prewarm_hits(display: Display, hits: Sequence[Hit], c: Canvas) -> None:
    berths = [vessel.berth for vessel in display.vessels]
    sizes = {size for berth in berths for size in (berth.burst_size, berth.blast_size)}
    for size, stage in product((_MUZZLE_FLASH, *sizes), _BURST_STAGES):
        _draw_burst(c, (0, 0), size * stage)
    prewarm_sums(c, display, hits)


def _throw_dice(host: Host, cannonade: Cannonade) -> Animation:
    def throw(start: float, end: float, t: float) -> None:
        cannonade.thrown = lerp(start, end, t)

    host.speaker.play("dice-rattle")
    yield Motion(0.18, update=partial(throw, 0, 0.36), ease=LINEAR)
    host.speaker.play("die-land")
    yield Motion(0.32, update=partial(throw, 0.36, 1), ease=LINEAR)
    yield Motion(0.25)


def _run_clock(display: Display, host: Host, fought: Round, end: float) -> Motion:
    """Until `end`, fire each cannon when its time comes, and rock the ships."""
    cannonade = display.cannonade
    assert cannonade
    start = cannonade.clock

    def tick(t: float) -> None:
        now = cannonade.clock = lerp(start, end, t)
        due = [shot for shot in cannonade.loaded if cannonade.fire_times[shot] <= now]
        if due:
            host.speaker.play("cannon")
        for seat, cannon in dict.fromkeys((shot.seat, shot.section) for shot in due):
            burst(host.effects, display.vessels[seat].berth.muzzle(cannon), _MUZZLE_FLASH, 0.2)
        for shot in due:
            del cannonade.loaded[shot]
            if shot not in cannonade.blocked and not display.vessels[shot.seat].status:
                display.caption = _caption(display, fought, shot.seat)
                for vessel in display.vessels:
                    vessel.status = Status.FIRING if vessel.seat == shot.seat else None
        for seat, since in cannonade.jolts.items():
            swing = clamp((now - since) / _ROCKING_SECONDS)
            display.vessels[seat].bob = 2 * round(4 * math.sin(math.tau * swing) * (1 - swing))

    return Motion(end - start, update=tick, ease=LINEAR)


def _land(display: Display, cannonade: Cannonade, hit: Hit) -> None:
    shot = hit.shot
    del cannonade.fire_times[shot]
    cannonade.landed.append(hit)
    display.marks.remove(Mark(shot.seat, shot.enemy, shot.target))
    if hit.damage:
        display.vessels[shot.enemy].hull[shot.target] = hit.hull_after
    # A fleet trades so many hits that it would never lie still.
    if hit.damage >= _HEAVY_HIT and len(display.vessels) == 2:
        cannonade.jolts[shot.enemy] = cannonade.clock


def _explode(host: Host, hit: Hit, berth: Berth) -> None:
    at, splinters = berth.gun(hit.shot.target), 3 + min(8, hit.damage)
    host.speaker.play("hit")
    burst(host.effects, at, berth.burst_size, 0.4)
    speed = 380 * berth.scale
    host.effects.scatter(at, layout.SPLINTERS, splinters, speed=speed, size=6, seconds=0.5)


def burst(effects: Effects, at: Point, size: float, seconds: float) -> None:
    """Far cheaper than `Effects.explosion`, of which a frame cannot afford a dozen."""

    def draw(c: Canvas, t: float) -> None:
        stage = _BURST_STAGES[min(int(t * 8), len(_BURST_STAGES) - 1)]
        _draw_burst(c, at, size * stage, clamp(2.5 * (1 - t)))

    effects.add(seconds, draw)


def _draw_burst(c: Canvas, at: Point, size: float, alpha: float = 1) -> None:
    c.sprite_in("common/burst", Box.around(at, size, size), alpha=alpha)


def _raise_shield(effects: Effects, at: Point, scale: float) -> None:
    def draw(c: Canvas, t: float) -> None:
        c.sprite("booty/shield", at, scale * (1.3 if t < 0.1 else 1.7), alpha=clamp(4 * (1 - t)))

    effects.add(0.55, draw)

"""One ship's turn to fire: its dice land on its cannons, and then the balls fly one by one."""

import math
from functools import partial
from typing import Final

from game.rules.booty.events import Hit, Round, Shot
from game.rules.booty.pieces import CAPTAINS_DIE
from game.tables import dice
from game.tables.booty import arcs, words
from game.tables.booty.layout import Berth
from game.tables.booty.vessel import Vessel
from game.tables.table import Host
from game.text import say
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.effects import FIRE, prepare_explosions
from game.ui.geometry import PLAY_AREA, Box, Point, clamp, lerp
from game.ui.motion import BOUNCE, LINEAR, Animation, Motion, with_prewarming
from game.ui.typeset import LABEL, NAME

_SPLINTERS: Final = ("#9A5E32", "#E0B078", "#5A3820", palette.HOT)
_SPARKS: Final = (palette.WHITE, "#A9BCC8", palette.LIT)
_HEAVY_HIT: Final = 5
_TRAIL: Final = 9
_FLIGHT: Final = 0.55
_ROCKING: Final = 0.5
_DUEL_SHOTS: Final = 6
_DUEL_GAP: Final = 0.7
_FLEET_GAP: Final = 0.26
"""Seconds between shots. A fleet fires up to four times as many as a duel."""


class Broadside:
    """It keeps a clock of its own, since one ball may be fired before the last has landed."""

    def __init__(self, host: Host, vessels: list[Vessel], fought: Round, seat: int) -> None:
        self._vessels, self._own = vessels, vessels[seat]
        self._sound, self._effects = host.speaker.play, host.effects
        fired = zip(fought.shots, fought.rolls, strict=True)
        self._loaded = {shot: roll for shot, roll in fired if shot.seat == seat}
        self.enemies = sorted({shot.enemy for shot in self._loaded})
        gap = _DUEL_GAP if len(fought.shots) <= _DUEL_SHOTS else _FLEET_GAP
        self._due = {shot: index * gap for index, shot in enumerate(self._loaded)}
        """When each ball that has not yet landed leaves its cannon."""
        self._landed: list[Hit] = []
        self._jolts: dict[int, tuple[float, float]] = {}
        """By seat: when its ship was last set rocking, and how hard."""
        self._thrown = self._clock = 0.0

    @property
    def is_spent(self) -> bool:
        return not self._due

    def roll(self) -> Animation:
        def throw(start: float, end: float, t: float) -> None:
            self._thrown = lerp(start, end, t)

        self._sound("dice-rattle")
        yield Motion(0.22, update=partial(throw, 0, 0.36), ease=LINEAR)
        self._sound("die-land")
        yield Motion(0.38, update=partial(throw, 0.36, 1), ease=LINEAR)
        yield with_prewarming(Motion(0.2), prepare_explosions)

    def land(self, hit: Hit) -> Animation:
        enemy = self._vessels[hit.shot.enemy]
        yield self._run_until(self._due[hit.shot] + _FLIGHT)
        del self._due[hit.shot]
        self._landed.append(hit)
        self._jolts[enemy.seat] = self._clock, min(14, 2 * hit.damage)
        enemy.hull[hit.shot.target] = hit.hull_after
        self._strike(hit, enemy, enemy.berth.gun(hit.shot.target))

    def linger(self) -> Animation:
        """Leave time to read the sums."""
        yield self._run_until(self._clock + 1.0)

    def draw(self, c: Canvas) -> None:
        c.new_layer()
        for shot, due in self._due.items():
            if shot in self._loaded:
                self._draw_die(c, shot, self._loaded[shot])
            else:
                self._draw_ball(c, shot, clamp((self._clock - due) / _FLIGHT))
        for enemy in self.enemies:
            c.new_layer()
            hits = [hit for hit in self._landed if hit.shot.enemy == enemy]
            for line, hit in enumerate(hits):
                _draw_sum(c, hit, self._vessels[enemy].berth, line, hit is self._landed[-1])

    def _run_until(self, end: float) -> Motion:
        start = self._clock
        return Motion(end - start, update=lambda t: self._tick(lerp(start, end, t)), ease=LINEAR)

    def _tick(self, now: float) -> None:
        self._clock = now
        for shot in [shot for shot in self._loaded if self._due[shot] <= now]:
            del self._loaded[shot]
            self._sound("cannon")
            self._effects.explosion(self._own.berth.muzzle(shot.section), 96)
            self._jolts[shot.seat] = now, -5
        for seat, (since, depth) in self._jolts.items():
            t = clamp((now - since) / _ROCKING)
            self._vessels[seat].heave = round(depth * math.sin(2 * math.pi * t) * (1 - t))

    def _draw_ball(self, c: Canvas, shot: Shot, t: float) -> None:
        muzzle = self._own.berth.muzzle(shot.section)
        target = self._vessels[shot.enemy].berth.gun(shot.target)
        for back in range(_TRAIL, 0, -1):
            at = arcs.flight(muzzle, target, max(0, t - back * 0.02))
            c.circle(at, 15 - back, FIRE[back // 3], alpha=0.95 - back / 12)
        c.sprite("booty/ball", arcs.flight(muzzle, target, t))

    def _strike(self, hit: Hit, enemy: Vessel, at: Point) -> None:
        effects, scale, above = self._effects, enemy.berth.scale, (at[0], at[1] - 20)
        if hit.damage:
            self._sound("hit")
            effects.explosion(at, (110 + 12 * min(8, hit.damage)) * scale)
            effects.scatter(at, _SPLINTERS, 6 + hit.damage, speed=460, size=6)
            effects.rising(f"−{hit.damage}", above, palette.WHITE, 64 * scale)
            # A fleet trades so many hits that the screen would never stand still.
            if hit.damage >= _HEAVY_HIT and not enemy.berth.is_far:
                effects.shake(7)
            return

        def shield(c: Canvas, t: float) -> None:
            size = round(scale * lerp(1.3, 2, clamp(t * 4)), 1)
            c.sprite("booty/shield", at, size, alpha=clamp(3 * (1 - t)))

        self._sound("blocked")
        effects.add(0.6, shield)
        effects.scatter(at, _SPARKS, 10, size=4, seconds=0.5)
        effects.rising("Blocked", (at[0], at[1] - 50 * scale), palette.PARCHMENT, 30, 0.9)

    def _draw_die(self, c: Canvas, shot: Shot, roll: int) -> None:
        berth = self._own.berth
        size = (104 if len(self.enemies) == 1 else 84) * (0.72 if berth.is_far else 1)
        x, y = berth.gun(shot.section)
        x += (self.enemies.index(shot.enemy) - (len(self.enemies) - 1) / 2) * size * 0.8
        y -= 150 * berth.scale * (1 - BOUNCE(self._thrown))
        tumble = (1 - self._thrown) ** 2
        if shot.cannon.die != CAPTAINS_DIE:
            dice.die(c, roll, (x, y), size, shot.section + 3 * shot.enemy, tumble=tumble)
            return
        c.sprite("booty/d8", (x, y), round(size / 112, 2), angle=30 * round(24 * tumble))
        face = (roll + round(20 * tumble) - 1) % CAPTAINS_DIE + 1
        c.text(
            face,
            Box.around((x, y + size * 0.03), size, size),
            NAME.but(size * 0.42, palette.INK),
            "centre",
        )


@cached_draw
def _draw_sum(c: Canvas, hit: Hit, berth: Berth, line: int, is_newest: bool) -> None:
    text = say(
        "**{target}**  {sum} = **{damage}**",
        target=words.title(hit.shot.target),
        sum=words.hit_sum(hit),
        damage=hit.damage,
    )
    style = LABEL.but(22 if berth.is_far else 28)
    w, h = c.measure(text, style)
    box = Box.around(berth.sum_line(line), w + 36, h + 16).kept_in(PLAY_AREA.inset(8))
    c.box(box, palette.NIGHT, box.h / 2, edge=palette.HOT if is_newest else palette.EDGE, width=3)
    c.text(text, box, style, "centre")

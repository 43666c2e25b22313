"""One ship's turn to fire: its dice land on its cannons, and then the balls fly one by one."""

import math
from functools import partial
from typing import Final

from game.rules.booty.effects import CAPTAINS_DIE
from game.rules.booty.events import Hit, Round, Shot
from game.tables import dice
from game.tables.booty import arcs, words
from game.tables.booty.vessel import Vessel
from game.tables.table import Host
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import STAGE, Box, Point, clamp, lerp
from game.ui.motion import BOUNCE, LINEAR, Animation, Motion
from game.ui.typeset import LABEL, NAME
from game.ui.words import say

_SPLINTERS: Final = ("#9A5E32", "#E0B078", "#5A3820", palette.HOT)
_SPARKS: Final = (palette.WHITE, "#A9BCC8", palette.LIT)
_HEAVY_HIT: Final = 5
_TRAIL: Final = 7


class Broadside:
    def __init__(self, host: Host, vessels: list[Vessel], fought: Round, seat: int) -> None:
        self.seat = seat
        self._vessels, self._own = vessels, vessels[seat]
        self._sound, self._effects = host.speaker.play, host.effects
        fired = zip(fought.shots, fought.rolls, strict=True)
        self._loaded = {shot: roll for shot, roll in fired if shot.seat == seat}
        self.enemies = sorted({shot.enemy for shot in self._loaded})
        self._landed: list[Hit] = []
        self._thrown = 0.0
        # A fleet fires up to four times as many shots as a duel, so each gets less time.
        self._pace = 1.0 if len(fought.shots) <= 6 else 0.62

    @property
    def is_spent(self) -> bool:
        return not self._loaded

    def roll(self) -> Animation:
        def throw(start: float, end: float, t: float) -> None:
            self._thrown = lerp(start, end, t)

        self._sound("dice-rattle")
        yield Motion(0.25, update=partial(throw, 0, 0.36), ease=LINEAR)
        self._sound("die-land")
        yield Motion(0.45, update=partial(throw, 0.36, 1), ease=LINEAR)
        yield Motion(0.25)

    def fire(self, hit: Hit) -> Animation:
        shot, enemy = hit.shot, self._vessels[hit.shot.enemy]
        muzzle, target = self._own.berth.muzzle(shot.section), enemy.berth.gun(shot.target)

        def fly(c: Canvas, t: float) -> None:
            for back in range(_TRAIL, 0, -1):
                at = arcs.flight(muzzle, target, max(0, t - back * 0.022))
                c.circle(
                    at, 13 - back, palette.LIT if back < 3 else "#E8E2D4", alpha=0.8 - back / 10
                )
            c.sprite("booty/ball", arcs.flight(muzzle, target, t), 0.9)

        del self._loaded[shot]
        self._sound("cannon")
        self._effects.explosion(muzzle, 84 * self._own.berth.scale)
        yield Motion(0.55 * self._pace, fly, partial(_rock, self._own, -4), LINEAR)
        self._landed.append(hit)
        enemy.hull[shot.target] = hit.hull_after
        self._strike(hit, enemy, target)

    def settle(self, hit: Hit) -> Animation:
        """Let the ship that was hit ride it out, and leave time to read the sum."""
        enemy = self._vessels[hit.shot.enemy]
        yield Motion(0.4 * self._pace, update=partial(_rock, enemy, min(12, 2 * hit.damage)))
        if self.is_spent:
            yield Motion(0.7)

    def draw(self, c: Canvas) -> None:
        c.new_layer()
        for shot, roll in self._loaded.items():
            self._draw_die(c, shot, roll)
        for enemy in self.enemies:
            hits = [hit for hit in self._landed if hit.shot.enemy == enemy]
            for line, hit in enumerate(hits):
                _draw_sum(c, hit, self._vessels[enemy], line, hit is self._landed[-1])

    def _strike(self, hit: Hit, enemy: Vessel, at: Point) -> None:
        effects, scale, above = self._effects, enemy.berth.scale, (at[0], at[1] - 20)
        if hit.damage:
            self._sound("hit")
            effects.explosion(at, (110 + 12 * min(8, hit.damage)) * scale)
            effects.scatter(at, _SPLINTERS, 6 + hit.damage, speed=460, size=6)
            effects.rising(f"−{hit.damage}", above, palette.WHITE, 64 * scale)
            if hit.damage >= _HEAVY_HIT:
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


def _rock(vessel: Vessel, depth: float, t: float) -> None:
    vessel.heave = round(depth * math.sin(2 * math.pi * t) * (1 - t))


def _draw_sum(c: Canvas, hit: Hit, enemy: Vessel, line: int, is_newest: bool) -> None:
    text = say(
        "**{target}**  {sum} = **{damage}**",
        target=words.title(hit.shot.target),
        sum=words.hit_sum(hit),
        damage=hit.damage,
    )
    style = LABEL.but(22 if enemy.berth.is_far else 28)
    w, h = c.measure(text, style)
    box = Box.around(enemy.berth.sum_line(line), w + 36, h + 16).kept_in(STAGE.inset(8))
    c.box(box, palette.NIGHT, box.h / 2, edge=palette.HOT if is_newest else palette.EDGE, width=3)
    c.text(text, box, style, "centre")

"""One ship's fire: the dice on its cannons, the balls in the air, and the sums of their hits."""

from collections.abc import Sequence
from typing import Final

from game.rules.booty.events import Hit, Shot
from game.rules.booty.pieces import CAPTAINS_DIE
from game.tables import dice
from game.tables.booty import words
from game.tables.booty.display import Broadside, Vessel
from game.tables.booty.drawing import arcs
from game.tables.booty.layout import Berth
from game.text import say
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.effects import FIRE
from game.ui.geometry import PLAY_AREA, Box, Point
from game.ui.motion import BOUNCE
from game.ui.typeset import LABEL, NAME

_TRAIL: Final = 9


def draw_broadside(c: Canvas, broadside: Broadside, vessels: Sequence[Vessel]) -> None:
    berth = vessels[broadside.seat].berth
    c.new_layer()
    for shot in broadside.fire_times:
        if shot in broadside.loaded:
            _draw_die(c, broadside, berth, shot)
        else:
            target = vessels[shot.enemy].berth.gun(shot.target)
            _draw_ball(c, berth.muzzle(shot.section), target, broadside.flown(shot))
    for enemy in broadside.enemies:
        c.new_layer()
        hits = [hit for hit in broadside.landed if hit.shot.enemy == enemy]
        for line, hit in enumerate(hits):
            _draw_sum(c, hit, vessels[enemy].berth, line, hit is broadside.landed[-1])


def _draw_ball(c: Canvas, muzzle: Point, target: Point, t: float) -> None:
    for back in range(_TRAIL, 0, -1):
        at = arcs.flight(muzzle, target, max(0, t - back * 0.02))
        c.circle(at, 15 - back, FIRE[back // 3], alpha=0.95 - back / 12)
    c.sprite("booty/ball", arcs.flight(muzzle, target, t))


def _draw_die(c: Canvas, broadside: Broadside, berth: Berth, shot: Shot) -> None:
    roll, enemies = broadside.loaded[shot], broadside.enemies
    size = (104 if len(enemies) == 1 else 84) * (0.72 if berth.is_far else 1)
    x, y = berth.gun(shot.section)
    x += (enemies.index(shot.enemy) - (len(enemies) - 1) / 2) * size * 0.8
    y -= 150 * berth.scale * (1 - BOUNCE(broadside.thrown))
    tumble = (1 - broadside.thrown) ** 2
    if shot.cannon.die != CAPTAINS_DIE:
        dice.die(c, roll, (x, y), size, shot.section + 3 * shot.enemy, tumble=tumble)
        return
    c.sprite("booty/d8", (x, y), round(size / 112, 2), angle=30 * round(24 * tumble))
    face = (roll + round(20 * tumble) - 1) % CAPTAINS_DIE + 1
    box = Box.around((x, y + size * 0.03), size, size)
    c.text(face, box, NAME.but(size * 0.42, palette.INK), "centre")


@cached_draw
def _draw_sum(c: Canvas, hit: Hit, berth: Berth, line: int, is_newest: bool) -> None:
    text = say(
        "**{section}**  {sum} = **{damage}**",
        section=words.SECTION_LABELS[hit.shot.target],
        sum=words.hit_sum(hit),
        damage=hit.damage,
    )
    style = LABEL.but(22 if berth.is_far else 28)
    w, h = c.measure(text, style)
    box = Box.around(berth.sum_line(line), w + 36, h + 16).kept_in(PLAY_AREA.inset(8))
    c.box(box, palette.NIGHT, box.h / 2, edge=palette.HOT if is_newest else palette.EDGE, width=3)
    c.text(text, box, style, "centre")

"""A round's firing: dice at the cannons, balls in the air, the hull lost, and the list of sums."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Final

from game.rules.booty.events import Hit, Shot
from game.rules.booty.pieces import CAPTAINS_DIE, PLAIN_DIE, Section
from game.tables import dice
from game.tables.booty import words
from game.tables.booty.berth import Berth
from game.tables.booty.display import Cannonade, Display, Vessel
from game.tables.booty.drawing import arcs
from game.tables.booty.layout import TableLayout
from game.text import say, say_n, signed
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.effects import FIRE
from game.ui.geometry import Box, Point
from game.ui.motion import BOUNCE
from game.ui.typeset import LABEL, NAME

_TRAIL: Final = 4
_FACES_IN_A_THROW: Final = 9


def draw_cannonade(c: Canvas, display: Display, cannonade: Cannonade) -> None:
    vessels, landed = display.vessels, tuple(cannonade.landed)
    for shot, roll in cannonade.loaded.items():
        _draw_die(c, display, shot, roll, cannonade)
    c.new_layer()
    berths = tuple(None if vessel.sunk else vessel.berth for vessel in vessels)
    _draw_losses(c, berths, landed)
    with c.enlarged():
        _draw_sums(c, display.layout, tuple(vessel.colour for vessel in vessels), landed)
    for shot in cannonade.fire_times:
        if shot not in cannonade.loaded:
            muzzle = vessels[shot.seat].berth.muzzle(shot.section)
            target = vessels[shot.enemy].berth.gun(shot.target)
            _draw_ball(c, muzzle, target, cannonade.flown(shot), shot in cannonade.blocked)


def prewarm_dice(c: Canvas, vessels: Sequence[Vessel]) -> None:
    """For `Canvas.prewarm`."""
    for size in {vessel.berth.die_size for vessel in vessels}:
        for sides in (PLAIN_DIE, CAPTAINS_DIE):
            for face in range(1, sides + 1):
                _draw_face(c, sides, face, (0, 0), size)


def prewarm_sums(c: Canvas, display: Display, hits: Sequence[Hit]) -> None:
    """For `Canvas.prewarm`."""
    colours = tuple(vessel.colour for vessel in display.vessels)
    with c.enlarged():
        for hit in _listed(hits, len(colours)):
            _draw_sum(c, display.layout.sum_rows[0], hit, colours)


def _listed(hits: Sequence[Hit], ships: int) -> list[Hit]:
    """A duel's sums all fit. A fleet's blocked shots are only counted."""
    return [hit for hit in hits if hit.damage or ships == 2]


def _draw_ball(c: Canvas, muzzle: Point, target: Point, t: float, is_blocked: bool) -> None:
    for back in range(0 if is_blocked else _TRAIL, 0, -1):
        c.dot(arcs.flight(muzzle, target, max(0, t - back * 0.025)), 15 - 2 * back, FIRE[back - 1])
    c.sprite("booty/ball", arcs.flight(muzzle, target, t), 0.75 if is_blocked else 1)


def _draw_die(c: Canvas, display: Display, shot: Shot, roll: int, cannonade: Cannonade) -> None:
    """Its faces flicker as it bounces: a fleet has too many dice to draw them tumbling."""
    berth, enemies = display.vessels[shot.seat].berth, cannonade.enemies[shot.seat]
    x, y = berth.die(shot.section, enemies.index(shot.enemy), len(enemies))
    y -= 70 * berth.scale * (1 - BOUNCE(cannonade.thrown))
    turns = round(_FACES_IN_A_THROW * (1 - cannonade.thrown) ** 2)
    face = (roll + 5 * turns - 1) % shot.cannon.die + 1
    _draw_face(c, shot.cannon.die, face, (x, y), berth.die_size)


@cached_draw
def _draw_face(c: Canvas, sides: int, face: int, centre: Point, size: float) -> None:
    if sides == PLAIN_DIE:
        dice.die(c, face, centre, size, face)
        return
    c.sprite("booty/d8", centre, round(size / 112, 2))
    box = Box.around((centre[0], centre[1] + size * 0.03), size, size)
    c.text(face, box, NAME.but(size * 0.42, palette.INK), "centre")


@cached_draw
def _draw_losses(c: Canvas, berths: tuple[Berth | None, ...], landed: tuple[Hit, ...]) -> None:
    """On each section's side, the hull that it has lost so far."""
    losses = Counter[tuple[int, Section]]()
    for hit in landed:
        losses[hit.shot.enemy, hit.shot.target] += hit.hull_before - hit.hull_after
    for (seat, section), lost in losses.items():
        if lost and (berth := berths[seat]):
            _draw_loss(c, berth.loss(section), lost)


def _draw_loss(c: Canvas, box: Box, lost: int) -> None:
    c.box(box, palette.RED_INK, box.h / 2, edge=palette.HOT)
    c.text(signed(-lost), box, NAME.but(box.h * 0.75, palette.WHITE), "centre")


@cached_draw
def _draw_sums(
    c: Canvas, table: TableLayout, colours: tuple[int, ...], landed: tuple[Hit, ...]
) -> None:
    """When the rows run out, each new sum pushes out the lightest."""
    rows, hits = table.sum_rows, _listed(landed, len(colours))
    if blocked := len(landed) - len(hits):
        row, rows = rows[0], rows[1:]
        c.box(row, palette.NIGHT, row.h / 2, edge=palette.EDGE)
        c.sprite("booty/shield", (row.x + 28, row.cy), 0.52)
        text = say_n("**{count} shot** blocked", "**{count} shots** blocked", blocked)
        c.text(text, row.part(54, 2, row.w - 70, row.h - 4), LABEL.but(22))
    while len(hits) > len(rows):
        hits.remove(min(hits[:-1], key=lambda hit: hit.damage))
    for row, hit in zip(rows, hits, strict=False):
        _draw_sum(c, row, hit, colours)


@cached_draw
def _draw_sum(c: Canvas, row: Box, hit: Hit, colours: tuple[int, ...]) -> None:
    shot, is_fleet = hit.shot, len(colours) > 2
    text = say(
        "**{section}**  {sum} = **{damage}**",
        section=words.SECTION_LABELS[shot.target],
        sum=words.hit_sum(hit, is_brief=is_fleet),
        damage=hit.damage,
    )
    c.box(row, palette.NIGHT, row.h / 2, edge=palette.BRASS if hit.damage else palette.EDGE)
    whose = partial(_paint_who_fired, colours[shot.seat], colours[shot.enemy])
    key = "booty-who-fired", colours[shot.seat], colours[shot.enemy]
    c.cached_layer(key, row.part(10, 0, 78, row.h), whose)
    c.text(text, row.part(96, 2, row.w - 110, row.h - 4), LABEL.but(22 if is_fleet else 24))


def _paint_who_fired(attacker: int, victim: int, c: Canvas) -> None:
    y = c.bounds.cy
    widgets.emblem(c, attacker, (15, y), 26)
    c.polygon([(34, y - 7), (45, y), (34, y + 7)], palette.MUTED)
    widgets.emblem(c, victim, (63, y), 26)

"""Drawing a crew on deck: face up with their names, face down, and turning over."""

import math
from collections.abc import Collection
from functools import partial
from typing import Final

from game.rules.booty.pieces import CAPTAIN, MATE, SECTIONS, Crew
from game.rules.booty.plans import Deployment, Muster
from game.tables.booty import tooltips, words
from game.tables.booty.display import Vessel
from game.tables.booty.layout import LADDER, ROPE, Berth, Placement, Spot, placements
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Zoom
from game.ui.fonts import Face
from game.ui.geometry import Box, Point, between, clamp, lerp
from game.ui.typeset import Style

_NAME: Final = Style(22, palette.INK, Face.MEDIUM)
_FLIP_SHARE: Final = 0.45
"""Of the time in which a whole crew turns over, from bow to stern, what one counter takes."""


def counter(
    c: Canvas, crew: Crew | None, colour: int, spot: Spot, squash: float = 1, alpha: float = 1
) -> None:
    """With no crew member, the back."""
    name = f"booty/{'hidden' if crew is None else crew}-{colour}"
    if squash >= 1:
        c.sprite(name, spot.at, spot.scale, alpha=alpha)
        return
    box = Box.around(spot.at, 164 * spot.scale, 210 * spot.scale)
    c.cached_layer(name, box, lambda p: p.sprite(name, p.bounds.centre, spot.scale), squash=squash)


@cached_draw
def dead_counter(c: Canvas, crew: Crew, colour: int, spot: Spot) -> None:
    counter(c, crew, colour, spot)
    c.circle(spot.at, 50 * spot.scale, palette.SHADE, alpha=0.35)
    c.sprite(
        "booty/dead", (spot.at[0] + 26 * spot.scale, spot.at[1] + 26 * spot.scale), spot.scale * 0.7
    )


def zoom(crew: Crew, colour: int) -> Zoom:
    def draw(c: Canvas, box: Box) -> None:
        c.box(box, palette.PANEL_FILL, 18, edge=palette.BRASS)
        counter(c, crew, colour, Spot((box.cx, box.y + box.h * 0.6), box.w / 190))

    return Zoom(190, 190, draw)


def draw_crew(c: Canvas, vessel: Vessel, away: Collection[Crew] = ()) -> None:
    """Those who are `away` are on the move, and are left for the caller to draw."""
    if vessel.sunk or not vessel.on_deck:
        return
    with c.shifted(0, vessel.bob + 40 * (1 - vessel.on_deck)):
        if vessel.plan is not None and vessel.flipped < 1:
            _draw_flipping(c, vessel, vessel.plan)
        elif vessel.plan is not None:
            gone = [crew for crew in Crew if crew in away or crew not in vessel.crew]
            draw_plan(c, vessel, vessel.plan, gone, clamp(vessel.on_deck))
        elif vessel.muster:
            _draw_muster(c, vessel.berth, vessel.colour, vessel.muster, clamp(vessel.on_deck))


def offer_crew_tips(c: Canvas, vessel: Vessel) -> None:
    """Let each living counter that lies face up explain itself."""
    if vessel.plan is None or vessel.sunk:
        return
    for placed in placements(vessel.plan):
        if placed.crew in vessel.crew:
            control = tooltips.crew_control(vessel, placed)
            control.tip = tooltips.crew_tip(vessel, placed.crew)
            control.zoom = zoom(placed.crew, vessel.colour) if vessel.berth.is_far else None
            c.control(control)


def draw_plan(
    c: Canvas, vessel: Vessel, plan: Deployment, away: Collection[Crew] = (), alpha: float = 1
) -> None:
    crew_placed = tuple(placed for placed in placements(plan) if placed.crew not in away)
    _draw_face_up(c, vessel.berth, vessel.colour, crew_placed, vessel.crew, plan.cover, alpha)


@cached_draw
def _draw_face_up(
    c: Canvas,
    berth: Berth,
    colour: int,
    crew_placed: tuple[Placement, ...],
    living: tuple[Crew, ...],
    cover: Crew | None,
    alpha: float,
) -> None:
    for placed in crew_placed:
        spot = placed.spot(berth)
        if placed.company > 1 and not berth.is_far:
            paint = partial(_paint_rung, placed.crew)
            c.cached_layer(
                ("booty-rung", placed.crew),
                Box(spot.at[0], spot.at[1] - 28, 128, 58),
                paint,
                alpha=alpha,
            )
    for placed in crew_placed:
        (x, y), scale = spot = placed.spot(berth)
        if placed.crew in living:
            counter(c, placed.crew, colour, spot, alpha=alpha)
        else:
            dead_counter(c, placed.crew, colour, spot)
        if placed.crew is MATE and cover is not None:
            badge = Spot((x - 34 * scale, y + 30 * scale), round(scale * 0.5, 2))
            counter(c, cover, colour, badge, alpha=alpha)
        if placed.company == 1 and not berth.is_far:
            _name_tag(c, placed.crew, (x, y + 48), alpha)


def _paint_rung(crew: Crew, c: Canvas) -> None:
    for x in (36, 104):
        c.box(Box(x, 0, 6, c.bounds.h), LADDER, edge=ROPE, width=1)
    plate = Box(0, 10, 128, 36)
    c.box(plate, palette.PARCHMENT_FILL, 9, edge=palette.BRONZE)
    c.text(
        words.CREW_LABELS[crew].tr(), plate.part(28, 0, 99, plate.h), _NAME, "centre", may_cut=True
    )


def _name_tag(c: Canvas, crew: Crew, centre: Point, alpha: float) -> None:
    tag = Box.around(centre, c.measure(words.CREW_LABELS[crew].tr(), _NAME)[0] + 14, 28)
    c.box(tag, palette.PARCHMENT_FILL, 7, edge=palette.BRONZE, width=1, alpha=alpha)
    c.text(words.CREW_LABELS[crew].tr(), tag, _NAME, "centre", alpha=alpha)


@cached_draw
def _draw_muster(c: Canvas, berth: Berth, colour: int, muster: Muster, alpha: float) -> None:
    for section, count in zip(SECTIONS, muster.counts, strict=True):
        for index in range(count):
            crew = CAPTAIN if section is muster.captain and index == count - 1 else None
            spot = berth.face_down_spot(section, index, count)
            counter(c, crew, colour, spot, alpha=alpha)


def _draw_flipping(c: Canvas, vessel: Vessel, plan: Deployment) -> None:
    crew_placed = placements(plan)
    for order, placed in enumerate(crew_placed):
        start = (1 - _FLIP_SHARE) * order / len(crew_placed)
        t = clamp((vessel.flipped - start) / _FLIP_SHARE)
        down, up = (
            vessel.berth.face_down_spot(placed.section, placed.rung, placed.company),
            placed.spot(vessel.berth),
        )
        spot = Spot(
            between(down.at, up.at, t, 34), round(lerp(down.scale, up.scale, round(t, 1)), 2)
        )
        if placed.crew is CAPTAIN:
            counter(c, CAPTAIN, vessel.colour, spot)
        else:
            squash = max(0.1, round(abs(math.cos(math.pi * t)), 1))
            counter(c, placed.crew if t > 0.5 else None, vessel.colour, spot, squash)

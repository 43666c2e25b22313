"""A crew: figures on deck, cloaked until they are revealed, and their round portraits."""

import math
from collections.abc import Collection
from typing import Final

from game.match.record import Seat
from game.rules.booty.pieces import CAPTAIN, MATE, SECTIONS, Crew, Section
from game.rules.booty.plans import Deployment, Muster
from game.tables.booty import layout, tooltips
from game.tables.booty.berth import MOST_ABREAST, Berth, Placement, Spot, back_to_front, placements
from game.tables.booty.display import Vessel
from game.tables.portrait import head_sprite
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Zoom
from game.ui.geometry import Box, clamp

_UNCLOAKING_SHARE: Final = 0.55
"""Of the time in which a whole crew is revealed, from bow to stern, what one figure takes."""


def figure(c: Canvas, crew: Crew | None, player: Seat, spot: Spot, alpha: float = 1) -> None:
    """Standing with his feet at `spot`. None is somebody under a cloak."""
    if crew is CAPTAIN:
        draw_captain(c, player, spot, alpha)
    else:
        name = f"hidden-{player.colour}" if crew is None else crew
        c.sprite(f"booty/figure-{name}", *spot, alpha=alpha)


def portrait(c: Canvas, crew: Crew, player: Seat, spot: Spot, alpha: float = 1) -> None:
    """A disc around `spot`, 100 across at full scale."""
    if crew is CAPTAIN:
        draw_captain(c, player, spot, alpha, as_portrait=True)
    else:
        c.sprite(f"booty/{crew}-{player.colour}", *spot, alpha=alpha)


def draw_captain(
    c: Canvas, player: Seat, spot: Spot, alpha: float = 1, *, as_portrait: bool = False
) -> None:
    """Every captain on the table. At full scale, a figure's face is 40 wide and 80 up."""
    (x, y), scale = spot
    if player.rogue is None:
        for part in ("captain",) if as_portrait else ("captain-body", "captain-head"):
            c.sprite(f"booty/{part}-{player.colour}", *spot, alpha=alpha)
    elif as_portrait:
        c.circle(spot.at, 50 * scale, palette.SEAT_COLOURS[player.colour], alpha=alpha)
        c.sprite(head_sprite(player.rogue), spot.at, 1.1 * scale, alpha=alpha)
    else:
        c.sprite(f"booty/captain-body-{player.colour}", *spot, alpha=alpha)
        c.sprite(head_sprite(player.rogue), (x, y - 86 * scale), 1.08 * scale, alpha=alpha)


@cached_draw
def dead_portrait(c: Canvas, crew: Crew, player: Seat, spot: Spot) -> None:
    (x, y), scale = spot
    portrait(c, crew, player, spot)
    c.circle(spot.at, 50 * scale, palette.SHADE, alpha=0.35)
    c.sprite("booty/dead", (x + 26 * scale, y + 26 * scale), scale * 0.7)


def zoom(crew: Crew, player: Seat) -> Zoom:
    def draw(c: Canvas, box: Box) -> None:
        c.box(box, palette.PARCHMENT_FILL, 18, edge=palette.BRASS)
        figure(c, crew, player, Spot((box.cx, box.y + box.h * 0.92), box.h / 175))

    return Zoom(170, 210, draw)


def draw_crew(c: Canvas, vessel: Vessel, away: Collection[Crew] = ()) -> None:
    """Those who are `away` are on the move, and are left for the caller to draw."""
    if vessel.sunk or not vessel.on_deck:
        return
    with c.shifted(0, vessel.bob + 30 * (1 - vessel.on_deck)):
        if vessel.plan is not None and vessel.uncloaked < 1:
            _draw_uncloaking(c, vessel, vessel.plan)
        elif vessel.plan is not None:
            gone = [crew for crew in Crew if crew in away or crew not in vessel.crew]
            draw_plan(c, vessel, vessel.plan, gone, clamp(vessel.on_deck))
        elif vessel.muster:
            _draw_muster(c, vessel.berth, vessel.player, vessel.muster, clamp(vessel.on_deck))


def offer_crew_tips(c: Canvas, vessel: Vessel) -> None:
    """Let each living figure whom the viewer knows explain himself."""
    if vessel.plan is None or vessel.sunk:
        return
    for placed in placements(vessel.plan):
        if placed.crew in vessel.crew:
            control = tooltips.crew_control(vessel, placed)
            control.zoom = zoom(placed.crew, vessel.player) if vessel.berth.is_far else None
            c.control(control)


def draw_plan(
    c: Canvas, vessel: Vessel, plan: Deployment, away: Collection[Crew] = (), alpha: float = 1
) -> None:
    crew_placed = tuple(placed for placed in placements(plan) if placed.crew not in away)
    _draw_known(c, vessel.berth, vessel.player, crew_placed, vessel.crew, plan.cover, alpha)


@cached_draw
def _draw_known(
    c: Canvas,
    berth: Berth,
    player: Seat,
    crew_placed: tuple[Placement, ...],
    living: tuple[Crew, ...],
    cover: Crew | None,
    alpha: float,
) -> None:
    _draw_planks(c, berth, {placed.section: placed.head_count for placed in crew_placed}, alpha)
    for placed in crew_placed:
        (x, y), scale = spot = placed.spot(berth)
        figure(c, placed.crew, player, spot, alpha)
        if placed.crew not in living:
            c.sprite("booty/dead", (x, y - 40 * scale), scale * 0.7, alpha=alpha)
        if placed.crew is MATE and cover is not None:
            badge = Spot((x - 20 * scale, y - 36 * scale), round(scale * 0.44, 2))
            portrait(c, cover, player, badge, alpha)


@cached_draw
def _draw_muster(c: Canvas, berth: Berth, player: Seat, muster: Muster, alpha: float) -> None:
    head_counts = dict(zip(SECTIONS, muster.counts, strict=True))
    _draw_planks(c, berth, head_counts, alpha)
    for section, head_count in head_counts.items():
        for rank in back_to_front(head_count):
            crew = CAPTAIN if section is muster.captain and rank == head_count - 1 else None
            figure(c, crew, player, berth.crew_spot(section, rank, head_count), alpha)


def _draw_uncloaking(c: Canvas, vessel: Vessel, plan: Deployment) -> None:
    berth, crew_placed = vessel.berth, placements(plan)
    _draw_planks(c, berth, {placed.section: placed.head_count for placed in crew_placed}, 1)
    for placed in crew_placed:
        start = (1 - _UNCLOAKING_SHARE) * placed.section / max(SECTIONS)
        t = clamp((vessel.uncloaked - start) / _UNCLOAKING_SHARE)
        (x, y), scale = placed.spot(berth)
        hop = Spot((x, y - 16 * scale * math.sin(math.pi * t)), scale)
        if placed.crew is CAPTAIN:
            figure(c, CAPTAIN, vessel.player, hop)
        else:
            figure(c, placed.crew, vessel.player, hop, clamp(3 * t))
            figure(c, None, vessel.player, Spot((x, y - 70 * scale * t), scale), 1 - t)


def _draw_planks(c: Canvas, berth: Berth, head_counts: dict[Section, int], alpha: float) -> None:
    """The trestles that a crowded section's back row stands on."""
    for section, head_count in head_counts.items():
        if head_count > MOST_ABREAST:
            plank = berth.plank(section)
            for x in (plank.x + plank.h, plank.right - 2 * plank.h):
                post = Box(x, plank.y, plank.h, berth.deck(section)[1] - plank.y + 4)
                c.box(post, layout.TIMBER[1], alpha=alpha)
            c.box(plank, layout.TIMBER[:2], 3, alpha=alpha)

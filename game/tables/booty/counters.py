"""Drawing a crew on deck: face up with their names, face down, and turning over."""

import math
from collections.abc import Collection
from functools import lru_cache, partial
from typing import Final, NamedTuple

from game.rules.booty.pieces import CAPTAIN, MATE, SECTIONS, Crew, Section
from game.rules.booty.plans import Deployment, Muster
from game.tables.booty import words
from game.tables.booty.layout import Berth, Spot
from game.tables.booty.vessel import Vessel
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Zoom
from game.ui.fonts import Face
from game.ui.geometry import Box, Point, between, clamp, lerp
from game.ui.typeset import Style

_NAME: Final = Style(22, palette.INK, Face.MEDIUM)
_FLIP_SHARE: Final = 0.45
"""Of the time in which a whole crew turns over, from bow to stern, what one counter takes."""


class Posted(NamedTuple):
    """A member of the crew in his place."""

    crew: Crew
    section: Section
    rung: int
    company: int
    """How many stand on the section."""

    def spot(self, berth: Berth) -> Spot:
        return berth.station(self.section, self.rung, self.company)

    def box(self, berth: Berth) -> Box:
        """The counter with its name."""
        (x, y), scale = self.spot(berth)
        if berth.is_far:
            return Box.around((x, y), 100 * scale, 100 * scale)
        return Box(x - 52, y - 42, 104, 104) if self.company == 1 else Box(x - 26, y - 27, 152, 54)


@lru_cache(maxsize=16)
def posted(plan: Deployment) -> tuple[Posted, ...]:
    """The captain comes last on his section, so that his hat hides nobody."""
    return tuple(
        Posted(crew, section, rung, plan.posts.count(section))
        for section in SECTIONS
        for rung, crew in enumerate(reversed(plan.crew_on(section)))
    )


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
    """Those who are `away` are being carried, and are drawn by whoever carries them."""
    if vessel.sunk or not vessel.on_deck:
        return
    with c.shifted(0, vessel.heave + 40 * (1 - vessel.on_deck)):
        if vessel.plan is not None and vessel.turned < 1:
            _draw_turning(c, vessel, vessel.plan)
        elif vessel.plan is not None:
            gone = [crew for crew in Crew if crew in away or crew not in vessel.crew]
            draw_plan(c, vessel, vessel.plan, gone, clamp(vessel.on_deck))
        elif vessel.muster:
            _draw_muster(c, vessel.berth, vessel.colour, vessel.muster, clamp(vessel.on_deck))


def draw_plan(
    c: Canvas, vessel: Vessel, plan: Deployment, away: Collection[Crew] = (), alpha: float = 1
) -> None:
    hands = tuple(hand for hand in posted(plan) if hand.crew not in away)
    _draw_hands(c, vessel.berth, vessel.colour, hands, vessel.crew, plan.cover, alpha)


@cached_draw
def _draw_hands(
    c: Canvas,
    berth: Berth,
    colour: int,
    hands: tuple[Posted, ...],
    living: tuple[Crew, ...],
    cover: Crew | None,
    alpha: float,
) -> None:
    for hand in hands:
        spot = hand.spot(berth)
        if hand.company > 1 and not berth.is_far:
            paint = partial(_paint_rung, hand.crew)
            c.cached_layer(
                ("booty-rung", hand.crew),
                Box(spot.at[0], spot.at[1] - 28, 128, 58),
                paint,
                alpha=alpha,
            )
    for hand in hands:
        (x, y), scale = spot = hand.spot(berth)
        if hand.crew in living:
            counter(c, hand.crew, colour, spot, alpha=alpha)
        else:
            dead_counter(c, hand.crew, colour, spot)
        if hand.crew is MATE and cover is not None:
            badge = Spot((x - 34 * scale, y + 30 * scale), round(scale * 0.5, 2))
            counter(c, cover, colour, badge, alpha=alpha)
        if hand.company == 1 and not berth.is_far:
            _name_tag(c, hand.crew, (x, y + 48), alpha)


def _paint_rung(crew: Crew, c: Canvas) -> None:
    for x in (36, 104):
        c.box(Box(x, 0, 6, c.bounds.h), "#C9AE7C", edge="#3A2A22", width=1)
    plate = Box(0, 10, 128, 36)
    c.box(plate, palette.PARCHMENT_FILL, 9, edge=palette.BRONZE)
    c.text(words.title(crew), plate.part(28, 0, 99, plate.h), _NAME, "centre", may_cut=True)


def _name_tag(c: Canvas, crew: Crew, centre: Point, alpha: float) -> None:
    tag = Box.around(centre, c.measure(words.title(crew), _NAME)[0] + 14, 28)
    c.box(tag, palette.PARCHMENT_FILL, 7, edge=palette.BRONZE, width=1, alpha=alpha)
    c.text(words.title(crew), tag, _NAME, "centre", alpha=alpha)


@cached_draw
def _draw_muster(c: Canvas, berth: Berth, colour: int, muster: Muster, alpha: float) -> None:
    for section, count in zip(SECTIONS, muster.counts, strict=True):
        for index in range(count):
            crew = CAPTAIN if section is muster.captain and index == count - 1 else None
            spot = berth.huddle(section, index, count)
            counter(c, crew, colour, spot, alpha=alpha)


def _draw_turning(c: Canvas, vessel: Vessel, plan: Deployment) -> None:
    hands = posted(plan)
    for order, hand in enumerate(hands):
        start = (1 - _FLIP_SHARE) * order / len(hands)
        t = clamp((vessel.turned - start) / _FLIP_SHARE)
        down, up = (
            vessel.berth.huddle(hand.section, hand.rung, hand.company),
            hand.spot(vessel.berth),
        )
        spot = Spot(
            between(down.at, up.at, t, 34), round(lerp(down.scale, up.scale, round(t, 1)), 2)
        )
        if hand.crew is CAPTAIN:
            counter(c, CAPTAIN, vessel.colour, spot)
        else:
            squash = max(0.1, round(abs(math.cos(math.pi * t)), 1))
            counter(c, hand.crew if t > 0.5 else None, vessel.colour, spot, squash)

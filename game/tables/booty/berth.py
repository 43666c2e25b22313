"""Where things are on one ship, wherever it lies: sections, cannons, gauges and the crew.

A ship is drawn facing right: x runs from 0 at the stern to 800 at the bow; y 0 is the waterline.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from game.rules.booty.pieces import CANNONS, SAIL, SECTIONS, Crew, Section
from game.rules.booty.plans import Deployment
from game.ui.geometry import Box, Point

LENGTH: Final = 800
_PITCH: Final = LENGTH / len(SECTIONS)
_DECKS: Final = (-200, -151, -144, -151, -247)
_GUN_DECK: Final = -84

MOST_ABREAST: Final = 3
_BACK_ROW: Final = 94
"""How far above the deck a crowded section's back row stands."""
_ONE: Final = (0,)
_TWO: Final = (-38, 38)
_THREE: Final = (-52, 52, 0)
_FORMATIONS: Final = {
    1: (_ONE, ()),
    2: (_TWO, ()),
    3: (_THREE, ()),
    4: (_TWO, _TWO),
    5: (_THREE, _TWO),
    6: (_THREE, _THREE),
}
"""By the number on a section: the places in its front row, and in its back row."""
_FIGURE_HEIGHT: Final = 140


class Spot(NamedTuple):
    """Where a figure or a portrait is, and how large."""

    at: Point
    scale: float


class Berth(NamedTuple):
    """Where one ship lies."""

    stern: Point
    scale: float
    faces_left: bool
    tags: Box
    """Room for the tags of the shots that are aimed at this ship."""
    climb: float = 0.0
    """How steeply those shots still rise as they pass their tags."""

    @property
    def is_far(self) -> bool:
        """A far ship is small: it has a short rig, and one card in place of five gauges."""
        return self.scale < 0.8

    @property
    def waterline(self) -> float:
        return self.stern[1]

    @property
    def cx(self) -> float:
        return self.at(LENGTH / 2, 0)[0]

    @property
    def left_to_right(self) -> Sequence[Section]:
        return SECTIONS if self.faces_left else SECTIONS[::-1]

    @property
    def card(self) -> Box:
        width = LENGTH * self.scale + 12
        return Box(self.cx - width / 2, self.waterline + 10, width, 152)

    @property
    def plaque(self) -> Box:
        return Box(1548 if self.faces_left else 32, 100, 340, 88)

    @property
    def card_footer(self) -> Box:
        """The line of a far ship's card that has its name and its total."""
        return self.card.part(0, 102, self.card.w, 46)

    @property
    def spared_flag(self) -> Box:
        return Box.around(self.on(SAIL, -66), 220, 56)

    @property
    def die_size(self) -> float:
        return 58 if self.is_far else 84

    @property
    def burst_size(self) -> float:
        """Of a hit."""
        return 190 * self.scale

    @property
    def blast_size(self) -> float:
        """Of the explosion that wrecks a section."""
        return 340 * self.scale

    @property
    def target_scale(self) -> float:
        return round(0.88 * self.scale, 2)

    def at(self, x: float, y: float) -> Point:
        reach = -x if self.faces_left else x
        return self.stern[0] + reach * self.scale, self.stern[1] + y * self.scale

    def on(self, section: Section, y: float, forward: float = 0) -> Point:
        return self.at(middle(section) + forward, y)

    def gun(self, section: Section) -> Point:
        """The middle of a section's side, which is also where shots land."""
        return self.on(section, _GUN_DECK)

    def muzzle(self, section: Section) -> Point:
        return self.on(section, _GUN_DECK - 27, 38)

    def deck(self, section: Section) -> Point:
        return self.on(section, _DECKS[section])

    def side(self, section: Section) -> Box:
        """A section from its deck to the water."""
        x, top = self.on(section, _DECKS[section] - 8)
        width = _PITCH * self.scale - 4
        return Box(x - width / 2, top, width, self.waterline - top + 10)

    def gauge(self, section: Section) -> Box:
        x = self.gun(section)[0]
        if self.is_far:
            return Box(x - 49, self.waterline + 16, 98, 96)
        width = _PITCH * self.scale - 5
        return Box(x - width / 2, min(self.waterline + 40, 838), width, 114)

    def cannon_roll(self, cannon: Section) -> Box:
        return Box.around(self.on(cannon, -38), 100, 36)

    def cannon_handle(self, cannon: Section) -> Box:
        return Box.around(self.on(cannon, -70), 96, 96)

    def target_handle(self, section: Section) -> Box:
        return Box.around(self.gun(section), 110 * self.target_scale, 110 * self.target_scale)

    def shot_count(self, section: Section) -> Box:
        """Beside the target, and clear of the section's key."""
        return Box.around(self.on(section, *((-68, -56) if self.is_far else (-34, -44))), 50, 36)

    def stack_handle(self, section: Section) -> Box:
        return Box.around(self.on(section, _DECKS[section] + 24), 92, 34)

    def loss(self, section: Section) -> Box:
        """For the hull that a section has lost in this round's firing."""
        return Box.around(self.gun(section), *((70, 40) if self.is_far else (92, 52)))

    def die(self, cannon: Section, index: int, count: int) -> Point:
        """Where one of a cannon's `count` dice comes to lie."""
        x, y = self.on(cannon, -24)
        return x + (index - (count - 1) / 2) * self.die_size * 0.8, y

    def section_at(self, point: Point) -> Section | None:
        """The section on which something is dropped: its rigging and its gauge count."""
        top = self.at(0, -440 if self.is_far else -660)[1]
        for section in SECTIONS:
            x, width = self.gun(section)[0], _PITCH * self.scale
            if Box(x - width / 2, top, width, self.gauge(section).bottom - top).holds(point):
                return section
        return None

    def crew_spot(self, section: Section, rank: int, head_count: int) -> Spot:
        """The feet of one of the `head_count` on a section. The last rank is the most in sight."""
        front, back = _FORMATIONS[head_count]
        height = _DECKS[section] + 3 - _BACK_ROW * (rank >= len(front))
        size = 0.82 if head_count >= MOST_ABREAST else 1.12 if self.is_far else 1.0
        return Spot(self.on(section, height, (*front, *back)[rank]), round(size * self.scale, 2))

    def crew_box(self, section: Section, head_count: int) -> Box:
        """Around all who stand on a section, or the room for them."""
        side, head_count = self.side(section), max(1, head_count)
        (_, feet), scale = self.crew_spot(section, head_count - 1, head_count)
        top = feet - _FIGURE_HEIGHT * scale
        return Box(side.x, top, side.w, side.y - top)

    def with_crew(self, section: Section, head_count: int) -> Box:
        """A section from the water to the heads of those on it."""
        return self.side(section).joined(self.crew_box(section, head_count))

    def plank(self, section: Section) -> Box:
        centre = self.on(section, _DECKS[section] - _BACK_ROW + 6)
        return Box.around(centre, 152 * self.scale, 8 * self.scale)

    def tag(self, cannon: Section) -> Box:
        """The aft cannon fires over the others, so its tag is the highest."""
        gap = 6 if self.is_far else 7
        return self.tags.rows(len(CANNONS), gap)[CANNONS[::-1].index(cannon)]


class Placement(NamedTuple):
    """A member of the crew in his place on deck."""

    crew: Crew
    section: Section
    rank: int
    head_count: int
    """Of the section."""

    def spot(self, berth: Berth) -> Spot:
        return berth.crew_spot(self.section, self.rank, self.head_count)

    def box(self, berth: Berth) -> Box:
        """The part of his figure that is in nobody else's box."""
        (x, y), scale = self.spot(berth)
        front, back = _FORMATIONS[self.head_count]
        is_in_front = self.rank < len(front)
        width = (52 if (front if is_in_front else back) == _THREE else 76) * berth.scale
        height = _BACK_ROW * berth.scale if is_in_front and back else _FIGURE_HEIGHT * scale
        return Box(x - width / 2, y - height, width, height)


def back_to_front(head_count: int) -> list[int]:
    """The ranks of those on a section, in the order in which they are drawn."""
    in_front = len(_FORMATIONS[head_count][0]) if head_count else 0
    return [*range(in_front, head_count), *range(in_front)]


@lru_cache(maxsize=16)
def placements(plan: Deployment) -> tuple[Placement, ...]:
    """From the back to the front. The captain has the last rank, so that nobody hides his hat."""
    crews = {section: plan.crew_on(section)[::-1] for section in SECTIONS}
    return tuple(
        Placement(crew[rank], section, rank, len(crew))
        for section, crew in crews.items()
        for rank in back_to_front(len(crew))
    )


def middle(section: Section) -> float:
    return LENGTH - _PITCH * (section + 0.5)

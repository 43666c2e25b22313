"""Where the ships lie, where things are on them, and the table's own colours.

A ship is drawn facing right: x runs from 0 at the stern to 800 at the bow; y 0 is the waterline.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final, NamedTuple, Self

from game.rules.booty.pieces import CANNONS, CAPTAIN, CREW, SAIL, SECTIONS, Crew, Section
from game.rules.booty.plans import Deployment
from game.ui import palette
from game.ui.geometry import Box, Point

ROPE: Final = "#3A2A22"
GAUGE_RIM: Final = "#4F7486"
LOST_HULL: Final = "#33465A"
MUZZLE_GLOW: Final = "#FFE9A0"
ARC_EDGE: Final = "#8E2232"
RISING_ARC: Final = ("#F2762E", "#C8323F")
FALLING_ARC: Final = ("#F9A03F", palette.HOT)
RAIN: Final = "#CFE4FF"
PALE_LIGHT: Final = "#DDEBFF"
"""Around the dead as they rise."""
SPRAY: Final = ("#F0FCF6", "#BFE6DA", "#6CC0C0")
TIMBER: Final = ("#9A5E32", "#5A3820", "#231614")
SPLINTERS: Final = ("#9A5E32", "#E0B078", "#5A3820", palette.HOT)
SAWDUST: Final = (palette.GOOD, palette.PARCHMENT)
CONFETTI: Final = (palette.HOT, palette.GOLD, palette.WHITE)

HEADLINE_AT: Final = (960, 590)
LIGHTNING_AT: Final = (960, 110)
HELD_BY: Final = 56
"""How far above his feet a dragged figure is held."""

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
"""By the size of a company: the places in its front row, and in its back row."""
_FIGURE_HEIGHT: Final = 140
_BACK_BERTH: Final = 2
"""Of four, the one that lies behind another."""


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
        return Box.around(self.on(section, -34, -44), 50, 36)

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

    def crew_spot(self, section: Section, rank: int, company: int) -> Spot:
        """The feet of one of the `company` on a section. The last rank is the most in sight."""
        front, back = _FORMATIONS[company]
        height = _DECKS[section] + 3 - _BACK_ROW * (rank >= len(front))
        size = 0.82 if company >= MOST_ABREAST else 1.12 if self.is_far else 1.0
        return Spot(self.on(section, height, (*front, *back)[rank]), round(size * self.scale, 2))

    def company_box(self, section: Section, company: int) -> Box:
        """Around all who stand on a section, or the room for them."""
        side, company = self.side(section), max(1, company)
        (_, feet), scale = self.crew_spot(section, company - 1, company)
        top = feet - _FIGURE_HEIGHT * scale
        return Box(side.x, top, side.w, side.y - top)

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
    company: int
    """How many stand on the section."""

    def spot(self, berth: Berth) -> Spot:
        return berth.crew_spot(self.section, self.rank, self.company)

    def box(self, berth: Berth) -> Box:
        """The part of his figure that is in nobody else's box."""
        (x, y), scale = self.spot(berth)
        front, back = _FORMATIONS[self.company]
        is_in_front = self.rank < len(front)
        width = (52 if (front if is_in_front else back) == _THREE else 76) * berth.scale
        height = _BACK_ROW * berth.scale if is_in_front and back else _FIGURE_HEIGHT * scale
        return Box(x - width / 2, y - height, width, height)


def back_to_front(company: int) -> list[int]:
    """A company's ranks in the order in which they are drawn."""
    in_front = len(_FORMATIONS[company][0]) if company else 0
    return [*range(in_front, company), *range(in_front)]


@lru_cache(maxsize=16)
def placements(plan: Deployment) -> tuple[Placement, ...]:
    """From the back to the front. The captain has the last rank, so that nobody hides his hat."""
    companies = {section: plan.crew_on(section)[::-1] for section in SECTIONS}
    return tuple(
        Placement(company[rank], section, rank, len(company))
        for section, company in companies.items()
        for rank in back_to_front(len(company))
    )


class CrewRowParts(NamedTuple):
    name: Box
    note: Box
    key: Point

    @classmethod
    def of(cls, row: Box) -> Self:
        note = row.part(68, 33, row.w - 112, 31)
        return cls(row.part(68, 1, 160, 34), note, (row.right - 42, row.cy))


class GaugeParts(NamedTuple):
    name: Box
    hull: Box
    wrecked: Box
    """For the word that replaces the hull and the shield."""
    shield: Point
    bar: Box

    @classmethod
    def near(cls, box: Box) -> Self:
        return cls(
            name=box.part(12, 4, box.w - 24, 36),
            hull=box.part(10, 39, 52, 50),
            wrecked=box.part(12, 44, box.w - 20, 40),
            shield=(box.right - 30, box.y + 56),
            bar=box.part(12, 92, box.w - 24, 14),
        )

    @classmethod
    def far(cls, box: Box) -> Self:
        return cls(
            name=box.part(8, 2, 84, 34),
            hull=box.part(5, 36, 46, 44),
            wrecked=box.part(8, 40, 60, 36),
            shield=(box.right - 25, box.y + 58),
            bar=box.part(8, 83, box.w - 16, 8),
        )


class TagParts(NamedTuple):
    name: Box
    body: Box
    damage: Box
    wreck: Box

    @classmethod
    def small(cls, tag: Box) -> Self:
        body = tag.part(110, 3, tag.w - 113, tag.h - 6)
        damage = body._replace(w=body.w * 0.46)
        wreck = body.part(damage.w, 0, body.w - damage.w, body.h)
        return cls(tag.part(34, 4, 74, tag.h - 8), body, damage, wreck)

    @classmethod
    def large(cls, tag: Box) -> Self:
        body = tag.part(3, 34, tag.w - 6, tag.h - 37)
        return cls(tag.part(8, 1, tag.w - 16, 33), body, *body.columns(2))


class TableLayout(NamedTuple):
    backdrop: str
    berths: tuple[Berth, ...]
    """The first is the near one, on the left."""
    crew_list: Box
    forecast: Box
    """Where the storm is announced."""
    sum_rows: tuple[Box, ...]
    """For the sums of a round's shots, clear of every crew."""
    open_water: tuple[tuple[Box, int], ...]
    """Where ripples show, and how many."""
    glitter: Box
    sky: Box

    def backdrop_in(self, is_stormy: bool) -> str:
        return f"{self.backdrop}-storm" if is_stormy else self.backdrop

    def crew_row(self, crew: Crew) -> Box:
        return self.crew_list.inset(10, 9).rows(len(CREW), 3)[crew]

    def portrait(self, crew: Crew) -> Spot:
        row = self.crew_row(crew)
        return Spot((row.x + 34, row.cy + (5 if crew is CAPTAIN else -1)), 0.46)


_DUEL_TAGS: Final = Box(790, 116, 340, 254)
_NEAR: Final = Berth((56, 808), 0.95, False, _DUEL_TAGS)
_LOWER: Final = Berth((1790, 792), 0.63, True, Box(900, 560, 310, 156), 0.12)


def _fleet(*upper: Berth) -> TableLayout:
    return TableLayout(
        "booty/open-sea",
        (_NEAR, *upper, _LOWER),
        crew_list=Box(836, 526, 436, 428),
        forecast=Box.around((250, 312), 250, 44),
        sum_rows=tuple(Box(836, 530, 436, 420).rows(9, 4)),
        open_water=(
            (Box(830, 540, 400, 180), 4),
            (Box(830, 740, 400, 200), 5),
            (Box(1810, 560, 50, 380), 2),
            (Box(10, 330, 180, 60), 3),
        ),
        glitter=Box(650, 292, 90, 110),
        sky=Box(400, 100, 460, 70),
    )


BY_PLAYERS: Final = {
    2: TableLayout(
        "booty/bay",
        (Berth((62, 778), 1, False, _DUEL_TAGS), Berth((1858, 778), 1, True, _DUEL_TAGS)),
        crew_list=Box(870, 84, 436, 420),
        forecast=Box.around((960, 776), 250, 44),
        sum_rows=tuple(Box(630, 82, 660, 264).rows(6, 3)),
        open_water=((Box(840, 690, 190, 110), 3), (Box(866, 820, 130, 120), 4)),
        glitter=Box(905, 650, 110, 110),
        sky=Box(580, 110, 760, 130),
    ),
    3: _fleet(Berth((1640, 356), 0.63, True, Box(780, 100, 310, 156), 0.15)),
    4: _fleet(
        Berth((1340, 356), 0.63, True, Box(506, 244, 310, 156), 0.7),
        Berth((1884, 356), 0.63, True, Box(506, 80, 310, 156), 0.04),
    ),
}


def middle(section: Section) -> float:
    return LENGTH - _PITCH * (section + 0.5)


def berths(players: int, near: int, spared: Iterable[int] = ()) -> list[Berth]:
    """By seat. The others follow the `near` seat in turn order.

    Each ship that it has `spared` changed places with the one at the back, where no aim crosses it.
    """
    places = [(seat - near) % players for seat in range(players)]
    for seat in spared:
        at_the_back = places.index(_BACK_BERTH)
        places[at_the_back], places[seat] = places[seat], _BACK_BERTH
    return [BY_PLAYERS[players].berths[place] for place in places]

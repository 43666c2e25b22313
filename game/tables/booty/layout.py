"""Where the ships lie, where things are on them, and the table's own colours.

A ship is drawn facing right: x runs from 0 at the stern to 800 at the bow; y 0 is the waterline.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple, Self

from game.rules.booty.pieces import CANNONS, CAPTAIN, CREW, SECTIONS, Crew, Section
from game.rules.booty.plans import Deployment
from game.ui import palette
from game.ui.geometry import PLAY_AREA, Box, Point

ROPE: Final = "#3A2A22"
LADDER: Final = "#C9AE7C"
GAUGE_RIM: Final = "#4F7486"
LOST_HULL: Final = "#33465A"
MUZZLE_GLOW: Final = "#FFE9A0"
ARC_EDGE: Final = "#8E2232"
RISING_ARC: Final = ("#F2762E", "#C8323F")
FALLING_ARC: Final = ("#F9A03F", palette.HOT)
RAIN: Final = "#CFE4FF"
PALE_LIGHT: Final = "#DDEBFF"
"""Of lightning, and around the dead as they rise."""
SPRAY: Final = ("#F0FCF6", "#BFE6DA", "#6CC0C0")
TIMBER: Final = ("#9A5E32", "#5A3820", "#231614")
SPLINTERS: Final = ("#9A5E32", "#E0B078", "#5A3820", palette.HOT)
SPARKS: Final = (palette.WHITE, "#A9BCC8", palette.LIT)
SAWDUST: Final = (palette.GOOD, palette.PARCHMENT)
CONFETTI: Final = (palette.HOT, palette.GOLD, palette.WHITE)

HEADLINE_AT: Final = (960, 590)
LIGHTNING_AT: Final = (960, 110)
DRAGGED_COUNTER_SCALE: Final = 0.86

LENGTH: Final = 800
_PITCH: Final = LENGTH / len(SECTIONS)
_DECKS: Final = (-200, -151, -144, -151, -247)
_GUN_DECK: Final = -84
_RUNG: Final = 56


class Spot(NamedTuple):
    """Where a counter is, and how large."""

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
        return Box(self.cx - width / 2, self.waterline + 14, width, 140)

    @property
    def plaque(self) -> Box:
        return Box(1548 if self.faces_left else 32, 100, 340, 88)

    @property
    def card_footer(self) -> Box:
        """The line of a far ship's card that has its name and its total."""
        return self.card.part(0, 94, self.card.w, 42)

    @property
    def spared_flag(self) -> Box:
        x, y = self.sum_line(0)
        return Box.around((x, y + 10), 190, 52)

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
        """A section from just above its deck to the water."""
        x, top = self.on(section, _DECKS[section] - 90)
        width = _PITCH * self.scale - 4
        return Box(x - width / 2, top, width, self.waterline - top + 10)

    def gauge(self, section: Section) -> Box:
        x = self.gun(section)[0]
        if self.is_far:
            return Box(x - 49, self.waterline + 21, 98, 84)
        width = _PITCH * self.scale - 5
        return Box(x - width / 2, min(self.waterline + 38, 834), width, 100)

    def cannon_roll(self, cannon: Section) -> Box:
        return Box.around(self.on(cannon, -42), 78, 30)

    def cannon_handle(self, cannon: Section) -> Box:
        return Box.around(self.on(cannon, -70), 96, 96)

    def target_handle(self, section: Section) -> Box:
        return Box.around(self.gun(section), 110 * self.target_scale, 110 * self.target_scale)

    def shot_count(self, section: Section) -> Box:
        return Box.around(self.on(section, -50, -40), 40, 28)

    def section_at(self, point: Point) -> Section | None:
        """The section on which something is dropped: its rigging and its gauge count."""
        top = self.at(0, -440 if self.is_far else -660)[1]
        for section in SECTIONS:
            x, width = self.gun(section)[0], _PITCH * self.scale
            if Box(x - width / 2, top, width, self.gauge(section).bottom - top).holds(point):
                return section
        return None

    def face_down_spot(self, section: Section, index: int, count: int) -> Spot:
        """Counters without names stand two abreast, and the rest behind them."""
        x, deck = self.deck(section)
        scale = 0.5 if self.is_far else 0.76 * self.scale
        row, is_right = divmod(index, 2)
        is_alone = index == count - 1 and not is_right
        across = 0 if is_alone else (is_right - 0.5) * 98 * scale
        return Spot((x + across, deck - (60 + 72 * row) * scale), scale)

    def face_up_spot(self, section: Section, index: int, count: int) -> Spot:
        """Counters with names climb a ladder, if there are several."""
        if self.is_far or count == 1:
            return self.face_down_spot(section, index, count)
        x, deck = self.deck(section)
        return Spot((x - 52, deck - 28 - _RUNG * index), 0.54)

    def tag(self, cannon: Section) -> Box:
        """The aft cannon fires over the others, so its tag is the highest."""
        gap = 6 if self.is_far else 28
        return self.tags.rows(len(CANNONS), gap)[CANNONS[::-1].index(cannon)]

    def sum_line(self, index: int) -> Point:
        """Where the sums of the shots that have hit this ship are listed."""
        top = max(PLAY_AREA.y + 30, self.waterline - 255) if self.is_far else self.waterline - 540
        return self.cx, top + index * (42 if self.is_far else 52)


class Placement(NamedTuple):
    """A member of the crew in his place on deck."""

    crew: Crew
    section: Section
    rung: int
    company: int
    """How many stand on the section."""

    def spot(self, berth: Berth) -> Spot:
        return berth.face_up_spot(self.section, self.rung, self.company)

    def box(self, berth: Berth) -> Box:
        """The counter with its name."""
        (x, y), scale = self.spot(berth)
        if berth.is_far:
            return Box.around((x, y), 100 * scale, 100 * scale)
        return Box(x - 52, y - 42, 104, 104) if self.company == 1 else Box(x - 26, y - 27, 152, 54)


@lru_cache(maxsize=16)
def placements(plan: Deployment) -> tuple[Placement, ...]:
    """The captain comes last on his section, so that his hat hides nobody."""
    return tuple(
        Placement(crew, section, rung, plan.posts.count(section))
        for section in SECTIONS
        for rung, crew in enumerate(reversed(plan.crew_on(section)))
    )


class CrewRowParts(NamedTuple):
    name: Box
    note: Box
    key: Point

    @classmethod
    def of(cls, row: Box) -> Self:
        note = row.part(70, 32, row.w - 114, 26)
        return cls(row.part(70, 4, 140, 28), note, (row.right - 44, row.cy))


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
            name=box.part(12, 7, 80, 28),
            hull=box.part(11, 35, 52, 36),
            wrecked=box.part(12, 38, box.w - 20, 32),
            shield=(box.right - 31, box.y + 35),
            bar=box.part(12, 75, box.w - 24, 15),
        )

    @classmethod
    def far(cls, box: Box) -> Self:
        return cls(
            name=box.part(8, 4, 84, 26),
            hull=box.part(7, 32, 44, 34),
            wrecked=box.part(8, 36, 58, 30),
            shield=(box.right - 25, box.y + 47),
            bar=box.part(8, 70, box.w - 16, 8),
        )


def small_tag_parts(tag: Box) -> tuple[Box, Box]:
    """The cannon's name, and its damage beside it."""
    return tag.part(38, 0, 64, tag.h), tag.part(104, 3, tag.w - 107, tag.h - 6)


def large_tag_parts(tag: Box) -> tuple[Box, Box]:
    """The cannon's name, and its damage beneath it."""
    return tag._replace(h=34), tag.part(3, 34, tag.w - 6, tag.h - 37)


class TableLayout(NamedTuple):
    backdrop: str
    berths: tuple[Berth, ...]
    """The first is the near one, on the left."""
    crew_list: Box
    forecast: Box
    """Where the storm is announced."""

    def backdrop_in(self, is_stormy: bool) -> str:
        return f"{self.backdrop}-storm" if is_stormy else self.backdrop

    def crew_row(self, crew: Crew) -> Box:
        return self.crew_list.inset(10, 9).rows(len(CREW), 3)[crew]

    def portrait(self, crew: Crew) -> Spot:
        row = self.crew_row(crew)
        return Spot((row.x + 34, row.cy + (5 if crew is CAPTAIN else -1)), 0.46)


_DUEL_TAGS: Final = Box(835, 108, 250, 308)
_NEAR: Final = Berth((56, 808), 0.95, False, _DUEL_TAGS)
_LOWER: Final = Berth((1790, 782), 0.63, True, Box(940, 560, 204, 144), 0.12)
_FLEET_FORECAST: Final = Box.around((490, 166), 250, 44)
_FLEET_LIST: Final = Box(844, 526, 420, 408)

BY_PLAYERS: Final = {
    2: TableLayout(
        "booty/bay",
        (Berth((62, 778), 1, False, _DUEL_TAGS), Berth((1858, 778), 1, True, _DUEL_TAGS)),
        Box(750, 88, 420, 408),
        Box.around((960, 776), 250, 44),
    ),
    3: TableLayout(
        "booty/open-sea",
        (_NEAR, Berth((1640, 356), 0.63, True, Box(800, 110, 204, 144), 0.15), _LOWER),
        _FLEET_LIST,
        _FLEET_FORECAST,
    ),
    4: TableLayout(
        "booty/open-sea",
        (
            _NEAR,
            Berth((1340, 356), 0.63, True, Box(596, 244, 204, 144), 0.7),
            Berth((1884, 356), 0.63, True, Box(596, 88, 204, 144), 0.04),
            _LOWER,
        ),
        _FLEET_LIST,
        _FLEET_FORECAST,
    ),
}


def middle(section: Section) -> float:
    return LENGTH - _PITCH * (section + 0.5)


def berths(players: int, near: int) -> list[Berth]:
    """By seat. The others follow the `near` seat in turn order."""
    return [BY_PLAYERS[players].berths[(seat - near) % players] for seat in range(players)]

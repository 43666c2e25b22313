"""Where the ships lie, and where things are on them.

A ship is drawn facing right: x runs from 0 at the stern to 800 at the bow; y 0 is the waterline.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.rules.booty.pieces import CANNONS, SECTIONS, Section
from game.ui.geometry import PLAY_AREA, Box, Point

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

    def section_at(self, point: Point) -> Section | None:
        """The section on which something is dropped: its rigging and its gauge count."""
        top = self.at(0, -440 if self.is_far else -660)[1]
        for section in SECTIONS:
            x, width = self.gun(section)[0], _PITCH * self.scale
            if Box(x - width / 2, top, width, self.gauge(section).bottom - top).holds(point):
                return section
        return None

    def huddle(self, section: Section, index: int, count: int) -> Spot:
        """Counters without names stand two abreast, and the rest behind them."""
        x, deck = self.deck(section)
        scale = 0.5 if self.is_far else 0.76 * self.scale
        row, is_right = divmod(index, 2)
        is_alone = index == count - 1 and not is_right
        across = 0 if is_alone else (is_right - 0.5) * 98 * scale
        return Spot((x + across, deck - (60 + 72 * row) * scale), scale)

    def station(self, section: Section, index: int, count: int) -> Spot:
        """Counters with names climb a ladder, if there are several."""
        if self.is_far or count == 1:
            return self.huddle(section, index, count)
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


class Waters(NamedTuple):
    backdrop: str
    berths: tuple[Berth, ...]
    """The first is the near one, on the left."""
    crew_list: Box
    forecast: Point
    """Where the storm is announced."""

    def backdrop_in(self, is_stormy: bool) -> str:
        return f"{self.backdrop}-storm" if is_stormy else self.backdrop


_DUEL_TAGS: Final = Box(835, 108, 250, 308)
_NEAR: Final = Berth((56, 808), 0.95, False, _DUEL_TAGS)
_LOWER: Final = Berth((1790, 782), 0.63, True, Box(940, 560, 204, 144), 0.12)
_FLEET_LIST: Final = Box(844, 526, 420, 408)

WATERS: Final = {
    2: Waters(
        "booty/bay",
        (Berth((62, 778), 1, False, _DUEL_TAGS), Berth((1858, 778), 1, True, _DUEL_TAGS)),
        Box(750, 88, 420, 408),
        (960, 776),
    ),
    3: Waters(
        "booty/open-sea",
        (_NEAR, Berth((1640, 356), 0.63, True, Box(800, 110, 204, 144), 0.15), _LOWER),
        _FLEET_LIST,
        (490, 166),
    ),
    4: Waters(
        "booty/open-sea",
        (
            _NEAR,
            Berth((1340, 356), 0.63, True, Box(596, 244, 204, 144), 0.7),
            Berth((1884, 356), 0.63, True, Box(596, 88, 204, 144), 0.04),
            _LOWER,
        ),
        _FLEET_LIST,
        (490, 166),
    ),
}


def middle(section: Section) -> float:
    return LENGTH - _PITCH * (section + 0.5)


def berths(players: int, near: int) -> list[Berth]:
    """By seat. The others follow the `near` seat in turn order."""
    return [WATERS[players].berths[(seat - near) % players] for seat in range(players)]

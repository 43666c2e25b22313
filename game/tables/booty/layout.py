"""Where the ships and panels lie, and the table's own colours. `berth` has a ship's parts."""

from collections.abc import Iterable
from typing import Final, NamedTuple, Self

from game.rules.booty.pieces import CAPTAIN, CREW, Crew
from game.tables.booty.berth import Berth, Spot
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
GRAB_HEIGHT: Final = 56
"""How far above his feet a dragged figure is held."""


_BACK_BERTH: Final = 2
"""Of four, the one that lies behind another."""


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
    forecast_at: Point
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
        forecast_at=(250, 304),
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
        forecast_at=(960, 776),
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


def berths(players: int, near: int, sent_back: Iterable[int] = ()) -> list[Berth]:
    """By seat. The others follow the `near` seat in turn order.

    Each of `sent_back` in turn changed places with the one at the back, where no aim crosses it.
    """
    places = [(seat - near) % players for seat in range(players)]
    for seat in sent_back:
        at_the_back = places.index(_BACK_BERTH)
        places[at_the_back], places[seat] = places[seat], _BACK_BERTH
    return [BY_PLAYERS[players].berths[place] for place in places]

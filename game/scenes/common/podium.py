"""The winners' podium, for two to six players. Whoever has no stand gets a plate on the floor."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final, NamedTuple

from game.match.record import Seat
from game.tables.portrait import mood_after, portrait
from game.text import Text, tr
from game.ui import art, palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import SCREEN, Box, Point, clamp
from game.ui.motion import POP
from game.ui.typeset import HEADING, LABEL, NAME, NOTE

_WIDTH: Final = 1010
_LAUREL_OVERHANG: Final = 70
_MOST_STANDS: Final = 4
"""Unless more than that share first place."""
_SMALLEST_WITH_NOTES: Final = 0.72
_PLATE: Final = Box(0, 880, 328, 70)
_CREAM: Final = "#FFF6DC"


class Finisher(NamedTuple):
    seat: Seat
    place: int
    has_won: bool
    note: str
    """Under the name: the score, or how they went out."""
    is_out: bool = False
    """They sank or gave up, and fly a white flag."""
    tip: Text = ""

    @property
    def label(self) -> str:
        return tr("{place}. {who}, {note}", place=self.place, who=self.seat.name, note=self.note)


class _Stand(NamedTuple):
    """A stand's picture, and how far above its foot each thing on it lies."""

    sprite: str
    width: float
    radius: float
    portrait: float
    name: float
    note: float
    medal: float
    name_size: float


_GOLD: Final = _Stand("victory/podium-1", 372, 154, 430, 228, 186, 92, 44)
_SILVER: Final = _Stand("victory/podium-2", 316, 104, 296, 158, 123, 46, 34)
_BRONZE: Final = _Stand("victory/podium-3", 316, 104, 254, 118, 85, 22, 32)


class Podium:
    def __init__(self, finishers: Sequence[Finisher], mascot: str = "") -> None:
        """`mascot` is the sprite of a player's piece, which fills the third stand's place."""
        self.finishers = sorted(finishers, key=lambda finisher: finisher.place)
        self._standing = _on_stands(self.finishers)
        self._mascot = mascot
        row: list[Finisher] = []
        for index, finisher in enumerate(self._standing):
            is_on_the_left = index % 2 and not finisher.has_won
            row.insert(0 if is_on_the_left else len(row), finisher)
        widths = [_stand_of(finisher).width for finisher in row]
        if mascot and [finisher.has_won for finisher in row] == [False, True]:
            widths.append(_SILVER.width)
        overhang = _LAUREL_OVERHANG if row[0].has_won else 0
        has_plates = len(self._standing) < len(self.finishers)
        self._scale = min(0.9 if has_plates else 1, _WIDTH / (sum(widths) + overhang))
        self._floor = 852 if has_plates else 918
        left = SCREEN.cx - sum(widths) * self._scale / 2
        centres = [left + (sum(widths[:at]) + w / 2) * self._scale for at, w in enumerate(widths)]
        self._centres = dict(zip(row, centres, strict=False))
        self._mascot_x = centres[-1] if len(widths) > len(row) else None

    @property
    def left_edge(self) -> float:
        return min(self._box_of(finisher).x for finisher in self.finishers)

    def draw(self, c: Canvas, risen: float) -> None:
        """As `risen` goes from 0 to 1, they come up from below: the last first, winners last."""
        places = sorted({finisher.place for finisher in self.finishers}, reverse=True)
        for finisher in reversed(self.finishers):
            start = 0.6 * places.index(finisher.place) / max(1, len(places) - 1)
            progress = 1.0 if risen >= 1 else clamp((risen - start) / 0.4)
            if progress == 0:
                continue
            if progress < 1:
                c.new_layer()
            depth = (c.bounds.bottom - 300) * (1 - POP(progress))
            with c.clipped(c.bounds), c.shifted(0, round(depth)), c.enlarged(False):
                self._draw_finisher(c, finisher)
        if risen < 1:
            c.new_layer()
        for finisher in self.finishers:
            box = self._box_of(finisher)
            tip = finisher.tip or finisher.label
            c.control(Control(f"place:{finisher.seat.colour}", box, finisher.label, tip=tip))

    def _box_of(self, finisher: Finisher) -> Box:
        if finisher in self._centres:
            stand, k = _stand_of(finisher), self._scale
            w, h = (stand.width - 24) * k, (stand.portrait + stand.radius) * k
            return Box(self._centres[finisher] - w / 2, self._floor - h, w, h)
        others = self.finishers[len(self._standing) :]
        x = SCREEN.cx + (others.index(finisher) - len(others) / 2) * (_PLATE.w + 12) + 6
        return _PLATE._replace(x=x)

    def _draw_finisher(self, c: Canvas, finisher: Finisher) -> None:
        if finisher not in self._centres:
            _draw_plate(c, finisher, self._box_of(finisher))
            return
        if finisher.has_won and self._mascot_x is not None:
            c.glow((self._mascot_x, self._floor - 8), 170, 22, palette.SHADE, 0.7)
            _draw_piece(c, self._mascot.format(finisher.seat.colour), (self._mascot_x, self._floor))
        _draw_stand(c, finisher, (self._centres[finisher], self._floor), self._scale)


def _on_stands(finishers: Sequence[Finisher]) -> list[Finisher]:
    """The first three places, as far as there is room. Those who tie are never parted."""
    standing: list[Finisher] = []
    for place, group in groupby(finishers, lambda finisher: finisher.place):
        more = [*standing, *group]
        if standing and (place > 3 or len(more) > _MOST_STANDS):
            break
        standing = more
    return standing


def _stand_of(finisher: Finisher) -> _Stand:
    return _GOLD if finisher.has_won else _SILVER if finisher.place < 3 else _BRONZE


def _draw_piece(c: Canvas, sprite: str, foot: Point) -> None:
    own = art.sprite_box(sprite)
    height = min(260, 270 * own.h / own.w)
    c.sprite_in(sprite, Box(foot[0] - 135, foot[1] - height, 270, height))


@cached_draw
def _draw_stand(c: Canvas, finisher: Finisher, foot: Point, k: float) -> None:
    stand, (x, y) = _stand_of(finisher), foot
    centre, radius = (x, y - stand.portrait * k), stand.radius * k
    c.sprite(stand.sprite, foot, k)
    if finisher.has_won:
        c.sprite("victory/laurel", centre, k)
    elif finisher.is_out:
        side = -1 if x < SCREEN.cx else 1
        pole = (x + side * radius * 0.9, centre[1] + radius)
        c.sprite("victory/white-flag", pole, k, angle=6 * side, flip=side > 0)
    c.circle(centre, radius + 6 * k, ("#FFF0B8", palette.BRASS, palette.BRONZE))
    portrait(c, finisher.seat, centre, radius, mood=mood_after(has_won=finisher.has_won))
    if finisher.has_won:
        c.sprite("common/trophy", (x - 136 * k, y - 272 * k), 0.7 * k)
    has_note = k >= _SMALLEST_WITH_NOTES
    name_y = stand.name if has_note else (stand.name + stand.note) / 2
    width = (stand.width - (130 if finisher.has_won else 104)) * k
    style = NAME.but(max(22, stand.name_size * k), _CREAM)
    name = Box.around((x, y - name_y * k), width, style.size)
    c.text(finisher.seat.name, name, style, "centre", may_cut=True)
    if has_note:
        note = Box.around((x, y - stand.note * k), width, 24)
        c.text(finisher.note, note, LABEL.but(22, palette.LIT), "centre", may_cut=True)
    style = HEADING.but(max(22, stand.name_size * k), palette.INK)
    c.text(finisher.place, Box.around((x, y - stand.medal * k), 60, 48), style, "centre")


@cached_draw
def _draw_plate(c: Canvas, finisher: Finisher, box: Box) -> None:
    c.shadow(box.moved(0, 4), 16, 4)
    widgets.row(c, box, palette.SEAT_COLOURS[finisher.seat.colour])
    c.text(finisher.place, box.part(8, 0, 36, box.h), HEADING.but(32, palette.MUTED), "centre")
    portrait(c, finisher.seat, (box.x + 76, box.cy), 29, mood=mood_after(has_won=finisher.has_won))
    c.text(finisher.seat.name, box.part(118, 6, box.w - 128, 30), NAME.but(26), may_cut=True)
    c.text(finisher.note, box.part(118, 38, box.w - 128, 26), NOTE, may_cut=True)

"""The whole lap in small, with every vehicle on it and the stretch in view lit."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from game.match.record import Seat
from game.tables.die_race import layout, phrases
from game.tables.die_race.display import RaceDisplay
from game.tables.die_race.track import TRACK_LENGTH, spot
from game.text import joined, tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box, Point
from game.ui.typeset import LABEL

_PIECE: Final = 10
"""The road is drawn in pieces of this many spaces, so that lighting it needs no new picture."""


def draw_inset(c: Canvas, display: RaceDisplay, seats: Sequence[Seat]) -> None:
    box, camera = layout.inset(len(seats)), display.camera
    standings = [
        phrases.standing(player.name, display.view.distances, seat)
        for seat, player in enumerate(seats)
    ]
    lap = tr("A lap is {spaces} spaces, and the lit part is in view.", spaces=TRACK_LENGTH)
    c.control(Control("track", box, tr("The whole track"), tip=joined([lap, *standings], "\n")))
    in_view = range(round(camera.first / _PIECE), round(camera.last / _PIECE))
    _draw_lap(c, box, in_view, int(max(display.distances) // TRACK_LENGTH) + 1)
    for seat, distance in enumerate(display.distances):
        x, y = spot(_road(box), distance % TRACK_LENGTH)
        side = (seat - (len(seats) - 1) / 2) * box.h / 16
        widgets.medal(c, seats[seat].colour, (x, y + side), 11)


def _road(box: Box) -> Box:
    return box.part(104, 20, box.w - 124, box.h - 42)


@cached_draw
def _draw_lap(c: Canvas, box: Box, in_view: range, lap: int) -> None:
    c.box(box, palette.NIGHT, 16, edge=palette.EDGE, width=1.5, alpha=0.88)
    words = box.part(8, 4, 84, box.h - 8)
    c.paragraph(tr("Lap {number}", number=lap), words, LABEL, "centre", middle=True)
    pieces = _pieces(_road(box))
    for piece in pieces:
        c.line(piece, layout.INSET_ROAD, 9)
    for index in in_view[: len(pieces)]:
        c.line(pieces[index % len(pieces)], palette.HOT, 9)


@cache
def _pieces(road: Box) -> list[list[Point]]:
    return [
        [spot(road, space) for space in range(start, start + _PIECE + 1)]
        for start in range(0, TRACK_LENGTH, _PIECE)
    ]

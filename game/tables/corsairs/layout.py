"""Where everything is on the table."""

from typing import Final

from game.rules.corsairs.atoll import COORDS
from game.rules.corsairs.view import CorsairsView
from game.ui.geometry import Box, Point

_PITCH_X: Final = 106
_PITCH_Y: Final = 91

BOARD: Final = Box(8, 80, 1444, 856)
CENTRES: Final[tuple[Point, ...]] = tuple(
    (BOARD.cx + (x - 6 + y % 2 / 2) * _PITCH_X, 524 + (y - 4) * _PITCH_Y) for x, y in COORDS
)
CELLS: Final = tuple(Box.around(centre, _PITCH_X, _PITCH_Y) for centre in CENTRES)
"""They lie like bricks, so every point of the atoll belongs to one space."""
TAGS: Final = tuple(Box(x, y, 232, 100) for y in (86, 836) for x in (14, 1218))
"""A corner for each seat. With fewer than four, the last one holds the legend."""

CABIN: Final = Box(1464, 86, 440, 860)
"""Its planks are part of the backdrop."""
PLAQUE: Final = CABIN.part(18, 18, 404, 88)
ACTIONS: Final = CABIN.part(22, 122, 232, 82)
POINTS: Final = CABIN.part(282, 122, 138, 82)
HOLD: Final = CABIN.part(18, 258, 404, 122)
CARD: Final = CABIN.part(22, 400, 396, 168)
PIECES: Final = CABIN.part(22, 588, 396, 258)
COIN: Final = (CABIN.x + 128, CABIN.y + 738)
COIN_SCALE: Final = 1.12


def host_seat(view: CorsairsView) -> int:
    """Whose cabin is on show: the viewer's, or for an onlooker the mover's."""
    return next((seat for seat in range(view.players) if seat == view.seat), view.mover)


def hold_place(view: CorsairsView, seat: int) -> Point:
    return HOLD.centre if seat == host_seat(view) else TAGS[seat].part(100, 58, 30, 30).centre


def purse_place(view: CorsairsView, seat: int) -> Point:
    if seat == host_seat(view):
        return PLAQUE.right - 44, PLAQUE.cy
    return TAGS[seat].part(14, 58, 30, 30).centre


def dialog(w: float, h: float) -> Box:
    return Box.around(BOARD.centre, w, h)

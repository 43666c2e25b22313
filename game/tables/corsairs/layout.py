"""Where everything is on the table, and the colours that only this table uses.

A box whose name ends in `_PART` is measured from the corner of the box that holds it.
"""

from typing import Final

from game.rules.corsairs.atoll import COORDS
from game.rules.corsairs.components import PIECES
from game.rules.corsairs.view import CorsairsView
from game.ui import palette
from game.ui.geometry import Box, Point, clamp, polar

_PITCH_X: Final = 106
_PITCH_Y: Final = 91
_MIDDLE_Y: Final = 524

BOARD: Final = Box(8, 80, 1444, 856)
CENTRES: Final[tuple[Point, ...]] = tuple(
    (BOARD.cx + (x - 6 + y % 2 / 2) * _PITCH_X, _MIDDLE_Y + (y - 4) * _PITCH_Y) for x, y in COORDS
)
CELLS: Final = tuple(Box.around(centre, _PITCH_X, _PITCH_Y) for centre in CENTRES)
"""They lie like bricks, so every point of the atoll belongs to one space."""
AROUND: Final[tuple[Point, ...]] = tuple(
    (dx * _PITCH_X / 2, dy * _PITCH_Y)
    for dx, dy in ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
)
"""From a space's centre to its neighbours', clockwise."""
CALLOUT_WIDTH: Final = 430
MARKET_STALLS: Final = Box(-48, -42, 96, 47)
"""In a dock's sprite: the part that nothing may hide."""
ISLAND_NAMES: Final = {
    "lagoon": Box(100, 156, 1260, 742),
    "rim": Box(50, 122, 1360, 806),
}
"""By the galleons' route: the names are centred on this box's edges, which keep clear of it."""
LIGHTHOUSE: Final = (412, 206)
PEAK: Final = (256, 478)

NAME_TAGS: Final = tuple(Box(x, y, 240, 116) for y in (84, 834) for x in (10, 1214))
"""A corner of the board for each seat."""
LEGEND: Final = NAME_TAGS[-1]
"""Shown when there is no fourth player."""
TAG_FACE_PART: Final = Box(8, 7, 66, 66)
TAG_NAME_PART: Final = Box(84, 6, 148, 38)
TAG_STATE_PART: Final = Box(84, 42, 148, 32)
TAG_STANDING_PART: Final = Box(14, 70, 216, 44)

HAND_CURTAIN: Final = Box(1480, 300, 408, 356)
SIDE_PANEL: Final = Box(1464, 86, 440, 860)
"""Its planks are part of the backdrop."""
PLAQUE: Final = SIDE_PANEL.part(18, 18, 404, 88)
ACTIONS_LEFT: Final = SIDE_PANEL.part(22, 118, 232, 86)
ATTACK_POINTS: Final = SIDE_PANEL.part(282, 118, 138, 86)
HOLD: Final = SIDE_PANEL.part(18, 258, 404, 122)
HOLD_HEADING: Final = HOLD.part(4, -40, HOLD.w - 8, 40)
WISH_LIST: Final = SIDE_PANEL.part(22, 400, 396, 168)
WISH_TITLE_PART: Final = Box(28, 17, 146, 40)
WISH_BONUS_PART: Final = Box(204, 20, 166, 34)
WISH_GOODS_PART: Final = Box(24, 56, 348, 68)
PIECES_DUG: Final = SIDE_PANEL.part(22, 584, 396, 262)
PIECE_HOLDERS: Final = tuple(PIECES_DUG.part(222, 46 + seat * 36, 174, 36) for seat in range(4))
PIECES_NOTE: Final = PIECES_DUG.part(226, 196, 170, 66)
COIN: Final = (SIDE_PANEL.x + 128, SIDE_PANEL.y + 738)
"""The middle of the coin that the eight pieces make."""
COIN_SCALE: Final = 1.12

STALL_WIDTH: Final = 180
STALL_GAP: Final = 10
STALL_TILE_PART: Final = Box(28, 20, 124, 146)
STALL_NAME_PART: Final = Box(6, 174, 168, 38)
STALL_SUM_PART: Final = Box(4, 212, 172, 34)
STALL_GOLD_PART: Final = Box(6, 248, 168, 48)
VICTIM_NAME_PART: Final = Box(130, 12, 320, 44)
VICTIM_STAKES_PART: Final = Box(130, 58, 324, 86)
IDLE_TURN_DIALOG: Final = Box.around(BOARD.centre, 620, 190)
SCORE_NAME_PART: Final = Box(90, 18, 200, 36)
SCORE_HOLD_PART: Final = Box(300, 14, 560, 104)

BRIGHT_WATER: Final = "#58F4F4"
DEEP_WATER: Final = "#0C3A58"
RECESS: Final = "#1E130C"
SPENT_ACTION: Final = "#6A5240"
ATTACK_POINT_FILL: Final = (palette.DANGER, "#8E2438")
WISH_DISC: Final = "#C9A868"
TILE_EDGE: Final = "#A9793A"
REFUSED_TEXT: Final = "#93A0AA"
MISSED_DIE: Final = "#AEB6BC"
GOLD_SPARKS: Final = (palette.HOT, palette.LIT, palette.BRASS)
SAND: Final = ("#F2D48E", "#C99A58", "#8A5A30")
FOAM: Final = (palette.WHITE, "#B8FFF4")
RUM_DROPS: Final = ("#FFD9A0", "#C8782A")
SPLINTERS: Final = ("#8A5430", "#4A2A1A")


def panel_seat(view: CorsairsView) -> int:
    """Whom the side panel shows: the viewer, or for an onlooker the pirate whose turn it is."""
    return next((seat for seat in range(view.players) if seat == view.seat), view.mover)


def hold_place(view: CorsairsView, seat: int) -> Point:
    """Where a seat's tiles fly to and from."""
    if seat == panel_seat(view):
        return HOLD.centre
    return NAME_TAGS[seat].part(*TAG_STANDING_PART).centre


def purse_place(view: CorsairsView, seat: int) -> Point:
    """Where a seat's coins fly to and from."""
    if seat == panel_seat(view):
        return PLAQUE.right - 44, PLAQUE.cy
    standing = NAME_TAGS[seat].part(*TAG_STANDING_PART)
    return standing.x + 24, standing.cy


def word_place(feet: Point) -> Point:
    """Where a word about a figure starts to rise: above it, unless an island's name is there."""
    x, y = feet
    return clamp(x, 190, BOARD.right - 190), y - 70 if y > 300 else y + 100


def piece_place(piece: str, radius: float = 60) -> Point:
    return polar(COIN, radius, PIECES.index(piece) * 45 - 67.5)


def stalls_width(stalls: int) -> float:
    return (STALL_WIDTH + STALL_GAP) * stalls - STALL_GAP


def market_dialog(stalls: int) -> Box:
    return Box.around(BOARD.centre, max(620, stalls_width(stalls) + 40), 440)


def attack_dialog(victims: int) -> Box:
    return Box.around(BOARD.centre, 1120, 78 + 158 * victims)


def last_dig_dialog(players: int) -> Box:
    return Box.around(BOARD.centre, 760, 190 + 64 * players)


def final_scores(players: int) -> Box:
    return Box.around(BOARD.centre, 1340, 78 + 138 * players)


def fight_stage(space: int) -> Box:
    """It keeps clear of a fight on `space`, so that both can be watched."""
    return Box(BOARD.cx - 470, 592 if CENTRES[space][1] <= _MIDDLE_Y else 86, 940, 352)

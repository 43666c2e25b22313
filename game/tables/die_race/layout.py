"""The table's boxes and colours. The road's own shape is in `track.py`."""

import math
from typing import Final, NamedTuple

from game.ui.geometry import PLAY_AREA, Box, Point

BAG_PANEL: Final = Box(32, 752, 640, 180)
BAG: Final = (122, 838)
BAG_TARGET: Final = Box.around(BAG, 164, 172)
FUEL_COUNT: Final = Box(216, 774, 80, 56)
FUEL_NOTE: Final = Box(216, 796, 212, 28)
RISK: Final = Box(210, 838, 218, 78)
RISK_FIGURE: Final = Box(216, 840, 100, 40)
RISK_NOTE: Final = Box(216, 848, 216, 28)
BAG_GAUGE: Final = Box(216, 890, 204, 18)
BAG_DIVIDER: Final = Box(437, 776, 1.5, 132)
BOMBS: Final = Box(446, 768, 214, 150)
BOMBS_TITLE: Final = Box(446, 772, 214, 30)
BOMBS_NOTE: Final = Box(442, 888, 222, 26)

TRAY: Final = Box(692, 752, 680, 180)
FELT: Final = TRAY.inset(14)
CHART_TITLE: Final = FELT.part(18, 8, 230, 30)
CHART_AXIS: Final = FELT.part(18, FELT.h - 32, 56, 26)
CHART_BARS: Final = FELT.part(76, 0, FELT.w - 90, FELT.h).columns(8, 10)
THROWN_FROM: Final = (760, 700)

MOVE_LIST: Final = Box(1392, 752, 496, 180)

REVEAL: Final = (960, 430)
"""Where a drawn die is held up for all to see."""
BANNER: Final = Box.around(REVEAL, 1100, 240)
"""Announces the end of a heat and the start of the next."""
PIN_ROOM: Final = PLAY_AREA.inset(8)
GHOST_PIN_ROOM: Final = Box(8, 0, 1904, 748)

TANK_DIE_SCALE: Final = 0.33

WELL_FILL: Final = ("#070D13", "#1B2B38")
TRAY_FILL: Final = ("#8A5C38", "#4A3020")
TRAY_EDGE: Final = "#A9794A"
FELT_FILL: Final = ("#0C3240", "#175E6E", "#186272", "#196676", "#1A6A7A", "#1A6A7A")
CHART_BAR: Final = "#4C9AA8"
SAFE_DIE: Final = "#E9D8B2"
UNKNOWN_DIE_FILL: Final = ("#3A3048", "#16101E")
BOMB_SOCKET: Final = "#0A1118"
BOMB_SOCKET_EDGE: Final = "#7E93A4"
KERB: Final = "#C9A47E"
TARMAC: Final = "#402F45"
MARKER_FILL: Final = "#241C2C"
ROUTE_END: Final = "#FFF3CC"
VEHICLE_SHADOW: Final = "#120A14"


class Garage(NamedTuple):
    """One player's plaque, and their tank's panel with its title, count and well for dice."""

    plaque: Box
    tank: Box
    title: Box
    dice_count: Box
    well: Box

    @property
    def is_stacked(self) -> bool:
        """The tank hangs below the plaque, rather than beside it."""
        return self.tank.y > self.plaque.cy

    @property
    def below(self) -> Point:
        """Where words about the tank start to rise."""
        return self.well.cx, self.well.bottom + 90


def garage(seat: int, players: int) -> Garage:
    if players == 4:
        plaque = Box(32, 92, 1856, 88).columns(players, 24)[seat]
        tank = plaque.part(16, 60, plaque.w - 32, 96)
        well = tank.part(116, 38, tank.w - 126, 48)
        return Garage(plaque, tank, tank.part(14, 38, 56, 48), tank.part(70, 38, 40, 48), well)
    width = 596 if players == 3 else 760
    x = 32 + seat * (1856 - width) / (players - 1)
    plaque = Box(x, 96, 320 if players == 3 else 380, 88)
    tank = Box(plaque.right - 40, 102, width - plaque.w + 40, 76)
    well = tank.part(116, 10, tank.w - 126, 56)
    return Garage(plaque, tank, tank.part(56, 10, 56, 26), tank.part(56, 37, 56, 32), well)


def tank_slot(well: Box, index: int, count: int) -> Point:
    step = min(42, (well.w - 58) / max(1, count - 1))
    return well.x + 29 + index * step, well.cy


def bomb_slot(index: int) -> Point:
    return 484 + index * 68, 844


def tray_places(count: int) -> tuple[list[Point], float]:
    """Where rolled dice lie, and how large each can be."""
    rows = 1 if count <= 7 else 2
    across = math.ceil(count / rows)
    step = min(154, (FELT.w - 20) / across)
    size = min(step, FELT.h / rows * 0.96)
    places = [
        (
            FELT.cx + (index % across - (across - 1) / 2) * step,
            FELT.y + FELT.h * (index // across + 0.5) / rows - 2,
        )
        for index in range(count)
    ]
    return places, size


def move_rows(count: int) -> list[Box]:
    room = MOVE_LIST.inset(12, 14)
    if count <= 3:
        rows = room.rows(max(count, 2), 3)[:count]
        return [row.moved(0, room.h / 4) for row in rows] if count == 1 else rows
    return [row for column in room.columns(2, 4) for row in column.rows(3, 3)][:count]

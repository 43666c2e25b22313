"""The table's boxes and colours."""

import math
from typing import Final, NamedTuple

from game.ui.geometry import Box, Point

ROAD: Final = Box(0, 394, 1920, 316)
"""The tarmac in the `die-race/wasteland` picture."""
NOSES: Final = ROAD._replace(x=330, w=1290)
"""Where the vehicles' noses can be, with room for a body behind and a distance ahead."""
MARKERS_Y: Final = 728
VERGE_Y: Final = 380
SKY: Final = Box(0, 196, 1920, 100)

BAG_PANEL: Final = Box(32, 756, 700, 194)
BAG: Final = (118, 852)
BAG_TARGET: Final = Box.around(BAG, 140, 172)
FUEL_COUNT: Final = Box(204, 772, 90, 70)
FUEL_NOTE: Final = Box(204, 790, 256, 36)
RISK: Final = Box(200, 846, 262, 92)
RISK_FIGURE: Final = Box(204, 846, 112, 58)
RISK_NOTE: Final = Box(204, 858, 256, 40)
BAG_GAUGE: Final = Box(204, 910, 250, 20)
BAG_DIVIDER: Final = Box(468, 780, 1.5, 146)
BOMBS: Final = Box(476, 768, 246, 172)
BOMBS_TITLE: Final = Box(478, 770, 242, 42)
BOMBS_NOTE: Final = Box(476, 896, 246, 38)

TRAY: Final = Box(748, 756, 608, 194)
FELT: Final = TRAY.inset(12)
CHART_TITLE: Final = FELT.part(18, 6, 300, 42)
CHART_AXIS: Final = FELT.part(12, FELT.h - 39, 70, 36)
CHART_BARS: Final = FELT.part(86, 0, FELT.w - 98, FELT.h).columns(8, 8)
THROWN_FROM: Final = (800, 700)

MOVE_LIST: Final = Box(1372, 756, 516, 194)

REVEAL: Final = (960, 430)
"""Where a drawn die is held up for all to see."""
BANNER: Final = Box.around((960, 846), 1100, 200)
"""Announces the end of a heat and the start of the next, clear of the road and the standings."""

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
KERB_STRIPE: Final = "#D0453F"
ROAD_PAINT: Final = "#F6E2BC"
INSET_ROAD: Final = "#6A5670"
VULTURE: Final = "#3A1C38"
EXHAUST: Final = "#D8C4C8"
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
        well = tank.part(132, 38, tank.w - 142, 48)
        return Garage(plaque, tank, tank.part(12, 38, 72, 48), tank.part(84, 38, 44, 48), well)
    width = 596 if players == 3 else 760
    x = 32 + seat * (1856 - width) / (players - 1)
    plaque = Box(x, 96, 320 if players == 3 else 380, 88)
    tank = Box(plaque.right - 40, 102, width - plaque.w + 40, 76)
    well = tank.part(126, 10, tank.w - 136, 56)
    return Garage(plaque, tank, tank.part(52, 4, 70, 32), tank.part(52, 34, 70, 42), well)


class Lane(NamedTuple):
    """One player's strip of the road."""

    box: Box
    scale: float
    """Of the vehicle in it."""

    def wheels(self, nose: float) -> Point:
        """The middle of a vehicle's wheels, which is its sprite's origin."""
        return nose - 112 * self.scale, self.box.cy + 34 * self.scale

    def body(self, nose: float) -> Box:
        return self.box._replace(x=nose - 224 * self.scale, w=224 * self.scale)

    def behind(self, nose: float, distance: float, height: float) -> Point:
        """A point behind and above the middle of the wheels, in the units of the sprite."""
        x, y = self.wheels(nose)
        return x - distance * self.scale, y - height * self.scale


def lane(seat: int, players: int) -> Lane:
    return Lane(ROAD.rows(players)[seat], {2: 1.3, 3: 1.02, 4: 0.84}[players])


def inset(players: int) -> Box:
    """The whole lap in small. Four players' tanks hang lower, and leave it less of the sky."""
    return Box(1508, 256, 380, 92) if players == 4 else Box(1468, 200, 420, 128)


def tank_slot(well: Box, index: int, count: int) -> Point:
    step = min(42, (well.w - 58) / max(1, count - 1))
    return well.x + 29 + index * step, well.cy


def bomb_slot(index: int) -> Point:
    return 525 + index * 74, 856


def tray_places(count: int) -> tuple[list[Point], float]:
    """Where rolled dice lie, and how large each can be."""
    rows = 1 if count <= 7 else 2
    across = math.ceil(count / rows)
    step = min(150, (FELT.w - 20) / across)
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
    down = math.ceil(count / 2)
    return [row for column in room.columns(2, 4) for row in column.rows(down, 3)][:count]

"""Where things are on the race's table."""

import math
from typing import Final, NamedTuple

from game.ui.geometry import Box, Point

BAG_PANEL: Final = Box(32, 752, 640, 180)
TRAY: Final = Box(692, 752, 680, 180)
FELT: Final = TRAY.inset(14)
CHOICES: Final = Box(1392, 752, 496, 180)
BAG: Final = (122, 838)
REVEAL: Final = (960, 430)
"""Where a drawn die is held up for all to see."""


class Garage(NamedTuple):
    """One player's plaque, and their tank's panel with the well for its dice."""

    plaque: Box
    tank: Box
    well: Box


def garage(seat: int, players: int) -> Garage:
    if players == 4:
        plaque = Box(32, 92, 1856, 88).columns(players, 24)[seat]
        tank = plaque.part(16, 60, plaque.w - 32, 96)
        return Garage(plaque, tank, tank.part(116, 38, tank.w - 126, 48))
    width = 596 if players == 3 else 760
    x = 32 + seat * (1856 - width) / (players - 1)
    plaque = Box(x, 96, 320 if players == 3 else 380, 88)
    tank = Box(plaque.right - 40, 102, width - plaque.w + 40, 76)
    return Garage(plaque, tank, tank.part(116, 10, tank.w - 126, 56))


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


def choice_rows(count: int) -> list[Box]:
    room = CHOICES.inset(12, 14)
    if count <= 3:
        rows = room.rows(max(count, 2), 3)[:count]
        return [row.moved(0, room.h / 4) for row in rows] if count == 1 else rows
    return [row for column in room.columns(2, 4) for row in column.rows(3, 3)][:count]

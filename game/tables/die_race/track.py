"""The whole lap as it winds through the inset."""

from typing import Final

from game.ui.geometry import Box, Point, lerp, polar

TRACK_LENGTH: Final = 200
"""Spaces in a lap."""
_BEND: Final = 10
_STRAIGHT: Final = (TRACK_LENGTH - 2 * _BEND) / 3


def spot(box: Box, space: float) -> Point:
    """Three straights and two bends, from the box's bottom left corner to its top right one."""
    row, along = divmod(space, _STRAIGHT + _BEND)
    radius, y = box.h / 4, box.bottom - row * box.h / 2
    start, end, turn = box.x + radius, box.right - radius, -180
    if row == 1:
        start, end, turn = end, start, 180
    if along <= _STRAIGHT:
        return lerp(start, end, along / _STRAIGHT), y
    return polar((end, y - radius), radius, 90 + turn * (along - _STRAIGHT) / _BEND)

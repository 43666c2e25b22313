"""What the parts of the drawing share."""

from collections.abc import Callable

from game.rules.die_race.moves import Move
from game.rules.die_race.pieces import Die
from game.ui.canvas import Canvas
from game.ui.geometry import Point

PressFor = Callable[[Move], Callable[[], object] | None]
"""Gives the `press` of a control that stands for a move, or None while that cannot be chosen."""


def draw_die(c: Canvas, kind: Die, at: Point, scale: float, angle: float = 0) -> None:
    """A die as it comes out of the bag, showing its kind."""
    if kind is Die.BOMB:
        c.sprite("die-race/bomb", at, scale * 2, angle=angle)
    else:
        c.sprite(f"die-race/die-{kind}", at, scale, angle=angle)

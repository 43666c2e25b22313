"""Tiles, face up and face down."""

from typing import Final

from game.rules.corsairs.components import GOODS
from game.tables.corsairs.layout import TILE_EDGE
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box, Point
from game.ui.typeset import Style

_NUMBER: Final = Style(24, palette.INK, Face.BOLD)
_LOOSE_SIDE: Final = 128


def sprite_of(item: str) -> str:
    return f"corsairs/{item if item in GOODS else 'piece'}"


def draw_stack(
    c: Canvas, item: str, box: Box, count: int, price: int, *, is_wished: bool = False
) -> None:
    """All of a hold's tiles of one kind, with what each is worth."""
    price_size = 24 * min(c.text_size, 1.25)

    def paint(p: Canvas) -> None:
        face = p.bounds.inset(6)._replace(h=box.h - 4)
        growth = max(1.0, box.h / 106)
        p.box(face.moved(0, 4), TILE_EDGE, 10)
        p.box(face, palette.PARCHMENT_FILL, 10)
        p.sprite_in(sprite_of(item), face.part(3, 8, face.w - 6, face.h * 0.6))
        line = face.part(0, face.h * 0.69, face.w, face.h * 0.28)
        if face.w >= 70:
            p.sprite("corsairs/coin", (line.cx - 18 * growth, line.cy), 0.6 * growth)
            line = line.moved(11 * growth, 0)
        p.text(price, line, _NUMBER.but(price_size * growth), "centre")
        if is_wished:
            p.sprite("corsairs/star", (face.right - 9 * growth, face.y + 9 * growth), growth)
        if count > 1:
            badge = Box(0, 0, 36 * growth, 26 * growth)
            p.box(badge, palette.NIGHT, badge.h / 2, edge=palette.LIT, width=1.5)
            p.text(f"×{count}", badge, _NUMBER.but(22 * growth, palette.PARCHMENT), "centre")

    c.cached_layer(
        ("corsairs stack", sprite_of(item), count, price, price_size, is_wished),
        box.inset(-6),
        paint,
    )


def draw_loose(c: Canvas, item: str | None, at: Point, scale: float, squash: float = 1) -> None:
    """One tile on its way somewhere. None is face down."""

    def paint(p: Canvas) -> None:
        if item is None:
            p.sprite_in("corsairs/tile-back", p.bounds)
            return
        face = p.bounds.inset(4).moved(0, -3)
        p.box(face.moved(0, 6), TILE_EDGE, 18)
        p.box(face, palette.PARCHMENT_FILL, 18)
        p.sprite_in(sprite_of(item), face.inset(10))

    key, box = ("corsairs tile", item and sprite_of(item)), Box.around(at, _LOOSE_SIDE, _LOOSE_SIDE)
    c.cached_layer(key, box, paint, scale=round(scale * 20) / 20, squash=round(squash, 1))

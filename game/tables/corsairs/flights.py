"""Tiles and coins on their way from one place to another."""

from typing import TYPE_CHECKING, Final

from game.tables.corsairs import layout, tiles
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import Point, between, clamp, lerp
from game.ui.motion import LINEAR, Animation, Motion, together

if TYPE_CHECKING:
    from game.tables.corsairs.table import CorsairsTable

GOLD: Final = (palette.HOT, palette.LIT, palette.BRASS)
_MOST_COINS: Final = 8


def tile(item: str | None, start: Point, end: Point, scale: float = 0.7) -> Motion:
    def fly(c: Canvas, t: float) -> None:
        tiles.draw_loose(c, item, between(start, end, t, 50), lerp(scale, 0.5, t))

    return Motion(0.34, fly)


def pay(table: "CorsairsTable", seat: int, other: Point, purse: int) -> Animation:
    """Coins fly between `other` and a pirate, whose gold counts its way to `purse`."""
    before, own = table.view.pirates[seat].gold, layout.purse_place(table.view, seat)
    start, end = (other, own) if purse > before else (own, other)

    def fly(c: Canvas, t: float) -> None:
        c.sprite("corsairs/coin", between(start, end, t, 60))

    def count(t: float) -> None:
        table.amend(seat, gold=round(lerp(before, purse, clamp(2 * t - 1))))

    coins = [Motion(0.3, fly)] * min(_MOST_COINS, abs(purse - before))
    table.sound("coins")
    yield together(Motion(0.55, update=count, ease=LINEAR), *coins, stagger=0.03)

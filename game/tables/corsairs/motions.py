"""Movements that several animations share: of figures, tiles and coins."""

from typing import Final

from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import layout
from game.tables.corsairs.display import Display
from game.tables.corsairs.drawing import tiles
from game.tables.corsairs.stances import Figure, arranged
from game.tables.table import Host
from game.ui.canvas import Canvas
from game.ui.geometry import Point, between, clamp, lerp
from game.ui.motion import LINEAR, SMOOTH, Animation, Ease, Motion, together

_HOP_HEIGHT: Final = 26
_MOST_COINS: Final = 8


def glide(
    display: Display,
    view: CorsairsView,
    seconds: float,
    ease: Ease = SMOOTH,
    hopper: Figure | None = None,
) -> Motion:
    """Every figure goes to its place in `view`, and a crowd makes room or closes up."""
    starts, ends = display.stances, arranged(view, display.facing_left)

    def move(t: float) -> None:
        display.stances = {
            figure: starts[figure].towards(end, t, _HOP_HEIGHT if figure == hopper else 0)
            for figure, end in ends.items()
        }

    return Motion(seconds, update=move, ease=ease)


def fly_tile(item: str | None, start: Point, end: Point, scale: float = 0.7) -> Motion:
    def fly(c: Canvas, t: float) -> None:
        tiles.draw_loose(c, item, between(start, end, t, 50), lerp(scale, 0.5, t))

    return Motion(0.34, fly)


def pay(display: Display, host: Host, seat: int, other: Point, purse: int) -> Animation:
    """Coins fly between `other` and a pirate, whose gold counts its way to `purse`."""
    before, own = display.view.pirates[seat].gold, layout.purse_place(display.view, seat)
    start, end = (other, own) if purse > before else (own, other)

    def fly(c: Canvas, t: float) -> None:
        c.sprite("corsairs/coin", between(start, end, t, 60))

    def count(t: float) -> None:
        display.edit_pirate(seat, gold=round(lerp(before, purse, clamp(2 * t - 1))))

    coins = [Motion(0.3, fly)] * min(_MOST_COINS, abs(purse - before))
    host.speaker.play("coins")
    yield together(Motion(0.55, update=count, ease=LINEAR), *coins, stagger=0.03)

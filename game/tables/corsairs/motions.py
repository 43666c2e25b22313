"""Movements that several animations share: of figures, tiles and coins."""

from typing import Final

from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import layout
from game.tables.corsairs.display import Display
from game.tables.corsairs.drawing import tiles
from game.tables.corsairs.stances import arranged
from game.tables.table import Host
from game.ui.canvas import Canvas
from game.ui.geometry import Point, between, lerp
from game.ui.motion import LINEAR, Animation, Motion, together

_MOST_COINS: Final = 8


def glide(display: Display, view: CorsairsView, seconds: float) -> Motion:
    """Every figure goes to its place in `view`, and a crowd makes room or closes up."""
    starts, ends = display.stances, arranged(view, display.facing_left)

    def move(t: float) -> None:
        display.stances = {figure: starts[figure].towards(end, t) for figure, end in ends.items()}

    return Motion(seconds, update=move)


def fly_tile(item: str | None, start: Point, end: Point, scale: float = 0.7) -> Motion:
    def fly(c: Canvas, t: float) -> None:
        tiles.draw_loose(c, item, between(start, end, t, 50), lerp(scale, 0.5, t))

    return Motion(0.27, fly)


def pay(display: Display, host: Host, seat: int, other: Point, purse: int) -> Animation:
    """Coins fly between `other` and a pirate, whose gold counts its way to `purse`."""
    before, own = display.view.pirates[seat].gold, layout.purse_place(display.view, seat)
    start, end = (other, own) if purse > before else (own, other)

    def fly(c: Canvas, t: float) -> None:
        c.sprite("corsairs/coin", between(start, end, t, 60))

    def count(t: float) -> None:
        display.edit_pirate(seat, gold=round(lerp(before, purse, t)))

    coins = [Motion(0.3, fly)] * min(_MOST_COINS, abs(purse - before))
    host.speaker.play("coins")
    in_passing(host, together(*coins, stagger=0.03))
    yield Motion(0.22, update=count, ease=LINEAR)


def in_passing(host: Host, motion: Motion) -> None:
    """Draw a motion while the game goes on."""
    if (draw := motion.draw) and motion.seconds:
        host.effects.add(motion.seconds, lambda c, t: draw(c, motion.ease(t)))

"""A game's box, as it stands on the cabin table."""

from typing import Final

from game.catalogue import GameInfo
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box, Point
from game.ui.typeset import LABEL, Style

COVER: Final = Box(0, 0, 300, 400)


def cover_at(foot: Point, scale: float) -> Box:
    return Box(
        foot[0] - COVER.w * scale / 2, foot[1] - COVER.h * scale, COVER.w * scale, COVER.h * scale
    )


def draw_box(c: Canvas, game: GameInfo, front: Box, depth: float) -> None:
    """`depth` is how far the back of the box lies to the right of its front."""
    k = front.w / COVER.w
    dx, dy = round(depth), -17 * k
    c.shadow(Box(front.x + min(dx, 0), front.bottom - 30, front.w + abs(dx), 36), 8, 6, alpha=0.85)
    if dx:
        x = front.right - 1 if dx > 0 else front.x + 1
        side = [
            (x, front.y),
            (x + dx, front.y + dy),
            (x + dx, front.bottom - 28 * k),
            (x, front.bottom),
        ]
        c.polygon(side, palette.darker(game.colour, 0.3))
    taper = 0 if dx else 12
    back = [(front.x + dx + taper, front.y + dy), (front.right + dx - taper, front.y + dy)]
    lid = (palette.lighter(game.colour, 0.12), palette.lighter(game.colour, 0.36))
    c.polygon([(front.x + 1, front.y + 2), *back, (front.right - 1, front.y + 2)], lid)
    draw_cover(c, game, front)


def draw_cover(c: Canvas, game: GameInfo, box: Box, alpha: float = 1.0) -> None:
    c.cached_layer(("cover", game.id), box, lambda p: _paint_cover(p, game), alpha=alpha)


def player_range(game: GameInfo) -> str:
    players = game.players
    return f"{players[0]}–{players[-1]}"


def draw_facts(c: Canvas, box: Box, players: str, minutes: str, colour: str) -> None:
    style = LABEL.but(colour=colour)
    with c.enlarged(False):
        first, second = c.measure(players, style)[0], c.measure(minutes, style)[0]
        x = box.cx - (first + second + 88) / 2
        for icon, text, width in (("person", players, first), ("clock", minutes, second)):
            c.sprite(f"common/icon-{icon}", (x + 11, box.cy), 0.85)
            c.text(text, Box(x + 31, box.y, width, box.h), style)
            x += width + 57


def _paint_cover(c: Canvas, game: GameInfo) -> None:
    k = c.bounds.w / COVER.w
    c.sprite_in(f"common/cover-{game.id}", c.bounds, stretch=True)
    outline = palette.darker(game.colour, 0.7)
    for line, y, colour in zip(
        str(game.cover_title).split("\n"), (16, 68), (palette.PARCHMENT, palette.HOT), strict=True
    ):
        style = Style(54 * k, colour, Face.DISPLAY, outline=outline)
        c.text(line, Box(24 * k, y * k, 252 * k, 56 * k), style, "centre")

"""The atoll's features: the markets, the spots, the galleons' next stops and the legend."""

from typing import Final

from game.rules.corsairs.atoll import DOCKS, SPOTS
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import tips
from game.tables.corsairs.layout import CENTRES, LEGEND
from game.text import tr
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.fonts import Face
from game.ui.geometry import Box, Point
from game.ui.typeset import BODY, Style

_NUMBER: Final = Style(22, palette.PARCHMENT, Face.BOLD)


@cached_draw
def draw_features(c: Canvas, view: CorsairsView) -> None:
    for dock, name in zip(DOCKS, ("north", "south"), strict=True):
        c.sprite(f"corsairs/dock-{name}", CENTRES[dock])
    openings = dict(view.opens)
    for spot in SPOTS:
        _draw_spot(c, view, spot, openings.get(spot))
    for galleon in view.galleons():
        c.sprite("corsairs/galleon-next", CENTRES[galleon.course[-1]])


def draw_legend(c: Canvas) -> None:
    def paint(p: Canvas) -> None:
        p.box(p.bounds, palette.NIGHT, 16, alpha=0.85)
        entries = (("mound", tr("Dig here")), ("hole", tr("Turns to wait")))
        for row, (sprite, words) in zip(p.bounds.inset(8).rows(2), entries, strict=True):
            p.sprite(f"corsairs/{sprite}", (row.x + 26, row.cy), 0.7)
            p.text(words, row.part(62, 0, row.w - 62, row.h), BODY.but(22))

    c.cached_layer("corsairs legend", LEGEND, paint)


def _draw_spot(c: Canvas, view: CorsairsView, spot: int, opens: int | None) -> None:
    at = CENTRES[spot]
    if opens is None:
        c.sprite("corsairs/bare", at)
    elif spot == view.cross:
        c.glow(at, 84, 76, palette.HOT)
        c.sprite("corsairs/cross", at, 1.4)
        if wait := tips.turns_closed(view, opens):
            c.circle(badge := (at[0] + 32, at[1] + 22), 16, palette.NIGHT, edge=palette.LIT)
            _draw_number(c, wait, badge)
    elif opens <= view.turn:
        c.sprite("corsairs/mound", at)
    else:
        c.sprite("corsairs/hole", at)
        _draw_number(c, tips.turns_closed(view, opens), (at[0], at[1] + 1))


def _draw_number(c: Canvas, number: int, at: Point) -> None:
    c.text(number, Box.around(at, 28, 28), _NUMBER, "centre")

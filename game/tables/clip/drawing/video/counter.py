"""The view counter: its wheels of digits, and the graph of the hits so far."""

from functools import partial
from itertools import pairwise
from typing import Final

from game.tables.clip import layout
from game.tables.clip.display import Playback
from game.tables.clip.faces.parts import pane
from game.tables.clip.layout import BOLD, COUNTER, LIME, PINK, PLAIN, SOFT, TITLE, VIOLET, WHITE
from game.tables.clip.screenplay.scenes import Scene
from game.tables.clip.wording import name_of, short_hits
from game.text import number, tr
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, Point, lerp
from game.ui.motion import SMOOTH

_WHEELS: Final = COUNTER.part(20, 62, COUNTER.w - 40, 80)
_GRAPH: Final = COUNTER.part(24, 166, COUNTER.w - 52, 230)
_FOOT: Final = COUNTER.part(24, COUNTER.h - 56, COUNTER.w - 48, 36)
_COMMA_WIDTH: Final = 13
_VIRAL_HITS: Final = 400_000


def draw_counter(c: Canvas, playback: Playback) -> None:
    play, scene, hits = playback.screenplay, playback.scene, playback.hits
    c.control(Control("views", COUNTER, tr("{hits} hits for this video", hits=play.hits)))
    pane(c, COUNTER)
    heading = COUNTER.part(24, 14, COUNTER.w - 48, 36)
    used = c.text(tr("Hits"), heading._replace(w=120), TITLE.but(28))
    if hits:
        trend = tr("Going viral") if hits >= _VIRAL_HITS else tr("Trending")
        room = heading.part(used.w + 40, 0, heading.w - used.w - 40, heading.h)
        x, y = c.text(trend, room, BOLD.but(colour=LIME), "right").x - 18, heading.cy
        c.polygon([(x - 10, y + 8), (x, y - 9), (x + 10, y + 8)], LIME)
    _draw_wheels(c, hits, play.hits, is_rolling=0 < playback.counted < 1 and hits < scene.total)
    _draw_graph(c, playback)
    name = tr("All the rest") if playback.is_finale else name_of(scene.card)
    if scene.hits or playback.is_finale:
        used = c.text(f"+{short_hits(scene.hits)}", _FOOT, TITLE.but(28, LIME), "right")
    else:
        used = c.text(
            _why_no_hits(scene), _FOOT.part(130, 0, _FOOT.w - 130, _FOOT.h), BOLD, "right"
        )
    c.text(name, _FOOT._replace(w=used.x - _FOOT.x - 12), PLAIN.but(24, SOFT), may_cut=True)


def _why_no_hits(scene: Scene) -> str:
    if scene.owner is not None:
        return tr("Banned")
    return tr("Wiped out") if scene.place else tr("Starter")


def _draw_wheels(c: Canvas, hits: int, most: int, *, is_rolling: bool) -> None:
    places = max(6, len(str(most)))
    written = number(10**places + hits)[-(places + (places - 1) // 3) :]
    pitch, x = (_WHEELS.w - _COMMA_WIDTH * (len(written) - places)) / places, _WHEELS.x
    leading = len(written) - len(number(hits))
    for index, sign in enumerate(written):
        cell = Box(x, _WHEELS.y, pitch if sign.isdigit() else _COMMA_WIDTH, _WHEELS.h)
        is_spinning = is_rolling and sign.isdigit() and index >= len(written) - 3
        colour = layout.DUSK if index < leading else LIME if is_spinning else WHITE
        if sign.isdigit():
            c.box(cell.inset(2, 0), layout.WHEEL_FILL, 9)
            slip = (hits // 7 + 5 * index) % 17 - 8 if is_spinning else 0
            c.text(sign, cell.moved(0, slip), BOLD.but(58, colour), "centre")
        else:
            c.text(sign, cell.inset(-4, 0), BOLD.but(44, colour), "centre")
        x = cell.right


def _draw_graph(c: Canvas, playback: Playback) -> None:
    """Painted whole, and uncovered as far as the video has come."""
    scenes, most = playback.screenplay.scenes, max(1, playback.screenplay.hits)
    heights = (0.0, *(scene.total / most for scene in scenes))
    for row in range(4):
        c.box(_GRAPH.part(0, row * _GRAPH.h / 3, _GRAPH.w, 1.5), VIOLET, alpha=0.5)
    x = lerp(_GRAPH.x, _GRAPH.right, (playback.chapter + playback.counted) / len(scenes))
    whole = _GRAPH.inset(-6)
    with c.clipped(whole._replace(w=x - whole.x)):
        c.cached_layer(("clip graph", heights), whole, partial(_paint_graph, heights))
    head = x, lerp(_GRAPH.bottom, _GRAPH.y, playback.hits / most)
    c.glow(head, 26, 26, PINK, 0.9)
    c.circle(head, 8, WHITE)


def _paint_graph(heights: tuple[float, ...], c: Canvas) -> None:
    box, steps = c.bounds.inset(6), len(heights) - 1
    curve: list[Point] = [
        (
            lerp(box.x, box.right, (index + part / 8) / steps),
            lerp(box.bottom, box.y, lerp(start, end, SMOOTH(part / 8))),
        )
        for index, (start, end) in enumerate(pairwise(heights))
        for part in range(9)
    ]
    c.polygon([*curve, (box.right, box.bottom)], (PINK, layout.PANEL_FILL[1]), alpha=0.6)
    c.line(curve, PINK, 5)

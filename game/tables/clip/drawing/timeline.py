"""The timeline under the film, which shows the whole video and winds the film to any part."""

from functools import partial
from random import Random
from typing import Final

from game.match.record import Seat
from game.rules.clip.video import Video
from game.tables.clip import layout
from game.tables.clip.display import Display
from game.tables.clip.layout import CYAN, FRAMES_IN_SIGHT, TIMELINE
from game.text import tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box, Point

_WAVEFORM_PITCH: Final = 7


def draw_timeline(c: Canvas, display: Display) -> None:
    film, video = display.film, display.view.video
    segment = partial(layout.timeline_segment, shots=len(video.shots))
    _draw_track(c, video, tuple(display.seats), film.alpha)
    for place in film.lit:
        c.box(segment(place), None, 8, edge=palette.HOT, width=3)
    if not film.limit:
        return

    def slide(pointer: Point) -> None:
        film.scroll_to((pointer[0] - TIMELINE.x) / segment(0).w - FRAMES_IN_SIGHT / 2)

    c.control(Control("timeline", TIMELINE, tr("Wind the film"), slide=slide, focusable=False))
    window = segment(film.first)
    c.box(window._replace(w=window.w * FRAMES_IN_SIGHT), None, 8, edge=CYAN, width=2.5)


@cached_draw
def _draw_track(c: Canvas, video: Video, seats: tuple[Seat, ...], alpha: float) -> None:
    left = c.bounds.x
    c.veil(layout.TIMELINE_FILL, 1, TIMELINE._replace(x=left, w=TIMELINE.right + 40 - left))
    for place, shot in enumerate(video.shots):
        colour = None if shot.owner is None else seats[shot.owner].colour
        box = layout.timeline_segment(place, len(video.shots))
        _draw_waveform(c, shot.idea, video.decks.ideas[shot.idea].wince, colour, box, alpha)


@cached_draw
def _draw_waveform(
    c: Canvas, idea: str, wince: int, colour: int | None, box: Box, alpha: float
) -> None:
    """A shot's sound wave, as loud as its Wince, after its owner's emblem."""

    def paint(p: Canvas) -> None:
        noise, tint = (
            Random(idea),
            layout.OWNERLESS if colour is None else palette.SEAT_COLOURS[colour],
        )
        for x in range(3, round(p.bounds.w), _WAVEFORM_PITCH):
            height = 4 + 2 * round(noise.random() * (2 + wince))
            p.box(Box.around((x, p.bounds.cy), 3.5, height), tint, 1.5)

    left = box.x + (5 if colour is None else 29)
    shown = box._replace(x=left, w=_WAVEFORM_PITCH * ((box.right - 3 - left) // _WAVEFORM_PITCH))
    if colour is not None:
        widgets.emblem(c, colour, (box.x + 16, box.cy), 20, alpha)
    # Painted at its widest and cut short, so that a longer chain needs no new pictures.
    with c.clipped(shown):
        c.cached_layer(
            ("clip waveform", idea, wince, colour),
            shown._replace(w=layout.timeline_segment(0, 0).w),
            paint,
            alpha=alpha,
        )

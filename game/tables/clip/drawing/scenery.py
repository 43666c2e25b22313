"""What moves at rest: the recording lamp, chasing lights and likes."""

import math
from typing import Final

from game.tables.clip import layout
from game.tables.clip.layout import FILM, RECORDING_RED
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.geometry import Box, Point, clamp, lerp
from game.ui.scenery import sway

_HOLES_A_FRAME: Final = 8
_HOLE_PITCH: Final = 35.5
_FIRST_HOLE: Final = Box(-29, 10, 19, 16)
"""From the left of a shot and the top of the film, as `clip/frame` has it."""
_HOLES_A_SECOND: Final = 5
_HOLES_BETWEEN_LIGHTS: Final = 13
_LIT_HOLE: Final = palette.lighter(layout.PINK, 0.45)
_LIKES: Final = "💖👍⭐😂🔥"
_LIKE_SECONDS: Final = 11


@cached_draw
def recording_lamp(c: Canvas, seconds: float, centre: Point) -> None:
    strength = round(clamp(0.75 + 0.6 * sway(seconds, 1.6, 0.25), 0.2, 1), 1)
    c.glow(centre, 24, 24, RECORDING_RED, 0.7 * strength)
    c.circle(centre, 9, RECORDING_RED, alpha=strength)


@cached_draw
def chasing_lights(c: Canvas, seconds: float, first: float) -> None:
    """They run along the upper sprocket holes, like the bulbs round a cinema's sign."""
    head, start = seconds * _HOLES_A_SECOND, math.floor(first) * _HOLES_A_FRAME
    for hole in range(start, start + (layout.FRAMES_IN_SIGHT + 1) * _HOLES_A_FRAME):
        behind = (head - hole) % _HOLES_BETWEEN_LIGHTS
        if behind < 4:
            frame, index = divmod(hole, _HOLES_A_FRAME)
            box = _FIRST_HOLE.moved(layout.shot(frame, first).x + index * _HOLE_PITCH, FILM.y)
            c.box(box, _LIT_HOLE, 4, alpha=min(behind, (4 - behind) / 3))


@cached_draw
def likes(c: Canvas, seconds: float) -> None:
    """The viewers' reactions, which drift over the film as on a live stream."""
    lane = layout.MODIFIERS
    for index, picture in enumerate(_LIKES):
        life = (seconds / _LIKE_SECONDS + index / len(_LIKES)) % 1
        at = lerp(lane.right - 20, lane.x + 20, life), lane.cy + 4 * sway(life, 0.25, index / 3)
        # They fade in as time starts, so that a still picture has none to puzzle over.
        c.emoji(picture, at, 26, 0.75 * clamp(seconds) * clamp(5 * min(life, 1 - life)))

"""What moves at rest: the evening sky, and the flags, smoke and lights of each castle."""

from typing import Final

from game.rules.castle.pieces import BIT
from game.tables.castle import layout
from game.tables.castle.drawing.building import Castle
from game.ui import palette, scenery
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_STARS: Final = scenery.scattered(Box(20, 84, 1880, 120), 12)
_FIREFLIES: Final = scenery.scattered(Box(740, 600, 440, 110), 5)
_FLYWAY: Final = Box(300, 210, 1500, 110)
_CLOUDS: Final = ((480, 170, 0.7, 4), (900, 250, 1.0, 6), (1900, 190, 0.8, 5))
"""Where each begins, its scale, and how fast it drifts."""
_CLOUD_REACH: Final = 160
_FLAGS: Final = {"lords-tower": (-157, -548), "ladys-tower": (159, -548)}
_TURRET_LIGHTS: Final = ((-272, -80), (272, -80))
_CHIMNEY: Final = Box(-338, -20, 18, 22)
_HEARTH: Final = (-284, 62)


def draw_evening(c: Canvas, seconds: float) -> None:
    scenery.twinkles(c, seconds, _STARS)
    left, width = c.bounds.x - _CLOUD_REACH, c.bounds.w + 2 * _CLOUD_REACH
    for x, y, scale, speed in _CLOUDS:
        c.sprite("castle/cloud", (left + (x + speed * seconds) % width, y), scale)
    scenery.birds(c, seconds, _FLYWAY, 3, layout.BIRD)
    flies = tuple(
        (x + 26 * scenery.sway(seconds, 11, x / 97), y + 10 * scenery.sway(seconds, 5, y / 31))
        for x, y in _FIREFLIES
    )
    scenery.twinkles(c, seconds, flies, layout.FIREFLY)


def draw_castle_life(castle: Castle, c: Canvas, seconds: float) -> None:
    """In the castle's own units. The more that stands, the more there is going on."""
    for tower, hoist in _FLAGS.items():
        if castle.built & BIT[tower]:
            scenery.pennant(c, seconds, hoist, 52, palette.SEAT_COLOURS[castle.colour])
    if castle.built & BIT["walls"]:
        for light in _TURRET_LIGHTS:
            scenery.flame_light(c, seconds, light, 34)
    if castle.built & BIT["kitchen"]:
        c.box(_CHIMNEY, layout.RUBBLE, 2)
        scenery.smoke(c, seconds, (_CHIMNEY.cx, _CHIMNEY.y), 150)
        scenery.flame_light(c, seconds, _HEARTH, 44)

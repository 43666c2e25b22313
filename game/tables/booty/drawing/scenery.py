"""What moves at rest: the sea, gulls, flags, lanterns and fires. All are for `Canvas.ambient`.

Its time moves on only at every third frame of an animation, so they are worth caching.
"""

from typing import Final

from game.rules.booty.pieces import AFT, FORE, SAIL, SECTIONS, STERN, Section
from game.tables.booty import layout
from game.tables.booty.berth import Berth
from game.tables.booty.layout import TableLayout
from game.ui import palette, scenery
from game.ui.canvas import Canvas, cached_draw
from game.ui.scenery import scattered, sway

_FLAG_POSES: Final = 10
_MASTHEADS: Final = {FORE: -508, SAIL: -652, AFT: -490}
_FAR_MASTHEADS: Final = {FORE: -376, SAIL: -432, AFT: -376}
_LANTERN: Final = (-30, -266)
_TONGUES: Final = ((-34, -92, 1.0), (32, -98, 1.1), (0, -52, 1.5))
"""Of a wreck's fire: where each flame stands on its section, and how large it is."""


@cached_draw
def draw_sea(c: Canvas, seconds: float, table: TableLayout, is_stormy: bool) -> None:
    for water, count in table.open_water:
        scenery.ripples(c, seconds * (1.8 if is_stormy else 1), scattered(water, count))
    if not is_stormy:
        scenery.twinkles(c, seconds, scattered(table.glitter, 5), palette.LIT)
        scenery.birds(c, seconds, table.sky, 3, palette.PARCHMENT)


@cached_draw
def draw_foam(c: Canvas, seconds: float, berth: Berth) -> None:
    x, y = berth.stern
    wash = round(6 * berth.scale * sway(seconds, 5.2, x / 700))
    c.sprite("booty/foam", (x + wash, y), berth.scale, flip=berth.faces_left)


@cached_draw
def draw_aboard(
    c: Canvas, seconds: float, berth: Berth, colour: int, wrecks: frozenset[Section]
) -> None:
    seconds += colour * 0.37
    for section, height in (_FAR_MASTHEADS if berth.is_far else _MASTHEADS).items():
        if section in wrecks:
            continue
        hoist = berth.on(section, height, 4)
        if section is SAIL:
            scale = berth.scale * (0.7 if berth.is_far else 1)
            pose = int(seconds * _FLAG_POSES) % _FLAG_POSES
            c.sprite(f"booty/flag-{pose}", hoist, scale, flip=berth.faces_left)
        else:
            length = 72 * berth.scale * (-1 if berth.faces_left else 1)
            scenery.pennant(c, seconds, hoist, length, palette.SEAT_COLOURS[colour])
    if STERN not in wrecks and not berth.is_far:
        scenery.flame_light(c, seconds, berth.at(*_LANTERN), 40)
    for section in SECTIONS:
        if section in wrecks:
            _draw_fire(c, berth, section, seconds)


def _draw_fire(c: Canvas, berth: Berth, section: Section, seconds: float) -> None:
    beat = int(seconds * 7)
    for index, (forward, height, size) in enumerate(_TONGUES):
        flare = 1 + 0.09 * ((beat * (index + 2) + section) % 5 % 3)
        at = berth.on(section, height, forward)
        is_flipped = (beat + index) % 4 < 2
        c.sprite("booty/flame", at, round(size * flare * berth.scale, 2), flip=is_flipped)
    life = (beat / 12 + section * 0.382) % 1
    ember = berth.on(section, -190 - 110 * life, 22 * sway(life, 0.8, section / 5))
    c.dot(ember, 3 if life < 0.6 else 2, layout.MUZZLE_GLOW)

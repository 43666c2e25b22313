"""One moment of a scene: the set, the prop, the performer, the noise and the subtitle."""

import math
from functools import partial
from typing import Final

from game.match.record import Seat
from game.rules.clip.cards import Card
from game.tables.cards import Pose
from game.tables.clip import layout
from game.tables.clip.faces.parts import sticker, use_icon
from game.tables.clip.faces.performer import draw_performer
from game.tables.clip.layout import BOLD, PLAIN, RED, VOID, WARNING, WHITE
from game.tables.clip.screenplay.gags import pose_at
from game.tables.clip.screenplay.scenes import Scene
from game.text import Text
from game.ui import art, palette
from game.ui.cache import PICTURES
from game.ui.canvas import Canvas, cached_draw
from game.ui.geometry import Box, Point, clamp, polar
from game.ui.motion import EASE_OUT, POP

_SET: Final = Box(0, 0, *layout.STAGE[2:])
_GROUND: Final = 436
_PROP_SIZE: Final = 250
_BURST_SIZE: Final = 420
_NOISE: Final = Box.around((440, 84), 460, 120)
_SUBTITLE_BOTTOM: Final = 508
_AFTERMATH: Final = 0.14
"""The share of a scene for which an impact is felt."""


def draw_stage(c: Canvas, corner: Point, scene: Scene, performer: Seat, time: float) -> None:
    gag = scene.gag
    since = (time - gag.impact) / _AFTERMATH
    with c.shifted(*corner), c.clipped(_SET):
        _draw_set(c, scene.set)
        with c.shifted(*_jolt(since)):
            prop, actor = pose_at(gag.prop, time), pose_at(gag.performer, time)
            for each in (prop, actor):
                c.glow((each.at[0], _GROUND), 150, 22, VOID, 0.6)
            if since >= 0:
                size = round(POP(clamp(0.3 + since)), 1)
                box = Box.around(prop.at, _BURST_SIZE, _BURST_SIZE)
                c.cached_layer("clip burst", box, _paint_burst, scale=size)
            _draw_prop(c, scene.card, _bobbing(prop, time, 5))
            draw_performer(c, performer, gag.stance(time), _bobbing(actor, time, 7))
            if 0 <= since < 2:
                _draw_debris(c, scene, since / 2)
        if since >= 0:
            size, paint = round(POP(clamp(0.4 + since)), 1), partial(_paint_noise, scene.noise)
            c.cached_layer(("clip noise", scene.noise), _NOISE, paint, scale=size, angle=-8)
        _draw_subtitle(c, scene.subtitle)


def _draw_set(c: Canvas, name: str) -> None:
    """Loading one takes most of a frame, so prewarming leaves it to a thread."""
    size = c.to_size(_SET.w, _SET.h)
    load = partial(art.load_sprite, name, size)
    c.blit(PICTURES.get_slow(("clip set", name, size), load), _SET.centre)


def _jolt(since: float) -> Point:
    reach = 14 * (1 - since) if 0 <= since < 1 else 0
    return reach * math.sin(since * 31), reach * math.cos(since * 23)


def _bobbing(pose: Pose, time: float, beats: int) -> Pose:
    """It keeps the picture alive while the joke is read."""
    x, y = pose.at
    return pose._replace(at=(x, y - 7 * abs(math.sin(time * beats * math.pi))))


def _draw_prop(c: Canvas, card: Card, pose: Pose) -> None:
    c.cached_layer(
        ("clip prop", card.id),
        Box.around(pose.at, 1.5 * _PROP_SIZE, 1.5 * _PROP_SIZE),
        lambda p: sticker(p, card, p.bounds.centre, _PROP_SIZE),
        scale=round(pose.scale, 1),
        angle=6 * round(pose.angle / 6),
    )


def _draw_debris(c: Canvas, scene: Scene, t: float) -> None:
    for degrees in range(10, 360, 60):
        x, y = polar(scene.gag.point_of_impact, 60 + 330 * EASE_OUT(t), degrees)
        use_icon(c, scene.use, (x, y + 700 * t**3), 56)


def _paint_burst(c: Canvas) -> None:
    for colour, inner, outer in ((layout.BURST_EDGE, 146, 204), (layout.BURST_FILL, 124, 172)):
        reaches = [inner if step % 2 else outer - 22 * (step % 3 == 0) for step in range(26)]
        c.polygon([polar(c.bounds.centre, r, 360 * k / 26) for k, r in enumerate(reaches)], colour)


def _paint_noise(noise: str, c: Canvas) -> None:
    box, shade = c.bounds.inset(20), palette.darker(RED, 0.6)
    style = BOLD.but(76, RED)
    c.text(noise, box.moved(0, 7), style.but(colour=shade)._replace(outline=shade), "centre")
    c.text(noise, box, style._replace(outline=WHITE), "centre")


@cached_draw
def _draw_subtitle(c: Canvas, text: Text) -> None:
    style, widest = PLAIN.but(32)._replace(accent=WARNING), _SET.w - 110
    if widest < (whole := c.measure(text, style)[0]) < widest * 1.2:
        style = style.but(math.floor(style.size * widest / whole) - 1)
    w, h = c.measure(text, style, widest)
    words = Box(_SET.cx - w / 2 - 4, _SUBTITLE_BOTTOM - h - 14, w + 8, h + 4)
    c.box(words.inset(-20, -9), VOID, 14, alpha=0.9)
    c.paragraph(text, words, style, "centre", middle=True)

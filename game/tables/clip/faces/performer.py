"""A player as a paper puppet with their own face, in each of the stock stances."""

import math
from functools import partial
from typing import Final, NamedTuple

from game.match.record import Seat
from game.tables.cards import Pose
from game.tables.clip.layout import PUPPET_GLOVE, PUPPET_SHOE, WHITE
from game.tables.clip.screenplay.gags import Stance
from game.tables.portrait import face_sprite
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, between, polar

_SIZE: Final = (340, 400)
_ANGLE_STEP: Final = 12
"""Turning is costly, so a tumble is made of few pictures."""
_HEAD: Final = (0, -92)
_HEAD_RADIUS: Final = 76
_TORSO: Final = Box(-42, -30, 84, 118)
_EDGE: Final = 7

_Limb = tuple[Point, Point]
"""Where it bends, and where it ends."""


class _Body(NamedTuple):
    arms: tuple[_Limb, _Limb]
    legs: tuple[_Limb, _Limb]
    emoji: str
    """The face of a player who has none of their own."""
    extras: tuple[tuple[str, Point], ...] = ()


# fmt: off
_BODIES: Final = {
    Stance.STAND: _Body(
        (((-104, 20), (-58, 62)), ((96, 10), (118, -50))),
        (((-30, 110), (-36, 156)), ((30, 110), (36, 156))), "🙂",
    ),
    Stance.RUN: _Body(
        (((-110, -20), (-112, 44)), ((90, 50), (124, -14))),
        (((-40, 150), (-108, 112)), ((96, 70), (78, 150))), "😬", (("💦", (-104, -140)),),
    ),
    Stance.FLAIL: _Body(
        (((-104, -4), (-122, -84)), ((104, 0), (126, -76))),
        (((-84, 80), (-84, 146)), ((74, 60), (120, 104))), "😱", (("💦", (100, -156)),),
    ),
    Stance.CHEER: _Body(
        (((-96, -10), (-116, -104)), ((96, -10), (116, -104))),
        (((-44, 110), (-62, 154)), ((44, 110), (62, 154))), "😎",
        (("✨", (-96, -164)), ("✨", (128, 30))),
    ),
    Stance.DAZED: _Body(
        (((-84, 10), (-96, 80)), ((124, -10), (92, -92))),
        (((-4, 122), (-66, 154)), ((8, 122), (70, 154))), "😵",
        (("⭐", (-84, -150)), ("💫", (0, -172)), ("⭐", (82, -156)), ("🩹", (-50, -62))),
    ),
    Stance.GHOST: _Body(
        (((-80, 30), (-8, 40)), ((80, 30), (8, 40))),
        (((-20, 110), (-22, 156)), ((20, 110), (22, 156))), "😇",
        (("☁️", (-56, 172)), ("☁️", (0, 176)), ("☁️", (56, 172))),
    ),
}
# fmt: on
_MOODS: Final = {Stance.FLAIL: "shocked", Stance.DAZED: "cross", Stance.CHEER: "glad"}
"""Of a rogue's face."""


def draw_performer(c: Canvas, seat: Seat, stance: Stance, pose: Pose) -> None:
    """`pose.at` is the puppet's chest."""
    face = face_sprite(seat, _MOODS.get(stance, "calm"))
    c.cached_layer(
        ("clip performer", face, seat.colour, stance),
        Box.around(pose.at, *_SIZE),
        partial(_paint, face, seat.colour, stance),
        angle=_ANGLE_STEP * round(pose.angle / _ANGLE_STEP) % 360,
    )


def _paint(face: str | None, colour: int, stance: Stance, c: Canvas) -> None:
    body, shirt = _BODIES[stance], palette.SEAT_COLOURS[colour]
    with c.shifted(*c.bounds.centre):
        if stance is Stance.GHOST:
            c.box(Box.around((0, -184), 104, 26), None, 13, edge=palette.HOT, width=8)
        _draw_body(c, body, _EDGE, WHITE, WHITE, WHITE, WHITE)
        _draw_body(c, body, 0, shirt, palette.darker(shirt, 0.3), PUPPET_GLOVE, PUPPET_SHOE)
        if stance is not Stance.GHOST:
            widgets.medal(c, colour, (0, 32), 22)
        c.circle(_HEAD, _HEAD_RADIUS - 6, palette.lighter(shirt, 0.6))
        side = 2 * (_HEAD_RADIUS - 6)
        if face:
            c.sprite_in(face, Box.around(_HEAD, side, side))
        else:
            c.emoji(body.emoji, _HEAD, side - 12)
        for picture, at in body.extras:
            c.emoji(picture, at, 46)


def _draw_body(
    c: Canvas, body: _Body, grown: float, shirt: str, trousers: str, glove: str, shoe: str
) -> None:
    """Drawn `grown` and all in white, it is the sticker's edge."""
    for side, leg in zip((-1, 1), body.legs, strict=True):
        c.line(_curve((20 * side, 72), *leg), trousers, 30 + 2 * grown)
        x, y = leg[1]
        c.box(Box.around((x + 10 * side, y + 8), 60, 30).inset(-grown), shoe, 15 + grown)
        c.box(Box.around((x + 10 * side, y + 20), 60, 9), glove, 4)
    for side, arm in zip((-1, 1), body.arms, strict=True):
        c.line(_curve((30 * side, -6), *arm), shirt, 25 + 2 * grown)
    c.box(_TORSO.inset(-grown), shirt if grown else (palette.lighter(shirt, 0.15), trousers), 32)
    c.circle(_HEAD, _HEAD_RADIUS + grown, shirt)
    for elbow, hand in body.arms:
        _draw_glove(c, elbow, hand, grown, glove)


def _draw_glove(c: Canvas, elbow: Point, hand: Point, grown: float, colour: str) -> None:
    heading = math.degrees(math.atan2(hand[1] - elbow[1], hand[0] - elbow[0]))
    c.circle(hand, 16 + grown, colour)
    for spread in (-52, -18, 16, 50):
        c.line([hand, polar(hand, 25, heading + spread)], colour, 10 + 2 * grown)


def _curve(start: Point, bend: Point, end: Point) -> list[Point]:
    shares = (step / 8 for step in range(9))
    return [between(between(start, bend, t), between(bend, end, t), t) for t in shares]

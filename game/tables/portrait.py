"""A player's picture: their face in a rim of their colour, with their emblem as a badge."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from game.match.record import Seat
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.geometry import Box, Point

_CREAM: Final = "#FFF6DC"
_MOODS: Final = ("calm", "glad", "cross", "shocked")


def face_sprite(seat: Seat, mood: str = "calm") -> str | None:
    """A person who has chosen no face gets the one that goes with their colour."""
    if seat.rogue:
        return f"faces/{seat.rogue}-{mood}"
    if seat.face is not None:
        return f"faces/person-{seat.face}"
    return f"faces/person-{seat.colour}" if seat.is_person else None


def head_sprite(rogue: str) -> str:
    """For a figure. Its origin is the middle of the face, which is about 40 wide."""
    return f"faces/{rogue}-head"


def mood_after(*, has_won: bool) -> str:
    return "glad" if has_won else "cross"


def mood_of(c: Canvas, seat: Seat) -> str:
    """For a name plate, which has to ask outside its `cached_draw` function."""
    return c.moods.get(seat.colour, "calm")


def portrait_in_mood(c: Canvas, seat: Seat, centre: Point, radius: float, mood: str) -> None:
    """For a name plate. A mood changes in a busy frame, so the others are made beforehand."""
    portrait(c, seat, centre, radius, mood=mood)
    if seat.rogue:
        c.prewarm(_in_every_mood(seat, centre, radius))


@lru_cache(32)
def _in_every_mood(seat: Seat, centre: Point, radius: float) -> Callable[[Canvas], object]:
    return lambda c: [portrait(c, seat, centre, radius, mood=mood) for mood in _MOODS]


@cached_draw
def portrait(
    c: Canvas,
    seat: Seat,
    centre: Point,
    radius: float,
    *,
    mood: str = "calm",
    has_badge: bool = True,
) -> None:
    """A seat without a face shows its emblem. The badge reaches a tenth beyond `radius`."""
    face = face_sprite(seat, mood)
    if face is None:
        widgets.medal(c, seat.colour, centre, radius)
        return
    colour = palette.SEAT_COLOURS[seat.colour]
    rim = (palette.lighter(colour, 0.3), colour, palette.darker(colour, 0.2))
    disc = (palette.mix(colour, _CREAM, 0.72), palette.mix(colour, _CREAM, 0.3))
    inner = radius - max(3, radius / 12)
    c.circle(centre, radius, rim)
    c.circle(centre, inner, disc)
    c.sprite_in(face, Box.around(centre, 2 * inner, 2 * inner))
    c.circle(centre, inner + 0.5, None, edge=palette.WELL, width=2)
    if has_badge:
        badge = min(radius * 0.36, 12 + radius / 8)
        widgets.medal(c, seat.colour, (centre[0] + radius * 0.74, centre[1] + radius * 0.7), badge)

"""A player's name plate."""

from typing import Final

from game.ai.core import RANDOM
from game.match.record import HUMAN, Seat
from game.tables.portrait import face_sprite, mood_of, portrait, portrait_in_mood
from game.text import Message, Text, number, tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import HEADING, NAME, NOTE

PLAYER_LABELS: Final = {
    HUMAN: Message("Person"),
    "easy": Message("Easy"),
    "normal": Message("Normal"),
    "hard": Message("Hard"),
    "expert": Message("Expert"),
    RANDOM: Message("Random"),
}


def role(seat: Seat) -> str:
    label = str(PLAYER_LABELS[seat.player])
    return label if seat.is_person else tr("AI · {level}", level=label)


def plaque(
    c: Canvas,
    box: Box,
    seat: Seat,
    score: int | str,
    *,
    active: bool = False,
    tag: str = "",
    unit: str = "",
    tip: Text = "",
    control_id: str = "",
) -> None:
    """About 340 × 88. `tag` replaces the line under the name, and `tip` gives the score's sum.

    Its control is called "plaque:" and the number of the player's colour, unless the seat has
    another plate of that name and this one is given a `control_id`.
    """
    shown = number(score) if isinstance(score, int) else score
    tag = tag or (tr("Your turn") if active and seat.is_person else role(seat))
    label = tr("{who}, {role}, {score} {unit}", who=seat.name, role=tag, score=shown, unit=unit)
    c.control(Control(control_id or f"plaque:{seat.colour}", box, label, tip=tip, radius=20))
    _draw(c, box, seat, shown, active, tag, unit, mood_of(c, seat))


@cached_draw
def _draw(
    c: Canvas, box: Box, seat: Seat, shown: str, active: bool, tag: str, unit: str, mood: str
) -> None:
    colour = palette.SEAT_COLOURS[seat.colour]
    if active:
        widgets.halo(c, box, 20)
    else:
        c.shadow(box.moved(0, 6), 20)
    rim = palette.LIT if active else palette.mix(colour, palette.NIGHT, 0.45)
    c.box(box, palette.PANEL_FILL, 20, edge=rim, width=4 if active else 2)
    radius = min(31, box.h / 2 - 9)
    if face_sprite(seat):
        # A face needs more room than an emblem, and takes it from the plate's margin.
        portrait_in_mood(c, seat, (box.x + radius + 11, box.cy), radius + 5, mood)
    else:
        portrait(c, seat, (box.x + radius + 15, box.cy), radius)
    left = box.x + 2 * radius + 28
    room = Box(box.right - 18 - box.w * 0.4, box.cy - (34 if unit else 24), box.w * 0.4, 46)
    # The boxes are taller than their text, which gives the text size setting room.
    room = room if unit else room.inset(0, -10)
    edge = c.text(shown, room, HEADING.but(40 if unit else 44), "right").x
    unit_edge = c.text(unit, room._replace(y=box.cy + 10, h=24), NOTE, "right").x if unit else edge
    c.text(seat.name, Box(left, box.cy - 35, edge - left - 10, 41), NAME, may_cut=True)
    style = NOTE.but(colour=palette.GOLD) if active else NOTE
    c.text(tag, Box(left, box.cy + 3, unit_edge - left - 8, 31), style)

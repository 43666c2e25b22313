"""Pieces of the screens that show known players: their buttons, faces and colours."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from game.match.record import Seat
from game.profile.players import KnownPlayer
from game.tables.portrait import portrait
from game.text import Message, Text, tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.form_rows import labelled
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Item, grid
from game.ui.typeset import NAME

COLOUR_NAMES: Final = (
    Message("Orange circle"),
    Message("Blue triangle"),
    Message("Green square"),
    Message("Pink diamond"),
    Message("Yellow star"),
    Message("Red cross"),
)
_FACE_NAMES: Final = (
    Message("Pirate in a bandana"),
    Message("Captain in a hat"),
    Message("Sailor with curls"),
    Message("Knight"),
    Message("Stargazer in a headscarf"),
    Message("Listener with headphones"),
    Message("Cat"),
    Message("Parrot"),
)


def player_button(
    c: Canvas,
    box: Box,
    player: KnownPlayer,
    press: Callable[[], object],
    *,
    label: Text = "",
    why_not: Text = "",
    is_chosen: bool = False,
    opens_list: bool = False,
) -> None:
    """A portrait and a name. `label` is what is read aloud, if that is more than the name."""
    radius = box.h / 2 - 6
    room = box.part(2 * radius + 20, 6, box.w - 2 * radius - (64 if opens_list else 30), box.h - 12)
    style = NAME.but(26, palette.INK if is_chosen else palette.MUTED if why_not else None)
    control = Control(f"known:{player.name}", box, label or player.name, press, why_not=why_not)
    control.is_button, control.radius = True, 16
    if c.measure(player.name, style)[0] > room.w:
        control.tip = player.name
    is_lit = c.control(control).active and not why_not
    widgets.row(c, box, palette.SEAT_COLOURS[player.colour], lit=is_lit)
    if is_chosen:
        c.box(box, palette.PARCHMENT_FILL, 16)
    portrait(c, player.seat, (box.x + radius + 8, box.cy - 1), radius)
    c.text(player.name, room, style, may_cut=True)
    if opens_list:
        x, y = box.right - 28, box.cy
        c.polygon([(x - 10, y - 6), (x + 10, y - 6), (x, y + 8)], palette.GOLD)


def player_grid(
    players: Sequence[KnownPlayer], columns: int, draw: Callable[[KnownPlayer, Canvas, Box], object]
) -> Item:
    return grid([Fixed(72, partial(draw, player)) for player in players], columns, 10)


def look_picker(seat: Seat, choose: Callable[[int, int], object]) -> Item:
    """A row of faces and a row of colours. `choose` is given a face and a colour."""
    face = seat.colour if seat.face is None else seat.face

    def draw_face(c: Canvas, index: int, cell: Box) -> None:
        portrait(c, replace(seat, face=index), cell.centre, min(cell.w, cell.h) / 2 - 10)

    def draw_colour(c: Canvas, index: int, cell: Box) -> None:
        widgets.medal(c, index, cell.centre, 28)

    faces = partial(
        _choices,
        "face",
        tr("Face"),
        _FACE_NAMES,
        face,
        lambda it: choose(it, seat.colour),
        draw_face,
    )
    colours = partial(
        _choices,
        "colour",
        tr("Colour"),
        COLOUR_NAMES,
        seat.colour,
        partial(choose, face),
        draw_colour,
    )
    return Column(
        [
            labelled(tr("Face"), Fixed(112, faces), 150),
            labelled(tr("Colour"), Fixed(84, colours), 150),
        ]
    )


def _choices(
    control_id: str,
    title: str,
    names: Sequence[Message],
    chosen: int,
    choose: Callable[[int], object],
    draw: Callable[[Canvas, int, Box], object],
    c: Canvas,
    box: Box,
) -> None:
    """One picture out of a few. It is one stop for Tab, and the arrows change it."""

    def turn(step: int) -> None:
        choose((chosen + step) % len(names))

    label = tr("{setting}: {value}", setting=title, value=names[chosen])
    c.control(Control(control_id, box, label, partial(turn, 1), adjust=turn))
    widgets.well(c, box)
    for index, cell in enumerate(box.inset(4).columns(len(names))):
        part = Control(f"{control_id}:{index}", cell, str(names[index]), partial(choose, index))
        part.focusable = False
        if c.control(part).hovered or index == chosen:
            c.box(cell, palette.PARCHMENT_FILL if index == chosen else palette.SLATE, 10)
        draw(c, index, cell)

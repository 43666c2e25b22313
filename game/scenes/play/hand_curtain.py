"""The small curtain over the next player's secrets, while the rest of the table stays in view."""

from functools import partial
from typing import Final

from game.match.record import Seat
from game.tables.portrait import portrait
from game.text import tr
from game.ui import buttons, palette
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import BODY, GILT

_PLEAT_WIDTH: Final = 54
_SWAG_WIDTH: Final = 160
_ROD_ROOM: Final = 16
_BUTTON_HEIGHT: Final = 76
_NIGHT_BLUE: Final = "#06163A"
_BRAID: Final = "#F0C768"
_TURN: Final = GILT.but(54)


def draw_hand_curtain(c: Canvas, box: Box, seat: Seat, show: Action) -> None:
    """In a wide box the words and the button stand side by side, and otherwise stacked."""
    c.new_layer()
    c.control(Control("hand-curtain", box, "", focusable=False))
    colour = palette.SEAT_COLOURS[seat.colour]
    c.cached_layer(("hand-curtain", colour), box.inset(-_ROD_ROOM), partial(_paint, colour))
    room = box.part(36, 44, box.w - 72, box.h - 60)
    with c.enlarged(False):
        if box.w > 2 * box.h:
            width = buttons.button_width(c, show)
            portrait(c, seat, (room.x + 48, room.cy), 48)
            _draw_words(c, Box(room.x + 116, room.cy - 52, room.w - width - 136, 104), seat)
            button = Box.around((room.right - width / 2, room.cy), width, _BUTTON_HEIGHT)
        else:
            portrait(c, seat, (room.cx, room.y + 50), 46)
            _draw_words(c, room.part(0, 106, room.w, 104), seat)
            button = Box(room.x, room.bottom - _BUTTON_HEIGHT, room.w, _BUTTON_HEIGHT)
        buttons.button(c, show, button)


def _draw_words(c: Canvas, box: Box, seat: Seat) -> None:
    """The name stands alone rather than be cut."""
    turn = tr("{who}’s turn", who=seat.name)
    is_roomy = c.measure(turn, _TURN)[0] * 0.7 <= box.w
    c.text(turn if is_roomy else seat.name, box._replace(h=62), _TURN, "centre", may_cut=True)
    c.text(tr("Everyone else, look away"), box.part(0, 68, box.w, 34), BODY.but(26), "centre")


def _paint(colour: str, c: Canvas) -> None:
    cloth = c.bounds.inset(_ROD_ROOM)
    deep, body, sheen = (palette.mix(colour, _NIGHT_BLUE, share) for share in (0.84, 0.68, 0.5))
    c.shadow(cloth.moved(0, 4), 10, 5, alpha=0.7)
    c.box(cloth.part(0, 0, cloth.w, cloth.h - 10), deep)
    for pleat in cloth.columns(round(cloth.w / _PLEAT_WIDTH)):
        c.box(pleat.part(0, pleat.h - 40, pleat.w, 40), _BRAID, 18)
        c.box(pleat.part(0, 0, pleat.w, pleat.h - 4), (deep, body), 18)
        c.box(pleat.inset(pleat.w * 0.3, 10), (body, sheen), 10, alpha=0.55)
    c.glow(cloth.centre, cloth.w * 0.5, cloth.h * 0.48, "#04102A", 0.8)
    with c.clipped(cloth):
        for swag in cloth.part(0, -34, cloth.w, 68).columns(round(cloth.w / _SWAG_WIDTH)):
            c.box(swag, (deep, sheen, colour), 34, edge=_BRAID, width=3)
    c.box(Box(cloth.x - 6, cloth.y - 6, cloth.w + 12, 12), palette.BRASS_FILL, 6)
    for x in (cloth.x - 4, cloth.right + 4):
        c.circle((x, cloth.y), 12, palette.BRASS_FILL)

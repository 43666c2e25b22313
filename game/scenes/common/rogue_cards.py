"""The rogues by face, each with their habit and somebody's record against them."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.ai.rogues import ROGUES
from game.match.names import rogue_seat
from game.profile.career import Tally
from game.tables.portrait import portrait
from game.text import Text, joined, tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import BODY, LABEL, NAME

_COLUMNS: Final = 4


def rogue_cells(room: Box) -> list[tuple[str, Box]]:
    cells = [cell for row in room.rows(2, 14) for cell in row.columns(_COLUMNS, 14)]
    return list(zip(ROGUES, cells, strict=True))


def record_line(tally: Tally) -> str:
    if not tally.played:
        return tr("Not met yet")
    return tr("You won {won} of {played}", won=tally.won, played=tally.played)


def rogue_card(
    c: Canvas,
    box: Box,
    rogue: str,
    tally: Tally | None,
    *,
    colour: int | None = None,
    is_chosen: bool = False,
    choose: Callable[[str], object] | None = None,
    tip: Text = "",
) -> None:
    """`colour` is that of the seat that they have. Their face shows how the record stands."""
    name, blurb = str(ROGUES[rogue].name), str(ROGUES[rogue].blurb)
    record = record_line(tally) if tally else ""
    press = partial(choose, rogue) if choose else None
    control = Control(f"rogue:{rogue}", box, joined([name, blurb, record], "\n"), press, tip=tip)
    control.is_button, control.radius = bool(choose), 16
    is_active = c.control(control).active and bool(choose)
    if is_chosen:
        widgets.halo(c, box, 16)
    widgets.row(c, box, palette.LIT if is_chosen else palette.EDGE, lit=is_active)
    mood = "glad" if is_active or is_chosen else _mood_at(tally)
    seat = rogue_seat(rogue, "", list(ROGUES).index(rogue) % 6 if colour is None else colour)
    portrait(c, seat, (box.cx, box.y + 88), 76, mood=mood, has_badge=colour is not None)
    c.text(name, box.part(12, 168, box.w - 24, 44), NAME.but(32), "centre")
    c.paragraph(blurb, box.part(14, 214, box.w - 28, box.h - 262), BODY.but(23), "centre")
    style = LABEL.but(23, palette.GOLD if tally and tally.played else palette.MUTED)
    c.text(record, box.part(12, box.h - 46, box.w - 24, 36), style, "centre")


def _mood_at(tally: Tally | None) -> str:
    if tally is None or 2 * tally.won == tally.played:
        return "calm"
    return "cross" if 2 * tally.won > tally.played else "glad"

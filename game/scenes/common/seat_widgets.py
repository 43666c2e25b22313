"""Pieces of the screens that deal with who sits at a table."""

from collections.abc import Callable, Sequence

from game.ai.core import LEVELS
from game.match.record import HUMAN, Seat
from game.tables.plaque import PLAYER_LABELS
from game.text import tr
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.typeset import BODY


def player_picker(
    c: Canvas, box: Box, seat: Seat, player: str, choose: Callable[[str], object]
) -> None:
    players = [HUMAN, *LEVELS]
    players += [] if player in players else [player]
    labels = [str(PLAYER_LABELS[option]) for option in players]
    widgets.segmented(
        c,
        f"player:{seat.colour}",
        box,
        tr("{who} is played by", who=seat.name),
        labels,
        players.index(player),
        lambda index: choose(players[index]),
    )


def score_line(c: Canvas, box: Box, seats: Sequence[Seat], scores: Sequence[int | None]) -> None:
    """Emblems, names and scores in a row. Names give way first when there is little room."""
    style = BODY.but(22)
    for index, (seat, cell) in enumerate(zip(seats, box.columns(len(seats), 10), strict=True)):
        score = scores[index] if index < len(scores) else None
        figure = "" if score is None else _short(score)
        widgets.emblem(c, seat.colour, (cell.x + 10, cell.cy), 20)
        room = cell.part(26, 0, cell.w - 26, cell.h)
        name_width = room.w - c.measure(figure, style)[0] - 8
        if name_width > 56:
            used = c.text(seat.name, room._replace(w=name_width), style, may_cut=True)
            room = Box(used.right + 7, room.y, room.right - used.right - 7, room.h)
        if c.fits(figure, room, style):
            c.text(figure, room, style)


def _short(score: int) -> str:
    return tr("{thousands}k", thousands=score // 1000) if score >= 10_000 else str(score)

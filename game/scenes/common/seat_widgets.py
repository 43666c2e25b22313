"""Pieces of the screens that deal with who sits at a table."""

from collections.abc import Callable, Sequence
from typing import Final

from game.ai.core import LEVELS
from game.match.record import HUMAN, Seat
from game.tables.plaque import PLAYER_LABELS
from game.text import tr
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.typeset import BODY

_EMBLEM_ROOM: Final = 26
_NAME_GAP: Final = 7
_SEAT_GAP: Final = 14
_SHORTEST_CUT_NAME: Final = 64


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
    """Emblems, names and scores in a row. The longest names give way when there is little room."""
    style = BODY.but(22)
    figures = ["" if score is None else _short(score) for score in scores or [None] * len(seats)]
    needed = [_EMBLEM_ROOM + c.measure(figure, style)[0] + 2 for figure in figures]
    wishes = [c.measure(seat.name, style)[0] + _NAME_GAP + 2 for seat in seats]
    limit = _fair_limit(wishes, box.w - sum(needed) - _SEAT_GAP * (len(seats) - 1))
    if limit < min(_SHORTEST_CUT_NAME, max(wishes)):
        limit, needed = 0, [(box.w + _SEAT_GAP) / len(seats) - _SEAT_GAP] * len(seats)
    x = box.x
    for seat, figure, wish, width in zip(seats, figures, wishes, needed, strict=True):
        widgets.emblem(c, seat.colour, (x + 10, box.cy), 20)
        name = Box(x + _EMBLEM_ROOM, box.y, min(wish, limit), box.h)
        if name.w:
            c.text(seat.name, name._replace(w=name.w - _NAME_GAP), style, may_cut=True)
        room = Box(name.right, box.y, width - _EMBLEM_ROOM, box.h)
        if c.fits(figure, room, style):
            c.text(figure, room, style)
        x = room.right + _SEAT_GAP


def _fair_limit(wishes: Sequence[float], room: float) -> float:
    """The most that any one may have, when those who want less leave the rest to the others."""
    for served, wish in enumerate(sorted(wishes)):
        if wish > (share := room / (len(wishes) - served)):
            return share
        room -= wish
    return max(wishes)


def _short(score: int) -> str:
    return tr("{thousands}k", thousands=score // 1000) if score >= 10_000 else str(score)

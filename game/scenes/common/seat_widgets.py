"""Pieces of the screens that deal with who sits at a table."""

from collections.abc import Callable, Sequence
from typing import Final

from game.ai.core import LEVELS
from game.match.record import HUMAN, Seat
from game.tables.plaque import PLAYER_LABELS
from game.text import abbreviated, tr, tr_n
from game.ui import pickers, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.typeset import BODY

_SCORE_STYLE: Final = BODY.but(22)
_EMBLEM_ROOM: Final = 26
_NAME_GAP: Final = 7
_SEAT_GAP: Final = 18
_SHORTEST_CUT_NAME: Final = 64


def player_picker(
    c: Canvas, number: int, box: Box, seat: Seat, player: str, choose: Callable[[str], object]
) -> None:
    players = [HUMAN, *LEVELS]
    players += [] if player in players else [player]
    labels = [str(PLAYER_LABELS[option]) for option in players]
    pickers.segmented(
        c,
        f"player:{number}",
        box,
        tr("{who} is played by", who=seat.name),
        labels,
        players.index(player),
        lambda index: choose(players[index]),
    )


def wins_label(name: str, wins: int) -> str:
    return tr_n("{who}: {count} win", "{who}: {count} wins", wins, who=name)


def score_line(c: Canvas, box: Box, seats: Sequence[Seat], scores: Sequence[int | None]) -> None:
    """Emblems, names and scores in a row. The longest names give way when there is little room."""
    with c.enlarged(score_line_width(c, seats, scores) <= box.w):
        figures = _figures(seats, scores)
        wishes = [_width(c, seat.name) for seat in seats]
        for_names = box.w - score_line_width(c, seats, scores) + sum(wishes)
        limit = _fair_limit(wishes, for_names)
        has_names = limit >= min(_SHORTEST_CUT_NAME, max(wishes))
        x = box.x
        for seat, figure, cell in zip(seats, figures, box.columns(len(seats), 10), strict=True):
            x = x if has_names else cell.x
            widgets.emblem(c, seat.colour, (x + 10, box.cy), 20)
            x += _EMBLEM_ROOM
            if has_names:
                name = Box(x, box.y, limit, box.h)
                x = c.text(seat.name, name, _SCORE_STYLE, may_cut=True).right + _NAME_GAP
            room = Box(x, box.y, (box if has_names else cell).right - x, box.h)
            if figure and c.fits(figure, room, _SCORE_STYLE):
                x = c.text(figure, room, _SCORE_STYLE).right
            x += _SEAT_GAP


def score_line_width(c: Canvas, seats: Sequence[Seat], scores: Sequence[int | None]) -> float:
    """With every name in full."""
    texts = [*(seat.name for seat in seats), *_figures(seats, scores)]
    gaps = (_EMBLEM_ROOM + _NAME_GAP + _SEAT_GAP) * len(seats) - _SEAT_GAP
    return sum(_width(c, text) for text in texts) + gaps


def _figures(seats: Sequence[Seat], scores: Sequence[int | None]) -> list[str]:
    return ["" if score is None else _short(score) for score in scores or [None] * len(seats)]


def _width(c: Canvas, text: str) -> float:
    return c.measure(text, _SCORE_STYLE)[0] + 2


def _fair_limit(wishes: Sequence[float], room: float) -> float:
    """The most that any one may have, when those who want less leave the rest to the others."""
    for served, wish in enumerate(sorted(wishes)):
        if wish > (share := room / (len(wishes) - served)):
            return share
        room -= wish
    return max(wishes)


def _short(score: int) -> str:
    return abbreviated(score) if score >= 10_000 else str(score)

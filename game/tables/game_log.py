"""The log of a match, as one viewer may know it."""

from bisect import bisect_left
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import astuple

from game.match.match import Match
from game.rules.core import ALL, Viewer
from game.tables.registry import TABLES
from game.tables.story import Line
from game.text import number, tr


class Logged(NamedTuple):
    move: int
    heading: str
    line: Line


def game_log(match: Match, viewer: Viewer, start: int = 0, stop: int | None = None) -> list[Logged]:
    story = TABLES[match.game_id].story_for(match.record)
    state, played, logged = match.state_at(start), start, []
    for index, event in match.events(viewer, start, stop):
        if line := story.tell(event):
            for entry in match.history[played:index]:
                state.apply(entry.move)
            played = index
            logged.append(Logged(index, story.progress_label(state.view(None)), line))
    for move, seat in map(astuple, match.record.concessions):
        if start <= move and (stop is None or move <= stop):
            heading = story.progress_label(match.view_at(move, None))
            line = story.line(seat, "**{who}** conceded.")
            logged.insert(
                bisect_left(logged, move, key=attrgetter("move")), Logged(move, heading, line)
            )
    return logged


def tell(match: Match) -> list[str]:
    """The whole story as plain lines. A game that is still going keeps its secrets."""
    game = TABLES[match.game_id]
    lines, heading = [f"{game.title}: {', '.join(seat.name for seat in match.seats)}"], ""
    for entry in game_log(match, ALL if match.is_over else None):
        if entry.heading != heading:
            heading = entry.heading
            lines.append(heading)
        lines.append(f"  {entry.line.text}")
    if not match.is_over:
        return [*lines, tr("The game is not over.")]
    scores = zip(match.seats, match.scores(), strict=True)
    return [
        *lines,
        str(game.story_for(match.record).ending_of(match)),
        tr("Scores: {scores}", scores=", ".join(f"{seat.name} {number(n)}" for seat, n in scores)),
    ]

"""The log of a match, as one viewer may know it."""

from bisect import bisect_left
from functools import cache
from operator import attrgetter
from typing import Final, NamedTuple

from msgspec.structs import astuple

from game.match.match import Match
from game.rules.core import ALL, Viewer
from game.tables.registry import TABLES
from game.tables.story import Line
from game.text import number, tr

_MOVE: Final = attrgetter("move")


class Logged(NamedTuple):
    move: int
    heading: str
    line: Line


class GrowingLog:
    """Follows a match, and puts each move into words only once."""

    def __init__(self, match: Match, viewer: Viewer) -> None:
        self._match, self._viewer = match, viewer
        self._story = TABLES[match.game_id].story_for(match.record)
        self._start_again()

    def until(self, stop: int) -> list[Logged]:
        """The lines of the first `stop` moves."""
        match, told = self._match, self._told
        if match.history[: len(told)] != told:
            self._start_again()  # Moves have been taken back.
        self._tell_until(stop)
        logged = self._logged[: bisect_left(self._logged, stop, key=_MOVE)]
        for move, seat in map(astuple, match.record.concessions):
            if move <= stop:
                logged.insert(bisect_left(logged, move, key=_MOVE), self._concession(move, seat))
        return logged

    def _start_again(self) -> None:
        self._state = self._match.state_at(0)
        self._told = self._match.history[:0]
        self._logged: list[Logged] = []
        self._concession = cache(self._tell_concession)

    def _tell_until(self, stop: int) -> None:
        match, story = self._match, self._story
        for index, entry in enumerate(match.history[len(self._told) : stop], len(self._told)):
            seen = (event.seen_by(self._viewer) for event in entry.events)
            if lines := [line for event in seen if event and (line := story.tell(event))]:
                heading = story.progress_label(self._state.view(None))
                self._logged += [Logged(index, heading, line) for line in lines]
            self._state.apply(entry.move)
            self._told.append(entry)

    def _tell_concession(self, move: int, seat: int) -> Logged:
        heading = self._story.progress_label(self._match.view_at(move, None))
        return Logged(move, heading, self._story.line(seat, "**{who}** conceded."))


def game_log(match: Match, viewer: Viewer, stop: int | None = None) -> list[Logged]:
    return GrowingLog(match, viewer).until(len(match.history) if stop is None else stop)


def tell(match: Match) -> list[str]:
    """The whole story as plain lines. A game that is still going keeps its secrets."""
    game = TABLES[match.game_id]
    names = ", ".join(seat.name for seat in match.seats)
    lines, heading = [tr("{name}: {value}", name=game.title, value=names)], ""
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

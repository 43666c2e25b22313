"""What happened since a player's last turn, with what was done to them first."""

from typing import Any, NamedTuple

from game.match.match import Match
from game.rules.core import CHANCE
from game.tables.story import Line, Story
from game.text import Text, joined, tr


class RecapLine(NamedTuple):
    line: Line
    is_personal: bool
    """It was done to the reader."""
    order: int
    """Its place in time."""


class Recap(NamedTuple):
    lines: tuple[RecapLine, ...] = ()
    """From the most important to the least."""
    is_first_turn: bool = False
    has_moved_since: bool = False
    """The reader is already some way into their turn."""

    @property
    def heading(self) -> str:
        return tr("So far") if self.is_first_turn else tr("Since your last turn")

    def top(self, count: int) -> list[RecapLine]:
        """The most important lines as they are read: the personal ones first, then by time."""
        return sorted(self.lines[:count], key=lambda each: (not each.is_personal, each.order))

    def in_words(self, count: int) -> Text:
        texts = [each.line.text for each in self.top(count)]
        return joined([self.heading, *texts], "\n") if texts else ""


def recap_for(match: Match, story: Story[Any], seat: int, viewer: int | None) -> Recap:
    """For the seat that is to move, from what `viewer` may know."""
    moves = moves_since_last_turn(match, seat)
    events = [event for _, event in match.events(viewer, moves.start, moves.stop)]
    news = [
        (seat in each.victims, each.line.seat != seat, each.weight, order, each.line)
        for order, each in enumerate(story.recap(events))
        # The dice that ended their own turn are no news, unless they hit somebody; then least.
        if each.line.seat != seat or each.victims
    ]
    news.sort(key=lambda each: each[:4], reverse=True)
    lines = tuple(RecapLine(line, is_personal, order) for is_personal, *_, order, line in news)
    return Recap(lines, moves.start == 0, moves.stop < len(match.history))


def moves_since_last_turn(match: Match, seat: int) -> range:
    """Those between the seat's previous turn and the one that it is taking."""
    actors = [entry.actor for entry in match.history]
    rivals_end = max(
        (at + 1 for at, by in enumerate(actors) if by not in (seat, CHANCE)), default=0
    )
    own = [at for at, by in enumerate(actors) if by == seat]
    start = max((at + 1 for at in own if at < rivals_end), default=0)
    return range(start, min((at for at in own if at >= rivals_end), default=len(actors)))

"""The few moments that decided a finished game, in words."""

from typing import Final, NamedTuple

from game.match.match import Match
from game.rules.core import ALL
from game.tables.registry import TABLES
from game.tables.story import Moment
from game.text import Text, percent, say
from game.thinking.analysis import Analysis

MOST_TURNING_POINTS: Final = 3


class TurningPoint(NamedTuple):
    at: int
    """The move count at which it began."""
    mark: int
    """The mark from which its step was played."""
    seat: int
    """Whose chance it changed most."""
    text: Text
    change: Text


def turning_points(match: Match, analysis: Analysis) -> list[TurningPoint]:
    """The largest swings that an event accounts for, in the order of play."""
    story, found = TABLES[match.game_id].story_for(match.record), list[TurningPoint]()
    for swing in analysis.swings():
        events = [event for _, event in match.events(ALL, swing.start, swing.stop)]
        moment = Moment(match.view_at(swing.stop, ALL), events, swing.shifts)
        if text := story.turning_point(moment):
            seat = moment.focus
            change = say(
                "{who}’s chance went from **{before}** to **{after}**.",
                who=story.names[seat],
                before=percent(swing.before[seat]),
                after=percent(swing.after[seat]),
            )
            found.append(
                TurningPoint(swing.start, analysis.mark_at(swing.start), seat, text, change)
            )
        if len(found) == MOST_TURNING_POINTS:
            break
    return sorted(found)

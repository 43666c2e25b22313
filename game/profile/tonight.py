"""Tonight's tally. A night is a run of games with no long break, so midnight does not end it."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, NamedTuple

from game.match.record import HUMAN
from game.profile.results import Result

LONGEST_BREAK_HOURS: Final = 6


class Entrant(NamedTuple):
    """A computer is not the person of the same name."""

    name: str
    is_person: bool


def tonights_results(results: Iterable[Result], now: float) -> list[Result]:
    """The latest first. `now` is in seconds, like `Result.entered`."""
    tonight = []
    for result in sorted(results, key=lambda result: -result.entered):
        if abs(now - result.entered) <= LONGEST_BREAK_HOURS * 3600:
            tonight.append(result)
            now = result.entered
    return tonight


def wins_in(results: Iterable[Result]) -> Counter[Entrant]:
    """For every person who played, and every computer that won."""
    wins = Counter[Entrant]()
    for result in results:
        for own in result.distinct_people:
            wins[Entrant(own.name, True)] += result.outcome(own).is_win
        wins.update(Entrant(it.name, False) for it in result.seats if it.won and it.player != HUMAN)
    return wins

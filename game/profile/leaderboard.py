"""How the players compare. The results must be under their players' current names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.match.record import HUMAN
from game.profile.results import Result


class Standing(NamedTuple):
    name: str
    place: int
    """From 1. Equal records share a place."""
    played: int
    won: int


class HeadToHead(NamedTuple):
    rival: str
    met: int
    won: int
    rival_won: int
    """A shared win counts for both, and a third player's win for neither."""


def leaderboard(results: Iterable[Result]) -> list[Standing]:
    """The most wins first, and of those the fewest games."""
    games: dict[str, list[bool]] = defaultdict(list)
    for result in results:
        for name, is_win in _counted(result):
            games[name].append(is_win)
    ranks = {name: (-sum(wins), len(wins)) for name, wins in games.items()}
    order = sorted(ranks.values())
    return [
        Standing(name, order.index(ranks[name]) + 1, len(games[name]), sum(games[name]))
        for name in sorted(ranks, key=ranks.__getitem__)
    ]


def head_to_head(results: Iterable[Result], name: str) -> list[HeadToHead]:
    """A player's record against each person whom they have met, the most often met first."""
    meetings: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    for result in results:
        wins = dict(_counted(result))
        if (own := wins.pop(name, None)) is not None:
            for rival, theirs in wins.items():
                meetings[rival].append((own, theirs))
    records = [
        HeadToHead(rival, len(games), sum(own for own, _ in games), sum(it for _, it in games))
        for rival, games in meetings.items()
    ]
    return sorted(records, key=lambda record: -record.met)


def is_between_people(result: Result) -> bool:
    return len({own.name for own in result.seats if own.player == HUMAN}) > 1


def _counted(result: Result) -> Iterator[tuple[str, bool]]:
    """Each person for whom the game counts, and whether they won it."""
    for own in result.distinct_people:
        if (outcome := result.outcome(own)).is_counted:
            yield own.name, outcome.is_win

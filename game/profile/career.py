"""What the results add up to for each named player."""

from collections.abc import Callable, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

from game.match.names import name_key
from game.profile.results import Outcome, Placing, Result


class PlayedGame(NamedTuple):
    result: Result
    own: Placing
    outcome: Outcome


class Tally(NamedTuple):
    played: int
    won: int
    won_with_hints: int


class Career:
    def __init__(
        self,
        results: Sequence[Result],
        name: str,
        game_id: str | None = None,
        preset_name: str | None = None,
    ) -> None:
        """Of all games and all kinds of rules, or of only one."""
        key = _person_key(results)
        self.games = [
            PlayedGame(result, own, result.outcome(own))
            for result in results
            if game_id in (None, result.game)
            for own in result.people
            if key(own.name) == key(name)
            if preset_name is None or result.preset_name == preset_name
        ]
        """Oldest first, with the wins that do not count among them."""
        self._counted = [game for game in self.games if game.outcome.is_counted]
        wins = (game.outcome.is_win for game in self._counted)
        runs = [(is_win, len(list(run))) for is_win, run in groupby(wins)]
        self.best_streak = max((length for is_win, length in runs if is_win), default=0)
        self.streak = runs[-1][1] if runs and runs[-1][0] else 0
        earning = [(result, own) for result, own, _ in self.games if result.earns(own)]
        self.best_score = max((own.score for _, own in earning), default=None)
        self.achievements = {
            (result.game, each) for result, own in earning for each in own.achievements
        }

    def tally(self, rival: str | None = None) -> Tally:
        outcomes = [
            outcome for result, own, outcome in self._counted if rival in (None, result.rival(own))
        ]
        won = sum(outcome.is_win for outcome in outcomes)
        return Tally(len(outcomes), won, outcomes.count(Outcome.WON_WITH_HINTS))


def people(results: Sequence[Result]) -> list[str]:
    """Everybody who has finished a game, the latest to play first."""
    key, names = _person_key(results), dict[str, str]()
    for result in reversed(results):
        for own in result.people:
            names.setdefault(key(own.name), own.name)
    return list(names.values())


def _person_key(results: Sequence[Result]) -> Callable[[str], str]:
    """Tells people apart. "Sam" and "sam" are one, unless they have sat at the same table.

    Set-up refuses that, but older entries and other people's files may hold it.
    """
    shared = {
        name_key(one.name)
        for result in results
        for one, other in combinations(result.people, 2)
        if name_key(one.name) == name_key(other.name)
    }
    return lambda name: name if name_key(name) in shared else name_key(name)

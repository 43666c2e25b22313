"""What the results add up to for each named player."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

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
        """Of all games and all kinds of rules, or of only one. `results` have current names."""
        self.games = [
            PlayedGame(result, own, result.outcome(own))
            for result in results
            if game_id in (None, result.game)
            for own in result.distinct_people
            if own.name == name
            if preset_name is None or result.preset_name == preset_name
        ]
        """Oldest first, with the wins that do not count among them."""
        self._counted = [game for game in self.games if game.outcome.is_counted]
        wins = (game.outcome.is_win for game in self._counted)
        runs = [(is_win, len(list(run))) for is_win, run in groupby(wins)]
        self.best_streak = max((length for is_win, length in runs if is_win), default=0)
        self.streak = runs[-1][1] if runs and runs[-1][0] else 0
        earning = [
            (result, own)
            for result, _, _ in self.games
            for own in result.people
            if own.name == name and result.earns(own)
        ]
        self.best_score = max((own.score for _, own in earning), default=None)
        self.achievements = {
            (result.game, each) for result, own in earning for each in own.achievements
        }

    def tally(self, rival: str | None = None) -> Tally:
        return _tally([it for it in self._counted if rival in (None, it.result.rival(it.own))])

    def against_rogue(self, rogue: str) -> Tally:
        """Of the games in which that rogue had a seat, at any level."""
        return _tally(
            [it for it in self._counted if any(seat.rogue == rogue for seat in it.result.seats)]
        )


def _tally(games: Sequence[PlayedGame]) -> Tally:
    outcomes = [game.outcome for game in games]
    won = sum(outcome.is_win for outcome in outcomes)
    return Tally(len(outcomes), won, outcomes.count(Outcome.WON_WITH_HINTS))

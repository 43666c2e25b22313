"""Each player's first attempts at the Daily, and their streaks."""

from datetime import date, timedelta
from enum import Enum
from typing import Final

from game.modes.daily import is_full_strength
from game.profile.listing import describe
from game.profile.players import KnownPlayer
from game.profile.profile import Profile
from game.profile.results import Outcome, Placing, Result
from game.profile.statistics import DailyAttempt
from game.text import Message

_DAY: Final = timedelta(1)


class DailyOutcome(Enum):
    NOT_PLAYED = Message("Not played")
    BEGUN = Message("Begun")
    GIVEN_UP = Message("Given up")
    WON = Message("Won")
    WON_WITH_HINTS = Message("Won with hints")
    ASSISTED = Message("Assisted")
    LOST = Message("Lost")

    @property
    def is_win(self) -> bool:
        return self in (DailyOutcome.WON, DailyOutcome.WON_WITH_HINTS)


class DailyHistory:
    """As the files are when it is made. Names are the players' current ones."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.players = profile.players()
        self._results = {it.id: it for it in profile.results_of(self.players) if it.people}
        self._attempts: dict[tuple[str, date], DailyAttempt] = {}
        unclaimed = []
        for attempt in profile.statistics.daily_attempts():
            if name := self._player_of(attempt):
                self._claim(attempt, name)
            else:
                unclaimed.append(attempt)
        for attempt in unclaimed:  # Its save is gone: this is who the Daily used to seat.
            self._claim(attempt, profile.settings.usual_name())

    def latest_first(self) -> list[KnownPlayer]:
        """Every player, beginning with those who last made an attempt."""
        attempts = sorted(self._attempts.values(), key=lambda attempt: attempt.day)
        regulars = filter(None, (self.players.find(it.name) for it in reversed(attempts)))
        return list(dict.fromkeys([*regulars, *self.players]))

    def attempt(self, name: str, day: date) -> DailyAttempt | None:
        return self._attempts.get((name, day))

    def attempt_that_is(self, identity: str) -> DailyAttempt | None:
        """The first attempt that a game is, if it is one."""
        return next((each for each in self._attempts.values() if each.id == identity), None)

    def result(self, name: str, day: date) -> Result | None:
        attempt = self.attempt(name, day)
        return self._results.get(attempt.id) if attempt else None

    def outcome(self, name: str, day: date) -> DailyOutcome:
        if result := self.result(name, day):
            return _outcome_of(result, result.people[0])
        attempt = self.attempt(name, day)
        return self._outcome_without_result(attempt) if attempt else DailyOutcome.NOT_PLAYED

    def streak(self, name: str, day: date) -> int:
        """Days won in a row, up to `day`. That day does not end it while it can still be won."""
        is_open = self.outcome(name, day) in (DailyOutcome.NOT_PLAYED, DailyOutcome.BEGUN)
        return self.streak_before(name, day if is_open else day + _DAY)

    def streak_before(self, name: str, day: date) -> int:
        days = 0
        while self.outcome(name, day - (days + 1) * _DAY).is_win:
            days += 1
        return days

    def _outcome_without_result(self, attempt: DailyAttempt) -> DailyOutcome:
        if not (match_id := self._profile.find_match(attempt.id)):
            return DailyOutcome.GIVEN_UP
        summary = describe(self._profile.library.path_for(match_id)).summary
        if summary and summary.over:
            # Earlier versions kept no result of a game that the computer had finished.
            return DailyOutcome.ASSISTED if 0 in summary.winners else DailyOutcome.LOST
        return DailyOutcome.BEGUN

    def _claim(self, attempt: DailyAttempt, name: str) -> None:
        """Of two merged players' attempts on one day, the first stands."""
        self.players.add(name)
        name = self.players.current_name(name)
        self._attempts.setdefault((name, attempt.day), DailyAttempt(attempt.day, name, attempt.id))

    def _player_of(self, attempt: DailyAttempt) -> str:
        if attempt.name:
            return attempt.name
        if result := self._results.get(attempt.id):
            return result.people[0].name
        saves = (it for it in self._profile.library.listing() if it.identity == attempt.id)
        return next((saved.seats[0].name for saved in saves if saved.seats), "")


def _outcome_of(result: Result, own: Placing) -> DailyOutcome:
    match result.outcome(own):
        case Outcome.CONCEDED:
            return DailyOutcome.GIVEN_UP
        case Outcome.LOST:
            return DailyOutcome.LOST
        case Outcome.WON if is_full_strength(result):
            return DailyOutcome.WON
        case Outcome.WON_WITH_HINTS if is_full_strength(result):
            return DailyOutcome.WON_WITH_HINTS
    return DailyOutcome.ASSISTED

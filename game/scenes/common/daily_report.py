"""A Daily in words: the streak, and a short result to send to friends."""

from datetime import date, timedelta
from functools import partial
from typing import Final

import pygame

from game.catalogue import CATALOGUE
from game.match.record import DailyChallenge, Record
from game.modes.daily import daily_game
from game.modes.daily_history import DailyHistory, DailyOutcome
from game.profile.profile import Profile
from game.text import Message, Text, joined, number, say, say_n, tr
from game.text.direction import without_isolates
from game.ui.buttons import Action
from game.ui.scene_stack import SceneStack

DAYS_SHOWN: Final = 7

_VERDICTS: Final = {
    DailyOutcome.WON: Message("{who} won, {score} to {rival}."),
    DailyOutcome.WON_WITH_HINTS: Message("{who} won with hints, {score} to {rival}."),
    DailyOutcome.LOST: Message("{who} lost, {score} to {rival}."),
    DailyOutcome.ASSISTED: Message("{who} changed a seat, so the win does not count."),
    DailyOutcome.GIVEN_UP: Message("{who} gave up."),
}


def last_days(day: date) -> list[date]:
    return [day - timedelta(ago) for ago in reversed(range(DAYS_SHOWN))]


def streak_line(days: int) -> Text:
    if not days:
        return say("No streak yet: a win starts one.")
    return say_n("Streak: **{count} day** won.", "Streak: **{count} days** won in a row.", days)


def table_label(profile: Profile, record: Record) -> str:
    """What a Daily's table says of it; empty for any other game."""
    if not isinstance(record.challenge, DailyChallenge):
        return ""
    history = DailyHistory(profile)
    streak = 0
    if attempt := history.attempt_that_is(record.identity):
        count = (
            history.streak if history.result(attempt.name, attempt.day) else history.streak_before
        )
        streak = count(attempt.name, attempt.day)
    return tr("Daily, streak {days}", days=streak) if streak else tr("Daily")


def verdict(history: DailyHistory, name: str, day: date) -> str:
    """With the best rival's score. Empty while the attempt has no result."""
    result = history.result(name, day)
    if result is None:
        return ""
    own = result.people[0]
    rival = max((seat.score for seat in result.seats if seat is not own), default=0)
    return _VERDICTS[history.outcome(name, day)].tr(who=name, score=own.score, rival=rival)


def summary(history: DailyHistory, name: str, day: date) -> str:
    """With the score of a game that was played out, so that friends can compare."""
    outcome, result = history.outcome(name, day), history.result(name, day)
    if result and (outcome.is_win or outcome is DailyOutcome.LOST):
        return str(joined([str(outcome.value), number(result.people[0].score)], " · "))
    return str(outcome.value)


def short_result(history: DailyHistory, name: str, day: date) -> str:
    """It gives away none of the day's dice or cards."""
    title, streak = CATALOGUE[daily_game(day)].title, history.streak(name, day)
    lines = [
        tr("Rogues’ Table Daily, {day}: {title}", day=day.isoformat(), title=title),
        verdict(history, name, day),
        "".join(_square(history.outcome(name, each)) for each in last_days(day)),
        str(streak_line(streak)) if streak else "",
    ]
    return without_isolates("\n".join(filter(None, lines)))


def copy_action(stack: SceneStack, history: DailyHistory, name: str, day: date) -> Action:
    copy = partial(_copy, stack, history, name, day)
    return Action(tr("Copy result"), copy, "Y", id="copy-result")


def _copy(stack: SceneStack, history: DailyHistory, name: str, day: date) -> None:
    pygame.scrap.put_text(short_result(history, name, day))
    stack.notify(tr("The result is copied. Paste it wherever you like."), is_good_news=True)


def _square(outcome: DailyOutcome) -> str:
    if outcome in (DailyOutcome.NOT_PLAYED, DailyOutcome.BEGUN):
        return "⬜"
    return "✅" if outcome.is_win else "❌"

"""Whether an attempt at a challenge has ended, and which stars it earns."""

from game.match.match import Match
from game.modes.road.challenges import Challenge, Goal
from game.modes.road.measures import Run, measure
from game.rules.core import View


def run_of(challenge: Challenge, match: Match) -> Run[View]:
    seat, start = challenge.seat, min(match.record.prepared_moves, len(match.history))
    events = [event for _, event in match.events(seat, start)]
    first, view = match.view_at(start, seat), match.view(seat)
    return Run(seat, first, view, events, match.scores(), match.winners())


def has_ended(challenge: Challenge, match: Match) -> bool:
    """To be asked between steps."""
    if match.is_over or not match.is_in(challenge.seat):
        return True
    return bool(challenge.until) and is_at_limit(challenge, run_of(challenge, match))


def end_if_due(challenge: Challenge, match: Match) -> None:
    if not match.is_over and has_ended(challenge, match):
        match.cut_short()


def is_at_limit(challenge: Challenge, run: Run[View]) -> bool:
    return any(measure(name, run) >= limit for name, limit in challenge.until.items())


def is_met(goal: Goal, run: Run[View]) -> bool:
    return all(measure(name, run) >= low for name, low in goal.at_least.items()) and all(
        measure(name, run) <= high for name, high in goal.at_most.items()
    )


def goals_met(challenge: Challenge, run: Run[View]) -> list[int]:
    """By their indices. Without the first goal, there are none."""
    met = [index for index, goal in enumerate(challenge.goals) if is_met(goal, run)]
    return met if 0 in met else []


def stars_earned(challenge: Challenge, match: Match) -> list[int]:
    """The goals that count. A hint leaves only the first, and help of any other kind none."""
    record = match.record
    is_own_work = not (record.practice or record.seat_changes or record.concessions)
    if not (is_own_work and has_ended(challenge, match)):
        return []
    met = goals_met(challenge, run_of(challenge, match))
    return met[:1] if challenge.seat in record.hinted else met

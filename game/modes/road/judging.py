"""Whether an attempt at a challenge has ended, and which stars it earns."""

from game.match.match import Match
from game.modes.road.challenges import Challenge, Goal
from game.modes.road.measures import Run, measure
from game.rules.core import CHANCE, View


def run_of(challenge: Challenge, match: Match, move_count: int | None = None) -> Run[View]:
    """After the first `move_count` moves, or by default all."""
    stop = len(match.history) if move_count is None else move_count
    seat, start = challenge.seat, min(match.record.prepared_moves, stop)
    events = [event for _, event in match.events(seat, start, stop)]
    first, state = match.view_at(start, seat), match.state_at(stop)
    winners = match.winners() if stop == len(match.history) else []
    return Run(seat, first, state.view(seat), events, state.scores(), winners)


def has_ended(challenge: Challenge, match: Match) -> bool:
    """To be asked between steps."""
    if match.is_over or not match.is_in(challenge.seat):
        return True
    return bool(challenge.until) and is_at_limit(challenge, run_of(challenge, match))


def end_if_due(challenge: Challenge, match: Match) -> None:
    """Chance after the limit, such as the next hand's deal, is taken back before it is shown."""
    if match.is_over or not has_ended(challenge, match):
        return
    end = len(match.history)
    while match.history[end - 1].actor == CHANCE and is_at_limit(
        challenge, run_of(challenge, match, end - 1)
    ):
        end -= 1
    match.rewind(end)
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


def next_of_answer(challenge: Challenge, match: Match) -> str | None:
    """The next move of a puzzle's answer, as long as the player has kept to it."""
    played = tuple(match.record.moves[match.record.prepared_moves :])
    begun, rest = challenge.answer[: len(played)], challenge.answer[len(played) :]
    return rest[0] if rest and played == begun else None

"""The coach's account of a finished game, worked out in small jobs by the worker."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile
from random import Random
from typing import Any, Final, NamedTuple

from game.ai import opponent_for
from game.ai.core import Verdict
from game.match.match import Match
from game.match.record import HUMAN, Record
from game.match.replay import Entry
from game.rules.core import CHANCE, State, win_shares
from game.thinking.worker import Job, Worker

SMALLEST_SWING: Final = 0.07
"""A smaller change of a chance turns nothing, and may be the estimate's own unsteadiness."""

_POSITIONS_A_JOB: Final = 15
_VERDICTS_A_JOB: Final = 3
_YARDSTICK: Final = "expert"
"""Choices are compared with this level's, so its own need no judging."""
_LEAST_CLAIM: Final = 1e-6
"""It lets rivals who all have no chance share a conceded seat's equally."""


class PlayedStep(NamedTuple):
    """A step at which a seat had more than one move."""

    at: int
    """How many moves came before it."""
    seat: int
    moves: list[str]


class Judged(NamedTuple):
    choice: PlayedStep
    verdict: Verdict


class Swing(NamedTuple):
    """One choice or one stroke of luck, between two move counts, and every seat's chances."""

    start: int
    stop: int
    before: Sequence[float]
    after: Sequence[float]

    @property
    def shifts(self) -> list[float]:
        return [after - before for before, after in zip(self.before, self.after, strict=True)]

    @property
    def size(self) -> float:
        return max(map(abs, self.shifts))


class Account(NamedTuple):
    """How a seat got from an even share of the win to its result."""

    choices: int
    """How many of its choices were judged."""
    thrown_away: float
    """By all of them together, which may be more than a whole win."""
    skill: float
    total: float

    @property
    def luck(self) -> float:
        return self.total - self.skill


class Analysis:
    def __init__(self, match: Match, worker: Worker) -> None:
        self._match, self._worker = match, worker
        self.marks = sorted({*match.record.steps, len(match.history)})
        """The move counts between steps."""
        self.chances: dict[int, list[float]] = {}
        """Each seat's estimated chance to win, by move count: at the marks, and some between."""
        self.judged: list[Judged] = []
        self.has_failed = False
        """The worker failed, and so did a new one."""
        self._has_retried = False
        self._moments = _moments(match.history, self.marks)
        choices = [
            choice
            for choice in _choices(match, self.marks)
            if match.record.player_of(choice.seat, choice.at) != _YARDSTICK
        ]
        self._jobs: list[tuple[Job[Any], Callable[[Any], object]]] = [
            (worker.submit(function, match.record, batch, urgent=False), collect)
            for function, items, size, collect in (
                (estimate, self._moments, _POSITIONS_A_JOB, self._take_chances),
                (judge, choices, _VERDICTS_A_JOB, self.judged.extend),
            )
            for batch in (items[start : start + size] for start in range(0, len(items), size))
        ]
        self._job_count = len(self._jobs)

    @property
    def progress(self) -> float:
        return 1 - len(self._jobs) / self._job_count

    @property
    def has_chances(self) -> bool:
        return len(self.chances) == len(self._moments)

    @property
    def is_done(self) -> bool:
        return not self._jobs and not self.has_failed

    def collect(self) -> bool:
        """Take in what the worker has finished. True if there was any."""
        waiting = len(self._jobs)
        while self._jobs and self._jobs[0][0].done:
            job, keep = self._jobs.pop(0)
            if not job.failed:
                keep(job.result)
            elif self._has_retried:
                self.has_failed = True
                self.cancel()
            else:
                self._has_retried = True
                self._worker.restart()
                again = self._worker.submit(job.function, *job.args, urgent=False)
                self._jobs.insert(0, (again, keep))
        return len(self._jobs) != waiting

    def cancel(self) -> None:
        for job, _ in self._jobs:
            job.cancel()
        self._jobs.clear()

    def mark_at(self, move_count: int) -> int:
        """Which of the marks is the last one up to `move_count`."""
        return max(0, bisect_right(self.marks, move_count) - 1)

    def mistakes(self) -> list[Judged]:
        """People's mistakes, the costliest first."""
        player_of = self._match.record.player_of
        found = [
            judged
            for judged in self.judged
            if player_of(judged.choice.seat, judged.choice.at) == HUMAN
            and judged.verdict.is_mistake
        ]
        return sorted(found, key=lambda judged: -judged.verdict.loss)

    def swings(self) -> list[Swing]:
        """All that moved somebody's chance much, the largest first."""
        swings = [
            Swing(start, stop, self.chances[start], self.chances[stop])
            for start, stop in pairwise(self._moments)
            # What a concession changed is no event's doing.
            if not any(start <= each.move < stop for each in self._match.record.concessions)
        ]
        large = [swing for swing in swings if swing.size >= SMALLEST_SWING]
        return sorted(large, key=lambda swing: -swing.size)

    def accounts(self) -> list[Account]:
        """By seat."""
        seats = range(len(self._match.seats))
        losses = [
            [each.verdict.loss for each in self.judged if each.choice.seat == s] for s in seats
        ]
        earned, even = _earned_chances([sum(own) for own in losses]), 1 / len(seats)
        results = self.chances[self.marks[-1]]
        return [
            Account(len(losses[s]), sum(losses[s]), earned[s] - even, results[s] - even)
            for s in seats
        ]

    def _take_chances(self, estimates: dict[int, list[float]]) -> None:
        """The estimates know only the rules, and not that a conceded seat cannot win."""
        match = self._match
        for count, chances in estimates.items():
            out = {each.seat for each in match.record.concessions if each.move < count}
            if out and count == len(match.history) and match.winners():
                chances = [float(seat in match.winners()) for seat in range(len(chances))]
            if out:
                claims = [0 if s in out else each + _LEAST_CLAIM for s, each in enumerate(chances)]
                chances = [round(claim / (sum(claims) or 1), 4) for claim in claims]
            self.chances[count] = chances


def roll_counts(match: Match) -> list[int]:
    """How often each face of a six-sided die came up."""
    rolls = Counter(entry.move for entry in match.history if entry.actor == CHANCE)
    return [rolls[f"roll {face}"] for face in range(1, 7)]


def estimate(record: Record, move_counts: Sequence[int]) -> dict[int, list[float]]:
    win_chances = opponent_for(record.game).win_chances
    states = {count: _state_at(record, count) for count in move_counts}
    return {
        count: win_shares(state) if state.actor is None else win_chances(state)
        for count, state in states.items()
    }


def judge(record: Record, choices: Sequence[PlayedStep]) -> list[Judged]:
    """Each choice is judged from its own seat's view: on what the player knew then."""
    opponent, judged = opponent_for(record.game), []
    for choice in choices:
        view = _state_at(record, choice.at).view(choice.seat)
        judged.append(Judged(choice, opponent.judge(view, choice.moves, Random(choice.at))))
    return judged


def _earned_chances(thrown_away: Sequence[float]) -> list[float]:
    """Each seat's chance on its choices alone, from an even start.

    Losses shorten the odds. A small one costs its face value, and no number of them costs more
    than the even share, however often luck gave it back.
    """
    seats, least = len(thrown_away), min(thrown_away)
    odds = [math.exp((least - lost) * seats**2 / (seats - 1)) for lost in thrown_away]
    return [each / sum(odds) for each in odds]


def _state_at(record: Record, move_count: int) -> State:
    state = record.first_state()
    for move in record.moves[:move_count]:
        state.apply(move)
    return state


def _moments(history: Sequence[Entry], marks: Sequence[int]) -> list[int]:
    """The marks, and the places within steps where one thing that happened gives way to another.

    A step may hold a play, a flip, a deal and a rival's draw, and only one of them may matter.
    """

    def kind(entry: Entry) -> object:
        return entry.actor, type(entry.events[0]) if entry.events else None

    def is_boundary(earlier: Entry, later: Entry) -> bool:
        if earlier.actor != CHANCE and later.move.startswith("roll"):
            return True  # What a roll was likely to do is no luck of the roll's.
        return bool(earlier.events and later.events) and kind(earlier) != kind(later)

    within = [
        count
        for count, (earlier, later) in enumerate(pairwise(history), 1)
        if later.actor == CHANCE and count > marks[0] and is_boundary(earlier, later)
    ]
    return sorted({*marks, *within})


def _choices(match: Match, marks: Sequence[int]) -> list[PlayedStep]:
    state, choices = match.state_at(marks[0]), []
    for start, stop in pairwise(marks):
        step = match.history[start:stop]
        own = [entry.move for entry in takewhile(lambda entry: entry.actor != CHANCE, step)]
        if len(state.moves()) > 1:
            choices.append(PlayedStep(start, step[0].actor, own))
        for entry in step:
            state.apply(entry.move)
    return choices

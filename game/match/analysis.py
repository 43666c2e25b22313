"""The coach's account of a finished game, worked out in small jobs by the worker."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile
from random import Random
from typing import Any, Final, NamedTuple

from game.ai import opponent_for
from game.ai.core import Verdict
from game.match.match import Match
from game.match.record import Record
from game.match.worker import Job, Worker
from game.rules.core import CHANCE, State, win_shares

SMALLEST_MISTAKE: Final = 0.015
"""A loss below this is within the noise of the estimates."""

_POSITIONS_A_JOB: Final = 25
_VERDICTS_A_JOB: Final = 3
_COMPUTER_VERDICTS: Final = 24
"""Computers' choices are only sampled, to leave the time to the people's."""


class Choice(NamedTuple):
    """A step at which a seat had more than one move."""

    at: int
    """How many moves came before it."""
    seat: int
    moves: list[str]


class Judged(NamedTuple):
    choice: Choice
    verdict: Verdict

    @property
    def loss(self) -> float:
        return self.verdict.best_chance - self.verdict.chance


class Swing(NamedTuple):
    """The step that leads to `marks[mark]`, and the seat whose chance it changed most."""

    mark: int
    seat: int
    change: float


class Analysis:
    def __init__(self, match: Match, worker: Worker) -> None:
        self._match = match
        self.marks = sorted({*match.record.steps, len(match.history)})
        """The move counts between steps."""
        self.chances: list[list[float]] = []
        """Each seat's estimated chance to win, for as many marks as have been worked out."""
        self.judged: list[Judged] = []
        self.has_failed = False
        self._choices = _choices(match, self.marks)
        self._jobs: list[tuple[Job[Any], Callable[[Any], object]]] = [
            (worker.submit(function, match.record, batch, urgent=False), collect)
            for function, items, size, collect in (
                (estimate, self.marks, _POSITIONS_A_JOB, self.chances.extend),
                (judge, self._worth_judging(), _VERDICTS_A_JOB, self.judged.extend),
            )
            for batch in (items[start : start + size] for start in range(0, len(items), size))
        ]
        self._job_count = len(self._jobs)

    @property
    def progress(self) -> float:
        return 1 - len(self._jobs) / self._job_count

    @property
    def has_chances(self) -> bool:
        return len(self.chances) == len(self.marks)

    @property
    def is_done(self) -> bool:
        return not self._jobs and not self.has_failed

    def collect(self) -> bool:
        """Take in what the worker has finished. True if there was any."""
        waiting = len(self._jobs)
        while self._jobs and self._jobs[0][0].done:
            job, keep = self._jobs.pop(0)
            if job.failed:
                self.has_failed = True
                self.cancel()
            else:
                keep(job.result)
        return len(self._jobs) != waiting

    def cancel(self) -> None:
        for job, _ in self._jobs:
            job.cancel()
        self._jobs.clear()

    def mistakes(self) -> list[Judged]:
        """People's mistakes, the costliest first."""
        people = self._match.people
        found = [j for j in self.judged if j.choice.seat in people and j.loss >= SMALLEST_MISTAKE]
        return sorted(found, key=lambda judged: -judged.loss)

    def turning_points(self, count: int = 3) -> list[Swing]:
        """The steps that moved somebody's chance most, in the order of play."""
        swings = []
        for mark, (before, after) in enumerate(pairwise(self.chances), 1):
            seat = max(range(len(after)), key=lambda seat: after[seat] - before[seat])
            swings.append(Swing(mark, seat, after[seat] - before[seat]))
        return sorted(sorted(swings, key=lambda swing: -swing.change)[:count])

    def skill(self) -> list[float]:
        """What each seat threw away by its choices, and was given by its rivals'."""
        totals = [0.0] * len(self._match.seats)
        weights = [self._weight(seat) for seat in range(len(totals))]
        for judged in self.judged:
            seat, chances = judged.choice.seat, self.chances[self.marks.index(judged.choice.at)]
            loss = judged.loss * weights[seat]
            # Rivals gain in proportion to their chances; the small term is for a lost cause.
            claims = [
                0.0 if rival == seat else chance + 1e-6 for rival, chance in enumerate(chances)
            ]
            for rival, claim in enumerate(claims):
                totals[rival] += loss * claim / sum(claims)
            totals[seat] -= loss
        return totals

    def luck(self) -> list[float]:
        """The rest of the way from each seat's first chance to its result."""
        ends = zip(self.chances[0], self.chances[-1], self.skill(), strict=True)
        return [last - first - skill for first, last, skill in ends]

    def _weight(self, seat: int) -> float:
        """What makes a seat's judged losses stand for all of its choices.

        They compound rather than add, since missing one win three times loses it only once.
        """
        losses = [judged.loss for judged in self.judged if judged.choice.seat == seat]
        if not any(losses):
            return 0.0
        made = sum(choice.seat == seat for choice in self._choices)
        kept: float = math.prod(1 - loss for loss in losses) ** (made / len(losses))
        return (1 - kept) / sum(losses)

    def _worth_judging(self) -> list[Choice]:
        seats = self._match.seats
        # Expert is the yardstick, so its choices lose nothing.
        computers = [s for s, seat in enumerate(seats) if seat.player not in ("human", "expert")]
        chosen = [choice for choice in self._choices if seats[choice.seat].is_person]
        for seat in computers:
            own = [choice for choice in self._choices if choice.seat == seat]
            chosen += Random(seat).sample(own, min(len(own), _COMPUTER_VERDICTS // len(computers)))
        return chosen


def roll_counts(match: Match) -> list[int]:
    """How often each face of a six-sided die came up."""
    rolls = Counter(entry.move for entry in match.history if entry.actor == CHANCE)
    return [rolls[f"roll {face}"] for face in range(1, 7)]


def estimate(record: Record, marks: Sequence[int]) -> list[list[float]]:
    win_chances = opponent_for(record.game).win_chances
    states = (_state_at(record, mark) for mark in marks)
    return [win_shares(state) if state.actor is None else win_chances(state) for state in states]


def judge(record: Record, choices: Sequence[Choice]) -> list[Judged]:
    """Each choice is judged from its own seat's view: on what the player knew then."""
    opponent, judged = opponent_for(record.game), []
    for choice in choices:
        view = _state_at(record, choice.at).view(choice.seat)
        judged.append(Judged(choice, opponent.judge(view, choice.moves, Random(choice.at))))
    return judged


def _state_at(record: Record, move_count: int) -> State:
    state = record.first_state()
    for move in record.moves[:move_count]:
        state.apply(move)
    return state


def _choices(match: Match, marks: Sequence[int]) -> list[Choice]:
    state, choices = match.state_at(marks[0]), []
    for start, stop in pairwise(marks):
        step = match.history[start:stop]
        own = [entry.move for entry in takewhile(lambda entry: entry.actor != CHANCE, step)]
        if len(state.moves()) > 1:
            choices.append(Choice(start, step[0].actor, own))
        for entry in step:
            state.apply(entry.move)
    return choices

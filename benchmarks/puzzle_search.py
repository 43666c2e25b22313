"""Solves one of the Road's puzzles by trying every move and every roll."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from game.ai import choose
from game.match.match import Match
from game.match.record import HUMAN, Seat
from game.modes.road.challenges import Challenge
from game.modes.road.judging import goals_met, is_at_limit
from game.modes.road.measures import Run, measure
from game.rules.core import ALL, CHANCE, Event, State, View

_Odds = Callable[[State, int], Mapping[str, float]]

SOLVER = Seat("Solver", HUMAN, 0)
_WORLDS = 8
_MOST_LATE_OUTCOMES = 20
"""Chance with more outcomes after the limit is a fresh deal, of which any one will do."""


class PuzzleSearch:
    """Secrets are dealt at random a few times, so a puzzle must not hang on guessing one."""

    def __init__(self, challenge: Challenge, odds: _Odds | None = None) -> None:
        """`odds(state, seat)` may give fewer chance moves to try than the rules do."""
        self._odds = odds
        self._challenge, self._match = challenge, challenge.start(SOLVER, seed=0)
        self._first = self._match.view(challenge.seat)
        names = {*challenge.until, *(name for goal in challenge.goals for name in goal.measures)}
        self._measures = sorted(names)
        self._values: dict[object, float] = {}

    def shares(self, match: Match | None = None) -> dict[str, float]:
        """Each of the player's moves, with the share of the stars that it earns on average."""
        match, seat = match or self._match, self._challenge.seat
        view, events = match.view(seat), match.events(seat, match.record.prepared_moves)
        dealt = (view.sample(Random(deal)) for deal in range(_WORLDS))
        worlds = {world.view(ALL): world for world in dealt}.values()
        seen = [event for _, event in events]
        return {
            move: sum(self._after(world, seen, [move]) for world in worlds) / len(worlds)
            for move in view.moves()
        }

    def best_move(self, match: Match) -> str:
        shares = self.shares(match)
        return max(shares, key=shares.__getitem__)

    def compare_answer(self) -> tuple[float, float]:
        """The answer's share of the stars, and that of the best way to depart from it."""
        match, share, next_best = self._challenge.start(SOLVER, seed=0), 0.0, 0.0
        for move in self._challenge.answer:
            shares = self.shares(match)
            share = shares.pop(move)
            next_best = max([next_best, *shares.values()])
            match.step([move])
        return share, next_best

    def _after(self, state: State, events: Sequence[Event], moves: Sequence[str]) -> float:
        state, seat = state.copy(), self._challenge.seat
        seen = [event.seen_by(seat) for move in moves for event in state.play(move)]
        events = [*events, *filter(None, seen)]
        run = Run(seat, self._first, state.view(seat), events, state.scores(), state.winners())
        key = state.view(ALL), *(measure(name, run) for name in self._measures)
        if key not in self._values:
            self._values[key] = self._value(state, run)
        return self._values[key]

    def _value(self, state: State, run: Run[View]) -> float:
        if state.actor == CHANCE:
            odds = self._odds(state, run.seat) if self._odds else state.odds()
            if len(odds) > _MOST_LATE_OUTCOMES and is_at_limit(self._challenge, run):
                odds = {next(iter(odds)): 1.0}
            return sum(odds[move] * self._after(state, run.events, [move]) for move in odds)
        if state.actor is None or not state.is_in(run.seat) or is_at_limit(self._challenge, run):
            return len(goals_met(self._challenge, run)) / len(self._challenge.goals)
        if state.actor == run.seat:
            return max(self._after(state, run.events, [move]) for move in state.moves())
        rival = self._match.seats[state.actor]
        reply = choose(state.view(state.actor), rival.player, 0, rival.rogue)
        return self._after(state, run.events, reply)

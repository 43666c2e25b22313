"""A computer player's next step, or a hint, as the worker comes up with it."""

import logging
from random import Random
from typing import Final

from game.ai import choose
from game.ai.core import RANDOM
from game.rules.core import View
from game.thinking.worker import Job, Worker

_log: Final = logging.getLogger(__name__)


class Decision:
    """It always ends in legal moves: random ones, if a second worker fails as the first did."""

    def __init__(
        self, worker: Worker, view: View, level: str, seed: int, rogue: str | None = None
    ) -> None:
        self._worker, self._view, self._seed = worker, view, seed
        self._level, self._rogue = level, rogue
        self.has_failed = False
        self._is_second_try = False
        self._moves = view.moves() if len(view.legal) == 1 else None
        self._job = None if self._moves else self._submit()

    @property
    def moves(self) -> list[str] | None:
        """None while thinking, and after `cancel`."""
        while self._job is not None and self._job.done:
            self._take_answer(self._job.result)
        return self._moves

    def cancel(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job = self._moves = None

    def _submit(self) -> Job[list[str] | None]:
        return self._worker.submit(_legal_choice, self._view, self._level, self._seed, self._rogue)

    def _take_answer(self, answer: list[str] | None) -> None:
        self._job = None
        if answer:
            self._moves = answer
            return
        _log.error("The worker gave no legal step in %s: %r", self._view.game, answer)
        if self._is_second_try:
            self._moves, self.has_failed = choose(self._view, RANDOM, self._seed), True
        else:
            self._is_second_try = True
            self._worker.restart()
            self._job = self._submit()


def expert_hints(worker: Worker, view: View, seed: int) -> Decision:
    return Decision(worker, view, "expert", seed)


def _legal_choice(view: View, level: str, seed: int, rogue: str | None) -> list[str] | None:
    """The worker checks its own answer, since that can take longer than a frame."""
    moves = choose(view, level, seed, rogue)
    return moves if _is_legal_step(view, moves) else None


def _is_legal_step(view: View, moves: object) -> bool:
    if not isinstance(moves, list) or not moves or moves[0] not in view.legal:
        return False
    if len(moves) == 1:
        return True
    # A step is planned from the view, so any state that agrees with the view can check it.
    state = view.sample(Random(0))
    for move in moves:
        if state.actor != view.seat or move not in state.moves():
            return False
        state.apply(move)
    return True

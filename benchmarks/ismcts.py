"""OpenSpiel's information-set MCTS as a player of our games."""

import time
from collections.abc import Callable
from random import Random
from types import SimpleNamespace
from typing import Final

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from game.rules.core import CHANCE, State, View, win_shares

LEAST_SECONDS: Final = 0.1
"""The CPU time that the bot gets for a decision, however quick its rival is."""

_EXPLORATION: Final = 0.7
"""UCT's usual constant of 1.4 for returns from -1 to 1, halved for shares from 0 to 1."""

_PILOT_SIMULATIONS: Final = 4
_LEAST_SIMULATIONS: Final = 2
"""The first simulation only makes the root."""

_GAME_TYPE: Final = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_GAME: Final = SimpleNamespace(get_type=lambda: _GAME_TYPE)


class TimeMatchedBot:
    """Plays one seat of one game, on as much CPU time as its rival has used so far."""

    def __init__(self, rival_seconds: Callable[[], float]) -> None:
        self._rival_seconds = rival_seconds
        self._decisions = 0
        self._seconds = 0.0
        self._seconds_per_simulation = 0.0

    def __call__(self, view: View, rng: Random) -> list[str]:
        if not self._decisions:
            self._timed_search(view, rng, _PILOT_SIMULATIONS)
        self._decisions += 1
        # The bot has no clock, so time that a wrong guess leaves unused is carried forward.
        earned = max(self._rival_seconds(), self._decisions * LEAST_SECONDS)
        allowance = max(LEAST_SECONDS, earned - self._seconds)
        simulations = round(allowance / self._seconds_per_simulation)
        return [self._timed_search(view, rng, max(_LEAST_SIMULATIONS, simulations))]

    def _timed_search(self, view: View, rng: Random, simulations: int) -> str:
        start = time.process_time()
        move = search(view, rng, simulations)
        seconds = max(time.process_time() - start, time.get_clock_info("process_time").resolution)
        self._seconds += seconds
        self._seconds_per_simulation = seconds / simulations
        return move


def search(view: View, rng: Random, simulations: int) -> str:
    """The bot's move. Every world that it searches is sampled from the view, so it cannot cheat."""
    # A node is keyed by a view, which holds the legal moves, so action sets are consistent.
    bot = ISMCTSBot(
        _GAME,
        _RandomPlayout(rng),
        _EXPLORATION,
        simulations,
        random_state=np.random.RandomState(rng.getrandbits(32)),
    )
    bot.set_resampler(lambda _state, _seat: _SpielState(view.sample(rng)))
    return str(bot.step(_SpielState(view.sample(rng))))


class _SpielState:
    """A state under the names that the bot calls. Its actions are our move strings."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._view: View | None = None

    def get_game(self) -> SimpleNamespace:
        return _GAME

    def current_player(self) -> int | None:
        return self.state.actor

    def is_terminal(self) -> bool:
        return self.state.actor is None

    def is_chance_node(self) -> bool:
        return self.state.actor == CHANCE

    def chance_outcomes(self) -> list[tuple[str, float]]:
        return list(self.state.odds().items())

    def legal_actions(self) -> list[str]:
        return self.state.moves()

    def apply_action(self, move: str) -> None:
        self.state.apply(str(move))
        self._view = None

    def returns(self) -> list[float]:
        return win_shares(self.state)

    def information_state_string(self) -> View:
        """The bot only uses this as a key, and asks for it several times at each node."""
        if self._view is None:
            self._view = self.state.view(self.state.actor)
        return self._view


class _RandomPlayout:
    """OpenSpiel's `RandomRolloutEvaluator` on our fast path, which buys the bot more playouts."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def prior(self, node: _SpielState) -> list[tuple[str, float]]:
        moves = node.legal_actions()
        return [(move, 1 / len(moves)) for move in moves]

    def evaluate(self, node: _SpielState) -> list[float]:
        state = node.state.copy()
        while state.actor is not None:
            state.apply(state.random_move(self._rng))
        return win_shares(state)

"""Tunes `WEIGHTS` in `game/ai/corsairs/weights.py`, and prints them. It takes nine CPU minutes.

Each game sets weights that are all nudged one way against the same nudged the other way, and
moves them towards the winner by its margin (simultaneous perturbation).
"""

from random import Random
from typing import Final

import numpy as np
from tqdm import trange

from game.ai.corsairs.planner import Reach
from game.ai.corsairs.styles import Style
from game.ai.corsairs.weights import Weights
from game.rules.core import Event
from game.rules.corsairs import GAME, events
from game.rules.corsairs.components import CARD_BONUS, CARDS, VALUES
from game.thinking.contest import play_game

FIRST_GUESS: Final = Weights(0.035, 0.7, 0.5, 0.8, 1.0, 0.9, 0.7, 1.5, 0.5, 1.0, 0.6)
NUDGES: Final = Weights(0.015, 0.15, 0.5, 0.35, 0.25, 0.3, 0.35, 0.6, 0.2, 1.0, 0.25)
HIGHEST: Final = Weights(0.2, 0.95, 9, 9, 9, 9, 9, 9, 1, 9, 1)
GAMES: Final = 2_000
RATE: Final = 0.001
"""The nudges by which a weight moves for each gold of margin."""
REACH: Final = Reach(horizon=12, width=2, breadth=4)
FORECAST: Final = Reach(horizon=8, width=1, breadth=3)

MEAN_TILE: Final = 7.6
FIGHT_SWING: Final = 14


def luck(event: Event, cards: tuple[int, ...]) -> float:
    """The gold by which a dig or a fight went better than usual for seat 0."""
    match event:
        case events.Dug(seat=seat, item=str(item)):
            gold = VALUES[item] + CARD_BONUS * (item in CARDS[cards[seat]]) - MEAN_TILE
        case events.Fought(seat=seat):
            gold = FIGHT_SWING * (event.won - event.attack.chance)
        case _:
            return 0.0
    return -gold if seat else gold


def margin(weights: list[Weights], seed: int) -> float:
    """Seat 0's lead at the end of a game, less its luck, which takes out much of the noise."""
    moves = play_game(GAME.start(2), [Style(REACH, each, FORECAST) for each in weights], seed)
    state = GAME.start(2)
    happened = [event for move in moves for event in state.play(move)]
    first, second = state.scores()
    return first - second - sum(luck(event, state.cards) for event in happened)


def bounded(values: np.ndarray) -> Weights:
    return Weights(*np.clip(values, 0, HIGHEST).round(3).tolist())


def tuned() -> Weights:
    """The mean of the weights over the second half of the games."""
    weights, rng, history = np.array(FIRST_GUESS), Random(0), []
    for seed in trange(GAMES, disable=None):
        nudge = np.array([rng.choice([-size, size]) for size in NUDGES])
        lead = margin([bounded(weights + nudge), bounded(weights - nudge)], seed)
        weights = np.clip(weights + RATE * lead * nudge, 0, HIGHEST)
        history.append(weights)
    return bounded(np.mean(history[GAMES // 2 :], axis=0))


if __name__ == "__main__":
    print(f"WEIGHTS: Final = {tuned()}")

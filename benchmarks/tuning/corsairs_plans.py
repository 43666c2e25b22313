"""Tunes the `Weights` in `game/ai/corsairs/weights.py`, and prints them. It takes 8 CPU minutes.

Each game sets weights that are all nudged one way against the same nudged the other way, and
moves them towards the winner by its margin (simultaneous perturbation). It starts from the
present weights.
"""

import argparse
from random import Random
from typing import Final

import numpy as np
from tqdm import trange

from game.ai.corsairs.levels import Strategy
from game.ai.corsairs.planner import SearchSize
from game.ai.corsairs.weights import Weights, tuning_for
from game.rules.core import Event
from game.rules.corsairs import GAME, events
from game.rules.corsairs.components import CARD_BONUS, CARDS, VALUES
from game.rules.corsairs.rules import CorsairsRules
from game.rules.corsairs.state import Corsairs
from game.thinking.contest import play_game

NUDGES: Final = Weights(0.015, 0.15, 0.5, 0.35, 0.25, 0.3, 0.35, 0.6, 0.2, 1.0, 0.25)
HIGHEST: Final = Weights(0.2, 0.95, 9, 9, 9, 9, 9, 9, 1, 9, 1)
RATE: Final = 0.001
"""The nudges by which a weight moves for each gold of margin."""
SEARCH: Final = SearchSize(horizon=12, width=2, breadth=4)
FORECAST: Final = SearchSize(horizon=8, width=1, breadth=3)

MEAN_TILE: Final = 7.6
ROBBERY_SWING: Final = 14


def luck(event: Event, end: Corsairs) -> float:
    """The gold by which a dig or a fight went better than usual for seat 0."""
    match event:
        case events.Dug(seat=seat, item=str(item)):
            gold = VALUES[item] + CARD_BONUS * (item in CARDS[end.cards[seat]]) - MEAN_TILE
        case events.Fought(seat=seat):
            raid_swing = end.rules.chest_gold + end.rules.repairs
            swing = raid_swing if event.attack.victim is None else ROBBERY_SWING
            gold = swing * (event.won - event.attack.chance)
        case _:
            return 0.0
    return -gold if seat else gold


def margin(rules: CorsairsRules, weights: list[Weights], seed: int) -> float:
    """Seat 0's lead at the end of a game, less its luck, which takes out much of the noise."""
    players = [Strategy(SEARCH, each._asdict(), FORECAST) for each in weights]
    moves, state = play_game(Corsairs(rules), players, seed), Corsairs(rules)
    happened = [event for move in moves for event in state.play(move)]
    first, second = state.scores()
    return first - second - sum(luck(event, state) for event in happened)


def bounded(values: np.ndarray) -> Weights:
    return Weights(*np.clip(values, 0, HIGHEST).round(3).tolist())


def tuned(rules: CorsairsRules, games: int) -> Weights:
    """The mean of the weights over the second half of the games."""
    weights, rng, history = np.array(tuning_for(rules).weights), Random(0), []
    for seed in trange(games, disable=None):
        nudge = np.array([rng.choice([-size, size]) for size in NUDGES])
        lead = margin(rules, [bounded(weights + nudge), bounded(weights - nudge)], seed)
        weights = np.clip(weights + RATE * lead * nudge, 0, HIGHEST)
        history.append(weights)
    return bounded(np.mean(history[games // 2 :], axis=0))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=list(GAME.presets))
    parser.add_argument("--games", type=int, default=1_200)
    args = parser.parse_args()
    print(tuned(GAME.rules(2, GAME.presets[args.rules]), args.games))

"""Fits `STANDING` and `DOUBT` in `game/ai/corsairs/weights.py` to Hard's games, and prints them.

It takes two CPU minutes.
"""

from typing import Final

import numpy as np

from benchmarks.tuning.softmax import Cases, fit, log_likelihood
from game.ai.corsairs.beliefs import Beliefs
from game.ai.corsairs.standings import Race, race
from game.ai.corsairs.weights import Doubt, Standing
from game.rules.core import ALL, CHANCE, win_shares
from game.rules.corsairs import GAME
from game.thinking.contest import LevelPlayer, play_game

GAMES: Final = {2: 400, 3: 100, 4: 60}
STRIDE: Final = 3
SHAPES: Final = [Doubt(at_the_end, 1.0) for at_the_end in (0.1, 0.2, 0.4, 0.8, 1.6, 3.2)]

Position = tuple[Race, list[float]]
"""A race, and each seat's share of the win in the end."""


def positions(players: int, seed: int) -> list[Position]:
    state, end, races = GAME.start(players), GAME.start(players), []
    for number, move in enumerate(play_game(end, [LevelPlayer("hard")] * players, seed)):
        if number % STRIDE == 0 and state.actor != CHANCE:
            races.append(race(Beliefs(state.view(ALL))))
        state.apply(move)
    return [(each, win_shares(end)) for each in races]


def cases(table: list[Position], shape: Doubt) -> Cases:
    features = np.array([each.standings for each, _ in table]).T
    spreads = np.array([shape.spread(each.rounds_left) for each, _ in table])
    return features / spreads, np.array([shares for _, shares in table]).T


def fitted() -> tuple[Standing, Doubt]:
    """The likeliest weights under the likeliest shape of doubt, scaled so that they are in gold."""
    tables = [
        [position for seed in range(games) for position in positions(players, seed)]
        for players, games in GAMES.items()
    ]
    fits = []
    for shape in SHAPES:
        data = [cases(table, shape) for table in tables]
        weights = fit(data)
        fits.append((log_likelihood(weights, data), shape, weights))
    _, shape, weights = max(fits)
    return in_gold(weights, shape)


def in_gold(weights: list[float], shape: Doubt) -> tuple[Standing, Doubt]:
    standing, doubt = (np.divide(each, weights[0]).round(2).tolist() for each in (weights, shape))
    return Standing(*standing), Doubt(*doubt)


if __name__ == "__main__":
    print("STANDING: Final = {}\nDOUBT: Final = {}".format(*fitted()))

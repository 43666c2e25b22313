"""Fits a `WinModel` for `game/ai/corsairs/weights.py`, and prints it. It takes two CPU minutes.

The coach's model fits each position partly to the estimates that follow it, as in TD(λ). Fitted
to results alone, the estimate leaps whenever a pirate merely walks up to a spot.
"""

import argparse
from typing import Final

import numpy as np

from benchmarks.tuning.softmax import Cases, chances, fit, log_likelihood
from game.ai.corsairs.beliefs import Beliefs
from game.ai.corsairs.standings import Standings, standings_of
from game.ai.corsairs.weights import Prospects, Uncertainty, WinModel
from game.rules.core import ALL, CHANCE, win_shares
from game.rules.corsairs import GAME
from game.thinking.contest import LevelPlayer, play_game

GAMES: Final = {2: 300, 3: 80, 4: 50}
LEVELS: Final = ("normal", "hard")
SHAPES: Final = [Uncertainty(at_the_end, 1.0) for at_the_end in (0.1, 0.2, 0.4, 0.8, 1.6, 3.2)]
LAMBDA: Final = 0.8
REFITS: Final = 4

Played = tuple[list[Standings], list[float]]
"""The standings through one game, and each seat's share of the win in the end."""


def played(preset: str, players: int, seed: int) -> Played:
    """With standings for the start of each turn, and after each dig or fight."""
    end = GAME.start(players, GAME.presets[preset])
    state, history, previous = end.copy(), [], None
    for move in play_game(end, [LevelPlayer(LEVELS[seed % len(LEVELS)])] * players, seed):
        if state.actor not in (CHANCE, previous):
            history.append(standings_of(Beliefs(state.view(ALL))))
        previous = state.actor
        state.apply(move)
    return history, win_shares(end)


def cases(game: Played, shape: Uncertainty) -> Cases:
    history, shares = game
    features = np.array([each.prospects for each in history]).T
    spreads = np.array([shape.spread(each.rounds_left) for each in history])
    return features / spreads, np.array([shares] * len(history)).T


def looking_ahead(game: Cases, weights: list[float]) -> Cases:
    """A game with each result replaced by a fading blend of the later estimates."""
    features, targets = game[0], game[1].copy()
    estimates = chances(weights, features)
    for case in reversed(range(targets.shape[1] - 1)):
        targets[:, case] = LAMBDA * targets[:, case + 1] + (1 - LAMBDA) * estimates[:, case + 1]
    return features, targets


def fitted(preset: str) -> tuple[WinModel, WinModel]:
    """The model that is likeliest on the results alone, and the steadier one for the coach."""
    games = [played(preset, size, seed) for size, count in GAMES.items() for seed in range(count)]
    fits = []
    for shape in SHAPES:
        data = [cases(game, shape) for game in games]
        weights = fit(data)
        fits.append((log_likelihood(weights, data), shape, weights, data))
    _, shape, likeliest, data = max(fits, key=lambda each: each[0])
    steady = likeliest
    for _ in range(REFITS):
        steady = fit([looking_ahead(game, steady) for game in data])
    return in_gold(likeliest, shape), in_gold(steady, shape)


def in_gold(weights: list[float], shape: Uncertainty) -> WinModel:
    """Scaled so that a gold of score weighs 1."""
    parts, spread = (np.divide(each, weights[0]).round(2).tolist() for each in (weights, shape))
    return WinModel(Prospects(*parts), Uncertainty(*spread))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=list(GAME.presets))
    print("play_model={},\ncoach_model={},".format(*fitted(parser.parse_args().rules)))

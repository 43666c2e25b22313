"""Fits `FORECAST` in `game/ai/corsairs/weights.py`, and prints it. It takes a CPU minute.

A position is fitted partly to the estimates that follow it, as in TD(λ). Fitted to results alone,
the estimate leaps whenever a pirate merely walks up to a spot.
"""

from typing import Final

from benchmarks.tuning.corsairs_standings import Position, cases, in_gold
from benchmarks.tuning.softmax import Cases, chances, fit
from game.ai.corsairs.beliefs import Beliefs
from game.ai.corsairs.standings import race
from game.ai.corsairs.weights import Doubt, Scales
from game.rules.core import ALL, CHANCE, win_shares
from game.rules.corsairs import GAME
from game.thinking.contest import LevelPlayer, play_game

GAMES: Final = {2: 300, 3: 80, 4: 50}
LEVELS: Final = ("normal", "hard")
SHAPE: Final = Doubt(at_the_end=0.1, a_round=1.0)
LAMBDA: Final = 0.8
REFITS: Final = 4


def positions(players: int, seed: int) -> list[Position]:
    """One for the start of each turn, and one after each dig or fight."""
    state, end, races, previous = GAME.start(players), GAME.start(players), [], None
    for move in play_game(end, [LevelPlayer(LEVELS[seed % len(LEVELS)])] * players, seed):
        if state.actor not in (CHANCE, previous):
            races.append(race(Beliefs(state.view(ALL))))
        previous = state.actor
        state.apply(move)
    return [(each, win_shares(end)) for each in races]


def looking_ahead(game: Cases, weights: list[float]) -> Cases:
    """A game with each result replaced by a fading blend of the later estimates."""
    features, targets = game[0], game[1].copy()
    estimates = chances(weights, features)
    for case in reversed(range(targets.shape[1] - 1)):
        targets[:, case] = LAMBDA * targets[:, case + 1] + (1 - LAMBDA) * estimates[:, case + 1]
    return features, targets


def fitted() -> Scales:
    games = [
        cases(positions(players, seed), SHAPE)
        for players, count in GAMES.items()
        for seed in range(count)
    ]
    weights = fit(games)
    for _ in range(REFITS):
        weights = fit([looking_ahead(game, weights) for game in games])
    return Scales(*in_gold(weights, SHAPE))


if __name__ == "__main__":
    print(f"FORECAST: Final = {fitted()}")

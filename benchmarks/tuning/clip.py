"""Fits the weights in `game/ai/clip/weights.py`, and prints them. It takes about a CPU minute.

The policy is fitted under the win model in that file, so run this again after changing it.
"""

from random import Random
from typing import Final

import numpy as np

from benchmarks.tuning import softmax
from game.ai.clip import win_model
from game.ai.clip.playout import play_out
from game.ai.clip.policy import PolicyWeights
from game.ai.clip.win_model import WinModel
from game.ai.clip.worlds import Worlds
from game.rules.clip import GAME
from game.rules.core import win_shares
from game.thinking.contest import LevelPlayer, play_game

GAMES: Final = {3: 1_500, 5: 500}
"""The games that the win model is fitted to, by the number of players."""

FIRST_GUESS: Final = PolicyWeights(60_000, 110_000, 50_000, 0.12, 0.3, 10_000, 1_000)
STEPS: Final = PolicyWeights(40_000, 50_000, 40_000, 0.04, 0.15, 10_000, 2_500)
SWEEPS: Final = 3
WORLDS: Final = 12_000


def between_hands(players: int, games: int) -> softmax.Cases:
    """The win model's features before each later hand of Normal's games, and who went on to win."""
    banks, shares = [], []
    for seed in range(games):
        state, end = GAME.start(players), GAME.start(players)
        for move in play_game(end, [LevelPlayer("normal")] * players, seed):
            hands = len(state.videos)
            state.apply(move)
            if len(state.videos) > hands and not state.ending:
                banks.append(state.scores())
                shares.append(win_shares(end))
    return win_model.features(np.array(banks).T, end.rules.hits_to_win), np.array(shares).T


def fit_win_model() -> WinModel:
    data = [between_hands(players, games) for players, games in GAMES.items()]
    return WinModel(*(round(weight, 2) for weight in softmax.fit(data)))


def strength(policy: PolicyWeights, rivals: PolicyWeights, seed: int) -> float:
    """The mean chance to win after a first hand among two `rivals`, from each seat in turn."""
    view, total = GAME.start(3).view(None), 0.0
    for seat in range(view.players):
        worlds = Worlds(view, WORLDS, Random(seed * view.players + seat))
        policies = [policy if each == seat else rivals for each in range(view.players)]
        total += play_out(worlds.batch(), worlds, policies=policies)[seat].mean()
    return total / view.players


def fit_policy() -> PolicyWeights:
    """Step each weight in turn to where it does best against the present policy."""
    policy = FIRST_GUESS
    for sweep in range(SWEEPS):
        for name, step in STEPS._asdict().items():
            values = [getattr(policy, name) + sign * step / 2**sweep for sign in (0, -1, 1)]
            trials = [policy._replace(**{name: round(value, 3)}) for value in values]
            strengths = [strength(trial, policy, sweep) for trial in trials]
            policy = trials[np.argmax(strengths)]
    return policy


if __name__ == "__main__":
    print(f"WIN_MODEL: Final = {fit_win_model()}", flush=True)
    print(f"POLICY: Final = {fit_policy()}")

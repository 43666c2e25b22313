"""Fits the weights in `game/ai/clip/weights.py`, and prints them. It takes about a CPU minute.

The style is fitted under the outlook in that file, so run this again after changing it.
"""

from random import Random
from typing import Final

import numpy as np

from benchmarks.tuning import softmax
from game.ai.clip import outlook
from game.ai.clip.outlook import Outlook
from game.ai.clip.playout import play_out
from game.ai.clip.policy import Style
from game.ai.clip.worlds import Worlds
from game.rules.clip.state import Clip
from game.rules.core import win_shares
from game.thinking.contest import LevelPlayer, play_game

GAMES: Final = {3: 1_500, 5: 500}
"""The games that the outlook is fitted to, by the number of players."""

FIRST_GUESS: Final = Style(60_000, 110_000, 50_000, 0.12, 0.3, 10_000, 1_000)
STEPS: Final = Style(40_000, 50_000, 40_000, 0.04, 0.15, 10_000, 2_500)
SWEEPS: Final = 3
WORLDS: Final = 12_000


def between_hands(players: int, games: int) -> softmax.Cases:
    """The outlook's features before each later hand of Normal's games, and who went on to win."""
    banks, shares = [], []
    for seed in range(games):
        state, end = Clip(players), Clip(players)
        for move in play_game(end, [LevelPlayer("normal")] * players, seed):
            hands = len(state.videos)
            state.apply(move)
            if len(state.videos) > hands and not state.ending:
                banks.append(state.scores())
                shares.append(win_shares(end))
    return outlook.features(np.array(banks).T), np.array(shares).T


def fit_outlook() -> Outlook:
    data = [between_hands(players, games) for players, games in GAMES.items()]
    return Outlook(*(round(weight, 2) for weight in softmax.fit(data)))


def strength(style: Style, rivals: Style, seed: int) -> float:
    """The mean chance to win after a first hand among two `rivals`, from each seat in turn."""
    view, total = Clip(3).view(None), 0.0
    for seat in range(view.players):
        worlds = Worlds(view, WORLDS, Random(seed * view.players + seat))
        styles = [style if each == seat else rivals for each in range(view.players)]
        total += play_out(worlds.batch(), worlds, styles=styles)[seat].mean()
    return total / view.players


def fit_style() -> Style:
    """Step each weight in turn to where it does best against the present style."""
    style = FIRST_GUESS
    for sweep in range(SWEEPS):
        for name, step in STEPS._asdict().items():
            values = [getattr(style, name) + sign * step / 2**sweep for sign in (0, -1, 1)]
            trials = [style._replace(**{name: round(value, 3)}) for value in values]
            strengths = [strength(trial, style, sweep) for trial in trials]
            style = trials[np.argmax(strengths)]
    return style


if __name__ == "__main__":
    print(f"OUTLOOK: Final = {fit_outlook()}", flush=True)
    print(f"STYLE: Final = {fit_style()}")

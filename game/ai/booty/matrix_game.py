"""Mixed strategies for a choice that both sides make at once."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from game.ai.booty.levels import Level
from game.ai.booty.outcomes import log_odds
from game.ai.numeric import Floats, softmax

_RIVAL_TEMPERATURE: Final = 0.04
_LEAST_STAKE: Final = 1e-10


class Matrix(NamedTuple):
    """Our choice against one rival's."""

    chances: Floats
    """Our chance to win, by our plan and the rival's."""
    habit: Floats
    """The chance that the rival plays each plan blindly. With what is left, it plays well."""


class Solution(NamedTuple):
    mix: Floats
    chances: Floats
    """Of each of our plans, against the rivals' mixes."""
    rival_mixes: list[Floats]


def solve(matrices: Sequence[Matrix], level: Level, temperature: float, liking: Floats) -> Solution:
    """Smooth fictitious play: in turn, each side leans toward its best reply to the other.

    Our plan is the same in all the matrices, and counts by its mean over them. A `liking` for it,
    in log-odds, makes it more common without adding to its chance.
    """
    chances = np.hstack([matrix.chances for matrix in matrices]) / len(matrices)
    ends = np.cumsum([len(matrix.habit) for matrix in matrices])
    rivals = [
        (slice(end - len(matrix.habit), end), matrix.habit, 1 - matrix.habit.sum())
        for end, matrix in zip(ends, matrices, strict=True)
    ]
    mix = np.zeros(len(chances))
    theirs = np.concatenate([habit + free / len(habit) for _, habit, free in rivals])
    for number in range(level.iterations):
        step = 2 / (number + 2)
        ours = chances @ theirs
        # Dividing by the stake makes log-odds of small differences, however lopsided the game.
        stake = max(_LEAST_STAKE, ours.max() * (1 - ours.max()))
        mix += step * (softmax(ours / (stake * temperature) + liking / temperature) - mix)
        losses = mix @ chances * (len(matrices) / (stake * _RIVAL_TEMPERATURE))
        for plans, habit, free in rivals:
            theirs[plans] += step * (habit + free * softmax(-losses[plans]) - theirs[plans])
    ours = chances @ theirs
    is_sane = log_odds(ours) >= log_odds(ours.max()) - level.worst_blunder
    mix = (mix + _LEAST_STAKE) * is_sane
    return Solution(mix / mix.sum(), ours, [theirs[plans] for plans, _, _ in rivals])

"""What the games' estimates of the chance to win share."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from game.rules.core import State

_S = TypeVar("_S", bound=State)


def mean_after(
    state: _S, outcomes: Mapping[tuple[str, ...], float], estimate: Callable[[_S], list[float]]
) -> list[float]:
    """Each seat's chance, averaged over runs of chance's moves by their probabilities."""
    means = [0.0] * state.players
    for moves, odds in outcomes.items():
        after = state.copy()
        for move in moves:
            after.apply(move)
        means = [mean + odds * each for mean, each in zip(means, estimate(after), strict=True)]
    return means

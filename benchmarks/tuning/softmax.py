"""Fitting weights under which the softmax of each seat's weighted features is its chance to win."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

NEWTON_STEPS: Final = 8

Cases = tuple[NDArray, NDArray]
"""Features by [feature, seat, case] and shares of the win by [seat, case], at one player count."""


def fit(
    data: Sequence[Cases],
    start: NDArray | float = 0.0,
    prior: NDArray | float = 0.0,
    ridge: float = 0.0,
    longest_step: float = np.inf,
) -> list[float]:
    """The most likely weights, by Newton's method. `ridge` pulls them toward `prior`."""
    weights = np.zeros(len(data[0][0])) + start
    for _ in range(NEWTON_STEPS):
        slope, curvature = ridge * (prior - weights), ridge * np.eye(len(weights))
        for features, shares in data:
            estimates = chances(weights, features)
            centred = features - (features * estimates).sum(axis=1, keepdims=True)
            slope += np.einsum("fsc,sc->f", centred, shares)
            curvature += np.einsum("fsc,gsc,sc->fg", centred, centred, estimates)
        step = np.linalg.solve(curvature, slope)
        weights += step / max(1, np.abs(step).max() / longest_step)
    return weights.tolist()


def chances(weights: Sequence[float], features: NDArray) -> NDArray:
    """By seat and case."""
    return np.exp(_log_chances(weights, features))


def log_likelihood(weights: Sequence[float], data: Sequence[Cases]) -> float:
    return sum((shares * _log_chances(weights, features)).sum() for features, shares in data)


def _log_chances(weights: Sequence[float], features: NDArray) -> NDArray:
    totals = np.tensordot(weights, features, axes=1)
    return totals - np.logaddexp.reduce(totals, axis=0)

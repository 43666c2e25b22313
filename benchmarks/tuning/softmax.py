"""Fitting weights under which the softmax of each seat's weighted features is its chance to win."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

NEWTON_STEPS: Final = 8

Cases = tuple[NDArray, NDArray]
"""Features by [feature, seat, case] and shares of the win by [seat, case], at one player count."""


def fit(data: Sequence[Cases]) -> list[float]:
    """The most likely weights, by Newton's method."""
    weights = np.zeros(len(data[0][0]))
    for _ in range(NEWTON_STEPS):
        slope, curvature = 0, 0
        for features, shares in data:
            estimates = chances(weights, features)
            centred = features - (features * estimates).sum(axis=1, keepdims=True)
            slope += np.einsum("fsc,sc->f", centred, shares)
            curvature += np.einsum("fsc,gsc,sc->fg", centred, centred, estimates)
        weights += np.linalg.solve(curvature, slope)
    return weights.tolist()


def chances(weights: Sequence[float], features: NDArray) -> NDArray:
    """By seat and case."""
    return np.exp(_log_chances(weights, features))


def log_likelihood(weights: Sequence[float], data: Sequence[Cases]) -> float:
    return sum((shares * _log_chances(weights, features)).sum() for features, shares in data)


def _log_chances(weights: Sequence[float], features: NDArray) -> NDArray:
    totals = np.tensordot(weights, features, axes=1)
    return totals - np.logaddexp.reduce(totals, axis=0)

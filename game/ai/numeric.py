"""What the opponents that work on arrays have in common."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

_Scores = TypeVar("_Scores", bound=Floats)


def softmax(scores: _Scores) -> _Scores:
    """Along the first axis."""
    weights = np.exp(scores - scores.max(0))
    shares: _Scores = weights / weights.sum(0)
    return shares

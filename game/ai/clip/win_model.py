"""Each seat's chance to win from the banks between two hands."""

from typing import Final, NamedTuple

import numpy as np

from game.ai.clip.batch import Flip
from game.ai.numeric import Floats, Ints

_FITTED_RACE: Final = 1_000_000
"""The hits to win in the games that the model was fitted to."""


class WinModel(NamedTuple):
    """The weights of `features` in a softmax over the seats."""

    bank: float
    bank_by_progress: float
    bank_by_progress_squared: float


def features(banks: Ints, hits_to_win: int) -> Floats:
    """By feature, seat and copy. A lead counts for more as the leader nears the finish.

    Only the hits that are still needed matter, so a shorter race is the fitted one with a head
    start. In a longer one, a lead has its least weight until the leader is that close.
    """
    millions = banks / _FITTED_RACE
    progress = np.maximum(0, banks.max(axis=0) + _FITTED_RACE - hits_to_win) / _FITTED_RACE
    return np.array([millions, millions * progress, millions * progress**2])


def chances(banks: Ints, star: Ints, flip: Flip, hits_to_win: int, model: WinModel) -> Floats:
    """By seat and copy, after the hand that `flip` ended. The dead keep silent."""
    players = len(banks)
    seats = np.arange(players)[:, None]
    odds = np.exp(np.einsum("f,fsc->sc", model, features(banks, hits_to_win)))
    first = (banks * players - (seats - star) % players).argmax(axis=0)
    is_over = flip.is_fatal | (banks.max(axis=0) >= hits_to_win)
    shares = np.where(is_over, seats == first, odds / odds.sum(axis=0))
    return np.where(flip.kills_all, 1 / players, shares)

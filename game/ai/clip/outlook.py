"""Each seat's chance to win from the banks between two hands."""

from typing import NamedTuple

import numpy as np

from game.ai.clip.batch import Flip
from game.ai.numeric import Floats, Ints
from game.rules.clip.pieces import MILLION


class Outlook(NamedTuple):
    """The weights of `features` in a softmax over the seats."""

    bank: float
    bank_by_progress: float
    bank_by_progress_squared: float


def features(banks: Ints) -> Floats:
    """By feature, seat and copy. A lead counts for more as the leader nears the million."""
    millions = banks / MILLION
    progress = millions.max(axis=0)
    return np.array([millions, millions * progress, millions * progress**2])


def chances(banks: Ints, star: Ints, flip: Flip, outlook: Outlook) -> Floats:
    """By seat and copy, after the hand that `flip` ended. The dead keep silent."""
    players = len(banks)
    seats = np.arange(players)[:, None]
    odds = np.exp(np.einsum("f,fsc->sc", outlook, features(banks)))
    first = (banks * players - (seats - star) % players).argmax(axis=0)
    is_over = flip.is_fatal | (banks.max(axis=0) >= MILLION)
    shares = np.where(is_over, seats == first, odds / odds.sum(axis=0))
    return np.where(flip.kills_all, 1 / players, shares)

"""The steps of backward induction, on all the two-player positions with the same bag.

A layer holds one player's chances by [own tank, rival's tank, lead].
"""

from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from game.ai.die_race.odds import MOST_DICE, sprint_odds
from game.rules.die_race.pieces import Tank
from game.rules.die_race.rules import PLAIN_BAG

WIDEST_LEAD: Final = 1023
"""A wider lead, of over five laps, counts as this."""

LEADS: Final = np.arange(-WIDEST_LEAD, WIDEST_LEAD + 1)

Chances = NDArray[np.float32]

AT_FINISH: Final = (LEADS >= 0).astype(np.float32)
"""By lead, the chance of the player who draws the bomb that ends the race."""

_FFT_SIZE: Final = 4096
"""Room for every lead and a sprint beyond it, so that the convolution does not wrap round."""


def bomb_risk(fuel: int, bombs: int) -> float:
    return (PLAIN_BAG.bomb - bombs) / (PLAIN_BAG.bomb - bombs + fuel)


def for_rival(by_lead: Chances) -> Chances:
    """The other player's chances, by their own lead."""
    return 1 - by_lead[::-1]


def blank() -> Chances:
    """A layer to start from: nobody decides after the draw from a bag with no fuel."""
    return np.zeros((MOST_DICE + 1, MOST_DICE + 1, len(LEADS)), np.float32)


def before_draw(fuel: int, bombs: int, deciding: Chances, bombed: Chances) -> Chances:
    """The drawer's layer, from their layer after a fuel die and their chances after a bomb."""
    draws, risk = PLAIN_BAG.fuel - fuel + bombs, bomb_risk(fuel, bombs)
    fuelled = deciding[1 : draws // 2 + 2, : (draws + 1) // 2 + 1]
    return risk * bombed + (1 - risk) * fuelled


def losing_chances(rival_drawing: Chances) -> tuple[Chances, Chances]:
    """The decider's chances of losing if they hold and if they sprint."""
    if_held = rival_drawing.transpose(1, 0, 2)[:, :, ::-1]
    emptied, if_sprinted = np.fft.rfft(if_held[0], _FFT_SIZE), np.empty(if_held.shape, np.float32)
    # A tank at a time: memory that a process has once needed is seldom given back.
    for risks, sprint in zip(if_sprinted, _sprint_spectra(), strict=False):
        risks[:] = np.fft.irfft(sprint * emptied)[:, : len(LEADS)]
    return if_held, if_sprinted


@cache
def _sprint_spectra() -> NDArray[np.complex64]:
    chances = np.zeros((MOST_DICE + 1, _FFT_SIZE), np.float32)
    for dice, row in enumerate(chances):
        spaces, odds = sprint_odds(Tank(dice))
        row[spaces] = odds
    return np.fft.rfft(chances).conj().astype(np.complex64)

"""The numbers that the scripts `benchmarks/tuning/corsairs_*.py` make."""

import math
from typing import Final, NamedTuple


class Weights(NamedTuple):
    """How a plan is valued, in gold where a unit applies."""

    haste: float = 0.035
    """The part of a gain that is lost for each action by which it is put off."""
    hoarding: float = 0.7
    """The part of a good's premium that counts before it is sold."""
    tidiness: float = 0.5
    """The worth of having one kind fewer to sell later."""
    point: float = 0.8
    """The worth of an attack point."""
    chest: float = 1.0
    theft: float = 0.9
    caution: float = 0.7
    """The part of a likely robbery that is feared."""
    detour: float = 1.5
    """What each action spent on a robbery is thought to cost the robber."""
    contest: float = 0.5
    """The chance that a rival beside an open spot takes it before the next turn."""
    denial: float = 1.0
    """The worth of digging a spot that a rival is heading for."""
    claim: float = 0.7
    """The chance that a rival digs the spot that they are forecast to."""


class Standing(NamedTuple):
    """The parts of a pirate's prospects, or the weight of each."""

    score: float
    premium: float
    """What the hold would gain by being sold."""
    points: float
    tempo: float
    """Actions still to come in this round."""
    access: float
    """How near the open spots are."""
    cross: float
    """1 for the pirate who is expected to dig the X."""


class Doubt(NamedTuple):
    """The lead in gold that multiplies the odds of winning by e."""

    at_the_end: float
    a_round: float

    def spread(self, rounds_left: float) -> float:
        return self.at_the_end + self.a_round * math.sqrt(rounds_left)


WEIGHTS: Final = Weights()
STANDING: Final = Standing(score=1.0, premium=0.6, points=1.0, tempo=1.6, access=1.0, cross=8.0)
DOUBT: Final = Doubt(at_the_end=1.0, a_round=4.0)

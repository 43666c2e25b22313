"""The numbers that `benchmarks/tuning/corsairs.py` tunes."""

from typing import Final, NamedTuple


class Weights(NamedTuple):
    """How a plan is valued, in gold where a unit applies."""

    patience: float = 0.965
    """What is left of a gain for each action by which it is put off."""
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
    """Actions in hand before the rivals' next turns."""
    access: float
    """How near the open spots are."""
    cross: float
    """1 for the pirate who can get to the X first."""


WEIGHTS: Final = Weights()
STANDING: Final = Standing(score=1.0, premium=0.6, points=1.0, tempo=1.6, access=1.0, cross=8.0)
SPREAD: Final = (2.0, 9.0)
"""The gold that multiplies the odds by e: at the very end, and more by the root of what is left."""

"""The tuned numbers, by galleon route and table. `benchmarks/tuning/corsairs_*.py` make them."""

import math
from collections.abc import Mapping
from types import MappingProxyType
from typing import Final, NamedTuple

from game.rules.corsairs.rules import RIM, CorsairsRules


class Weights(NamedTuple):
    """How a plan is valued, in gold where a unit applies."""

    discount: float
    """The part of a gain that is lost for each action by which it is put off."""
    hoarding: float
    """The part of a good's premium that counts before it is sold."""
    fewer_stacks: float
    """The worth of having one kind fewer to sell later."""
    point: float
    """The worth of an attack point."""
    chest: float
    """The part of a raid's mean gold that counts."""
    theft: float
    """The part of a robbery's mean swing that counts."""
    caution: float
    """The part of a likely robbery that is feared."""
    detour: float
    """What each action spent on a robbery is thought to cost the robber."""
    contest: float
    """The chance that a rival beside an open spot takes it before the next turn."""
    denial: float
    """The worth of digging a spot that a rival is heading for."""
    claim: float
    """The chance that a rival digs the spot that they are forecast to."""


class Leanings(NamedTuple):
    """What sways a pirate from the best plan: a rogue's character, or a passing whim."""

    optimism: float = 0.0
    """Above 0, an attack's chance is overrated, the more so the longer the odds."""
    stalking: float = 0.0
    """The worth of ending a turn beside the prey."""
    hunting: float = 0.0
    """What is added to that while the prey's own robbery is unavenged."""
    revenge: float = 0.0
    """The part that is added to the worth of robbing this pirate's last robber."""
    whims: Mapping[int, float] = MappingProxyType({})
    """For each spot, what is added to the worth of a dig."""

    def felt(self, chance: float) -> float:
        return chance + self.optimism * (1 - chance) ** 2


NO_LEANINGS: Final = Leanings()


class Prospects(NamedTuple):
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


class Uncertainty(NamedTuple):
    """The lead in gold that multiplies the odds of winning by e."""

    at_the_end: float
    a_round: float

    def spread(self, rounds_left: float) -> float:
        return self.at_the_end + self.a_round * math.sqrt(rounds_left)


class WinModel(NamedTuple):
    """What turns the pirates' prospects into chances to win."""

    prospects: Prospects
    uncertainty: Uncertainty


class Tuning(NamedTuple):
    weights: Weights
    play_model: WinModel
    """For the levels: whom to rob, and when to end the game."""
    coach_model: WinModel
    """For the coach and the chart. It is fitted to be steady from step to step."""


_RIM_TUNING: Final = Tuning(
    Weights(
        discount=0.033,
        hoarding=0.942,
        fewer_stacks=0.249,
        point=0.798,
        chest=0.521,
        theft=0.94,
        caution=0.859,
        detour=1.805,
        contest=0.325,
        denial=2.104,
        claim=0.576,
    ),
    play_model=WinModel(
        Prospects(score=1.0, premium=0.89, points=1.3, tempo=0.13, access=10.57, cross=8.36),
        Uncertainty(at_the_end=0.75, a_round=7.53),
    ),
    coach_model=WinModel(
        Prospects(score=1.0, premium=0.82, points=1.97, tempo=2.01, access=8.25, cross=8.34),
        Uncertainty(at_the_end=0.72, a_round=7.16),
    ),
)
_LAGOON_DUEL_TUNING: Final = Tuning(
    Weights(
        discount=0.033,
        hoarding=0.939,
        fewer_stacks=0.405,
        point=1.025,
        chest=1.319,
        theft=1.317,
        caution=0.757,
        detour=1.913,
        contest=0.139,
        denial=2.444,
        claim=0.464,
    ),
    play_model=WinModel(
        Prospects(score=1.0, premium=0.59, points=1.71, tempo=1.23, access=6.94, cross=7.57),
        Uncertainty(at_the_end=0.81, a_round=8.05),
    ),
    coach_model=WinModel(
        Prospects(score=1.0, premium=0.65, points=1.66, tempo=2.4, access=6.4, cross=7.88),
        Uncertainty(at_the_end=0.89, a_round=8.88),
    ),
)
_LAGOON_CROWD_TUNING: Final = _LAGOON_DUEL_TUNING._replace(
    weights=_RIM_TUNING.weights._replace(chest=0.9)
)
"""In a duel, a chest or a tile that you take is one that your only rival lacks. In a crowd that
counts for less, and others may empty a galleon first.
"""

REGRET: Final = 1.6
"""The gold that a plan's shortfall of 1 costs in the end, as plans discount and look only so far.

It is (skill + luck) / skill, with 1 here, in
`python -m benchmarks.coach corsairs hard easy --games 16 --seed 700`.
"""


def tuning_for(rules: CorsairsRules) -> Tuning:
    """The route decides whether a raid is a long trip or lies on the way.

    What the other options change, the planner reads from the rules themselves.
    """
    if rules.route == RIM:
        return _RIM_TUNING
    return _LAGOON_DUEL_TUNING if rules.players == 2 else _LAGOON_CROWD_TUNING

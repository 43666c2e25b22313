"""Many races at once, for the set-ups that are too large to solve.

Every driver plays the two-player solution against its most dangerous rival.
"""

from functools import cache
from typing import Final

import numpy as np

from game.ai.die_race.odds import MOST_DICE, mean_sprint, sprint_odds
from game.ai.die_race.solution import POLICY_DICE, POLICY_LEAD, solve
from game.ai.numeric import Flags, Floats, Ints
from game.rules.die_race.pieces import LAST_BOMB, PLAIN_BAG, SPECIAL_BAG, Bag, Tank
from game.rules.die_race.state import DieRace, Phase

_BOMB: Final = Bag._fields.index("bomb")
_DYNAMITE: Final = Bag._fields.index("dynamite")

_TANKS: Final = [
    Tank(fuel, solar, nitrous)
    for fuel in range(MOST_DICE + 1)
    for solar in range(SPECIAL_BAG.solar + 1)
    for nitrous in range(SPECIAL_BAG.nitrous + 1)
    if fuel + solar + nitrous <= MOST_DICE
]
_CODE: Final = {tank: code for code, tank in enumerate(_TANKS)}
"""Tanks are numbered, so that all that can happen to one is a look-up."""

_EMPTY: Final = _CODE[Tank()]
_SIZE: Final = np.array([tank.size for tank in _TANKS])
_BOMBED: Final = np.array([_CODE[tank.bombed()] for tank in _TANKS])
_BLASTED: Final = np.array([_CODE[tank.blasted()] for tank in _TANKS])
_FILLED: Final = np.array(
    [
        [_CODE.get(tank.plus(kind), code) if kind in Tank._fields else code for kind in Bag._fields]
        for code, tank in enumerate(_TANKS)
    ]
)
_QUANTILES: Final = 512
_KEPT_SHARE: Final = 0.7
"""Roughly how much of a rival's tank becomes distance before a bomb takes it."""


def playout_winners(state: DieRace, races: int, seed: int) -> Ints:
    """Who wins each of `races` continuations of a game that is not over."""
    return _Races(state, races, np.random.default_rng(seed)).run()


class _Races:
    """A turn is always one draw, so all the races have the same driver and bag size."""

    def __init__(self, state: DieRace, races: int, rng: np.random.Generator) -> None:
        self._start, self._driver = state, state.driver
        self._tanks = np.repeat([[_CODE[tank]] for tank in state.tanks], races, axis=1)
        self._distances = np.repeat([[distance] for distance in state.distances], races, axis=1)
        self._bombs = np.full(races, PLAIN_BAG.bomb - state.bag.bomb)
        self._bag_size = state.bag.size
        dice = np.repeat(np.arange(len(state.bag)), state.bag)
        self._draws = rng.permuted(np.tile(dice, (races, 1)), axis=1).T.copy()
        # A turn has its luck whether or not it sprints, which keeps rival moves' races paired.
        self._luck = rng.integers(_QUANTILES, size=(len(dice) + 1, races), dtype=np.int16)

    def run(self) -> Ints:
        self._finish_turn()
        winners = np.full(len(self._bombs), -1)
        for dice in self._draws[: len(self._draws) - (PLAIN_BAG.bomb - LAST_BOMB)]:
            self._bag_size -= 1
            self._tanks[self._driver] = _FILLED[self._tanks[self._driver], dice]
            bombed = np.flatnonzero(dice == _BOMB)
            self._tanks[:, bombed] = _BOMBED[self._tanks[:, bombed]]
            self._bombs[bombed] += 1
            ended = bombed[self._bombs[bombed] == LAST_BOMB]
            winners[ended] = self._winners(ended)
            self._blast(np.flatnonzero(dice == _DYNAMITE))
            self._decide(dice != _BOMB)
        return winners

    def _finish_turn(self) -> None:
        start, races = self._start, len(self._bombs)
        if start.phase is Phase.BLAST:
            self._blast(np.arange(races))
        if start.phase in (Phase.BLAST, Phase.DECIDE):
            self._decide(np.ones(races, bool))
        elif start.phase in (Phase.ROLL, Phase.PICK):
            spaces = _quantiles(start.tanks[start.driver], start.rolls)
            self._end_turn(np.ones(races, bool), spaces[self._luck[self._bag_size]])

    def _blast(self, races: Ints) -> None:
        if not len(races):
            return
        tanks = self._tanks[:, races]
        losses = _prospects()[tanks] - _prospects()[_BLASTED[tanks]]
        # Among equal tanks, the one that is furthest along.
        appeal = losses * (1 + self._distances[:, races] / POLICY_LEAD)
        appeal[self._driver] = -1
        victims = appeal.argmax(axis=0)
        self._tanks[victims, races] = _BLASTED[self._tanks[victims, races]]

    def _decide(self, may_sprint: Flags) -> None:
        tank, distance = self._tanks[self._driver], self._distances[self._driver]
        rival_distance, rival_tank = self._most_dangerous_rival()
        bombs = np.minimum(self._bombs, LAST_BOMB - 1)
        # The two-player bag with the same risk of a bomb before the driver's next turn.
        size = round(self._bag_size * 2 / self._start.players)
        fuel = np.maximum(size - PLAIN_BAG.bomb + bombs, 0)
        sprints = solve().should_sprint[
            fuel,
            bombs,
            np.minimum(_SIZE[tank], POLICY_DICE),
            np.minimum(_SIZE[rival_tank], POLICY_DICE),
            np.clip(distance - rival_distance, -POLICY_LEAD, POLICY_LEAD) + POLICY_LEAD,
        ]
        self._end_turn(sprints & may_sprint, _sprint_table()[tank, self._luck[self._bag_size]])

    def _most_dangerous_rival(self) -> tuple[Ints, Ints]:
        """Its distance and its tank."""
        first, *others = (seat for seat in range(self._start.players) if seat != self._driver)
        distance, tank = self._distances[first], self._tanks[first]
        for seat in others:
            threat = self._distances[seat] + _prospects()[self._tanks[seat]]
            is_worse = threat > distance + _prospects()[tank]
            distance = np.where(is_worse, self._distances[seat], distance)
            tank = np.where(is_worse, self._tanks[seat], tank)
        return distance, tank

    def _end_turn(self, sprints: Flags, spaces: Ints) -> None:
        self._distances[self._driver] += sprints * spaces
        self._tanks[self._driver, sprints] = _EMPTY
        self._driver = (self._driver + 1) % self._start.players

    def _winners(self, races: Ints) -> Ints:
        distances = self._distances[:, races]
        is_tied = (distances == distances.max(axis=0)).sum(axis=0) > 1
        return np.where(is_tied, self._driver, distances.argmax(axis=0))


def _quantiles(tank: Tank, rolls: tuple[int, ...] = ()) -> Ints:
    spaces, chances = sprint_odds(tank, rolls)
    return spaces[np.searchsorted(chances.cumsum(), (np.arange(_QUANTILES) + 0.5) / _QUANTILES)]


@cache
def _sprint_table() -> Ints:
    return np.array([_quantiles(tank) for tank in _TANKS])


@cache
def _prospects() -> Floats:
    return np.array([_KEPT_SHARE * mean_sprint(tank) for tank in _TANKS])

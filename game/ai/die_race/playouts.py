"""Many races at once, for the set-ups that are too large to solve.

Every driver plays the two-player solution against its most dangerous rival.
"""

from typing import Final, NamedTuple

import numpy as np

from game.ai.die_race.solution import POLICY_DICE, POLICY_LEAD, solve
from game.ai.die_race.tank_tables import (
    BLASTED,
    BOMBED,
    CODE,
    EMPTY,
    FILLED,
    QUANTILES,
    SIZE,
    likely_spaces,
    sprint_lengths,
    sprint_quantiles,
)
from game.ai.numeric import Flags, Floats, Ints, softmax
from game.rules.die_race.pieces import Die
from game.rules.die_race.rules import LAST_BOMB, PLAIN_BAG
from game.rules.die_race.state import DieRace
from game.rules.die_race.view import Phase

_BOMB: Final = list(Die).index(Die.BOMB)
_DYNAMITE: Final = list(Die).index(Die.DYNAMITE)

_LEAD_SCALES: Final = {2: 22.0, 3: 14.0, 4: 9.5}
"""By players: the lead that multiplies a driver's odds by e, with one heat to come. Fitted to
playouts of the last heat. More players share the same bag, and so move less."""

_DRAW_WORTH: Final = 5.0
"""In spaces: about what one more draw adds to a heat."""


class _HeatEnds(NamedTuple):
    """How a heat ended in each race."""

    distances: Ints
    drawers: Ints
    """Who drew its last bomb."""


def playout_wins(state: DieRace, races: int, seed: int) -> Floats:
    """By [seat, race], 1 for the winner when every heat that is left is played out."""
    rng = np.random.default_rng(seed)
    ends = _Heats(state, races, rng).run()
    for heat in range(state.heat + 1, state.rules.heats + 1):
        start = DieRace(state.rules)
        start.heat = heat
        ends = _play_next_heat(start, ends, rng)
    is_tied = (ends.distances == ends.distances.max(axis=0)).sum(axis=0) > 1
    winners = np.where(is_tied, ends.drawers, ends.distances.argmax(axis=0))
    return np.asarray(np.arange(state.players)[:, None] == winners, float)


def playout_chances(state: DieRace, races: int, seed: int) -> Floats:
    """Like `playout_wins`, but later heats are replaced by a formula for the chance to win.

    It is rougher, but it compares moves well: the luck of those heats would drown the difference.
    """
    if not state.heats_to_come:
        return playout_wins(state, races, seed)
    distances, drawers = _Heats(state, races, np.random.default_rng(seed)).run()
    turns_to_wait = (np.arange(state.players)[:, None] - drawers - 1) % state.players
    expected = distances - _DRAW_WORTH * turns_to_wait / state.players
    scale = _LEAD_SCALES[state.players] * np.sqrt(state.heats_to_come)
    return np.asarray(softmax(expected / scale))


def _play_next_heat(start: DieRace, last: _HeatEnds, rng: np.random.Generator) -> _HeatEnds:
    """Each race's seats are rotated for the heat, so that row 0 starts in all of them."""
    starters, players = last.drawers + 1, start.players
    rows = np.arange(players)[:, None]
    carried = np.take_along_axis(last.distances, (rows + starters) % players, axis=0)
    distances, drawers = _Heats(start, len(starters), rng, carried).run()
    by_seat = np.take_along_axis(distances, (rows - starters) % players, axis=0)
    return _HeatEnds(by_seat, (drawers + starters) % players)


class _Heats:
    """One heat, played on in many races side by side: arrays are by [seat, race] or by race.

    A turn is always one draw, so all the races have the same driver and bag size.
    """

    def __init__(
        self, state: DieRace, races: int, rng: np.random.Generator, carried: Ints | int = 0
    ) -> None:
        """`carried` is added to the state's distances."""
        self._start, self._driver = state, state.driver
        self._tanks = np.repeat([[CODE[tank]] for tank in state.tanks], races, axis=1)
        self._distances = np.repeat([[distance] for distance in state.distances], races, axis=1)
        self._distances += carried
        self._bombs = np.full(races, state.rules.bombs_drawn(state.bag))
        self._bag_size = state.bag.size
        dice = np.repeat(np.arange(len(state.bag)), state.bag)
        self._draws = rng.permuted(np.tile(dice, (races, 1)), axis=1).T.copy()
        # A turn has its luck whether or not it sprints, which keeps rival moves' races paired.
        self._luck = rng.integers(QUANTILES, size=(len(dice) + 1, races), dtype=np.int16)

    def run(self) -> _HeatEnds:
        self._finish_turn()
        rules = self._start.rules
        ends = _HeatEnds(np.empty_like(self._distances), np.empty_like(self._bombs))
        # Races that have ended play on with the rest, which is cheaper than taking them out.
        for dice in self._draws[: len(self._draws) - (rules.full_bag.bomb - rules.last_bomb)]:
            self._bag_size -= 1
            self._tanks[self._driver] = FILLED[self._tanks[self._driver], dice]
            bombed = np.flatnonzero(dice == _BOMB)
            self._tanks[:, bombed] = BOMBED[self._tanks[:, bombed]]
            self._bombs[bombed] += 1
            ended = bombed[self._bombs[bombed] == rules.last_bomb]
            ends.distances[:, ended], ends.drawers[ended] = self._distances[:, ended], self._driver
            self._blast(np.flatnonzero(dice == _DYNAMITE))
            self._decide(dice != _BOMB)
        return ends

    def _finish_turn(self) -> None:
        start, races = self._start, len(self._bombs)
        if start.phase is Phase.BLAST:
            self._blast(np.arange(races))
        if start.phase in (Phase.BLAST, Phase.DECIDE):
            self._decide(np.ones(races, bool))
        elif start.phase in (Phase.ROLL, Phase.PICK):
            spaces = sprint_quantiles(start.tanks[start.driver], start.rolls)
            self._end_turn(np.ones(races, bool), spaces[self._luck[self._bag_size]])

    def _blast(self, races: Ints) -> None:
        if not len(races):
            return
        tanks = self._tanks[:, races]
        losses = likely_spaces()[tanks] - likely_spaces()[BLASTED[tanks]]
        # Among equal tanks, the one that is furthest along.
        appeal = losses * (1 + self._distances[:, races] / POLICY_LEAD)
        appeal[self._driver] = -1
        victims = appeal.argmax(axis=0)
        self._tanks[victims, races] = BLASTED[self._tanks[victims, races]]

    def _decide(self, may_sprint: Flags) -> None:
        tank, distance = self._tanks[self._driver], self._distances[self._driver]
        rival_distance, rival_tank = self._most_dangerous_rival()
        bombs = np.minimum(self._bombs, LAST_BOMB - 1)
        # The two-player bag with the same risk of a bomb before the driver's next turn.
        size = round(self._bag_size * 2 / self._start.players)
        fuel = np.maximum(size - PLAIN_BAG.bomb + bombs, 0)
        sprints = solve(self._start.heats_to_come).should_sprint[
            fuel,
            bombs,
            np.minimum(SIZE[tank], POLICY_DICE),
            np.minimum(SIZE[rival_tank], POLICY_DICE),
            np.clip(distance - rival_distance, -POLICY_LEAD, POLICY_LEAD) + POLICY_LEAD,
        ]
        self._end_turn(sprints & may_sprint, sprint_lengths()[tank, self._luck[self._bag_size]])

    def _most_dangerous_rival(self) -> tuple[Ints, Ints]:
        """Its distance and its tank."""
        first, *others = (seat for seat in range(self._start.players) if seat != self._driver)
        distance, tank = self._distances[first], self._tanks[first]
        for seat in others:
            threat = self._distances[seat] + likely_spaces()[self._tanks[seat]]
            is_worse = threat > distance + likely_spaces()[tank]
            distance = np.where(is_worse, self._distances[seat], distance)
            tank = np.where(is_worse, self._tanks[seat], tank)
        return distance, tank

    def _end_turn(self, sprints: Flags, spaces: Ints) -> None:
        self._distances[self._driver] += sprints * spaces
        self._tanks[self._driver, sprints] = EMPTY
        self._driver = (self._driver + 1) % self._start.players

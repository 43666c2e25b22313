"""From thousands of deployments to the few dozen that are worth playing out."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from game.ai.booty.deployment_table import CALM, die_and_bonus
from game.ai.booty.round_model import RoundModel
from game.ai.numeric import Floats, Ints
from game.rules.booty.pieces import BROADSIDES, PLAIN_DIE

_WEAK_SPOT_BLUR: Final = 0.1
"""Sections within about this much of the weakest also count, since fire can be split."""
_VARIETY: Final = 0.01
"""Noise that varies the list between deployments that are about as safe."""


class Shortlister:
    """Rates every deployment of a ship by how it bears fire on its weakest spot."""

    def __init__(self, model: RoundModel, seat: int, liking: Floats | float = 0.0) -> None:
        """A `liking`, by row of the ship's table, counts as so much safety."""
        self._model, self._table, self._liking = model, model.tables[seat], liking
        strongest, *others = model.strongest_enemies(seat)
        crossfire = model.usual_guns(others[: BROADSIDES - 1])
        batteries = model.tables[strongest].batteries
        without_captain = batteries[die_and_bonus(batteries[:, 0])[0] == PLAIN_DIE]
        threats = [batteries[-1], *without_captain[-1:]]

        at_rest = model.station_log_odds(seat, [])
        station_of = self._table.station_of[model.view.ships[seat].standing]
        repairs = at_rest[station_of].sum(0)
        self._safeties = []
        for guns in threats:
            harm = at_rest - model.station_log_odds(seat, [*guns, *crossfire])
            self._safeties.append(repairs - _soft_maximum(harm, station_of))
        habits = model.habits[strongest]
        if seat == model.seat and habits.targets:
            shots = list(zip(model.usual_guns([strongest]), habits.targets, strict=True))
            expected = repairs
            for section in dict.fromkeys(habits.targets):
                aimed_here = [gun for gun, target in shots if target is section]
                harm = at_rest - model.station_log_odds(seat, aimed_here)
                expected = expected - harm[self._table.station_of[section]]
            trust = habits.target_trust
            self._safeties.append(trust * expected + (1 - trust) * self._safeties[0])

    def best(self, rows: Ints, count: int) -> Ints:
        """The safest `count` of `rows` for each way of manning the guns and each threat."""
        batteries = self._table.battery_of[CALM, rows]
        groups = [rows[batteries == battery] for battery in np.flatnonzero(np.bincount(batteries))]
        ratings = [safety + self._liking for safety in self._safeties]
        found = [
            self._safest(group, rating[group], count) for group in groups for rating in ratings
        ]
        return merged(found)

    def _safest(self, rows: Ints, safety: Floats, count: int) -> Ints:
        if len(rows) <= count:
            return rows
        noisy = safety + _VARIETY * self._model.rng.random(len(rows))
        return rows[np.argpartition(-noisy, count)[:count]]


def merged(lists: Sequence[Ints]) -> Ints:
    return np.unique(np.concatenate(lists))


def _soft_maximum(harm: Floats, station_of: Ints) -> Floats:
    """Over the sections of each deployment."""
    weights = np.exp(harm / _WEAK_SPOT_BLUR)
    worst: Floats = _WEAK_SPOT_BLUR * np.log(weights[station_of].sum(0))
    return worst

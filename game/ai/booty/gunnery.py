"""What broadsides do to a ship, for many aims, guns and deployments at once."""

from functools import cache
from itertools import product
from typing import Final

import numpy as np

from game.ai.booty.deployment_table import Stations, die_and_bonus
from game.ai.booty.outcomes import outcome_of
from game.ai.booty.worth import CREW_SHIFT, HULL_BITS, Worth, dead_mask, total_hulls
from game.ai.numeric import Floats, Ints
from game.rules.booty.pieces import SECTIONS, Ship
from game.rules.booty.rules import BootyRules

_PRIMES: Final = (2, 3, 5, 7, 11, 13, 17, 19, 23)
_SECTIONS: Final = np.arange(len(SECTIONS), dtype=np.int32)


def rolled(guns: Ints, throws: int, first_die: int = 0) -> Ints:
    """Die plus bonus, with a new first axis for the throw. The last axis is the gun.

    The throws are spread evenly, not drawn, so that a few of them stand for all. Guns that fire
    together in separate calls need different dice, which `first_die` picks.
    """
    dice, bonuses = die_and_bonus(guns)
    count = guns.shape[-1]
    ranks = _ranks(throws)[:, first_die : first_die + count]
    faces = 1 + (2 * ranks.reshape(throws, *[1] * (guns.ndim - 1), count) + 1) * dice // (
        2 * throws
    )
    return np.asarray(faces + bonuses, np.int8)


@cache
def _ranks(throws: int) -> Ints:
    """An order of the throws for each die, as unrelated as multiples of square roots are."""
    return (np.outer(np.arange(1, throws + 1), np.sqrt(_PRIMES)) % 1).argsort(0).argsort(0)


def damage_through(defence: Ints, shots: Ints) -> Ints:
    """The damage of all the guns together, by throw and then as `defence` is shaped."""
    spread = shots.T.reshape(*shots.T.shape, *[1] * defence.ndim)
    return np.asarray(np.maximum(0, spread - defence.astype(np.int8)).sum(0, dtype=np.int8))


class Target:
    """A ship under fire in one round."""

    def __init__(self, ship: Ship, storm: int, rules: BootyRules, worth: Worth) -> None:
        self._hull = np.maximum(0, np.array(ship.hull) - storm).astype(np.int8)
        self._dead = dead_mask(ship) << CREW_SHIFT
        self._rules, self._worth = rules, worth

    def outcomes_by_station(self, stations: Stations, damage: Ints) -> Floats:
        """With `damage`, by throw and station, to one section and nothing done to the others."""
        untouched = self._hull.astype(np.int32) << HULL_BITS * _SECTIONS
        others = (self._dead + untouched.sum() - untouched)[stations.section]
        return self._outcome(others + self._codes(stations, damage), axis=0)

    def outcomes(self, stations: Stations, aims: Ints, shots: Ints, crossfire: Ints) -> Floats:
        """By aim, battery and deployment.

        `stations` are by section and deployment, `aims` by aim and gun, `shots` by throw, battery
        and gun, and `crossfire`, the damage from other ships, by throw, section and deployment.
        """
        guns = aims.shape[1]
        # A section's damage depends only on which guns aim at it, so each set is worked out once.
        manned = Stations(*(values[:, None, None] for values in stations))
        hits = np.maximum(0, shots.transpose(2, 0, 1)[:, None, ..., None] - _narrow(manned.defence))
        background = crossfire.transpose(1, 0, 2)[:, :, None]
        damages = [np.broadcast_to(background, hits.shape[1:])]
        for gun in range(guns):
            damages += [damage + hits[gun] for damage in damages]
        by_gun_set = self._codes(manned, np.stack(damages))

        spared = by_gun_set[0].copy()
        by_gun_set -= spared
        is_aimed_at = aims[:, None] == _SECTIONS[:, None]
        gun_sets = is_aimed_at @ (1 << np.arange(guns))
        codes = spared.sum(0, dtype=np.int32) + self._dead
        struck = np.argsort(gun_sets == 0, axis=1, kind="stable")
        for sections in struck.T[: max(1, np.count_nonzero(gun_sets, axis=1).max())]:
            codes = codes + by_gun_set[gun_sets[np.arange(len(aims)), sections], sections]
        return self._outcome(codes, axis=1)

    def _outcome(self, codes: Ints, axis: int) -> Floats:
        tiebreaks = total_hulls(codes) if self._rules.has_hull_tiebreak else None
        return outcome_of(self._worth.of_codes(codes), tiebreaks, axis)

    def _codes(self, stations: Stations, damage: Ints) -> Ints:
        """Each section's part of the ship's code after fire, storm, repair and deaths."""
        left = self._hull[stations.section] - damage
        stands = left > 0
        hull = np.minimum(left + _narrow(stations.repair), self._rules.hull) * stands
        codes: Ints = hull * (1 << HULL_BITS * stations.section)
        codes += ~stands * (stations.hands << CREW_SHIFT)
        return codes


@cache
def all_aims(targets: tuple[int, ...], guns: int, most_sections: int) -> Ints:
    """A target for each gun, in every way that names at most so many different ones."""
    aims = product(targets, repeat=guns)
    return np.array([aim for aim in aims if len(set(aim)) <= most_sections])


def _narrow(values: Ints) -> Ints:
    return values.astype(np.int8)

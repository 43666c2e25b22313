"""Every deployment of a ship at once, as arrays with a row for each."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from game.ai.numeric import Ints
from game.rules.booty.effects import (
    CALM_BONUS,
    MEAL,
    Kind,
    ShipStats,
    fittings,
    total,
)
from game.rules.booty.pieces import (
    CAPTAIN,
    CAPTAINS_DIE,
    COOK,
    CREW,
    GUNNER,
    MATE,
    PLAIN_DIE,
    SECTIONS,
    Ship,
)
from game.rules.booty.plans import Deployment, Muster
from game.rules.booty.rules import BootyRules

NOWHERE: Final = -1
"""The post of the dead, the cover of a mate who has none, and the target of a held shot."""

TARGETED, CALM = 0, 1
"""Indices: whether anybody aims at the gunner's section."""

_GUN_CODES: Final = 1 << 7
_BONUSES: Final = 1 << 3
_STATION_SHAPE: Final = (len(SECTIONS), 16, 4, 1 << len(CREW))
_SECTIONS: Final = np.arange(len(SECTIONS))


class Stations(NamedTuple):
    """Ways to man a section, and what each gives it. The four arrays broadcast together."""

    section: Ints
    defence: Ints
    repair: Ints
    hands: Ints
    """A bit for each crew member there."""


def die_and_bonus(guns: Ints) -> tuple[Ints, Ints]:
    return np.divmod(guns, _BONUSES)


class DeploymentTable:
    """A ship's deployments. They depend on which sections stand, but not on their hull."""

    def __init__(self, ship: Ship, rules: BootyRules) -> None:
        choices = [ship.standing if crew in ship.crew else [NOWHERE] for crew in CREW]
        covers: Sequence[int] = ship.covers or [NOWHERE]
        grid = np.meshgrid(*choices, covers, indexing="ij")
        *posts, self._covers = (axis.ravel().astype(np.int8) for axis in grid)
        self._posts = np.stack(posts)
        self.rows = np.arange(len(self._covers))
        is_at = self._posts[:, :, None] == _SECTIONS
        self._counts = is_at.sum(0, dtype=np.int8)

        effects = self._effects(ship, rules)
        defence = effects[Kind.DEFENCE] + total(fittings(ship, rules))
        hands = sum(is_at[crew] << crew for crew in ship.crew)
        codes = np.ravel_multi_index(
            (_SECTIONS, defence, effects[Kind.REPAIR], hands), _STATION_SHAPE
        )
        distinct, self.station_of = np.unique(codes.T, return_inverse=True)
        """By section and row, an index into `stations`, of which there are far fewer."""
        self.stations = Stations(*np.array(np.unravel_index(distinct, _STATION_SHAPE), np.int32))

        self.captain: Ints = self._posts[CAPTAIN]
        self.gunner = np.where(self._covers == GUNNER, self._posts[MATE], self._posts[GUNNER])
        """The post of whoever does the gunner's job."""
        guns = np.where(is_at[CAPTAIN], CAPTAINS_DIE, PLAIN_DIE) * _BONUSES + effects[Kind.DAMAGE]
        calm_guns = guns + CALM_BONUS * (self.gunner[:, None] == _SECTIONS)
        self.guns = np.stack([guns, calm_guns])[:, :, ship.cannons].astype(np.int8)
        """By `TARGETED` or `CALM`, row and standing cannon: a code for `die_and_bonus`."""
        self.batteries, self.battery_of = _batteries(self.guns)
        """The distinct sets of guns, weakest first, and an index into them for each of `guns`."""

    def deployment(self, row: int) -> Deployment:
        posts = tuple(None if post == NOWHERE else SECTIONS[post] for post in self._posts[:, row])
        return Deployment(posts, None if self._covers[row] == NOWHERE else CREW[self._covers[row]])

    def completing(self, begun: Deployment) -> Ints:
        """The rows that agree with an unfinished deployment."""
        agrees = np.full(len(self.rows), True)
        for made, wanted in zip(
            [*self._posts, self._covers], [*begun.posts, begun.cover], strict=True
        ):
            if wanted is not None:
                agrees &= made == int(wanted)
        return np.flatnonzero(agrees)

    def behind(self, muster: Muster) -> Ints:
        rows = self.completing(Deployment().placing(CAPTAIN, muster.captain))
        agrees = (self._counts[rows] == muster.counts).all(1)
        return np.compress(agrees, rows)

    def stations_of(self, rows: Ints) -> Stations:
        """By section and row."""
        return Stations(*(values[self.station_of[:, rows]] for values in self.stations))

    def _effects(self, ship: Ship, rules: BootyRules) -> dict[Kind, Ints]:
        """The crew's sums by row and section, from what the rules give each job on its own."""
        sums: dict[Kind, Ints] = {kind: np.zeros(self._counts.shape, np.int8) for kind in Kind}
        mate_cooks = self._covers == COOK
        cooks_post = np.where(mate_cooks, self._posts[MATE], self._posts[COOK])
        for crew, job in [*((crew, crew) for crew in ship.crew), *((MATE, j) for j in ship.covers)]:
            posts = self._posts[crew]
            is_fed = (posts == cooks_post) & ~(mate_cooks & (crew is MATE))
            for post in ship.standing:
                (effect,) = ShipStats(ship, Deployment().placing(job, post), rules).effects
                works = (posts == int(post)) & ((crew is job) | (self._covers == int(job)))
                amount = (works * (effect.base + MEAL * is_fed)).astype(np.int8)
                for section in effect.reach:
                    sums[effect.kind][:, section] += amount
        return sums


def deployment_table(ship: Ship, rules: BootyRules) -> DeploymentTable:
    return _cached_table(Ship(tuple(min(1, left) for left in ship.hull), ship.crew), rules)


@lru_cache(maxsize=12)
def _cached_table(ship: Ship, rules: BootyRules) -> DeploymentTable:
    return DeploymentTable(ship, rules)


def _batteries(guns: Ints) -> tuple[Ints, Ints]:
    """Where a gun stands makes no difference to its fire, so each set is sorted, best first."""
    ranked = -np.sort(-guns)
    shape = (_GUN_CODES,) * guns.shape[-1]
    codes = np.ravel_multi_index(tuple(np.moveaxis(ranked, -1, 0)), shape)
    distinct, index = np.unique(codes, return_inverse=True)
    return np.column_stack(np.unravel_index(distinct, shape)), index

"""What a ship is worth: one number, such that a lead in it is the log-odds of winning."""

from collections.abc import Sequence
from functools import cache, reduce
from itertools import combinations_with_replacement, product
from typing import Final

import numpy as np

from game.ai.booty.weights import DUEL, MELEE
from game.ai.numeric import Floats, Ints
from game.rules.booty.pieces import (
    AFT,
    BOW,
    CANNONS,
    CAPTAIN,
    CREW,
    FORE,
    MATE,
    MOST_HULL,
    SAIL,
    SECTIONS,
    STERN,
    WRECKS_TO_SINK,
    Ship,
)
from game.rules.booty.rules import BootyRules

HULL_BITS: Final = 4
CREW_SHIFT: Final = HULL_BITS * len(SECTIONS)
"""A ship's code has the hull of each section from the bow up, then a bit for each of the dead."""

SUNK: Final = -1000.0
"""Far below any ship afloat, so that it still shows when a worth is added to it."""

_HULLS: Final = MOST_HULL + 1
_HULL_MASK: Final = (1 << CREW_SHIFT) - 1
_TABLE_PARTS: Final = 4
"""The table is built in parts, which keeps the features from swelling the process."""
_PAIRS: Final = np.triu_indices(len(SECTIONS), 1)
_WRECK_PATTERNS: Final = np.array(
    [pattern for pattern in product(range(3), range(3), range(2)) if 0 < sum(pattern) < 3]
)
"""The numbers of ends, outer cannons and sails that a ship afloat can have lost."""


def hull_features(hulls: Ints) -> Floats:
    """A row for each row of five hulls. It is all zeros for an undamaged ship."""
    ends, guns = np.sort(hulls[:, [BOW, STERN]]), np.sort(hulls[:, [FORE, AFT]])
    parts = np.column_stack([ends, guns, hulls[:, SAIL]])
    lost = np.column_stack([(ends == 0).sum(1), (guns == 0).sum(1), hulls[:, SAIL] == 0])
    ranked, wrecks = np.sort(hulls), lost.sum(1, keepdims=True)
    by_rank = [(wrecks == count) * _wear(ranked[:, count:]) for count in range(WRECKS_TO_SINK)]
    to_sink = ranked[:, :WRECKS_TO_SINK].sum(1, keepdims=True)
    life = np.log((to_sink + MOST_HULL / 3) / (MOST_HULL * WRECKS_TO_SINK + MOST_HULL / 3))
    patterns = (lost[:, None] == _WRECK_PATTERNS).all(2)
    damage = _damage(parts)
    by_wrecks = [(wrecks == count) * damage for count in range(1, WRECKS_TO_SINK)]
    together = damage[:, _PAIRS[0]] * damage[:, _PAIRS[1]]
    best_cannon = hulls[:, CANNONS].max(1, keepdims=True)
    return np.hstack(
        [patterns, life, _wear(parts), _wear(best_cannon), together, *by_wrecks, *by_rank],
        dtype=np.float32,
    )


def crew_features(dead: Ints) -> Floats:
    """A row for each bit mask of the dead. It is all zeros for a whole crew."""
    is_dead = (dead[:, None] >> np.array(CREW[MATE:])) & 1
    losses, has_mate = is_dead.sum(1, keepdims=True), 1 - is_dead[:, :1]
    return np.hstack([is_dead, has_mate * is_dead[:, 1:], losses > 1, losses > 2], dtype=np.float32)


def _damage(hulls: Ints) -> Floats:
    return 1 - hulls.astype(np.float32) / MOST_HULL


def _wear(hulls: Ints) -> Floats:
    """Damage and its square, which together fit a curve."""
    damage = _damage(hulls)
    return np.hstack([damage, damage**2])


def dead_mask(ship: Ship) -> int:
    return sum(1 << crew for crew in CREW if crew not in ship.crew)


def total_hulls(codes: Ints) -> Ints:
    return _hull_totals().take(codes & _HULL_MASK)


@cache
def _hull_totals() -> Ints:
    return reduce(np.add.outer, [np.arange(_HULLS, dtype=np.int8)] * len(SECTIONS)).ravel()


def features(ships: Sequence[Ship]) -> Floats:
    hulls, dead = np.array([ship.hull for ship in ships]), np.array(list(map(dead_mask, ships)))
    return np.hstack([hull_features(hulls), crew_features(dead)])


class Worth:
    """A weighted sum of `features`, worked out beforehand for every ship there can be.

    The fit is loose for ships that are rarely seen, so none is let outrank a sounder one.
    """

    def __init__(self, weights: Sequence[float]) -> None:
        masks = np.arange(1 << len(CREW))
        by_crew = crew_features(masks)
        hull_weights, crew_weights = np.split(np.array(weights, np.float32), [-by_crew.shape[1]])
        self._hulls = np.flip(_never_rising(np.flip(_hull_table(hull_weights)))).ravel()
        crews = np.where(masks >> CAPTAIN & 1, np.float32(SUNK), by_crew @ crew_weights)
        self._crews = _never_rising(crews.reshape((2,) * len(CREW))).ravel()

    def of(self, ship: Ship) -> float:
        hull = sum(left << HULL_BITS * section for section, left in enumerate(ship.hull))
        return float(self._hulls[hull] + self._crews[dead_mask(ship)])

    def of_codes(self, codes: Ints) -> Floats:
        worths: Floats = self._hulls.take(codes & _HULL_MASK)
        worths += self._crews.take(codes >> CREW_SHIFT)
        return worths


def tuned_worth(rules: BootyRules) -> Worth:
    """The weights fitted for this bow-and-stern rule. Less hull counts as damage already taken."""
    return _worth(DUEL if rules.has_paired_ends else MELEE)


@cache
def _worth(weights: tuple[float, ...]) -> Worth:
    return Worth(weights)


def _hull_table(weights: Floats) -> Floats:
    """By hull, from stern to bow. Ends count alike, as do fore and aft, which saves most sums."""
    pairs = np.array(list(combinations_with_replacement(range(_HULLS), 2)), np.int8)
    pair_of = np.zeros((_HULLS, _HULLS), int)
    pair_of[pairs[:, 0], pairs[:, 1]] = pair_of[pairs[:, 1], pairs[:, 0]] = range(len(pairs))
    hulls = np.zeros((len(pairs) ** 2, len(SECTIONS)), np.int8)
    hulls[:, [BOW, STERN]] = np.repeat(pairs, len(pairs), axis=0)
    hulls[:, [FORE, AFT]] = np.tile(pairs, (len(pairs), 1))
    stern, aft, fore, bow = np.ix_(*[range(_HULLS)] * 4)
    rows = pair_of[bow, stern] * len(pairs) + pair_of[fore, aft]
    table = np.empty((_HULLS,) * len(SECTIONS), np.float32)
    for sail in range(_HULLS):
        hulls[:, SAIL] = sail
        parts = np.array_split(hulls, _TABLE_PARTS)
        worths = np.hstack([np.einsum("sf,f->s", hull_features(part), weights) for part in parts])
        table[:, :, sail] = np.where((hulls == 0).sum(1) < WRECKS_TO_SINK, worths, SUNK)[rows]
    return table


def _never_rising(table: Floats) -> Floats:
    """Lowers `table` in place."""
    for axis in range(table.ndim):
        np.minimum.accumulate(table, axis, out=table)
    return table

"""Choosing aims: against each enemy, a matrix game of our broadside and who is who on its deck."""

from collections.abc import Mapping, Sequence
from typing import Final

import numpy as np

from game.ai.booty.battle import Battle, Side
from game.ai.booty.fates import blend, log_odds, win_chance
from game.ai.booty.gunnery import all_aims
from game.ai.booty.mixing import Matrix, solve
from game.ai.booty.roster import CALM, HARRIED, NOWHERE
from game.ai.numeric import Floats, Ints, softmax
from game.rules.booty.moves import Order
from game.rules.booty.pieces import SECTIONS
from game.rules.booty.plans import Aims

_SAME_MUSTER_BY_CHANCE: Final = 0.15
"""How often a rival who is not repeating a deployment still shows last round's muster."""


class _Front:
    """Our broadsides at one enemy, weighed against the deployments that its muster may hide."""

    def __init__(self, battle: Battle, enemy: int, begun: Aims) -> None:
        view, seat, throws = battle.view, battle.seat, 2 * battle.level.throws
        deployment, muster = view.deployments[seat], view.musters[enemy]
        assert deployment is not None and muster is not None
        self._enemy, self._cannons = enemy, view.ships[seat].cannons
        us = Side(seat, battle.rosters[seat].completing(deployment))
        them = Side(enemy, battle.rosters[enemy].behind(muster))
        targets = (*view.ships[enemy].standing, *[NOWHERE] * view.may_hold)
        self._aims = all_aims(targets, len(self._cannons), len(self._cannons))
        self.held = len(self._aims) - 1
        """The broadside at a ship that is spared."""

        incoming = battle.fire(them, us, throws)
        harries = (self._aims[:, :, None] == battle.rosters[enemy].gunner[them.rows]).any(1)
        ours = incoming.fates[:, :, None, :, 0]
        self._ours = blend(ours[:, CALM], ours[:, HARRIED], harries)
        guns = battle.rosters[seat].guns[:, us.rows[0]]
        theirs = battle.broadsides(seat, guns, self._aims, them, throws)
        self._theirs = blend(theirs[:, :, CALM], theirs[:, :, HARRIED], incoming.harries[CALM].T)

        chances = win_chance(self._ours, [self._theirs])
        self._open = self._completing(begun)
        spread = np.array([len(set(aim)) for aim in self._aims[self._open].tolist()])
        self._open = self._open[spread <= max(battle.level.most_targets, spread.min())]
        matrix = Matrix(chances[self._open], _habit(battle, them))
        self._mix, _, (self._belief,) = solve([matrix], battle.level, battle.level.aim_sloppiness)
        self._chances = chances @ self._belief

    def drawn(self, rng: np.random.Generator) -> int:
        return int(rng.choice(self._open, p=self._mix))

    def best(self, begun: Aims) -> int:
        broadsides = self._completing(begun)
        return int(broadsides[self._chances[broadsides].argmax()])

    def fate(self, broadside: int) -> Floats:
        return self._theirs[:, broadside] @ self._belief

    def chance(self, broadside: int, bystanders: Sequence[Floats]) -> float:
        rivals = [self._theirs[:, broadside], *bystanders]
        return float(win_chance(self._ours[:, broadside], rivals) @ self._belief)

    def orders(self, broadside: int) -> list[Order]:
        return [
            Order(cannon, self._enemy, None if target == NOWHERE else SECTIONS[target])
            for cannon, target in zip(self._cannons, self._aims[broadside], strict=True)
        ]

    def _completing(self, begun: Aims) -> Ints:
        """The broadsides that keep the orders given and hold nothing more, which gains nothing."""
        given = [order.target for order in begun.orders if order.enemy == self._enemy]
        fixed, free = np.hsplit(self._aims, [len(given)])
        wanted = [NOWHERE if target is None else target for target in given]
        return np.flatnonzero((fixed == wanted).all(1) & (free != NOWHERE).all(1))


class Aiming:
    """The seat's aims, weighed."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        begun = battle.view.aims[battle.seat]
        assert begun is not None
        self._begun = begun
        self._fronts = {enemy: _Front(battle, enemy, begun) for enemy in battle.enemies}

    def drawn(self) -> Aims:
        spared, rng = self._drawn_spare(), self._battle.rng
        return self._plan(spared, {e: front.drawn(rng) for e, front in self._fronts.items()})

    def best(self, step: Sequence[str] = ()) -> tuple[Aims, float]:
        """The best aims that start with `step`, and their chance to win."""
        begun = self._begun
        for move in step:
            begun = begun.after(move)
        spares, chances = self._spares(begun)
        plan = self._plan(spares[chances.argmax()], self._best_broadsides(begun))
        return plan, float(chances.max())

    def _drawn_spare(self) -> int | None:
        battle = self._battle
        spares, chances = self._spares(self._begun)
        if battle.level.picks_on_the_weak and len(spares) > 1:
            enemies: list[int] = battle.rng.permutation(battle.enemies).tolist()
            return max(enemies, key=lambda enemy: sum(battle.view.ships[enemy].hull))
        mix = softmax(log_odds(chances) / battle.level.spare_sloppiness)
        return spares[battle.rng.choice(len(spares), p=mix)]

    def _best_broadsides(self, begun: Aims) -> dict[int, int]:
        return {enemy: front.best(begun) for enemy, front in self._fronts.items()}

    def _spares(self, begun: Aims) -> tuple[list[int | None], Floats]:
        """Whom we can still spare, and the chance to win by the best fire at the rest."""
        is_open = self._battle.view.must_spare and begun.spared is None
        spares: list[int | None] = [*self._fronts] if is_open else [begun.spared]
        broadsides = self._best_broadsides(begun)
        return spares, np.array([self._chance(spared, broadsides) for spared in spares])

    def _chance(self, spared: int | None, broadsides: Mapping[int, int]) -> float:
        fired = [
            (front, front.held if enemy == spared else broadsides[enemy])
            for enemy, front in self._fronts.items()
        ]
        return sum(
            front.chance(broadside, [other.fate(its) for other, its in fired if other is not front])
            for front, broadside in fired
        ) / len(fired)

    def _plan(self, spared: int | None, broadsides: Mapping[int, int]) -> Aims:
        engaged = [enemy for enemy in self._fronts if enemy != spared]
        orders = [order for e in engaged for order in self._fronts[e].orders(broadsides[e])]
        return Aims(spared, tuple(orders))


def _habit(battle: Battle, them: Side) -> Floats:
    """The chance that the enemy has blindly repeated each deployment, given its muster."""
    habits = battle.habits[them.seat]
    repeats = np.isin(them.rows, battle.rosters[them.seat].completing(habits.deployment))
    trust = habits.deployment_trust
    trust /= trust + (1 - trust) * _SAME_MUSTER_BY_CHANCE
    return np.asarray(repeats * trust / max(1, repeats.sum()))

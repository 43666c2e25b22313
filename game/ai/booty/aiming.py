"""Choosing aims: against each enemy, a matrix game of our broadside and its hidden crew."""

from collections.abc import Mapping, Sequence
from typing import Final

import numpy as np

from game.ai.booty import leanings
from game.ai.booty.deployment_table import CALM, NOWHERE, TARGETED
from game.ai.booty.gunnery import all_aims
from game.ai.booty.matrix_game import Matrix, solve
from game.ai.booty.outcomes import blend, log_odds, win_chance
from game.ai.booty.round_model import RoundModel, Side
from game.ai.numeric import Floats, Ints, softmax
from game.rules.booty.moves import Order
from game.rules.booty.pieces import SECTIONS
from game.rules.booty.plans import Aims

_SAME_MUSTER_BY_CHANCE: Final = 0.15
"""How often a rival who is not repeating a deployment still shows last round's muster."""
_ANY_MUSTER_BY_CHANCE: Final = 0.02
"""How often a rival who departs from a forecast shows any one muster."""


class _Matchup:
    """Our broadsides at one enemy, weighed against the deployments that its muster may hide."""

    def __init__(self, model: RoundModel, enemy: int, begun: Aims) -> None:
        view, seat, throws = model.view, model.seat, 2 * model.level.throws
        deployment, muster = view.deployments[seat], view.musters[enemy]
        assert deployment is not None and muster is not None
        self._enemy, self._cannons = enemy, view.ships[seat].cannons
        us = Side(seat, model.tables[seat].completing(deployment))
        them = Side(enemy, model.tables[enemy].behind(muster))
        targets = (*view.ships[enemy].standing, *[NOWHERE] * view.may_hold)
        self._aims = all_aims(targets, len(self._cannons), len(self._cannons))
        self.held = len(self._aims) - 1
        """The broadside at a ship that is spared."""

        incoming = model.fire(them, us, throws)
        targets_gunner = (self._aims[:, :, None] == model.tables[enemy].gunner[them.rows]).any(1)
        ours = incoming.outcomes[:, :, None, :, 0]
        self._ours = blend(ours[:, CALM], ours[:, TARGETED], targets_gunner)
        guns = model.tables[seat].guns[:, us.rows[0]]
        theirs = model.broadsides(seat, guns, self._aims, them, throws)
        self._theirs = blend(
            theirs[:, :, CALM], theirs[:, :, TARGETED], incoming.targets_gunner[CALM].T
        )

        chances = win_chance(self._ours, [self._theirs])
        self._open = self._completing(begun)
        spread = np.array([len(set(aim)) for aim in self._aims[self._open].tolist()])
        self._open = self._open[spread <= max(model.level.most_targets, spread.min())]
        self._matrix = Matrix(chances[self._open], _habit(model, them))
        liking = leanings.for_broadsides(model, enemy, self._aims[self._open])
        solution = solve([self._matrix], model.level, model.level.aim_temperature, liking)
        self._mix, _, (self._belief,) = solution
        self._chances = chances @ self._belief

    def sample(self, rng: np.random.Generator) -> int:
        return int(rng.choice(self._open, p=self._mix))

    def best(self, begun: Aims) -> int:
        broadsides = self._completing(begun)
        return int(broadsides[self._chances[broadsides].argmax()])

    def chances_by_hidden_crew(self) -> tuple[Floats, Floats]:
        return self._mix @ self._matrix.chances, self._matrix.chances.max(0)

    def outcome(self, broadside: int) -> Floats:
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


class AimSolver:
    """A mixed strategy over the seat's aims, and the chance of each."""

    def __init__(self, model: RoundModel) -> None:
        self._model = model
        begun = model.view.aims[model.seat]
        assert begun is not None
        self._begun = begun
        self._matchups = {enemy: _Matchup(model, enemy, begun) for enemy in model.enemies}

    def sample(self) -> Aims:
        spared, rng = self._sample_spare(), self._model.rng
        return self._plan(spared, {e: matchup.sample(rng) for e, matchup in self._matchups.items()})

    def best(self, step: Sequence[str] = ()) -> tuple[Aims, float]:
        """The best aims that start with `step`, and their chance to win."""
        begun = self._begun
        for move in step:
            begun = begun.after(move)
        spares, chances = self._spares(begun)
        plan = self._plan(spares[chances.argmax()], self._best_broadsides(begun))
        return plan, float(chances.max())

    def chances_by_hidden_crew(self, enemy: int) -> tuple[Floats, Floats]:
        """By row behind the enemy's muster: the chance of our mix, and if we knew the row."""
        return self._matchups[enemy].chances_by_hidden_crew()

    def _sample_spare(self) -> int | None:
        model = self._model
        spares, chances = self._spares(self._begun)
        liking = np.zeros(1) if len(spares) == 1 else leanings.for_sparing(model)
        if model.level.picks_on_the_weak and len(spares) > 1 and not liking.any():
            enemies: list[int] = model.rng.permutation(model.enemies).tolist()
            return max(enemies, key=lambda enemy: sum(model.view.ships[enemy].hull))
        mix = softmax((log_odds(chances) + liking) / model.level.spare_temperature)
        return spares[model.rng.choice(len(spares), p=mix)]

    def _best_broadsides(self, begun: Aims) -> dict[int, int]:
        return {enemy: matchup.best(begun) for enemy, matchup in self._matchups.items()}

    def _spares(self, begun: Aims) -> tuple[list[int | None], Floats]:
        """Whom we can still spare, and the chance to win by the best fire at the rest."""
        is_open = self._model.view.must_spare and begun.spared is None
        spares: list[int | None] = [*self._matchups] if is_open else [begun.spared]
        broadsides = self._best_broadsides(begun)
        return spares, np.array([self._chance(spared, broadsides) for spared in spares])

    def _chance(self, spared: int | None, broadsides: Mapping[int, int]) -> float:
        fired = [
            (matchup, matchup.held if enemy == spared else broadsides[enemy])
            for enemy, matchup in self._matchups.items()
        ]
        return sum(
            matchup.chance(
                broadside, [other.outcome(its) for other, its in fired if other is not matchup]
            )
            for matchup, broadside in fired
        ) / len(fired)

    def _plan(self, spared: int | None, broadsides: Mapping[int, int]) -> Aims:
        engaged = [enemy for enemy in self._matchups if enemy != spared]
        orders = [order for e in engaged for order in self._matchups[e].orders(broadsides[e])]
        return Aims(spared, tuple(orders))


def _habit(model: RoundModel, them: Side) -> Floats:
    """The chance that the enemy has repeated or kept to the forecast, by row behind its muster."""
    habits = model.habits[them.seat]
    repeats = np.isin(them.rows, model.tables[them.seat].completing(habits.deployment))
    trust = habits.deployment_trust
    trust /= trust + (1 - trust) * _SAME_MUSTER_BY_CHANCE
    habit: Floats = repeats * trust / max(1, repeats.sum())
    if model.forecast is None:
        return habit
    foreseen = model.forecast[them.rows]
    surprise = (1 - model.forecast.sum()) * _ANY_MUSTER_BY_CHANCE
    return np.asarray(habit + (1 - habit.sum()) * foreseen / (foreseen.sum() + surprise))

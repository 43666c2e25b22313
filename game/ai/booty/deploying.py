"""Choosing a deployment: a matrix game between shortlists, with the aims that would follow."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

import numpy as np

from game.ai.booty import leanings
from game.ai.booty.matrix_game import Matrix, solve
from game.ai.booty.outcomes import scaled, win_chance
from game.ai.booty.round_model import RoundModel, Side
from game.ai.booty.shortlist import Shortlister, merged
from game.ai.numeric import Floats, Ints
from game.rules.booty.plans import Deployment

_MOST_ADDED_RISK: Final = 0.2
"""The most that a deployment may add to the best one's risk of sinking this round."""


class _Matchup(NamedTuple):
    """Both outcomes in the fight with one enemy, by our deployment and theirs."""

    ours: Floats
    theirs: Floats
    habit: Floats

    def likely_outcome(self) -> Floats:
        """The enemy's, after the deployment that serves it best on the whole."""
        return self.theirs[:, :, [win_chance(self.ours, [self.theirs]).mean(0).argmin()]]


class DeploymentSolver:
    """A mixed strategy over the seat's shortlisted deployments, and the chance of each."""

    def __init__(
        self,
        model: RoundModel,
        also: Sequence[str] = (),
        finalists: Mapping[int, float] | None = None,
    ) -> None:
        """`also` is a step that has to be among those weighed.

        `finalists` replace the shortlist: rows, each with what a disguise adds to its chance.
        """
        self._model, self._table = model, model.tables[model.seat]
        begun = model.view.deployments[model.seat]
        assert begun is not None
        self._begun = begun
        liking = leanings.for_deployments(model)
        self._rows = np.array([*finalists]) if finalists else self._shortlist(also, liking)
        matchups = [_matchup(model, Side(model.seat, self._rows), enemy) for enemy in model.enemies]
        matrices = []
        for matchup in matchups:
            bystanders = [other.likely_outcome() for other in matchups if other is not matchup]
            chances = win_chance(matchup.ours, [matchup.theirs, *bystanders])
            if finalists:
                chances = np.minimum(1, chances + np.array([*finalists.values()])[:, None])
            matrices.append(Matrix(chances, matchup.habit))
        self._mix, self._chances, _ = solve(
            matrices, model.level, model.level.deploy_temperature, liking[self._rows]
        )
        safety = np.min([matchup.ours[0].min(1) for matchup in matchups], axis=0)
        self._mix *= safety >= safety[self._chances.argmax()] - _MOST_ADDED_RISK
        self._mix /= self._mix.sum()

    def sample(self) -> Deployment:
        return self._table.deployment(self._model.rng.choice(self._rows, p=self._mix))

    def best(self, step: Sequence[str] = ()) -> tuple[Deployment, float]:
        """The best deployment that starts with `step`, and its chance to win."""
        is_open = np.isin(self._rows, self._table.completing(self._after(step)))
        index = np.where(is_open, self._chances, -1).argmax()
        return self._table.deployment(self._rows[index]), float(self._chances[index])

    def mix_by_row(self) -> Floats:
        """How often it plays each row of the seat's table."""
        return np.asarray(np.bincount(self._rows, self._mix, len(self._table.rows)), float)

    def ranked_rows(self) -> list[int]:
        """The shortlist, best first."""
        return [int(row) for row in self._rows[np.argsort(-self._chances)]]

    def _shortlist(self, also: Sequence[str], liking: Floats) -> Ints:
        model, starts = self._model, dict.fromkeys([self._begun, self._after(also)])
        shortlister = Shortlister(model, model.seat, liking)
        count = model.level.shortlist * model.level.breadth
        return merged([shortlister.best(self._table.completing(plan), count) for plan in starts])

    def _after(self, step: Sequence[str]) -> Deployment:
        plan = self._begun
        for move in step:
            plan = plan.after(move)
        return plan


def _matchup(model: RoundModel, us: Side, enemy: int) -> _Matchup:
    table, habits, shortlister = model.tables[enemy], model.habits[enemy], Shortlister(model, enemy)
    rows = shortlister.best(table.rows, max(1, model.level.shortlist // len(model.enemies)))
    habit = np.zeros(len(rows))
    if habits.deployment_trust:
        repeats = shortlister.best(table.completing(habits.deployment), 1)
        rows = merged([rows, repeats])
        habit = np.isin(rows, repeats) * habits.deployment_trust / len(repeats)
    if (forecast := model.forecast) is not None:
        blind = np.bincount(rows, habit, len(forecast)) + (1 - habit.sum()) * forecast
        rows = merged([rows, np.flatnonzero(forecast)])
        habit = blind[rows]
    them = Side(enemy, rows)
    outgoing = model.fire(us, them, model.level.throws)
    incoming = model.fire(them, us, model.level.throws)
    # Four careful ships all last into the storm, whatever their levels.
    caution = model.level.caution ** (2 if model.view.must_spare else 1)
    ours = scaled(incoming.against(outgoing).swapaxes(1, 2), caution)
    return _Matchup(ours, outgoing.against(incoming), habit)

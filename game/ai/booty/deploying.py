"""Choosing a deployment: a matrix game between shortlists, with the aims that would follow."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from game.ai.booty.battle import Battle, Side
from game.ai.booty.fates import scaled, win_chance
from game.ai.booty.mixing import Matrix, solve
from game.ai.booty.shortlist import Screen, merged
from game.ai.numeric import Floats
from game.rules.booty.plans import Deployment

_WILDEST_GAMBLE: Final = 0.2
"""The most that a deployment may add to the best one's risk of sinking this round."""


class _Front(NamedTuple):
    """Both fates in the fight with one enemy, by our deployment and theirs."""

    ours: Floats
    theirs: Floats
    habit: Floats

    def likely_fate(self) -> Floats:
        """The enemy's, after the deployment that serves it best on the whole."""
        return self.theirs[:, :, [win_chance(self.ours, [self.theirs]).mean(0).argmin()]]


class Deploying:
    """The seat's deployments, weighed."""

    def __init__(self, battle: Battle, also: Sequence[str] = ()) -> None:
        """`also` is a step that has to be among those weighed."""
        self._battle, self._roster = battle, battle.rosters[battle.seat]
        begun = battle.view.deployments[battle.seat]
        assert begun is not None
        self._begun = begun
        screen, count = Screen(battle, battle.seat), battle.level.shortlist
        starts = dict.fromkeys([begun, self._after(also)])
        self._rows = merged([screen.best(self._roster.completing(plan), count) for plan in starts])
        fronts = [_front(battle, Side(battle.seat, self._rows), enemy) for enemy in battle.enemies]
        matrices = []
        for front in fronts:
            bystanders = [other.likely_fate() for other in fronts if other is not front]
            chances = win_chance(front.ours, [front.theirs, *bystanders])
            matrices.append(Matrix(chances, front.habit))
        self._mix, self._chances, _ = solve(matrices, battle.level, battle.level.deploy_sloppiness)
        safety = np.min([front.ours[0].min(1) for front in fronts], axis=0)
        self._mix *= safety >= safety[self._chances.argmax()] - _WILDEST_GAMBLE
        self._mix /= self._mix.sum()

    def drawn(self) -> Deployment:
        return self._roster.deployment(self._battle.rng.choice(self._rows, p=self._mix))

    def best(self, step: Sequence[str] = ()) -> tuple[Deployment, float]:
        """The best deployment that starts with `step`, and its chance to win."""
        is_open = np.isin(self._rows, self._roster.completing(self._after(step)))
        index = np.where(is_open, self._chances, -1).argmax()
        return self._roster.deployment(self._rows[index]), float(self._chances[index])

    def _after(self, step: Sequence[str]) -> Deployment:
        plan = self._begun
        for move in step:
            plan = plan.after(move)
        return plan


def _front(battle: Battle, us: Side, enemy: int) -> _Front:
    roster, habits, screen = battle.rosters[enemy], battle.habits[enemy], Screen(battle, enemy)
    rows = screen.best(roster.rows, max(1, battle.level.shortlist // len(battle.enemies)))
    habit = np.zeros(len(rows))
    if habits.deployment_trust:
        repeats = screen.best(roster.completing(habits.deployment), 1)
        rows = merged([rows, repeats])
        habit = np.isin(rows, repeats) * habits.deployment_trust / len(repeats)
    them = Side(enemy, rows)
    outgoing = battle.fire(us, them, battle.level.throws)
    incoming = battle.fire(them, us, battle.level.throws)
    # Four careful ships all last into the storm and share the win, whatever their levels.
    caution = battle.level.caution ** (2 if battle.view.must_spare else 1)
    ours = scaled(incoming.against(outgoing).swapaxes(1, 2), caution)
    return _Front(ours, outgoing.against(incoming), habit)

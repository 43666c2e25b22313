"""The Admiral's duel: she takes her rival's seat in thought, with only what is public.

That tells her how a sound rival deploys, and where it aims at each muster that she might show.
"""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Final

import numpy as np

from game.ai.booty.aiming import AimSolver
from game.ai.booty.deploying import DeploymentSolver
from game.ai.booty.levels import BY_NAME
from game.ai.booty.round_model import RoundModel
from game.ai.numeric import Floats
from game.rules.booty.pieces import Phase
from game.rules.booty.plans import Aims, Deployment, Muster
from game.rules.booty.view import BootyView

_SOUND: Final = BY_NAME["expert"]
_WIDE: Final = _SOUND._replace(breadth=4, throws=12, iterations=24)
_FINE: Final = _SOUND._replace(throws=60, deploy_temperature=0.006, aim_temperature=0.006)

_TRUST: Final = 0.8
"""The chance that the rival plays as foreseen. Otherwise it is taken to see through her."""
_FORECAST_RUNS: Final = 2
"""Shortlists vary from run to run."""
_RAREST: Final = 0.005
"""Rarer deployments are left out of the forecast, since each costs work."""
_FINALISTS: Final = 16
_MUSTERS: Final = 6
_BLUFFS_PER_MUSTER: Final = 3
_RIVAL_DEPLOYMENTS: Final = 2
"""Those from which the rival's aim at a muster is worked out."""


def duel_solver(view: BootyView, rng: Random, effort: float = 1.0) -> DeploymentSolver | AimSolver:
    """With two ships afloat."""
    assert view.actor is not None
    (rival,) = view.enemies(view.actor)
    forecast = _forecast(_before_deploying(view, rival))
    model = RoundModel(view, _FINE, rng, forecast=_TRUST * forecast)
    if view.phase is not Phase.DEPLOY:
        return AimSolver(model)
    wide = RoundModel(view, _WIDE.scaled(effort), rng, forecast=model.forecast)
    table = model.tables[model.seat]
    open_rows = table.completing(view.deployments[model.seat] or Deployment())
    edges = dict.fromkeys(DeploymentSolver(wide).ranked_rows()[:_FINALISTS], 0.0)
    musters = dict.fromkeys(table.deployment(row).muster() for row in edges)
    for muster in list(musters)[:_MUSTERS]:
        chances, gains = _disguises(model, muster, forecast, rng)
        rows = table.behind(muster)
        is_open = np.isin(rows, open_rows)
        bluffs = rows[is_open][np.argsort(-chances[is_open])[:_BLUFFS_PER_MUSTER]]
        for row, gain in zip(rows.tolist(), gains.tolist(), strict=True):
            if row in edges or row in bluffs:
                edges[row] = _TRUST * gain
    return DeploymentSolver(model, finalists=edges)


@lru_cache(maxsize=1)
def _forecast(rivals_view: BootyView) -> Floats:
    """The chance of each row of its table. The seed is fixed so that a round needs it once."""
    rng = Random(0)
    models = (RoundModel(rivals_view, _SOUND, rng) for _ in range(_FORECAST_RUNS))
    mix = np.mean([DeploymentSolver(model).mix_by_row() for model in models], axis=0)
    mix *= mix >= min(_RAREST, mix.max())
    return np.asarray(mix / mix.sum())


def _disguises(
    model: RoundModel, muster: Muster, forecast: Floats, rng: Random
) -> tuple[Floats, Floats]:
    """By deployment behind `muster`: our chance, and how much of it comes from being hidden."""
    (rival,) = model.enemies
    evenly = (np.arange(_RIVAL_DEPLOYMENTS) + 0.5) / _RIVAL_DEPLOYMENTS
    replies = []
    for row in np.unique(np.searchsorted(forecast.cumsum(), evenly)):
        view = _before_aiming(model.view, rival, model.tables[rival].deployment(row), muster)
        replies.append(AimSolver(RoundModel(view, _SOUND, rng)).chances_by_hidden_crew(model.seat))
    guessing, knowing = np.mean(replies, axis=0)
    return 1 - guessing, knowing - guessing


def _before_deploying(view: BootyView, rival: int) -> BootyView:
    """What `rival` saw when the round began."""
    seats = range(len(view.ships))
    return replace(
        view,
        seat=rival,
        actor=rival,
        legal=(),
        phase=Phase.DEPLOY,
        deployments=tuple(Deployment() if seat == rival else None for seat in seats),
        musters=(None,) * len(seats),
        aims=tuple(Aims() if seat == rival else None for seat in seats),
    )


def _before_aiming(view: BootyView, rival: int, its_plan: Deployment, ours: Muster) -> BootyView:
    """What `rival` would see if it deployed so, and we showed this muster."""
    seats, musters = range(len(view.ships)), {rival: its_plan.muster(), view.actor: ours}
    return replace(
        _before_deploying(view, rival),
        phase=Phase.AIM,
        deployments=tuple(its_plan if seat == rival else None for seat in seats),
        musters=tuple(map(musters.get, seats)),
    )

"""The opponent for Hands Off Me Booty!: it plays a mixed strategy for each round."""

from collections.abc import Sequence
from random import Random

from game.ai.booty import foresight, outguessing
from game.ai.booty.aiming import AimSolver
from game.ai.booty.deploying import DeploymentSolver
from game.ai.booty.levels import BY_NAME
from game.ai.booty.round_model import RoundModel
from game.ai.core import Verdict
from game.ai.rogues import PLAIN, Style
from game.rules.booty.pieces import Phase
from game.rules.booty.state import Booty
from game.rules.booty.view import BootyView
from game.rules.core import State, View


def choose(
    view: View, level: str, rng: Random, effort: float = 1.0, style: Style = PLAIN
) -> list[str]:
    assert isinstance(view, BootyView)
    if style.thinks_deeply and level == "expert" and len(view.afloat) == 2:
        return view.moves_for(outguessing.duel_solver(view, rng, effort).sample())
    model = RoundModel(view, BY_NAME[level].scaled(effort), rng, style=style)
    return view.moves_for(solver_for(model).sample())


def win_chances(state: State) -> list[float]:
    assert isinstance(state, Booty)
    return foresight.chances(state)


def judge(view: View, moves: list[str], rng: Random) -> Verdict:
    assert isinstance(view, BootyView)
    plans = solver_for(RoundModel(view, BY_NAME["expert"], rng), moves)
    (_, chance), (best, best_chance) = plans.best(moves), plans.best()
    if best_chance <= chance:
        return Verdict(chance, tuple(moves), chance)
    return Verdict(chance, tuple(view.moves_for(best)), best_chance)


def solver_for(model: RoundModel, also: Sequence[str] = ()) -> DeploymentSolver | AimSolver:
    """For the phase under way. Its plans include some that start with the moves `also`."""
    return DeploymentSolver(model, also) if model.view.phase is Phase.DEPLOY else AimSolver(model)

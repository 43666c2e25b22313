"""Who aims at the goals of the Booty island, and how its puzzle is kept small enough to search."""

from collections import Counter
from random import Random
from typing import Final

from game.ai.booty import solver_for
from game.ai.booty.levels import Level
from game.ai.booty.round_model import RoundModel
from game.ai.rogues import Style
from game.rules.booty.state import Booty
from game.rules.booty.view import BootyView

_WARY: Final = Level(shortlist=1, throws=12, iterations=24, caution=1.5)
_GUARDED: Final = Style(daring=-3, aggression=-3)


def _keep_whole(view: BootyView, rng: Random) -> list[str]:
    """Expert plays to win, which is a worse way to last a few rounds."""
    return view.moves_for(solver_for(RoundModel(view, _WARY, rng, style=_GUARDED)).sample())


PLAYERS: Final = {"one-for-the-camera": ["expert:flash"] * 3, "crossfire": [_keep_whole] * 3}


def puzzle_odds(state: Booty, seat: int) -> dict[str, float]:
    """Rivals roll their best, and one of the solver's rolls stands for all that do as much harm."""
    shot, rolls = state.history[-1].shots[len(state.rolls)], state.moves()
    if shot.seat != seat:
        return {rolls[-1]: 1.0}
    hull = state.ships[shot.enemy].hull[shot.target]
    harms = [min(hull, shot.damage(face)) for face in range(1, len(rolls) + 1)]
    return {rolls[harms.index(harm)]: count / len(rolls) for harm, count in Counter(harms).items()}

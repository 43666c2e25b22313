"""Computer opponents. They are given a view and nothing else. `choose` is public."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import cast

from game.ai.core import LEVELS, RANDOM, Opponent
from game.ai.rogues import style_of
from game.catalogue import module_name
from game.rules.core import View

__all__ = ["choose"]


def choose(view: View, level: str = "expert", seed: int = 0, rogue: str | None = None) -> list[str]:
    """One or more moves for the view's seat, to play in order.

    A rogue plays the level in a style. The same arguments always give the same moves.
    """
    if level not in (*LEVELS, RANDOM):
        raise ValueError(f"unknown level {level!r}; the levels are {', '.join(LEVELS)}")
    style, moves = style_of(rogue), view.moves()
    if not moves:
        raise ValueError("it is not this view's turn")
    rng = Random(seed)
    if level == RANDOM or len(moves) == 1:
        return [rng.choice(moves)]
    return opponent_for(view.game).choose(view, level, rng, style=style.for_one_decision(rng))


@cache
def opponent_for(game_id: str) -> Opponent:
    """The game's own opponent if it has one, else the generic search.

    Imported on first use, which keeps numpy out of the window's process.
    """
    name = module_name(__name__, game_id)
    return cast(Opponent, import_module(name if find_spec(name) else f"{__name__}.search"))

"""Who aims at the goals of the Booty island, and how its puzzle is kept small enough to search."""

from collections import Counter
from typing import Final

from game.rules.booty.state import Booty

PLAYERS: Final = {"one-for-the-camera": ["expert:flash"] * 3}


def puzzle_odds(state: Booty, seat: int) -> dict[str, float]:
    """Rivals roll their best, and one of the solver's rolls stands for all that do as much harm."""
    shot, rolls = state.history[-1].shots[len(state.rolls)], state.moves()
    if shot.seat != seat:
        return {rolls[-1]: 1.0}
    hull = state.ships[shot.enemy].hull[shot.target]
    harms = [min(hull, shot.damage(face)) for face in range(1, len(rolls) + 1)]
    return {rolls[harms.index(harm)]: count / len(rolls) for harm, count in Counter(harms).items()}

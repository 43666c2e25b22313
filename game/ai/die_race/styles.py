"""What a rogue's traits mean in a race: when to sprint, and where to throw Dynamite."""

from typing import Final

from game.ai.die_race.odds import mean_sprint
from game.ai.rogues import Style
from game.rules.die_race.moves import Blast, Hold, StartSprint
from game.rules.die_race.view import Phase, RaceView

_PROMISING_TANK: Final = range(3, 6)
"""A show-off nurses a tank of this size, and lets a bigger one go."""


def urge_to_hold(view: RaceView, style: Style) -> float:
    """From -1, for a driver who longs to sprint, to 1. It is 0 in plain play."""
    rivals = [seat for seat in range(view.rules.players) if seat != view.driver]
    deficit = max(view.distances[seat] for seat in rivals) - view.distances[view.driver]
    is_last_bomb = view.is_last_heat and view.bombs_drawn + 1 == view.rules.last_bomb
    would_overtake = 0 <= deficit < mean_sprint(view.tank)
    # A spoiler waits for the bomb whenever it would cost a rival more.
    is_outgunned = view.tank.size < max(view.tanks[seat].size for seat in rivals)
    urge = (
        style.daring
        + style.patience * (0 if is_last_bomb else 0.7)
        + style.flair * (view.tank.size in _PROMISING_TANK)
        - max(0.0, style.aggression) * would_overtake
        + style.spite * (1 if is_outgunned else -0.5)
    )
    return max(-1.0, min(1.0, urge))


def favourite_victim(view: RaceView, style: Style) -> int | None:
    """None if the style does not care. A grudge is against whoever has got furthest."""
    if style.grudge:
        return max(view.targets(), key=view.distances.__getitem__)
    if style.spite:
        return view.fullest_target()
    if style.aggression < -0.5:
        return min(view.targets(), key=lambda seat: view.tanks[seat].size)
    return None


def liking(view: RaceView, style: Style, move: str) -> float:
    """From 0 to 1, how much the style wants a move of a decision."""
    if view.phase is Phase.BLAST:
        victim = favourite_victim(view, style)
        return float(victim is not None and move == str(Blast(victim)))
    urge = urge_to_hold(view, style)
    return max(0.0, {str(Hold()): urge, str(StartSprint()): -urge}[move])

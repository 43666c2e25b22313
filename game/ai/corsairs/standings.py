"""Each seat's chance to win, from a few features of its position."""

import math
from typing import Final, NamedTuple

from game.ai.corsairs import routes
from game.ai.corsairs.beliefs import DIGS_A_TURN, Beliefs
from game.ai.corsairs.weights import Prospects, WinModel, tuning_for
from game.rules.corsairs.components import ACTIONS, PIECE_VALUE
from game.rules.corsairs.view import CorsairsView

_AMPLE_ROUNDS: Final = 3
_NEAR_SPOTS: Final = 3
_FADING: Final = 0.75
"""What is left of a spot's worth for each action that it lies away."""


class Standings(NamedTuple):
    prospects: list[Prospects]
    rounds_left: float


def chances(
    beliefs: Beliefs,
    model: WinModel | None = None,
    *,
    mover_loses: float = 0.0,
    finisher: int | None = None,
) -> list[float]:
    """Each seat's chance; the keywords suppose a loss of gold, or who will dig the X."""
    model = model or tuning_for(beliefs.view.rules).play_model
    prospects, rounds_left = standings_of(beliefs, finisher)
    totals = [
        sum(weight * part for weight, part in zip(model.prospects, parts, strict=True))
        for parts in prospects
    ]
    totals[beliefs.view.mover] -= mover_loses
    spread = model.uncertainty.spread(rounds_left)
    odds = [math.exp((total - max(totals)) / spread) for total in totals]
    return [odd / sum(odds) for odd in odds]


def standings_of(beliefs: Beliefs, finisher: int | None = None) -> Standings:
    view = beliefs.view
    seats = range(view.players)
    if view.cross is None:
        pieces = len(view.buried_pieces)
        turns = pieces * (view.undug + 1) / (pieces + 1) / DIGS_A_TURN
    else:
        if finisher is None:
            would_win = (seat for seat in seats if beliefs.lead(seat) + PIECE_VALUE > 0)
            finisher = min(would_win, key=lambda seat: turn_at_cross(view, seat))
        turns = turn_at_cross(view, finisher) - view.turn
    rounds_left = min(turns / view.players, view.rounds_left + 1)
    time_left = time_to_use(rounds_left)
    prospects = [
        Prospects(
            score=beliefs.scores[seat],
            premium=sum(beliefs.stacks[seat]) * time_left,
            points=view.pirates[seat].points * time_left,
            tempo=actions_left(view, seat) * (seat >= view.mover) * time_left,
            access=_access(view, seat) * time_left,
            cross=seat == finisher,
        )
        for seat in seats
    ]
    return Standings(prospects, rounds_left)


def time_to_use(rounds_left: float) -> float:
    """Up to 1: how much unsold goods, points and a good position still count for."""
    return min(1.0, math.sqrt(rounds_left / _AMPLE_ROUNDS))


def tie_break(pieces: int, rivals_pieces: int) -> float:
    """Half a gold either way, since more pieces win a tie."""
    return max(-1, min(1, pieces - rivals_pieces)) / 2


def next_turn(view: CorsairsView, seat: int) -> int:
    """The turn in which a seat acts next, which for the mover is this one."""
    return view.turn + (seat - view.mover) % view.players


def actions_left(view: CorsairsView, seat: int) -> int:
    return view.actions if seat == view.mover else ACTIONS


def turn_at_cross(view: CorsairsView, seat: int) -> int:
    """The first turn in which a seat could dig the X."""
    assert view.cross is not None
    distance = distances(view, seat)[view.cross]
    later_turns = (distance + ACTIONS - actions_left(view, seat)) // ACTIONS
    turn = next_turn(view, seat) + later_turns * view.players
    return turn if turn >= (view.opening_turn(view.cross) or 0) else turn + view.players


def distances(view: CorsairsView, seat: int) -> list[int]:
    """The actions that a seat's captain needs to get to each space."""
    return routes.captain_distances(routes.NUMBER[view.pirates[seat].position])


def _access(view: CorsairsView, seat: int) -> float:
    """How near a seat is to the spots that are open by its turn after next."""
    away, soon = distances(view, seat), next_turn(view, seat) + view.players
    near = sorted(away[spot] for spot, opens in view.opens if opens <= soon)
    return sum(_FADING**distance for distance in near[:_NEAR_SPOTS])

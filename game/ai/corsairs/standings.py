"""Each seat's chance to win, from a few features of its position."""

import math
from typing import Final

from game.ai.corsairs import routes
from game.ai.corsairs.beliefs import DIGS_A_TURN, Beliefs
from game.ai.corsairs.weights import SPREAD, STANDING, Standing
from game.rules.corsairs.pieces import ACTIONS
from game.rules.corsairs.view import CorsairsView

_USUAL_ROUNDS: Final = 15
_NEAR_SPOTS: Final = 3
_FADING: Final = 0.75


def chances(
    beliefs: Beliefs, *, mover_loses: float = 0.0, first_at_cross: int | None = None
) -> list[float]:
    """Each seat's chance; the keywords suppose a loss of gold, or who will get to the X."""
    totals = [
        sum(weight * part for weight, part in zip(STANDING, standing, strict=True))
        for standing in standings(beliefs, first_at_cross)
    ]
    totals[beliefs.view.mover] -= mover_loses
    spread = SPREAD[0] + SPREAD[1] * uncertainty(beliefs.view)
    odds = [math.exp((total - max(totals)) / spread) for total in totals]
    return [odd / sum(odds) for odd in odds]


def uncertainty(view: CorsairsView) -> float:
    """About 1 at the start of a game and 0 at its end, by the root of the play that is left."""
    pieces = len(view.buried_pieces)
    digs = view.players if view.cross is not None else pieces * (view.undug + 1) / (pieces + 1)
    turns = min(digs / DIGS_A_TURN / view.players, view.rounds_left + 0.5)
    return math.sqrt(turns / _USUAL_ROUNDS)


def standings(beliefs: Beliefs, first_at_cross: int | None = None) -> list[Standing]:
    view = beliefs.view
    seats = range(view.players)
    if first_at_cross is None and view.cross is not None:
        first_at_cross = min(seats, key=lambda seat: turn_at_cross(view, seat))
    # What takes time to use counts for less as the end nears.
    time_left = min(1.0, 2 * uncertainty(view))
    return [
        Standing(
            score=beliefs.scores[seat],
            premium=sum(beliefs.lots[seat]) * time_left,
            points=view.pirates[seat].points * time_left,
            tempo=_tempo(view, seat),
            access=_access(view, seat) * time_left,
            cross=seat == first_at_cross,
        )
        for seat in seats
    ]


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
    return routes.captain_distances(routes.NUMBER[view.pirates[seat].berth])


def _tempo(view: CorsairsView, seat: int) -> float:
    """Actions still to come in this round."""
    return actions_left(view, seat) if seat >= view.mover else 0


def _access(view: CorsairsView, seat: int) -> float:
    away, soon = distances(view, seat), next_turn(view, seat) + view.players
    near = sorted(away[spot] for spot, opens in view.opens if opens <= soon)
    return sum(_FADING**distance for distance in near[:_NEAR_SPOTS])

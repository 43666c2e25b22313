"""The actions that are open to the pirate whose turn it is."""

from typing import TYPE_CHECKING, Final

from game.rules.corsairs.atoll import DOCKS, FOOTING, LANE, NEIGHBOURS, SAIL, WALK, WATER
from game.rules.corsairs.pieces import MOST_POINTS, galleon_at

if TYPE_CHECKING:
    from game.rules.corsairs.state import Corsairs

_SAILS_FROM: Final = [[SAIL[to] for to in near if to in WATER] for near in NEIGHBOURS]
_WALKS_FROM: Final = [[WALK[to] for to in near if to in FOOTING] for near in NEIGHBOURS]
_ON_LANE: Final = frozenset(LANE)


def open_to(state: "Corsairs", seat: int) -> list[str]:
    ship, captain = state.ships[seat], state.captains[seat]
    moves = _SAILS_FROM[ship] + _WALKS_FROM[captain]
    if ship in NEIGHBOURS[captain] and ship not in DOCKS:
        moves.append(WALK[ship])
    if captain in state.opens and state.opens[captain] <= state.turn:
        moves.append("dig")
    if state.points[seat] < MOST_POINTS:
        moves.append("rum")
    if ship in DOCKS or captain in DOCKS:
        moves += [f"sell {item}" for item in dict.fromkeys(state.holds[seat])]
    if state.points[seat] and not state.has_attacked:
        moves += _attacks(state, seat)
    moves.append("end")
    return moves


def _attacks(state: "Corsairs", seat: int) -> list[str]:
    ship, captain = state.ships[seat], state.captains[seat]
    moves = []
    for rival, hold in enumerate(state.holds):
        if rival == seat or not hold or state.guard_ends[rival] > state.turn:
            continue
        spaces = state.ships[rival], state.captains[rival]
        if captain in spaces or ship in spaces:
            most = state.points[seat] if captain in spaces else 1
            moves += [f"attack {rival} {dice}" for dice in range(1, most + 1)]
    if ship in _ON_LANE and galleon_at(ship, state.chests, state.round) is not None:
        most = state.points[seat] if captain == ship else 1
        moves += [f"attack galleon {dice}" for dice in range(1, most + 1)]
    return moves

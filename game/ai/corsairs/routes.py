"""Distances between positions, each a ship's space and its captain's, which are numbered here."""

from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from game.ai.numeric import Flags
from game.rules.corsairs.atoll import DOCKS, FOOTING, SPACES, SPOTS, WATER
from game.rules.corsairs.trips import Position, steps

POSITIONS: Final = [
    Position(ship, captain) for ship in sorted(WATER) for captain in sorted({ship, *FOOTING})
]
NUMBER: Final = {position: number for number, position in enumerate(POSITIONS)}
STEPS: Final = [{move: NUMBER[end] for move, end in steps(position)} for position in POSITIONS]

Arrival = tuple[int, int]
"""The actions that a trip takes, and the position in which it ends."""

_MOST_ENDINGS: Final = 3
_MARKET_DETOUR: Final = 2
_CACHE_SIZE: Final = 2_048
"""The answers that each look-up keeps: enough for a decision, out of millions."""


def _all_distances() -> NDArray[np.uint8]:
    """Breadth-first search from every position at once, on sets packed into bits."""
    count, width = len(POSITIONS), max(map(len, STEPS)) + 1
    onward = np.array(
        [[*ends.values()] + [start] * (width - len(ends)) for start, ends in enumerate(STEPS)]
    )
    reached = np.packbits(np.eye(count, dtype=bool), axis=1)
    distances = np.zeros((count, count), np.uint8)
    while (unreached := np.unpackbits(~reached, axis=1, count=count)).any():
        distances += unreached
        reached = np.bitwise_or.reduce(reached[onward], axis=1)
    return distances


_DISTANCES: Final = _all_distances()
_SHIPS, _CAPTAINS = np.array(POSITIONS).T
_CAPTAIN_DISTANCES: Final = np.stack(
    [_DISTANCES[:, space == _CAPTAINS].min(axis=1) for space in SPACES], axis=1
)
_CONVENIENCE: Final = (0.7 ** _CAPTAIN_DISTANCES[:, SPOTS + DOCKS]).sum(axis=1)
"""How near a position is to things worth doing. It decides between trips of equal length."""
# Rounded, so that the last bit of a sum cannot order mirror images differently by platform.
_TIE_BREAKS: Final = -_CONVENIENCE.round(6)
_TIE_BREAK: Final[list[float]] = _TIE_BREAKS.tolist()


@lru_cache(_CACHE_SIZE)
def captain_distances(start: int) -> list[int]:
    """The actions that it takes to get the captain to each space."""
    return list(_CAPTAIN_DISTANCES[start].tolist())


@lru_cache(_CACHE_SIZE)
def captain_arrivals(start: int, space: int) -> list[Arrival]:
    """The shortest trips of the captain to a space, which differ in where they leave the ship."""
    return _nearest(start, space == _CAPTAINS)


@lru_cache(_CACHE_SIZE)
def ship_arrivals(start: int, space: int) -> list[Arrival]:
    """The shortest trips of the ship, and of the ship with its captain."""
    is_there = space == _SHIPS
    manned = _nearest(start, is_there & (space == _CAPTAINS))
    return list(dict.fromkeys(_nearest(start, is_there) + manned))


@lru_cache(_CACHE_SIZE)
def market_arrivals(start: int) -> list[Arrival]:
    """The sensible ways to get either figure to a dock."""
    found = {
        arrival
        for dock in DOCKS
        for arrival in ship_arrivals(start, dock) + captain_arrivals(start, dock)
    }
    nearest, _ = min(found)
    farthest = nearest + _MARKET_DETOUR if nearest else 0
    return sorted(arrival for arrival in found if arrival[0] <= farthest)


@lru_cache(_CACHE_SIZE)
def spots_by_distance(start: int) -> list[int]:
    return sorted(SPOTS, key=captain_distances(start).__getitem__)


@lru_cache(_CACHE_SIZE)
def waypoints(start: int, end: int, actions: int) -> list[int]:
    """Where a shortest trip can have got to after so many actions, the most convenient first."""
    left = _DISTANCES[start, end] - actions
    reached = np.flatnonzero(_DISTANCES[start] == actions)
    return _most_convenient_first(reached[_DISTANCES[reached, end] == left])


@lru_cache(_CACHE_SIZE)
def towards(start: int, space: int, actions: int) -> int:
    """How far so many actions get the captain on his way to a space."""
    distance, end = captain_arrivals(start, space)[0]
    return end if distance <= actions else waypoints(start, end, actions)[0]


def approaches(start: int, space: int, actions: int) -> list[int]:
    """Every position within so many actions, from the one whose captain is nearest to a space."""
    within = np.flatnonzero(_DISTANCES[start] <= actions)
    order = np.lexsort((_TIE_BREAKS[within], _CAPTAIN_DISTANCES[within, space]))
    return list(within[order].tolist())


@lru_cache(_CACHE_SIZE)
def path(start: int, end: int) -> tuple[str, ...]:
    if start == end:
        return ()
    onward = waypoints(start, end, 1)[0]
    move = next(move for move, position in STEPS[start].items() if position == onward)
    return (move, *path(onward, end))


def _nearest(start: int, is_goal: Flags) -> list[Arrival]:
    distance = int(_DISTANCES[start, is_goal].min())
    ends = _most_convenient_first(np.flatnonzero(is_goal & (_DISTANCES[start] == distance)))
    return [(distance, end) for end in ends[:_MOST_ENDINGS]]


def _most_convenient_first(positions: NDArray[np.intp]) -> list[int]:
    return sorted(positions.tolist(), key=_TIE_BREAK.__getitem__)

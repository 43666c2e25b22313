"""The shortest ways to move a captain or a ship, as lists of moves."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.corsairs.atoll import FOOTING, NEIGHBOURS, SAIL, WALK, WATER


class Berth(NamedTuple):
    """Where one pirate's two figures are."""

    ship: int
    captain: int


class Trip(NamedTuple):
    moves: tuple[str, ...]
    end: Berth

    @property
    def cost(self) -> int:
        return len(self.moves)


def sailings(berth: Berth) -> Iterator[tuple[str, Berth]]:
    ship, captain = berth
    for space in NEIGHBOURS[ship]:
        if space in WATER:
            yield SAIL[space], Berth(space, space if captain == ship else captain)


def steps(berth: Berth) -> Iterator[tuple[str, Berth]]:
    """Every sail and walk, with where it leads."""
    yield from sailings(berth)
    for space in NEIGHBOURS[berth.captain]:
        if space in FOOTING or space == berth.ship:
            yield WALK[space], Berth(berth.ship, space)


def trips(start: Berth, actions: int, may_walk: bool = True) -> list[Trip]:
    """A shortest trip to every berth within reach, nearest first."""
    found, visited = [Trip((), start)], {start}
    for trip in found:
        if trip.cost == actions:
            break
        for move, berth in (steps if may_walk else sailings)(trip.end):
            if berth not in visited:
                visited.add(berth)
                found.append(Trip((*trip.moves, move), berth))
    return found


def captain_trips(start: Berth, actions: int) -> dict[int, Trip]:
    """The shortest trip to each space that the captain can reach; of equals, the least walked."""

    def effort(trip: Trip) -> tuple[int, int]:
        return trip.cost, sum(move.startswith("walk") for move in trip.moves)

    best: dict[int, Trip] = {}
    for trip in sorted(trips(start, actions), key=effort):
        best.setdefault(trip.end.captain, trip)
    del best[start.captain]
    return best


def ship_trips(start: Berth, actions: int) -> dict[int, Trip]:
    """The shortest sail to each space; of equals, one that leaves a captain on his dock."""

    def effort(trip: Trip) -> tuple[int, bool]:
        return trip.cost, trip.end.captain != start.captain

    best: dict[int, Trip] = {}
    for trip in sorted(trips(start, actions, may_walk=False), key=effort):
        best.setdefault(trip.end.ship, trip)
    del best[start.ship]
    return best

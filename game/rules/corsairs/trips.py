"""The shortest ways to move a captain or a ship, as lists of moves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.corsairs.atoll import FOOTING, NEIGHBOURS, WATER
from game.rules.corsairs.moves import SAIL, WALK, Move, Sail, Walk, parse_move


class Position(NamedTuple):
    """Where one pirate's two figures are."""

    ship: int
    captain: int

    @property
    def is_aboard(self) -> bool:
        return self.ship == self.captain


class Trip(NamedTuple):
    moves: tuple[str, ...]
    end: Position

    @property
    def cost(self) -> int:
        return len(self.moves)


class Leg(NamedTuple):
    """One action of a plan, with where the pirate's figures are before and after it."""

    move: Move
    start: Position
    end: Position

    @property
    def is_travel(self) -> bool:
        return self.start != self.end

    @property
    def spaces(self) -> tuple[int, int]:
        """From where to where something moves."""
        if isinstance(self.move, Sail):
            return self.start.ship, self.end.ship
        return self.start.captain, self.end.captain


def legs_of(start: Position, moves: Sequence[str]) -> list[Leg]:
    legs = []
    for move in moves:
        end = dict(steps(start)).get(move, start)
        legs.append(Leg(parse_move(move), start, end))
        start = end
    return legs


def sailings(position: Position) -> Iterator[tuple[str, Position]]:
    ship, captain = position
    for space in NEIGHBOURS[ship]:
        if space in WATER:
            yield SAIL[space], Position(space, space if captain == ship else captain)


def steps(position: Position) -> Iterator[tuple[str, Position]]:
    """Every sail and walk, with where it leads."""
    yield from sailings(position)
    for space in NEIGHBOURS[position.captain]:
        if space in FOOTING or space == position.ship:
            yield WALK[space], Position(position.ship, space)


def trips(start: Position, actions: int, may_walk: bool = True) -> list[Trip]:
    """A shortest trip to every position within reach, nearest first."""
    found, visited = [Trip((), start)], {start}
    for trip in found:
        if trip.cost == actions:
            break
        for move, position in (steps if may_walk else sailings)(trip.end):
            if position not in visited:
                visited.add(position)
                found.append(Trip((*trip.moves, move), position))
    return found


def captain_trips(start: Position, actions: int) -> dict[int, Trip]:
    """The shortest trip to each space that the captain can reach; of equals, the least walked."""

    def effort(trip: Trip) -> tuple[int, int]:
        return trip.cost, sum(isinstance(parse_move(move), Walk) for move in trip.moves)

    best: dict[int, Trip] = {}
    for trip in sorted(trips(start, actions), key=effort):
        best.setdefault(trip.end.captain, trip)
    del best[start.captain]
    return best


def ship_trips(start: Position, actions: int) -> dict[int, Trip]:
    """The shortest sail to each space; of equals, one that leaves a captain on his dock."""

    def effort(trip: Trip) -> tuple[int, bool]:
        return trip.cost, trip.end.captain != start.captain

    best: dict[int, Trip] = {}
    for trip in sorted(trips(start, actions, may_walk=False), key=effort):
        best.setdefault(trip.end.ship, trip)
    del best[start.ship]
    return best

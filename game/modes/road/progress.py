"""How far one player has come: their stars, the stops that those open, and where to go next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Final, NamedTuple

from game.modes.road.challenges import FINALE, Challenge, all_challenges, islands

STARS_PER_STOP: Final = 3
_STARS_TO_OPEN: Final = (0, 4, 10, 18, 28, 40)
"""By a stop's place on its island. Winning the stop before it opens it too."""
_STARS_FOR_FINALE: Final = 45


@dataclass(frozen=True, slots=True)
class RoadProgress:
    goals: Mapping[str, frozenset[int]] = field(default_factory=dict)
    """Those that have been met, by the stop's id, from the least recently played stop."""
    unfinished: Mapping[str, str] = field(default_factory=dict)
    """The id of each attempt under way, by the stop's id."""

    def met(self, challenge: Challenge) -> frozenset[int]:
        return self.goals.get(challenge.id, frozenset())

    def stars(self, island: str | None = None) -> int:
        return sum(len(self.met(stop)) for stop in _stops(island))

    @property
    def has_every_star(self) -> bool:
        return self.stars() == most_stars()

    def is_open(self, challenge: Challenge) -> bool:
        before = stop_before(challenge)
        is_next = before is not None and bool(self.met(before))
        return is_next or bool(self.met(challenge)) or self.stars() >= stars_to_open(challenge)

    def next_stop(self) -> Challenge:
        """The first that is still to be won on the latest island, else on any, else to better."""
        stops = [stop for stop in all_challenges() if self.is_open(stop)]
        by_id = {stop.id: stop for stop in stops}
        latest = next((by_id[it] for it in reversed([*self.goals]) if it in by_id), stops[0])

        def urgency(stop: Challenge) -> tuple[bool, ...]:
            won, is_here = len(self.met(stop)), place_of(stop).island == place_of(latest).island
            return won == STARS_PER_STOP, won > 0, stop is not latest, not is_here

        return min(stops, key=urgency)


class Place(NamedTuple):
    island: str
    position: int
    """Among the island's stops, from 0."""


def place_of(challenge: Challenge) -> Place:
    return _places()[challenge.id]


@cache
def _places() -> Mapping[str, Place]:
    return {
        stop.id: Place(island, position)
        for island, stops in islands().items()
        for position, stop in enumerate(stops)
    }


def is_finale(challenge: Challenge) -> bool:
    return place_of(challenge).island == FINALE


def most_stars(island: str | None = None) -> int:
    return STARS_PER_STOP * len(_stops(island))


def _stops(island: str | None) -> Sequence[Challenge]:
    return all_challenges() if island is None else islands()[island]


def stop_before(challenge: Challenge) -> Challenge | None:
    island, position = place_of(challenge)
    return islands()[island][position - 1] if position else None


def stars_to_open(challenge: Challenge) -> int:
    island, position = place_of(challenge)
    return _STARS_FOR_FINALE if island == FINALE else _STARS_TO_OPEN[position]

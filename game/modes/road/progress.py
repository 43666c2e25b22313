"""How far one player has come: their stars, the stops that those open, and where to go next."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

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
        stops = all_challenges() if island is None else islands()[island]
        return sum(len(self.met(stop)) for stop in stops)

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
            won, is_here = len(self.met(stop)), place_of(stop)[0] == place_of(latest)[0]
            return won == STARS_PER_STOP, won > 0, stop is not latest, not is_here

        return min(stops, key=urgency)


def place_of(challenge: Challenge) -> tuple[str, int]:
    """Its island, and its index there."""
    island = next(name for name, stops in islands().items() if challenge in stops)
    return island, islands()[island].index(challenge)


def stop_before(challenge: Challenge) -> Challenge | None:
    island, index = place_of(challenge)
    return islands()[island][index - 1] if index else None


def stars_to_open(challenge: Challenge) -> int:
    island, index = place_of(challenge)
    return _STARS_FOR_FINALE if island == FINALE else _STARS_TO_OPEN[index]

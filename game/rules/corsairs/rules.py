"""All that the options and the number of players fix for one game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from game.rules.core import Rules
from game.rules.corsairs import options
from game.rules.corsairs.atoll import LAGOON_ROUTE, RIM_ROUTE, SPACE_NAMED
from game.rules.options import Options


class Route(NamedTuple):
    """The loop that the galleons sail."""

    name: str
    """Its value in the option."""
    spaces: tuple[int, ...]
    """Clockwise."""
    starts: tuple[int, ...]
    """Where each galleon is in round 1, as an index into `spaces`."""


class Galleon(NamedTuple):
    number: int
    space: int
    chests: int
    course: tuple[int, ...]
    """The spaces that it enters at the end of this round."""


RIM: Final = Route("rim", RIM_ROUTE, (4, 20))
LAGOON: Final = Route("lagoon", LAGOON_ROUTE, (0, 10))
ROUTES: Final = {route.name: route for route in (RIM, LAGOON)}

_COPIES: Final = {
    "short": {2: 3, 3: 4, 4: 5},
    "standard": {2: 4, 3: 5, 4: 7},
    "long": {2: 5, 3: 7, 4: 9},
}
_STARTS: Final = {
    "apart": {
        2: (("8,4", 0), ("4,4", 4)),
        3: (("6,2", 0), ("8,4", 1), ("4,4", 0)),
        4: (("6,2", 0), ("6,6", 4), ("8,4", 2), ("4,4", 2)),
    },
    "together": {players: (("6,4", 0),) * players for players in (2, 3, 4)},
}
"""Each seat's space, and the gold that makes up for it, by the number of players."""


@dataclass(frozen=True, slots=True)
class CorsairsRules(Rules):
    start_spaces: tuple[int, ...]
    start_gold: tuple[int, ...]
    copies: int
    """The tiles of each good."""
    guard_turns: int
    """How many of their own turns a robbed pirate stays on guard."""
    route: Route
    chests: int
    """On each galleon at the start."""
    chest_gold: int
    galleon_speed: int = 2
    galleon_target: int = 5
    """The number that a die has to reach against a galleon."""
    repairs: int = 2
    """The gold that a failed raid costs."""
    closed_turns: int = 3
    """How many more of its digger's turns a refilled spot stays closed."""
    last_round: int = 24

    def galleon_space(self, galleon: int, round_number: int) -> int:
        return self._space_ahead(galleon, self.galleon_speed * (round_number - 1))

    def galleon_at(self, space: int, chests: Sequence[int], round_number: int) -> int | None:
        """Which galleon is on a space, given the chests that each has left."""
        # Playouts ask this at every move, so it does without `galleon_space`.
        _, spaces, starts = self.route
        sailed = self.galleon_speed * (round_number - 1)
        for galleon, start in enumerate(starts):
            if spaces[(start + sailed) % len(spaces)] == space and chests[galleon]:
                return galleon
        return None

    def galleons_afloat(self, chests: Sequence[int], round_number: int) -> list[Galleon]:
        sailed = self.galleon_speed * (round_number - 1)
        ahead = range(sailed + 1, sailed + 1 + self.galleon_speed)
        return [
            Galleon(
                number,
                self._space_ahead(number, sailed),
                left,
                tuple(self._space_ahead(number, steps) for steps in ahead),
            )
            for number, left in enumerate(chests)
            if left
        ]

    def _space_ahead(self, galleon: int, steps: int) -> int:
        """The space so many steps on from where a galleon starts."""
        _, spaces, starts = self.route
        return spaces[(starts[galleon] + steps) % len(spaces)]


def make_rules(players: int, chosen: Options, _edition: int) -> CorsairsRules:
    starts = _STARTS[chosen[options.START_SPACES.name]][players]
    extra = {
        seat: chosen[option.name]
        for (size, seat), option in options.EXTRA_GOLD.items()
        if size == players
    }
    return CorsairsRules(
        players,
        start_spaces=tuple(SPACE_NAMED[name] for name, _ in starts),
        start_gold=tuple(gold + extra.get(seat, 0) for seat, (_, gold) in enumerate(starts)),
        copies=_COPIES[chosen[options.LENGTH.name]][players],
        guard_turns=chosen[options.GUARD_TURNS.name],
        route=ROUTES[chosen[options.GALLEON_ROUTE.name]],
        chests=players,
        chest_gold=chosen[options.CHEST_GOLD.name],
    )

"""Who aims at the goals of the Corsairs island: the planner, told what the stop is about."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Final

from game.ai.corsairs import routes, standings
from game.ai.corsairs.levels import strategy_for
from game.ai.corsairs.weights import NO_LEANINGS, Leanings
from game.rules.corsairs.atoll import DOCKS
from game.rules.corsairs.components import ACTIONS
from game.rules.corsairs.moves import DIG, END, Sell
from game.rules.corsairs.view import CorsairsView

_Stand = tuple[int, frozenset[str], frozenset[int]]
"""A position, the kinds of tile in the hold, and the spots dug on the way."""


@dataclass(frozen=True, slots=True, eq=False)
class Aimer:
    """Expert with other weights, and with the game ending when the attempt does."""

    overrides: Mapping[str, float] = field(default_factory=dict)
    last_round: int | None = None
    leanings: Leanings = NO_LEANINGS

    def __call__(self, view: CorsairsView, rng: Random) -> list[str]:
        rules = replace(view.rules, last_round=self.last_round or view.rules.last_round)
        strategy = strategy_for("expert", rules)
        aimed = strategy._replace(overrides=self.overrides, leanings=self.leanings)
        return aimed(replace(view, rules=rules), rng)


class Runner:
    """Digs as much in a turn as still lets it end empty-handed, or out of its rival's reach."""

    def __call__(self, view: CorsairsView, _rng: Random) -> list[str]:
        pirate = view.pirates[view.mover]
        start = routes.NUMBER[pirate.position], frozenset(pirate.hold or ()), frozenset[int]()
        ways: dict[_Stand, tuple[str, ...]] = {start: ()}
        for _ in range(view.actions):
            for stand, moves in list(ways.items()):
                for move, after in self._actions(view, stand):
                    ways.setdefault(after, (*moves, move))
        moves = ways[max(ways, key=lambda stand: _merit(view, stand))]
        return list(moves[:1] or [END])

    def _actions(self, view: CorsairsView, stand: _Stand) -> Iterator[tuple[str, _Stand]]:
        position, kinds, dug = stand
        ship, captain = routes.POSITIONS[position]
        if captain not in dug and captain in _open_spots(view, view.turn):
            yield DIG, (position, kinds | {f"unseen {captain}"}, dug | {captain})
        if ship in DOCKS or captain in DOCKS:
            for kind in sorted(kinds):
                yield str(Sell(kind)), (position, kinds - {kind}, dug)
        for move, onward in routes.STEPS[position].items():
            yield move, (onward, kinds, dug)


def _open_spots(view: CorsairsView, turn: int) -> list[int]:
    return [spot for spot, opens in view.opens if opens <= turn]


def _merit(view: CorsairsView, stand: _Stand) -> tuple[bool, int, int]:
    """Safety first, then tiles dug and sold, then being near a spot and far from the rival."""
    position, kinds, dug = stand
    chase = min(standings.distances(view, 1 - view.mover)[it] for it in routes.POSITIONS[position])
    spots = set(_open_spots(view, view.turn + view.players)) - dug
    onward = min(routes.captain_distances(position)[spot] for spot in spots)
    return not kinds or chase >= ACTIONS, 2 * len(dug) - len(kinds), chase - 2 * onward


PLAYERS: Final[Mapping[str, Sequence[Aimer | Runner]]] = {
    "market-day": [Aimer({"theft": 0}, last_round=6)] * 3,
    "galleons-pay-double": [Aimer({"chest": 4, "theft": 0}, last_round=6)] * 3,
    "megs-grudge": [Runner()] * 3,
    "the-audit": [Aimer({"theft": 1.3}, leanings=Leanings(stalking=3))] * 3,
}

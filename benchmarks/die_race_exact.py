"""Exact win shares in a two-player Die Race without special dice: no games are played.

`levels` sets each level against the one below it, and `thresholds` sets Expert against every
"always sprint at so many dice".
"""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from statistics import NormalDist
from typing import Final, NamedTuple

import numpy as np

from benchmarks.running import add_json_option, write_json
from game.ai.die_race import layers
from game.ai.die_race.heuristics import easy_sprint_chance, normal_sprints
from game.ai.die_race.layers import Chances
from game.ai.die_race.opponent import NEGLIGIBLE, hard_error
from game.ai.numeric import Floats
from game.rules.die_race.options import HEATS
from game.rules.die_race.rules import LAST_BOMB, PLAIN_BAG

THRESHOLDS: Final = range(1, PLAIN_BAG.fuel // 2 + 1)

_RIVAL_OF: Final = {"perfect": "perfect", "first": "second", "second": "first"}
"""Whose layers are worked out, and against whom each plays."""

_DEVIATIONS: Final = np.linspace(-6, 6, 1201)
_NORMAL_CDF: Final = [NormalDist().cdf(deviations) for deviations in _DEVIATIONS]


class Decisions(NamedTuple):
    """All the choices between holding and sprinting that are made with the same bag."""

    heats_to_come: int
    holding_risk: float
    against_perfect: tuple[Chances, Chances]
    """The chances of losing after a hold and after a sprint, as the solution sees them."""
    against_rival: tuple[Chances, Chances]
    """The same against the actual rival, which no level knows."""

    def by_dice(self, sprint_chance: Callable[[int], float]) -> Floats:
        tanks = range(len(self.against_rival[0]))
        return np.array([sprint_chance(dice) for dice in tanks], np.float32).reshape(-1, 1, 1)


Policy = Callable[[Decisions], Floats]
"""The chance that a player sprints, by [own tank, rival's tank, lead]."""


def easy(decisions: Decisions) -> Floats:
    return decisions.by_dice(lambda dice: easy_sprint_chance(dice, decisions.holding_risk))


def normal(decisions: Decisions) -> Floats:
    return decisions.by_dice(lambda dice: normal_sprints(dice, decisions.holding_risk))


def hard(decisions: Decisions) -> Floats:
    usual, loss, gain = _departure_from_normal(decisions)
    error = np.maximum(4 * loss * (1 - loss) * hard_error(decisions.heats_to_come), 1e-12)
    return np.abs(usual - np.interp(gain / error, _DEVIATIONS, _NORMAL_CDF).astype(np.float32))


def expert(decisions: Decisions) -> Floats:
    usual, _, gain = _departure_from_normal(decisions)
    return np.abs(usual - (gain > 0))


def best_reply(decisions: Decisions) -> Floats:
    """A player who knows how the rival plays. Expert assumes a perfect one."""
    return np.greater(*decisions.against_rival).astype(np.float32)


def sprint_at(threshold: int, decisions: Decisions) -> Floats:
    return decisions.by_dice(lambda dice: dice >= threshold)


LEVEL_POLICIES: Final[dict[str, Policy]] = {
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "expert": expert,
}


def exact_share(first: Policy, second: Policy, heats: int = 1) -> float:
    """The share that `first` wins, as the mean of both seats."""
    policies = {"perfect": best_reply, "first": first, "second": second}
    at_last_bomb = dict.fromkeys(_RIVAL_OF, layers.AT_FINISH)
    for heats_to_come in range(heats):
        at_start = _heat_start_chances(policies, at_last_bomb, heats_to_come)
        at_last_bomb = {own: layers.for_rival(at_start[rival]) for own, rival in _RIVAL_OF.items()}
    # Starting second is as good as having drawn the bomb before the heat.
    return float((at_start["first"] + at_last_bomb["first"])[layers.WIDEST_LEAD]) / 2


def _heat_start_chances(
    policies: dict[str, Policy], at_last_bomb: dict[str, Chances], heats_to_come: int
) -> dict[str, Chances]:
    """By lead, each player's chance if they start the heat."""
    with_empty_tanks: dict[tuple[str, int, int], Chances] = {}
    for bombs in reversed(range(LAST_BOMB)):
        deciding = dict.fromkeys(_RIVAL_OF, layers.blank())
        for fuel in range(PLAIN_BAG.fuel + 1):
            losing = {}
            for player, rival in _RIVAL_OF.items():
                bombed = at_last_bomb[player]
                if bombs + 1 < LAST_BOMB:
                    bombed = layers.for_rival(with_empty_tanks[rival, fuel, bombs + 1])
                drawing = layers.before_draw(fuel, bombs, deciding[player], bombed)
                with_empty_tanks[player, fuel, bombs] = drawing[0, 0].copy()
                losing[rival] = layers.losing_chances(drawing)
            risk = PLAIN_BAG._replace(fuel=fuel, bomb=PLAIN_BAG.bomb - bombs).bomb_risk(draws=2)
            for player, (if_held, if_sprinted) in losing.items():
                decisions = Decisions(heats_to_come, risk, losing["perfect"], losing[player])
                sprints = policies[player](decisions)
                deciding[player] = 1 - if_held - sprints * (if_sprinted - if_held)
    return {player: with_empty_tanks[player, PLAIN_BAG.fuel, 0] for player in _RIVAL_OF}


def _departure_from_normal(decisions: Decisions) -> tuple[Floats, Floats, Floats]:
    """Whether Normal sprints, its chance of losing then, and what the other move would gain."""
    usual, (if_held, if_sprinted) = normal(decisions), decisions.against_perfect
    loss = np.where(usual, if_sprinted, if_held)
    return usual, loss, loss - np.where(usual, if_held, if_sprinted) - NEGLIGIBLE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", choices=("levels", "thresholds"))
    parser.add_argument("--heats", type=int, choices=HEATS.values, default=HEATS.default)
    add_json_option(parser)
    args = parser.parse_args()
    pairs: dict[str, tuple[Policy, Policy]]
    if args.pairs == "levels":
        pairs = {
            f"{upper} against {lower}": (LEVEL_POLICIES[upper], LEVEL_POLICIES[lower])
            for lower, upper in pairwise(LEVEL_POLICIES)
        }
    else:
        pairs = {f"expert against {n} dice": (expert, partial(sprint_at, n)) for n in THRESHOLDS}
    shares = {}
    for name, pair in pairs.items():
        shares[name] = round(exact_share(*pair, args.heats), 5)
        print(f"{name}: {shares[name]:.2%}", flush=True)
    write_json(args.json, shares)


if __name__ == "__main__":
    main()

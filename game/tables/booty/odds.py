"""What a shot can be expected to do, from the viewer's own crew and from public facts."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from game.rules.booty.effects import Cannon
from game.rules.booty.moves import Order
from game.rules.booty.view import BootyView


class ShotOdds(NamedTuple):
    mean_damage: float
    wreck_chance: float
    """That the section is destroyed this round, by all our shots at it and any storm."""


def shot_odds(view: BootyView, seat: int, order: Order, plan: Iterable[Order] = ()) -> ShotOdds:
    """For `order`, fired along with the other cannons' orders in `plan`.

    Every deployment that fits the enemy's muster counts alike. What depends on other ships' aims
    is left out: their shots, and what our gunner adds when nobody aims at him.
    """
    cannon, enemy, target = order
    assert target is not None
    others = {each.cannon for each in plan if (each.enemy, each.target) == (enemy, target)}
    stats = view.stats(seat)
    return _odds(
        tuple(map(stats.cannon, (cannon, *sorted(others - {cannon})))),
        tuple(view.possible_defences(enemy, target).items()),
        view.ships[enemy].hull[target] - view.storm,
    )


@lru_cache(maxsize=256)
def _odds(
    cannons: tuple[Cannon, ...], defence_counts: tuple[tuple[int, int], ...], hull: int
) -> ShotOdds:
    """The mean is the first cannon's. All meet the same defence, so it is the outer loop."""
    defences, counts = zip(*defence_counts, strict=True)
    means = [fmean(_damages(cannons[0], defence)) for defence in defences]
    chances = [chance_to_take(hull, cannons, defence) for defence in defences]
    return ShotOdds(fmean(means, counts), fmean(chances, counts))


def _damages(cannon: Cannon, defence: int) -> list[int]:
    """One for each face of the die."""
    return [max(0, roll + cannon.bonus - defence) for roll in range(1, cannon.die + 1)]


def chance_to_take(hull: int, cannons: Iterable[Cannon], defence: int) -> float:
    ways = Counter({0: 1})
    for cannon in cannons:
        before, ways = ways, Counter()
        for damage in _damages(cannon, defence):
            for so_far, count in before.items():
                ways[so_far + damage] += count
    return sum(count for damage, count in ways.items() if damage >= hull) / ways.total()

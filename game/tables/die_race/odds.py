"""How far a tank can be expected to go."""

from functools import cache
from math import comb

from game.rules.die_race.pieces import Tank


@cache
def average_sprint(tank: Tank) -> float:
    """The mean of the longest sprint. The opponents' own tables would load numpy."""
    if tank.solar:  # It rolls like fuel, so the two share a cached figure.
        return average_sprint(Tank(fuel=tank.rolled, nitrous=tank.nitrous))
    totals = range(6 * tank.size)
    return tank.size * sum(1 - _rolls_within(total, tank) / 6.0**tank.rolled for total in totals)


def chance_to_go_beyond(tank: Tank, spaces: int) -> float:
    """That the longest sprint is longer than `spaces`."""
    if spaces < 0 or not tank.size:
        return float(spaces < 0)
    return 1 - _rolls_within(spaces // tank.size, tank) / 6.0**tank.rolled


def _rolls_within(total: int, tank: Tank) -> int:
    """How many rolls have no value whose pips add up to more than `total`."""
    ways = [1] + [0] * tank.rolled
    for value in range(1, 7):
        most = total // value - tank.nitrous
        ways = [
            sum(
                comb(dice, showing) * ways[dice - showing] for showing in range(min(dice, most) + 1)
            )
            for dice in range(tank.rolled + 1)
        ]
    return ways[-1]

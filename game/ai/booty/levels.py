"""How the levels differ."""

from typing import Final, NamedTuple, Self


class Level(NamedTuple):
    """The defaults are Expert's."""

    shortlist: int = 2
    """The deployments weighed for each way of manning the guns, against each kind of threat."""
    breadth: int = 1
    """How many times longer its own shortlist is than the one that it makes for a rival."""
    throws: int = 24
    """The throws of the dice over which a broadside is averaged."""
    iterations: int = 80
    """How many times each side answers the other in solving a matrix game."""
    deploy_temperature: float = 0.015
    """A plan that is worse by this much, in log-odds of winning, is e times rarer."""
    aim_temperature: float = 0.015
    spare_temperature: float = 0.01
    worst_blunder: float = 0.3
    """A plan that is worse than the best by more than this is never chosen."""
    caution: float = 1.0
    """How much damage to its own ship counts in deploying, beside damage to an enemy."""
    most_targets: int = 3
    """The sections over which it will split a broadside."""
    reads_habits: bool = True
    picks_on_the_weak: bool = False
    """With three enemies it spares the soundest, who is the greatest threat."""

    def scaled(self, effort: float) -> Self:
        return self._replace(shortlist=max(1, round(self.shortlist * effort)))


_SHALLOW: Final = Level(shortlist=1, throws=12, iterations=8, reads_habits=False)

# The weak levels are rash and single-minded more than they are random: scattered fire is all
# repaired, and would drag every game out to the storm.
BY_NAME: Final = {
    "easy": _SHALLOW._replace(
        deploy_temperature=0.4,
        aim_temperature=0.35,
        worst_blunder=0.8,
        caution=0.3,
        most_targets=1,
        picks_on_the_weak=True,
    ),
    "normal": _SHALLOW._replace(
        deploy_temperature=0.22,
        aim_temperature=0.11,
        spare_temperature=0.15,
        worst_blunder=0.6,
        caution=0.5,
        most_targets=2,
    ),
    "hard": _SHALLOW._replace(
        iterations=24,
        deploy_temperature=0.1,
        aim_temperature=0.045,
        spare_temperature=0.12,
        caution=0.7,
    ),
    "expert": Level(),
}

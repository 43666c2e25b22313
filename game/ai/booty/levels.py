"""How the levels differ. Sloppiness and blunders are in log-odds of winning."""

from typing import Final, NamedTuple, Self


class Level(NamedTuple):
    shortlist: int
    """The deployments weighed for each way of manning the guns, against each kind of threat."""
    throws: int
    """The throws of the dice over which a broadside is averaged."""
    replies: int
    """How many times each side answers the other in solving a matrix game."""
    sloppiness: float
    """A plan that is worse by this much is chosen e times less often."""
    worst_blunder: float
    """A plan that is worse than the best by more than this is never chosen."""
    reads_habits: bool = False

    def scaled(self, effort: float) -> Self:
        return self._replace(shortlist=max(1, round(self.shortlist * effort)))


BY_NAME: Final = {
    "easy": Level(shortlist=1, throws=8, replies=8, sloppiness=0.6, worst_blunder=1.2),
    "normal": Level(shortlist=1, throws=8, replies=12, sloppiness=0.2, worst_blunder=0.6),
    "hard": Level(shortlist=1, throws=12, replies=24, sloppiness=0.08, worst_blunder=0.3),
    "expert": Level(
        shortlist=2, throws=24, replies=80, sloppiness=0.015, worst_blunder=0.3, reads_habits=True
    ),
}

"""The policy's view of one position: the moves worth a thought, and the lower levels' play."""

from functools import cache
from random import Random
from typing import Final, NamedTuple

from game.ai.castle.deals import deal, shown_cards
from game.ai.castle.policy import Policy
from game.ai.castle.weights import Weights
from game.ai.castle.worlds import Worlds
from game.rules.castle.pieces import TOP_LEVEL, Phase
from game.rules.castle.view import CastleView


class Flaws(NamedTuple):
    overlooks: float = 0.0
    """The chance of missing a discard that is worth taking."""
    misjudges: float = 0.0
    """The standard deviation of the error in a card's appeal, in points."""
    lowest_chapel: int = 1
    """It does not occur to a newcomer that a low chapel can win."""
    is_hasty: bool = False
    """Builds whenever it can, even when a discard would bury a card that a rival needs."""


FLAWS: Final = {
    "easy": Flaws(overlooks=0.45, misjudges=2.5, lowest_chapel=4, is_hasty=True),
    "normal": Flaws(overlooks=0.15, misjudges=0.8, lowest_chapel=3, is_hasty=True),
    "hard": Flaws(misjudges=0.1, lowest_chapel=2),
}

_MOST_CARDS: Final = 4
_CLOSE_APPEAL: Final = 3.0


@cache
def tuned_policy() -> Policy:
    return Policy(Weights.tuned())


class Instinct:
    def __init__(self, view: CastleView) -> None:
        self._view, self._seat = view, view.current
        self._policy = tuned_policy()
        # The policy reads nothing hidden, so any deal will do.
        self._worlds = Worlds(view, deal(view, 1, 0))

    def move(self, flaws: Flaws, rng: Random) -> str:
        view, worlds, seat = self._view, self._worlds, self._seat
        if len(view.legal) == 1:
            return view.legal[0]
        if view.phase is Phase.MAUSOLEUM_QUESTION:
            return "mausoleum" if self._policy.begins_mausoleum(worlds, seat)[0] else "decline"
        if view.phase is Phase.GET:
            is_noticed = rng.random() >= flaws.overlooks
            return "take" if is_noticed and self._policy.takes(worlds, seat)[0] else "draw"
        level = int(self._policy.chapel_levels(worlds, seat)[0])
        if level >= flaws.lowest_chapel:
            return f"chapel {level}"
        appeals = self._appeals()
        if f"chapel {TOP_LEVEL}" in view.legal or not appeals:
            return f"chapel {view.height(seat)}"
        builds = [move for move in appeals if move.startswith("build") and flaws.is_hasty]
        return max(
            builds or appeals, key=lambda move: appeals[move] + rng.gauss(0, flaws.misjudges)
        )

    def candidates(self, rng: Random) -> list[str]:
        """The policy's move, then the others that could be better."""
        view, first = self._view, self.move(Flaws(), rng)
        if view.phase is Phase.PLAY:
            others = self._likely_cards() + [m for m in view.legal if m.startswith("chapel")]
        else:
            others = view.moves()
        return list(dict.fromkeys([first, *others]))

    def _likely_cards(self) -> list[str]:
        appeals = self._appeals()
        moves = sorted(appeals, key=lambda move: -appeals[move])[:_MOST_CARDS]
        return [move for move in moves if appeals[move] > min(0, appeals[moves[0]]) - _CLOSE_APPEAL]

    def _appeals(self) -> dict[str, float]:
        """For each card in the hand, its build or else its discard, where that is legal."""
        legal, appeals = self._view.legal, self._policy.appeals(self._worlds, self._seat)[:, 0]
        moves = (
            f"build {name}" if f"build {name}" in legal else f"discard {name}"
            for name in shown_cards(self._view, self._seat)
        )
        return {
            move: float(appeal)
            for move, appeal in zip(moves, appeals, strict=False)
            if move in legal
        }

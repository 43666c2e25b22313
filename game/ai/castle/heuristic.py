"""The policy applied to one position: the lower levels' moves, and Expert's candidates."""

from functools import partial
from random import Random
from typing import Final, NamedTuple

import numpy as np

from game.ai.castle.batch import GameBatch
from game.ai.castle.card_arrays import NUMBER
from game.ai.castle.deals import deal, shown_cards
from game.ai.castle.leanings import leaning
from game.ai.castle.policy import tuned_policy
from game.ai.castle.weights import has_high_chapel
from game.ai.rogues import Style
from game.rules.castle.moves import (
    BeginMausoleum,
    Build,
    Decline,
    Discard,
    Draw,
    Move,
    PlaceChapel,
    Reject,
    Take,
    parse_move,
)
from game.rules.castle.pieces import TOP_LEVEL, Phase
from game.rules.castle.rules import CastleRules
from game.rules.castle.view import CastleView


class Flaws(NamedTuple):
    """What makes a level weaker than the policy."""

    overlooks: float = 0.0
    """The chance of missing a discard that is worth taking."""
    misjudges: float = 0.0
    """The standard deviation of the error in a card's value, in points."""
    lowest_chapel: int = 1
    """It does not occur to a newcomer that a low chapel can win."""
    is_hasty: bool = False
    """Builds whenever it can, even when a discard would bury a card that a rival needs."""


_CLASSIC_FLAWS: Final = {
    "easy": Flaws(overlooks=0.45, misjudges=2.5, lowest_chapel=4, is_hasty=True),
    "normal": Flaws(overlooks=0.15, misjudges=0.8, lowest_chapel=3, is_hasty=True),
    "hard": Flaws(misjudges=0.1, lowest_chapel=2),
}
_HOUSE_FLAWS: Final = {
    "easy": Flaws(overlooks=0.7, misjudges=6.0, lowest_chapel=4, is_hasty=True),
    "normal": Flaws(overlooks=0.4, misjudges=2.2, is_hasty=True),
    "hard": Flaws(overlooks=0.15, misjudges=0.8, is_hasty=True),
}
"""Larger, since without the low chapel a flawless Hard is a match for Expert."""

_MOST_CARDS: Final = 4
_CLOSE_VALUE: Final = 3.0
"""Expert tries at most that many cards, and none that the policy rates this many points worse."""

_STRONG_LEANING: Final = 4.0
"""A leaning that places the chapel although the policy would wait."""

_LOW_CAP: Final = 3
"""A rogue who likes to cap the game thinks of this level, however weak they are."""


def flaws_of(level: str, rules: CastleRules) -> Flaws | None:
    """None for Expert, which searches."""
    return (_HOUSE_FLAWS if has_high_chapel(rules) else _CLASSIC_FLAWS).get(level)


class HeuristicPlayer:
    """Turns the policy's values for a batch of one game into moves, in a rogue's style."""

    def __init__(self, view: CastleView, style: Style) -> None:
        self._view, self._seat = view, view.current
        self._leaning = partial(leaning, view, style)
        self._legal = [parse_move(move) for move in view.legal]
        self._policy = tuned_policy(view.rules)
        # The policy reads nothing hidden, so any deal will do.
        self._batch = GameBatch(view, deal(view, 1, 0))

    def move(self, flaws: Flaws, rng: Random) -> Move:
        phase, batch, seat = self._view.phase, self._batch, self._seat
        if len(self._legal) == 1:
            return self._legal[0]
        if phase is Phase.MAUSOLEUM_QUESTION:
            is_due = self._policy.begins_mausoleum(batch, seat)[0]
            return BeginMausoleum() if is_due or self._leaning(BeginMausoleum()) > 0 else Decline()
        if phase is Phase.GET:
            is_noticed = rng.random() >= flaws.overlooks
            gain = self._policy.take_values(batch, seat)[0] + self._leaning(Take())
            return Take() if is_noticed and gain > 0 else Draw()
        if phase is Phase.KEEP:
            return _noisy_best(self._reject_values(), flaws, rng)
        return self._play(flaws, rng)

    def candidates(self, rng: Random) -> list[Move]:
        """The policy's move, then the others that could be better."""
        first, others = self.move(Flaws(), rng), self._legal
        if self._view.phase is Phase.PLAY:
            others = self._likely_plays() + [m for m in others if isinstance(m, PlaceChapel)]
        return list(dict.fromkeys([first, *others]))

    def _play(self, flaws: Flaws, rng: Random) -> Move:
        level = int(self._policy.chapel_levels(self._batch, self._seat)[0])
        if level >= flaws.lowest_chapel and self._leaning(PlaceChapel(level)) >= 0:
            return PlaceChapel(level)
        on_top = PlaceChapel(self._view.height(self._seat))
        is_in_reach = on_top in self._legal and on_top.level >= min(flaws.lowest_chapel, _LOW_CAP)
        if is_in_reach and self._leaning(on_top) > _STRONG_LEANING:
            return on_top
        values = self._play_values()
        if PlaceChapel(TOP_LEVEL) in self._legal or not values:
            return on_top
        if flaws.is_hasty:
            values = {move: values[move] for move in values if isinstance(move, Build)} or values
        return _noisy_best(values, flaws, rng)

    def _likely_plays(self) -> list[Move]:
        values = self._play_values()
        moves = sorted(values, key=lambda move: -values[move])[:_MOST_CARDS]
        return [move for move in moves if values[move] > min(0, values[moves[0]]) - _CLOSE_VALUE]

    def _play_values(self) -> dict[Move, float]:
        """For each card in the hand, its build or else its discard, where that is legal."""
        values = self._policy.play_values(self._batch, self._seat)[:, 0]
        moves: list[Move] = [
            Build(name) if Build(name) in self._legal else Discard(name)
            for name in shown_cards(self._view, self._seat)
        ]
        by_move = zip(moves, values, strict=False)
        return self._styled({move: float(value) for move, value in by_move if move in self._legal})

    def _reject_values(self) -> dict[Move, float]:
        names = [name for name in self._view.offered if name]
        cards = np.array([[NUMBER[name]] for name in names])
        values = self._policy.keep_values(self._batch, self._seat, cards)[:, 0]
        by_name = zip(names, values, strict=True)
        return self._styled({Reject(name): -float(value) for name, value in by_name})

    def _styled(self, values: dict[Move, float]) -> dict[Move, float]:
        return {move: value + self._leaning(move) for move, value in values.items()}


def _noisy_best(values: dict[Move, float], flaws: Flaws, rng: Random) -> Move:
    return max(values, key=lambda move: values[move] + rng.gauss(0, flaws.misjudges))

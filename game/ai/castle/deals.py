"""Guesses at what a view hides: the rivals' hands and the order of the deck."""

from typing import Final, NamedTuple

import numpy as np

from game.ai.castle.cards import NAMES, NUMBER
from game.ai.numeric import Floats, Ints
from game.rules.castle.pieces import (
    ARCHITECTS,
    BIT,
    CHAPEL,
    HAND_SIZE,
    LEVEL,
    TOP_LEVEL,
    Phase,
    buildable,
    missing_levels,
)
from game.rules.castle.view import CastleView

_DISCARDS_TO_SETTLE: Final = 8
"""After this many discards, a hand is what its owner chose to keep."""

_KEPT_PER_POINT: Final = 2.0
_KEPT_PER_GAP: Final = 0.7
_OVERLOOKED: Final = 0.03
_DRAWN_SINCE: Final = 0.15


class Deals(NamedTuple):
    """Every array's last axis runs over the deals."""

    hands: list[Ints]
    """Each seat's cards beyond those that the view shows."""
    deck: Ints
    """Without the architects."""
    architects: Ints
    """For each one alive, how many of the deck's other cards lie under him, rising."""

    def repeated(self, times: int) -> "Deals":
        hands = [np.tile(hand, times) for hand in self.hands]
        return Deals(hands, np.tile(self.deck, times), np.tile(self.architects, times))


def deal(view: CastleView, count: int, seed: int) -> Deals:
    """`count` deals that agree with the view."""
    rng = np.random.default_rng(seed)
    cards = np.tile([NUMBER[name] for name in view.unseen()], (count, 1)).astype(np.intp)
    hands: list[Ints] = []
    for seat in range(view.players):
        size = _hidden_cards(view, seat)
        if 0 < size < cards.shape[1]:
            # The first to ring of exponential clocks are a weighted sample without replacement.
            clocks = rng.standard_exponential(cards.shape) / holding_odds(view, seat)[cards]
            cards = np.take_along_axis(cards, clocks.argsort(axis=1), axis=1)
        hands.append(cards[:, :size].T)
        cards = cards[:, size:]
    alive = ARCHITECTS - view.graveyard
    places = np.tile(np.arange(cards.shape[1] + alive), (count, 1))
    architects = np.sort(rng.permuted(places, axis=1)[:, :alive]) - np.arange(alive)
    return Deals(hands, rng.permuted(cards, axis=1).T, architects.T)


def holding_odds(view: CastleView, seat: int) -> Floats:
    """By card, how likely an unseen copy is to be in the seat's hand, in proportion.

    Players keep what they can use, and one who discards had nothing to build.
    """
    plays = [
        move.split()
        for mover, move in view.history
        if mover == seat and move.startswith(("build", "discard"))
    ]
    discards = [turn for turn, (verb, _) in enumerate(plays) if verb == "discard"]
    if not discards:
        return np.ones(len(NAMES))
    built_since = [name for _, name in plays[discards[-1] + 1 :]]
    castle_then = view.castles[seat] - sum(BIT[name] for name in built_since)
    passed_over = buildable(castle_then, view.ceiling) & ~view.castles[seat]
    settled = min(1.0, len(discards) / _DISCARDS_TO_SETTLE)
    return np.array(
        [
            _OVERLOOKED + _DRAWN_SINCE * len(built_since)
            if passed_over & BIT[name]
            else (1 + _KEPT_PER_POINT * _use(view, seat, name)) ** settled
            for name in NAMES
        ]
    )


def _use(view: CastleView, seat: int, name: str) -> float:
    if name == CHAPEL:
        return 0 if view.chapel else TOP_LEVEL
    castle = view.castles[seat]
    if castle & BIT[name] or LEVEL[name] > view.ceiling:
        return 0
    return LEVEL[name] * _KEPT_PER_GAP ** len(missing_levels(castle, name))


def shown_cards(view: CastleView, seat: int) -> tuple[str, ...]:
    hand = view.hands[seat]
    return view.known[seat] if hand is None else hand


def _hidden_cards(view: CastleView, seat: int) -> int:
    size = HAND_SIZE if view.phase is Phase.DEAL else view.hand_sizes[seat]
    return size - len(shown_cards(view, seat))

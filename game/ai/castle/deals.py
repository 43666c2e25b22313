"""Guesses at what a view hides: the rivals' hands and the order of the deck."""

from typing import Final, NamedTuple

import numpy as np

from game.ai.castle.card_arrays import NAMES, NUMBER
from game.ai.numeric import Floats, Ints
from game.rules.castle.moves import Build, Discard, parse_move
from game.rules.castle.pieces import (
    BIT,
    CHAPEL,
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
"""A card is likelier to be kept for each point that it scores, and less for each level lacking."""

_OVERLOOKED: Final = 0.03
_DRAWN_SINCE: Final = 0.15
"""The odds of a card that would have fitted at the last discard, and their rise a turn since."""


class Deals(NamedTuple):
    """Every array's last axis runs over the deals."""

    hands: list[Ints]
    """Each seat's cards beyond those that the view shows."""
    deck: Ints
    """From the top, without the architects. Cards that are on offer are put back on top."""
    architects: Ints
    """For each one alive, how many of the deck's other cards lie under him, rising."""

    def repeated(self, times: int) -> "Deals":
        hands = [np.tile(hand, times) for hand in self.hands]
        return Deals(hands, np.tile(self.deck, times), np.tile(self.architects, times))


def deal(view: CastleView, count: int, seed: int, reading: Floats | None = None) -> Deals:
    """`count` deals that agree with the view. A `reading` scales the odds, by [seat, card]."""
    rng = np.random.default_rng(seed)
    cards = np.tile([NUMBER[name] for name in view.unseen()], (count, 1)).astype(np.intp)
    hands: list[Ints] = []
    for seat in range(view.players):
        size = _hidden_cards(view, seat)
        if 0 < size < cards.shape[1]:
            odds = holding_odds(view, seat) * (1 if reading is None else reading[seat])
            # Sorting by exponential keys gives a weighted sample without replacement.
            keys = rng.standard_exponential(cards.shape) / odds[cards]
            cards = np.take_along_axis(cards, keys.argsort(axis=1), axis=1)
        hands.append(cards[:, :size].T)
        cards = cards[:, size:]
    alive, offered = view.architects_alive, [NUMBER[name] for name in view.offered if name]
    undrawn = cards.shape[1] + len(offered) - len(view.offered)
    places = np.tile(np.arange(undrawn + alive), (count, 1))
    architects = np.sort(rng.permuted(places, axis=1)[:, :alive]) - np.arange(alive)
    on_top = np.tile(np.array(offered, np.intp), (count, 1))
    return Deals(hands, np.hstack([on_top, rng.permuted(cards, axis=1)]).T, architects.T)


def holding_odds(view: CastleView, seat: int) -> Floats:
    """By card, how likely an unseen copy is to be in the seat's hand, in proportion.

    Players keep what they can use, and one who discards had nothing to build.
    """
    moves = (parse_move(move) for mover, move in view.history if mover == seat)
    plays = [move for move in moves if isinstance(move, Build | Discard)]
    discards = [turn for turn, play in enumerate(plays) if isinstance(play, Discard)]
    if not discards:
        return np.ones(len(NAMES))
    built_since = [play.card for play in plays[discards[-1] + 1 :]]
    castle_then = view.castles[seat] - sum(BIT[name] for name in built_since)
    passed_over = buildable(castle_then, view.ceiling) & ~view.castles[seat]
    settled = min(1.0, len(discards) / _DISCARDS_TO_SETTLE)
    return np.array(
        [
            _OVERLOOKED + _DRAWN_SINCE * len(built_since)
            if passed_over & BIT[name]
            else (1 + _KEPT_PER_POINT * _usefulness(view, seat, name)) ** settled
            for name in NAMES
        ]
    )


def _usefulness(view: CastleView, seat: int, name: str) -> float:
    if name == CHAPEL:
        return 0 if view.chapel else TOP_LEVEL
    castle = view.castles[seat]
    if castle & BIT[name] or LEVEL[name] > view.ceiling:
        return 0
    return LEVEL[name] * _KEPT_PER_GAP ** len(missing_levels(castle, name))


def shown_cards(view: CastleView, seat: int) -> tuple[str, ...]:
    """The part of the seat's hand that the viewer knows."""
    hand = view.hands[seat]
    return view.known[seat] if hand is None else hand


def _hidden_cards(view: CastleView, seat: int) -> int:
    size = view.rules.hand_size if view.phase is Phase.DEAL else view.hand_sizes[seat]
    return size - len(shown_cards(view, seat))

"""Many games side by side as arrays, whose last axis runs over the games."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.castle.card_arrays import (
    CHAPEL,
    CHAPEL_POINTS,
    NO_CARD,
    NUMBER,
    POINTS,
    SUPPORTED,
    UP_TO,
    as_set,
    copies_of,
    level_set,
)
from game.ai.castle.deals import Deals, shown_cards
from game.ai.castle.time_left import time_buckets
from game.ai.numeric import Flags, Ints
from game.rules.castle.view import CastleView

NEW: Final = -1
"""The last place in a hand, for the card got this turn. It means nothing between turns."""

_RING: Final = 128
"""A power of two that holds the deck."""


class Play(NamedTuple):
    """The chapel is placed where it has a level. Any other card is built or else discarded."""

    places: Ints
    """Where the card is in the hand."""
    may_build: Flags
    chapel_levels: Ints


class GameBatch:
    """Sets of cards are bit masks. Each method acts only in the games that it is given."""

    def __init__(self, view: CastleView, deals: Deals) -> None:
        count, seats = deals.deck.shape[1], range(view.players)
        self.rules, self.players = view.rules, view.players
        self._time_buckets = time_buckets(view.rules)
        self.games = np.arange(count)
        self.hands = np.full((view.players, view.rules.hand_size + 1, count), NO_CARD)
        for seat, hidden in enumerate(deals.hands):
            shown = [NUMBER[name] for name in shown_cards(view, seat)]
            self.hands[seat, : len(shown)] = self._everywhere(shown)
            self.hands[seat, len(shown) : len(shown) + len(hidden)] = hidden
        self.castles = self._everywhere([as_set(view.built(seat)) for seat in seats])
        self.scores = self._everywhere([view.score(seat) for seat in seats])
        self.swaps = self._everywhere(list(view.swaps))
        self.taken = np.full(count, NUMBER[view.taken] if view.taken else NO_CARD)

        may_place_chapel = view.chapel is None and view.mausoleum is None
        self.allowed = np.full(count, UP_TO[view.ceiling] | may_place_chapel << CHAPEL)
        """The set of cards that the ceiling allows, with the chapel while it may be placed."""
        spent = [*view.discards, *(name for seat in seats for name in view.built(seat))]
        left = copies_of(view.rules.pack) - copies_of(spent)
        self._copies_left = self._everywhere(left.tolist()).ravel()

        pile = [NO_CARD, *(NUMBER[name] for name in view.discards)]
        self._pile = np.empty((len(view.rules.pack) + 2, count), np.int8)
        self._pile[: len(pile)] = self._everywhere(pile)
        self._pile_size = np.full(count, len(view.discards))

        self.deck_size = np.full(count, len(deals.deck))
        self.architects = deals.architects.copy()
        """As in `Deals`. One has died once the deck is smaller than his number."""
        self._deck = np.full((_RING, count), NO_CARD, np.int8)
        self._deck[: len(deals.deck)] = deals.deck
        self._deck_top = 0
        self.time_left = self._time_left_now()
        """An index in `TURNS_LEFT`."""

    def wanted(self, seat: int) -> Ints:
        """The cards that the seat may yet add to its castle, the chapel among them."""
        wanted: Ints = self.allowed & ~self.castles[seat]
        return wanted

    def buildable(self, seat: int) -> Ints:
        buildable: Ints = self.wanted(seat) & SUPPORTED[level_set(self.castles[seat])]
        return buildable

    def held(self, seat: int, *, with_new: bool = False) -> Ints:
        """The set of cards in the seat's hand, by default without the one got this turn."""
        held: Ints = np.bitwise_or.reduce(1 << self.hands[seat, : None if with_new else NEW])
        return held

    def copies_left(self, cards: Ints) -> Ints:
        """How many of each card are neither built nor in the discard pile."""
        copies: Ints = self._copies_left.take(self._flat(cards))
        return copies

    def copies_in_deck(self) -> Ints:
        """By [card, game], between turns. For valuing a position: no player may know it."""
        indices = self._flat(self.hands[:, :NEW])
        in_hands = np.bincount(indices.ravel(), minlength=len(self._copies_left))
        copies: Ints = np.maximum(self._copies_left - in_hands, 0).reshape(len(POINTS), -1)
        return copies

    def architects_alive(self) -> Ints:
        alive: Ints = (self.architects <= self.deck_size).sum(axis=0)
        return alive

    def top_discard(self) -> Ints:
        return self._pile.take(self._flat(self._pile_size)).astype(np.intp)

    def may_take(self, seat: int) -> Flags:
        may: Flags = (self._pile_size > 0) & (self.swaps[seat] < self.rules.swap_limit)
        return may

    def is_last_architect_next(self, after: int = 0) -> Flags:
        """Whether he comes up once `after` other cards have been drawn."""
        is_next: Flags = (self.architects[:1] == self.deck_size - after).any(axis=0)
        return is_next

    def bury_architects(self, games: Ints) -> None:
        self.architects[:, games] = len(self.rules.pack) + 1

    def begin_mausoleum(self, seat: int, games: Ints) -> None:
        places = (self.hands[seat, :NEW][:, games] == CHAPEL).argmax(axis=0)
        self.hands[seat, places, games] = NO_CARD
        self.allowed[games] &= ~(1 << CHAPEL)

    def get_card(self, seat: int, takes: Flags, draws: Flags) -> None:
        self.taken = np.where(takes, self.top_discard(), NO_CARD)
        self._pile_size -= takes
        self._count(self.taken, 1)
        self.hands[seat, NEW] = np.where(draws & (self.deck_size > 0), self.turn_deck(), self.taken)
        self.deck_size -= draws & (self.deck_size > 0)
        self.time_left = self._time_left_now()

    def draw_second(self, draws: Flags) -> Ints:
        """The card to set against the one just drawn, or `NO_CARD` where there is none."""
        draws = draws & (self.deck_size > 0)
        second = np.where(draws, self.turn_deck(), NO_CARD).astype(np.intp)
        self.deck_size -= draws
        self.time_left = self._time_left_now()
        return second

    def keep_one(self, seat: int, second: Ints, keeps_second: Flags) -> None:
        first, swaps = self.hands[seat, NEW].copy(), keeps_second & (second != NO_CARD)
        self.hands[seat, NEW] = np.where(swaps, second, first)
        self._reject(np.where(swaps, first, second))

    def reject_top_card(self, rejects: Flags) -> None:
        """The deck's top card goes on the pile, and the bottom one takes its place."""
        top = self._deck[self._deck_top % _RING]
        self._reject(np.where(rejects, top, NO_CARD).astype(np.intp))
        self.deck_size -= rejects
        bottom = (self._deck_top + self.deck_size) & (_RING - 1)
        np.copyto(top, self._deck.take(self._flat(bottom)), where=rejects)

    def turn_deck(self) -> NDArray[np.int8]:
        """The top card, which goes to the bottom wherever the deck does not shrink.

        No order of the deck is likelier than another, so this changes no odds. It gives each turn
        the same card whatever was taken before, which keeps rival moves' playouts paired.
        """
        top: NDArray[np.int8] = self._deck[self._deck_top % _RING].copy()
        bottom = (self._deck_top + self.deck_size) & (_RING - 1)
        self._deck.ravel()[self._flat(bottom)] = top
        self._deck_top += 1
        return top

    def play_card(self, seat: int, play: Play, playing: Flags) -> None:
        hand, (places, may_build, chapel_levels) = self.hands[seat], play
        indices = self._flat(np.where(playing, places, self.rules.hand_size))
        cards = np.where(playing, hand.take(indices), NO_CARD)
        hand.ravel()[indices] = hand[NEW]
        built = (may_build << cards) & self.buildable(seat)
        self.castles[seat] |= built
        self.scores[seat] += POINTS[cards] * (built != 0)
        self._count(cards, -1)

        discards = playing & (built == 0) & (chapel_levels == 0)
        self._pile.ravel()[self._flat(self._pile_size + 1)] = cards
        self._pile_size += discards
        swaps = (self.swaps[seat] + 1) * (discards & (self.taken != NO_CARD))
        self.swaps[seat] = np.where(playing, swaps, self.swaps[seat])

        placed = np.flatnonzero(playing & (chapel_levels > 0))
        self.allowed[placed] = UP_TO[chapel_levels[placed]]
        self.scores[seat, placed] += CHAPEL_POINTS[chapel_levels[placed]]

    def _reject(self, cards: Ints) -> None:
        self._pile.ravel()[self._flat(self._pile_size + 1)] = cards
        self._pile_size += cards != NO_CARD
        self._count(cards, -1)

    def _time_left_now(self) -> Ints:
        time_left: Ints = self._time_buckets[self.architects_alive(), self.deck_size]
        return time_left

    def _count(self, cards: Ints, change: int) -> None:
        self._copies_left[self._flat(cards)] += change * (cards != NO_CARD)

    def _flat(self, rows: Ints) -> Ints:
        """Where each game's row is in a flattened array, which is quicker to index."""
        return rows * len(self.games) + self.games

    def _everywhere(self, values: list[int]) -> Ints:
        return np.repeat(np.array(values, np.intp)[:, np.newaxis], len(self.games), axis=1)

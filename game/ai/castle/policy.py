"""How to play a turn without searching, in many games at once.

It reads only the mover's own hand and what is public.
"""

from functools import cache
from typing import Final

import numpy as np

from game.ai.castle.batch import GameBatch, Play
from game.ai.castle.card_arrays import (
    CHAPEL,
    GAP,
    HEIGHT,
    IS_LEVEL,
    LEVEL_SETS,
    NEEDS,
    NO_CARD,
    POINTS,
    copies_of,
    level_set,
)
from game.ai.castle.chapel_timing import ChapelTiming
from game.ai.castle.time_left import TURNS_LEFT, chance_in_time
from game.ai.castle.weights import Weights
from game.ai.numeric import Flags, Floats, Ints
from game.rules.castle.rules import CastleRules

_UNPLAYABLE: Final = 1_000.0
"""The cost of discarding the card just taken, which is legal only as the last resort."""

_CARDS: Final = len(POINTS)
_IS_CHAPEL: Final = np.arange(_CARDS) == CHAPEL


class Policy:
    """Cards are valued in points, from tables that are worked out once from the weights."""

    def __init__(self, weights: Weights, rules: CastleRules) -> None:
        self._weights = weights
        self._chapel = ChapelTiming(weights)
        self._worth = _worth_table(weights)
        self._gift = _gift_table(weights, self._worth)
        self._urgency = _urgency_table(weights)
        self._spare_worth = weights.mausoleum * _IS_CHAPEL
        self._spare_worth[NO_CARD] = 2 * _UNPLAYABLE
        copies = np.arange(copies_of(rules.pack).max() + 1)
        self._scarcity = 1 + weights.last_copy * (copies == 1)
        self._supply = copies / (copies + weights.scarce_level)

    def takes(self, batch: GameBatch, seat: int) -> Flags:
        return self.take_values(batch, seat) > 0

    def take_values(self, batch: GameBatch, seat: int) -> Floats:
        """How much better the top discard looks than a card from the deck."""
        weights, top = self._weights, batch.top_discard()
        held, wanted = batch.held(seat), batch.wanted(seat)
        buildable = batch.buildable(seat)
        worth = self._worths(batch, seat, top, held)
        worth *= wanted & ~held & (1 << top) != 0
        worth += weights.denial * self._gifts(batch, seat, top)
        fits = buildable & (1 << top) != 0
        is_full = np.bitwise_count(held & wanted) == batch.rules.hand_size
        is_crowded = is_full & (held & buildable == 0)
        draw = weights.draw + weights.draw_per_card * np.bitwise_count(wanted)
        return np.where(
            fits,
            worth * weights.fits_now - draw,
            worth - (draw + weights.draw_if_crowded * is_crowded),
        )

    def keep_values(self, batch: GameBatch, seat: int, cards: Ints) -> Floats:
        """How much better it is to keep each of the drawn `cards` than to leave it on the pile."""
        held, bits = batch.held(seat), 1 << cards
        values = self._worths(batch, seat, cards, held)
        values *= batch.wanted(seat) & ~held & bits != 0
        values *= np.where(batch.buildable(seat) & bits != 0, self._weights.fits_now, 1)
        values += self._gifts(batch, seat, cards) + self._weights.mausoleum * (cards == CHAPEL)
        return values

    def plays(self, batch: GameBatch, seat: int) -> Play:
        places, levels = (
            self.play_values(batch, seat).argmax(axis=0),
            self.chapel_levels(batch, seat),
        )
        games = np.flatnonzero(levels)
        places[games] = (batch.hands[seat][:, games] == CHAPEL).argmax(axis=0)
        return Play(places, np.ones(len(places), bool), levels)

    def play_values(self, batch: GameBatch, seat: int) -> Floats:
        """By [place, game], how good it is to build the card or, if it does not fit, discard it."""
        hand, time_left = batch.hands[seat], batch.time_left
        bits = 1 << hand
        held = twice = np.zeros_like(time_left)
        for bit in bits:
            held, twice = held | bit, twice | held & bit
        cost = self._worths(batch, seat, hand, held)
        cost *= bits & (batch.wanted(seat) & ~twice) != 0
        cost += self._gifts(batch, seat, hand)
        cost += self._spare_worth.take(hand) + _UNPLAYABLE * (hand == batch.taken)
        fits = bits & batch.buildable(seat) != 0
        # A build leaves the top discard to the next player, where a discard would bury it.
        left_out = self._weights.burial * np.maximum(
            self._gifts(batch, seat, batch.top_discard()), 0
        )
        return np.where(fits, self._urgency.take(time_left * _CARDS + hand) - left_out, -cost)

    def chapel_levels(self, batch: GameBatch, seat: int) -> Ints:
        """The level on which to place the chapel now, or 0."""
        held = batch.held(seat, with_new=True)
        levels = np.zeros_like(held)
        is_tall_enough = HEIGHT[level_set(batch.castles[seat])] >= batch.rules.lowest_chapel
        may_place = (held & batch.allowed & (1 << CHAPEL) != 0) & is_tall_enough
        if len(games := np.flatnonzero(may_place)):
            levels[games] = self._chapel.levels(batch, seat, games, held[games])
        return levels

    def begins_mausoleum(self, batch: GameBatch, seat: int) -> Flags:
        """Only the outright leader has more to lose than to gain."""
        begins: Flags = np.delete(batch.scores, seat, axis=0).max(axis=0) >= batch.scores[seat]
        return begins

    def _gifts(self, batch: GameBatch, seat: int, cards: Ints) -> Floats:
        """The harm in leaving each of `cards` on the pile for the next player."""
        rival = (seat + 1) % batch.players
        gifts: Floats = self._gift.take(
            _row(batch.time_left, level_set(batch.castles[rival])) + cards
        )
        gifts *= batch.wanted(rival) >> cards & 1
        return gifts

    def _worths(self, batch: GameBatch, seat: int, cards: Ints, held: Ints) -> Floats:
        """What `cards` are worth to the seat if it wants them, given the copies seen so far."""
        standing, needs = level_set(batch.castles[seat] | held), NEEDS.take(cards)
        worths: Floats = self._worth.take(_row(batch.time_left, standing) + cards)
        worths *= self._scarcity.take(batch.copies_left(cards))
        is_supported = (standing | 1 << NO_CARD) >> needs & 1
        worths *= np.maximum(self._supply.take(batch.copies_left(needs)), is_supported)
        return worths


@cache
def tuned_policy(rules: CastleRules) -> Policy:
    return Policy(Weights.tuned(rules), rules)


def _worth_table(weights: Weights) -> Floats:
    """By [time left, level set, card]."""
    levels = np.array([0, weights.stairwell, weights.walls, weights.staircase, weights.tower])
    rooms = np.array([0, weights.room_1, weights.room_2, weights.room_3, weights.room_4])
    # A level is worth more than its points only while there is time to build on it.
    furnished = POINTS + np.outer(chance_in_time(weights.turns_to_furnish), levels[POINTS] - POINTS)
    worth = np.where(IS_LEVEL, furnished, rooms[POINTS]) + weights.chapel * _IS_CHAPEL
    per_gap = np.where(IS_LEVEL, weights.level_per_gap, weights.room_per_gap)
    table: Floats = (
        worth[:, np.newaxis] * per_gap**GAP * chance_in_time(weights.turns_per_gap * GAP)
    )
    return table


def _gift_table(weights: Weights, worth: Floats) -> Floats:
    """By [time left, the next player's level set, card], the harm in leaving the card on the pile.

    It can be negative: a card that they cannot use yet is best buried before they can.
    """
    rooms = weights.room_gift * POINTS**weights.room_gift_power
    rooms = np.outer(1 + weights.late_gift / TURNS_LEFT, rooms)[:, np.newaxis]
    rooms = rooms * (weights.room_gift_per_gap**GAP - weights.early_burial * (GAP > 0))
    levels = worth * weights.level_gift * weights.level_gift_per_gap**GAP
    table: Floats = np.where(IS_LEVEL, levels, rooms) + weights.chapel_gift * _IS_CHAPEL
    return table


def _urgency_table(weights: Weights) -> Floats:
    """By [time left, card], the gain in building the card now rather than keeping it for later."""
    unlocking = np.outer(chance_in_time(weights.turns_to_furnish), weights.level_first * IS_LEVEL)
    haste = weights.haste + weights.late_haste / TURNS_LEFT**2
    table: Floats = haste[:, np.newaxis] * (POINTS + unlocking)
    return table


def _row(time_left: Ints, standing: Ints) -> Ints:
    """Where a row starts in a flattened table by [time left, level set, card]."""
    return (time_left * LEVEL_SETS + standing) * _CARDS

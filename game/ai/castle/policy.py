"""How to play a turn without searching, in many games at once.

It reads only the mover's own hand and what is public.
"""

from typing import Final

import numpy as np

from game.ai.castle.cards import (
    CHAPEL,
    COPIES,
    GAP,
    IS_LEVEL,
    NEEDS,
    NO_CARD,
    POINTS,
    STAGES,
    stage_of,
)
from game.ai.castle.chapel import ChapelTiming
from game.ai.castle.clock import TURNS_LEFT, chance_in_time
from game.ai.castle.weights import Weights
from game.ai.castle.worlds import NEW, Play, Worlds
from game.ai.numeric import Flags, Floats, Ints
from game.rules.castle.pieces import HAND_SIZE

_UNPLAYABLE: Final = 1_000.0

_CARDS: Final = len(POINTS)
_IS_CHAPEL: Final = np.arange(_CARDS) == CHAPEL


class Policy:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._chapel = ChapelTiming(weights)
        self._worth = _worth_table(weights)
        self._gift = _gift_table(weights, self._worth)
        self._urgency = _urgency_table(weights)
        self._spare_worth = weights.mausoleum * _IS_CHAPEL
        self._spare_worth[NO_CARD] = 2 * _UNPLAYABLE
        copies = np.arange(COPIES.max() + 1)
        self._scarcity = 1 + weights.last_copy * (copies == 1)
        self._supply = copies / (copies + weights.scarce_level)

    def takes(self, worlds: Worlds, seat: int) -> Flags:
        """Whether the top discard looks better than a card from the deck."""
        weights, top = self._weights, worlds.top_discard()
        held, wanted = worlds.held(seat), worlds.wanted(seat)
        buildable = worlds.buildable(seat)
        worth = self._worths(worlds, seat, top, held)
        worth *= wanted & ~held & (1 << top) != 0
        worth += weights.denial * self._gifts(worlds, seat, top)
        fits = buildable & (1 << top) != 0
        is_crowded = (np.bitwise_count(held & wanted) == HAND_SIZE) & (held & buildable == 0)
        draw = weights.draw + weights.draw_per_card * np.bitwise_count(wanted)
        takes: Flags = np.where(
            fits,
            worth * weights.fits_now > draw,
            worth > draw + weights.draw_if_crowded * is_crowded,
        )
        return takes

    def plays(self, worlds: Worlds, seat: int) -> Play:
        places, levels = self.appeals(worlds, seat).argmax(axis=0), self.chapel_levels(worlds, seat)
        games = np.flatnonzero(levels)
        places[games] = (worlds.hands[seat][:, games] == CHAPEL).argmax(axis=0)
        return Play(places, np.ones(len(places), bool), levels)

    def appeals(self, worlds: Worlds, seat: int) -> Floats:
        """By [place, game], how good it is to build the card or, if it does not fit, discard it."""
        hand, clock = worlds.hands[seat], worlds.clock
        bits = 1 << hand
        held = twice = np.zeros_like(clock)
        for bit in bits:
            held, twice = held | bit, twice | held & bit
        cost = self._worths(worlds, seat, hand, held)
        cost *= bits & (worlds.wanted(seat) & ~twice) != 0
        cost += self._gifts(worlds, seat, hand)
        cost += self._spare_worth.take(hand) + _UNPLAYABLE * (hand == worlds.taken)
        fits = bits & worlds.buildable(seat) != 0
        # A build leaves the top discard to the next player, where a discard would bury it.
        left_out = self._weights.burial * np.maximum(
            self._gifts(worlds, seat, worlds.top_discard()), 0
        )
        return np.where(fits, self._urgency.take(clock * _CARDS + hand) - left_out, -cost)

    def chapel_levels(self, worlds: Worlds, seat: int) -> Ints:
        """The level on which to place the chapel now, or 0."""
        held = worlds.held(seat, NEW + 1)
        levels = np.zeros_like(held)
        may_place = (held & worlds.allowed & (1 << CHAPEL) != 0) & (worlds.castles[seat] != 0)
        if len(games := np.flatnonzero(may_place)):
            levels[games] = self._chapel.levels(worlds, seat, games, held[games])
        return levels

    def begins_mausoleum(self, worlds: Worlds, seat: int) -> Flags:
        """Only the outright leader has more to lose than to gain."""
        begins: Flags = np.delete(worlds.scores, seat, axis=0).max(axis=0) >= worlds.scores[seat]
        return begins

    def _gifts(self, worlds: Worlds, seat: int, cards: Ints) -> Floats:
        rival = (seat + 1) % worlds.players
        gifts: Floats = self._gift.take(_row(worlds.clock, stage_of(worlds.castles[rival])) + cards)
        gifts *= worlds.wanted(rival) >> cards & 1
        return gifts

    def _worths(self, worlds: Worlds, seat: int, cards: Ints, held: Ints) -> Floats:
        """What `cards` are worth to the seat if it wants them, given the copies seen so far."""
        stage, needs = stage_of(worlds.castles[seat] | held), NEEDS.take(cards)
        worths: Floats = self._worth.take(_row(worlds.clock, stage) + cards)
        worths *= self._scarcity.take(worlds.copies_left(cards))
        is_supported = (stage | 1 << NO_CARD) >> needs & 1
        worths *= np.maximum(self._supply.take(worlds.copies_left(needs)), is_supported)
        return worths


def _worth_table(weights: Weights) -> Floats:
    """By [reading of the clock, stage, card]."""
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
    """By [reading, the next player's stage, card], the harm in leaving the card on the pile.

    It can be negative: a card that they cannot use yet is best buried before they can.
    """
    rooms = weights.room_gift * POINTS**weights.room_gift_power
    rooms = np.outer(1 + weights.late_gift / TURNS_LEFT, rooms)[:, np.newaxis]
    rooms = rooms * (weights.room_gift_per_gap**GAP - weights.early_burial * (GAP > 0))
    levels = worth * weights.level_gift * weights.level_gift_per_gap**GAP
    table: Floats = np.where(IS_LEVEL, levels, rooms) + weights.chapel_gift * _IS_CHAPEL
    return table


def _urgency_table(weights: Weights) -> Floats:
    """By [reading, card], the gain in building the card now rather than keeping it for later."""
    unlocking = np.outer(chance_in_time(weights.turns_to_furnish), weights.level_first * IS_LEVEL)
    haste = weights.haste + weights.late_haste / TURNS_LEFT**2
    table: Floats = haste[:, np.newaxis] * (POINTS + unlocking)
    return table


def _row(clock: Ints, stage: Ints) -> Ints:
    """Where a row starts in a flattened table by [reading, stage, card]."""
    return (clock * STAGES + stage) * _CARDS

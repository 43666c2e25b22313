"""When the chapel pays: it compares the likely end under each ceiling with waiting."""

from typing import Final

import numpy as np

from game.ai.castle.batch import GameBatch
from game.ai.castle.card_arrays import CHAPEL_POINTS, GAP, HEIGHT, LEVEL_SETS, as_set, level_set
from game.ai.castle.time_left import chance_in_time
from game.ai.castle.weights import Weights
from game.ai.numeric import Floats, Ints
from game.rules.castle.pieces import STOREYS, TOP_LEVEL

_STOREY_CARDS: Final = np.array([[as_set((storey.card, *storey.rooms))] for storey in STOREYS])
_STOREY_LEVELS: Final = np.array([storey.level for storey in STOREYS])
_CEILINGS: Final = np.arange(1, TOP_LEVEL + 1)[:, np.newaxis]
_POINTS_UNDER: Final = (_STOREY_LEVELS * (_STOREY_LEVELS <= _CEILINGS)).astype(float)
"""By [ceiling, storey], what one of the storey's cards can score."""

_IS_LACKING: Final = 1 - (np.arange(LEVEL_SETS)[:, np.newaxis] >> np.arange(len(STOREYS)) & 1)


class ChapelTiming:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        by_level = np.array([weights.reach_1, weights.reach_2, weights.reach_3, weights.reach_4])
        gaps = GAP[:, : len(STOREYS)] + _IS_LACKING
        self._in_time = chance_in_time(weights.turns_to_reach)
        # By [time left, level set, storey], the chance to build a card: one in hand, and any other.
        self._reach_held = (
            chance_in_time(weights.turns_per_gap * gaps) * weights.reach_per_gap**gaps
        )
        self._reach = (
            self._reach_held
            * self._in_time[:, np.newaxis, np.newaxis]
            * by_level[_STOREY_LEVELS - 1]
        )

    def levels(self, batch: GameBatch, seat: int, games: Ints, held: Ints) -> Ints:
        """In games where the seat may place it, the best level for the chapel, or 0 to wait."""
        weights, in_time = self._weights, self._in_time[batch.time_left[games]]
        height = HEIGHT[level_set(batch.castles[seat, games])]
        lead, spread = self._forecast(batch, seat, games, held)
        now = (lead + CHAPEL_POINTS[_CEILINGS]) / spread
        now[height < _CEILINGS] = -np.inf
        now[: batch.rules.lowest_chapel - 1] = -np.inf
        later = (lead[-1] + weights.chapel_later * in_time) / spread[-1]
        pays = now.max(axis=0) > later + np.log(weights.patience) * in_time
        return np.where(pays | (height == TOP_LEVEL), now.argmax(axis=0) + 1, 0)

    def _forecast(
        self, batch: GameBatch, seat: int, games: Ints, held: Ints
    ) -> tuple[Floats, Floats]:
        """By [ceiling, game], the seat's likely final lead, and how uncertain that is."""
        weights, time_left = self._weights, batch.time_left[games]
        castle = batch.castles[seat, games]
        standing = level_set(castle | held)
        gain = _points(~castle & ~held, self._reach[time_left, standing])
        in_hand = _points(~castle & held, self._reach_held[time_left, standing])
        own = batch.scores[seat, games] + gain + weights.reach_in_hand * in_hand
        best_rival = np.zeros_like(own)
        for rival in range(batch.players):
            if rival != seat:
                theirs = batch.castles[rival, games]
                their_gain = _points(~theirs, self._reach[time_left, level_set(theirs)])
                best_rival = np.maximum(best_rival, batch.scores[rival, games] + their_gain)
                gain = np.maximum(gain, their_gain)
        return own - best_rival, weights.spread + weights.spread_per_point * gain


def _points(cards: Ints, reach: Floats) -> Floats:
    """By [ceiling, game], the points to expect from `cards`."""
    points: Floats = _POINTS_UNDER @ (np.bitwise_count(cards & _STOREY_CARDS) * reach.T)
    return points

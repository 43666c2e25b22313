"""The network's inputs for a position between two turns."""

from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from game.ai.castle.batch import GameBatch
from game.ai.castle.card_arrays import CHAPEL, IS_LEVEL, NEEDS, POINTS, UP_TO
from game.ai.castle.time_left import expected_turns
from game.ai.numeric import Floats, Ints
from game.rules.castle.pieces import STOREYS, TOP_LEVEL
from game.rules.castle.rules import CastleRules

_CARDS: Final = np.arange(len(POINTS))[:, np.newaxis]
_LEVELS: Final = np.arange(1, TOP_LEVEL + 1)[:, np.newaxis]
_KINDS: Final = np.vstack(
    [IS_LEVEL & (_LEVELS == POINTS), ~IS_LEVEL & (_LEVELS == POINTS), _CARDS.T == CHAPEL]
).astype(float)
"""By [kind, card]: each level's level cards, each level's rooms, and the chapel."""

_POINTS_UNDER: Final = (POINTS * (_LEVELS >= POINTS)).astype(float)
_TYPICAL_POINTS: Final = 10
_TYPICAL_TURNS: Final = 15


def features(batch: GameBatch, mover: int) -> NDArray[np.float32]:
    """By [feature, game], with the seats in their order of play from `mover`."""
    alive = batch.architects_alive()
    turns_left = expected_turns(batch.rules, alive, batch.deck_size)
    rows = [
        turns_left / _TYPICAL_TURNS,
        1 / (1 + turns_left),
        alive / batch.rules.architects,
        batch.allowed >> CHAPEL,
        batch.allowed == UP_TO[1:, np.newaxis],
    ]
    finds = _finding_odds(batch.rules)[alive, batch.copies_in_deck()]
    seats = [(mover + step) % batch.players for step in range(batch.players)]
    gains = []
    for seat in seats:
        seat_rows, gain = _seat_features(batch, seat, finds)
        rows += seat_rows
        gains.append(gain)
    rows += _lead_features(batch.scores[seats], np.array(gains))
    return np.vstack(rows, dtype=np.float32, casting="unsafe")


def _seat_features(
    batch: GameBatch, seat: int, finds: Floats
) -> tuple[list[Floats | Ints], Floats]:
    """Also, by [ceiling, game], the points that the seat can expect to add."""
    held, wanted, buildable = batch.held(seat), batch.wanted(seat), batch.buildable(seat)
    in_hand, to_find = _unpacked(held & wanted), _unpacked(~held & wanted) * finds
    gets = in_hand + to_find
    levels = batch.castles[seat] >> _CARDS[: len(STOREYS)] & 1
    stands = np.ones_like(gets)
    for level_card, is_built in enumerate(levels):
        stands[level_card] = is_built + gets[level_card] * stands[NEEDS[level_card]]
    gain = _POINTS_UNDER @ (gets * stands[NEEDS])
    top = batch.top_discard()
    rows: list[Floats | Ints] = [
        levels,
        _KINDS @ in_hand,
        _KINDS @ to_find,
        gain / _TYPICAL_POINTS,
        held >> CHAPEL & 1,
        np.bitwise_count(held & buildable) / 2,
        _POINTS_UNDER[-1] @ _unpacked(held & buildable) / TOP_LEVEL,
        (buildable & ~held) >> top & 1,
        ((wanted & ~held) >> top & 1) * POINTS[top] / TOP_LEVEL,
    ]
    return rows, gain


def _lead_features(scores: Ints, gains: Floats) -> list[Floats]:
    """Leads now and under each ceiling, also in proportion to what is still in doubt."""
    doubt = np.sqrt(1 + 4 * gains.max(axis=0))
    leads = scores - scores.mean(axis=0)
    later_leads = leads[:, np.newaxis] + gains - gains.mean(axis=0)
    return [
        1 / doubt,
        leads / _TYPICAL_POINTS,
        leads / doubt[-1],
        *np.clip(later_leads / doubt, -4, 4),
    ]


@cache
def _finding_odds(rules: CastleRules) -> Floats:
    """By [architects alive, copies in the deck], the chance that a seat will draw one."""
    alive, copies = np.ogrid[: rules.architects + 1, : len(rules.pack)]
    odds: Floats = 1 - (1 - alive / (alive + 1) / rules.players) ** copies
    return odds


def _unpacked(cards: Ints) -> Floats:
    """By [card, game], 1 for the cards in each game's set."""
    return (cards >> _CARDS & 1).astype(float)

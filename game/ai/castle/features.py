"""What the outlook's network is told about a position between two turns."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from game.ai.castle.cards import CHAPEL, COPIES, IS_LEVEL, NEEDS, POINTS, UP_TO
from game.ai.castle.worlds import Worlds
from game.ai.numeric import Floats, Ints
from game.rules.castle.pieces import ARCHITECTS, STOREYS, TOP_LEVEL

_CARDS: Final = np.arange(len(POINTS))[:, np.newaxis]
_LEVELS: Final = np.arange(1, TOP_LEVEL + 1)[:, np.newaxis]
_KINDS: Final = np.vstack(
    [IS_LEVEL & (_LEVELS == POINTS), ~IS_LEVEL & (_LEVELS == POINTS), _CARDS.T == CHAPEL]
).astype(float)
"""By [kind, card]: each level's level cards, each level's rooms, and the chapel."""

_POINTS_UNDER: Final = (POINTS * (_LEVELS >= POINTS)).astype(float)
_TYPICAL_POINTS: Final = 10
_TYPICAL_TURNS: Final = 15


def features(worlds: Worlds, mover: int) -> NDArray[np.float32]:
    """By [feature, game], with the seats in their order of play from `mover`."""
    alive = worlds.architects_alive()
    turns_left = worlds.deck_size * alive / (alive + 1) / worlds.players
    rows = [
        turns_left / _TYPICAL_TURNS,
        1 / (1 + turns_left),
        alive / ARCHITECTS,
        worlds.allowed >> CHAPEL,
        worlds.allowed == UP_TO[1:, np.newaxis],
    ]
    finds = _finding_odds(worlds.players)[alive, worlds.copies_in_deck()]
    seats = [(mover + step) % worlds.players for step in range(worlds.players)]
    gains = []
    for seat in seats:
        seat_rows, gain = _seat_features(worlds, seat, finds)
        rows += seat_rows
        gains.append(gain)
    rows += _lead_features(worlds.scores[seats], np.array(gains))
    return np.vstack(rows, dtype=np.float32, casting="unsafe")


def _seat_features(worlds: Worlds, seat: int, finds: Floats) -> tuple[list[Floats | Ints], Floats]:
    """Also, by [ceiling, game], the points that the seat can expect to add."""
    held, wanted, buildable = worlds.held(seat), worlds.wanted(seat), worlds.buildable(seat)
    in_hand, to_find = _unpacked(held & wanted), _unpacked(~held & wanted) * finds
    gets = in_hand + to_find
    levels = worlds.castles[seat] >> _CARDS[: len(STOREYS)] & 1
    stands = np.ones_like(gets)
    for level_card, is_built in enumerate(levels):
        stands[level_card] = is_built + gets[level_card] * stands[NEEDS[level_card]]
    gain = _POINTS_UNDER @ (gets * stands[NEEDS])
    top = worlds.top_discard()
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


def _finding_odds(players: int) -> Floats:
    """By [architects alive, copies in the deck], the chance that a seat will draw one."""
    alive, copies = np.ogrid[: ARCHITECTS + 1, : COPIES.max() + 1]
    odds: Floats = 1 - (1 - alive / (alive + 1) / players) ** copies
    return odds


def _unpacked(cards: Ints) -> Floats:
    """By [card, game], 1 for the cards in each game's set."""
    return (cards >> _CARDS & 1).astype(float)

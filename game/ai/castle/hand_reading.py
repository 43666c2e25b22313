"""The Admiral's closer reading of her rivals' hands, as corrections to the odds in `deals`."""

from typing import Final

import numpy as np

from game.ai.castle.batch import GameBatch
from game.ai.castle.card_arrays import NAMES, NUMBER
from game.ai.castle.deals import deal
from game.ai.castle.policy import tuned_policy
from game.ai.numeric import Floats
from game.rules.castle.moves import Build, Discard, parse_move
from game.rules.castle.pieces import CHAPEL, LEVEL, is_level_card
from game.rules.castle.view import CastleView

# Each is about how far the plain guess is out, against the hands of the policy's own duels.
_CHAPEL_OVERDUE: Final = 0.03
_CHAPEL_FOR_MAUSOLEUM: Final = 2.5
_STILL_UNBUILT: Final = 0.5
_LEVEL_FOR_LATER: Final = 1.5
_SMALL_ROOM_FOR_LATER: Final = 0.45
_WITHHELD: Final = 1.5


def read_hands(view: CastleView) -> Floats:
    """By [seat, card], a factor on the odds that the seat holds an unseen copy."""
    factors = np.ones((view.players, len(NAMES)))
    for seat in range(view.players):
        moves = (parse_move(move) for mover, move in reversed(view.history) if mover == seat)
        latest = next((move for move in moves if isinstance(move, Build | Discard)), None)
        if latest is None or view.hands[seat] is not None:
            continue
        for name in LEVEL:
            factors[seat, NUMBER[name]] = _building_factor(view, seat, name)
        has_just_climbed = isinstance(latest, Build) and is_level_card(latest.card)
        if view.chapel:
            factors[seat, NUMBER[CHAPEL]] = _CHAPEL_FOR_MAUSOLEUM
        elif not has_just_climbed and _would_place_chapel(view, seat):
            factors[seat, NUMBER[CHAPEL]] = _CHAPEL_OVERDUE
    return factors


def _building_factor(view: CastleView, seat: int, name: str) -> float:
    if view.is_useless(seat, name):
        return 1 if view.is_useless((seat + 1) % view.players, name) else _WITHHELD
    is_small_room = LEVEL[name] == 1 and not is_level_card(name)
    if view.obstacle(seat, name) is None:
        return 1 if is_small_room else _STILL_UNBUILT
    if is_level_card(name):
        return _LEVEL_FOR_LATER
    return _SMALL_ROOM_FOR_LATER if is_small_room else 1


def _would_place_chapel(view: CastleView, seat: int) -> bool:
    """Whether the policy would, in that seat and with nothing else of use in the hand."""
    batch = GameBatch(view, deal(view, 1, 0))
    batch.hands[seat] = NUMBER[CHAPEL]
    return bool(tuned_policy(view.rules).chapel_levels(batch, seat)[0])

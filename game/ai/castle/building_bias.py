"""Expert's preference for a game that goes on building, where the chapel is kept high.

Playing only to win, it would cap games that it has already won, and withhold cards to the end.
"""

from typing import Final

from game.ai.castle.weights import has_high_chapel
from game.rules.castle.moves import Build, Discard, Move, PlaceChapel, Take, moves_of
from game.rules.castle.pieces import CHAPEL, TOP_LEVEL
from game.rules.castle.view import CastleView

_BLOCKING_MARGIN: Final = 0.01
"""The winning chance that a blocking move has to gain to be played."""

_BUILDING_BONUS: Final = 0.005
"""The winning chance given up, in a decided duel, so that a card gets built."""

_DECIDED: Final = 0.95
"""The winning chance from which a duel counts as decided."""


def building_bias(view: CastleView, move: Move, chance: float) -> float:
    """What to add to the move's winning chance. `chance` is the seat's with its best move."""
    if not has_high_chapel(view.rules):
        return 0.0
    if _is_blocking(view, move):
        return -_BLOCKING_MARGIN
    # Only in a duel: at a larger table, a beaten seat's gifts would pick the winner.
    is_decided_duel = view.players == 2 and max(chance, 1 - chance) >= _DECIDED
    return _BUILDING_BONUS * (is_decided_duel and _leads_to_building(view, move))


def _is_blocking(view: CastleView, move: Move) -> bool:
    """A chapel that locks the towers out, or a discard where a card could be built."""
    match move:
        case PlaceChapel(level):
            return level < TOP_LEVEL
        case Discard():
            return bool(moves_of(Build, view.legal))
    return False


def _leads_to_building(view: CastleView, move: Move) -> bool:
    """Taking a card that fits the seat's castle, or discarding one that fits the rival's."""
    seat = view.current
    match move:
        case Take():
            card = view.discards[-1]
            return _fits(view, seat, card) and card not in (view.hands[seat] or ())
        case Discard(card):
            return _fits(view, 1 - seat, card)
    return False


def _fits(view: CastleView, seat: int, card: str) -> bool:
    return card != CHAPEL and view.obstacle(seat, card) is None

"""Players who follow the idea of a Castle challenge, and otherwise play as a level does."""

from functools import partial
from random import Random

from game.rules.castle.moves import Discard, Draw, Take, moves_of, parse_move
from game.rules.castle.pieces import CHAPEL, LEVEL, Phase
from game.rules.castle.view import CastleView
from game.thinking.contest import LevelPlayer

_HARD, _EXPERT = LevelPlayer("hard"), LevelPlayer("expert")


def _gives_nothing_away(view: CastleView, rng: Random) -> list[str]:
    def is_gift(move: object) -> bool:
        return isinstance(move, Discard) and view.obstacle(1 - view.current, move.card) is None

    def worth(move: Discard) -> int:
        return 0 if view.is_useless(view.current, move.card) else LEVEL.get(move.card, 0)

    step = _HARD(view, rng)
    safe = [move for move in moves_of(Discard, view.legal) if not is_gift(move)]
    return [str(min(safe, key=worth))] if safe and is_gift(parse_move(step[0])) else step


def _stalls(lead_wanted: int, view: CastleView, rng: Random) -> list[str]:
    """Takes while there is something to build, until the lead is large enough."""
    if view.phase is not Phase.GET:
        return _EXPERT(view, rng)
    seat = view.current
    cards = {*(view.hands[seat] or ()), view.discards[-1]} - {CHAPEL}
    can_build = any(view.obstacle(seat, card) is None for card in cards)
    is_short = view.score(seat) - view.score(1 - seat) < lead_wanted
    return [str(Take() if can_build and is_short else Draw())]


PLAYERS = {
    "not-a-crumb": [_gives_nothing_away] * 3,
    "borrowed-time": [partial(_stalls, 1), *[partial(_stalls, 99)] * 2],
}

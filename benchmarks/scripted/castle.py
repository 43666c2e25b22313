"""The Last Castle by rules of thumb: build when possible, and keep what can be built soon."""

from random import Random
from typing import Final

from game.rules.castle.moves import (
    BeginMausoleum,
    Build,
    Decline,
    Discard,
    Draw,
    Move,
    PlaceChapel,
    Reject,
    Take,
    moves_of,
    parse_move,
)
from game.rules.castle.pieces import CHAPEL, LEVEL, TOP_LEVEL, Chapel, Phase, is_level_card
from game.rules.castle.view import BuildBar, CastleView

_CHAPEL_WORTH: Final = 5.0
_GIFT_COST: Final = 0.6
"""For each point that the next player could score with a discard."""


def choose(view: CastleView, rng: Random) -> list[str]:
    return [str(_move(view))]


def _move(view: CastleView) -> Move:
    legal = [parse_move(move) for move in view.legal]
    if view.phase is Phase.GET:
        return Take() if Take() in legal and _wants(view, view.discards[-1]) else Draw()
    if view.phase is Phase.KEEP:
        return min(moves_of(Reject, view.legal), key=lambda move: _new_worth(view, move.card))
    if view.phase is Phase.MAUSOLEUM_QUESTION:
        return BeginMausoleum() if BeginMausoleum() in legal and _lead(view) < 0 else Decline()
    chapel = PlaceChapel(view.height(view.current))
    if chapel in legal and _should_place_chapel(view):
        return chapel
    if builds := moves_of(Build, view.legal):
        return max(builds, key=lambda move: (is_level_card(move.card), LEVEL[move.card]))
    if discards := moves_of(Discard, view.legal):
        return min(discards, key=lambda move: _discard_cost(view, move.card))
    return legal[-1]


def _hand(view: CastleView) -> tuple[str, ...]:
    return view.hands[view.current] or ()


def _rivals(view: CastleView) -> list[int]:
    return [seat for seat in range(view.players) if seat != view.current]


def _lead(view: CastleView) -> int:
    return view.score(view.current) - max(map(view.score, _rivals(view)))


def _should_place_chapel(view: CastleView) -> bool:
    """On a tower, or wherever it takes the lead while no rival has built higher."""
    height = view.height(view.current)
    is_highest = height >= max(map(view.height, _rivals(view)))
    points = Chapel(view.current, height).points
    return height == TOP_LEVEL or (is_highest and _lead(view) + points > 0)


def _wants(view: CastleView, card: str) -> bool:
    if card in _hand(view):
        return False
    return view.obstacle(view.current, card) is None or _worth(view, card) >= 2


def _worth(view: CastleView, card: str) -> float:
    """A card's points, halved for each level beneath it that is neither built nor in hand."""
    obstacle = view.obstacle(view.current, card)
    if obstacle and obstacle.bar not in (BuildBar.NEEDS_LEVEL, BuildBar.CASTLE_TOO_LOW):
        return 0.0
    if card == CHAPEL:
        return _CHAPEL_WORTH
    lacking = [
        level for level in (obstacle.missing if obstacle else ()) if level not in _hand(view)
    ]
    unlocks = 2 if is_level_card(card) else 1
    return unlocks * LEVEL[card] / 2 ** len(lacking)


def _new_worth(view: CastleView, card: str) -> float:
    return 0.0 if card in _hand(view) else _worth(view, card)


def _discard_cost(view: CastleView, card: str) -> float:
    cost = _worth(view, card) if _hand(view).count(card) == 1 else 0.0
    if view.obstacle((view.current + 1) % view.players, card) is None:
        cost += _GIFT_COST * LEVEL.get(card, _CHAPEL_WORTH)
    return cost

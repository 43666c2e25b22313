"""The Last Castle by rules of thumb: build when possible, and keep what can be built soon."""

from random import Random
from typing import Final

from game.rules.castle.pieces import CHAPEL, LEVEL, STOREY_OF, TOP_LEVEL, Chapel, Phase
from game.rules.castle.view import BuildBar, CastleView

_CHAPEL_WORTH: Final = 5.0
_GIFT_COST: Final = 0.6
"""For each point that the next player could score with a discard."""


def choose(view: CastleView, rng: Random) -> list[str]:
    if view.phase is Phase.GET:
        return ["take" if "take" in view.legal and _wants(view, view.discards[-1]) else "draw"]
    if view.phase is Phase.MAUSOLEUM_QUESTION:
        return ["mausoleum" if "mausoleum" in view.legal and _lead(view) < 0 else "decline"]
    if _should_place_chapel(view):
        return [f"chapel {view.height(view.current)}"]
    if builds := _cards_to(view, "build"):
        return [
            f"build {max(builds, key=lambda card: (STOREY_OF[card].card == card, LEVEL[card]))}"
        ]
    if discards := _cards_to(view, "discard"):
        return [f"discard {min(discards, key=lambda card: _discard_cost(view, card))}"]
    return [view.legal[-1]]


def _cards_to(view: CastleView, verb: str) -> list[str]:
    return [move.split()[1] for move in view.legal if move.startswith(verb)]


def _hand(view: CastleView) -> tuple[str, ...]:
    return view.hands[view.current] or ()


def _rivals(view: CastleView) -> list[int]:
    return [seat for seat in range(view.players) if seat != view.current]


def _lead(view: CastleView) -> int:
    return view.score(view.current) - max(map(view.score, _rivals(view)))


def _should_place_chapel(view: CastleView) -> bool:
    """On a tower, or wherever it takes the lead while no rival has built higher."""
    height = view.height(view.current)
    if f"chapel {height}" not in view.legal:
        return False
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
    if obstacle and obstacle.bar is not BuildBar.NEEDS_LEVEL:
        return 0.0
    if card == CHAPEL:
        return _CHAPEL_WORTH
    lacking = [
        level for level in (obstacle.missing if obstacle else ()) if level not in _hand(view)
    ]
    unlocks = 2 if STOREY_OF[card].card == card else 1
    return unlocks * LEVEL[card] / 2 ** len(lacking)


def _discard_cost(view: CastleView, card: str) -> float:
    cost = _worth(view, card) if _hand(view).count(card) == 1 else 0.0
    if view.obstacle((view.current + 1) % view.players, card) is None:
        cost += _GIFT_COST * LEVEL.get(card, _CHAPEL_WORTH)
    return cost

"""What the Road's goals count in The Last Castle."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from game.modes.road.measures import Measure, Run
from game.rules.castle.events import Built, ChapelPlaced, Discarded
from game.rules.castle.pieces import BIT, LEVEL, TOP_LEVEL, buildable
from game.rules.castle.view import CastleView


def _rivals(run: Run[CastleView]) -> list[int]:
    return [seat for seat in range(run.view.players) if seat != run.seat]


def _turns(run: Run[CastleView]) -> int:
    plays = (it for it in run.events if isinstance(it, Built | ChapelPlaced | Discarded))
    return sum(play.seat == run.seat for play in plays)


def _cards_built(run: Run[CastleView]) -> int:
    return sum(built.seat == run.seat for built in run.every(Built))


def _points_gained(run: Run[CastleView]) -> int:
    return run.view.score(run.seat) - run.first.score(run.seat)


def _rival_points_gained(run: Run[CastleView]) -> int:
    return sum(run.view.score(seat) - run.first.score(seat) for seat in _rivals(run))


def _has_tower(run: Run[CastleView]) -> int:
    return int(run.view.height(run.seat) >= TOP_LEVEL)


def _chapel_level(run: Run[CastleView]) -> int:
    return sum(chapel.level for chapel in run.every(ChapelPlaced) if chapel.seat == run.seat)


def _gifts(run: Run[CastleView]) -> int:
    """The player's discards that the next player could have built at once."""
    rival = (run.seat + 1) % run.view.players
    castle, ceiling, gifts = run.first.castles[rival], run.first.ceiling, 0
    for event in run.events:
        if isinstance(event, Built) and event.seat == rival:
            castle |= BIT[event.card]
        elif isinstance(event, ChapelPlaced):
            ceiling = event.level
        elif isinstance(event, Discarded) and event.seat == run.seat:
            gifts += bool(buildable(castle, ceiling) & BIT[event.card])
    return gifts


def _safe_lead(run: Run[CastleView]) -> int:
    """The lead if a rival built every card under the ceiling that they could ever get."""
    view = run.view
    loose = Counter(view.rules.pack) - Counter(view.hands[run.seat])
    loose -= Counter(card for seat in range(view.players) for card in view.built(seat))

    def best_score(seat: int) -> int:
        useful = (card for card in LEVEL if loose[card] and not view.is_useless(seat, card))
        return view.score(seat) + sum(LEVEL[card] for card in useful)

    return view.score(run.seat) - max(map(best_score, _rivals(run)))


MEASURES: Final[Mapping[str, Measure]] = {
    "turns": _turns,
    "cards-built": _cards_built,
    "points-gained": _points_gained,
    "rival-points-gained": _rival_points_gained,
    "has-tower": _has_tower,
    "chapel-level": _chapel_level,
    "gifts": _gifts,
    "safe-lead": _safe_lead,
}

"""What a rogue's traits make of each move, in the policy's points. Plain play adds nothing."""

from itertools import pairwise
from typing import Final

from game.ai.rogues import Style
from game.rules.castle.moves import (
    BeginMausoleum,
    Build,
    Discard,
    Move,
    PlaceChapel,
    Reject,
    Take,
    parse_move,
)
from game.rules.castle.pieces import CHAPEL, LEVEL, TOP_LEVEL, Chapel, is_level_card
from game.rules.castle.view import CastleView

_URGE: Final = 7.0
"""Outweighs the policy in a small matter, but not over a level card that is needed now."""

_NUDGE: Final = 2.0
_SMALL_ROOM: Final = 2
"""The highest level whose rooms a gambler passes up, and a hoarder does not stock."""


def leaning(view: CastleView, style: Style, move: Move) -> float:
    match move:
        case Take():
            return _URGE * (_to_take(view, style, view.discards[-1]) + _to_take_back(view, style))
        case Discard(card) | Reject(card):
            return -_NUDGE * _to_keep(view, style, card)
        case Build(card):
            return _NUDGE * (style.flair * LEVEL[card] / 2 + style.patience * is_level_card(card))
        case PlaceChapel(level) if level < TOP_LEVEL:
            return _URGE * _to_cap(view, style, level)
        case BeginMausoleum():
            return _URGE * style.flair
    return 0.0


def _to_take(view: CastleView, style: Style, card: str) -> float:
    if card == CHAPEL or card in _hand(view):
        return 0.0
    gap, level = _gap(view, view.current, card), LEVEL[card]
    if gap == 0:
        is_small_room = level <= _SMALL_ROOM and not is_level_card(card)
        # Even the timid cannot spare a draw for a small room while they lack the lower levels.
        is_affordable = style.daring > 0 or view.height(view.current) > _SMALL_ROOM
        return -style.daring * level * (is_small_room and is_affordable)
    if not _has_room(view):
        return 0.0
    urge = 0.0
    if gap == 1 and (level > _SMALL_ROOM or is_level_card(card)):
        urge += style.patience
    if gap in (1, 2) and level == TOP_LEVEL:
        urge += style.flair
    # A discard would bury the card anyway, so only a seat that will build has to take it away.
    if _is_needed_next(view, card) and any(_gap(view, view.current, it) == 0 for it in _hand(view)):
        urge += _malice(view, style)
    return urge


def _to_take_back(view: CastleView, style: Style) -> float:
    """A card for a card: a slight is repaid with the first discard that is of any use."""
    card = view.discards[-1]
    if not style.grudge or card == CHAPEL or card in _hand(view) or not _is_slighted(view):
        return 0.0
    gap = _gap(view, view.current, card)
    is_of_use = gap == 0 or (gap == 1 and LEVEL[card] > 1 and _has_room(view))
    return style.grudge * is_of_use


def _to_keep(view: CastleView, style: Style, card: str) -> float:
    if card == CHAPEL:
        return 0.0
    is_showpiece = LEVEL[card] == TOP_LEVEL and not view.is_useless(view.current, card)
    is_gift = _gap(view, _next_seat(view), card) == 0
    caution = max(-style.daring, 0) / 4 + _malice(view, style)
    return style.flair * is_showpiece / 2 + caution * is_gift


def _to_cap(view: CastleView, style: Style, level: int) -> float:
    """An attacker caps to seize the lead and the timid to keep it. Others hold out for a tower."""
    seat, scores = view.current, view.scores()
    lead = scores.pop(seat) - max(scores)
    urge = style.aggression - style.flair - style.daring * (lead > 0)
    is_sound = level == view.height(seat) and lead + Chapel(seat, level).points > 0
    return urge if is_sound else min(urge, 0)


def _malice(view: CastleView, style: Style) -> float:
    return style.spite + (style.grudge if style.grudge and _is_slighted(view) else 0)


def _is_slighted(view: CastleView) -> bool:
    """Whether the next player has taken the seat's discard, and the seat has taken none since."""
    for (reply_by, reply), (seat, move) in pairwise(reversed(view.history)):
        if isinstance(parse_move(reply), Take):
            if reply_by == view.current:
                return False
            if seat == view.current and isinstance(parse_move(move), Discard):
                return True
    return False


def _is_needed_next(view: CastleView, card: str) -> bool:
    is_worth_having = is_level_card(card) or LEVEL[card] > 1
    return is_worth_having and _gap(view, _next_seat(view), card) in (0, 1)


def _has_room(view: CastleView) -> bool:
    """Whether a card can leave the hand at no great loss."""
    hand = _hand(view)
    return len(set(hand)) < len(hand) or any(
        card != CHAPEL and (_gap(view, view.current, card) in (0, None) or LEVEL[card] == 1)
        for card in hand
    )


def _gap(view: CastleView, seat: int, card: str) -> int | None:
    """How many levels the seat lacks beneath the card. None if no level would help."""
    obstacle = view.obstacle(seat, card)
    return 0 if obstacle is None else len(obstacle.missing) or None


def _hand(view: CastleView) -> tuple[str, ...]:
    return view.hands[view.current] or ()


def _next_seat(view: CastleView) -> int:
    return (view.current + 1) % view.players

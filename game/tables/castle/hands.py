"""Hands as the viewer knows them: the one along the bottom, and the rivals' small ones."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Final

from game.match.record import Seat
from game.rules.castle.pieces import in_order
from game.rules.castle.view import CastleView
from game.tables.cards import Pose
from game.tables.castle import faces, words
from game.tables.castle.faces import HIDDEN
from game.tables.castle.layout import CARD_H, CARD_W, Plot
from game.text import Text, say
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.controls import Control, Zoom
from game.ui.geometry import Box
from game.ui.typeset import BODY
from game.ui.words import counted

_STEP: Final = 13
_TEXT: Final = BODY.but(22)


def home_seat(view: CastleView, seats: Sequence[Seat]) -> int:
    """Whose hand lies along the bottom. For onlookers, nothing shifts after a person's turn."""
    if view.seat is not None and 0 <= view.seat < view.players:
        return view.seat
    latest_first = [*(seat for seat, _ in reversed(view.history)), *range(view.players)]
    return next((seat for seat in latest_first if seats[seat].is_person), 0)


def seen_hand(view: CastleView, seat: int) -> list[str]:
    if (hand := view.hands[seat]) is not None:
        return list(hand)
    known = in_order(view.known[seat])
    return [HIDDEN] * (view.hand_sizes[seat] - len(known)) + known


def card_ids(view: CastleView, seat: int) -> list[str]:
    """Such as "card:kitchen", and "card:kitchen:2" for a second copy."""
    ids, copies = [], Counter[str]()
    for card in seen_hand(view, seat):
        copies[card] += 1
        ids.append(f"card:{card}" + (f":{copies[card]}" if copies[card] > 1 else ""))
    return ids


def card_of(card_id: str) -> str:
    return card_id.split(":")[1]


def draw_small_hand(c: Canvas, plot: Plot, player: Seat, hand: Sequence[str]) -> None:
    box, known = plot.hand, [card for card in hand if card != HIDDEN]
    size = counted(len(hand), "card")
    tip = "A card taken from the discard pile shows here until it is played."
    label = f"{player.name}: {size}" + (f", with {words.names(known)}" if known else "")
    c.control(Control(f"hand:{player.colour}", box, label, tip=tip, zoom=_spread(known)))
    c.cached_layer(
        ("castle-hand", *hand), box.inset(0, -4), partial(_paint_small_hand, hand, known)
    )


def _paint_small_hand(hand: Sequence[str], known: Sequence[str], p: Canvas) -> None:
    box, left = p.bounds, 44 + _STEP * max(4, len(hand) - 1)
    room = Box(left, 0, box.w - left - 8, box.h)
    *full, shortest = _captions(hand, known)
    text = next((text for text in full if p.measure(text, _TEXT)[0] <= room.w), shortest)
    width = left + min(room.w, p.measure(text, _TEXT)[0])
    p.box(Box(8, box.cy - 17, width + 4, 34), palette.NIGHT, 17, alpha=0.75)
    for index, card in enumerate(hand):
        faces.face(card).draw(p, Pose((20 + _STEP * index, box.cy), 0.2, 3 * index - 6))
    p.text(text, room, _TEXT)


def _captions(hand: Sequence[str], known: Sequence[str]) -> list[Text]:
    """From the fullest to the shortest."""
    if not known:
        return [counted(len(hand), "card")]
    more = f" +{len(known) - 1}" if known[1:] else ""
    return [
        say("Holds **{known}**", known=words.names(known)),
        say("**{first}**{more}", first=words.name(known[0]), more=more),
        say("**{count}** known", count=len(known)),
    ]


def _spread(known: Sequence[str]) -> Zoom | None:
    def draw(c: Canvas, box: Box) -> None:
        for card, place in zip(known, box.columns(len(known)), strict=True):
            faces.face(card).draw_large(c, place)

    return Zoom(1.3 * CARD_W * len(known), 1.3 * CARD_H, draw) if known else None

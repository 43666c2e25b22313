"""What the table shows. Animations change it, and drawing and input read it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from game.match.record import Seat
from game.rules.castle.pieces import in_order
from game.rules.castle.view import CastleView
from game.tables.cards import Hand
from game.tables.castle import layout
from game.text import Text

HIDDEN: Final = "hidden"
"""Stands for a card that the viewer may not see."""


@dataclass
class Display:
    seats: Sequence[Seat]
    view: CastleView
    """An animation edits it on the way to the next one."""
    home: int = field(init=False)
    """The seat whose hand lies along the bottom."""
    plots: list[layout.Plot] = field(init=False)
    hand: Hand = field(init=False)
    hand_cards: dict[str, str] = field(init=False)
    """The home seat's cards, by the ids of their controls."""
    tray: Hand = field(init=False)
    """Holds the two cards of which the home seat keeps one."""
    tray_cards: dict[str, str] = field(init=False)
    scores: list[float] = field(init=False)
    """Fractional while they count up."""
    deck_size: int = field(init=False)
    caption: Text = ""
    last_picked: str = ""
    """Outlives the selection, so that of two copies the chosen one is seen to move."""

    def __post_init__(self) -> None:
        self.home = _home_seat(self.view, self.seats)
        self.plots = layout.plots(self.view.players, self.home)
        self.hand = Hand(layout.HAND, layout.CARD_W, gap=layout.CARD_GAP, fan=layout.HAND_FAN)
        self.tray = Hand(layout.TRAY_CARDS, layout.CARD_W, gap=layout.CARD_GAP)

    def show(self, view: CastleView) -> None:
        """Agree with `view`, with nothing in motion."""
        self.view, self.deck_size, self.caption = view, view.deck_size, ""
        self.scores = [float(score) for score in view.scores()]
        self.hand_cards, self.tray_cards = hand_cards(view, self.home), tray_cards(view, self.home)
        self.hand.box = layout.HAND_BESIDE_TRAY if self.tray_cards else layout.HAND
        self.hand.hold(list(self.hand_cards))
        self.tray.hold(list(self.tray_cards))


def seen_hand(view: CastleView, seat: int) -> list[str]:
    if (hand := view.hands[seat]) is not None:
        return list(hand)
    known = in_order(view.known[seat])
    return [HIDDEN] * (view.hand_sizes[seat] - len(known)) + known


def hand_cards(view: CastleView, seat: int) -> dict[str, str]:
    """By ids such as "card:kitchen", and "card:kitchen:2" for a second copy."""
    cards, copies = {}, Counter[str]()
    for card in seen_hand(view, seat):
        copies[card] += 1
        cards[f"card:{card}" + (f":{copies[card]}" if copies[card] > 1 else "")] = card
    return cards


def tray_cards(view: CastleView, seat: int) -> dict[str, str]:
    """The cards on offer to the seat, by the ids "offer:1" and "offer:2"."""
    offered = view.offered if seat == view.current else ()
    return {f"offer:{number}": card or HIDDEN for number, card in enumerate(offered, 1)}


def _home_seat(view: CastleView, seats: Sequence[Seat]) -> int:
    """An onlooker gets the person to move, or else the last, so that nothing shifts in a turn."""
    if view.seat is not None and 0 <= view.seat < view.players:
        return view.seat
    latest_first = [
        view.current,
        *(seat for seat, _ in reversed(view.history)),
        *range(view.players),
    ]
    return next((seat for seat in latest_first if seats[seat].is_person), 0)

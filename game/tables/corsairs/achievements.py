"""Achievements that teach selling well, fighting at the right time, and ending the game ahead."""

from game.rules.corsairs.components import PIECES
from game.rules.corsairs.events import Dug, Plundered, Sold, Stole
from game.rules.corsairs.view import CorsairsView
from game.tables.presentation import Achievement
from game.tables.story import Finish
from game.text import Message


def _sold_a_wished_stack(finish: Finish[CorsairsView], seat: int) -> bool:
    return any(e.seat == seat and e.sale.bonus and e.sale.tiles >= 3 for e in finish.every(Sold))


def _plundered_twice(finish: Finish[CorsairsView], seat: int) -> bool:
    return sum(event.seat == seat for event in finish.every(Plundered)) >= 2


def _stole_a_piece(finish: Finish[CorsairsView], seat: int) -> bool:
    return any(event.seat == seat and event.item in PIECES for event in finish.every(Stole))


def _won_with_nothing_unsold(finish: Finish[CorsairsView], seat: int) -> bool:
    has_sold = any(event.seat == seat for event in finish.every(Sold))
    return seat in finish.winners and has_sold and not finish.view.pirates[seat].goods


def _ended_it_ahead(finish: Finish[CorsairsView], seat: int) -> bool:
    is_all_dug = not finish.view.buried_pieces
    return seat in finish.winners and is_all_dug and finish.every(Dug)[-1].seat == seat


ACHIEVEMENTS = (
    Achievement(
        "market-day",
        Message("Market Day"),
        Message("Sell three tiles from your wish list in one action."),
        "💰",
        _sold_a_wished_stack,
    ),
    Achievement(
        "spanish-gold",
        Message("Spanish Gold"),
        Message("Plunder two chests in one game."),
        "⛵",
        _plundered_twice,
    ),
    Achievement(
        "light-fingers",
        Message("Light Fingers"),
        Message("Steal a piece of eight."),
        "🦜",
        _stole_a_piece,
    ),
    Achievement(
        "sold-out",
        Message("Sold Out"),
        Message("Win with all your goods sold."),
        "⚖️",
        _won_with_nothing_unsold,
    ),
    Achievement(
        "last-word",
        Message("The Last Word"),
        Message("Dig up the eighth piece and win."),
        "🗺️",
        _ended_it_ahead,
    ),
)

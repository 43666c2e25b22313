"""The Last Castle's achievements."""

from itertools import pairwise

from game.rules.castle.events import Built, ChapelPlaced, MausoleumBegun, Took
from game.rules.castle.pieces import TOP_LEVEL
from game.rules.castle.view import CastleView
from game.tables.presentation import Achievement
from game.tables.story import Finish
from game.text import Message


def _filled_a_high_floor(finish: Finish[CastleView], seat: int) -> bool:
    floors = finish.view.floors(seat)
    return any(floor.storey.level >= 3 and floor.rooms == floor.storey.rooms for floor in floors)


def _raised_both_towers(finish: Finish[CastleView], seat: int) -> bool:
    return sum(floor.storey.level == TOP_LEVEL for floor in finish.view.floors(seat)) == 2


def _salvaged_five(finish: Finish[CastleView], seat: int) -> bool:
    salvaged = sum(
        isinstance(then, Built) and first == Took(seat, then.card)
        for first, then in pairwise(finish.events)
    )
    return salvaged >= 5


def _capped_the_rivals(finish: Finish[CastleView], seat: int) -> bool:
    chapel = finish.view.chapel
    return seat in finish.winners and bool(
        chapel and chapel.seat == seat and chapel.level < TOP_LEVEL
    )


def _had_the_last_word(finish: Finish[CastleView], seat: int) -> bool:
    scores = [0] * len(finish.scores)
    for event in finish.events:
        if isinstance(event, Built | ChapelPlaced):
            scores[event.seat] = event.score
        elif isinstance(event, MausoleumBegun):
            return event.seat == seat and scores[seat] < max(scores) and seat in finish.winners
    return False


ACHIEVEMENTS = (
    Achievement(
        "full-house",
        Message("Full House"),
        Message("Fill every room of the Staircase or a tower."),
        "👑",
        _filled_a_high_floor,
    ),
    Achievement(
        "lord-and-lady",
        Message("Lord and Lady"),
        Message("Raise both towers."),
        "🏰",
        _raised_both_towers,
    ),
    Achievement(
        "salvage",
        Message("Second-hand Stone"),
        Message("Take a discard and build it at once, five times in a game."),
        "🧱",
        _salvaged_five,
    ),
    Achievement(
        "low-ceiling",
        Message("Low Ceiling"),
        Message("Win after placing the chapel below the towers."),
        "⛪",
        _capped_the_rivals,
    ),
    Achievement(
        "last-word",
        Message("The Last Word"),
        Message("Begin the Mausoleum while behind, and win."),
        "🪦",
        _had_the_last_word,
    ),
)

"""Who really played a match, and so what its result may count for."""

from typing import Final

from game.ai.core import LEVELS, RANDOM
from game.match.match import Match
from game.match.record import HUMAN

WEAKEST_FIRST: Final = (RANDOM, LEVELS[0], HUMAN, *LEVELS[1:])
"""A person's strength is not known. Only the easiest level is taken to be below it."""


def was_handed_over(match: Match, seat: int) -> bool:
    """Whether the computer has made a move in a person's seat."""
    is_persons = seat in match.record.people_at_start
    return is_persons and any(player != HUMAN for player in _players_who_moved(match, seat))


def opening_player(match: Match, seat: int) -> str:
    """`HUMAN` for a person's seat, or else the first level that moved in it."""
    first = match.record.first_player(seat)
    return first if first == HUMAN else next(iter(_levels_that_moved(match, seat)), first)


def weakest_player(match: Match, seat: int) -> str:
    players = [opening_player(match, seat), *_levels_that_moved(match, seat)]
    return min(players, key=WEAKEST_FIRST.index)


def is_weaker(player: str, other: str) -> bool:
    return WEAKEST_FIRST.index(player) < WEAKEST_FIRST.index(other)


def was_made_easier(match: Match) -> bool:
    """Whether a computer has moved at a lower level than it was set up with."""
    record = match.record
    return any(
        is_weaker(weakest_player(match, seat), record.first_player(seat))
        for seat in range(len(record.seats))
        if seat not in record.people_at_start
    )


def _levels_that_moved(match: Match, seat: int) -> list[str]:
    return [player for player in _players_who_moved(match, seat) if player != HUMAN]


def _players_who_moved(match: Match, seat: int) -> list[str]:
    own_moves = (index for index, entry in enumerate(match.history) if entry.actor == seat)
    return list(dict.fromkeys(match.record.player_of(seat, index) for index in own_moves))

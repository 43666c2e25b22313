"""The daily challenge. The date alone picks it, so it is the same for everybody."""

from dataclasses import replace
from datetime import date
from typing import Final

from game.match.match import Match
from game.match.names import default_seats
from game.match.record import HUMAN
from game.match.seeds import daily_seed
from game.rules import GAMES

LEVEL: Final = "hard"

# Its own list, so that adding a game cannot change a day's challenge between versions.
_ROTATION: Final = ("die-race", "castle", "booty", "corsairs", "clip")


def daily_game(day: date) -> str:
    return _ROTATION[day.toordinal() % len(_ROTATION)]


def daily_match(day: date, name: str, *, is_practice: bool) -> Match:
    game = daily_game(day)
    person, *rivals = default_seats([HUMAN] + [LEVEL] * (GAMES[game].players[0] - 1))
    seats = [replace(person, name=name), *rivals]
    match = Match.start(game, seats, seed=daily_seed(day.isoformat()), practice=is_practice)
    match.record.title = f"Daily challenge {day.isoformat()}"
    return match

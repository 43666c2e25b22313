"""The daily challenge. The date alone picks it, so it is the same for everybody."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Final

from game.ai.core import LEVELS
from game.catalogue import CATALOGUE
from game.match.match import Match
from game.match.names import PLAIN_NAMES, name_key, rogue_seat
from game.match.record import HUMAN, DailyChallenge, Seat
from game.match.seat_format import with_distinct_colours
from game.match.seeds import daily_seed
from game.profile.results import Result
from game.rules import GAMES
from game.rules.options import Options

LEVEL: Final = "hard"

# Its own list, so that adding a game cannot change a day's challenge between versions.
_ROTATION: Final = ("die-race", "castle", "booty", "corsairs", "clip")

_ROGUES_SINCE: Final = date(2027, 1, 1)
_ROGUE_ROTATION: Final = (
    "mad-meg",
    "barnacle",
    "flash",
    "dame-ledger",
    "pip",
    "the-admiral",
    "rusty",
    "vesper",
)

_OPTIONS_SINCE: Final[Mapping[date, Mapping[str, Options]]] = {
    date.min: {},
    date(2027, 1, 1): {
        "castle": {"lowest-chapel": 3},
        "corsairs": {
            "galleon-route": "lagoon",
            "chest-gold": 14,
            "guard-turns": 1,
            "length": "short",
            "start-spaces": "together",
            "duel-gold": 3,
        },
    },
}
"""The options of each game from that day on, as far as they reach its smallest table.

They are written out, so that retuning a preset cannot change a past day. After retuning, add an
entry for a day after the next release.
"""


def daily_game(day: date) -> str:
    return _ROTATION[day.toordinal() % len(_ROTATION)]


def daily_options(day: date) -> Options:
    since = max(first_day for first_day in _OPTIONS_SINCE if first_day <= day)
    return _OPTIONS_SINCE[since].get(daily_game(day), {})


def daily_preset_name(day: date) -> str:
    game = GAMES[daily_game(day)]
    return game.preset_name(daily_options(day), game.players[0])


def daily_rogues(day: date) -> list[str]:
    """None on the days before there were rogues."""
    if day < _ROGUES_SINCE:
        return []
    first, count = (day - _ROGUES_SINCE).days, CATALOGUE[daily_game(day)].players[0] - 1
    return [_ROGUE_ROTATION[(first + 3 * at) % len(_ROGUE_ROTATION)] for at in range(count)]


def daily_match(day: date, person: Seat, *, is_practice: bool) -> Match:
    game = daily_game(day)
    sizes = CATALOGUE[game].players
    seats = with_distinct_colours([person, *_rivals(day, person, sizes[0] - 1)], sizes[-1])
    seed = daily_seed(day.isoformat())
    match = Match.start(game, seats, daily_options(day), seed, practice=is_practice)
    match.record.challenge = DailyChallenge(day)
    return match


def _rivals(day: date, person: Seat, count: int) -> list[Seat]:
    """None has the person's name. Everybody meets the same rogues, so a namesake is numbered."""
    own = name_key(person.name)
    if rogues := [rogue_seat(it, LEVEL, at) for at, it in enumerate(daily_rogues(day), 1)]:
        return [
            replace(seat, saved_name=f"{seat.name} II") if name_key(seat.name) == own else seat
            for seat in rogues
        ]
    names = [name for name in PLAIN_NAMES if name_key(name) != own]
    return [Seat(name, LEVEL, colour) for colour, name in enumerate(names[:count], 1)]


def is_full_strength(result: Result) -> bool:
    """Whether every rival played at the Daily's level or above, all through the game."""
    rivals = (seat for seat in result.seats if seat.player != HUMAN)
    return all((seat.lowered_to or seat.player) in LEVELS[LEVELS.index(LEVEL) :] for seat in rivals)

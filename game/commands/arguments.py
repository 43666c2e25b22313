"""Checks on what is typed after a command."""

import re
from argparse import ArgumentTypeError
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from game.ai.core import LEVELS
from game.ai.rogues import ROGUES, split_player
from game.match.documents import quoted
from game.match.match import Match
from game.match.record import PLAYERS, BadRecord
from game.match.validation import tidy
from game.profile.record_files import read_record
from game.rules import GAMES
from game.rules.core import IllegalSetup
from game.text.languages import LANGUAGES

GAME_LIST: Final = ", ".join(GAMES)
LANGUAGE_LIST: Final = ", ".join(LANGUAGES)

_MOST_GAMES: Final = 1_000_000
_SMALLEST: Final = (1024, 640)
_LONGEST_SIDE: Final = 8192


class BadCommand(Exception):
    """The command cannot be carried out. The message is one line that names the cause."""


def game(text: str) -> str:
    if tidy(text) not in GAMES:
        raise ArgumentTypeError(f"there is no game {quoted(text)}; the games are {GAME_LIST}")
    return tidy(text)


def players(text: str) -> list[str]:
    return [_player(word) for word in text.split(",")]


def _player(word: str) -> str:
    player, rogue = split_player(tidy(word))
    if player not in PLAYERS:
        raise ArgumentTypeError(f"{quoted(player)} is not one of {', '.join(PLAYERS)}")
    if rogue is None:
        return player
    if rogue not in ROGUES:
        raise ArgumentTypeError(
            f"there is no rogue {quoted(rogue)}; the rogues are {', '.join(ROGUES)}"
        )
    if player not in LEVELS:
        raise ArgumentTypeError(f"a rogue needs a level, as in hard:{rogue}, not {quoted(player)}")
    return f"{player}:{rogue}"


def language(text: str) -> str:
    if tidy(text) not in LANGUAGES:
        raise ArgumentTypeError(f"there is no language {quoted(text)}; they are {LANGUAGE_LIST}")
    return tidy(text)


def game_count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not 1 <= int(text) <= _MOST_GAMES:
        raise ArgumentTypeError(f"{quoted(text)} is not a number from 1 to {_MOST_GAMES}")
    return int(text)


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,9}) ?[x×] ?([0-9]{1,9})", tidy(text))
    if found is None:
        raise ArgumentTypeError(f"{quoted(text)} is not a size such as 1920x1080")
    width, height = int(found[1]), int(found[2])
    if width < _SMALLEST[0] or height < _SMALLEST[1]:
        raise ArgumentTypeError(f"the size must be at least {_SMALLEST[0]}x{_SMALLEST[1]}")
    if max(width, height) > _LONGEST_SIDE:
        raise ArgumentTypeError(f"the size must be at most {_LONGEST_SIDE} each way")
    return width, height


def check_seat_count(game_id: str, seats: Sequence[str]) -> None:
    try:
        GAMES[game_id].start(len(seats))
    except IllegalSetup as error:
        raise BadCommand(f"argument --seats: {error}") from None


@contextmanager
def reading(file: Path) -> Iterator[None]:
    """Report a bad record along with its file's name."""
    try:
        yield
    except BadRecord as error:
        raise BadCommand(f"{file}: {error}") from None


def saved_match(file: Path) -> Match:
    with reading(file):
        return Match(read_record(file))

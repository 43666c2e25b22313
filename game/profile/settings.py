"""The player's preferences. Whatever is wrong with their file, every good entry is kept."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Final

from game.match.documents import (
    Document,
    split_keys,
    tidy,
    typed,
)
from game.match.record import BadRecord, Seat, nameless, parse_seats, seat_document
from game.profile.document_file import DocumentFile
from game.profile.folders import locked
from game.rules import GAMES
from game.rules.options import OptionValue

SPEEDS: Final = (0.5, 1.0, 2.0, 4.0)
TEXT_SIZES: Final = (1.0, 1.25, 1.5)


@dataclass(slots=True)
class Setup:
    """How a game was last set up."""

    seats: list[Seat]
    starter: int | None = None
    options: dict[str, OptionValue] = field(default_factory=dict)
    practice: bool = False


@dataclass(slots=True)
class Settings:
    volume: float = 0.8
    speed: float = 1.0
    full_screen: bool = False
    text_size: float = 1.0
    reduced_motion: bool = False
    speech: bool = False
    last_game: str = ""
    lessons_offered: list[str] = field(default_factory=list)
    setups: dict[str, Setup] = field(default_factory=dict)

    def usual_name(self) -> str:
        """The first person's name in the last game's set-up, or else in any."""
        games = sorted(self.setups, key=lambda game: game != self.last_game)
        seats = (seat for game in games for seat in self.setups[game].seats)
        return next((seat.name for seat in seats if seat.is_person), nameless(1))


_KEYS: Final = [entry.name for entry in fields(Settings)]
_SETUP_KEYS: Final = [entry.name for entry in fields(Setup)]


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = DocumentFile(path, "The settings")
        self.notice = ""
        """What the player should be told after `load`; normally empty."""
        self._loaded = _as_document(Settings())

    def load(self) -> Settings:
        self._file.notice = ""
        known, _ = split_keys(self._file.read(), _KEYS)
        self.notice = self._file.notice
        good, broken = _sifted(known)
        settings = Settings(**{key: _READERS[key](value) for key, value in good.items()})
        self._loaded = _as_document(settings)
        if broken:
            self.notice += f" These settings were not valid and were reset: {', '.join(broken)}."
        self.notice = self.notice.strip()
        return settings

    def save(self, settings: Settings) -> None:
        """Write what has changed since `load` over the file as it is now.

        That keeps unknown entries, and what another copy of the app has changed meanwhile.
        """
        document = _as_document(settings)
        with locked(self.path.parent):
            known, unknown = split_keys(self._file.read(), _KEYS)
            good, _ = _sifted(known)
            self._file.write(_merged(self._loaded, document, good) | unknown)
        self._loaded = document


def _sifted(known: Document) -> tuple[Document, list[str]]:
    """The entries that can be read, and the names of those that cannot."""
    good = {key: value for key, value in known.items() if _READERS[key](value) is not None}
    broken = [key for key in known if key not in good]
    if "setups" in good:
        ours, unknown = split_keys(good["setups"], GAMES)
        readable = _setups(ours) or {}
        good["setups"] = {game: ours[game] for game in readable} | unknown
        broken += [f"the set-up of {game}" for game in ours if game not in readable]
    return good, broken


def _merged(loaded: Document, ours: Document, theirs: Document) -> Document:
    """`theirs`, with each entry that is missing there or that we have changed since `loaded`."""
    merged = {key: value for key, value in theirs.items() if key in ours or key not in loaded}
    for key, value in ours.items():
        if isinstance(value, dict) and isinstance(merged.get(key), dict):
            merged[key] = _merged(loaded.get(key, {}), value, merged[key])
        elif key not in merged or key not in loaded or value != loaded[key]:
            merged[key] = value
    return merged


def _as_document(settings: Settings) -> Document:
    return {key: getattr(settings, key) for key in _KEYS} | {
        "lessons_offered": list(settings.lessons_offered),
        "setups": {game: _setup_document(setup) for game, setup in settings.setups.items()},
    }


def _setup_document(setup: Setup) -> Document:
    return {
        "seats": [seat_document(seat) for seat in setup.seats],
        "starter": setup.starter,
        "options": dict(setup.options),
        "practice": setup.practice,
    }


def _flag(value: object) -> bool | None:
    return value if isinstance(value, bool) else None


def _number(is_allowed: Callable[[float], bool]) -> Callable[[object], float | None]:
    def read(value: object) -> float | None:
        number = typed(value, float)
        return number if number is not None and is_allowed(number) else None

    return read


def _game(value: object) -> str | None:
    return tidy(value) if isinstance(value, str) and tidy(value) in ("", *GAMES) else None


def _lessons(value: object) -> list[str] | None:
    if not isinstance(value, list):
        return None
    return [tidy(item) for item in value if isinstance(item, str)]


def _setups(value: object) -> dict[str, Setup] | None:
    if not isinstance(value, dict):
        return None
    setups = {}
    for game, document in split_keys(value, GAMES)[0].items():
        with suppress(BadRecord):
            setups[game] = _setup(game, typed(document, dict, {}))
    return setups


def _setup(game: str, document: Document) -> Setup:
    known, _ = split_keys(document, _SETUP_KEYS)
    seats = parse_seats(typed(known.get("seats"), list, []), game)
    starter = typed(known.get("starter"), int)
    declared = {option.name: option for option in GAMES[game].options}
    options, _ = split_keys(typed(known.get("options"), dict, {}), declared)
    return Setup(
        seats,
        starter if starter in range(len(seats)) else None,
        {name: value for name, value in options.items() if declared[name].allows(value)},
        known.get("practice") is True,
    )


_READERS: Final[dict[str, Callable[[object], Any]]] = {
    "volume": _number(lambda volume: 0 <= volume <= 1),
    "speed": _number(lambda speed: speed in SPEEDS),
    "full_screen": _flag,
    "text_size": _number(lambda size: size in TEXT_SIZES),
    "reduced_motion": _flag,
    "speech": _flag,
    "last_game": _game,
    "lessons_offered": _lessons,
    "setups": _setups,
}
"""Each gives its entry's value, or None if the entry is broken."""

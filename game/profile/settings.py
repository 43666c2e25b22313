"""The player's preferences. Whatever is wrong with their file, every good entry is kept."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Final

import msgspec

from game.catalogue import CATALOGUE
from game.match.documents import Document
from game.match.record import BadRecord, Seat, nameless
from game.match.record_format import SavedOptions
from game.match.seat_format import parse_seats, seat_document
from game.match.validation import Word, split_keys, tidied_by, tidy, typed, validated
from game.profile.document_file import DocumentFile
from game.profile.folders import StorageError, locked
from game.rules import GAMES
from game.rules.options import OptionValue
from game.text import Message, tr

SPEEDS: Final = (0.5, 1.0, 2.0, 4.0)
TEXT_SIZES: Final = (1.0, 1.25, 1.5)

_Words = Annotated[
    list[str], tidied_by(lambda items: [tidy(it) for it in items if isinstance(it, str)], list)
]


class Setup(msgspec.Struct):
    """How a game was last set up."""

    seats: list[Seat]
    starter: int | None = None
    options: dict[str, Any] = {}
    """As the file has them, unchecked: use `usable_options`."""
    practice: bool = False
    open_hands: bool = False

    def usable_options(self, game_id: str) -> dict[str, OptionValue]:
        """The options to preselect: the remembered ones, and the recommended value of any other.

        A set-up lists every option that its version had. So one from before an option existed
        is no choice of that option's Classic value.
        """
        game = GAMES[game_id]
        return game.recommended_options | {
            option.name: self.options[option.name]
            for option in game.options
            if option.allows(self.options.get(option.name))
        }


class Settings(msgspec.Struct):
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.8
    speed: float = 1.0
    full_screen: bool = False
    text_size: float = 1.0
    reduced_motion: bool = False
    speech: bool = False
    hints: bool = True
    last_game: Word = ""
    lessons_offered: _Words = []
    setups: dict[str, Setup] = {}
    rule_tips_seen: _Words = []
    log_docked: bool = False
    language: Word = ""
    """Empty, or one that this version lacks, for the system's."""
    music_volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.8
    background_sound: bool = False
    table_talk: bool = True

    def __post_init__(self) -> None:
        """msgspec treats this as part of validation."""
        if self.speed not in SPEEDS or self.text_size not in TEXT_SIZES:
            raise ValueError("not one of the steps on offer")
        if self.last_game and self.last_game not in CATALOGUE:
            raise ValueError("no such game")

    def last_people(self) -> list[Seat]:
        """Those in the last game's set-up, or else in any."""
        games = sorted(self.setups, key=lambda game: game != self.last_game)
        groups = ([seat for seat in self.setups[game].seats if seat.is_person] for game in games)
        return next(filter(None, groups), [])

    def usual_name(self) -> str:
        return next((seat.name for seat in self.last_people()), nameless(1))

    def remember_setup(self, game_id: str, setup: Setup) -> None:
        """Any options that only a later version knows are kept."""
        earlier = self.setups[game_id].options if game_id in self.setups else {}
        self.setups[game_id] = msgspec.structs.replace(setup, options=earlier | setup.options)
        self.last_game = game_id


class _SavedSetup(msgspec.Struct):
    seats: list[Any] = []
    starter: int | None = None
    options: SavedOptions = {}
    practice: bool = False
    open_hands: bool = False


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = DocumentFile(path, Message("The settings could not be read."))
        self.notice = ""
        """What the player should be told after `load`; normally empty."""
        self._loaded = _as_document(Settings())

    def load(self) -> Settings:
        """Broken entries are reset in the file too, so that they are reported only once."""
        self._file.notice = ""
        settings, _, broken = _parse(self._file.read())
        self.notice, self._loaded = self._file.notice, _as_document(settings)
        if broken:
            reset = tr(
                "These settings were not valid and were reset: {names}.", names=", ".join(broken)
            )
            self.notice = f"{self.notice} {reset}".strip()
            with suppress(StorageError):
                self.save(settings)
        return settings

    def save(self, settings: Settings) -> None:
        """Write what has changed since `load` over the file as it is now.

        That keeps unknown entries, and what another copy of the app has changed meanwhile.
        """
        document = _as_document(settings)
        with locked(self.path.parent):
            _, kept, _ = _parse(self._file.read())
            self._file.write(_merged(self._loaded, document, kept))
        self._loaded = document


def _parse(document: Document) -> tuple[Settings, Document, list[str]]:
    """The settings, the document without its broken entries, and the names of those."""
    known, unknown = split_keys(document, Settings.__struct_fields__)
    saved_setups = typed(known.pop("setups", {}), dict)
    settings, broken, _ = validated(known, Settings)
    good = {key: value for key, value in known.items() if key not in broken}
    if saved_setups is None:
        broken.append("setups")
    ours, good["setups"] = split_keys(saved_setups or {}, CATALOGUE)
    for game_id, entry in ours.items():
        saved, _, unknown_in_setup = validated(typed(entry, dict, {}), _SavedSetup)
        try:
            setup = settings.setups[game_id] = _setup(game_id, saved)
            good["setups"][game_id] = _setup_document(setup) | unknown_in_setup
        except BadRecord:
            broken.append(tr("the set-up of {game}", game=game_id))
    return settings, good | unknown, broken


def _setup(game_id: str, saved: _SavedSetup) -> Setup:
    seats = parse_seats(saved.seats, game_id)
    starter = saved.starter if saved.starter in range(len(seats)) else None
    return Setup(seats, starter, saved.options, saved.practice, saved.open_hands)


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
    return msgspec.structs.asdict(settings) | {
        "lessons_offered": list(settings.lessons_offered),
        "rule_tips_seen": list(settings.rule_tips_seen),
        "setups": {game: _setup_document(setup) for game, setup in settings.setups.items()},
    }


def _setup_document(setup: Setup) -> Document:
    return {
        "seats": [seat_document(seat) for seat in setup.seats],
        "starter": setup.starter,
        "options": dict(setup.options),
        "practice": setup.practice,
        "open_hands": setup.open_hands,
    }

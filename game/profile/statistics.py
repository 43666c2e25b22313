"""The results of finished games, and what they add up to for each player."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import Annotated, Final, NamedTuple

import msgspec

from game.ai.core import LEVELS
from game.match.documents import Document
from game.match.match import Match
from game.match.record import HUMAN
from game.match.record_format import SavedOptions
from game.match.seat_format import Name
from game.match.validation import Word, split_keys, tidy, typed
from game.profile.document_file import DocumentFile
from game.profile.folders import locked
from game.rules import GAMES
from game.rules.definition import CUSTOM
from game.text import Message, tr, tr_n

RIVALS: Final = (*LEVELS, HUMAN)
"""What a game can be won against."""

_FORMAT: Final = 1
_LIMIT: Final = 64 * 1024 * 1024


class Placing(msgspec.Struct, frozen=True, omit_defaults=True):
    name: Name
    player: Word
    score: int
    won: bool = False
    hinted: bool = False
    feats: tuple[Word, ...] = ()


class Result(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    digest: str
    """Of the seed and the moves, by which a copy of the game is known under another id."""
    game: Word
    date: str
    seats: Annotated[tuple[Placing, ...], msgspec.Meta(min_length=1)]
    options: SavedOptions = {}
    """An entry with none is from before there were house rules, and so is Classic."""
    edition: int = 1

    @property
    def preset_name(self) -> str:
        """Classic, house or custom."""
        if self.game not in GAMES:
            return CUSTOM
        return GAMES[self.game].preset_name(self.options, len(self.seats))

    def placing_of(self, name: str) -> Placing | None:
        people = (seat for seat in self.seats if seat.player == HUMAN)
        return next((seat for seat in people if tidy(seat.name) == tidy(name)), None)

    @property
    def rival(self) -> str:
        """The strongest computer at the table, or `HUMAN` if there was none."""
        players = {seat.player for seat in self.seats}
        computers = [level for level in LEVELS if level in players]
        return computers[-1] if computers else HUMAN if players == {HUMAN} else LEVELS[0]


class Tally(NamedTuple):
    played: int
    won: int
    won_with_hints: int


class Career:
    """One named player's games, oldest first."""

    def __init__(
        self, results: Sequence[Result], name: str, preset_name: str | None = None
    ) -> None:
        """With a `preset_name`, only the games that were played by that kind of rules."""
        self.games = [
            (result, own)
            for result in results
            if (own := result.placing_of(name))
            and (preset_name is None or result.preset_name == preset_name)
        ]
        runs = [(won, len(list(run))) for won, run in groupby(own.won for _, own in self.games)]
        self.best_streak = max((length for won, length in runs if won), default=0)
        self.streak = runs[-1][1] if runs and runs[-1][0] else 0
        self.best_score = max((own.score for _, own in self.games), default=0)
        self.feats = {(result.game, feat) for result, own in self.games for feat in own.feats}

    def tally(self, rival: str | None = None) -> Tally:
        placings = [own for result, own in self.games if rival in (None, result.rival)]
        wins = [own for own in placings if own.won]
        return Tally(len(placings), len(wins), sum(own.hinted for own in wins))


class Statistics:
    """Entries that this version cannot read stay in the file as they are."""

    def __init__(self, path: Path) -> None:
        self._file = DocumentFile(path, Message("The statistics could not be read."), _LIMIT)
        self._noted_dailies: dict[str, str] = {}
        """They hold even while they cannot be written."""

    @property
    def notice(self) -> str:
        return self._file.notice

    def results(self) -> list[Result]:
        entries = self._read()["games"]
        results = [result for entry in entries if (result := _result(entry))]
        if unread := len(entries) - len(results):
            self._file.notice = tr_n(
                "{count} of the games in the statistics cannot be read, and is left out.",
                "{count} of the games in the statistics cannot be read, and are left out.",
                unread,
            )
        return results

    def dailies(self) -> dict[str, str]:
        """The id of the first attempt at each day's challenge, by its date."""
        days = self._noted_dailies | self._read()["dailies"]
        return {day.strip(): game.strip() for day, game in days.items() if isinstance(game, str)}

    def note_daily(self, day: date, game_id: str) -> None:
        game_id = self._noted_dailies.setdefault(day.isoformat(), game_id)
        with locked(self._file.path.parent):
            document = self._read()
            document["dailies"].setdefault(day.isoformat(), game_id)
            self._file.write(document, "games")

    def count(self, match: Match, feats: Mapping[int, Sequence[str]], day: date) -> None:
        """Add a finished game, unless it was practice, had no person, or has been counted."""
        if match.record.practice or not match.people:
            return
        result = _result_of(match, feats, day)
        with locked(self._file.path.parent):
            document = self._read()
            known = filter(None, map(_result, document["games"]))
            if not any(old.id == result.id or old.digest == result.digest for old in known):
                document["games"].append(msgspec.to_builtins(result))
                self._file.write(document, "games")

    def _read(self) -> Document:
        known, unknown = split_keys(self._file.read(), ("format", "games", "dailies"))
        document = {"format": known.get("format", _FORMAT), **unknown}
        for key, kind in (("dailies", dict), ("games", list)):
            value = known.get(key, kind())
            if not isinstance(value, kind):
                self._file.notice = tr(
                    "The statistics’ “{key}” cannot be read, and are set aside.", key=key
                )
                document[f"damaged {key}"], value = value, kind()
            document[key] = value
        return document


def people(results: Sequence[Result]) -> list[str]:
    """Everybody who has finished a game, the latest to play first."""
    names: dict[str, str] = {}
    for result in reversed(results):
        for seat in result.seats:
            if seat.player == HUMAN:
                names.setdefault(tidy(seat.name), seat.name)
    return list(names.values())


def _result(entry: object) -> Result | None:
    result: Result | None = typed(entry, Result)
    return result


def _result_of(match: Match, feats: Mapping[int, Sequence[str]], day: date) -> Result:
    record, winners = match.record, match.winners()
    digest = hashlib.sha256("\n".join([record.game, str(record.seed), *record.moves]).encode())
    seats = tuple(
        Placing(
            seat.name,
            seat.player,
            score,
            index in winners,
            index in record.hinted,
            tuple(feats.get(index, ())),
        )
        for index, (seat, score) in enumerate(zip(match.seats, match.scores(), strict=True))
    )
    return Result(
        record.id,
        digest.hexdigest()[:16],
        record.game,
        day.isoformat(),
        seats,
        dict(record.options),
        record.edition,
    )

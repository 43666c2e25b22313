"""The `.rogue` file: reading a record from its JSON, and writing it back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Final, TypeVar

import msgspec

from game.catalogue import CATALOGUE, Progress
from game.match.documents import (
    BadDocument,
    Document,
    dump_document,
    parse_document,
    quoted,
    skim_document,
)
from game.match.record import (
    TITLE_LENGTH,
    BadRecord,
    Challenge,
    Concession,
    NewerRecord,
    Record,
    SeatChange,
    Summary,
    clean_name,
)
from game.match.replay import repaired_steps, replay
from game.match.seat_format import parse_seats, seat_document
from game.match.validation import (
    MISSING,
    BadField,
    Validated,
    Word,
    split_keys,
    tidied_by,
    tidy,
    typed,
    validated,
)
from game.rules import GAMES
from game.rules.core import CHANCE, IllegalSetup
from game.text import Message, tr

SUFFIX: Final = ".rogue"
FORMAT: Final = 1
MAX_MOVES: Final = 50_000

_S = TypeVar("_S", bound=msgspec.Struct)
_ShortText = Annotated[str, tidied_by(partial(clean_name, length=TITLE_LENGTH))]


def _tidy_options(options: Document) -> Document:
    named, repeated = split_keys(options, {tidy(name) for name in options})
    return {name: typed(value, Word, value) for name, value in named.items()} | repeated


SavedOptions = Annotated[dict[str, Any], tidied_by(_tidy_options, dict)]
"""Not yet checked against the game's own options, since that would load its rules."""


class _Version(msgspec.Struct):
    format: int


class _SavedRecord(_Version):
    game: Word
    edition: int
    options: SavedOptions
    seed: int
    seats: list[Any]
    moves: list[Any]
    id: _ShortText = ""
    practice: bool = False
    updated: _ShortText = ""
    title: _ShortText = ""
    summary: dict[str, Any] | None = None
    steps: list[int] = []
    hinted: list[int] = []
    challenge: Challenge | None = None
    open_hands: bool = False
    origin: _ShortText = ""
    seat_changes: list[SeatChange] = []
    concessions: list[Concession] = []


class _SavedSummary(msgspec.Struct):
    status: _ShortText
    scores: tuple[int | None, ...]
    over: bool
    actor: int | None
    winners: tuple[int, ...]
    progress: tuple[str, int] | None = None


_WRONG_TYPE: Final = {
    **dict.fromkeys(
        ("format", "edition", "seed"),
        Message('The file\'s "{key}" must be a whole number, not {given}.'),
    ),
    **dict.fromkeys(
        ("seats", "moves"), Message('The file\'s "{key}" must be a list, not {given}.')
    ),
    "game": Message('The file\'s "{key}" must be text, not {given}.'),
    "options": Message('The file\'s "{key}" must be an object, not {given}.'),
}


def parse_record(data: bytes) -> Record:
    """A record that has been replayed in full."""
    record = _unplayed_record(data, parse_document)
    check_options(record)
    for number, move in enumerate(record.moves, 1):
        if not isinstance(move, str):
            raise BadRecord(
                tr("Move {number} must be text, not {given}.", number=number, given=quoted(move))
            )
    record.moves = [tidy(move) for move in record.moves]
    _, history = replay(record)
    record.steps = repaired_steps(record.steps, history)
    record.cut_to(len(history))
    return record


def skim_record(data: bytes) -> Record:
    """Quick, and good only for listing: it loads no rules, so checks neither options nor moves."""
    return _unplayed_record(data, partial(skim_document, skipped=("moves", "steps")))


def check_options(record: Record) -> None:
    try:
        GAMES[record.game].complete_options(record.options)
    except IllegalSetup as error:
        raise BadRecord(str(error)) from None


def dump_record(record: Record) -> bytes:
    added_later = {
        "open_hands": record.open_hands,
        "challenge": record.challenge,
        "origin": record.origin,
        "seat_changes": record.seat_changes,
        "concessions": record.concessions,
    }
    document = {
        "format": FORMAT,
        "game": record.game,
        "edition": record.edition,
        "options": record.options,
        "seed": record.seed,
        "seats": [seat_document(seat) for seat in record.seats],
        "id": record.id,
        "practice": record.practice,
        "updated": record.updated,
        "title": record.title,
        "summary": record.summary and _summary_document(record.summary),
        "steps": record.steps,
        "hinted": record.hinted,
        **{key: msgspec.to_builtins(value) for key, value in added_later.items() if value},
        **record.extra,
        "moves": record.moves,
    }
    return dump_document(document, tall=["moves"])


def _unplayed_record(data: bytes, parse: Callable[[bytes], Document]) -> Record:
    try:
        document = parse(data)
    except BadDocument as error:
        raise BadRecord(str(error)) from None
    # First, because a later format may have other keys.
    _check_format(_validated(document, _Version).value.format)
    saved, _, unknown = _validated(document, _SavedRecord)
    _check_game(saved.game, saved.edition)
    if len(saved.moves) > MAX_MOVES:
        raise BadRecord(tr("The file has too many moves: the limit is {limit}.", limit=MAX_MOVES))
    seats = parse_seats(saved.seats, saved.game)
    return Record(
        game=saved.game,
        edition=saved.edition,
        options=saved.options,
        seed=saved.seed,
        seats=seats,
        moves=saved.moves,
        id=saved.id,
        practice=saved.practice,
        open_hands=saved.open_hands,
        updated=saved.updated,
        title=saved.title,
        summary=_parse_summary(saved),
        steps=saved.steps,
        hinted=sorted({*saved.hinted} & {*range(len(seats))}),
        challenge=saved.challenge,
        origin=saved.origin,
        seat_changes=[change for change in saved.seat_changes if change.seat < len(seats)],
        concessions=[each for each in saved.concessions if each.seat < len(seats)],
        extra=unknown,
    )


def _validated(document: Document, kind: type[_S]) -> Validated[_S]:
    try:
        return validated(document, kind)
    except BadField as field:
        if field.value is MISSING:
            cause = tr('The file is not a whole saved game: "{key}" is missing.', key=field.key)
        else:
            cause = _WRONG_TYPE[field.key].tr(key=field.key, given=quoted(field.value))
        raise BadRecord(cause) from None


def _check_format(version: int) -> None:
    if version > FORMAT:
        raise NewerRecord(
            tr(
                "The file is in format {number}, from a newer Rogues' Table.",
                number=quoted(version),
            )
        )
    if version < 1:
        raise BadRecord(tr("There is no format {number}.", number=quoted(version)))


def _check_game(game_id: str, edition: int) -> None:
    if game_id not in CATALOGUE:
        raise BadRecord(
            tr(
                "The game {game} is unknown; the games are {games}.",
                game=quoted(game_id),
                games=", ".join(CATALOGUE),
            )
        )
    if edition > CATALOGUE[game_id].edition:
        raise NewerRecord(
            tr(
                "Edition {edition} of {game} needs a newer Rogues' Table.",
                edition=quoted(edition),
                game=game_id,
            )
        )


def _parse_summary(record: _SavedRecord) -> Summary | None:
    """None unless it fits the record's seats."""
    try:
        saved = validated(record.summary or {}, _SavedSummary).value
    except BadField:
        return None
    seats = range(len(record.seats))
    if (
        len(saved.scores) != len(seats)
        or saved.actor not in (None, CHANCE, *seats)
        or not all(seat in seats for seat in saved.winners)
    ):
        return None
    summary = Summary(saved.status, saved.scores, saved.over, saved.actor, saved.winners)
    if saved.progress and saved.progress[0] in CATALOGUE[record.game].progress_labels:
        return replace(summary, progress=Progress(*saved.progress))
    return summary


def _summary_document(summary: Summary) -> Document:
    document: Document = msgspec.to_builtins(summary)
    if summary.progress is None:
        del document["progress"]
    return document

"""A game as it is saved: who sits where, the seed, and the list of moves."""

import secrets
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any, Final

from game.ai.core import LEVELS, RANDOM
from game.match.documents import (
    BadDocument,
    Document,
    dump_document,
    parse_document,
    quoted,
    skim_document,
    split_keys,
    tidy,
    typed,
)
from game.rules import GAMES
from game.rules.core import CHANCE, Event, IllegalMove, IllegalSetup, Rules, State
from game.rules.options import OptionValue

SUFFIX: Final = ".rogue"
FORMAT: Final = 1
MAX_MOVES: Final = 50_000
FACES: Final = 8
NAME_LENGTH: Final = 24
TITLE_LENGTH: Final = 60

HUMAN: Final = "human"
PLAYERS: Final = (HUMAN, *LEVELS, RANDOM)

_REQUIRED: Final[dict[str, tuple[type, str]]] = {
    "format": (int, "a whole number"),
    "game": (str, "text"),
    "edition": (int, "a whole number"),
    "options": (dict, "an object"),
    "seed": (int, "a whole number"),
    "seats": (list, "a list"),
    "moves": (list, "a list"),
}
_KEYS: Final = {*_REQUIRED, "id", "practice", "updated", "title", "summary", "steps", "hinted"}
_NUMBERS: Final = ("One", "Two", "Three", "Four", "Five", "Six")
_UNPRINTABLE: Final = {"Cc", "Cs", "Zl", "Zp"}


class BadRecord(ValueError):
    """A file is not a game that can be opened. The message is a sentence for the player."""


class NewerRecord(BadRecord):
    """The file is not damaged, but needs a later version of the app."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    player: str
    """`HUMAN`, a level or `random`."""
    colour: int
    extra: Document = field(default_factory=dict, hash=False, repr=False)
    """Keys that this version does not know."""
    face: int | None = None
    """From 0, and below `FACES`. Without one, a person gets the face of their colour."""

    @property
    def is_person(self) -> bool:
        return self.player == HUMAN


@dataclass(frozen=True, slots=True)
class Summary:
    """What the list of games says of one, without replaying it."""

    status: str
    scores: tuple[int | None, ...]
    """None where a score is a secret."""
    over: bool
    actor: int | None
    winners: tuple[int, ...]


@dataclass(slots=True)
class Record:
    game: str
    edition: int
    options: dict[str, OptionValue]
    seed: int
    seats: list[Seat]
    moves: list[str] = field(default_factory=list)
    id: str = ""
    practice: bool = False
    updated: str = ""
    """When it was last saved: ISO 8601, in UTC."""
    title: str = ""
    summary: Summary | None = None
    steps: list[int] = field(default_factory=list)
    """The index of the first move of each step."""
    hinted: list[int] = field(default_factory=list)
    """The seats that took a hint."""
    extra: Document = field(default_factory=dict)
    """Keys that this version does not know."""

    def rules(self) -> Rules:
        rules: Rules = GAMES[self.game].rules(len(self.seats), self.options, self.edition)
        return rules

    def first_state(self) -> State:
        return GAMES[self.game].start(len(self.seats), self.options, self.edition)


@dataclass(frozen=True, slots=True)
class Entry:
    """A move that has been played."""

    move: str
    actor: int
    events: tuple[Event, ...]
    """With all their secrets: never for the screen."""


def new_id() -> str:
    return secrets.token_hex(8)


def nameless(number: int) -> str:
    """A name for the person of this number, from 1. In words, or "Player 1 2 dice" would follow."""
    return f"Player {_NUMBERS[number - 1] if number <= len(_NUMBERS) else number}"


def clean_name(text: str, length: int = NAME_LENGTH) -> str:
    """Text that is safe to draw and to print on one line, cut to `length`."""
    if not text.isprintable():
        text = "".join(c for c in text if unicodedata.category(c) not in _UNPRINTABLE)
    return text.strip()[:length].rstrip()


def parse_record(data: bytes) -> Record:
    """A record that has been replayed in full."""
    record = _unplayed_record(data, parse_document)
    for number, move in enumerate(record.moves, 1):
        if not isinstance(move, str):
            raise BadRecord(f"Move {number} must be text, not {quoted(move)}.")
    record.moves = [tidy(move) for move in record.moves]
    _, history = replay(record)
    record.steps = mended_steps(record.steps, history)
    return record


def skim_record(data: bytes) -> Record:
    """A record whose moves have not been looked at: quick, and good only for listing."""
    return _unplayed_record(data, partial(skim_document, skipped=("moves", "steps")))


def _unplayed_record(data: bytes, parse: Callable[[bytes], Document]) -> Record:
    try:
        known, extra = split_keys(parse(data), _KEYS)
    except BadDocument as error:
        raise BadRecord(str(error)) from None
    # First, because a later format may have other keys.
    if (version := _required(known, "format")) > FORMAT:
        raise NewerRecord(f"The file is in format {quoted(version)}, from a newer Rogues' Table.")
    if version < 1:
        raise BadRecord(f"There is no format {quoted(version)}.")
    game = tidy(_required(known, "game"))
    if game not in GAMES:
        raise BadRecord(f"The game {quoted(game)} is unknown; the games are {', '.join(GAMES)}.")
    if (edition := _required(known, "edition")) > GAMES[game].edition:
        raise NewerRecord(f"Edition {quoted(edition)} of {game} needs a newer Rogues' Table.")
    if len(moves := _required(known, "moves")) > MAX_MOVES:
        raise BadRecord(f"The file has too many moves: the limit is {MAX_MOVES:,}.")
    seats = parse_seats(_required(known, "seats"), game)
    return Record(
        game=game,
        edition=edition,
        options=_parse_options(_required(known, "options"), game),
        seed=_required(known, "seed"),
        seats=seats,
        moves=moves,
        id=_optional_text(known, "id"),
        practice=known.get("practice") is True,
        updated=_optional_text(known, "updated"),
        title=_optional_text(known, "title"),
        summary=_parse_summary(known.get("summary"), len(seats)),
        steps=typed(known.get("steps"), list[int], []),
        hinted=sorted({*typed(known.get("hinted"), list[int], [])} & {*range(len(seats))}),
        extra=extra,
    )


def dump_record(record: Record) -> bytes:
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
        "summary": record.summary and asdict(record.summary),
        "steps": record.steps,
        "hinted": record.hinted,
        **record.extra,
        "moves": record.moves,
    }
    return dump_document(document, tall=["moves"])


def replay(record: Record) -> tuple[State, list[Entry]]:
    """The position that the record's moves lead to, and how it came about."""
    try:
        state = record.first_state()
    except IllegalSetup as error:
        raise BadRecord(f"The game cannot be set up: {error}.") from None
    history = []
    for number, move in enumerate(record.moves, 1):
        try:
            history.append(play_entry(state, move))
        except IllegalMove:
            when = "after the end of the game" if state.actor is None else "at that point"
            raise BadRecord(f"Its move {number}, {quoted(move)}, is illegal {when}.") from None
    return state, history


def play_entry(state: State, move: str) -> Entry:
    actor = state.actor
    events = state.play(move)
    assert actor is not None
    return Entry(move, actor, tuple(events))


def mended_steps(steps: Sequence[int], history: Sequence[Entry]) -> list[int]:
    """`steps` made to fit the moves. With none, each move of a seat is a step."""
    given = set(steps)
    return [
        index
        for index, entry in enumerate(history)
        if entry.actor != CHANCE
        and (not given or index in given or index == 0 or history[index - 1].actor != entry.actor)
    ]


def seat_document(seat: Seat) -> Document:
    return {"name": seat.name, "player": seat.player, "colour": seat.colour, **seat.extra}


def parse_seats(items: Sequence[object], game: str) -> list[Seat]:
    """The seats for `game`, each with a colour of its own."""
    players = GAMES[game].players
    if len(items) not in players:
        raise BadRecord(
            f"The game {game} takes {players[0]} to {players[-1]} seats, not {len(items)}."
        )
    seats = [_parse_seat(item, number) for number, item in enumerate(items, 1)]
    wishes = [seat.colour for seat in seats]
    free = (colour for colour in range(players[-1]) if colour not in wishes)
    return [
        seat
        if 0 <= seat.colour < players[-1] and seat.colour not in wishes[:index]
        else replace(seat, colour=next(free))
        for index, seat in enumerate(seats)
    ]


def _parse_seat(item: object, number: int) -> Seat:
    if not isinstance(item, dict):
        raise BadRecord(f'Seat {number} must be an object with a "name" and a "player".')
    known, extra = split_keys(item, ("name", "player", "colour"))
    for key in ("name", "player"):
        if key not in known:
            raise BadRecord(f'The "{key}" of seat {number} is missing.')
    name, player, colour = known["name"], known["player"], known.get("colour")
    if not isinstance(name, str):
        raise BadRecord(f'The "name" of seat {number} must be text, not {quoted(name)}.')
    if not isinstance(player, str) or tidy(player) not in PLAYERS:
        raise BadRecord(
            f'The "player" of seat {number} is {quoted(player)}, not one of {", ".join(PLAYERS)}.'
        )
    colour = colour if type(colour) is int else -1
    return Seat(clean_name(name) or nameless(number), tidy(player), colour, extra)


def _parse_options(document: Document, game_id: str) -> dict[str, OptionValue]:
    game = GAMES[game_id]
    known, unknown = split_keys(document, [option.name for option in game.options])
    options = {name: tidy(v) if isinstance(v, str) else v for name, v in known.items()}
    try:
        game.complete_options(options | unknown)
    except IllegalSetup as error:
        raise BadRecord(str(error)) from None
    return options


def _parse_summary(value: object, players: int) -> Summary | None:
    summary: Summary | None = typed(value, Summary)
    if (
        summary is None
        or len(summary.scores) != players
        or summary.actor not in (None, CHANCE, *range(players))
        or not all(0 <= seat < players for seat in summary.winners)
    ):
        return None
    status = clean_name(summary.status, TITLE_LENGTH)
    return summary if status == summary.status else replace(summary, status=status)


def _required(known: Document, key: str) -> Any:
    kind, description = _REQUIRED[key]
    if key not in known:
        raise BadRecord(f'The file is not a whole saved game: "{key}" is missing.')
    if type(known[key]) is not kind:
        raise BadRecord(f'The file\'s "{key}" must be {description}, not {quoted(known[key])}.')
    return known[key]


def _optional_text(known: Document, key: str) -> str:
    value = known.get(key)
    return clean_name(value, TITLE_LENGTH) if isinstance(value, str) else ""

"""A game as the statistics keep it, and what it counts as for each person who played it."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import date
from enum import Enum, auto
from typing import Annotated, Final

import msgspec
from msgspec.structs import replace

from game.ai.core import LEVELS
from game.match.counting import opening_player, was_handed_over, weakest_player
from game.match.match import Match
from game.match.names import name_key
from game.match.record import HUMAN, DailyChallenge, Record, RoadStop
from game.match.record_format import SavedOptions
from game.match.seat_format import Name
from game.match.validation import Word, tidied_by
from game.rules import GAMES
from game.rules.definition import CUSTOM

RIVALS: Final = (*LEVELS, HUMAN)
"""What a game can be won against."""

Day = Annotated[date, tidied_by(str.strip)]


class Outcome(Enum):
    WON = auto()
    WON_WITH_HINTS = auto()
    LOST = auto()
    CONCEDED = auto()
    WON_BY_COMPUTER = auto()
    """The computer moved in the person's seat."""
    WON_AFTER_TAKE_OVER = auto()

    @property
    def is_win(self) -> bool:
        return self in (Outcome.WON, Outcome.WON_WITH_HINTS)

    @property
    def is_counted(self) -> bool:
        return self not in (Outcome.WON_BY_COMPUTER, Outcome.WON_AFTER_TAKE_OVER)


class Placing(msgspec.Struct, frozen=True, omit_defaults=True):
    name: Name
    player: Word
    """Who began in the seat."""
    score: int
    won: bool = False
    hinted: bool = False
    achievements: tuple[Word, ...] = msgspec.field(default=(), name="feats")
    lowered_to: Word = ""
    """The weakest level that moved in the seat, if it is weaker than `player`."""
    handed_over: bool = False
    conceded: bool = False
    rogue: Word = ""


class Result(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    """The record's `identity`, which its copies share."""
    digest: str
    """Of the seed and the moves, by which a copy of the game is known under another id."""
    game: Word
    date: str
    seats: Annotated[tuple[Placing, ...], msgspec.Meta(min_length=1)]
    options: SavedOptions = {}
    """An entry with none is from before there were house rules, and so is Classic."""
    edition: int = 1
    taken_over: bool = False
    over: bool = True
    """A concession or a take-over is entered at once, so that leaving the game cannot undo it."""
    entered: int = 0
    """When, in seconds since 1970. Older entries have only their date."""

    @property
    def preset_name(self) -> str:
        """Classic, house or custom."""
        if self.game not in GAMES:
            return CUSTOM
        return GAMES[self.game].preset_name(self.options, len(self.seats))

    @property
    def people(self) -> list[Placing]:
        """Those whose game is decided."""
        return [own for own in self.seats if own.player == HUMAN and (self.over or own.conceded)]

    @property
    def distinct_people(self) -> list[Placing]:
        """Two players who met and were later merged are one person, with the better result."""
        worst_first = sorted(self.people, key=lambda own: (self.outcome(own).is_win, own.score))
        return list({own.name: own for own in worst_first}.values())

    def outcome(self, own: Placing) -> Outcome:
        if not own.won:
            return Outcome.CONCEDED if own.conceded else Outcome.LOST
        if self.taken_over:
            return Outcome.WON_AFTER_TAKE_OVER
        if own.handed_over:
            return Outcome.WON_BY_COMPUTER
        return Outcome.WON_WITH_HINTS if own.hinted else Outcome.WON

    def earns(self, own: Placing) -> bool:
        """Whether a person's score and achievements are their own work."""
        return not (self.taken_over or own.handed_over or own.conceded)

    def rival(self, own: Placing) -> str:
        """The strongest computer at the start, or `HUMAN` if there was none.

        If a level was lowered, a win counts against the lowest. A loss does not, or lowering it
        at the last moment would keep a record clean.
        """
        if own.won and (lowered := {seat.lowered_to for seat in self.seats} - {""}):
            return LEVELS[min(map(_strength, lowered))]
        computers = {seat.player for seat in self.seats} - {HUMAN}
        return LEVELS[max(map(_strength, computers))] if computers else HUMAN

    def is_same_game(self, other: "Result") -> bool:
        return self.id == other.id or (self.digest == other.digest and self.over and other.over)

    def following(self, earlier: "Result | None") -> "Result | None":
        """What takes the place of an earlier entry for this game; None if that one is final.

        This may be a copy from before a concession or a take-over, and those stand.
        """
        if earlier is None:
            return self
        if earlier.over or len(earlier.seats) != len(self.seats):
            return None
        pairs = zip(earlier.seats, self.seats, strict=True)
        seats = tuple(old if old.conceded else new for old, new in pairs)
        return replace(self, seats=seats, taken_over=self.taken_over or earlier.taken_over)


class Champion(msgspec.Struct, frozen=True):
    name: Name
    player: Word


class VoyageResult(msgspec.Struct, frozen=True):
    id: str
    """Of its first leg."""
    day: Day
    champions: tuple[Champion, ...]
    points: int


def result_of(
    match: Match, achievements: Mapping[int, Sequence[str]], day: date, now: float = 0
) -> Result | None:
    """None for practice, for the Road, for computers alone, and while nothing is decided."""
    record = match.record
    is_decided = match.is_over or match.conceded or record.was_taken_over
    is_ordinary = not record.practice and not isinstance(record.challenge, RoadStop)
    if not (is_ordinary and record.people_at_start and is_decided):
        return None
    return Result(
        record.identity,
        _digest(record),
        record.game,
        day.isoformat(),
        tuple(
            _placing(match, seat, achievements.get(seat, ())) for seat in range(len(match.seats))
        ),
        dict(record.options),
        record.edition,
        record.was_taken_over,
        match.is_over,
        round(now),
    )


def _digest(record: Record) -> str:
    lines = [record.game, str(record.seed), *record.moves]
    if isinstance(record.challenge, DailyChallenge):
        # Everybody has the same seed, so two players' attempts may well have the same moves.
        lines += [name_key(record.seats[seat].name) for seat in record.people_at_start]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def _placing(match: Match, seat: int, achievements: Sequence[str]) -> Placing:
    player, weakest = opening_player(match, seat), weakest_player(match, seat)
    return Placing(
        match.seats[seat].saved_name,
        player,
        match.scores()[seat],
        won=seat in match.winners(),
        hinted=seat in match.record.hinted,
        achievements=tuple(achievements),
        lowered_to="" if weakest == player else weakest,
        handed_over=was_handed_over(match, seat),
        conceded=seat in match.conceded,
        rogue="" if player == HUMAN else match.seats[seat].rogue or "",
    )


def _strength(level: str) -> int:
    """Random play counts as the easiest level."""
    return LEVELS.index(level) if level in LEVELS else 0

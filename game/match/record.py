"""A game as it is saved: who sits where, the seed, and the list of moves."""

import secrets
import unicodedata
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Final

import msgspec

from game.ai.core import LEVELS, RANDOM
from game.ai.rogues import ROGUES
from game.catalogue import CATALOGUE, Progress
from game.match.documents import Document
from game.match.validation import Word, tidied_by, tidy
from game.rules import GAMES
from game.rules.core import Rules, State
from game.rules.options import OptionValue
from game.text import Message, tr

FACES: Final = 8
NAME_LENGTH: Final = 24
TITLE_LENGTH: Final = 60

HUMAN: Final = "human"
PLAYERS: Final = (HUMAN, *LEVELS, RANDOM)
RogueId = Annotated[str, tidied_by(tidy), msgspec.Meta(pattern=f"^({'|'.join(ROGUES)})$")]
Player = Annotated[str, tidied_by(tidy), msgspec.Meta(pattern=f"^({'|'.join(PLAYERS)})$")]

_NUMBERED_NAMES: Final = (
    Message("Player One"),
    Message("Player Two"),
    Message("Player Three"),
    Message("Player Four"),
    Message("Player Five"),
    Message("Player Six"),
)
_UNPRINTABLE: Final = {"Cc", "Cs", "Zl", "Zp"}


class BadRecord(ValueError):
    """A file is not a game that can be opened. The message is a sentence for the player."""


class NewerRecord(BadRecord):
    """The file is not damaged, but needs a later version of the app."""


@dataclass(frozen=True, slots=True)
class Seat:
    saved_name: str
    player: str
    """`HUMAN`, a level or `random`."""
    colour: int
    extra: Document = field(default_factory=dict, hash=False, repr=False)
    """Keys that this version does not know."""
    face: int | None = None
    """From 0, and below `FACES`. Without one, a person gets the face of their colour."""
    rogue: str | None = None
    """The id of the rogue in whose style a computer plays this seat."""

    @property
    def name(self) -> str:
        """A rogue's own name follows the language. Any other is shown as it was typed."""
        if self.rogue and self.saved_name == (own := ROGUES[self.rogue].name).template:
            return str(own)
        return self.saved_name

    @property
    def is_person(self) -> bool:
        return self.player == HUMAN


@dataclass(frozen=True, slots=True)
class Summary:
    """What the list of games says of one, without replaying it."""

    status: str
    """`progress` in English, for other programs."""
    scores: tuple[int | None, ...]
    """None where a score is a secret."""
    over: bool
    actor: int | None
    winners: tuple[int, ...]
    progress: Progress | None = None

    def progress_label(self, game_id: str) -> str:
        """In the player's language, unless the save is from a version that kept only `status`."""
        return CATALOGUE[game_id].progress_label(self.progress) if self.progress else self.status


class DailyChallenge(msgspec.Struct, frozen=True, tag_field="kind", tag="daily"):
    day: date

    @property
    def label(self) -> str:
        return tr("Daily challenge {day}", day=self.day.isoformat())

    @property
    def file_name(self) -> str:
        return f"Daily challenge {self.day}"


class VoyageLeg(msgspec.Struct, frozen=True, tag_field="kind", tag="voyage"):
    leg: Annotated[int, msgspec.Meta(ge=1, le=999)]

    @property
    def label(self) -> str:
        return tr("The Voyage, leg {number}", number=self.leg)

    @property
    def file_name(self) -> str:
        return f"The Voyage, leg {self.leg}"


_Count = Annotated[int, msgspec.Meta(ge=0)]


class RoadStop(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="kind", tag="road"):
    stop: Word
    start: _Count = 0
    """How many of the moves set the position up."""
    cut_short: bool = False
    """It has reached its challenge's limit, and is over although the rules would go on."""

    @property
    def label(self) -> str:
        return tr("The Rogues’ Road")

    @property
    def file_name(self) -> str:
        return f"Road {self.stop}"


Challenge = DailyChallenge | VoyageLeg | RoadStop


class SeatChange(msgspec.Struct, frozen=True):
    """A seat passed to another player: to whoever its next change names, or who has it now."""

    move: _Count
    """How many moves had been played."""
    seat: _Count
    was: Player


class Concession(msgspec.Struct, frozen=True):
    move: _Count
    """How many moves had been played."""
    seat: _Count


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
    """The player's own name for the save."""
    summary: Summary | None = None
    steps: list[int] = field(default_factory=list)
    """The index of the first move of each step."""
    hinted: list[int] = field(default_factory=list)
    """The seats that took a hint."""
    challenge: Challenge | None = None
    open_hands: bool = False
    """People play without hand-overs, and see each other's secrets."""
    origin: str = ""
    """The first id of a game that has been copied under another."""
    seat_changes: list[SeatChange] = field(default_factory=list)
    """Oldest first."""
    concessions: list[Concession] = field(default_factory=list)
    extra: Document = field(default_factory=dict)
    """Keys that this version does not know."""

    @property
    def file_name(self) -> str:
        """What tells an export from other games of its kind, if anything does, in any language."""
        return self.title or (self.challenge.file_name if self.challenge else "")

    @property
    def identity(self) -> str:
        """The same for every copy of one game."""
        return self.origin or self.id

    @property
    def prepared_moves(self) -> int:
        """How many of the first moves nobody played."""
        return self.challenge.start if isinstance(self.challenge, RoadStop) else 0

    @property
    def people_at_start(self) -> list[int]:
        """The seats that are people's own, whoever plays them now."""
        return [seat for seat in range(len(self.seats)) if self.first_player(seat) == HUMAN]

    @property
    def was_taken_over(self) -> bool:
        """Whether a person has had a computer's seat, even without moving. It marks the game."""
        held = {change.seat for change in self.seat_changes if change.was == HUMAN}
        held |= {index for index, seat in enumerate(self.seats) if seat.is_person}
        return not held.issubset(self.people_at_start)

    @property
    def preset_name(self) -> str:
        """Classic, house or custom. It loads the game's rules."""
        return GAMES[self.game].preset_name(self.options, len(self.seats))

    def first_player(self, seat: int) -> str:
        return self.player_of(seat, -1)

    def player_of(self, seat: int, move_index: int) -> str:
        """Who had the seat when that move was played."""
        later = (it.was for it in self.seat_changes if it.seat == seat and it.move > move_index)
        return next(later, self.seats[seat].player)

    def cut_to(self, move_count: int) -> None:
        """Forget the moves after the first `move_count`, and any concession among them."""
        if isinstance(self.challenge, RoadStop) and move_count < len(self.moves):
            self.challenge = msgspec.structs.replace(self.challenge, cut_short=False)
        del self.moves[move_count:]
        self.steps = [start for start in self.steps if start < move_count]
        self.concessions = [it for it in self.concessions if it.move <= move_count]
        self.seat_changes = [
            SeatChange(min(it.move, move_count), it.seat, it.was) for it in self.seat_changes
        ]

    def change_id(self, new: str) -> None:
        """Go on as another save of the same game."""
        self.origin, self.id = self.identity, new

    def rules(self) -> Rules:
        rules: Rules = GAMES[self.game].rules(len(self.seats), self.options, self.edition)
        return rules

    def first_state(self) -> State:
        return GAMES[self.game].start(len(self.seats), self.options, self.edition)


def new_id() -> str:
    return secrets.token_hex(8)


def nameless(number: int) -> str:
    """A name for the person of this number, from 1. In words, or "Player 1 2 dice" would follow."""
    if number <= len(_NUMBERED_NAMES):
        return str(_NUMBERED_NAMES[number - 1])
    return tr("Player {number}", number=number)


def clean_name(text: str, length: int = NAME_LENGTH) -> str:
    """Text that is safe to draw and to print on one line, cut to `length`."""
    if not text.isprintable():
        text = "".join(c for c in text if unicodedata.category(c) not in _UNPRINTABLE)
    return text.strip()[:length].rstrip()

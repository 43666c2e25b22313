"""The Voyage: one group plays a run of games for points."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, Literal

import msgspec

from game.catalogue import CATALOGUE
from game.match.counting import was_handed_over, was_made_easier
from game.match.documents import Document
from game.match.match import Match
from game.match.names import repeated_names
from game.match.record import BadRecord, Seat, VoyageLeg, new_id
from game.match.record_format import SavedOptions
from game.match.seat_format import parse_seats, seat_document
from game.match.seeds import new_seed
from game.match.validation import BadField, Word, validated
from game.profile.document_file import DocumentFile
from game.profile.folders import StorageError, set_aside
from game.rules import GAMES
from game.rules.core import IllegalSetup
from game.text import Message, tr

if TYPE_CHECKING:  # The menu loads this module, and has no need of the players.
    from game.profile.players import KnownPlayers

GROUP: Final = range(2, 5)

_WIN_POINTS: Final = 2
_FORMAT: Final = 1
_UNREADABLE: Final = Message("The voyage could not be read.")


class Leg(msgspec.Struct):
    game: Word
    id: str
    """Of its saved game."""
    seed: int
    points: list[int] | None = None
    """For each of the group, in the voyage's own order; None until it has been played."""
    options: SavedOptions = {}
    """A leg with none is from before there were house rules, and so is Classic."""
    begun: bool = False
    """Its dice have been seen, so it cannot be started again."""

    @property
    def winners(self) -> list[int]:
        """Those with more points than the rivals behind them account for. There may be none."""
        points = self.points or []
        return [seat for seat, own in enumerate(points) if own > sum(it < own for it in points)]


class _SavedVoyage(msgspec.Struct):
    format: Literal[1]
    legs: list[Leg] = []
    seats: list[Any] = []
    celebrated: bool = False


@dataclass(slots=True)
class Voyage:
    seats: list[Seat]
    legs: list[Leg]
    is_celebrated: bool = False
    """Its finale has been shown."""
    extra: Document = field(default_factory=dict)

    @classmethod
    def planned(cls, seats: Sequence[Seat], games: Sequence[str]) -> "Voyage":
        legs = [
            Leg(game, new_id(), new_seed(), options=GAMES[game].recommended_options)
            for game in games
        ]
        return cls(list(seats), legs)

    @property
    def next_leg(self) -> Leg | None:
        return next((leg for leg in self.legs if leg.points is None), None)

    def totals(self) -> list[int]:
        played = [leg.points for leg in self.legs if leg.points is not None]
        return [sum(points[seat] for points in played) for seat in range(len(self.seats))]

    def champions(self) -> list[int]:
        """Nobody until the last leg is played, nor if nobody has scored."""
        totals = [] if self.next_leg else self.totals()
        return [seat for seat, total in enumerate(totals) if total == max(totals) > 0]

    def follow_players(self, players: "KnownPlayers") -> None:
        """Take on people's present names and faces, unless two would then share a name."""
        seats = [
            replace(seat, saved_name=known.name, face=known.face)
            if seat.is_person and (known := players.find(seat.name))
            else seat
            for seat in self.seats
        ]
        if not repeated_names(seat.name for seat in seats):
            self.seats = seats

    def preset_name(self, leg: Leg) -> str:
        return GAMES[leg.game].preset_name(leg.options, len(self.seats))

    def match_for(self, leg: Leg) -> Match:
        """The start passes round the group from one leg to the next."""
        number = self.legs.index(leg)
        first = number % len(self.seats)
        seats = self.seats[first:] + self.seats[:first]
        match = Match.start(leg.game, seats, leg.options, leg.seed)
        match.record.id, match.record.challenge = leg.id, VoyageLeg(number + 1)
        return match

    def leg_of(self, match: Match) -> Leg | None:
        # By its seed, since a game that two windows played goes on under a new id.
        key = match.game_id, match.record.seed, len(match.seats)
        return next(
            (leg for leg in self.legs if (leg.game, leg.seed, len(self.seats)) == key), None
        )

    def score(self, match: Match) -> bool:
        """Enter a finished game's points, if it is a leg that has none yet."""
        leg = self.leg_of(match)
        if leg is None or leg.points is not None or match.record.practice or not match.is_over:
            return False
        points, first = points_for(match), self.legs.index(leg) % len(self.seats)
        leg.points = points[-first:] + points[:-first]
        return True

    def forfeit(self, leg: Leg) -> None:
        """Score a leg whose save is gone, so that deleting it is never better than playing on."""
        win = len(self.seats) - 1 + _WIN_POINTS
        leg.points = [0 if seat.is_person else win for seat in self.seats]


def points_for(match: Match) -> list[int]:
    """One for each rival who finishes behind, and two more for a win, also a shared one."""
    barred = _barred_from_points(match)
    winners, places = match.winners(barred), match.places(barred)
    return [
        sum(other > place for other in places) + _WIN_POINTS * (seat in winners)
        for seat, place in enumerate(places)
    ]


def _barred_from_points(match: Match) -> list[int]:
    """The people who did not play their own game against the voyage's own rivals."""
    is_altered = match.record.was_taken_over or was_made_easier(match)
    people = match.record.people_at_start
    return [seat for seat in people if is_altered or was_handed_over(match, seat)]


class VoyageFile:
    def __init__(self, path: Path) -> None:
        self._file = DocumentFile(path, _UNREADABLE)
        self._unsaved: Voyage | None = None

    @property
    def notice(self) -> str:
        return self._file.notice

    def load(self) -> Voyage | None:
        if self._unsaved:
            return self._unsaved
        document = self._file.read()
        try:
            return _parse(document) if document else None
        except BadRecord as problem:
            self._file.notice = f"{_UNREADABLE} {problem}"
            with suppress(StorageError):
                kept = set_aside(self._file.path)
                self._file.notice += " " + tr("Its file is kept as {name}.", name=kept.name)
            return None

    def save(self, voyage: Voyage) -> None:
        seats = [seat_document(seat) for seat in voyage.seats]
        legs = msgspec.to_builtins(voyage.legs)
        own = {"seats": seats, "legs": legs, "celebrated": voyage.is_celebrated}
        self._unsaved = voyage
        self._file.write({"format": _FORMAT, **own, **voyage.extra})
        self._unsaved = None


def _parse(document: Document) -> Voyage:
    try:
        saved, _, unknown = validated(document, _SavedVoyage)
    except BadField:
        raise BadRecord(tr("It is not in a format that this version knows.")) from None
    legs = saved.legs
    if not legs or any(leg.game not in CATALOGUE for leg in legs):
        raise BadRecord(tr("Its list of games is damaged."))
    try:
        for leg in legs:
            GAMES[leg.game].complete_options(leg.options)
    except IllegalSetup as error:
        raise BadRecord(str(error)) from None
    # Read for every game, which checks that each can seat them all.
    seats, *_ = (parse_seats(saved.seats, leg.game) for leg in legs)
    played = [leg.points for leg in legs if leg.points is not None]
    if len(seats) not in GROUP or any(len(points) != len(seats) for points in played):
        raise BadRecord(tr("Its points do not match its players."))
    return Voyage(seats, legs, saved.celebrated, unknown)

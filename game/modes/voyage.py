"""The Voyage: one group plays a run of games for points."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

import msgspec

from game.match.documents import Document, split_keys, tidy, typed
from game.match.match import Match
from game.match.record import BadRecord, Seat, new_id, parse_seats, seat_document
from game.match.seeds import new_seed
from game.profile.document_file import DocumentFile
from game.profile.folders import StorageError, set_aside
from game.rules import GAMES

GROUP: Final = range(2, 5)

_FORMAT: Final = 1


class Leg(msgspec.Struct):
    game: str
    id: str
    """Of its saved game."""
    seed: int
    points: list[int] | None = None
    """For each of the group, in the voyage's own order; None until it has been played."""


@dataclass(slots=True)
class Voyage:
    seats: list[Seat]
    legs: list[Leg]
    extra: Document = field(default_factory=dict)

    @classmethod
    def planned(cls, seats: Sequence[Seat], games: Sequence[str]) -> "Voyage":
        return cls(list(seats), [Leg(game, new_id(), new_seed()) for game in games])

    @property
    def next_leg(self) -> Leg | None:
        return next((leg for leg in self.legs if leg.points is None), None)

    def totals(self) -> list[int]:
        played = [leg.points for leg in self.legs if leg.points is not None]
        return [sum(points[seat] for points in played) for seat in range(len(self.seats))]

    def champions(self) -> list[int]:
        totals = self.totals()
        return (
            [] if self.next_leg else [s for s, total in enumerate(totals) if total == max(totals)]
        )

    def match_for(self, leg: Leg) -> Match:
        """The start passes round the group from one leg to the next."""
        number = self.legs.index(leg)
        first = number % len(self.seats)
        match = Match.start(leg.game, self.seats[first:] + self.seats[:first], seed=leg.seed)
        match.record.id, match.record.title = leg.id, f"The Voyage, leg {number + 1}"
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
        if leg is None or leg.points is not None or match.record.practice:
            return False
        points, first = points_for(match), self.legs.index(leg) % len(self.seats)
        leg.points = points[-first:] + points[:-first]
        return True


def points_for(match: Match) -> list[int]:
    """One for each rival who finishes behind, and two more for a win."""
    winners = match.winners()
    ranks = [(seat in winners, score) for seat, score in enumerate(match.scores())]
    return [sum(rank > other for other in ranks) + 2 * rank[0] for rank in ranks]


class VoyageFile:
    def __init__(self, path: Path) -> None:
        self._file = DocumentFile(path, "The voyage")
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
            self._file.notice = f"The voyage could not be read. {problem}"
            with suppress(StorageError):
                self._file.notice += f" Its file is kept as {set_aside(self._file.path).name}."
            return None

    def save(self, voyage: Voyage) -> None:
        seats = [seat_document(seat) for seat in voyage.seats]
        legs = msgspec.to_builtins(voyage.legs)
        self._unsaved = voyage
        self._file.write({"format": _FORMAT, "seats": seats, "legs": legs, **voyage.extra})
        self._unsaved = None


def _parse(document: Document) -> Voyage:
    known, unknown = split_keys(document, ("format", "seats", "legs"))
    if known.get("format") != _FORMAT:
        raise BadRecord("It is not in a format that this version knows.")
    entries = typed(known.get("legs"), list[dict[str, object]], [])
    legs: list[Leg] = typed(
        [split_keys(leg, Leg.__struct_fields__)[0] for leg in entries], list[Leg], []
    )
    for leg in legs:
        leg.game = tidy(leg.game)
    if not legs or any(leg.game not in GAMES for leg in legs):
        raise BadRecord("Its list of games is damaged.")
    # Read for every game, which checks that each can seat them all.
    seats, *_ = (parse_seats(typed(known.get("seats"), list, []), leg.game) for leg in legs)
    played = [leg.points for leg in legs if leg.points is not None]
    if len(seats) not in GROUP or any(len(points) != len(seats) for points in played):
        raise BadRecord("Its points do not match its players.")
    return Voyage(seats, legs, unknown)

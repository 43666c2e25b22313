"""Every player's progress on the Road, kept among the player's files."""

from functools import partial
from typing import TYPE_CHECKING, Annotated, Final

import msgspec

from game.match.documents import Document
from game.match.match import Match
from game.match.seat_format import Name
from game.match.validation import Word, split_keys, tidied_by, typed
from game.modes.road.challenges import Challenge, island_names, stops_of
from game.modes.road.judging import stars_earned
from game.modes.road.progress import STARS_PER_STOP, RoadProgress, place_of
from game.profile.document_file import DocumentFile
from game.profile.profile import Profile
from game.profile.sectioned_file import SectionedFile
from game.text import Message, tr

if TYPE_CHECKING:
    from game.profile.players import KnownPlayers

_SECTIONS: Final = {"visits": list, "latest": dict}


class _Visit(msgspec.Struct, frozen=True, omit_defaults=True):
    """All of one name's attempts at one stop."""

    name: Name
    stop: Word
    goals: tuple[Annotated[int, msgspec.Meta(ge=0, lt=STARS_PER_STOP)], ...] = ()
    unfinished: Annotated[str, tidied_by(str.strip)] = ""


class Latest(msgspec.Struct, frozen=True):
    """What the menu offers, so that it need not read the players, nor every island."""

    name: Name
    next_stop: Word
    stars: int
    island: str = ""
    """That of `next_stop`."""
    has_every_star: bool = False

    def challenge(self) -> Challenge | None:
        """None for a stop that this version does not know."""
        names = sorted(island_names(), key=lambda name: name != self.island)
        stops = (stop for name in names for stop in stops_of(name))
        return next((stop for stop in stops if stop.id == self.next_stop), None)


class RoadStore:
    """Entries that this version cannot read stay in the file as they are."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        unreadable = Message("The progress on the Rogues’ Road could not be read.")
        damaged = Message("The Road’s “{key}” cannot be read, and is set aside.")
        self._file = DocumentFile(profile.folders.data / "road.json", unreadable)
        self._sections = SectionedFile(self._file, _SECTIONS, damaged)
        self._unsaved: list[_Visit] = []
        """They count even while they cannot be written."""

    def latest(self) -> Latest | None:
        latest: Latest | None = typed(self._sections.read()["latest"], Latest)
        self._profile.notify_once(self._file.notice)
        return latest

    def progress(self, name: str) -> RoadProgress:
        """Under all the names that the player has had."""
        entries = self._sections.read()["visits"]
        visits = [visit for entry in entries if (visit := typed(entry, _Visit))]
        self._profile.notify_once(self._file.notice)
        if len(visits) < len(entries):
            self._profile.notify_once(tr("Some stops of the Rogues’ Road cannot be read."))
        return _progress([*visits, *self._unsaved], name, self._profile.players())

    def note(self, challenge: Challenge, match: Match) -> None:
        """Enter an attempt that has begun or ended. No star is ever taken away."""
        name = match.seats[challenge.seat].name
        unfinished = "" if match.is_over else match.record.identity
        goals = tuple(stars_earned(challenge, match))
        self._unsaved.append(_Visit(name, challenge.id, goals, unfinished))
        progress = self.progress(name)
        stop, stars = progress.next_stop(), progress.stars()
        latest = Latest(name, stop.id, stars, place_of(stop).island, progress.has_every_star)
        self._profile.pending_writes.write(self, partial(self._write, latest))

    def _write(self, latest: Latest) -> None:
        with self._sections.editing() as document:
            entries = document["visits"]
            for visit in self._unsaved:
                goals, earlier = set(visit.goals), {}
                for entry in list(entries):
                    old = typed(entry, _Visit)
                    if old and (old.name, old.stop) == (visit.name, visit.stop):
                        goals, earlier = goals.union(old.goals), _unknown_keys(entry)
                        entries.remove(entry)
                merged = msgspec.structs.replace(visit, goals=tuple(sorted(goals)))
                entries.append(msgspec.to_builtins(merged) | earlier)
            document["latest"] = msgspec.to_builtins(latest)
        self._unsaved.clear()


def _unknown_keys(entry: Document) -> Document:
    return split_keys(entry, _Visit.__struct_fields__)[1]


def _progress(visits: list[_Visit], name: str, players: "KnownPlayers") -> RoadProgress:
    goals: dict[str, frozenset[int]] = {}
    unfinished: dict[str, str] = {}
    for visit in visits:
        if players.current_name(visit.name) == players.current_name(name):
            goals[visit.stop] = goals.pop(visit.stop, frozenset()).union(visit.goals)
            unfinished[visit.stop] = visit.unfinished
    return RoadProgress(goals, unfinished)

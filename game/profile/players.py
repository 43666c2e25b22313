"""The people whom the app knows.

Saves, voyages and results keep the name that they were played under. A player answers to every
name that they have had, so renaming and merging rewrite none of those files.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Final

import msgspec

from game.match.documents import Document
from game.match.names import name_key
from game.match.record import FACES, HUMAN, Seat
from game.profile.results import Result

COLOURS: Final = 6


@dataclass(frozen=True, slots=True)
class KnownPlayer:
    name: str
    face: int
    colour: int
    """The one that they get wherever it is free."""
    former_names: tuple[str, ...] = ()
    extra: Document = field(default_factory=dict, hash=False, repr=False)
    """Keys that this version does not know."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.former_names

    @property
    def seat(self) -> Seat:
        return Seat(self.name, HUMAN, self.colour, face=self.face)


class KnownPlayers:
    """The latest to have been seated come first."""

    def __init__(self, players: Iterable[KnownPlayer] = (), group: Sequence[str] = ()) -> None:
        self._group = list(group)
        self._keep(players)

    def __iter__(self) -> Iterator[KnownPlayer]:
        return iter(self._players)

    def __len__(self) -> int:
        return len(self._players)

    @property
    def group(self) -> list[KnownPlayer]:
        """The people who last sat down to a game or a voyage."""
        return list(dict.fromkeys(filter(None, map(self.find, self._group))))

    def find(self, name: str) -> KnownPlayer | None:
        """Letter case matters only between two players such as "Sam" and "sam"."""
        return self._by_name.get(name) or self._by_key.get(name_key(name))

    def current_name(self, name: str) -> str:
        player = self.find(name)
        return player.name if player else name

    def under_current_names(self, results: Iterable[Result]) -> list[Result]:
        return [self._under_current_names(result) for result in results]

    def free_face(self, wish: int, also_taken: Iterable[int] = ()) -> int:
        """For a new player: `wish`, unless another face is less used."""
        return _least_used([*(each.face for each in self), *also_taken], FACES, wish)

    def add(self, name: str, face: int | None = None, colour: int | None = None) -> None:
        """Nothing happens if somebody answers to that name."""
        if name and not self.find(name):
            self._append(name, face, colour)

    def add_from(self, results: Sequence[Result]) -> None:
        """Make a player of everybody in the statistics who is not one yet."""
        tables = (tuple(own.name for own in result.people) for result in reversed(results))
        for names in dict.fromkeys(tables):
            if all(name in self._by_name for name in names):
                continue
            for name in names:
                self.add(name)
            # Set-up refuses "Sam" beside "sam", but older entries may hold that.
            for name in names:
                namesakes = {other for other in names if name_key(other) == name_key(name)}
                if len(namesakes) > 1 and name not in self._by_name:
                    self._append(name)

    def seat_group(self, people: Sequence[Seat]) -> None:
        """These are now the group, and any new name among them is a new player."""
        for seat in people:
            self.add(seat.name, seat.face, seat.colour)
        self._group = [seat.name for seat in people]
        self._keep(dict.fromkeys([*self.group, *self]))

    def set_look(self, name: str, face: int, colour: int) -> None:
        if player := self.find(name):
            self._swap(player, replace(player, face=face, colour=colour))

    def rename(self, name: str, new_name: str) -> None:
        """Nothing happens if somebody else answers to the new name."""
        player = self.find(name)
        if player and new_name and self.find(new_name) in (None, player):
            former = tuple(each for each in player.names if each != new_name)
            self._swap(player, replace(player, name=new_name, former_names=former))

    def merge(self, name: str, into: str) -> None:
        """`into` keeps their name, face and colour, and answers to the other's names too."""
        gone, kept = self.find(name), self.find(into)
        if gone and kept and gone is not kept:
            former, extra = (*kept.former_names, *gone.names), gone.extra | kept.extra
            self._swap(kept, replace(kept, former_names=former, extra=extra))
            self._keep(each for each in self if each is not gone)

    def _under_current_names(self, result: Result) -> Result:
        if all(own.player != HUMAN or own.name in self._names for own in result.seats):
            return result
        seats = tuple(
            msgspec.structs.replace(own, name=self.current_name(own.name))
            if own.player == HUMAN
            else own
            for own in result.seats
        )
        return msgspec.structs.replace(result, seats=seats)

    def _append(self, name: str, face: int | None = None, colour: int | None = None) -> None:
        if colour is None:
            colour = _least_used((each.colour for each in self), COLOURS, 0)
        face = self.free_face(colour) if face is None else face
        self._keep([*self, KnownPlayer(name, face, colour)])

    def _swap(self, old: KnownPlayer, new: KnownPlayer) -> None:
        self._keep(new if each is old else each for each in self)

    def _keep(self, players: Iterable[KnownPlayer]) -> None:
        self._players = list(players)
        # Of two claims to a name the later one wins: a current name beats a former one.
        claims = [(name, each) for each in reversed(self._players) for name in each.former_names]
        claims += [(each.name, each) for each in reversed(self._players)]
        self._names = {each.name for each in self._players}
        self._by_name = dict(claims)
        self._by_key = {name_key(name): each for name, each in claims}


def _least_used(used: Iterable[int], count: int, wish: int) -> int:
    uses = Counter(used)
    return min(range(count), key=lambda each: (uses[each], each != wish))

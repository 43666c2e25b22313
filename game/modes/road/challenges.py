"""The Road's challenges, as `stops/*.toml` declare them."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Annotated, Final

import msgspec

from game.ai.rogues import split_player
from game.catalogue import menu_order
from game.match.match import Match
from game.match.names import rogue_seat
from game.match.record import Record, RoadStop, Seat, new_id
from game.match.seat_format import with_distinct_colours
from game.match.seeds import new_seed
from game.rules import GAMES
from game.text import Message, Rich

FINALE: Final = "finale"
"""The last island, which has one stop. Each of the others has its game's id."""


class Goal(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """It is met if, when the attempt ends, every measure that it names is within its bounds."""

    say: str
    at_least: dict[str, int] = {}
    at_most: dict[str, int] = {}

    @property
    def measures(self) -> list[str]:
        return [*self.at_least, *self.at_most]


class Challenge(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    id: str
    """Kept in saves and in players' progress, so it never changes."""
    game: str
    title: str
    before: str
    """What the first rival says beforehand."""
    after: str
    """What they say once they have been beaten."""
    gloat: str = ""
    """What they say if they have not, in place of saying `before` again."""
    situation: str
    """How things stand, and any changed rule. Words between `**` are stressed."""
    idea: str
    """The piece of strategy that it teaches, told after an attempt."""
    minutes: int
    rivals: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    """Each is `LEVEL:ROGUE`."""
    seat: int = 0
    """The player's."""
    options: dict[str, bool | int | str] = {}
    edition: int = 1
    moves: tuple[str, ...] = ()
    """They set the position up. With none, it is a fresh deal."""
    until: dict[str, int] = {}
    """The attempt ends when one of these measures is reached, or else with the game."""
    counter: str = ""
    """What the table calls the first of those, such as "Turns played"."""
    goals: tuple[Goal, Goal, Goal]
    """A star each. The last two count only together with the first."""
    answer: tuple[str, ...] = ()
    """A puzzle's one best way to begin."""

    @property
    def briefing(self) -> Rich:
        return Message(self.situation).say()

    @property
    def host(self) -> str:
        """The id of the rogue who sets it."""
        return self.rival_seats()[0].rogue or ""

    def rival_seats(self) -> list[Seat]:
        chosen = enumerate(map(split_player, self.rivals), 1)
        return [rogue_seat(rogue or "", level, colour) for colour, (level, rogue) in chosen]

    def start(self, person: Seat, seed: int | None = None) -> Match:
        """An attempt, with new dice unless it is given a seed."""
        game = GAMES[self.game]
        person, *seats = with_distinct_colours([person, *self.rival_seats()], game.players[-1])
        seats.insert(self.seat, person)
        match = Match(
            Record(
                self.game,
                self.edition,
                game.complete_options(self.options),
                new_seed() if seed is None else seed,
                seats,
                list(self.moves),
                id=new_id(),
                challenge=RoadStop(self.id, len(self.moves)),
            )
        )
        match.resolve_chance()
        return match


class _Island(msgspec.Struct, forbid_unknown_fields=True):
    stop: tuple[Challenge, ...]


def island_names() -> list[str]:
    """In the menu's order. A game may have no island."""
    names = [*(info.id for info in menu_order()), FINALE]
    return [name for name in names if _source(name).is_file()]


@cache
def stops_of(island: str) -> tuple[Challenge, ...]:
    """From the first. Only this island's file is read."""
    return msgspec.toml.decode(_source(island).read_bytes(), type=_Island).stop


def _source(island: str) -> Traversable:
    return files(__package__) / "stops" / f"{island}.toml"


@cache
def islands() -> Mapping[str, tuple[Challenge, ...]]:
    return {name: stops_of(name) for name in island_names()}


def all_challenges() -> list[Challenge]:
    return [challenge for stops in islands().values() for challenge in stops]


def challenge_of(record: Record) -> Challenge | None:
    """None for an ordinary game, and for a stop that this version does not know."""
    if not isinstance(stop := record.challenge, RoadStop):
        return None
    wanted = stop.stop, record.game, len(record.seats)
    return next(
        (it for it in all_challenges() if (it.id, it.game, len(it.rivals) + 1) == wanted), None
    )

"""What can happen on the atoll. Spaces are numbers from `atoll`; turns count from 0."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from game.rules.core import Event, PublicEvent, Viewer, is_privy
from game.rules.corsairs.components import PIECES, Attack, Hold, Sale, Score


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    seat: int
    card: int | None

    def seen_by(self, seat: Viewer) -> Self:
        return self if is_privy(seat, self.seat) else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class TurnBegan(PublicEvent):
    seat: int
    round: int


@dataclass(frozen=True, slots=True)
class Sailed(PublicEvent):
    seat: int
    start: int
    end: int
    with_captain: bool
    actions_left: int


@dataclass(frozen=True, slots=True)
class Walked(PublicEvent):
    seat: int
    start: int
    end: int
    ship: int
    """Where the ship lies: at the start of a landing, or at the end of a boarding."""
    actions_left: int


@dataclass(frozen=True, slots=True)
class Dug(Event):
    seat: int
    spot: int
    item: str | None
    """None is a good that the viewer may not see."""
    opens: int | None
    """The turn from which the refilled spot is open, or None if it is left bare."""
    bag: int
    """The tiles left in the bag after the refill."""

    def seen_by(self, seat: Viewer) -> Self:
        is_seen = self.item in PIECES or is_privy(seat, self.seat)
        return self if is_seen else replace(self, item=None)


@dataclass(frozen=True, slots=True)
class Marked(PublicEvent):
    spot: int
    piece: str


@dataclass(frozen=True, slots=True)
class Drank(PublicEvent):
    seat: int
    gained: int
    points: int


@dataclass(frozen=True, slots=True)
class Sold(PublicEvent):
    seat: int
    dock: int
    sale: Sale
    purse: int
    """The seat's gold afterwards."""


@dataclass(frozen=True, slots=True)
class Fought(PublicEvent):
    """An attack, once all its dice have been rolled."""

    seat: int
    space: int
    attack: Attack
    rolls: tuple[int, ...]
    points_left: int

    @property
    def won(self) -> bool:
        return max(self.rolls) >= self.attack.target


@dataclass(frozen=True, slots=True)
class FoughtRival(Fought):
    """An attack on another pirate, who must get to watch it at a shared screen."""

    is_big_moment: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Stole(Event):
    seat: int
    victim: int
    item: str | None
    """None is a good that the viewer may not see."""
    guard_ends: int
    """The turn from which the victim can be attacked again."""

    def seen_by(self, seat: Viewer) -> Self:
        is_seen = self.item in PIECES or is_privy(seat, self.seat, self.victim)
        return self if is_seen else replace(self, item=None)


@dataclass(frozen=True, slots=True)
class Plundered(PublicEvent):
    seat: int
    galleon: int
    space: int
    gold: int
    purse: int
    chests_left: int
    """With none left, the galleon leaves the board."""


@dataclass(frozen=True, slots=True)
class Repaired(PublicEvent):
    seat: int
    gold: int
    purse: int


@dataclass(frozen=True, slots=True)
class Rested(PublicEvent):
    """The seat played `end`."""

    seat: int
    actions_unused: int


@dataclass(frozen=True, slots=True)
class GalleonSailed(PublicEvent):
    galleon: int
    start: int
    course: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Finished(PublicEvent):
    winners: tuple[int, ...]
    scores: tuple[Score, ...]
    holds: tuple[Hold, ...]
    cards: tuple[int, ...]
    by_round_limit: bool

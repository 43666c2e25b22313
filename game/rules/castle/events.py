"""What can happen at the building site. Only a card dealt, drawn or kept is secret."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from game.rules.core import Event, PublicEvent, Viewer, is_privy


@dataclass(frozen=True, slots=True)
class _FromDeck(Event):
    seat: int
    card: str | None
    """None for everybody but the seat that gets it."""

    def seen_by(self, seat: Viewer) -> Self:
        return self if is_privy(seat, self.seat) else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class Dealt(_FromDeck):
    """One card of a starting hand."""


@dataclass(frozen=True, slots=True)
class Drew(_FromDeck):
    """The card for a turn."""


@dataclass(frozen=True, slots=True)
class Offered(_FromDeck):
    """One of two drawn cards, held apart from the hand until the seat has chosen."""


@dataclass(frozen=True, slots=True)
class Rejected(PublicEvent):
    """An offered card goes on the pile: by choice, or because the last architect came next."""

    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Kept(_FromDeck):
    """The chosen one of two offered cards joins the hand."""


@dataclass(frozen=True, slots=True)
class DrewNothing(PublicEvent):
    """The deck is empty."""

    seat: int


@dataclass(frozen=True, slots=True)
class ArchitectDied(PublicEvent):
    is_big_moment: ClassVar[bool] = True

    seat: int
    """Who drew him."""
    number: int
    """From 1. The fourth stops the turn and raises the Mausoleum question."""


@dataclass(frozen=True, slots=True)
class Took(PublicEvent):
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Built(PublicEvent):
    seat: int
    card: str
    points: int
    score: int
    """The seat's score with this card."""


@dataclass(frozen=True, slots=True)
class ChapelPlaced(PublicEvent):
    seat: int
    level: int
    points: int
    score: int
    """The seat's score with the chapel."""


@dataclass(frozen=True, slots=True)
class Discarded(PublicEvent):
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Declined(PublicEvent):
    """The seat began no Mausoleum. Nothing says whether it could have."""

    seat: int


@dataclass(frozen=True, slots=True)
class MausoleumBegun(PublicEvent):
    seat: int
    turns: tuple[int, ...]
    """The seats that take the last turns, in order."""


@dataclass(frozen=True, slots=True)
class Finished(PublicEvent):
    scores: tuple[int, ...]
    winners: tuple[int, ...]

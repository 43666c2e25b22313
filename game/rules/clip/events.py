"""What can happen in One Clip Wonder. Cards are named by their ids; a hidden one is None."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from game.rules.clip.cards import Outcome, Power, Use
from game.rules.clip.phases import GameEnd, HandEnd
from game.rules.clip.powers import Spent
from game.rules.clip.video import Tally, Video
from game.rules.core import Event, PublicEvent, Viewer, is_privy


@dataclass(frozen=True, slots=True)
class HandBegan(PublicEvent):
    """Comes with the first card of the deal."""

    number: int
    dealer: int


@dataclass(frozen=True, slots=True)
class HiddenCard(Event):
    """A card moves face down, and only `seat` sees it."""

    seat: int
    card: str | None

    def seen_by(self, seat: Viewer) -> Self:
        return self if is_privy(seat, self.seat) else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class SecretDealt(HiddenCard):
    pass


@dataclass(frozen=True, slots=True)
class IdeaDealt(HiddenCard):
    pass


@dataclass(frozen=True, slots=True)
class Drew(HiddenCard):
    """A turn begins."""


@dataclass(frozen=True, slots=True)
class Passed(HiddenCard):
    """The card waits face down until everybody has chosen."""

    receiver: int


@dataclass(frozen=True, slots=True)
class Received(Event):
    reveals: ClassVar[bool] = True

    seat: int
    card: str | None
    giver: int

    def seen_by(self, seat: Viewer) -> Self:
        return self if is_privy(seat, self.seat, self.giver) else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class Started(PublicEvent):
    """The starter is turned up, with the camera on the dealer."""

    idea: str
    star: int


@dataclass(frozen=True, slots=True)
class Reshuffled(PublicEvent):
    """The discards become the deck."""

    cards: int


@dataclass(frozen=True, slots=True)
class Played(PublicEvent):
    seat: int
    idea: str
    place: int
    links: tuple[Use, ...]
    boosted: bool
    hits: int
    """What it scores as things stand."""
    old_star: int
    star: int
    old_bar: int
    bar: int


@dataclass(frozen=True, slots=True)
class Discarded(PublicEvent):
    seat: int
    idea: str


@dataclass(frozen=True, slots=True)
class Revealed(PublicEvent):
    """An optional power. `Aimed`, `Swapped` or `Spoiled` follows for those that act at once."""

    seat: int
    card: str
    power: Power
    hits: int
    target: int | None


class Cause(NamedTuple):
    """The particulars of what set an automatic power off. A `ham` has none."""

    ideas: tuple[str, ...] = ()
    """`fan`: the ideas with its tag. `knack`: the idea played. `stumper`: the last of the chain."""
    seat: int | None = None
    """`stumper`: who discarded. `medic` and `shield`: the star."""
    outcome: Outcome | None = None
    """`medic` and `shield`: the outcome that was met."""


@dataclass(frozen=True, slots=True)
class Triggered(PublicEvent):
    """An automatic power. `hits` is all that it gains: a `fan` pays for each idea."""

    reveals: ClassVar[bool] = True

    seat: int
    card: str
    power: Power
    hits: int
    cause: Cause


@dataclass(frozen=True, slots=True)
class Aimed(PublicEvent):
    seat: int
    old_star: int
    star: int


@dataclass(frozen=True, slots=True)
class Swapped(PublicEvent):
    seat: int
    target: int
    given: str
    given_place: int
    taken: str
    taken_place: int


@dataclass(frozen=True, slots=True)
class Spoiled(PublicEvent):
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Flipped(PublicEvent):
    """A Guess What is checked. Shields and medics follow, then an event for each effect."""

    is_big_moment: ClassVar[bool] = True

    card: str
    number: int
    star: int
    was_waiting: bool
    checks: tuple[tuple[bool, ...], ...]
    """Which conditions held, for each outcome tried. All but the last outcome failed."""

    @property
    def met(self) -> int:
        """The index of the outcome that applies."""
        return len(self.checks) - 1


@dataclass(frozen=True, slots=True)
class Bonus(PublicEvent):
    seat: int
    hits: int


@dataclass(frozen=True, slots=True)
class Shared(PublicEvent):
    """Every player gains the hits."""

    hits: int


@dataclass(frozen=True, slots=True)
class Doubled(PublicEvent):
    subject: str
    """A tag or an idea's id."""
    places: tuple[int, ...]
    """The matching ideas that are in the chain already."""


@dataclass(frozen=True, slots=True)
class Banned(PublicEvent):
    subject: str
    places: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class WipedOut(PublicEvent):
    seat: int
    places: tuple[int, ...]
    """The star's ideas, which become ownerless unless shielded."""
    hits: int
    """What those ideas score."""
    shielded: bool


@dataclass(frozen=True, slots=True)
class Died(PublicEvent):
    seats: tuple[int, ...]
    everyone: bool


@dataclass(frozen=True, slots=True)
class FilmingResumed(PublicEvent):
    """The hand survives a flip: the bar drops to 0, and an aimed camera is free again."""

    star: int
    flips_left: int


@dataclass(frozen=True, slots=True)
class HandEnded(PublicEvent):
    """The event of a `cut`, among other reasons. Hams and fans follow, then `Scored`."""

    is_big_moment: ClassVar[bool] = True

    reason: HandEnd


class Earnings(NamedTuple):
    """One seat's hits from a hand."""

    ideas: tuple[Tally, ...]
    secrets: tuple[Spent, ...]
    bonuses: int
    """From Guess Whats, shares included."""
    old_bank: int
    bank: int

    @property
    def total(self) -> int:
        return self.bank - self.old_bank


@dataclass(frozen=True, slots=True)
class Scored(PublicEvent):
    """The hits are banked, and the cards still held go back to their decks."""

    number: int
    video: Video
    earnings: tuple[Earnings, ...]
    """By seat."""
    earlier: tuple[Video, ...] = ()
    """The game's other videos so far."""


@dataclass(frozen=True, slots=True)
class GameEnded(PublicEvent):
    reason: GameEnd
    ranking: tuple[int, ...]
    vowing: tuple[int, ...]
    """The dead who must choose, in order, before `Finished`."""


@dataclass(frozen=True, slots=True)
class Vowed(PublicEvent):
    seat: int
    silent: bool


@dataclass(frozen=True, slots=True)
class Finished(PublicEvent):
    winners: tuple[int, ...]

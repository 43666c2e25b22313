"""What can happen in a battle.

A round tells its story in this order: each seat's secret `Planned` moves and its `Ready`, then
`Mustered`; the same for the aims, then `Revealed` and each seat's `Disclosed`; and on the last
roll every `Hit`, `Wrecked`, the `Storm` with its own `Wrecked`, every `Repaired`, `Died` and
`Sank`, and at last `RoundBegan` or `Finished`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from game.rules.booty.effects import Cannon, Parts, total
from game.rules.booty.pieces import Crew, Phase, Section, Ship
from game.rules.booty.plans import Aims, Deployment, Muster
from game.rules.core import Event, PublicEvent, Viewer, is_privy


class Shot(NamedTuple):
    """A shot that is aimed, with all of its sum but the roll."""

    seat: int
    section: Section
    """Where the cannon stands."""
    enemy: int
    target: Section
    cannon: Cannon
    defences: Parts

    @property
    def defence(self) -> int:
        return total(self.defences)

    def damage(self, roll: int) -> int:
        return max(0, roll + self.cannon.bonus - self.defence)


class Round(NamedTuple):
    """A round whose plans have been revealed. The plans of ships that are out are empty."""

    number: int
    ships: tuple[Ship, ...]
    """As they stood when it began."""
    deployments: tuple[Deployment, ...]
    aims: tuple[Aims, ...]
    shots: tuple[Shot, ...]
    rolls: tuple[int, ...] = ()
    """One for each shot that has been rolled."""


def last_round_fought(history: Iterable[Round], seat: int) -> int:
    """The last round that a ship fought: if it is out, the one in which it sank."""
    return max((fought.number for fought in history if fought.ships[seat].is_afloat), default=0)


@dataclass(frozen=True, slots=True)
class Planned(Event):
    """A seat has made one more move of a secret plan."""

    seat: int
    plan: Deployment | Aims
    """The plan so far."""

    def seen_by(self, seat: Viewer) -> Self | None:
        return self if is_privy(seat, self.seat) else None


@dataclass(frozen=True, slots=True)
class Ready(PublicEvent):
    """A seat has finished deploying or aiming."""

    seat: int
    phase: Phase


@dataclass(frozen=True, slots=True)
class Mustered(PublicEvent):
    reveals: ClassVar[bool] = True

    musters: tuple[Muster | None, ...]
    """By seat; None for a ship that is out."""


@dataclass(frozen=True, slots=True)
class Revealed(PublicEvent):
    is_big_moment: ClassVar[bool] = True
    reveals: ClassVar[bool] = True

    round: Round


@dataclass(frozen=True, slots=True)
class Disclosed(PublicEvent):
    """One seat's part of what has just been revealed."""

    seat: int
    deployment: Deployment
    aims: Aims


@dataclass(frozen=True, slots=True)
class Hit(PublicEvent):
    """A shot lands, if only for no damage."""

    shot: Shot
    roll: int
    damage: int
    """The result of the sum, which may be more than the hull that was left."""
    hull_before: int
    hull_after: int


@dataclass(frozen=True, slots=True)
class Wrecked(PublicEvent):
    seat: int
    section: Section
    by_storm: bool


@dataclass(frozen=True, slots=True)
class Storm(PublicEvent):
    damage: int
    seats: tuple[int, ...]
    hulls: tuple[tuple[int, ...], ...]
    """What is left of every ship, by seat and section."""


@dataclass(frozen=True, slots=True)
class Repaired(PublicEvent):
    seat: int
    section: Section
    parts: Parts
    """Their total may be more than there was to mend."""
    hull_before: int
    hull_after: int


@dataclass(frozen=True, slots=True)
class Died(PublicEvent):
    seat: int
    section: Section
    crew: tuple[Crew, ...]


@dataclass(frozen=True, slots=True)
class Sank(PublicEvent):
    seat: int
    lost_captain: bool
    wrecks: int


@dataclass(frozen=True, slots=True)
class RoundBegan(PublicEvent):
    number: int


@dataclass(frozen=True, slots=True)
class Finished(PublicEvent):
    winners: tuple[int, ...]
    all_sank: bool
    """The last ships went out in the same round, the winners among them."""

    @property
    def last_down(self) -> int | None:
        """The seat that has won alone by going down last, if any."""
        return self.winners[0] if self.all_sank and len(self.winners) == 1 else None

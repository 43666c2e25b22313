"""What is on the table: drawing reads it, and animations and input change it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Final, NamedTuple, Self

from game.match.record import Seat
from game.rules.booty.effects import ShipStats, total
from game.rules.booty.events import Hit, Shot
from game.rules.booty.pieces import SECTIONS, Crew, Phase, Section
from game.rules.booty.plans import Aims, Deployment, Muster
from game.rules.booty.view import BootyView
from game.rules.core import is_privy
from game.tables.booty import layout
from game.tables.booty.berth import Berth
from game.tables.booty.drafts import AimDraft, DeploymentDraft, starting_deployment
from game.tables.booty.layout import TableLayout
from game.text import Text
from game.ui.geometry import Point, clamp

FLIGHT_SECONDS: Final = 0.45
"""Of a cannonball."""


class Status(Enum):
    READY = auto()
    FIRING = auto()


class Shield(NamedTuple):
    """A section's defence, as far as the viewer knows it."""

    certain: int
    may_be_more: bool


@dataclass(slots=True)
class Vessel:
    """A ship as it is on show, which an animation changes bit by bit."""

    view: BootyView
    seat: int
    player: Seat
    berth: Berth
    hull: list[int]
    crew: tuple[Crew, ...]
    wrecks: set[Section]
    muster: Muster | None
    status: Status | None
    sunk: float
    """How far it has gone down, from 0 to 1."""
    bob: float = 0.0
    """How far below its place it has rocked."""
    adrift: Point = (0, 0)
    """How far it still is from a new berth."""
    uncloaked: float = 1.0
    """How far its crew have thrown off their cloaks."""
    on_deck: float = 1.0
    """How far they have come up from below."""
    plan: Deployment | None = field(init=False)
    _stats: ShipStats | None = field(init=False, compare=False)
    _shields: tuple[Shield, ...] = field(init=False, compare=False)

    @classmethod
    def of(cls, view: BootyView, seat: int, player: Seat, berth: Berth) -> Self:
        ship = view.ships[seat]
        vessel = cls(
            view,
            seat,
            player,
            berth,
            hull=list(ship.hull),
            crew=ship.crew,
            wrecks={section for section in SECTIONS if not ship.hull[section]},
            muster=view.musters[seat],
            status=Status.READY if view.is_ready(seat) else None,
            sunk=0.0 if ship.is_afloat else 1.0,
        )
        vessel.show_crew(_known_deployment(view, seat))
        return vessel

    @property
    def colour(self) -> int:
        return self.player.colour

    @property
    def full_hull(self) -> int:
        return self.view.rules.hull

    def show_crew(self, plan: Deployment | None) -> None:
        """Uncloaked in these places; with None, only what everybody has seen."""
        self.plan, self._stats, self._shields = plan, None, ()

    @property
    def stats(self) -> ShipStats:
        """Worked out on demand, since most of a plan's moves pass without being drawn."""
        if self._stats is None:
            self._stats = self.view.stats(self.seat, self.plan or Deployment())
        return self._stats

    def head_count(self, section: Section) -> int:
        """How many are seen to stand there."""
        if self.plan is not None:
            return self.plan.posts.count(section)
        return self.muster.counts[section] if self.muster else 0

    @property
    def shields(self) -> tuple[Shield, ...]:
        """By section."""
        self._shields = self._shields or tuple(map(self._known_defence, SECTIONS))
        return self._shields

    def _known_defence(self, section: Section) -> Shield:
        if self.plan is None and self.muster:
            low, high = self.view.defence_range(self.seat, section)
            return Shield(low, high > low)
        return Shield(total(self.stats.defence(section)), self.plan is None)


class Mark(NamedTuple):
    """A shot that is known to be coming."""

    seat: int
    enemy: int
    target: Section


def marks_of(plans: Iterable[tuple[int, Aims | None]]) -> list[Mark]:
    return [
        Mark(seat, enemy, target)
        for seat, aims in plans
        for _, enemy, target in (aims.orders if aims else ())
        if target is not None
    ]


@dataclass(slots=True)
class Cannonade:
    """A round's firing. It has a clock, since many balls may be in the air at once."""

    enemies: dict[int, list[int]]
    """By seat, those that it fires at."""
    loaded: dict[Shot, int]
    """The roll of each shot that has not left its cannon."""
    blocked: set[Shot]
    fire_times: dict[Shot, float]
    """When each ball that has not yet landed leaves its cannon."""
    landed: list[Hit] = field(default_factory=list)
    jolts: dict[int, float] = field(default_factory=dict)
    """By seat: when its ship was last set rocking."""
    thrown: float = 0.0
    """How far the dice have fallen, from 0 to 1."""
    clock: float = 0.0

    def flown(self, shot: Shot) -> float:
        """How far a ball has come, from 0 to 1."""
        return clamp((self.clock - self.fire_times[shot]) / FLIGHT_SECONDS)


@dataclass(slots=True)
class Display:
    seats: Sequence[Seat]
    near_seat: int
    """Whose ship lies large on the left."""
    view: BootyView = field(init=False)
    vessels: list[Vessel] = field(init=False)
    draft: DeploymentDraft | AimDraft | None = field(init=False)
    marks: list[Mark] = field(init=False)
    cannonade: Cannonade | None = field(init=False)
    is_revealed: bool = field(init=False)
    """The crews have been uncloaked for the firing."""
    shows_last_round: bool = field(init=False)
    caption: Text = ""

    @property
    def layout(self) -> TableLayout:
        return layout.BY_PLAYERS[len(self.seats)]

    def rebuild(self, view: BootyView, is_choosing: bool = False) -> None:
        """Show `view` at rest. `is_choosing` opens a draft for the seat to move."""
        self.view, self.caption = view, ""
        berths = enumerate(self.berths())
        self.vessels = [Vessel.of(view, seat, self.seats[seat], berth) for seat, berth in berths]
        self.draft, self.marks, self.cannonade = None, [], None
        self.is_revealed = self.shows_last_round = False
        if is_choosing:
            assert view.actor is not None
            kind = DeploymentDraft if view.phase is Phase.DEPLOY else AimDraft
            self.draft = kind.of(view, view.actor)
        elif view.phase is not Phase.OVER:
            plans = enumerate(view.aims)
            self.marks = marks_of((seat, aims) for seat, aims in plans if is_privy(view.seat, seat))

    def berths(self, drafted: Aims | None = None) -> list[Berth]:
        """By seat. A ship that the viewer does not fire at lies at the back."""
        view, seat = self.view, self.near_seat
        # A person who sinks becomes an onlooker, and the other ships must not jump then.
        has_sunk = self.seats[seat].is_person and seat not in view.afloat
        plans = [*(fought.aims[seat] for fought in view.history), view.aims[seat], drafted]
        spared = [aims.spared for aims in plans if aims and aims.spared is not None]
        sent_back = [*spared, *_first_wreck(view, seat)] if view.seat == seat or has_sunk else []
        return layout.berths(len(self.seats), seat, sent_back)


def _first_wreck(view: BootyView, seat: int) -> list[int]:
    """The first of four ships to sink, if `seat` has gone on to another round. One, or none."""
    if len(view.ships) < 4:
        return []
    rounds = [fought.ships for fought in view.history]
    for ships in rounds if view.phase is Phase.OVER else [*rounds, view.ships]:
        wrecks = [other for other, ship in enumerate(ships) if not ship.is_afloat]
        if wrecks and seat not in wrecks:
            return wrecks[:1]
    return []


def near_seat(seats: Sequence[Seat], view: BootyView) -> int:
    """The viewer's ship, or a person's. Two ships are the same size, and never change sides."""
    people = [seat for seat, player in enumerate(seats) if player.is_person]
    if len(view.ships) == 2:
        return people[0] if people else 0
    if view.seat is not None and view.seat in range(len(view.ships)):
        return view.seat
    return next((seat for seat in people if seat in view.afloat), people[0] if people else 0)


def _known_deployment(view: BootyView, seat: int) -> Deployment | None:
    ship, plan = view.ships[seat], view.deployments[seat]
    if plan is None or not ship.is_afloat:
        return None
    if view.phase is Phase.OVER:
        return plan.carried_over(ship)
    if view.phase is Phase.DEPLOY and view.seat == seat:
        return starting_deployment(view, seat)
    # Revealed crews stay cloaked until the dice are cast, when everybody is watching.
    return plan if is_privy(view.seat, seat) else None

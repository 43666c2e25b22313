"""What a seat knows of a battle, and what a table can work out from that."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from typing import ClassVar, NamedTuple

from game.rules.booty.effects import ShipStats, total
from game.rules.booty.events import Round
from game.rules.booty.moves import Order
from game.rules.booty.pieces import (
    BROADSIDES,
    CANNONS,
    MATE,
    SECTIONS,
    Crew,
    Phase,
    Section,
    Ship,
)
from game.rules.booty.plans import Aims, Deployment, Muster, deployments_behind
from game.rules.booty.rules import BootyRules
from game.rules.core import View


class Refusal(Enum):
    """Why part of a plan is not allowed."""

    SECTION_DESTROYED = auto()
    MATE_DEAD = auto()
    CREWMATE_ALIVE = auto()
    NO_CANNON = auto()
    CANNON_DESTROYED = auto()
    OWN_SHIP = auto()
    SHIP_OUT = auto()
    SHIP_SPARED = auto()
    MUST_FIRE = auto()


class Bounds(NamedTuple):
    low: int
    high: int


@dataclass(frozen=True, slots=True)
class BootyView(View):
    game: ClassVar[str] = "booty"

    rules: BootyRules = field(kw_only=True)
    round: int
    phase: Phase
    ships: tuple[Ship, ...]
    """They change only when a round's last die is rolled."""
    deployments: tuple[Deployment | None, ...]
    """This round's, as far as they have got; None where they are secret."""
    musters: tuple[Muster | None, ...]
    """None for a ship that is out, and for all outside the aim and fire phases."""
    aims: tuple[Aims | None, ...]
    """This round's, as far as they have got; None where they are secret."""
    rolls: tuple[int, ...]
    """This round's dice so far."""
    history: tuple[Round, ...]
    """Every revealed round, from the fire phase on also the present one."""

    @property
    def afloat(self) -> tuple[int, ...]:
        return tuple(seat for seat, ship in enumerate(self.ships) if ship.is_afloat)

    @property
    def storm(self) -> int:
        """The hull that this round's storm takes from every section."""
        return self.rules.storm_damage(self.round)

    @property
    def is_storm_near(self) -> bool:
        return self.round >= self.rules.storm_warning_round

    @property
    def may_hold(self) -> bool:
        return len(self.afloat) > 2

    @property
    def must_spare(self) -> bool:
        return len(self.afloat) - 1 > BROADSIDES

    def enemies(self, seat: int) -> list[int]:
        return [enemy for enemy in self.afloat if enemy != seat]

    def is_ready(self, seat: int) -> bool:
        """Whether `seat` has finished its plan in the phase that is going on."""
        return seat in self.afloat and self.actor is not None and seat < self.actor

    def stats(self, seat: int, deployment: Deployment | None = None) -> ShipStats:
        """The sums for a tentative deployment; by default, for the one that the viewer knows."""
        plan = deployment or self.deployments[seat] or Deployment()
        return ShipStats(self.ships[seat], plan, self.rules)

    def last_deployment(self, seat: int) -> Deployment:
        """Last round's places and cover, as far as they are still legal."""
        if not self.history:
            return Deployment()
        return self.history[-1].deployments[seat].carried_over(self.ships[seat])

    def defence_range(self, seat: int, section: Section) -> Bounds:
        """The least and most defence that a section can have, given its ship's muster."""
        muster = self.musters[seat]
        if muster is None or self.deployments[seat] is not None:
            defence = total(self.stats(seat).defence(section))
            return Bounds(defence, defence)
        defences = self.possible_defences(seat, section)
        return Bounds(min(defences), max(defences))

    def possible_defences(self, seat: int, section: Section) -> Mapping[int, int]:
        """How many of the deployments behind a ship's muster give a section each defence."""
        muster = self.musters[seat]
        assert muster is not None
        return _possible_defences(self.ships[seat], muster, self.rules)[section]

    def damage_range(self, seat: int, cannon: Section, enemy: int, target: Section) -> Bounds:
        """The least and most that a shot by the viewer's own ship can do."""
        stats, defence = self.stats(seat), self.defence_range(enemy, target)
        targeted, calm = stats.cannon(cannon), stats.cannon(cannon, is_calm=True)
        return Bounds(
            max(0, 1 + targeted.bonus - defence.high), max(0, calm.die + calm.bonus - defence.low)
        )

    def why_not_cover(self, seat: int, job: Crew) -> Refusal | None:
        if MATE not in self.ships[seat].crew:
            return Refusal.MATE_DEAD
        return Refusal.CREWMATE_ALIVE if job in self.ships[seat].crew else None

    def why_not_order(self, seat: int, order: Order, spared: int | None = None) -> Refusal | None:
        cannon, enemy, target = order
        faults = {
            Refusal.NO_CANNON: cannon not in CANNONS,
            Refusal.CANNON_DESTROYED: not self.ships[seat].hull[cannon],
            Refusal.OWN_SHIP: enemy == seat,
            Refusal.SHIP_OUT: enemy not in self.afloat,
            Refusal.SHIP_SPARED: enemy == spared,
            Refusal.MUST_FIRE: target is None and not self.may_hold,
            Refusal.SECTION_DESTROYED: target is not None and not self.ships[enemy].hull[target],
        }
        return next((refusal for refusal, applies in faults.items() if applies), None)

    def moves_for(self, plan: Deployment | Aims) -> list[str]:
        """What the seat to move has still to play of a whole plan, should it be part of the way."""
        assert self.actor is not None
        plans = self.deployments if self.phase is Phase.DEPLOY else self.aims
        begun = plans[self.actor]
        assert begun is not None
        return plan.moves()[len(begun.moves()) :]


@lru_cache(maxsize=16)
def _possible_defences(ship: Ship, muster: Muster, rules: BootyRules) -> list[Counter[int]]:
    plans = deployments_behind(muster, ship)
    totals = [ShipStats(ship, plan, rules).defence_totals() for plan in plans]
    return [Counter(each[section] for each in totals) for section in SECTIONS]

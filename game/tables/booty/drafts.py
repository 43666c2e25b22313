"""The secret plans that a person is still putting together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from game.rules.booty.moves import Order
from game.rules.booty.pieces import Crew, Section, Ship
from game.rules.booty.plans import Aims, Deployment
from game.rules.booty.view import BootyView, Bounds
from game.tables.booty.odds import ShotOdds, shot_odds
from game.ui.geometry import Point


@dataclass(slots=True)
class DeploymentDraft:
    seat: int
    ship: Ship
    played: Deployment
    """What can no longer be changed, since a saved game may stop in the middle of a plan."""
    plan: Deployment
    selected: tuple[Crew, ...] = ()
    """Who are placed when a section is chosen."""
    walking: dict[Crew, Point] = field(default_factory=dict)
    """Those on the way to their places, and where they set out."""
    walk_progress: float = 0.0

    @classmethod
    def of(cls, view: BootyView, seat: int) -> Self:
        played = view.deployments[seat] or Deployment()
        draft = cls(seat, view.ships[seat], played, starting_deployment(view, seat))
        draft.selected = draft.next_unplaced
        return draft

    @property
    def next_unplaced(self) -> tuple[Crew, ...]:
        """One, or nobody."""
        return tuple(self.plan.unplaced(self.ship)[:1])

    @property
    def movable(self) -> tuple[Crew, ...]:
        return tuple(self.played.unplaced(self.ship))

    def stack_on(self, section: Section) -> tuple[Crew, ...]:
        return tuple(crew for crew in self.movable if self.plan.posts[crew] is section)

    @property
    def lacks_cover(self) -> bool:
        return bool(self.ship.covers) and self.plan.cover is None


def starting_deployment(view: BootyView, seat: int) -> Deployment:
    """What a seat has deployed so far, and last round's places for the rest."""
    begun, last = view.deployments[seat] or Deployment(), view.last_deployment(seat)
    posts = tuple(
        old if new is None else new for new, old in zip(begun.posts, last.posts, strict=True)
    )
    jobs = view.ships[seat].covers
    covers = (begun.cover, last.cover, jobs[0] if len(jobs) == 1 else None)
    return Deployment(posts, next((job for job in covers if job is not None), None))


class Gun(NamedTuple):
    """One cannon on the side that faces one enemy. It fires one shot."""

    enemy: int
    cannon: Section


@dataclass(slots=True)
class AimDraft:
    view: BootyView
    seat: int
    played: Aims
    """What can no longer be changed, since a saved game may stop in the middle of a plan."""
    last_round: Aims
    sides: dict[int, list[Gun]]
    """By enemy, as their tags stand on the screen from the top down."""
    spared: int | None = None
    targets: dict[Gun, Section | None] = field(default_factory=dict)
    """None holds the shot. Those at a spared ship are kept, should it be engaged again."""
    following: frozenset[Gun] = frozenset()
    """Aimed only along with another gun, and so the next to move if the broadside is split."""
    selected: Gun = field(init=False)

    @classmethod
    def of(cls, view: BootyView, seat: int) -> Self:
        last_round = view.history[-1].aims[seat] if view.history else Aims()
        cannons = view.ships[seat].cannons[::-1]
        sides = {enemy: [Gun(enemy, cannon) for cannon in cannons] for enemy in view.enemies(seat)}
        draft = cls(view, seat, view.aims[seat] or Aims(), last_round, sides)
        if view.must_spare:
            # At first it is the ship opposite, which lies behind another.
            wishes = (draft.played.spared, last_round.spared, (seat + 2) % len(view.ships))
            draft.spared = next(wish for wish in wishes if wish is not None)
        draft.set_orders(draft.played.orders)
        return draft

    def set_orders(self, orders: Iterable[Order]) -> None:
        self.targets = {Gun(enemy, cannon): target for cannon, enemy, target in orders}
        self.following = frozenset()
        self.selected = self.first_to_aim

    @property
    def guns(self) -> list[Gun]:
        return [gun for enemy, side in self.sides.items() if enemy != self.spared for gun in side]

    @property
    def unaimed(self) -> list[Gun]:
        return [gun for gun in self.guns if gun not in self.targets]

    @property
    def first_to_aim(self) -> Gun:
        return min(self.guns, key=self._firmness)

    @property
    def aims(self) -> Aims:
        given = sorted(gun for gun in self.guns if gun in self.targets)
        return Aims(self.spared, tuple(Order(g.cannon, g.enemy, self.targets[g]) for g in given))

    @property
    def may_change_spared(self) -> bool:
        return self.view.must_spare and self.played.spared is None

    @property
    def repeatable(self) -> list[Order]:
        """Last round's orders, as far as they could be given again."""
        return [
            order
            for order in self.last_round.orders
            if not self.view.why_not_order(self.seat, order, self.spared)
        ]

    def is_played(self, gun: Gun) -> bool:
        return any(gun == (order.enemy, order.cannon) for order in self.played.orders)

    def gun_for(self, enemy: int) -> Gun:
        """The gun that choosing a section of this enemy would aim."""
        if enemy == self.selected.enemy:
            return self.selected
        return next(iter(self._free_guns(enemy)), Gun(enemy, self.selected.cannon))

    def led_by(self, gun: Gun) -> list[Gun]:
        """A gun, and the others on its side that have had no order of their own."""
        return [gun, *(other for other in self._free_guns(gun.enemy) if other != gun)]

    def aim(
        self, guns: Sequence[Gun], target: Section | None, following: Sequence[Gun] = ()
    ) -> None:
        """None holds the shots. The gun that most needs an order is selected next."""
        self.targets |= dict.fromkeys([*guns, *following], target)
        self.following = self.following.difference(guns).union(following)
        self.selected = min(self.guns_after(guns[-1]), key=self._firmness)

    def repeat(self) -> None:
        repeated = {Gun(enemy, cannon): target for cannon, enemy, target in self.repeatable}
        self.targets |= repeated
        self.following = self.following.difference(repeated)
        self.selected = self.first_to_aim

    def guns_after(self, gun: Gun) -> list[Gun]:
        """Those that can still be changed, in turn from the one after `gun`."""
        guns = self.guns
        start = guns.index(gun) + 1
        return [other for other in guns[start:] + guns[:start] if not self.is_played(other)]

    def damage(self, gun: Gun, target: Section) -> Bounds:
        return self.view.damage_range(self.seat, gun.cannon, gun.enemy, target)

    def odds(self, gun: Gun, target: Section) -> ShotOdds:
        """Were this gun aimed there, and the others as they are."""
        order = Order(gun.cannon, gun.enemy, target)
        return shot_odds(self.view, self.seat, order, self.aims.orders)

    def odds_if_chosen(self, enemy: int, target: Section) -> dict[Gun, ShotOdds]:
        """For each gun that choosing this section would aim."""
        led = {gun: Order(gun.cannon, enemy, target) for gun in self.led_by(self.gun_for(enemy))}
        plan = [*self.aims.orders, *led.values()]
        return {gun: shot_odds(self.view, self.seat, order, plan) for gun, order in led.items()}

    def hull_at_risk(self, enemy: int) -> dict[Section, int]:
        """The most that each section of a ship can lose, if it is aimed at."""
        risks: dict[Section, int] = {}
        for cannon, aimed_at, target in self.aims.orders:
            if aimed_at == enemy and target is not None:
                risks[target] = risks.get(target, 0) + self.damage(Gun(enemy, cannon), target).high
        return risks

    def _free_guns(self, enemy: int) -> list[Gun]:
        side = self.sides.get(enemy, ())
        return [gun for gun in side if gun not in self.targets or gun in self.following]

    def _firmness(self, gun: Gun) -> tuple[bool, ...]:
        """Orders the guns: unaimed, following, aimed, and already played."""
        return gun in self.targets, gun not in self.following, self.is_played(gun)

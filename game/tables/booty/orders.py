"""The aims that a person has given so far, and which shot is next."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.rules.booty.moves import Order
from game.rules.booty.pieces import Section
from game.rules.booty.plans import Aims
from game.rules.booty.view import BootyView


class Gun(NamedTuple):
    """One cannon's shot at one enemy."""

    enemy: int
    cannon: Section


class Orders:
    def __init__(self, view: BootyView, seat: int) -> None:
        self._view, self._seat = view, seat
        self._begun = view.aims[seat] or Aims()
        self._last = view.history[-1].aims[seat] if view.history else Aims()
        self.spared: int | None = None
        if view.must_spare:
            # At first it is the ship opposite, which lies behind another.
            wishes = (self._begun.spared, self._last.spared, (seat + 2) % len(view.ships))
            self.spared = next(wish for wish in wishes if wish is not None)
        self.clear()

    @property
    def guns(self) -> list[Gun]:
        """As their tags stand on the screen, for each enemy from the top down."""
        enemies = [enemy for enemy in self._view.enemies(self._seat) if enemy != self.spared]
        cannons = self._view.ships[self._seat].cannons[::-1]
        return [Gun(enemy, cannon) for enemy in enemies for cannon in cannons]

    @property
    def unaimed(self) -> list[Gun]:
        return [gun for gun in self.guns if gun not in self.targets]

    @property
    def following(self) -> Gun:
        return self._after(self.selected)[0]

    @property
    def aims(self) -> Aims:
        given = sorted(gun for gun in self.guns if gun in self.targets)
        return Aims(self.spared, tuple(Order(g.cannon, g.enemy, self.targets[g]) for g in given))

    @property
    def may_change_spared(self) -> bool:
        return self._view.must_spare and self._begun.spared is None

    @property
    def repeatable(self) -> list[Order]:
        """Last round's orders, as far as they could be given again."""
        return [
            order
            for order in self._last.orders
            if not self._view.why_not_order(self._seat, order, self.spared)
        ]

    def is_played(self, gun: Gun) -> bool:
        return any(gun == (order.enemy, order.cannon) for order in self._begun.orders)

    def gun_for(self, enemy: int) -> Gun:
        """The shot that choosing a section of this enemy would aim."""
        if enemy == self.selected.enemy:
            return self.selected
        waiting = (gun for gun in self.unaimed if gun.enemy == enemy)
        return next(waiting, Gun(enemy, self.selected.cannon))

    def select(self, gun: Gun) -> None:
        self.selected = gun

    def aim(self, gun: Gun, target: Section | None) -> None:
        """None holds the shot."""
        self.targets[gun] = target
        self.selected = min(self._after(gun), key=lambda other: other in self.targets)

    def spare(self, enemy: int) -> None:
        """Aims at the ship that is now spared are kept, should it be engaged again."""
        self.spared = enemy
        self._select_first()

    def spare_next(self) -> None:
        enemies = self._view.enemies(self._seat)
        assert self.spared is not None
        self.spare(enemies[(enemies.index(self.spared) + 1) % len(enemies)])

    def clear(self) -> None:
        self.targets: dict[Gun, Section | None] = {}
        self._give(self._begun.orders)

    def repeat(self) -> None:
        self._give([*self.repeatable, *self._begun.orders])

    def adopt(self, moves: Sequence[str]) -> None:
        aims = reduce(Aims.after, moves, self._begun)
        self.spared, self.targets = aims.spared, {}
        self._give(aims.orders)

    def _give(self, orders: Sequence[Order]) -> None:
        self.targets.update({Gun(enemy, cannon): target for cannon, enemy, target in orders})
        self._select_first()

    def _select_first(self) -> None:
        self.selected = min(self.guns, key=lambda gun: (gun in self.targets, self.is_played(gun)))

    def _after(self, gun: Gun) -> list[Gun]:
        """The shots that can still be changed, in turn from the one after `gun`."""
        guns = self.guns
        start = guns.index(gun) + 1
        return [other for other in guns[start:] + guns[:start] if not self.is_played(other)]

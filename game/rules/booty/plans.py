"""What a player decides in secret: a deployment, then a set of aims."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from game.rules.booty.moves import (
    COVER_MOVES,
    DEPLOY_MOVES,
    ORDER_MOVES,
    SPARE_MOVES,
    Cover,
    Deploy,
    Order,
    Spare,
    parse_move,
)
from game.rules.booty.pieces import (
    BROADSIDES,
    CAPTAIN,
    CREW,
    SECTIONS,
    Crew,
    Section,
    Ship,
)


class Muster(NamedTuple):
    """What everyone sees of a deployment before aiming."""

    counts: tuple[int, ...]
    """The heads on each section, the captain's included."""
    captain: Section


class Deployment(NamedTuple):
    """Where a crew stands. It may be unfinished."""

    posts: tuple[Section | None, ...] = (None,) * len(CREW)
    """By crew member; None for the dead and those not yet placed."""
    cover: Crew | None = None

    def placing(self, crew: Crew, section: Section | None) -> "Deployment":
        return Deployment((*self.posts[:crew], section, *self.posts[crew + 1 :]), self.cover)

    def covering(self, job: Crew | None) -> "Deployment":
        return Deployment(self.posts, job)

    def crew_on(self, section: Section) -> list[Crew]:
        return [crew for crew in CREW if self.posts[crew] is section]

    def unplaced(self, ship: Ship) -> list[Crew]:
        return [crew for crew in ship.crew if self.posts[crew] is None]

    def next_moves(self, ship: Ship) -> list[str]:
        """The ways to go on with this deployment; empty once it is whole."""
        for crew in ship.crew:
            if self.posts[crew] is None:
                return [DEPLOY_MOVES[crew][section] for section in SECTIONS if ship.hull[section]]
        return [COVER_MOVES[job] for job in ship.covers] if self.cover is None else []

    def after(self, move: str) -> "Deployment":
        parsed = parse_move(move)
        if isinstance(parsed, Deploy):
            return self.placing(*parsed)
        assert isinstance(parsed, Cover)
        return self.covering(parsed.job)

    def moves(self) -> list[str]:
        """The moves that make this deployment, in the order in which they are played."""
        posts = zip(CREW, self.posts, strict=True)
        placed = [DEPLOY_MOVES[crew][post] for crew, post in posts if post is not None]
        return placed if self.cover is None else [*placed, COVER_MOVES[self.cover]]

    @property
    def captains_post(self) -> Section:
        """He is placed first, so every plan that has been begun has one."""
        post = self.posts[CAPTAIN]
        assert post is not None
        return post

    def muster(self) -> Muster:
        return Muster(tuple(map(self.posts.count, SECTIONS)), self.captains_post)

    def carried_over(self, ship: Ship) -> "Deployment":
        """As much of this deployment as is still legal for `ship`."""
        posts = tuple(
            post if crew in ship.crew and post is not None and ship.hull[post] else None
            for crew, post in zip(CREW, self.posts, strict=True)
        )
        return Deployment(posts, self.cover if self.cover in ship.covers else None)


def deployments_behind(muster: Muster, ship: Ship) -> Iterator[Deployment]:
    """Every deployment of `ship` that looks like `muster`, in a stable order."""
    places = [section for section in SECTIONS for _ in range(muster.counts[section])]
    places.remove(muster.captain)
    covers: Sequence[Crew | None] = ship.covers or [None]
    for order in dict.fromkeys(permutations(places)):
        posts = dict(zip(ship.crew, (muster.captain, *order), strict=True))
        for cover in covers:
            yield Deployment(tuple(map(posts.get, CREW)), cover)


class Aims(NamedTuple):
    """A ship's orders for a round, by rising enemy and then from fore to aft."""

    spared: int | None = None
    orders: tuple[Order, ...] = ()

    def next_moves(self, ships: Sequence[Ship], seat: int, enemies: Sequence[int]) -> list[str]:
        """The ways to go on with these aims; empty once they are whole."""
        if len(enemies) > BROADSIDES and self.spared is None:
            return [SPARE_MOVES[enemy] for enemy in enemies]
        cannons = ships[seat].cannons
        engaged = [enemy for enemy in enemies if enemy != self.spared]
        side, gun = divmod(len(self.orders), len(cannons))
        if side == len(engaged):
            return []
        by_target = ORDER_MOVES[engaged[side]][cannons[gun]]
        moves = [by_target[target] for target in ships[engaged[side]].standing]
        return [*moves, by_target[None]] if len(enemies) > 1 else moves

    def after(self, move: str) -> "Aims":
        parsed = parse_move(move)
        if isinstance(parsed, Order):
            return Aims(self.spared, (*self.orders, parsed))
        assert isinstance(parsed, Spare)
        return Aims(parsed.enemy, self.orders)

    def moves(self) -> list[str]:
        """The moves that give these orders, put in the order in which they are played."""
        orders = sorted(self.orders, key=lambda order: (order.enemy, order.cannon))
        spare = [] if self.spared is None else [SPARE_MOVES[self.spared]]
        return spare + [ORDER_MOVES[enemy][cannon][target] for cannon, enemy, target in orders]

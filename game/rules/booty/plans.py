"""What a player decides in secret: a deployment, then a set of aims."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Final, NamedTuple

from game.rules.booty.pieces import (
    BROADSIDES,
    CANNONS,
    CAPTAIN,
    CREW,
    SECTIONS,
    Crew,
    Section,
    Ship,
)

_SEATS: Final = range(4)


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
                return [_DEPLOY[crew][section] for section in SECTIONS if ship.hull[section]]
        return [_COVER[job] for job in ship.covers] if self.cover is None else []

    def after(self, move: str) -> "Deployment":
        crew, section = _DEPLOYMENT_MOVES[move]
        return self.covering(crew) if section is None else self.placing(crew, section)

    def moves(self) -> list[str]:
        """The moves that make this deployment, in the order in which they are played."""
        posts = zip(CREW, self.posts, strict=True)
        placed = [_DEPLOY[crew][post] for crew, post in posts if post is not None]
        return placed if self.cover is None else [*placed, _COVER[self.cover]]

    def muster(self) -> Muster:
        captain = self.posts[CAPTAIN]
        assert captain is not None
        return Muster(tuple(map(self.posts.count, SECTIONS)), captain)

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


class Order(NamedTuple):
    """What one cannon does about one enemy."""

    cannon: Section
    enemy: int
    target: Section | None
    """None holds the shot."""

    @property
    def move(self) -> str:
        return _ORDER[self.enemy][self.cannon][self.target]


class Aims(NamedTuple):
    """A ship's orders for a round, by rising enemy and then from fore to aft."""

    spared: int | None = None
    orders: tuple[Order, ...] = ()

    def next_moves(self, ships: Sequence[Ship], seat: int, enemies: Sequence[int]) -> list[str]:
        """The ways to go on with these aims; empty once they are whole."""
        if len(enemies) > BROADSIDES and self.spared is None:
            return [_SPARE[enemy] for enemy in enemies]
        cannons = ships[seat].cannons
        engaged = [enemy for enemy in enemies if enemy != self.spared]
        side, gun = divmod(len(self.orders), len(cannons))
        if side == len(engaged):
            return []
        by_target = _ORDER[engaged[side]][cannons[gun]]
        moves = [by_target[target] for target in ships[engaged[side]].standing]
        return [*moves, by_target[None]] if len(enemies) > 1 else moves

    def after(self, move: str) -> "Aims":
        if move in _ORDER_MOVES:
            return Aims(self.spared, (*self.orders, _ORDER_MOVES[move]))
        return Aims(_SPARE.index(move), self.orders)

    def moves(self) -> list[str]:
        """The moves that give these orders, put in the order in which they are played."""
        orders = sorted(self.orders, key=lambda order: (order.enemy, order.cannon))
        spare = [] if self.spared is None else [_SPARE[self.spared]]
        return spare + [order.move for order in orders]


def _order_move(cannon: Section, enemy: int, target: Section | None) -> str:
    return f"hold {cannon} {enemy}" if target is None else f"aim {cannon} {enemy} {target}"


# Every move is spelt once, here, so that search neither formats nor parses strings.
_TARGETS: Final = (*SECTIONS, None)
_DEPLOY: Final = [[f"deploy {crew} {section}" for section in SECTIONS] for crew in CREW]
_COVER: Final = [f"cover {job}" for job in CREW]
_SPARE: Final = [f"spare {seat}" for seat in _SEATS]
_ORDER: Final = [
    {gun: {target: _order_move(gun, seat, target) for target in _TARGETS} for gun in CANNONS}
    for seat in _SEATS
]
_DEPLOYMENT_MOVES: Final[dict[str, tuple[Crew, Section | None]]] = {
    **{_DEPLOY[crew][section]: (crew, section) for crew in CREW for section in SECTIONS},
    **{_COVER[job]: (job, None) for job in CREW},
}
_ORDER_MOVES: Final = {
    _ORDER[seat][gun][target]: Order(gun, seat, target)
    for seat in _SEATS
    for gun in CANNONS
    for target in _TARGETS
}

"""Booty by rules of thumb: one great gun, well guarded, and fire where it tells soonest."""

from random import Random
from typing import Final

from game.rules.booty.effects import fittings, total
from game.rules.booty.moves import Order
from game.rules.booty.pieces import (
    CAPTAIN,
    COOK,
    CREW,
    ENDS,
    GUNNER,
    MATE,
    NAVIGATOR,
    SAIL,
    SWABBIE,
    WRECKS_TO_SINK,
    Phase,
    Section,
    Ship,
)
from game.rules.booty.plans import Aims, Deployment
from game.rules.booty.view import BootyView

SAFE_HULL: Final = 11
"""The least hull on which the captain mans a cannon."""
MENDED_HULL: Final = 8
"""The least hull on which the swabbie works."""


def choose(view: BootyView, rng: Random) -> list[str]:
    seat = view.actor
    if view.phase is Phase.DEPLOY:
        return view.moves_for(_deployment(view.ships[seat], rng))
    return view.moves_for(_aims(view, seat, rng))


def _deployment(ship: Ship, rng: Random) -> Deployment:
    def soundest(sections: list[Section]) -> Section:
        return max(sections, key=lambda section: (ship.hull[section], rng.random()))

    gun = soundest(ship.cannons)
    bridge = gun if ship.hull[gun] >= SAFE_HULL else soundest(ship.standing)
    tenable = [section for section in ship.standing if ship.hull[section] >= MENDED_HULL]
    mended = min(
        tenable or [bridge],
        key=lambda section: (ship.hull[section], section is not SAIL, rng.random()),
    )
    posts = {
        CAPTAIN: bridge,
        COOK: bridge,
        GUNNER: gun,
        MATE: bridge,
        NAVIGATOR: bridge,
        SWABBIE: mended,
    }
    covers = [job for job in (COOK, GUNNER, SWABBIE, NAVIGATOR) if job in ship.covers]
    return Deployment(
        tuple(posts[crew] if crew in ship.crew else None for crew in CREW), next(iter(covers), None)
    )


def _aims(view: BootyView, seat: int, rng: Random) -> Aims:
    enemies = view.enemies(seat)
    spared = min(enemies, key=lambda e: sum(view.ships[e].hull)) if view.must_spare else None
    engaged = [enemy for enemy in enemies if enemy != spared]
    orders = [order for enemy in engaged for order in _broadside(view, seat, enemy, rng)]
    return Aims(spared, tuple(orders))


def _broadside(view: BootyView, seat: int, enemy: int, rng: Random) -> list[Order]:
    """All fire on the section that falls soonest for its worth, until it should have fallen."""
    ship, muster, stats = view.ships[enemy], view.musters[enemy], view.stats(seat)
    guns = {section: stats.cannon(section) for section in view.ships[seat].cannons}
    shared = total(fittings(ship, view.rules)) + 2 * (muster.captain in ENDS)

    def damage(cannon: Section, target: Section) -> float:
        gun, defence = guns[cannon], shared + min(3, muster.counts[target])
        return sum(max(0, face + 1 + gun.bonus - defence) for face in range(gun.die)) / gun.die

    def rounds_to_fall(target: Section) -> float:
        worth = WRECKS_TO_SINK - ship.wrecks if target is muster.captain else 1
        pace = sum(damage(cannon, target) for cannon in guns) + 0.1
        return ship.hull[target] / pace / (worth + 0.3 * (target is SAIL))

    targets = sorted(ship.standing, key=lambda target: (rounds_to_fall(target), rng.random()))
    orders, dealt = [], 0.0
    for cannon in sorted(guns, key=lambda cannon: -guns[cannon].bonus):
        orders.append(Order(cannon, enemy, targets[0]))
        dealt += damage(cannon, targets[0])
        if dealt >= ship.hull[targets[0]] + 2:
            targets, dealt = targets[1:], 0.0
    return orders

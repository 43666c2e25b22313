"""From revealed plans to what is left of the ships: fire, storm, repair and deaths."""

from collections.abc import Sequence

from game.rules.booty.effects import REPAIR, ShipStats, total
from game.rules.booty.events import Died, Hit, Repaired, Round, Sank, Shot, Storm, Wrecked
from game.rules.booty.pieces import CAPTAIN, SECTIONS, Ship
from game.rules.booty.plans import Aims, Deployment
from game.rules.booty.rules import BootyRules
from game.rules.core import Log

Hulls = list[list[int]]


def stats_by_seat(
    ships: Sequence[Ship], deployments: Sequence[Deployment], rules: BootyRules
) -> list[ShipStats]:
    return [ShipStats(ship, plan, rules) for ship, plan in zip(ships, deployments, strict=True)]


def line_up(all_stats: Sequence[ShipStats], aims: Sequence[Aims]) -> tuple[Shot, ...]:
    """Every shot of a round, in the order in which they were aimed."""
    aimed_at = {(order.enemy, order.target) for plan in aims for order in plan.orders}
    return tuple(
        Shot(
            seat,
            section,
            enemy,
            target,
            all_stats[seat].cannon(section, is_calm=(seat, section) not in aimed_at),
            all_stats[enemy].defence(target),
        )
        for seat, plan in enumerate(aims)
        for section, enemy, target in plan.orders
        if target is not None
    )


def resolve(
    fought: Round, all_stats: Sequence[ShipStats], rules: BootyRules, log: Log
) -> tuple[Ship, ...]:
    """The ships after a round whose dice have all been rolled."""
    ships = list(fought.ships)
    seats = [seat for seat, ship in enumerate(ships) if ship.is_afloat]
    hulls = [list(ship.hull) for ship in ships]
    _fire(fought, hulls, log)
    if damage := rules.storm_damage(fought.number):
        _storm(damage, seats, hulls, log)
    for seat in seats:
        _repair(seat, all_stats[seat], hulls[seat], rules.hull, log)
    for seat in seats:
        ships[seat] = _bury(seat, ships[seat], fought.deployments[seat], hulls[seat], log)
    if log is not None:
        sunk = [(seat, ships[seat]) for seat in seats if not ships[seat].is_afloat]
        sunk.sort(key=lambda each: rules.tiebreak(each[1]))
        log.extend(Sank(seat, CAPTAIN not in ship.crew, ship.wrecks) for seat, ship in sunk)
    return tuple(ships)


def _fire(fought: Round, hulls: Hulls, log: Log) -> None:
    for shot, roll in zip(fought.shots, fought.rolls, strict=True):
        before, damage = hulls[shot.enemy][shot.target], shot.damage(roll)
        after = hulls[shot.enemy][shot.target] = max(0, before - damage)
        if log is not None:
            log.append(Hit(shot, roll, damage, before, after))
    if log is not None:
        log.extend(_wrecks([ship.hull for ship in fought.ships], hulls, by_storm=False))


def _storm(damage: int, seats: Sequence[int], hulls: Hulls, log: Log) -> None:
    before = hulls.copy()
    for seat in seats:
        hulls[seat] = [max(0, left - damage) for left in hulls[seat]]
    if log is not None:
        log.append(Storm(damage, tuple(seats), tuple(map(tuple, hulls))))
        log.extend(_wrecks(before, hulls, by_storm=True))


def _wrecks(before: Sequence[Sequence[int]], after: Hulls, by_storm: bool) -> list[Wrecked]:
    return [
        Wrecked(seat, section, by_storm)
        for seat, hull in enumerate(after)
        for section in SECTIONS
        if before[seat][section] and not hull[section]
    ]


def _repair(seat: int, stats: ShipStats, hull: list[int], full_hull: int, log: Log) -> None:
    for section in [effect.reach[0] for effect in stats.effects if effect.kind is REPAIR]:
        before = hull[section]
        if 0 < before < full_hull:
            parts = stats.repair(section)
            hull[section] = min(full_hull, before + total(parts))
            if log is not None:
                log.append(Repaired(seat, section, parts, before, hull[section]))


def _bury(seat: int, ship: Ship, deployment: Deployment, hull: list[int], log: Log) -> Ship:
    living = ship.crew
    for section in SECTIONS:
        if not hull[section] and (dead := deployment.crew_on(section)):
            living = tuple(crew for crew in living if crew not in dead)
            if log is not None:
                log.append(Died(seat, section, tuple(dead)))
    return Ship(tuple(hull), living)

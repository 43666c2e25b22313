"""Quarreling Corsairs by one errand at a time: whichever pays the most gold for each action."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Final

from game.rules.corsairs import trips
from game.rules.corsairs.atoll import DOCKS
from game.rules.corsairs.components import ACTIONS, GOODS, MOST_POINTS, RUM_POINTS, Attack
from game.rules.corsairs.moves import DIG, END, RUM, Sell, parse_move
from game.rules.corsairs.trips import Position, Trip
from game.rules.corsairs.view import CorsairsView

TILE_GOLD: Final = 7
RAID_RISK: Final = 1
"""What is taken off a chest's gold for the repairs after a failed raid."""
THEFT_GOLD: Final = 12
WINNING_GOLD: Final = 1000
LATE_TILES_EACH: Final = 5
"""Selling becomes urgent when there are this few undug tiles for each pirate."""
NEAR: Final = 8
FAR: Final = 20

Errand = tuple[float, tuple[str, ...]]
"""Gold, and the moves that earn it."""

_captain_trips = cache(trips.captain_trips)
_ship_trips = cache(trips.ship_trips)


def choose(view: CorsairsView, rng: Random) -> list[str]:
    for reach in (NEAR, FAR):
        if errands := [*_digs(view, reach), *_sales(view), *_attacks(view)]:
            _, moves = max(errands, key=lambda errand: errand[0] / len(errand[1]))
            return list(
                moves[:1] if isinstance(parse_move(moves[0]), Sell) else moves[: view.actions]
            )
    return [RUM if RUM in view.legal else END]


def _captain_routes(position: Position, reach: int) -> dict[int, Trip]:
    return {position.captain: Trip((), position), **_captain_trips(position, reach)}


def _digs(view: CorsairsView, reach: int) -> Iterator[Errand]:
    routes = _captain_routes(view.pirates[view.mover].position, reach)
    for spot, opens in view.opens:
        if spot not in routes:
            continue
        turns_away = (routes[spot].cost + ACTIONS - view.actions) // ACTIONS
        if opens > view.turn + turns_away * view.players:
            continue
        if spot != view.cross:
            yield TILE_GOLD, (*routes[spot].moves, DIG)
        elif sum(view.lead_with_last_piece()) > 0:
            yield WINNING_GOLD, (*routes[spot].moves, DIG)


def _sales(view: CorsairsView) -> Iterator[Errand]:
    pirate = view.pirates[view.mover]
    is_late = view.undug <= LATE_TILES_EACH * view.players or len(view.buried_pieces) <= 2
    urgency = 1.0 if is_late or view.rounds_left <= 2 else 0.5
    gains = sorted(
        (
            (sale.gold - sale.tiles * sale.value / 2, sale.move)
            for sale in pirate.sales()
            if sale.item in GOODS
        ),
        reverse=True,
    )
    routes = [_captain_routes(pirate.position, NEAR), _ship_trips(pirate.position, NEAR)]
    ways = [route[dock].moves for route in routes for dock in DOCKS if dock in route]
    way = () if pirate.ship in DOCKS else min(ways, key=len)
    for count in range(1, len(gains) + 1):
        golds, moves = zip(*gains[:count], strict=True)
        yield urgency * sum(golds), way + moves


def _attacks(view: CorsairsView) -> Iterator[Errand]:
    if view.has_attacked:
        return
    pirate = view.pirates[view.mover]
    targets: list[tuple[int | None, int]] = [(None, ship.space) for ship in view.galleons()]
    for seat, rival in enumerate(view.pirates):
        if seat != view.mover and rival.tiles and not view.is_on_guard(seat):
            targets += [(seat, space) for space in rival.position]
    rum = (RUM,) if pirate.points < RUM_POINTS else ()
    dice = min(MOST_POINTS, pirate.points + RUM_POINTS * len(rum))
    routes = _captain_routes(pirate.position, NEAR)
    for victim, space in targets:
        if space in routes and routes[space].cost + len(rum) < view.actions:
            attack = Attack(victim, dice, view.target_against(victim))
            prize = view.rules.chest_gold - RAID_RISK if victim is None else THEFT_GOLD
            yield attack.chance * prize, (*routes[space].moves, *rum, attack.move)

"""A step in words, and what speaks for it."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from typing import Final

from game.rules.corsairs.atoll import DOCKS, is_one_island
from game.rules.corsairs.components import ACTIONS, GOODS, hit_chance, points_after_rum
from game.rules.corsairs.moves import RUM, DeclareAttack, Dig, Drink, EndTurn, Sail, Sell
from game.rules.corsairs.trips import Leg, Position, legs_of, trips
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import names
from game.text import Message, Text, joined, listed, percent, say, say_n, tr

_FAR: Final = 2 * ACTIONS
THE_X: Final = Message("the X")
_OPEN_SPOT: Final = Message("an open spot")
_MARKET: Final = Message("a market")
_GALLEON: Final = Message("a galleon")

_Run = list[Leg]
"""Actions in a row that are told as one: a trip, several sales, or a single other action."""


def describe_step(view: CorsairsView, moves: Sequence[str], players: Sequence[str]) -> str:
    """Such as "Drink rum. Go to Skull Rock and dig"."""
    legs = legs_of(view.pirates[view.mover].position, moves)
    runs = [list(run) for _, run in groupby(legs, lambda leg: leg.is_travel or type(leg.move))]
    sentences = []
    while runs:
        run = runs.pop(0)
        if not run[0].is_travel:
            sentences.append(_action(run, players))
        elif runs and (both := _trip_and_action(run, runs[0], players)):
            sentences.append(both)
            runs.pop(0)
        else:
            sentences.append(_trip(run) if runs else _last_trip(view, run, len(moves), players))
    return reduce(lambda first, then: tr("{first}. {then}", first=first, then=then), sentences)


def reason(view: CorsairsView, moves: Sequence[str]) -> Text:
    pirate = view.pirates[view.mover]
    last = legs_of(pirate.position, moves)[-1]
    sales = [sale for sale in pirate.sales() if sale.move in moves]
    gain = sum(sale.premium for sale in sales)
    if isinstance(last.move, DeclareAttack):
        return _for_attack(view, last.move)
    if digs_the_x(view, last):
        least, most = (lead + gain for lead in view.lead_with_last_piece())
        if least > 0:
            return say("The last piece **wins by {lead}**.", lead=names.span(least, most))
        return say("The last piece is worth **8**, and a rival could take it instead.")
    if any(sale.item in GOODS for sale in sales):
        gold = sum(sale.gold for sale in sales)
        return say("That pays **{gold} gold**, {gain} more than unsold.", gold=gold, gain=gain)
    if sales:
        return say("A sold piece is **8 gold** that no thief can take.")
    if isinstance(last.move, Dig):
        return _for_dig(view, last.end.captain)
    nearby = _for_position(view, last.end)
    if RUM in moves and view.rounds_left:
        dice = names.dice(points_after_rum(pirate.points, moves.count(RUM)))
        return joined([say("Rum lets you attack with **{dice}**.", dice=dice), nearby])
    return nearby


def _sends_ship_on(trip: _Run) -> bool:
    """Whether a trip of the captain also moves the ship in a way that he did not need."""
    start, end = trip[0].start, trip[-1].end
    if is_one_island(start.captain, end.captain):
        return start.ship != end.ship
    return isinstance(trip[-1].move, Sail) and not end.is_aboard


def _trip(trip: _Run) -> str:
    start, end = trip[0].start, trip[-1].end
    if start.captain == end.captain:
        return tr("Send the ship to {place}", place=names.place(end.ship))
    if is_one_island(start.captain, end.captain):
        if _sends_ship_on(trip):
            return tr("Walk to another spot and send the ship on")
        return tr("Walk to another spot")
    if _sends_ship_on(trip):
        return tr("Go to {place} and send the ship on", place=names.place(end.captain))
    return tr("Go to {place}", place=names.place(end.captain))


def _last_trip(view: CorsairsView, trip: _Run, spent: int, players: Sequence[str]) -> str:
    """One that stops at sea with time to attack is named for its target, and not for the place."""
    end = trip[-1].end
    attacks = view.attacks_after(end, drinks=1) if spent < view.actions and end.is_aboard else []
    if not attacks or end.ship in DOCKS:
        return _trip(trip)
    if (victim := attacks[-1].victim) is None:
        return tr("Sail to the galleon")
    return tr("Go to {who}", who=players[victim])


def _action(run: _Run, players: Sequence[str]) -> str:
    match run[0].move:
        case Sell():
            return tr("Sell {goods}", goods=_goods_sold(run))
        case DeclareAttack(int(victim), dice):
            return tr("Attack {who} with {dice}", who=players[victim], dice=names.dice(dice))
        case DeclareAttack(dice=dice):
            return tr("Attack the galleon with {dice}", dice=names.dice(dice))
        case Drink():
            return tr("Drink rum") if len(run) == 1 else tr("Drink rum twice")
        case EndTurn():
            return tr("End the turn")
    return tr("Dig")


def _trip_and_action(trip: _Run, then: _Run, players: Sequence[str]) -> str:
    """One sentence for a trip and what it is made for; empty if they need one each."""
    start, end = trip[0].start, trip[-1].end
    place = names.place(end.captain)
    match then[0].move:
        case Sell() if start.captain == end.captain:
            place, goods = names.place(end.ship), _goods_sold(then)
            return tr("Send the ship to {place} and sell {goods}", place=place, goods=goods)
        case _ if start.captain == end.captain or _sends_ship_on(trip):
            return ""
        case Dig() if is_one_island(start.captain, end.captain):
            return tr("Walk to another spot and dig")
        case Dig():
            return tr("Go to {place} and dig", place=place)
        case Sell():
            return tr("Go to {place} and sell {goods}", place=place, goods=_goods_sold(then))
        case DeclareAttack(int(victim), dice):
            return tr(
                "Go to {who} and attack with {dice}", who=players[victim], dice=names.dice(dice)
            )
        case DeclareAttack(dice=dice):
            return tr("Sail to the galleon and attack with {dice}", dice=names.dice(dice))
    return ""


def _goods_sold(run: _Run) -> str:
    return listed(names.kind(leg.move.item) for leg in run if isinstance(leg.move, Sell))


def digs_the_x(view: CorsairsView, leg: Leg) -> bool:
    return isinstance(leg.move, Dig) and leg.end.captain == view.cross


def attack_chance(view: CorsairsView, move: DeclareAttack) -> float:
    return hit_chance(move.dice, view.target_against(move.victim))


def _for_attack(view: CorsairsView, move: DeclareAttack) -> Text:
    chance = percent(attack_chance(view, move))
    if move.victim is None:
        gold = view.rules.chest_gold
        return say(
            "This attack wins {gold} gold **{chance}** of the time.", gold=gold, chance=chance
        )
    if (tiles := view.pirates[move.victim].tiles) == 1:
        return say("This attack wins their only tile **{chance}** of the time.", chance=chance)
    return say(
        "This attack wins one of their {tiles} **{chance}** of the time.",
        tiles=names.tiles(tiles),
        chance=chance,
    )


def open_spots_beside(view: CorsairsView, spot: int) -> int:
    """The island's other spots that can be dug by the mover's next turn."""
    return sum(is_one_island(other, spot) for other in view.spots_open_next_turn() - {spot})


def _for_dig(view: CorsairsView, spot: int) -> Text:
    if view.cross is not None:
        return say("That spot holds a good worth **at least 4** at a market.")
    chance = percent(len(view.buried_pieces) / view.undug)
    if len(view.buried_pieces) == 1:
        return say(
            "It is **{chance}** likely to be the last piece, and end the game.", chance=chance
        )
    worth = say("A tile sells for 4 or more, and **{chance}** are pieces of eight.", chance=chance)
    beside = open_spots_beside(view, spot)
    more = say_n(
        "The island has **{count} more spot** to dig next.",
        "The island has **{count} more spots** to dig next.",
        beside,
    )
    return joined([worth, more]) if beside else worth


def _for_position(view: CorsairsView, position: Position) -> Text:
    """The one or two things that stopping here brings nearest. The X is always one of them."""
    if not view.rounds_left:
        return tr("This is your last turn, so where you stop makes no difference.")
    ranked = sorted(distances(view, position).items(), key=lambda aim: (aim[0] != THE_X, aim[1]))
    told = ranked[:1] + [(aim, cost) for aim, cost in ranked[1:2] if cost < ACTIONS]
    match sorted(told, key=lambda aim: aim[1]):
        case [(aim, 0)]:
            return say("Next turn, **{aim} is right there**.", aim=aim)
        case [(aim, cost)]:
            return say(
                "Next turn, **{aim} is {actions} away**.", aim=aim, actions=names.actions(cost)
            )
        case [(aim, 0), (other, 0)]:
            return say("Next turn, **{aim} and {other} are right there**.", aim=aim, other=other)
        case [(aim, 0), (other, cost)]:
            return say(
                "Next turn, **{aim} is right there and {other} is {actions} away**.",
                aim=aim,
                other=other,
                actions=names.actions(cost),
            )
        case [(aim, cost), (other, other_cost)]:
            return say(
                "Next turn, **{aim} is {actions} away and {other} is {other_actions} away**.",
                aim=aim,
                actions=names.actions(cost),
                other=other,
                other_actions=names.actions(other_cost),
            )
    return say("Next turn, **nothing is near**.")


def distances(view: CorsairsView, position: Position) -> dict[Message, int]:
    """The actions from a position to whatever the next turn may want, the most pressing first."""
    on_foot, by_ship = {position.captain: 0}, {position.ship: 0}
    for trip in trips(position, _FAR):
        on_foot.setdefault(trip.end.captain, trip.cost)
        by_ship.setdefault(trip.end.ship, trip.cost)
    spots, has_goods = view.spots_open_next_turn() - {view.cross}, view.pirates[view.mover].goods
    ways = {
        THE_X: [] if view.cross is None else [on_foot.get(view.cross)],
        _OPEN_SPOT: [on_foot.get(spot) for spot in spots],
        _MARKET: [way.get(dock) for dock in DOCKS for way in (on_foot, by_ship) if has_goods],
        _GALLEON: [by_ship.get(galleon.course[-1]) for galleon in view.galleons()],
    }
    return {
        aim: min(within)
        for aim, costs in ways.items()
        if (within := [cost for cost in costs if cost is not None])
    }

"""A step in words, and what speaks for it."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from game.rules.corsairs import trips
from game.rules.corsairs.atoll import DOCKS
from game.rules.corsairs.components import ACTIONS, GOODS, MOST_POINTS, RUM_POINTS, Attack
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import names, notes
from game.tables.corsairs.names import Leg
from game.text import Text, joined, listed, percent, say
from game.ui.words import counted, dice, sentence_case

_FAR: Final = 2 * ACTIONS


def order(view: CorsairsView, moves: Sequence[str], players: Sequence[str]) -> str:
    """Such as "Go to Skull Rock and dig"."""
    legs = names.legs(view.pirates[view.mover].position, moves)
    runs = groupby(legs, lambda leg: "go" if leg.is_travel else leg.verb)
    return sentence_case(listed(_phrase(view, list(run), players) for _, run in runs))


def reason(view: CorsairsView, moves: Sequence[str]) -> Text:
    pirate = view.pirates[view.mover]
    legs = list(names.legs(pirate.position, moves))
    sales = [sale for sale in pirate.sales() if sale.move in moves]
    if legs[-1].verb == "attack":
        return _for_attack(view, _attack(view, moves[-1]))
    if legs[-1].verb == "dig" and legs[-1].end.captain == view.cross:
        least, most = (lead + sum(s.premium for s in sales) for lead in view.lead_with_last_piece())
        if least > 0:
            return say("The last piece **wins by {lead}**.", lead=notes.span(least, most))
        return say("The last piece is worth **8**, and a rival could take it instead.")
    if any(sale.item in GOODS for sale in sales):
        gold, gain = sum(sale.gold for sale in sales), sum(sale.premium for sale in sales)
        return say("That pays **{gold} gold**, {gain} more than unsold.", gold=gold, gain=gain)
    if sales:
        return say("A sold piece is **8 gold** that no thief can take.")
    if legs[-1].verb == "dig":
        return _for_dig(view, legs[-1].end)
    outlook = _for_position(view, legs[-1].end)
    if "rum" in moves and view.rounds_left:
        points = min(MOST_POINTS, pirate.points + RUM_POINTS * moves.count("rum"))
        return joined([say("Rum lets you attack with **{dice}**.", dice=dice(points)), outlook])
    return outlook


def objection(view: CorsairsView, made: Sequence[str], better: Sequence[str]) -> Text:
    own, best = (list(names.legs(view.pirates[view.mover].position, m))[-1] for m in (made, better))
    unused, why = view.actions - len(made), reason(view, better)
    if own.verb == "attack":
        risk = percent(1 - _attack(view, own.move).chance)
        return joined([say("Your attack was {risk} likely to fail.", risk=risk), why])
    if own.verb == "dig" and own.end.captain == view.cross and view.lead_with_last_piece()[0] <= 0:
        return say("The last piece ends the game, and was **not sure to win** it.")
    if own.verb == "end" and unused:
        return joined([say("You left **{n} actions** unused.", n=unused + 1), why])
    if best.verb not in ("dig", "attack") and not any(m.startswith("sell") for m in better):
        near = _distances(view, best.end)
        for aim, cost in _distances(view, own.end).items():
            if cost - unused > near.get(aim, cost):
                text = "Next turn, **{aim} is {near}**, instead of {far}."
                return say(text, aim=aim, near=_away(near[aim]), far=_away(cost - unused))
    return why


def _away(cost: int) -> str:
    return f"{counted(cost, 'action')} away" if cost else "right there"


def _phrase(view: CorsairsView, run: list[Leg], players: Sequence[str]) -> str:
    start, end = run[0].start, run[-1].end
    match run[0].verb:
        case "sail" | "walk" if start.captain == end.captain:
            return f"send the ship to {names.place(end.ship)}"
        case "sail" | "walk":
            is_stroll = names.is_one_island(start.captain, end.captain)
            trip = "walk to another spot" if is_stroll else f"go to {names.place(end.captain)}"
            is_sent = run[-1].verb == "sail" and end.ship != end.captain
            is_sent |= is_stroll and start.ship != end.ship
            return f"{trip}, send the ship on" if is_sent else trip
        case "sell":
            items = (leg.move.split()[1] for leg in run)
            return "sell " + " + ".join(item if item in GOODS else "a piece" for item in items)
        case "attack":
            attack = _attack(view, run[0].move)
            victim = "the galleon" if attack.victim is None else players[attack.victim]
            return f"attack {victim} with {dice(attack.dice)}"
        case "rum":
            return "drink rum"
        case "end":
            return "end the turn"
    return "dig"


def _attack(view: CorsairsView, move: str) -> Attack:
    _, target, count = move.split()
    victim = None if target == "galleon" else int(target)
    return Attack(victim, int(count), view.target_against(victim))


def _for_attack(view: CorsairsView, attack: Attack) -> Text:
    prize = f"{view.rules.chest_gold} gold"
    if attack.victim is not None:
        held = view.pirates[attack.victim].tiles
        prize = "their only tile" if held == 1 else f"one of their {held} tiles"
    return say(
        "It wins {prize} **{chance}** of the time.", prize=prize, chance=percent(attack.chance)
    )


def _for_dig(view: CorsairsView, position: trips.Position) -> Text:
    if view.cross is not None:
        return say("That spot holds a good worth **at least 4** at a market.")
    chance = percent(len(view.buried_pieces) / view.undug)
    if len(view.buried_pieces) == 1:
        return say(
            "It is **{chance}** likely to be the last piece, and end the game.", chance=chance
        )
    beside = sum(
        opens <= view.turn + view.players
        for spot, opens in view.opens
        if spot != position.captain and names.is_one_island(spot, position.captain)
    )
    text = "A tile sells for 4 or more, and **{chance}** are pieces of eight."
    text += " The island has **{more}** to dig next." if beside else ""
    return say(text, chance=chance, more=counted(beside, "more spot"))


def _for_position(view: CorsairsView, position: trips.Position) -> Text:
    if not view.rounds_left:
        return "This is your last turn, so where you stop makes no difference."
    nearest = sorted(
        _distances(view, position).items(), key=lambda pair: (pair[0] != "the X", pair[1])
    )
    facts = [
        f"{aim} is {_away(cost)}"
        for number, (aim, cost) in enumerate(nearest[:2])
        if not number or cost < ACTIONS
    ]
    return say("Next turn, **{facts}**.", facts=listed(facts) or "nothing is near")


def _distances(view: CorsairsView, position: trips.Position) -> dict[str, int]:
    """The actions from a position to whatever the next turn may want, the most pressing first."""
    on_foot, by_ship = {position.captain: 0}, {position.ship: 0}
    for trip in trips.trips(position, _FAR):
        on_foot.setdefault(trip.end.captain, trip.cost)
        by_ship.setdefault(trip.end.ship, trip.cost)
    soon, has_goods = view.turn + view.players, view.pirates[view.mover].goods
    spots = [spot for spot, opens in view.opens if opens <= soon and spot != view.cross]
    ways = {
        "the X": [] if view.cross is None else [on_foot.get(view.cross)],
        "an open spot": [on_foot.get(spot) for spot in spots],
        "a market": [way.get(dock) for dock in DOCKS for way in (on_foot, by_ship) if has_goods],
        "a galleon": [by_ship.get(galleon.course[-1]) for galleon in view.galleons()],
    }
    return {
        aim: min(within)
        for aim, costs in ways.items()
        if (within := [cost for cost in costs if cost is not None])
    }

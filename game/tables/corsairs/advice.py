"""A step in words, and what speaks for it."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from game.rules.corsairs import trips
from game.rules.corsairs.atoll import DOCKS
from game.rules.corsairs.pieces import ACTIONS, CHEST_GOLD, GOODS, MOST_POINTS, RUM_POINTS, Attack
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import names, notes
from game.tables.corsairs.names import Leg
from game.ui.words import Text, counted, dice, listed, percent, say, sentence_case

_FAR: Final = 2 * ACTIONS


def order(view: CorsairsView, moves: Sequence[str], players: Sequence[str]) -> str:
    """Such as "Go to Skull Rock and dig"."""
    legs = names.legs(view.pirates[view.mover].berth, moves)
    runs = groupby(legs, lambda leg: "go" if leg.is_travel else leg.verb)
    return sentence_case(listed(_phrase(view, list(run), players) for _, run in runs))


def reason(view: CorsairsView, moves: Sequence[str]) -> Text:
    pirate = view.pirates[view.mover]
    legs = list(names.legs(pirate.berth, moves))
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
        return _for_dig(view)
    if "rum" in moves and not any(leg.is_travel for leg in legs):
        points = min(MOST_POINTS, pirate.points + RUM_POINTS * moves.count("rum"))
        return say("You could then attack with **{dice}**.", dice=dice(points))
    return _for_berth(view, legs[-1].end)


def _phrase(view: CorsairsView, run: list[Leg], players: Sequence[str]) -> str:
    start, end = run[0].start, run[-1].end
    match run[0].verb:
        case "sail" | "walk" if start.captain == end.captain:
            return f"send the ship to {names.place(end.ship)}"
        case "walk" if names.is_one_island(start.captain, end.captain):
            return "walk to another spot"
        case "sail" | "walk":
            return f"go to {names.place(end.captain)}"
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
    prize = f"{CHEST_GOLD} gold"
    if attack.victim is not None:
        held = view.pirates[attack.victim].tiles
        prize = "their only tile" if held == 1 else f"one of their {held} tiles"
    return say(
        "It wins {prize} **{chance}** of the time.", prize=prize, chance=percent(attack.chance)
    )


def _for_dig(view: CorsairsView) -> Text:
    if view.cross is not None:
        return say("That spot holds a good worth **at least 4** at a market.")
    chance = percent(len(view.buried_pieces) / view.undug)
    return say("Any tile sells for 4 or more, and **{chance}** are pieces of eight.", chance=chance)


def _for_berth(view: CorsairsView, berth: trips.Berth) -> Text:
    """How far it is from there to whatever the next turn may want."""
    if not view.rounds_left:
        return "This is your last turn, so where you stop makes no difference."
    costs = {space: trip.cost for space, trip in trips.captain_trips(berth, _FAR).items()}
    costs[berth.captain] = 0
    aims = {
        "the X": [] if view.cross is None else [view.cross],
        "an open spot": [
            spot
            for spot, opens in view.opens
            if opens <= view.turn + view.players and spot != view.cross
        ],
        "a market": list(DOCKS) if view.pirates[view.mover].goods else [],
        "a galleon": [galleon.course[-1] for galleon in view.galleons()],
    }
    nearest = [
        (min(within), aim)
        for aim, spaces in aims.items()
        if (within := [costs[space] for space in spaces if space in costs])
    ]
    facts = [
        f"{aim} is {counted(cost, 'action') + ' away' if cost else 'right there'}"
        for cost, aim in sorted(nearest, key=lambda pair: (pair[1] != "the X", pair))[:2]
    ]
    return say("Next turn, **{facts}**.", facts=listed(facts) or "nothing is near")

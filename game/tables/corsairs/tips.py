"""What the table says about a position: tips, refusals and warnings."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from game.rules.corsairs.atoll import DOCKS, SPOTS
from game.rules.corsairs.components import PIECES, Attack, Phase, Sale
from game.rules.corsairs.moves import Sail
from game.rules.corsairs.trips import Leg
from game.rules.corsairs.view import CorsairsView, Obstacle
from game.tables.corsairs import names
from game.tables.corsairs.layout import panel_seat
from game.text import Message, Plural, Text, joined, listed, percent, say, say_n, tr, tr_n

_WARNED_ROUNDS: Final = 4

_REFUSALS: Final = {
    Obstacle.NOT_ON_SPOT: Message("To dig, take your captain ashore to a mound."),
    Obstacle.SPOT_BARE: Message("This spot is dug out for good."),
    Obstacle.SPOT_CLOSED: Message("This spot is closed for now. Try a mound."),
    Obstacle.POINTS_FULL: Message("You already have all 3 attack points."),
    Obstacle.NOT_AT_DOCK: Message("To sell, take your ship or your captain to a market."),
    Obstacle.NOTHING_TO_SELL: Message("Your hold is empty."),
    Obstacle.ALREADY_ATTACKED: Message("You may attack only once a turn."),
    Obstacle.NO_POINTS: Message("You have no attack points. Drink rum to gain 2."),
    Obstacle.OUT_OF_REACH: Message("To attack, share a space with a rival or a galleon."),
    Obstacle.NOTHING_TO_STEAL: Message("That pirate has no tile to steal."),
    Obstacle.ON_GUARD: Message("That pirate has just been robbed, and is on guard."),
}
_SAIL: Final = Plural("Sail {count} space.", "Sail {count} spaces.")
_SEND_SHIP: Final = Plural("Move the ship {count} space.", "Move the ship {count} spaces.")
_WALK: Final = Plural("Walk {count} space.", "Walk {count} spaces.")
_LAND: Final = Message("Go ashore.")
_BOARD: Final = Message("Go aboard.")


def refusal(obstacle: Obstacle | None) -> str:
    return "" if obstacle is None else str(_REFUSALS[obstacle])


def turns_closed(view: CorsairsView, opens: int) -> int:
    """How many of the viewer's turns, the present one included, pass before a spot opens."""
    return view.turns_before(opens, panel_seat(view))


def turns_guarded(view: CorsairsView, seat: int) -> int:
    return view.turns_before(view.pirates[seat].guard_ends, seat)


def directions(legs: Sequence[Leg]) -> Text:
    """A short sentence for each part of a trip."""
    return joined(
        words.tr(len(list(run))) if isinstance(words, Plural) else str(words)
        for words, run in groupby(map(_direction, legs))
    )


def about_space(view: CorsairsView, space: int, players: Sequence[str]) -> Text:
    """All that is worth knowing of a space, a line for each thing on it."""
    lines = [_about_spot(view, space, players)] if space in SPOTS else []
    if space in DOCKS:
        lines.append(say("**Market:** sell your goods here."))
    for galleon in view.galleons() if space in view.rules.route.spaces else ():
        if space == galleon.space:
            lines.append(_about_galleon(view, galleon.chests))
        elif space == galleon.course[-1]:
            lines.append(say("A **galleon** comes here when this round ends."))
    for seat, pirate in enumerate(view.pirates):
        if space in pirate.position and seat != view.seat:
            lines.append(_about_rival(view, seat, space, players[seat]))
    return joined(lines, "\n")


def about_mark(spot: int) -> Text:
    return say("**X marks the spot:** the last piece is on {island}.", island=names.place(spot))


def about_wish_list(card: int) -> str:
    return tr("Wish list: {goods}.", goods=names.wish_list(card))


def about_guard(view: CorsairsView, seat: int) -> Text:
    if not view.is_on_guard(seat):
        return ""
    return say_n(
        "**On guard:** safe from thieves until they have finished {count} turn.",
        "**On guard:** safe from thieves until they have finished {count} turns.",
        turns_guarded(view, seat),
    )


def about_score(view: CorsairsView, seat: int) -> Text:
    pirate = view.pirates[seat]
    least, most = pirate.score_range()
    return say(
        "If the game ended now: {gold} gold + {goods} for goods + {pieces} for pieces"
        " = **{total}**.",
        gold=pirate.gold,
        goods=names.span(least - pirate.standing, most - pirate.standing),
        pieces=pirate.standing - pirate.gold,
        total=names.span(least, most),
    )


def hold_contents(view: CorsairsView, seat: int) -> str:
    """Such as "2 hidden goods and 1 piece of eight"."""
    pirate = view.pirates[seat]
    contents = names.stacks(pirate.pieces if pirate.hold is None else pirate.hold)
    if pirate.hold is None and pirate.goods:
        contents.insert(0, tr_n("{count} hidden good", "{count} hidden goods", pirate.goods))
    return listed(contents) or tr("nothing")


def about_sale(sale: Sale) -> Text:
    if sale.item in PIECES:
        return say(
            "A **piece of eight** scores 8, sold or not. Selling only keeps it from thieves."
        )
    return say(
        "**{tiles}** at a market: {sum} gold. Unsold at the end: only {half}.",
        tiles=names.stack(sale.item, sale.tiles),
        sum=names.price_sum(sale),
        half=sale.gold - sale.premium,
    )


def about_prize(view: CorsairsView, victim: int | None) -> Text:
    """For a fight that is under way, which its victim and onlookers read too."""
    if victim is None:
        return say("At stake: **{gold} gold**", gold=view.rules.chest_gold)
    pirate = view.pirates[victim]
    if pirate.tiles > 1:
        return say("At stake: **1 of {tiles}**", tiles=names.tiles(pirate.tiles))
    only_tile = pirate.hold or pirate.pieces
    return say("At stake: **{tile}**", tile=names.one(only_tile[0] if only_tile else None))


def about_stakes(view: CorsairsView, victim: int | None) -> Text:
    """For the pirate who may attack."""
    if victim is None:
        gold = view.rules.chest_gold
        if repairs := min(view.rules.repairs, view.pirates[view.mover].gold):
            return say("Win **{gold} gold**, or pay {repairs}.", gold=gold, repairs=repairs)
        return say("Win **{gold} gold**.", gold=gold)
    pirate = view.pirates[victim]
    if pirate.tiles == 1:
        return (
            say("Steal **their piece of eight**.")
            if pirate.pieces
            else say("Steal **their only tile**.")
        )
    tiles, pieces = names.tiles(pirate.tiles), names.pieces(len(pirate.pieces))
    if pirate.pieces:
        return say("Steal **1 of {tiles}** ({pieces}).", tiles=tiles, pieces=pieces)
    return say("Steal **1 of {tiles}**.", tiles=tiles)


def about_odds(attack: Attack) -> Text:
    return say(
        "A die misses {misses} times in 6, so the chance with {dice} is 1 − {product}"
        " = **{chance}**.",
        misses=attack.target - 1,
        dice=names.dice(attack.dice),
        product=" × ".join([f"{attack.target - 1}/6"] * attack.dice),
        chance=percent(attack.chance),
    )


def losing_dig_warning(view: CorsairsView) -> Text:
    """Empty unless a dig where the captain stands could end the game without winning it."""
    chance, (least, most) = view.ending_chance(), view.lead_with_last_piece()
    if view.why_not_dig() or not chance or least > 0:
        return ""
    margin = names.span(-most, -least)
    if chance == 1 and most < 0:
        return say("This dig **ends the game**, and you would lose by {margin}.", margin=margin)
    if chance == 1:
        return say("This dig **ends the game**, and you might not win.")
    if most < 0:
        return say(
            "This dig **ends the game {chance} of the time**, and you would lose by {margin}.",
            chance=percent(chance),
            margin=margin,
        )
    return say(
        "This dig **ends the game {chance} of the time**, and you might not win.",
        chance=percent(chance),
    )


def deadline(view: CorsairsView) -> str:
    """Empty until the last round is near."""
    if view.rounds_left >= _WARNED_ROUNDS or view.phase is Phase.OVER:
        return ""
    if not view.rounds_left:
        return tr("Last round!")
    return tr_n("{count} round left!", "{count} rounds left!", view.rounds_left + 1)


def _direction(leg: Leg) -> Plural | Message:
    if isinstance(leg.move, Sail):
        return _SAIL if leg.start.is_aboard else _SEND_SHIP
    if leg.start.is_aboard:
        return _LAND
    return _BOARD if leg.end.is_aboard else _WALK


def _about_spot(view: CorsairsView, spot: int, players: Sequence[str]) -> Text:
    opens = view.opening_turn(spot)
    if opens is None:
        return say("**Bare:** nothing is left here.")
    closed: Text = ""
    if opens > view.turn:
        closed = say(
            "**Closed.** It opens in round {round}, first for {who}.",
            round=view.round_of(opens),
            who=players[opens % view.players],
        )
    if spot == view.cross:
        return joined([say("**The X:** digging the last piece ends the game."), closed])
    return closed or say("**Mound:** a tile can be dug up here.")


def _about_galleon(view: CorsairsView, chests: int) -> Text:
    return say_n(
        "**Galleon** with {count} chest of {gold} gold. Roll {target}+ to take it.",
        "**Galleon** with {count} chests of {gold} gold. Roll {target}+ to take one.",
        chests,
        gold=view.rules.chest_gold,
        target=view.rules.galleon_target,
    )


def _about_rival(view: CorsairsView, seat: int, space: int, who: str) -> Text:
    pirate = view.pirates[seat]
    tiles = hold_contents(view, seat) if pirate.tiles else names.tiles(0)
    if pirate.is_aboard:
        figure = say("**{who}** (captain and ship): {tiles}.", who=who, tiles=tiles)
    elif space == pirate.captain:
        figure = say("**{who}** (captain): {tiles}.", who=who, tiles=tiles)
    else:
        figure = say("**{who}** (ship): {tiles}.", who=who, tiles=tiles)
    if view.is_on_guard(seat):
        return joined([figure, tr("On guard.")])
    if not pirate.tiles:
        return figure
    return joined([figure, tr("Robbed on {target}+.", target=view.target_against(seat))])

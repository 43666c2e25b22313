"""What the table says about a position: tips, refusals and warnings."""

from collections.abc import Sequence
from typing import Final

from game.rules.corsairs.atoll import DOCKS, SPOTS
from game.rules.corsairs.components import (
    PIECE_VALUE,
    Attack,
    Phase,
)
from game.rules.corsairs.view import CorsairsView, Obstacle
from game.tables.corsairs.layout import host_seat
from game.tables.corsairs.names import cargo
from game.text import Text, joined, percent, say
from game.ui.words import counted, dice

WARNED_ROUNDS: Final = 4

_REFUSALS: Final = {
    Obstacle.NOT_ON_SPOT: "To dig, take your captain ashore to a mound.",
    Obstacle.SPOT_BARE: "This spot is dug out for good.",
    Obstacle.SPOT_CLOSED: "This spot is closed for now. Try a mound.",
    Obstacle.POINTS_FULL: "You already have all 3 attack points.",
    Obstacle.NOT_AT_DOCK: "To sell, take your ship or your captain to a market.",
    Obstacle.NOTHING_TO_SELL: "Your hold is empty.",
    Obstacle.ALREADY_ATTACKED: "You may attack only once a turn.",
    Obstacle.NO_POINTS: "You have no attack points. Drink rum to gain 2.",
    Obstacle.OUT_OF_REACH: "To attack, share a space with a rival or a galleon.",
    Obstacle.NOTHING_TO_STEAL: "That pirate has no tile to steal.",
    Obstacle.ON_GUARD: "That pirate was robbed lately, and is on guard.",
}


def refusal(obstacle: Obstacle | None) -> str:
    return "" if obstacle is None else _REFUSALS[obstacle]


def turns_closed(view: CorsairsView, opens: int) -> int:
    """How many of the viewer's turns, the present one included, pass before a spot opens."""
    return view.turns_before(opens, host_seat(view))


def turns_guarded(view: CorsairsView, seat: int) -> int:
    return view.turns_before(view.pirates[seat].guard_ends, seat)


def about_space(view: CorsairsView, space: int, names: Sequence[str]) -> list[Text]:
    """All that is worth knowing of a space, a line for each thing on it."""
    lines: list[Text] = [about_spot(view, space, names)] if space in SPOTS else []
    if space in DOCKS:
        lines.append(say("**Market:** sell your goods here."))
    for galleon in view.galleons():
        if space == galleon.space:
            text = "**Galleon** with {chests} of {gold} gold. Roll {target}+ to take one."
            chests = counted(galleon.chests, "chest")
            lines.append(
                say(
                    text,
                    chests=chests,
                    gold=view.rules.chest_gold,
                    target=view.rules.galleon_target,
                )
            )
        elif space == galleon.course[-1]:
            lines.append(say("A **galleon** comes here when this round ends."))
    for seat, pirate in enumerate(view.pirates):
        if space in pirate.position and seat != view.seat:
            figure = "ship" if space != pirate.captain else "captain"
            text = "**{who}** ({figure}): {tiles}, {defence}."
            is_safe = view.is_on_guard(seat)
            lines.append(
                say(
                    text,
                    who=names[seat],
                    figure="captain and ship" if pirate.is_aboard else figure,
                    tiles=counted(pirate.tiles, "tile"),
                    defence="on guard" if is_safe else f"robbed on {view.target_against(seat)}+",
                )
            )
    return lines


def about_spot(view: CorsairsView, spot: int, names: Sequence[str]) -> Text:
    opens = view.opening_turn(spot)
    if opens is None:
        return say("**Bare:** nothing is left here.")
    text = "**Closed.** It opens in round {round}, first for {who}."
    closed = say(text, round=view.round_of(opens), who=names[opens % view.players])
    if spot == view.cross:
        cross = say("**The X:** digging the last piece ends the game.")
        return joined([cross, closed if opens > view.turn else ""])
    return closed if opens > view.turn else say("**Mound:** a tile can be dug up here.")


def about_guard(view: CorsairsView, seat: int) -> Text:
    if not view.is_on_guard(seat):
        return ""
    text = "**On guard:** safe from thieves until {turns} of their own {have} ended."
    left = turns_guarded(view, seat)
    return say(text, turns=counted(left, "turn"), have="has" if left == 1 else "have")


def about_score(view: CorsairsView, seat: int) -> Text:
    pirate = view.pirates[seat]
    least, most = pirate.score_range()
    pieces = PIECE_VALUE * len(pirate.pieces)
    return say(
        "If the game ended now: {gold} gold + {goods} for goods + {pieces} for pieces"
        " = **{total}**.",
        gold=pirate.gold,
        goods=span(least - pirate.gold - pieces, most - pirate.gold - pieces),
        pieces=pieces,
        total=span(least, most),
    )


def about_hold(view: CorsairsView, seat: int) -> str:
    pirate = view.pirates[seat]
    if pirate.hold is not None:
        return cargo(pirate.hold)
    goods = counted(pirate.goods, "hidden good")
    return f"{goods} and {cargo(pirate.pieces)}" if pirate.pieces else goods


def about_stakes(view: CorsairsView, victim: int | None) -> Text:
    if victim is None:
        repairs = min(view.rules.repairs, view.pirates[view.mover].gold)
        risk = f", or pay {repairs}" if repairs else ""
        return say("Win **{gold} gold**{risk}.", gold=view.rules.chest_gold, risk=risk)
    pirate = view.pirates[victim]
    pieces = f" ({counted(len(pirate.pieces), 'piece')})" if pirate.pieces else ""
    return say(
        "Steal **1 of {tiles}**{pieces}.", tiles=counted(pirate.tiles, "tile"), pieces=pieces
    )


def about_odds(attack: Attack) -> Text:
    return say(
        "A die misses {misses} times in 6, so {dice} will win 1 − {product} = **{chance}**.",
        misses=attack.target - 1,
        dice=dice(attack.dice),
        product=" × ".join([f"{attack.target - 1}/6"] * attack.dice),
        chance=percent(attack.chance),
    )


def losing_dig(view: CorsairsView) -> Text:
    """A warning, if a dig where the captain stands could end the game without winning it."""
    chance, (least, most) = view.ending_chance(), view.lead_with_last_piece()
    if view.why_not_dig() or not chance or least > 0:
        return ""
    risk = "ends the game" if chance == 1 else f"ends the game {percent(chance)} of the time"
    outcome = f"you would lose by {span(-most, -least)}" if most < 0 else "you might not win"
    return say("This dig **{risk}**, and {outcome}.", risk=risk, outcome=outcome)


def deadline(view: CorsairsView) -> str:
    """Empty until the last round is near."""
    if view.rounds_left >= WARNED_ROUNDS or view.phase is Phase.OVER:
        return ""
    return (
        "Last round!"
        if view.round == view.rules.last_round
        else f"{view.rounds_left + 1} rounds left!"
    )


def span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least} to {most}"

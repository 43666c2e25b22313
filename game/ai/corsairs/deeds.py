"""The actions that are worth a trip: what each gains, and how it changes a pirate's haul."""

from typing import Final, NamedTuple

from game.ai.corsairs.beliefs import Lots, with_good
from game.ai.corsairs.outlook import Outlook, Prey
from game.rules.corsairs.components import (
    MOST_POINTS,
    RUM_POINTS,
    Attack,
)
from game.rules.corsairs.moves import DIG, RUM

_STAKE: Final = 40.0
"""A whole win in gold, at the rate of a close game with a few rounds to go."""
_CROSS_STAKE: Final = 400.0
"""Far more, so that nothing distracts a pirate who has a clear run at a winning X."""
_CLEAR_RUN: Final = 0.8
_CHEST_LEFT: Final = 0.3
"""The chance of a chest in a galleon that the plan has already raided once for each."""


class Haul(NamedTuple):
    """What a plan has come to so far, on average luck."""

    points: int
    lots: Lots
    scored: float
    digs: tuple[tuple[int, int], ...]
    """Each spot dug, with its turn."""
    attacks: tuple[tuple[int | None, int], ...]
    """The galleon (None for a pirate) and the turn of each attack."""

    def has_attacked(self, turn: int) -> bool:
        return bool(self.attacks) and self.attacks[-1][1] == turn


class Deed(NamedTuple):
    move: str
    gain: float
    haul: Haul
    ends_game: bool = False


def first_haul(outlook: Outlook) -> Haul:
    view, seat = outlook.view, outlook.seat
    attacks = ((None, 0),) if seat == view.mover and view.has_attacked else ()
    return Haul(outlook.pirate.points, outlook.beliefs.lots[seat], 0.0, (), attacks)


def dig(outlook: Outlook, haul: Haul, spot: int, turn: int) -> Deed:
    points, lots, scored, digs, attacks = haul
    lasting, digs = outlook.lasting[turn], (*digs, (spot, turn))
    if spot == outlook.view.cross:
        stake = _CROSS_STAKE if lasting > _CLEAR_RUN else _STAKE
        gain = lasting * stake * outlook.ending(turn, scored)
        return Deed(DIG, gain, haul._replace(digs=digs), ends_game=True)
    gain = lasting * (outlook.dig_score + outlook.denials.get(spot, 0.0))
    gain += min(lasting, outlook.hoarding) * outlook.dig_premium
    if outlook.ending_odds:
        gain += lasting * outlook.ending_odds * _STAKE * outlook.ending(turn, scored)
    odds = outlook.spots[spot][turn]
    lots, scored = with_good(lots, odds * outlook.dig_premium), scored + odds * outlook.dig_score
    return Deed(DIG, odds * gain, Haul(points, lots, scored, digs, attacks))


def sell(outlook: Outlook, haul: Haul, move: str, lot: int, turn: int) -> Deed:
    """Part of the premium was counted when the goods were dug; a sale makes sure of the rest."""
    points, lots, scored, digs, attacks = haul
    gain = max(0.0, outlook.lasting[turn] - outlook.hoarding) * lots[lot]
    gain += outlook.hoarding * outlook.weights.tidiness
    left = lots[:lot] + lots[lot + 1 :]
    return Deed(move, gain, Haul(points, left, scored + lots[lot], digs, attacks))


def drink(outlook: Outlook, haul: Haul) -> Deed:
    points = min(MOST_POINTS, haul.points + RUM_POINTS)
    return Deed(RUM, outlook.point * (points - haul.points), Haul(points, *haul[1:]))


def raid(outlook: Outlook, haul: Haul, galleon: int, dice: int, turn: int) -> Deed:
    points, lots, scored, digs, attacks = haul
    rules = outlook.view.rules
    attack = Attack(None, dice, rules.galleon_target)
    chance = attack.chance
    gold = chance * rules.chest_gold - (1 - chance) * min(rules.repairs, outlook.pirate.gold)
    raids = sum(raided == galleon for raided, _ in attacks)
    odds = _CHEST_LEFT ** max(0, raids + 1 - outlook.view.chests[galleon])
    gain = odds * (outlook.lasting[turn] * outlook.weights.chest * gold - outlook.point * dice)
    after = Haul(points - dice, lots, scored + odds * gold, digs, (*attacks, (galleon, turn)))
    return Deed(attack.move, gain, after)


def rob(outlook: Outlook, haul: Haul, prey: Prey, dice: int) -> Deed:
    points, lots, scored, digs, attacks = haul
    attack = Attack(prey.seat, dice, prey.target)
    swing = attack.chance * prey.swing
    gain = outlook.weights.theft * swing - outlook.point * dice
    after = Haul(points - dice, lots, scored + swing, digs, (*attacks, (None, 0)))
    return Deed(attack.move, gain, after)

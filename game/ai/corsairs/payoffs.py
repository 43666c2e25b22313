"""What each dig, sale, drink and attack gains on average, and how it changes a plan's state."""

from typing import Final, NamedTuple

from game.ai.corsairs.beliefs import Stacks, with_good
from game.ai.corsairs.outlook import Outlook, Victim
from game.rules.corsairs.components import MOST_POINTS, RUM_POINTS, Attack
from game.rules.corsairs.moves import DIG, RUM

_WIN_GOLD: Final = 40.0
"""A whole win in gold, at the rate of a close game with a few rounds to go."""
_CROSS_WIN_GOLD: Final = 400.0
"""Far more, so that nothing distracts a pirate who has a clear run at a winning X."""
_CLEAR_RUN: Final = 0.8
"""The chance that no rival gets to the X first, above which the run is clear."""
_CHEST_LEFT: Final = 0.3
"""The chance of a chest in a galleon that the plan has already raided once for each."""


class PlanState(NamedTuple):
    """What a plan has come to so far, on average luck."""

    points: int
    stacks: Stacks
    scored: float
    """What the plan has added to the score."""
    digs: tuple[tuple[int, int], ...]
    """Each spot dug, with its turn."""
    attacks: tuple[tuple[int | None, int], ...]
    """The galleon (None for a pirate) and the turn of each attack."""

    def has_attacked(self, turn: int) -> bool:
        return bool(self.attacks) and self.attacks[-1][1] == turn


class Payoff(NamedTuple):
    """A move, its gain in gold, and the plan's state after it."""

    move: str
    gain: float
    state: PlanState
    ends_game: bool = False


def initial_state(outlook: Outlook) -> PlanState:
    view, seat = outlook.view, outlook.seat
    attacks = ((None, 0),) if seat == view.mover and view.has_attacked else ()
    return PlanState(outlook.pirate.points, outlook.beliefs.stacks[seat], 0.0, (), attacks)


def dig(outlook: Outlook, state: PlanState, spot: int, turn: int) -> Payoff:
    points, stacks, scored, digs, attacks = state
    play_odds, digs = outlook.play_odds[turn], (*digs, (spot, turn))
    if spot == outlook.view.cross:
        win_gold = _CROSS_WIN_GOLD if play_odds > _CLEAR_RUN else _WIN_GOLD
        gain = play_odds * win_gold * outlook.ending(turn, scored)
        return Payoff(DIG, gain, state._replace(digs=digs), ends_game=True)
    gain = play_odds * (outlook.dig_score + outlook.dig_bonuses.get(spot, 0.0))
    gain += min(play_odds, outlook.hoarding) * outlook.dig_premium
    if outlook.ending_odds:
        gain += play_odds * outlook.ending_odds * _WIN_GOLD * outlook.ending(turn, scored)
    odds = outlook.spots[spot][turn]
    stacks = with_good(stacks, odds * outlook.dig_premium)
    scored += odds * outlook.dig_score
    return Payoff(DIG, odds * gain, PlanState(points, stacks, scored, digs, attacks))


def sell(outlook: Outlook, state: PlanState, move: str, stack: int, turn: int) -> Payoff:
    """Part of the premium was counted when the goods were dug; a sale makes sure of the rest."""
    points, stacks, scored, digs, attacks = state
    gain = max(0.0, outlook.play_odds[turn] - outlook.hoarding) * stacks[stack]
    gain += outlook.hoarding * outlook.weights.fewer_stacks
    left = stacks[:stack] + stacks[stack + 1 :]
    return Payoff(move, gain, PlanState(points, left, scored + stacks[stack], digs, attacks))


def drink(outlook: Outlook, state: PlanState) -> Payoff:
    points = min(MOST_POINTS, state.points + RUM_POINTS)
    return Payoff(RUM, outlook.point * (points - state.points), PlanState(points, *state[1:]))


def raid(outlook: Outlook, state: PlanState, galleon: int, dice: int, turn: int) -> Payoff:
    points, stacks, scored, digs, attacks = state
    rules = outlook.view.rules
    attack = Attack(None, dice, rules.galleon_target)
    chance = outlook.leanings.felt(attack.chance)
    gold = chance * rules.chest_gold - (1 - chance) * min(rules.repairs, outlook.pirate.gold)
    raids = sum(raided == galleon for raided, _ in attacks)
    odds = _CHEST_LEFT ** max(0, raids + 1 - outlook.view.chests[galleon])
    gain = odds * (outlook.play_odds[turn] * outlook.weights.chest * gold - outlook.point * dice)
    after = PlanState(
        points - dice, stacks, scored + odds * gold, digs, (*attacks, (galleon, turn))
    )
    return Payoff(attack.move, gain, after)


def rob(outlook: Outlook, state: PlanState, victim: Victim, dice: int) -> Payoff:
    points, stacks, scored, digs, attacks = state
    attack = Attack(victim.seat, dice, victim.target)
    swing = outlook.leanings.felt(attack.chance) * victim.swing
    gain = outlook.weights.theft * swing - outlook.point * dice
    after = PlanState(points - dice, stacks, scored + swing, digs, (*attacks, (None, 0)))
    return Payoff(attack.move, gain, after)

"""The plain duel (two players, no special dice), solved by backward induction.

A heat is solved from the chances at its last bomb, which are those at the start of the next heat.
"""

from dataclasses import dataclass
from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from game.ai.die_race import layers
from game.ai.die_race.layers import WIDEST_LEAD, Chances
from game.ai.die_race.odds import sprint_odds
from game.ai.numeric import Flags
from game.rules.die_race.pieces import Tank
from game.rules.die_race.rules import LAST_BOMB, PLAIN_BAG
from game.rules.die_race.state import DieRace
from game.rules.die_race.view import Phase

POLICY_DICE: Final = 9
POLICY_LEAD: Final = 150
"""The largest tank and lead in `SolvedHeat.should_sprint`."""


@dataclass(frozen=True, slots=True)
class SolvedHeat:
    """A position is the fuel left, the bombs drawn, and the driver's tank, rival's tank and lead.

    All chances are the driver's, to win the whole race with perfect play on both sides.
    """

    at_last_bomb: Chances
    """By lead, for the driver who draws it."""
    against_empty: dict[tuple[int, int], Chances]
    """By fuel and bombs, then [tank, lead], before the draw when the rival's tank is empty.
    Every sprint and bomb leads to such a position, so no others have to be stored."""
    should_sprint: Flags
    """By [fuel, bombs, tank, rival's tank, lead], for playouts."""

    def after_bomb(self, fuel: int, bombs: int) -> Chances:
        """By lead, if the die that the driver now draws is a bomb."""
        if bombs + 1 == LAST_BOMB:
            return self.at_last_bomb
        return layers.for_rival(self.against_empty[fuel, bombs + 1][0])

    def drawing(self, fuel: int, bombs: int, dice: int, rival_dice: int, lead: int) -> float:
        """Only holding leaves the stored positions, so this follows a single line of holds."""
        if bombs + 1 == LAST_BOMB:
            bombed = float(_at_lead(self.at_last_bomb, lead))
        else:
            bombed = 1 - float(_at_lead(self.against_empty[fuel, bombs + 1][0], -lead))
        if not fuel:
            return bombed
        risk = layers.bomb_risk(fuel, bombs)
        fuelled = self.deciding(fuel - 1, bombs, dice + 1, rival_dice, lead)
        return risk * bombed + (1 - risk) * fuelled

    def deciding(self, fuel: int, bombs: int, dice: int, rival_dice: int, lead: int) -> float:
        holding = 1 - self.drawing(fuel, bombs, rival_dice, dice, -lead)
        return max(holding, self.sprinting(fuel, bombs, dice, rival_dice, lead))

    def sprinting(
        self,
        fuel: int,
        bombs: int,
        dice: int,
        rival_dice: int,
        lead: int,
        rolls: tuple[int, ...] = (),
    ) -> float:
        spaces, odds = sprint_odds(Tank(dice), rolls)
        rival_chances = _at_lead(self.against_empty[fuel, bombs][rival_dice], -lead - spaces)
        return 1 - float(rival_chances.dot(odds))


def exact_chances(state: DieRace) -> list[float]:
    """Both seats' chances under perfect play, in a plain duel that is not over."""
    heat, driver, rival = solve(state.heats_to_come), state.driver, 1 - state.driver
    position = (
        state.bag.fuel,
        state.rules.bombs_drawn(state.bag),
        state.tanks[driver].size,
        state.tanks[rival].size,
        state.distances[driver] - state.distances[rival],
    )
    if state.phase in (Phase.ROLL, Phase.PICK):
        chance = heat.sprinting(*position, state.rolls)
    elif state.phase is Phase.DECIDE:
        chance = heat.deciding(*position)
    else:
        chance = heat.drawing(*position)
    chance = min(1.0, max(0.0, chance))
    return [chance, 1 - chance] if driver == 0 else [1 - chance, chance]


@cache
def solve(heats_to_come: int) -> SolvedHeat:
    """Work back from the bag with no fuel, keeping only the last layer of positions whole."""
    at_last_bomb = layers.AT_FINISH
    if heats_to_come:
        at_next_start = solve(heats_to_come - 1).against_empty[PLAIN_BAG.fuel, 0][0]
        at_last_bomb = layers.for_rival(at_next_start)
    shape = PLAIN_BAG.fuel + 1, LAST_BOMB, POLICY_DICE + 1, POLICY_DICE + 1, 2 * POLICY_LEAD + 1
    heat = SolvedHeat(at_last_bomb, against_empty={}, should_sprint=np.ones(shape, bool))
    for bombs in reversed(range(LAST_BOMB)):
        deciding = layers.blank()
        for fuel in range(PLAIN_BAG.fuel + 1):
            drawing = layers.before_draw(fuel, bombs, deciding, heat.after_bomb(fuel, bombs))
            heat.against_empty[fuel, bombs] = drawing[:, 0].copy()
            if_held, if_sprinted = layers.losing_chances(drawing)
            deciding = 1 - np.minimum(if_held, if_sprinted)
            _store_policy(heat.should_sprint[fuel, bombs], if_held, if_sprinted)
    return heat


def _at_lead(by_lead: Chances, lead: int | NDArray[np.intp]) -> Chances:
    return np.asarray(by_lead.take(lead + WIDEST_LEAD, mode="clip"))


def _store_policy(policy: Flags, if_held: Chances, if_sprinted: Chances) -> None:
    tanks = slice(POLICY_DICE + 1)
    part = tanks, tanks, slice(WIDEST_LEAD - POLICY_LEAD, WIDEST_LEAD + POLICY_LEAD + 1)
    better = if_sprinted[part] < if_held[part]
    policy[: better.shape[0], : better.shape[1]] = better

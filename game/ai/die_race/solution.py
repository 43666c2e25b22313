"""The race of two players without special dice, solved by backward induction."""

from functools import cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.die_race import layers
from game.ai.die_race.layers import WIDEST_LEAD, Chances
from game.ai.die_race.odds import sprint_odds
from game.rules.die_race.pieces import LAST_BOMB, PLAIN_BAG, Tank
from game.rules.die_race.state import DieRace, Phase

POLICY_DICE: Final = 9
POLICY_LEAD: Final = 150
"""The largest tank and lead in `Solution.should_sprint`."""


class Solution(NamedTuple):
    against_empty: dict[tuple[int, int], Chances]
    """By fuel left and bombs drawn, then [tank, lead], the chance of the player about to draw
    when the rival's tank is empty. Every sprint and bomb leads to such a position."""
    should_sprint: NDArray[np.bool_]
    """By [fuel left, bombs drawn, tank, rival's tank, lead], for playouts."""


def covers(state: DieRace) -> bool:
    return state.players == 2 and not state.special_dice


def win_chances(state: DieRace) -> list[float]:
    """Both seats' chances under perfect play, in a game that is not over."""
    driver, rival = state.driver, 1 - state.driver
    tank, rival_dice = state.tanks[driver], state.tanks[rival].size
    fuel, bombs = state.bag.fuel, PLAIN_BAG.bomb - state.bag.bomb
    lead = state.distances[driver] - state.distances[rival]
    if state.phase in (Phase.ROLL, Phase.PICK):
        chance = _sprinting(fuel, bombs, tank, rival_dice, lead, state.rolls)
    elif state.phase is Phase.DECIDE:
        chance = _deciding(fuel, bombs, tank.size, rival_dice, lead)
    else:
        chance = _drawing(fuel, bombs, tank.size, rival_dice, lead)
    chance = min(1.0, max(0.0, chance))
    return [chance, 1 - chance] if driver == 0 else [1 - chance, chance]


def _drawing(fuel: int, bombs: int, dice: int, rival_dice: int, lead: int) -> float:
    """Only holding leaves the stored positions, so this follows a single line of holds."""
    if bombs + 1 == LAST_BOMB:
        bombed = float(lead >= 0)
    else:
        bombed = 1 - float(_stored(fuel, bombs + 1, 0, -lead))
    if not fuel:
        return bombed
    risk = layers.bomb_risk(fuel, bombs)
    return risk * bombed + (1 - risk) * _deciding(fuel - 1, bombs, dice + 1, rival_dice, lead)


def _deciding(fuel: int, bombs: int, dice: int, rival_dice: int, lead: int) -> float:
    holding = 1 - _drawing(fuel, bombs, rival_dice, dice, -lead)
    return max(holding, _sprinting(fuel, bombs, Tank(dice), rival_dice, lead))


def _sprinting(
    fuel: int, bombs: int, tank: Tank, rival_dice: int, lead: int, rolls: tuple[int, ...] = ()
) -> float:
    spaces, chances = sprint_odds(tank, rolls)
    return 1 - float(_stored(fuel, bombs, rival_dice, -lead - spaces).dot(chances))


def _stored(fuel: int, bombs: int, dice: int, lead: int | NDArray[np.intp]) -> Chances:
    by_lead: Chances = solve().against_empty[fuel, bombs][dice]
    return np.asarray(by_lead.take(lead + WIDEST_LEAD, mode="clip"))


@cache
def solve() -> Solution:
    """Work back from the bag with no fuel, keeping only the last layer of positions whole."""
    bags = (PLAIN_BAG.fuel + 1, LAST_BOMB)
    solution = Solution(
        {},
        np.ones((*bags, POLICY_DICE + 1, POLICY_DICE + 1, 2 * POLICY_LEAD + 1), bool),
    )
    for bombs in reversed(range(LAST_BOMB)):
        deciding = layers.blank()
        for fuel in range(PLAIN_BAG.fuel + 1):
            bombed = layers.AT_LAST_BOMB
            if bombs + 1 < LAST_BOMB:
                bombed = 1 - solution.against_empty[fuel, bombs + 1][0, ::-1]
            drawing = layers.before_draw(fuel, bombs, deciding, bombed)
            solution.against_empty[fuel, bombs] = drawing[:, 0].copy()
            if_held, if_sprinted = layers.risks_of_choices(drawing)
            deciding = 1 - np.minimum(if_held, if_sprinted)
            _note_policy(solution.should_sprint[fuel, bombs], if_held, if_sprinted)
    return solution


def _note_policy(policy: NDArray[np.bool_], if_held: Chances, if_sprinted: Chances) -> None:
    tanks = slice(POLICY_DICE + 1)
    part = tanks, tanks, slice(WIDEST_LEAD - POLICY_LEAD, WIDEST_LEAD + POLICY_LEAD + 1)
    better = if_sprinted[part] < if_held[part]
    policy[: better.shape[0], : better.shape[1]] = better

"""The figures that a playtest reports for Booty."""

import pytest

from benchmarks.playtests import PlayedGame, PlayedMove, Share
from benchmarks.playtests.booty import figures
from tests.booty_support import IDLE, aim, battle, deploy, rolls, ship


@pytest.mark.parametrize(("roll", "by_gunfire"), [(8, True), (3, False)])
def test_a_sinking_counts_as_gunfire_only_if_it_needed_no_storm(roll, by_gunfire):
    state = battle(ship(), ship(fore=2), number=22, moves=deploy(IDLE, IDLE))
    moves = aim(1, "fore bow bow") + aim(0, "bow bow bow") + rolls(roll, 1, 1, 1, 1, 1)
    history = [PlayedMove(state.copy(), move, state.play(move)) for move in moves]
    found = figures(PlayedGame(history, state))
    assert found["gunfire sinks the first ship"] is by_gunfire
    assert (found["rounds"], found["over by round 17"]) == (22, False)
    assert found["shots that do damage"] == Share(int(by_gunfire), 6)

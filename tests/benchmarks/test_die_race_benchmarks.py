"""Die Race's exact win shares and its playtest figures."""

from functools import partial

import pytest

from benchmarks.die_race_exact import best_reply, exact_share, sprint_at
from benchmarks.playtests import PlayedGame, PlayedMove, Share
from benchmarks.playtests.die_race import figures
from tests.races import BOMB, HOLD, SPRINT_SIX
from tests.support import played


def test_the_best_reply_to_sprinting_at_three_dice_wins_the_known_share():
    assert exact_share(best_reply, partial(sprint_at, 3)) == pytest.approx(0.623, abs=5e-4)


def test_a_playtest_counts_over_all_heats():
    moves = SPRINT_SIX + HOLD + BOMB * 3 + SPRINT_SIX + HOLD + SPRINT_SIX + BOMB * 6
    state = played("die-race", [], options={"heats": 3})
    history = [PlayedMove(state.copy(), move, state.play(move)) for move in moves.split("; ")[:-1]]
    assert figures(PlayedGame(history, state)) == {
        "turns": 14,
        "sprints": 3,
        "lead changes": 1,
        "tank dice lost to bombs": Share(2, 5),
        "won by the tie rule": False,
        "won by the first heat's leader": False,
    }

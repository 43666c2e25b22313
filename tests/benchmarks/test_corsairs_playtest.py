"""The figures that a playtest reports for Corsairs, and the player who may not fight."""

from random import Random

import pytest

from benchmarks.corsairs_forbidden import Forbidden
from benchmarks.playtests import PlayedGame, PlayedMove, Share
from benchmarks.playtests.corsairs import figures
from game.ai import choose
from tests.corsairs_support import HOUSE, SEVEN_PIECES, give, put, started


def test_galleon_gold_is_counted_less_repairs_and_without_the_start_gold():
    options = {"galleon-route": "lagoon", "chest-gold": 15}
    state = give(put(put(started(options=options), 0, "3,2"), 1, "9,6"), 1, SEVEN_PIECES)
    moves = "attack galleon 1; roll 6; end; attack galleon 1; roll 1; walk 9,7; dig; tile piece8"
    history = [PlayedMove(state.copy(), move, state.play(move)) for move in moves.split("; ")]
    found = figures(PlayedGame(history, state))
    assert found["gold from galleons, less repairs"] == Share(15 - 2, 15 - 2 + 64)
    assert (found["chests taken"], found["raids tried"], found["rounds"]) == (Share(1, 4), 2, 1)
    assert found["a fight in rounds 1-5"] and not found["a robbery tried in rounds 1-5"]


@pytest.mark.parametrize(("attack", "other"), [("raid", "attack 1 3"), ("rob", "attack galleon 3")])
def test_a_forbidden_player_makes_only_the_other_kind_of_attack(attack, other):
    both = give(put(put(started(then="rum", options=HOUSE), 0, "3,2"), 1, "3,2"), 1, "piece1")
    assert Forbidden("hard", attack)(both.view(0), Random(0)) == [other]
    tempted = put(both, 1, "9,4") if attack == "raid" else put(put(both, 0, "6,4"), 1, "6,4")
    assert choose(tempted.view(0), "hard")[-1].startswith("attack")
    assert not Forbidden("hard", attack)(tempted.view(0), Random(0))[-1].startswith("attack")

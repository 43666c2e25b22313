"""The arena's bookkeeping. No strength is measured here."""

from random import Random

import pytest

from benchmarks.arena import duel
from benchmarks.running import Setup
from tests.support import played


def test_paired_dice_give_equal_players_exactly_a_fair_share():
    result = duel(Setup.of("die-race", 3, ["special-dice=true"]), "scripted", "scripted", games=12)
    assert result.wins.share == pytest.approx(1 / 3)


def test_an_unknown_player_is_named():
    with pytest.raises(ValueError, match="unknown player 'godlike'"):
        duel(Setup.of("die-race"), "godlike", "random", games=1)


def test_ismcts_sprints_when_the_race_may_end_before_its_next_turn():
    pytest.importorskip("pyspiel")
    from benchmarks.ismcts import search

    both_sprint = "draw; die fuel; sprint; roll 1; pick 1;" * 34
    state = played("die-race", "draw; die bomb;" * 2 + both_sprint + "draw; die fuel")
    assert search(state.view(0), Random(0), simulations=300) == "sprint"

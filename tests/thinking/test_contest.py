"""Games between computer players."""

import pytest

from game.ai import choose
from game.match.seeds import decision_seed
from game.thinking.contest import Fixture, LevelPlayer, fixtures, play_fixture, play_game, win_share
from tests.support import played


def sprinter(view, rng):
    return view.moves()[-1:]


def hoarder(view, rng):
    return view.moves()[:1]


def test_each_seed_is_played_from_every_rotation():
    assert fixtures(4, 3, 10) == [Fixture(10, 0), Fixture(10, 1), Fixture(10, 2), Fixture(11, 0)]
    assert ["".join(game.by_seat("abc")) for game in fixtures(3, 3, 0)] == ["abc", "cab", "bca"]


def test_a_win_goes_to_the_entrant_wherever_it_sat():
    for fixture in fixtures(3, 3, 0):
        state = played("die-race", [], players=3)
        assert play_fixture(state, [hoarder, sprinter, hoarder], fixture).shares == [0, 1, 0]
        assert state.winners() == [(1 + fixture.rotation) % 3]


@pytest.mark.parametrize("level", ["random", "easy"])
def test_a_level_plays_as_it_does_in_a_match(level):
    moves = play_game(played("die-race", []), [LevelPlayer(level)] * 2, seed=3)
    state, own_moves = played("die-race", []), 0
    for move in moves:
        if state.actor == 1:
            assert choose(state.view(1), level, decision_seed(3, 1, own_moves)) == [move]
            own_moves += 1
        state.play(move)
    assert state.actor is None


@pytest.mark.parametrize(("step", "fault"), [([], "no move"), (["hold", "draw"], "past its turn")])
def test_a_player_must_give_one_step(step, fault):
    with pytest.raises(ValueError, match=fault):
        play_game(played("die-race", []), [lambda view, rng: step] * 2, seed=0)


def test_win_shares_have_wilsons_interval():
    assert str(win_share([1] * 8 + [0] * 2)) == "80.0% (49.0% to 94.3%)"
    assert str(win_share([0] * 10)) == "0.0% (0.0% to 27.8%)"

"""What every game's opponent must do. Strength is measured in `benchmarks/`."""

from random import Random

import pytest

from game.ai import choose, opponent_for, search
from game.ai.core import LEVELS
from game.rules import CHANCE, GAMES
from game.rules.core import win_shares
from tests.support import every_game, every_setup, played, random_moves
from tests.twins import every_secret_setup, twins


def decisions(game, players, options, count):
    """`count` positions with a real choice, from anywhere in a random game."""
    state, found = played(game, [], players, options), []
    for move in random_moves(game, players, 11, options):
        if state.actor != CHANCE and len(state.moves()) > 1:
            found.append(state.copy())
        state.apply(move)
    return Random(0).sample(found, count)


def assert_is_one_step(state, moves):
    state, seat = state.copy(), state.actor
    assert moves
    for move in moves:
        assert state.actor == seat
        state.play(move)


@every_setup
def test_every_level_plays_legally_from_any_position(game, players, options):
    for level, state in zip(LEVELS * 2, decisions(game, players, options, 7), strict=False):
        assert_is_one_step(state, choose(state.view(state.actor), level, seed=1))


@every_game
def test_the_same_view_level_and_seed_give_the_same_moves(game):
    states = decisions(game, GAMES[game].players[0], {}, len(LEVELS))
    for level, state in zip(LEVELS, states, strict=True):
        view = state.view(state.actor)
        assert choose(view, level, seed=5) == choose(view, level, seed=5)


@every_secret_setup
def test_twin_games_give_the_same_moves_at_every_level(game, players, options):
    pair = next(pair for seed in range(9) for pair in twins(game, players, 1, seed, 1, options))
    first, second = (played(game, moves, players, options).view(1) for moves in pair)
    for level in LEVELS:
        assert choose(first, level, seed=2) == choose(second, level, seed=2)


@every_game
def test_the_generic_search_plays_any_game(game):
    (state,) = decisions(game, GAMES[game].players[0], {}, 1)
    assert_is_one_step(state, search.choose(state.view(state.actor), "easy", Random(0)))


@every_game
def test_win_chances_sum_to_one_and_are_certain_at_the_end(game):
    players = GAMES[game].players[-1]
    moves = random_moves(game, players, 12)
    for length in range(0, len(moves), len(moves) // 6):
        chances = opponent_for(game).win_chances(played(game, moves[:length], players))
        assert len(chances) == players
        assert min(chances) >= 0
        assert sum(chances) == pytest.approx(1)
    end = played(game, moves, players)
    assert opponent_for(game).win_chances(end) == pytest.approx(win_shares(end))


@every_game
def test_a_verdict_names_a_legal_step_that_is_no_worse(game):
    for state in decisions(game, GAMES[game].players[0], {}, 2):
        view = state.view(state.actor)
        verdict = opponent_for(game).judge(view, choose(view, "easy"), Random(0))
        assert_is_one_step(state, verdict.best)
        assert 0 <= verdict.chance <= verdict.best_chance <= 1


def test_choose_names_what_is_wrong():
    state = played("die-race", [])
    with pytest.raises(ValueError, match="unknown level 'godlike'"):
        choose(state.view(0), "godlike")
    with pytest.raises(ValueError, match="not this view's turn"):
        choose(state.view(1))

"""A likely event is already in the estimate. `benchmarks.foresight` measures it at length."""

import pytest

from benchmarks.foresight import gap_at_chance
from game.ai import corsairs, opponent_for
from game.rules import CHANCE, GAMES
from tests import corsairs_support as atoll
from tests.support import every_game, play, played, random_moves

NOISE = {"castle": 0.03, "clip": 0.03, "booty": 0.02}
"""Of the estimates that come from samples. The others agree exactly."""


@every_game
def test_the_estimate_before_chance_is_the_mean_of_those_after_it(game, monkeypatch):
    monkeypatch.setattr("game.ai.clip._ESTIMATE_WORLDS", 400)
    players = GAMES[game].players[0]
    state, previous, last_of_kind = played(game, [], players), CHANCE, {}
    for move in random_moves(game, players, 3):
        if state.actor == CHANCE and previous != CHANCE:
            last_of_kind[move.split()[0]] = state.copy()
        previous = state.actor
        state.apply(move)
    assert last_of_kind
    for kind, state in last_of_kind.items():
        gap = gap_at_chance(state, opponent_for(game).win_chances)
        assert gap < NOISE.get(game, 1e-4), kind


def test_a_robbery_that_is_nearly_sure_is_counted_before_the_walk_to_it():
    state = atoll.give(atoll.put(atoll.started(), 1, "6,2"), 1, "ruby")
    atoll.put(state, 0, "7,2")
    state.points[0] = 3
    state.turn = (state.rules.last_round - 1) * state.players
    state.points[1], state.gold = 0, [0, 0]
    before = corsairs.win_chances(state)[0]
    play(state, "sail 6,2; attack 1 3; roll 6; roll 6; roll 6")
    assert before > 0.5
    assert before == pytest.approx(corsairs.win_chances(state)[0], abs=0.1)

"""Positions in Quarreling Corsairs in which the rogues differ, and the Admiral's race for the X."""

from random import Random

import pytest

from game.ai import choose
from game.ai.core import LEVELS
from game.ai.corsairs import endgame, standings
from game.ai.corsairs.levels import strategy_for
from game.ai.corsairs.styles import styled
from game.ai.rogues import PLAIN
from game.modes.road.challenges import islands
from tests.corsairs_support import HOUSE, ends, give, marked, put, started
from tests.road_support import ANNE
from tests.support import play


def step(state, rogue, level="hard"):
    return choose(state.view(state.actor), level, rogue=rogue)


def attack_of(state, rogue):
    return next((move for move in step(state, rogue) if move.startswith("attack")), None)


def robbed_by(thief, players):
    """Seat 0 is to move with three points, and everybody else holds a piece on its space."""
    state = started(players, then="rum", options=HOUSE)
    for seat in range(players):
        give(state, seat, f"piece{thief + 1 if seat == 0 else seat + 1}" * (seat != thief))
    play(state, [*ends(thief), "attack 0 1", "roll 6", f"steal piece{thief + 1}"])
    play(state, ends(players - thief))
    state.chests, state.points[1:] = [0, 0], [0] * (players - 1)
    return state


@pytest.mark.parametrize("level", LEVELS)
def test_the_plain_style_changes_nothing(level):
    rules = started(options=HOUSE).rules
    plain = strategy_for(level, rules)
    same = styled(plain, PLAIN, rules)
    assert same.weights(rules) == plain.weights(rules)
    assert same._replace(overrides=plain.overrides) == plain


def test_meg_goes_out_of_her_way_for_a_fight_that_dame_ledger_avoids():
    state = give(put(started(then="rum; end; end"), 1, "6,4"), 1, "silk")
    assert (attack_of(state, "mad-meg"), attack_of(state, "dame-ledger")) == ("attack 1 3", None)


@pytest.mark.parametrize("thief", [1, 2])
def test_meg_robs_whoever_robbed_her_and_not_the_leader(thief):
    state, leader = robbed_by(thief, 3), 3 - thief
    state.gold = [0, 0, 0]
    state.gold[leader] = 5
    assert state.view(None).pirates[0].last_robber == thief
    assert attack_of(state, None) == f"attack {leader} 3"
    assert attack_of(state, "mad-meg") == f"attack {thief} 3"


def test_meg_hunts_a_thief_who_has_run():
    def distance_left(rogue):
        state = put(put(robbed_by(1, 2), 0, "6,4"), 1, "11,2")
        play(state, step(state, rogue))
        return standings.distances(state.view(0), 0)[state.captains[1]]

    assert distance_left("mad-meg") < 3 < distance_left(None)


def test_rusty_raids_with_one_die_where_barnacle_will_not():
    state = put(started(options=HOUSE), 0, "3,2", "3,1")
    state.actions = 1
    del state.opens[state.captains[0]]
    assert (attack_of(state, "rusty"), attack_of(state, "barnacle")) == ("attack galleon 1", None)


def test_the_admiral_finishes_the_islands_puzzle():
    puzzle = next(stop for stop in islands()["corsairs"] if stop.answer)
    match, (landing, *rest) = puzzle.start(ANNE, seed=0), puzzle.answer
    match.step([landing])
    assert choose(match.view(puzzle.seat), "expert", rogue="the-admiral") == rest


def test_the_admiral_stakes_all_on_a_robbery_when_the_x_is_otherwise_lost():
    state = put(put(marked("3,1"), 0, "4,3"), 1, "5,2")
    play(state, ends(2))
    state.gold[0] = 45
    moves = endgame.best_step(state.view(0), Random(0), nodes=3_000)
    assert moves[-1].startswith("attack 1")


def test_the_admirals_race_does_not_depend_on_a_rivals_secrets():
    state = marked("6,7")
    play(state, ends(2))
    state.gold[0] = 60
    twin = state.view(0).sample(Random(1))
    assert twin.holds[1] != state.holds[1]
    steps = [endgame.best_step(it.view(0), Random(0), nodes=2_000) for it in (state, twin)]
    assert steps[0] == steps[1]
    play(state, steps[0])

"""What the playtest counts in The Last Castle, and its other benchmarks."""

from benchmarks.arena import duel
from benchmarks.castle_admiral import gain
from benchmarks.habits.castle import habits
from benchmarks.playtests import PlayedGame, PlayedMove, Share
from benchmarks.playtests.castle import figures
from benchmarks.running import Setup
from tests.castle_support import LAST_DEATHS, ROOMS, TOWER, dealt, turn


def played_game(moves):
    state = dealt(TOWER, ROOMS)
    moves = [move.strip() for move in (moves + LAST_DEATHS + "decline; decline").split(";")]
    return PlayedGame([PlayedMove(state.copy(), move, state.play(move)) for move in moves], state)


def test_only_levels_and_rooms_count_as_building():
    moves = turn("armory", "build stairwell") + turn("walls") + turn("walls", "chapel 1")
    counted = figures(played_game(moves))
    assert counted["turns that build"] == Share(1, 3)
    assert [name for name, value in counted.items() if value is True] == ["chapel on level 1"]


def test_a_discard_is_owed_from_the_rivals_take_until_the_seats_own():
    slight = turn("stairwell") + "take; build stairwell;"
    repayment = turn("armory") + turn("map-room") + turn("armory") + turn("walls")
    repayment += "take; build stairwell;" + turn("walls")
    counted = habits(played_game(slight + repayment), 0)
    assert counted["takes a discard in return for one"] == Share(1, 2)


def test_a_moves_gain_is_measured_in_the_same_shuffles_as_the_other_move():
    state = dealt(TOWER, ROOMS, then="draw; card armory")
    assert gain(state, "build stairwell", "discard stairwell", 0) > 0.1
    assert gain(state, "discard armory", "discard armory", 0) == 0


def test_the_scripted_player_beats_a_random_one_under_every_option():
    setup = Setup.of("castle", 2, ["draw-two=true"], "house")
    assert duel(setup, "scripted", "random", 20, progress=False).wins.share > 0.7

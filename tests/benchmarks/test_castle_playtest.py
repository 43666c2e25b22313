"""The figures that the playtest counts in The Last Castle, and its scripted player."""

from benchmarks.arena import duel
from benchmarks.playtests import PlayedGame, PlayedMove, Share
from benchmarks.playtests.castle import figures
from benchmarks.running import Setup
from tests.castle_support import LAST_DEATHS, ROOMS, TOWER, dealt, turn


def test_only_levels_and_rooms_count_as_building():
    state = dealt(TOWER, ROOMS)
    moves = turn("armory", "build stairwell") + turn("walls") + turn("walls", "chapel 1")
    moves = [move.strip() for move in (moves + LAST_DEATHS + "decline; decline").split(";")]
    history = [PlayedMove(state.copy(), move, state.play(move)) for move in moves]
    counted = figures(PlayedGame(history, state))
    assert counted["turns that build"] == Share(1, 3)
    assert [name for name, value in counted.items() if value is True] == ["chapel on level 1"]


def test_the_scripted_player_beats_a_random_one_under_every_option():
    setup = Setup.of("castle", 2, ["draw-two=true"], "house")
    assert duel(setup, "scripted", "random", 20, progress=False).wins.share > 0.7

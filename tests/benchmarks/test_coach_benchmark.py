"""The benchmark of luck and skill."""

from benchmarks.coach import coached
from benchmarks.running import Setup
from game.thinking.contest import Fixture
from tests.driving import InstantWorker


def test_marks_follow_the_entrant_round_the_table():
    fixture = Fixture(seed=3, rotation=1)
    (expert, easy), _ = coached(Setup.of("die-race"), ["expert", "easy"], InstantWorker(), fixture)
    assert expert.thrown_away == expert.mistakes == 0
    assert 0 < expert.skill < easy.thrown_away

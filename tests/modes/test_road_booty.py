"""What Booty's island counts, and its puzzle."""

from random import Random

from game.ai.booty import judge
from game.modes.road.challenges import islands
from game.modes.road.judging import has_ended, run_of, stars_earned
from game.modes.road.measures import measure
from game.modes.road.measures.booty import MEASURES
from tests.booty_support import aim, rolls
from tests.road_support import ANNE

(PUZZLE,) = (stop for stop in islands()["booty"] if stop.answer)


def fired(aims, *faces):
    """The puzzle after its round, in which the rival's shots do nothing."""
    match = PUZZLE.start(ANNE, seed=1)
    match.follow([*aims, *aim(0, "sail sail", "fore aft"), *rolls(*faces, 1, 1)])
    return match


def test_the_coach_finds_the_puzzles_answer():
    view = PUZZLE.start(ANNE, seed=1).view(PUZZLE.seat)
    verdict = judge(view, aim(1, "aft aft aft"), Random(0))
    assert verdict.best == PUZZLE.answer


def test_the_measures_count_only_the_attempt():
    match = fired(PUZZLE.answer, 1, 5, 3)
    run = run_of(PUZZLE, match)
    assert {name: measure(name, run) for name in MEASURES} == {
        "rounds": 1,
        "last-round": 9,
        "damage": 7,
        "biggest-shot": 5,
        "harmless-shots": 1,
        "rival-wrecks": 2,
        "own-wrecks": 0,
        "rivals-sunk": 1,
        "captains-killed": 0,
        "crew-lost": 0,
    }
    assert stars_earned(PUZZLE, match) == [0, 1]


def test_killing_the_captain_forfeits_a_star_and_a_miss_ends_the_attempt():
    assert stars_earned(PUZZLE, fired(aim(1, "aft aft aft"), 6, 8, 6)) == [0, 2]
    missed = fired(PUZZLE.answer, 1, 1, 1)
    assert has_ended(PUZZLE, missed)
    assert stars_earned(PUZZLE, missed) == []

"""What One Clip Wonder's stops count, and the stars that its puzzles give for each line."""

import pytest

from game.modes.road.challenges import islands
from game.modes.road.judging import has_ended, run_of, stars_earned
from game.modes.road.measures import measure
from tests.road_support import ANNE

STOPS = {stop.id: stop for stop in islands()["clip"]}
WILD, GIFT = "reveal dream-sequence", "reveal regifter 0"


def after(stop, moves):
    match = STOPS[stop].start(ANNE, seed=1)
    for move in moves:
        assert not has_ended(STOPS[stop], match)
        match.step([move])
    assert has_ended(STOPS[stop], match)
    return match


@pytest.mark.parametrize(
    ("stop", "moves", "stars"),
    [
        ("to-die-for", ["play falling-piano"], 0),
        ("to-die-for", [WILD, "play hedgehog", "speak"], 0),
        ("to-die-for", [WILD, "play hedgehog", "silence"], 1),
        ("to-die-for", [WILD, "play alligator", "silence"], 2),
        ("to-die-for", [WILD, "play rodeo-bull", "silence"], 3),
        ("poisoned-gift", ["reveal regifter 1", "play stage-dive"], 0),
        ("poisoned-gift", [GIFT, "play stage-dive"], 0),
        ("poisoned-gift", [GIFT, "play boom-box"], 1),
        ("poisoned-gift", [GIFT, "play clown-car"], 2),
        ("poisoned-gift", [GIFT, "play foot-longs"], 3),
    ],
)
def test_a_better_line_of_a_puzzle_earns_more_stars(stop, moves, stars):
    assert len(stars_earned(STOPS[stop], after(stop, moves))) == stars


@pytest.mark.parametrize(
    ("moves", "counts"),
    [
        (["play stage-dive"], (1, 0, 0, 0)),
        ([GIFT, "play stage-dive"], (1, 1, 120_000, 0)),
        ([GIFT, "play foot-longs"], (0, 0, 0, 70_000)),
    ],
)
def test_a_flip_is_safe_for_a_star_who_has_swapped_their_hazard_away(moves, counts):
    run = run_of(STOPS["poisoned-gift"], after("poisoned-gift", moves))
    names = "flips-as-star", "safe-flips-as-star", "bonus-hits", "fan-hits"
    assert tuple(measure(name, run) for name in names) == counts

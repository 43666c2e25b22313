"""The stars that each line of a puzzle earns: the answer all three, and a lesser line fewer."""

import pytest

from game.modes.road.challenges import all_challenges
from game.modes.road.judging import has_ended, run_of, stars_earned
from game.modes.road.measures import measure
from tests.road_support import ANNE

STOPS = {stop.id: stop for stop in all_challenges()}
WILD, GIFT = "reveal dream-sequence", "reveal regifter 0"
TO_MARKET = ["walk 3,1", "sail 5,2", "sail 6,2"]
TAKE, PASS = ["mausoleum", "take"], ["draw", "discard stairwell", "draw"]


def after(stop, moves):
    match = STOPS[stop].start(ANNE, seed=1)
    match.follow(moves)
    return match


@pytest.mark.parametrize(
    ("stop", "moves", "stars"),
    [
        ("one-turn-to-win", ["take", "chapel 4"], 0),
        ("one-turn-to-win", ["draw", "card kitchen", "chapel 3"], 0),
        ("one-turn-to-win", ["draw", "card kitchen", "chapel 1"], 1),
        ("one-turn-to-win", ["draw", "card kitchen", "chapel 2"], 2),
        ("one-turn-to-win", ["take", "chapel 3"], 3),
        (
            "the-last-word",
            [*TAKE, "build throne-room", "take", "build armory", "draw", "build garden"],
            0,
        ),
        ("the-last-word", ["mausoleum", "draw", "discard infirmary", *PASS, "build garden"], 2),
        ("the-last-word", [*TAKE, "discard dungeons", *PASS, "build throne-room"], 2),
        ("the-last-word", [*TAKE, "discard infirmary", *PASS, "build throne-room"], 3),
        ("x-marks-the-trap", ["walk 3,1", "dig", "tile piece8"], 0),
        ("x-marks-the-trap", [*TO_MARKET, "sell idol", "dig", "tile piece8"], 1),
        ("x-marks-the-trap", [*TO_MARKET, "sell ruby", "dig", "tile piece8"], 2),
        ("x-marks-the-trap", [*TO_MARKET, "sell spice", "dig", "tile piece8"], 3),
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
def test_a_better_line_earns_more_stars(stop, moves, stars):
    match = after(stop, moves)
    assert has_ended(STOPS[stop], match)
    assert len(stars_earned(STOPS[stop], match)) == stars


def test_only_being_overtaken_in_the_first_round_ends_the_dynamite_puzzle():
    stop, fuel = STOPS["one-stick"], ["draw", "die fuel"]
    sprint, hold = [*fuel, "sprint", "roll 1", "roll 2", "pick 6"], [*fuel, "hold"]
    assert has_ended(stop, after(stop.id, ["blast 2", *sprint]))
    later = after(stop.id, ["blast 1", *hold * 4, *fuel, "sprint", "roll 6", "roll 6", "pick 6"])
    assert later.scores()[1] > later.scores()[0]
    assert measure("overtaken-at-once", run_of(stop, later)) == 0

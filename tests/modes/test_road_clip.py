"""What One Clip Wonder's stops count, and where they end."""

import pytest

from game.match.match import Match
from game.match.record_format import dump_record, parse_record
from game.modes.road.challenges import islands
from game.modes.road.judging import end_if_due, has_ended, run_of, stars_earned
from game.modes.road.measures import measure
from game.rules.clip.events import Scored
from tests.road_support import ANNE

STOPS = {stop.id: stop for stop in islands()["clip"]}
GIFT = "reveal regifter 0"


def after(stop, moves):
    match = STOPS[stop].start(ANNE, seed=1)
    for move in moves:
        assert not has_ended(STOPS[stop], match)
        match.step([move])
    assert has_ended(STOPS[stop], match)
    return match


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


def test_a_stop_that_ends_with_a_video_deals_no_further_hand():
    stop = STOPS["poisoned-gift"]
    match = after(stop.id, stop.answer)
    assert match.record.moves[-1].startswith("secret")
    end_if_due(stop, match)
    assert match.is_cut_short
    assert any(isinstance(event, Scored) for event in match.history[-1].events)
    assert stars_earned(stop, Match(parse_record(dump_record(match.record)))) == [0, 1, 2]

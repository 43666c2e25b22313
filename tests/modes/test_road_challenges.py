"""Every challenge file is sound. How hard each stop is, `benchmarks.road` measures."""

import pytest

from game.ai.core import LEVELS
from game.match.match import Match
from game.match.record_format import dump_record, parse_record
from game.modes.road.challenges import FINALE, all_challenges, challenge_of, islands
from game.modes.road.judging import has_ended, run_of, stars_earned
from game.modes.road.measures import FINAL_MEASURES, measure
from game.profile.results import result_of
from tests.road_support import ANNE, played_at_random, race_with_goals

every_challenge = pytest.mark.parametrize("challenge", all_challenges(), ids=lambda it: it.id)


def test_ids_are_distinct_and_every_stop_is_on_its_own_games_island():
    ids = [challenge.id for challenge in all_challenges()]
    assert len(set(ids)) == len(ids)
    for island, stops in islands().items():
        assert island == FINALE or {stop.game for stop in stops} == {island}


@every_challenge
def test_a_challenge_starts_and_all_that_it_counts_can_be_measured(challenge):
    match = challenge.start(ANNE, seed=1)
    assert match.people == [challenge.seat]
    assert all(seat.player in LEVELS for seat in challenge.rival_seats())
    assert len({seat.colour for seat in match.seats}) == len(match.seats)
    assert not has_ended(challenge, match)
    assert match.undo_target(challenge.seat) is None
    assert not FINAL_MEASURES.keys() & challenge.until
    assert challenge.until or not challenge.counter
    assert challenge.briefing
    for goal in challenge.goals:
        assert goal.measures
        assert all(type(measure(name, run_of(challenge, match))) is int for name in goal.measures)
    saved = parse_record(dump_record(match.record))
    assert challenge_of(saved) is challenge
    assert Match(saved).undo_target(challenge.seat) is None
    for move in challenge.answer:
        assert match.actor == challenge.seat
        match.step([move])


def test_a_retry_has_new_dice():
    challenge = all_challenges()[0]
    assert challenge.start(ANNE).record.seed != challenge.start(ANNE).record.seed


@pytest.mark.parametrize(
    ("bounds", "stars"), [((0, 0, 0), [0, 1, 2]), ((0, 999, 0), [0, 2]), ((999, 0, 0), [])]
)
def test_further_stars_need_the_first(bounds, stars):
    challenge = race_with_goals(*bounds)
    assert stars_earned(challenge, played_at_random(challenge)) == stars


def test_a_hint_leaves_one_star_and_a_change_of_seats_none():
    challenge = race_with_goals(0, 0, 0)
    match = played_at_random(challenge)
    match.record.hinted.append(challenge.seat)
    assert stars_earned(challenge, match) == [0]
    match.set_player(1 - challenge.seat, "random")
    assert stars_earned(challenge, match) == []


def test_an_attempt_ends_at_its_limit_and_earns_nothing_before():
    challenge = race_with_goals(0, 0, 0, until={"longest-sprint": 1})
    assert stars_earned(challenge, challenge.start(ANNE)) == []
    match = played_at_random(challenge)
    assert not match.is_over
    assert stars_earned(challenge, match) == [0, 1, 2]


def test_an_attempt_stays_out_of_the_statistics():
    match = played_at_random(race_with_goals(0, 0, 0))
    assert match.is_over
    assert result_of(match, {}, None) is None

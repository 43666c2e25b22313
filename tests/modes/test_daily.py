"""The daily challenge."""

from datetime import date, timedelta

from game.match.record import Seat
from game.modes.daily import daily_game, daily_match, daily_options
from game.rules import GAMES

DAY = date(2026, 3, 14)
ANNE = Seat("Anne", "human", 0)


def test_the_date_picks_the_game_and_the_seed():
    days = [DAY + timedelta(days) for days in range(5)]
    assert {daily_game(day) for day in days} == {"die-race", "castle", "booty", "corsairs", "clip"}
    seeds = [daily_match(day, ANNE, is_practice=False).record.seed for day in [*days, DAY]]
    assert len(set(seeds)) == 5 and seeds[0] == seeds[-1]


def test_days_before_there_were_house_rules_stay_classic():
    for ago in range(5):
        record = daily_match(date(2026, 12, 31) - timedelta(ago), ANNE, is_practice=False).record
        assert record.options == GAMES[record.game].complete_options()


def test_the_latest_options_are_the_present_house_rules():
    """After retuning a preset, add an entry to `_OPTIONS_SINCE`, and leave released ones alone."""
    for ago in range(5):
        record = daily_match(date.max - timedelta(ago), ANNE, is_practice=False).record
        game, players = GAMES[record.game], len(record.seats)
        house = game.changed_options(game.recommended_options, players)
        assert game.changed_options(record.options, players) == house


def test_house_rules_begin_with_2027():
    days = [date(2027, 1, 1) + timedelta(later) for later in range(5)]
    with_options = {daily_game(day) for day in days if daily_options(day)}
    assert with_options == {"castle", "corsairs"}


def test_a_daily_is_marked_with_its_day_and_has_no_title():
    record = daily_match(DAY, ANNE, is_practice=False).record
    assert (record.challenge.day, record.title) == (DAY, "")

"""Statistics, the daily challenge and the voyage, as they are kept."""

import json
from datetime import date, timedelta

import pytest

from game.modes.daily import daily_game, daily_match
from game.modes.voyage import Voyage, VoyageFile, points_for
from game.profile.statistics import Career, Statistics, people
from game.rules import GAMES
from tests.driving import match_of
from tests.match_support import no_room
from tests.races import BOMB, SEAT_0_WINS, SEAT_1_WINS, SPRINT_SIX

DAY = date(2026, 3, 14)


@pytest.fixture
def statistics(tmp_path):
    return Statistics(tmp_path / "statistics.json")


def race(number, moves=SEAT_0_WINS, rival="hard", name="Anne"):
    match = match_of("die-race", moves, ("human", rival), names=[name, "Max"], seed=number)
    match.record.id = f"game {number}"
    return match


def test_wins_streaks_and_hints_add_up(statistics):
    games = [race(0), race(1, rival="easy"), race(2, SEAT_1_WINS), race(3, name=" ANNE")]
    games[3].record.hinted = [0]
    for match in games:
        statistics.count(match, {0: ["ton-up"]}, DAY)
    career = Career(statistics.results(), "Anne")
    assert people(statistics.results()) == ["ANNE"]
    assert (career.tally(), career.tally("hard"), career.tally("easy")) == (
        (4, 3, 1),
        (3, 2, 1),
        (1, 1, 0),
    )
    assert (career.streak, career.best_streak, career.best_score) == (1, 2, 6)
    assert career.feats == {("die-race", "ton-up")}


def test_a_game_counts_once_under_another_ending_or_another_id(statistics):
    copy = race(0)
    copy.record.id = "a copy"
    for match in (race(0), race(0, SEAT_1_WINS), copy):
        statistics.count(match, {}, DAY)
    assert len(statistics.results()) == 1


def test_practice_and_computers_alone_do_not_count(statistics):
    practice = race(0)
    practice.record.practice = True
    for match in (practice, match_of("die-race", SEAT_0_WINS, ("easy", "hard"))):
        statistics.count(match, {}, DAY)
    assert statistics.results() == []


def test_unknown_and_broken_entries_stay_in_the_file(statistics, tmp_path):
    path = tmp_path / "statistics.json"
    statistics.count(race(0), {}, DAY)
    document = json.loads(path.read_bytes()) | {"later": 1}
    document["games"] += [{"id": 5}]
    path.write_text(json.dumps(document), "utf-16")
    statistics.count(race(1), {}, DAY)
    assert len(statistics.results()) == 2
    assert "1 of the games" in statistics.notice
    assert json.loads(path.read_bytes())["later"] == 1
    assert {"id": 5} in json.loads(path.read_bytes())["games"]


def test_a_result_with_no_seats_is_left_out(statistics, tmp_path):
    entry = {"id": "a", "digest": "b", "game": "clip", "date": "2026-03-14", "seats": []}
    (tmp_path / "statistics.json").write_text(json.dumps({"games": [entry]}))
    assert statistics.results() == []


def test_damaged_statistics_are_not_forgotten_while_there_is_no_room_to_mend_them(
    statistics, tmp_path
):
    for number in range(3):
        statistics.count(race(number), {}, DAY)
    (tmp_path / "statistics.json").write_text('{"games": [')
    with no_room():
        assert len(statistics.results()) == 2
    assert len(statistics.results()) == 2


def test_damaged_statistics_fall_back_to_their_previous_copy(statistics, tmp_path):
    for number in range(2):
        statistics.count(race(number), {}, DAY)
    (tmp_path / "statistics.json").write_text('{"games": [')
    assert len(statistics.results()) == 1
    assert "previous copy" in statistics.notice
    assert (tmp_path / "statistics.json.damaged-1").exists()


def test_the_date_picks_the_game_and_the_seed():
    days = [DAY + timedelta(days) for days in range(5)]
    assert {daily_game(day) for day in days} == set(GAMES)
    seeds = [daily_match(day, "Anne", is_practice=False).record.seed for day in [*days, DAY]]
    assert len(set(seeds)) == 5 and seeds[0] == seeds[-1]


def test_a_voyage_gives_a_point_for_each_rival_behind_and_two_for_the_win():
    moves = SPRINT_SIX + "draw; die fuel; sprint; roll 2; pick 2;" + BOMB * 3
    assert points_for(match_of("die-race", moves, ["human"] * 4)) == [5, 2, 0, 0]


def test_a_legs_points_go_to_the_right_people_once(tmp_path):
    file = VoyageFile(tmp_path / "voyage.json")
    voyage = Voyage.planned(match_of("die-race", players=["human"] * 3).seats, ["die-race"] * 2)
    match = voyage.match_for(voyage.legs[1])
    match.follow([move.strip() for move in SEAT_0_WINS.split(";")[:-1]])
    assert match.seats[0].name == "Max"
    assert voyage.score(match) and not voyage.score(match)
    file.save(voyage)
    assert file.load() == voyage
    assert (voyage.totals(), voyage.champions()) == ([0, 4, 0], [])


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"legs": [{"game": "chess"}]},
        {"seats": []},
        {"legs": [{"game": "booty", "id": "a", "seed": 1, "points": []}]},
    ],
)
def test_a_voyage_that_cannot_be_read_is_kept_and_explained(tmp_path, change):
    path, file = tmp_path / "voyage.json", VoyageFile(tmp_path / "voyage.json")
    file.save(Voyage.planned(match_of("die-race").seats, ["booty", "castle"]))
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    assert file.load() is None
    assert "voyage.json.damaged-1" in file.notice

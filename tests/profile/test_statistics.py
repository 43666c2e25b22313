"""The statistics file, and what its results add up to."""

import json
from datetime import date

import pytest

from game.profile.career import Career
from game.profile.results import result_of
from game.profile.statistics import Statistics
from tests.driving import match_of
from tests.match_support import no_room
from tests.players_support import people, players_of
from tests.races import SEAT_0_WINS, SEAT_1_WINS

DAY = date(2026, 3, 14)


@pytest.fixture
def statistics(tmp_path):
    return Statistics(tmp_path / "statistics.json")


def count(statistics, match, achievements):
    if result := result_of(match, achievements, DAY):
        statistics.add(result)


def race(number, moves=SEAT_0_WINS, rival="hard", name="Anne"):
    match = match_of("die-race", moves, ("human", rival), names=[name, "Max"], seed=number)
    match.record.id = f"game {number}"
    return match


def test_wins_streaks_and_hints_add_up(statistics):
    games = [race(0), race(1, rival="easy"), race(2, SEAT_1_WINS), race(3, name=" ANNE")]
    games[3].record.hinted = [0]
    for match in games:
        count(statistics, match, {0: ["ton-up"]})
    results = statistics.results()
    career = Career(players_of(results).under_current_names(results), "ANNE")
    assert people(statistics.results()) == ["ANNE"]
    assert (career.tally(), career.tally("hard"), career.tally("easy")) == (
        (4, 3, 1),
        (3, 2, 1),
        (1, 1, 0),
    )
    assert (career.streak, career.best_streak, career.best_score) == (1, 2, 6)
    assert career.achievements == {("die-race", "ton-up")}


def test_a_game_counts_once_under_another_ending_or_another_id(statistics):
    copy = race(0)
    copy.record.id = "a copy"
    for match in (race(0), race(0, SEAT_1_WINS), copy):
        count(statistics, match, {})
    assert len(statistics.results()) == 1


def test_practice_and_computers_alone_do_not_count(statistics):
    practice = race(0)
    practice.record.practice = True
    for match in (practice, match_of("die-race", SEAT_0_WINS, ("easy", "hard"))):
        count(statistics, match, {})
    assert statistics.results() == []


def test_unknown_and_broken_entries_stay_in_the_file(statistics, tmp_path):
    path = tmp_path / "statistics.json"
    count(statistics, race(0), {})
    document = json.loads(path.read_bytes()) | {"later": 1}
    document["games"] += [{"id": 5}]
    path.write_text(json.dumps(document), "utf-16")
    count(statistics, race(1), {})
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
        count(statistics, race(number), {})
    (tmp_path / "statistics.json").write_text('{"games": [')
    with no_room():
        assert len(statistics.results()) == 2
    assert len(statistics.results()) == 2


def test_damaged_statistics_fall_back_to_their_previous_copy(statistics, tmp_path):
    for number in range(2):
        count(statistics, race(number), {})
    (tmp_path / "statistics.json").write_text('{"games": [')
    assert len(statistics.results()) == 1
    assert "previous copy" in statistics.notice
    assert (tmp_path / "statistics.json.damaged-1").exists()


def test_a_career_can_be_taken_for_one_kind_of_rules(statistics):
    for seed, options in enumerate([{}, {"special-dice": True}, {}]):
        match = match_of("die-race", SEAT_0_WINS, options=options, seed=seed)
        match.record.id = f"game {seed}"
        count(statistics, match, {})
    results = statistics.results()
    assert (results[1].options, results[1].edition) == ({"special-dice": True, "heats": 1}, 1)
    kinds = (None, "classic", "custom", "house")
    assert [Career(results, "Anne", None, kind).tally().played for kind in kinds] == [3, 2, 1, 0]


def test_letter_case_in_an_optional_key_loses_no_win(statistics, tmp_path):
    seats = [{"name": "Anne", "player": "Human", "score": 6, " Won": True}]
    entry = {"id": "a", "digest": "b", "game": "clip", "date": "2026-03-14", "seats": seats}
    (tmp_path / "statistics.json").write_text(json.dumps({"games": [entry]}))
    assert Career(statistics.results(), "Anne").tally().won == 1


def test_sam_and_sam_at_one_table_keep_their_own_results(statistics):
    match = match_of("die-race", SEAT_1_WINS, names=["Sam", "sam"])
    count(statistics, match, {})
    results = statistics.results()
    assert people(results) == ["Sam", "sam"]
    results = players_of(results).under_current_names(results)
    assert [Career(results, name).tally() for name in ("Sam", "sam")] == [(1, 0, 0), (1, 1, 0)]


def test_a_damaged_part_is_set_aside_and_reported_once(statistics, tmp_path):
    path = tmp_path / "statistics.json"
    path.write_text('{"games": [], "dailies": 7}')
    assert statistics.daily_attempts() == [] and "dailies" in statistics.notice
    next_launch = Statistics(path)
    assert (next_launch.daily_attempts(), next_launch.notice) == ([], "")
    assert json.loads(path.read_bytes())["damaged dailies"] == 7

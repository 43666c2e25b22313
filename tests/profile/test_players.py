"""Known players: their file, their names, and what the results add up to for the group."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from game.match.record import Seat
from game.profile.career import Career
from game.profile.folders import Folders
from game.profile.leaderboard import head_to_head, leaderboard
from game.profile.players import COLOURS, KnownPlayer, KnownPlayers
from game.profile.profile import Profile
from game.profile.seating import first_offer
from game.profile.tonight import tonights_results, wins_in
from game.ui.palette import SEAT_COLOURS
from tests.match_support import no_room
from tests.players_support import players_of, result

HOUR = 3600


@pytest.fixture
def notices():
    return []


@pytest.fixture
def launch(tmp_path, notices):
    return lambda: Profile(Folders.under(tmp_path), notices.append)


def names(players):
    return [player.name for player in players]


def changed(game, seat, **changes):
    seats = list(game.seats)
    seats[seat] = msgspec.structs.replace(seats[seat], **changes)
    return msgspec.structs.replace(game, seats=tuple(seats))


def test_a_player_can_have_any_seat_colour():
    assert len(SEAT_COLOURS) == COLOURS


def test_released_files_become_players_and_a_group(launch, tmp_path, notices):
    for name in ("settings", "statistics"):
        shutil.copy(Path(__file__).parent / f"released/{name}-1.json", tmp_path / f"{name}.json")
    players = launch().players()
    assert list(players) == players.group == [KnownPlayer("Anne", 0, 0)]
    assert notices == []


def test_people_in_the_statistics_get_different_looks_and_computers_get_none():
    players = players_of([result("Anne", "Rusty*"), result("Ben", "Cat", "ANNE")])
    assert names(players) == ["Ben", "Cat", "ANNE"]
    assert len({it.face for it in players}) == len({it.colour for it in players}) == 3


def test_a_renamed_player_keeps_earlier_and_later_games_under_the_old_name():
    players = players_of([earlier := result("Anne", "Ben")])
    players.rename("Anne", "Anna")
    players.rename("Anna", "Nan")
    games = [earlier, result("anne", "Anne*"), result("Ben", "Anna"), result("Nan", "Ben")]
    players.add_from(games)
    games = players.under_current_names(games)
    assert names(players) == ["Nan", "Ben"]
    assert Career(games, "Nan").tally() == (4, 3, 0)
    assert games[1].seats[1].name == "Anne", "a computer is nobody's former self"


@pytest.mark.parametrize("taken", ["Ben", " BEN", "Benjamin", ""])
def test_a_rename_cannot_take_another_players_records(taken):
    players = players_of([result("Anne", "Benjamin")])
    players.rename("Benjamin", "Ben")
    players.rename("Anne", taken)
    assert names(players) == ["Anne", "Ben"]


def test_two_who_met_are_merged_into_one_who_played_that_game_once():
    met = changed(result("Annie", "Ben", "Anne", won=(2,)), 0, achievements=("ton-up",))
    games = [met, result("Ben", "Annie"), result("Anne", "Annie", won=(0, 1))]
    players = players_of(games)
    players.merge("Annie", "Anne")
    games = players.under_current_names(games)
    assert Career(games, "Anne").tally() == (3, 2, 0)
    assert Career(games, "Anne").achievements == {("die-race", "ton-up")}
    assert leaderboard(games) == [("Anne", 1, 3, 2), ("Ben", 2, 2, 1)]
    assert head_to_head(games, "Anne") == [("Ben", 2, 1, 1)]
    assert wins_in(games) == {("Anne", True): 2, ("Ben", True): 1}


def test_sam_and_sam_stay_merged():
    players = players_of(games := [result("Sam", "sam")])
    players.merge("sam", "Sam")
    players.add_from(games)
    assert names(players) == ["Sam"]


def test_the_leaderboard_shares_places_and_leaves_out_wins_that_do_not_count():
    games = [
        result("Anne", "Ben", "Cat", won=(0, 1)),
        result("Rusty*", "Anne", "Ben"),
        changed(result("Cat", "Anne", "Ben"), 0, handed_over=True),
    ]
    assert leaderboard(games) == [("Ben", 1, 3, 1), ("Anne", 1, 3, 1), ("Cat", 3, 1, 0)]
    assert head_to_head(games, "Anne") == [("Ben", 3, 1, 1), ("Cat", 1, 1, 0)]


def test_tonight_runs_past_midnight_and_ends_with_a_long_break():
    midnight = 20_000 * 24 * HOUR
    games = [result("Anne", "Rusty*", entered=midnight + HOUR * at) for at in (-12, -5, -1, 2)]
    games.append(result("Anne", "Ben"))  # From before results had a time.
    assert tonights_results(games, midnight + 3 * HOUR) == games[3:0:-1]
    assert tonights_results(games, midnight + 9 * HOUR) == []
    assert tonights_results(games, midnight - 99 * HOUR) == [], "the clock was put back"


def test_tonight_keeps_a_computer_apart_from_its_namesake():
    games = [result("Rusty*", "Anne"), result("Rusty", "Anne")]
    assert wins_in(games) == {("Rusty", False): 1, ("Rusty", True): 1, ("Anne", True): 0}


def test_the_group_is_filled_up_or_cut_down_with_a_colour_each():
    six = [KnownPlayer(name, 0, 5 - at // 2) for at, name in enumerate(["Rusty", *"BCDEF"])]
    pair = first_offer(
        KnownPlayers(six, ["Rusty", "B"]),
        range(3, 7),
        [Seat("X", "hard", 0), Seat("C", "human", 1)],
        ["rusty", "mad-meg"],
    )
    assert [(it.name, it.player, it.colour) for it in pair] == [
        ("Rusty", "human", 5),
        ("B", "human", 0),
        ("Mad Meg", "hard", 2),
    ]
    four = first_offer(KnownPlayers(six, names(six)), range(2, 5))
    assert [(it.name, it.colour) for it in four] == [("Rusty", 0), ("B", 1), ("C", 2), ("D", 3)]


def test_the_same_people_find_a_game_as_they_left_it():
    last = [Seat("Old Tom", "expert", 0), Seat("Annie", "human", 1), Seat("Sly Sal", "easy", 2)]
    players = KnownPlayers([KnownPlayer("Anne", 0, 1, ("Annie",))], ["Anne"])
    assert first_offer(players, range(2, 5), last) == last


def test_unknown_keys_and_broken_entries_stay_and_cost_no_other(launch, tmp_path, notices):
    broken = [7, {"face": 1}, {"name": " "}, {"name": "Anne", "face": 2}]
    entries = [
        {"Name": " Anne", "face": 4.0, "colour": 2, "hat": "red", "former_names": ["Nan", 3]},
        *broken,
        {"name": "Ben", "face": 99, "colour": 3},
    ]
    path = tmp_path / "players.json"
    path.write_text(json.dumps({"players": entries, "group": ["nan", 1, "?"], "new": 1}), "utf-16")
    players = launch().change_players(lambda players: players.rename("Ben", "Benny"))
    anne = KnownPlayer("Anne", 4, 2, ("Nan",), {"hat": "red"})
    assert (list(players), players.group) == ([anne, KnownPlayer("Benny", 0, 3, ("Ben",))], [anne])
    written = json.loads(path.read_bytes())
    assert (written["new"], written["players"][0]["hat"], written["players"][2:]) == (
        1,
        "red",
        broken,
    )
    assert "4 of the players cannot be read" in notices[0]


def test_a_broken_face_is_named(launch, tmp_path, notices):
    (tmp_path / "players.json").write_text('{"players": [{"name": "Ben", "face": "cat"}]}')
    assert names(launch().players()) == ["Ben"]
    assert notices == ["These entries for Ben were not valid and were reset: face."]


def test_a_damaged_file_falls_back_to_its_previous_copy(launch, tmp_path, notices):
    launch().change_players(lambda players: players.add("Anne"))
    launch().change_players(lambda players: players.add("Ben"))
    (tmp_path / "players.json").write_text('{"players": [')
    assert names(launch().players()) == ["Anne"]
    assert "previous copy" in notices[0]


def test_changes_hold_on_a_full_disk_and_keep_another_windows(launch):
    ours, theirs = launch(), launch()
    anne = next(iter(ours.change_players(lambda players: players.add("Anne"))))
    with no_room():
        ours.change_players(lambda players: players.rename("Anne", "Nan"))
        assert names(ours.players()) == ["Nan"] and ours.saving_problem
    theirs.change_players(lambda players: players.add("Ben"))
    ours.pending_writes.retry()
    assert names(launch().players()) == ["Nan", "Ben"]
    assert launch().players().find("Anne") == replace(anne, name="Nan", former_names=("Anne",))

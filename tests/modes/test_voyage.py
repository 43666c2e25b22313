"""The Voyage and its file."""

import json

import pytest

from game.modes.voyage import Voyage, VoyageFile, points_for
from game.profile.players import KnownPlayers
from game.rules import GAMES
from tests.driving import match_of
from tests.match_support import new_match, play_out
from tests.races import BOMB, SEAT_0_WINS, SPRINT_SIX, moves_of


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
        {"legs": [{"game": "booty", "id": "a", "seed": 1, "options": {"turbo": True}}]},
        {"legs": [{"game": "booty", "id": "a", "seed": 1, "points": []}]},
    ],
)
def test_a_voyage_that_cannot_be_read_is_kept_and_explained(tmp_path, change):
    path, file = tmp_path / "voyage.json", VoyageFile(tmp_path / "voyage.json")
    file.save(Voyage.planned(match_of("die-race").seats, ["booty", "castle"]))
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    assert file.load() is None
    assert "voyage.json.damaged-1" in file.notice


def test_each_leg_keeps_the_options_that_were_recommended_when_it_was_planned(tmp_path):
    file = VoyageFile(tmp_path / "voyage.json")
    file.save(Voyage.planned(match_of("clip", players=["human"] * 3).seats, list(GAMES)))
    written = json.loads((tmp_path / "voyage.json").read_bytes())["legs"]
    voyage = file.load()
    for number, (leg, saved) in enumerate(zip(voyage.legs, written, strict=True), 1):
        record = voyage.match_for(leg).record
        assert record.options == saved["options"] == GAMES[leg.game].recommended_options
        assert (record.challenge.leg, record.title) == (number, "")


def leg_of_a_race(players=("human", "hard", "hard")):
    voyage = Voyage.planned(match_of("die-race", players=players).seats, ["die-race"] * 2)
    return voyage, voyage.match_for(voyage.legs[0])


def test_all_who_share_a_win_get_the_same_points(monkeypatch):
    match = play_out(new_match("booty", "human easy easy"))
    monkeypatch.setattr(type(match.state_at(0)), "_winners", lambda _state: [0, 1])
    assert points_for(match) == [3, 3, 0]


@pytest.mark.parametrize(
    ("changes", "points"),
    [
        ([], [4, 0, 0]),
        ([(1, "expert")], [4, 0, 0]),
        ([(1, "easy")], [0, 3, 3]),
        ([(0, "expert")], [0, 3, 3]),
        ([(2, "human"), (2, "hard")], [0, 3, 3]),
    ],
    ids=["plain", "raised", "lowered", "handed-over", "taken-over"],
)
def test_a_leg_earns_points_only_as_it_was_set_up(changes, points):
    voyage, match = leg_of_a_race()
    for seat, player in changes:
        match.set_player(seat, player)
    match.follow(moves_of(SEAT_0_WINS))
    assert voyage.score(match) and voyage.totals() == points


@pytest.mark.parametrize(
    ("points", "winners"),
    [([4, 1, 0], [0]), ([3, 3, 0], [0, 1]), ([2, 2, 2], [0, 1, 2]), ([2, 1, 0], []), ([0] * 3, [])],
)
def test_the_best_place_in_a_game_that_nobody_won_is_no_win(points, winners):
    voyage, _ = leg_of_a_race()
    voyage.legs[0].points = points
    assert voyage.legs[0].winners == winners


def test_giving_up_every_leg_makes_nobody_champion():
    voyage, _ = leg_of_a_race(("human", "human"))
    for leg in voyage.legs:
        voyage.forfeit(leg)
    assert (voyage.next_leg, voyage.champions()) == (None, [])


def test_a_voyage_follows_a_rename_but_not_a_merge_of_two_of_its_own():
    voyage, _ = leg_of_a_race(("human", "human"))
    players = KnownPlayers()
    players.seat_group(voyage.seats)
    players.rename("Anne", "Annie")
    voyage.follow_players(players)
    players.merge("Annie", "Max")
    voyage.follow_players(players)
    assert [seat.name for seat in voyage.seats] == ["Annie", "Max"]


def test_a_conceded_leg_is_scored_when_the_others_have_finished():
    voyage, match = leg_of_a_race()
    match.follow(moves_of(SPRINT_SIX + "draw; die fuel; sprint; roll 2; pick 2"))
    match.concede(0)
    assert not voyage.score(match)
    match.follow(moves_of(BOMB * 3))
    assert voyage.score(match) and voyage.totals() == [0, 4, 1]

"""Stars, the stops that they open, and the file that keeps them."""

import json

import pytest

from game.modes.road.challenges import FINALE, all_challenges, islands
from game.modes.road.progress import RoadProgress
from game.modes.road.store import Latest, RoadStore
from game.profile.folders import Folders, StorageError
from game.profile.profile import Profile
from tests.road_support import ANNE, played_at_random, race_with_goals

RACE, CASTLE = islands()["die-race"], islands()["castle"]
ALL_THREE = frozenset({0, 1, 2})


@pytest.fixture
def launch(tmp_path):
    def launch():
        profile = Profile(Folders.under(tmp_path), launch.notices.append)
        return profile, RoadStore(profile)

    launch.notices, launch.file = [], tmp_path / "road.json"
    return launch


def earn(store, *bounds, person=ANNE):
    challenge = race_with_goals(*bounds)
    store.note(challenge, played_at_random(challenge, person))


def open_stops(progress):
    return [stop for stop in all_challenges() if progress.is_open(stop)]


def test_a_newcomer_has_every_islands_first_stop_and_starts_with_the_race():
    firsts = [stops[0] for island, stops in islands().items() if island != FINALE]
    assert open_stops(RoadProgress()) == firsts
    assert RoadProgress().next_stop() is RACE[0]


def test_stars_add_up_over_attempts_and_none_is_lost(launch):
    _, store = launch()
    for bounds in ((0, 0, 999), (0, 999, 0), (999, 0, 0)):
        earn(store, *bounds)
    assert launch()[1].progress("Anne").met(RACE[0]) == ALL_THREE
    assert len(json.loads(launch.file.read_bytes())["visits"]) == 1


def test_progress_is_each_players_own_and_follows_a_new_name(launch):
    profile, store = launch()
    profile.change_players(lambda players: players.add("Anne") or players.add("Max"))
    earn(store, 0, 0, 999)
    profile.change_players(lambda players: players.rename("Anne", "Nan"))
    assert [store.progress(name).stars() for name in ("Nan", "Max")] == [2, 0]


def test_stars_that_cannot_be_written_count_and_are_written_later(launch, monkeypatch):
    def refuse(*_args):
        raise StorageError("The disk is full.")

    profile, store = launch()
    with monkeypatch.context() as patch:
        patch.setattr("game.profile.document_file.write_safely", refuse)
        earn(store, 0, 0, 0)
        assert (store.progress("Anne").stars(), profile.saving_problem) == (3, "The disk is full.")
    profile.pending_writes.retry()
    assert launch()[1].progress("Anne").stars() == 3


def test_a_damaged_file_gives_way_to_its_previous_copy(launch):
    _, store = launch()
    earn(store, 0, 999, 999)
    earn(store, 0, 0, 999)
    launch.file.write_bytes(b"{")
    assert launch()[1].progress("Anne").stars() == 1
    assert "previous copy" in launch.notices[0]


def test_what_this_version_cannot_read_stays_in_the_file(launch):
    visits = [{"name": "Anne", "stop": RACE[0].id, "goals": [0], "best": 9}, {"name": 7}]
    launch.file.write_text(json.dumps({"visits": visits, "seen": 1}), encoding="utf-16")
    _, store = launch()
    earn(store, 0, 0, 999)
    written = json.loads(launch.file.read_bytes())
    assert written["visits"] == [visits[1], visits[0] | {"goals": [0, 1]}]
    assert written["seen"] == 1
    assert launch.notices == ["Some stops of the Rogues’ Road cannot be read."]


def test_a_win_opens_the_next_stop_and_stars_open_a_way_round():
    won = RoadProgress({RACE[0].id: frozenset({0})})
    assert won.is_open(RACE[1]) and not won.is_open(CASTLE[1])
    assert won.next_stop() is RACE[1]
    starred = RoadProgress({RACE[0].id: ALL_THREE, RACE[1].id: frozenset({0})})
    assert starred.is_open(CASTLE[1]) and not starred.is_open(CASTLE[2])


def test_the_next_stop_is_the_one_just_lost_and_the_finale_needs_stars():
    assert RoadProgress({RACE[0].id: ALL_THREE, CASTLE[0].id: frozenset()}).next_stop() is CASTLE[0]
    [finale], stops = islands()[FINALE], all_challenges()[:-1]
    assert not RoadProgress({stop.id: ALL_THREE for stop in stops[:14]}).is_open(finale)
    assert RoadProgress({stop.id: ALL_THREE for stop in stops[:15]}).is_open(finale)
    assert RoadProgress({stop.id: frozenset({0, 1}) for stop in stops}).next_stop() is finale


def test_the_menu_is_told_the_next_stop(launch):
    earn(launch()[1], 0, 0, 999)
    assert launch()[1].latest() == Latest("Anne", RACE[1].id, 2, "die-race")


def test_the_menus_offer_reads_one_island_and_finds_a_stop_without_its_name(monkeypatch):
    assert Latest("Anne", CASTLE[1].id, 2).challenge() is CASTLE[1]
    assert Latest("Anne", "from-a-later-version", 2, "atlantis").challenge() is None
    monkeypatch.setattr("game.modes.road.store.stops_of", {"castle": CASTLE}.__getitem__)
    assert Latest("Anne", CASTLE[1].id, 2, "castle").challenge() is CASTLE[1]


def test_the_road_is_whole():
    assert [len(stops) for stops in islands().values()] == [6] * 5 + [1]
    assert all(any(stop.answer for stop in stops) for stops in [*islands().values()][:-1])

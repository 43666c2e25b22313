"""Files that a release has written have to open, whole, for ever. Never edit the samples."""

import json
import shutil
from datetime import date
from pathlib import Path

import msgspec
import pytest

from game.match.match import Match
from game.match.record import Seat
from game.match.record_format import dump_record
from game.modes.road.challenges import challenge_of
from game.modes.road.store import Latest, RoadStore
from game.modes.voyage import VoyageFile
from game.profile.folders import Folders
from game.profile.players import KnownPlayer
from game.profile.players_file import PlayersFile
from game.profile.profile import Profile
from game.profile.record_files import read_record
from game.profile.settings import Settings, SettingsFile, Setup
from game.profile.statistics import DailyAttempt, Statistics
from game.rules import GAMES

SAVES = Path(__file__).parents[2] / "saves"
SEATS = [Seat("Anne", "human", 0), Seat("Rusty", "normal", 1), Seat("Mad Meg", "easy", 2)]


@pytest.fixture
def sample(tmp_path):
    return lambda name: Path(shutil.copy(Path(__file__).parent / "released" / name, tmp_path))


@pytest.mark.parametrize("game", list(GAMES))
def test_a_finished_save_replays_to_its_result_with_the_same_dice(game):
    path = SAVES / "format-1" / f"{game}.rogue"
    written, match = json.loads(path.read_bytes()), Match(read_record(path))
    assert match.is_over
    assert [match.scores(), match.winners()] == [
        written["summary"][k] for k in ("scores", "winners")
    ]
    assert json.loads(dump_record(match.record)) == written
    again = Match.start(game, match.seats, match.record.options, match.record.seed)
    for entry in match.history:
        if entry.actor >= 0:
            again.step([entry.move])
    assert again.record.moves == written["moves"]


def test_settings_keep_every_entry(sample):
    file = SettingsFile(sample("settings-1.json"))
    setups = {"die-race": Setup(SEATS, 1, {"special-dice": True}, True)}
    assert file.load() == Settings(
        0.35,
        2.0,
        True,
        1.25,
        True,
        True,
        last_game="die-race",
        lessons_offered=["die-race"],
        setups=setups,
    )
    assert not file.notice


def test_statistics_keep_every_game(sample):
    path = sample("statistics-1.json")
    written, statistics = json.loads(path.read_bytes()), Statistics(path)
    assert json.loads(msgspec.json.encode(statistics.results())) == written["games"]
    assert len(written["games"]) == 5
    assert {(each.preset_name, each.edition) for each in statistics.results()} == {("classic", 1)}
    assert statistics.daily_attempts() == [
        DailyAttempt(date(2026, 12, 25), "", written["games"][0]["id"])
    ]


def test_players_keep_their_looks_their_former_names_and_their_group(sample):
    file = PlayersFile(sample("players-1.json"), lambda players: None)
    anne, zoe = KnownPlayer("Anne", 6, 3, ("Player One", "Annie")), KnownPlayer("Zoë", 2, 5)
    assert list(file.load()) == [zoe, anne, KnownPlayer("Max", 1, 1)]
    assert (file.load().group, file.notice) == ([zoe, anne], "")


def test_a_voyage_goes_on_where_it_was(sample):
    voyage = VoyageFile(sample("voyage-1.json")).load()
    assert (voyage.seats, voyage.totals(), voyage.next_leg.game) == (SEATS, [4, 1, 0], "castle")
    assert voyage.match_for(voyage.next_leg).record.options == GAMES["castle"].complete_options()


def test_settings_statistics_and_a_voyage_keep_their_rogues(sample):
    seats = [Seat("Anne", "human", 0, face=6), Seat("Mad Meg", "hard", 1, rogue="mad-meg")]
    assert SettingsFile(sample("settings-1-rogues.json")).load() == Settings(
        last_game="die-race",
        setups={"die-race": Setup(seats)},
        rule_tips_seen=["booty/spare/anne"],
        log_docked=True,
        language="fr",
        music_volume=0.25,
        table_talk=False,
    )
    [result] = Statistics(sample("statistics-1-rogues.json")).results()
    assert [seat.rogue for seat in result.seats if seat.rogue] == ["mad-meg"]
    assert VoyageFile(sample("voyage-1-rogues.json")).load().seats == seats


def test_the_road_keeps_its_stars_and_its_attempt(sample, tmp_path):
    sample("road-1.json").rename(tmp_path / "road.json")
    store = RoadStore(Profile(Folders.under(tmp_path), pytest.fail))
    progress = store.progress("Anne")
    assert (progress.stars(), progress.next_stop().id) == (5, "minefield")
    assert progress.unfinished["minefield"] == "d2d9482783755d0c"
    assert store.latest() == Latest("Anne", "minefield", 5)


def test_an_attempt_that_its_challenge_ended_stays_over(sample):
    path = sample("road-attempt-1.rogue")
    match = Match(read_record(path))
    assert (match.is_over, match.winners(), challenge_of(match.record).id) == (True, [], "one-take")
    assert json.loads(dump_record(match.record)) == json.loads(path.read_bytes())

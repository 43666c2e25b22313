"""The list of saved games."""

from dataclasses import replace

from game.match.record_format import dump_record
from game.profile import listing
from game.profile.listing import Listing
from tests.driving import match_of
from tests.match_support import ROOT, python_process, sample


def write(path, updated, encoding="utf-8"):
    match = match_of("die-race")
    match.step(["draw"])
    path.write_text(dump_record(replace(match.record, updated=updated)).decode(), encoding)
    return path


def test_games_are_in_the_order_of_their_times_however_those_are_written(tmp_path):
    newest_first = [
        write(tmp_path / "a", "2025-01-01T12:30:00+00:00"),
        write(tmp_path / "b", "2025-01-01T14:20:00+02:00"),
        write(tmp_path / "c", "2025-01-01T12:10:00+00:00", "utf-16"),
        write(tmp_path / "d", "2025-01-01T12:00:00.5Z"),
        write(tmp_path / "e", "2025-01-01T12:00:00"),
    ]
    assert [game.path for game in Listing(reversed(newest_first))] == newest_first


def test_only_the_games_that_are_looked_at_are_described(tmp_path, monkeypatch):
    paths = [write(tmp_path / f"{day}", f"2025-01-0{day}T12:00:00+00:00") for day in range(1, 6)]
    described, describe = [], listing.describe
    monkeypatch.setattr(listing, "describe", lambda path: described.append(path) or describe(path))
    games = Listing(paths)
    assert (len(games), games[0].game, games[0].path) == (5, "die-race", paths[-1])
    assert described == [paths[-1]]


def test_a_saved_game_names_its_rules_and_a_wrong_option(tmp_path):
    names = []
    for options in ({}, {"heats": 3}, {"heats": 2}):
        (tmp_path / "game.rogue").write_bytes(sample(options=options))
        saved = listing.describe(tmp_path / "game.rogue")
        names.append(saved.preset_name)
    assert names == ["classic", "custom", ""]
    assert '"heats" must be 1 or 3' in saved.problem


MENU_NEEDS = """
import pathlib, sys
import game.cli, game.modes.daily, game.modes.voyage, game.profile.statistics
from game.catalogue import CATALOGUE
from game.profile.library import Library
from game.profile.settings import SettingsFile
settings = SettingsFile(pathlib.Path(sys.argv[1])).load()
saved = Library(pathlib.Path(sys.argv[2])).latest_unfinished()
games = {name.replace("-", "_") for name in CATALOGUE}
loaded = [name for name in sys.modules if games & set(name.split("."))]
print(settings.usual_name(), saved.game, saved.progress_label, loaded)
"""


def test_the_settings_and_the_game_to_continue_load_no_games_code(tmp_path):
    summary = {"status": "", "scores": [4, 0], "over": False, "actor": 1, "winners": []}
    save = sample(options={"heats": 3}, summary=summary | {"progress": ["heat-1", 2]})
    (tmp_path / "game.rogue").write_bytes(save)
    settings = tmp_path / "settings.json"
    settings.write_bytes((ROOT / "tests/profile/released/settings-1.json").read_bytes())
    printed = python_process(MENU_NEEDS, settings, tmp_path).communicate()[0]
    assert printed.strip() == "Anne die-race Heat 1, turn 2 []"

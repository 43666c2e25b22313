import errno
import json
import os
import time
from datetime import date
from random import Random

import pytest

from game.match.record import BadRecord, DailyChallenge
from game.match.record_format import dump_record, parse_record
from game.profile.exports import export
from game.profile.folders import StorageError, previous_copy, user_folders
from game.profile.library import Library
from game.profile.record_files import read_record
from tests.match_support import (
    BAD_FILES,
    new_match,
    no_room,
    play_out,
    python_process,
    sample,
    sample_match,
)

SAVE_FOR_EVER = """
import pathlib, sys
from game.profile.library import Library
from tests.match_support import sample_match
library, record = Library(pathlib.Path(sys.argv[1])), sample_match().record
for record.seed in range(10**9):
    library.save(record)
    print(record.seed, flush=True)
"""


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "sauvegardés 海賊")


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "gift.rogue").write_bytes(sample())
    return tmp_path / "gift.rogue"


def saved(library, match=None):
    match = match or sample_match()
    assert library.save(match.record) == ""
    return match, library.listing()[0].path


def test_one_variable_moves_every_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("ROGUES_TABLE_HOME", str(tmp_path))
    folders = user_folders()
    every = (folders.saves, folders.config, folders.data, folders.logs)
    assert all(folder.is_relative_to(tmp_path) for folder in every)


def test_a_game_keeps_one_file_and_its_previous_copy(library):
    match, path = saved(library)
    match.step(["draw"])
    assert saved(library, match)[1] == path
    assert Library(library.folder).open(path) == (match.record, "")
    assert len(read_record(previous_copy(path)).moves) == 5


def test_games_are_listed_newest_first_and_continue_skips_finished_ones(library):
    assert (list(library.listing()), library.latest_unfinished()) == ([], None)
    matches = [sample_match(), sample_match(), play_out(new_match("die-race", "easy easy"))]
    paths = [saved(library, match)[1] for match in matches]
    library.rename(paths[0], " Old\n one ")
    assert [game.path for game in library.listing()] == paths[::-1]
    assert library.listing()[2].title == "Old one"
    assert library.latest_unfinished().path == paths[1]


def test_the_game_played_last_comes_first_after_the_clock_goes_back(library):
    _, earlier = saved(library)
    document = json.loads(earlier.read_bytes()) | {"updated": "2099-01-01T00:00:00+00:00"}
    earlier.write_text(json.dumps(document))
    os.utime(earlier, (4e9, 4e9))
    match, later = saved(library, sample_match(options={"special-dice": True}))
    next_launch = Library(library.folder)
    assert next_launch.latest_unfinished().path == later != earlier
    assert next_launch.noted_preset_name(later) == "custom"
    library.save(play_out(match).record)
    assert next_launch.latest_unfinished().path == earlier


@pytest.mark.parametrize("damage", [b"", b"[1]", b'{"gone.rogue": 3}'])
def test_without_the_order_of_play_the_times_decide(library, damage):
    paths = [saved(library)[1] for _ in range(2)]
    (library.folder / ".recent.json").write_bytes(damage)
    assert [game.path for game in library.listing()] == paths[::-1]
    assert library.latest_unfinished().path == paths[1]


def test_a_file_put_in_the_folder_by_hand_is_continued_in_place(library):
    library.folder.mkdir()
    path = library.folder / "mine.rogue"
    path.write_bytes(sample(updated="last week").decode().encode("utf-16"))
    (library.folder / "over.rogue").write_bytes(sample(moves=["draw", "die bomb"] * 3))
    assert library.latest_unfinished().path == path
    assert library.save(library.open(path).record) == ""
    assert len(library.listing()) == 2


def test_an_id_from_a_file_is_never_a_path(library, tmp_path):
    _, path = saved(library, sample_match(id="../escape"))
    assert path.parent == library.folder and "escape" not in path.name
    assert list(tmp_path.iterdir()) == [library.folder]


def test_a_file_from_outside_is_copied_in_once_and_never_written_to(library, outside):
    record = library.open(outside).record
    assert library.open(outside).record.id == record.id
    record.moves.append("draw")
    assert library.save(record) == ""
    assert (len(library.listing()), outside.read_bytes()) == (1, sample())
    assert len(library.open(outside).record.moves) == 5
    assert sorted(len(read_record(game.path).moves) for game in library.listing()) == [5, 6]


def test_an_old_export_never_replaces_the_game_that_has_gone_on(library, tmp_path):
    match, path = saved(library)
    copy = export(path.read_bytes(), tmp_path)
    assert library.open(copy).record.id == match.record.id
    match.step(["draw"])
    library.save(match.record)
    assert library.open(copy).record.id != match.record.id
    assert read_record(path) == match.record


def test_an_old_export_of_a_daily_is_practice_and_a_later_one_is_not(library, tmp_path):
    match = sample_match()
    match.record.challenge = DailyChallenge(date(2027, 1, 1))
    _, path = saved(library, match)
    early = export(path.read_bytes(), tmp_path)
    match.step(["draw"])
    library.save(match.record)
    record, notice = library.open(early)
    assert (record.practice, record.challenge) == (True, None) and "practice" in notice
    assert record.identity != match.record.identity
    match.step([match.view(match.actor).legal[0]])
    record, notice = library.open(export(dump_record(match.record), tmp_path))
    assert (record.practice, record.identity, notice) == (False, match.record.identity, "")


def test_a_bad_file_from_outside_changes_nothing(library, outside):
    outside.write_bytes(sample(moves=["hold"]))
    with pytest.raises(BadRecord, match="move 1"):
        library.open(outside)
    assert not library.folder.exists()


def test_a_game_opens_even_if_nothing_can_be_saved(library, outside):
    library.folder.write_text("in the way")
    record, notice = library.open(outside)
    assert len(record.moves) == 5 and "Nothing can be saved" in notice
    with pytest.raises(StorageError, match="a file stands where"):
        library.save(record)


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_failed_write_names_its_cause_and_harms_nothing(library, monkeypatch, code, cause):
    def fail(_descriptor):
        raise OSError(code, "refused")

    match, path = saved(library)
    before = {file: file.read_bytes() for file in library.folder.glob("*.rogue*")}
    match.step(["draw"])
    with monkeypatch.context() as patch, pytest.raises(StorageError, match=cause):
        patch.setattr(os, "fsync", fail)
        library.save(match.record)
    assert {file: file.read_bytes() for file in library.folder.glob("*.rogue*")} == before
    assert saved(library, match)[1] == path


def test_a_save_that_the_system_refuses_harms_nothing(library):
    match, path = saved(library)
    match.step(["draw"])
    with no_room(), pytest.raises(StorageError):
        library.save(match.record)
    assert list(library.folder.glob("*.rogue*")) == [path]
    assert len(read_record(path).moves) == 5


def test_a_damaged_save_stays_in_the_list_while_there_is_no_room_to_mend_it(library):
    match, path = saved(library)
    library.save(match.record)
    path.write_bytes(b'{"form')
    with no_room():
        assert library.open(path).record.moves == match.record.moves
    assert library.latest_unfinished().path == path


def test_a_damaged_save_falls_back_says_so_and_is_kept(library):
    match, path = saved(library)
    library.save(match.record)
    path.write_bytes(b'{"form')
    listed = library.latest_unfinished()
    assert listed.game == "die-race" and "cut off" in listed.problem
    library.check(path)
    record, notice = library.open(path)
    assert record.moves == match.record.moves and "previous copy" in notice
    assert library.save(record) == ""
    assert [file.read_bytes() for file in library.folder.glob("*damaged*")] == [b'{"form']
    assert [game.problem for game in library.listing()] == [""]


def test_a_damaged_save_with_no_copy_is_listed_with_its_problem(library):
    _, path = saved(library)
    path.write_bytes(b"")
    assert [game.problem for game in library.listing()] == ["The file is empty."]
    assert library.latest_unfinished() is None
    with pytest.raises(BadRecord, match="empty"):
        library.open(path)


@pytest.mark.parametrize("fault", ["blank", "cut-off", "picture", "oversized", "bottomless"])
def test_the_list_names_a_files_fault_without_replaying_it(library, fault):
    data, cause = BAD_FILES[fault]
    saved(library)[1].write_bytes(data)
    assert cause in library.listing()[0].problem


def test_a_save_from_a_newer_version_is_left_alone(library):
    match, path = saved(library)
    library.save(match.record)
    path.write_bytes(sample(format=2))
    with pytest.raises(BadRecord, match="newer"):
        library.open(path)
    assert json.loads(path.read_bytes())["format"] == 2
    assert library.latest_unfinished() is None


def test_a_game_too_long_to_reopen_does_not_replace_its_save(library):
    match, path = saved(library)
    match.record.extra["notes"] = "x" * 2**21
    with pytest.raises(StorageError, match="too long"):
        library.save(match.record)
    assert read_record(path).extra == {}


def test_two_copies_playing_one_game_both_keep_theirs(library):
    match, path = saved(library)
    other_library = Library(library.folder)
    other = other_library.open(path).record
    match.step(["draw"])
    library.save(match.record)
    assert "new save" in other_library.save(other)
    assert other_library.save(other) == library.save(match.record) == ""
    assert [read_record(game.path) for game in library.listing()] == [match.record, other]


def test_deleting_leaves_no_copy_and_touches_only_saves(library, outside):
    match, path = saved(library)
    library.save(match.record)
    library.delete(path)
    assert not list(library.folder.glob("*.rogue*"))
    with pytest.raises(StorageError):
        library.delete(outside)
    assert outside.exists()


@pytest.mark.parametrize(
    ("title", "stem"),
    [("", "die-race"), ("../a:b?", "a b"), ("Con", "Con game"), ("💀" * 60, "💀" * 30)],
)
def test_an_export_gets_a_safe_and_unused_name(library, tmp_path, title, stem):
    _, path = saved(library, sample_match(title=title))
    exports = [export(path.read_bytes(), tmp_path) for _ in range(2)]
    assert exports == [tmp_path / f"{stem}.rogue", tmp_path / f"{stem} (2).rogue"]
    assert parse_record(exports[1].read_bytes()) == read_record(path)


@pytest.mark.parametrize("seed", range(3))
def test_a_kill_while_saving_loses_no_finished_save(library, seed):
    with python_process(SAVE_FOR_EVER, library.folder) as process:
        reports = [process.stdout.readline()]
        time.sleep(Random(seed).uniform(0, 0.05))
        process.kill()
        reports += process.stdout.readlines()
    [game] = library.listing()
    record, notice = library.open(game.path)
    assert record.seed - int(reports[-1]) in (0, 1)
    assert notice == library.save(record) == ""

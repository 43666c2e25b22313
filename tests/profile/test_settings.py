import json

import pytest

from game.match.names import default_seats
from game.profile.folders import StorageError
from game.profile.settings import Settings, SettingsFile, Setup
from game.rules import GAMES

SEATS = [{"name": "Anne", "player": "human"}, {"name": "Rusty", "player": "hard"}]


@pytest.fixture
def file(tmp_path):
    return SettingsFile(tmp_path / "settings.json")


def load(file, document):
    file.path.write_text(json.dumps(document))
    return file.load()


def test_no_file_means_the_defaults(file):
    assert (file.load(), file.notice) == (Settings(), "")


def test_every_setting_survives_saving(file):
    setup = Setup(default_seats(["human", "hard"]), 1, {"special-dice": True}, True)
    settings = Settings(
        0.0, 4.0, True, 1.5, True, True, False, "castle", ["booty"], {"die-race": setup}
    )
    file.save(settings)
    assert SettingsFile(file.path).load() == settings
    setup.options, setup.starter = {}, None
    file.save(settings)
    assert (file.load(), file.notice) == (settings, "")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("volume", 80),
        ("volume", float("nan")),
        ("volume", 10**400),
        ("speed", True),
        ("speed", 3),
        ("text_size", "big"),
        ("full_screen", "no"),
        ("last_game", "chess"),
        ("lessons_offered", 3),
        ("setups", []),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_broken_entry_is_named_and_costs_no_good_one(file, key, value):
    assert load(file, {key: value, "speech": True}) == Settings(speech=True)
    assert key in file.notice


def test_a_broken_part_of_a_setup_costs_no_good_part(file):
    options = {"special-dice": True, "turbo": True}
    setups = {"die-race": {"seats": SEATS, "starter": 9, "options": options}, "castle": 3}
    [setup] = load(file, {"setups": setups}).setups.values()
    assert (setup.seats[0].name, setup.starter) == ("Anne", None)
    assert setup.usable_options("die-race") == GAMES["die-race"].complete_options(
        {"special-dice": True}
    )
    assert "set-up of castle" in file.notice


def test_a_broken_setting_is_reported_once(file):
    load(file, {"volume": 80, "speech": True, "theme": "dark", "setups": {"castle": 3}})
    assert "volume, the set-up of castle" in file.notice
    next_launch = SettingsFile(file.path)
    assert (next_launch.load(), next_launch.notice) == (Settings(speech=True), "")
    assert json.loads(file.path.read_text())["theme"] == "dark"


def test_a_lesson_that_is_not_text_costs_no_other(file):
    assert load(file, {"lessons_offered": [3, " Booty"]}).lessons_offered == ["booty"]


@pytest.mark.parametrize("game", list(GAMES))
def test_a_setup_from_before_house_rules_gets_them_and_a_choice_of_classic_holds(file, game):
    seats, classic = [*SEATS, SEATS[1]], GAMES[game].complete_options()
    released = load(file, {"setups": {game: {"seats": seats, "options": {}}}}).setups[game]
    assert released.usable_options(game) == GAMES[game].recommended_options
    chosen = load(file, {"setups": {game: {"seats": seats, "options": classic}}}).setups[game]
    assert chosen.usable_options(game) == classic


def test_a_remembered_option_that_is_not_allowed_gives_way_and_an_unknown_one_is_kept(file):
    options = {"Special-Dice ": True, "heats": 2, "turbo": True}
    settings = load(file, {"setups": {"die-race": {"seats": SEATS, "options": options}}})
    usable = settings.setups["die-race"].usable_options("die-race")
    assert usable == {"special-dice": True, "heats": 1}
    settings.remember_setup("die-race", Setup(default_seats(["human", "easy"]), None, usable))
    file.save(settings)
    assert file.load().setups["die-race"].options == usable | {"turbo": True}


def test_unknown_entries_are_written_back(file):
    setups = {"chess": {"clock": 5}, "castle": {"seats": SEATS, "moat": True}}
    settings = load(file, {"theme": "dark", "setups": setups})
    settings.setups["castle"].practice = True
    file.save(settings)
    written = json.loads(file.path.read_text())
    assert (written["theme"], written["setups"]["chess"]) == ("dark", {"clock": 5})
    assert written["setups"]["castle"]["moat"] and written["setups"]["castle"]["practice"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encoding_case_and_spaces_make_no_difference(file, encoding):
    file.path.write_bytes('{\r\n" Speed": 2,\r\n"last_game": "Castle "}'.encode(encoding))
    assert file.load() == Settings(speed=2.0, last_game="castle")


def test_an_unreadable_file_is_kept_aside_and_its_previous_copy_used(file):
    file.save(Settings(volume=0.1))
    file.save(Settings(volume=0.2))
    file.path.write_text('{"volume')
    assert file.load().volume == 0.1 and "previous copy" in file.notice
    assert [kept.read_text() for kept in file.path.parent.glob("*damaged*")] == ['{"volume']
    assert (file.load().volume, file.notice) == (0.1, "")


def test_two_copies_of_the_app_keep_each_others_changes(file):
    other = SettingsFile(file.path)
    ours, theirs = file.load(), other.load()
    ours.volume, theirs.speech = 0.3, True
    file.save(ours)
    other.save(theirs)
    file.save(ours)
    assert file.load() == Settings(volume=0.3, speech=True)


def test_a_folder_that_cannot_be_made_gives_defaults_and_a_plain_error(tmp_path):
    (tmp_path / "home").write_text("in the way")
    file = SettingsFile(tmp_path / "home" / "settings.json")
    assert file.load() == Settings()
    with pytest.raises(StorageError, match="Nothing can be saved"):
        file.save(Settings())

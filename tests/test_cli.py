import io
import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.cli import main
from game.profile.record_files import read_record
from game.rules import GAMES
from tests.match_support import BAD_FILES, ROOT, python_process, sample


class NoDisplay(Exception):
    pass


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ROGUES_TABLE_HOME", str(tmp_path / "home"))
    (tmp_path / "game.rogue").write_bytes(sample())


@pytest.fixture
def calls(monkeypatch):
    """What the commands ask of the window, which is kept from opening."""
    calls = []

    def note(*args, **named):
        calls.append(named or args)
        return 0

    stand_in = SimpleNamespace(run=note, save_screenshot=note, NoDisplay=NoDisplay)
    for module in ("scenes.launch", "driver.screenshot", "driver.self_test", "ui.window"):
        monkeypatch.setitem(sys.modules, f"game.{module}", stand_in)
    return calls


def refusal(capsys, command):
    assert main(command.split()) == 2
    out, err = capsys.readouterr()
    assert out == "" and err.count("\n") == 1
    return err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("--fly", "--fly"),
        ("simulat die-race", "simulat"),
        ("gone.rogue", "no such file"),
        ("replay", "FILE"),
        ("replay .", "cannot be read"),
        ("play chess --seats human,hard", '"chess"'),
        ("play castle", "--seats"),
        ("play castle --seats human", "2 to 4 players"),
        ("play castle --seats human,god", '"god"'),
        ("play castle --seats human,hard --seed x", "--seed"),
        ("simulate castle --seats human,hard --games 1", "no human"),
        ("simulate castle --seats hard --games 1", "2 to 4 players"),
        ("simulate castle --seats easy,easy --games 0", "--games"),
        ("simulate castle --seats easy,easy --games 1 --save game.rogue", "Nothing can be saved"),
        ("screenshot game.rogue out.png --move 6", "0 to 5"),
        ("screenshot game.rogue out.png --move -1", "0 to 5"),
        ("screenshot game.rogue out.png --seat -2", "0 to 1"),
        ("screenshot game.rogue out.png --seat 2", "0 to 1"),
        ("screenshot game.rogue out.png --size big", "such as"),
        ("screenshot game.rogue out.png --size 800x600", "1024x640"),
        ("screenshot game.rogue out.png --size 99999x99999", "at most"),
        ("screenshot game.rogue game.rogue", ".png"),
        ("screenshot game.rogue nowhere/out.png", "cannot be written"),
    ],
)
def test_a_bad_argument_is_one_line_and_exit_2(capsys, calls, command, cause):
    assert cause in refusal(capsys, command)
    assert not calls


@pytest.mark.parametrize(("data", "cause"), BAD_FILES.values(), ids=list(BAD_FILES))
def test_a_bad_file_is_one_line_and_exit_2_and_harms_nothing(capsys, calls, tmp_path, data, cause):
    (tmp_path / "game.rogue").write_bytes(data)
    for command in ("game.rogue", "replay game.rogue", "screenshot game.rogue out.png"):
        assert cause in refusal(capsys, command)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [data]
    assert not calls


@pytest.mark.parametrize(
    "command",
    [
        "--language DE",
        "--language de game.rogue",
        "game.rogue --language=de",
        "--from-launcher --language de game.rogue",
        "--language de play castle --seats human,hard:pip",
        "play castle --seats human,hard --language de",
    ],
)
def test_the_window_takes_a_language(calls, command):
    assert main(command.split()) == 0
    assert calls[0]["language"] == "de"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("--language xx", 'no language "xx"; they are en, de, es, fr, zh'),
        ("play castle --seats human,hard:meg", 'no rogue "meg"; the rogues are barnacle'),
        ("play castle --seats human:pip,hard", "a rogue needs a level, as in hard:pip"),
    ],
)
def test_an_unknown_language_or_rogue_is_named(calls, capsys, command, cause):
    assert main(command.split()) == 2
    assert cause in capsys.readouterr().err


def test_the_window_opens_on_the_menu_a_file_or_a_new_game(calls):
    for command in ("", "game.rogue", "play Castle --seats hard,Human --seed 4"):
        assert main(command.split()) == 0
    menu, file, play = calls
    assert (
        menu == {"match": None, "file": None, "language": ""} and file["file"].name == "game.rogue"
    )
    record = play["match"].record
    assert (record.game, record.seed) == ("castle", 4)
    assert [(seat.name, seat.player) for seat in record.seats] == [
        ("Rusty", "hard"),
        ("Player One", "human"),
    ]


@pytest.mark.parametrize(
    "command", ["play {} --seats easy,easy", "simulate {} --seats easy,easy --games 1"]
)
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("booty --rules pirate", 'no rules "pirate"; it has classic and house'),
        ("die-race --rules house", 'no rules "house"; it has classic'),
        ("die-race --option turbo=true", 'no option "turbo"; its options are special-dice, heats'),
        ("die-race --option special-dice=1", '"special-dice" must be true or false, not "1"'),
        ("die-race --option special-dice", '"special-dice" must be true or false, not ""'),
        ("die-race --option heats=2", '"heats" must be 1 or 3, not "2"'),
        ("booty --option duel-hull=999", '"duel-hull" must be a whole number from'),
        ("corsairs --option galleon-route=x", '"galleon-route" must be rim or lagoon, not "x"'),
    ],
)
def test_wrong_rules_get_one_line_with_what_is_allowed(capsys, calls, command, arguments, cause):
    assert cause in refusal(capsys, command.format(arguments))
    assert not calls


@pytest.mark.parametrize(
    ("arguments", "preset", "changes"),
    [
        ("", "classic", {}),
        ("--rules House", "house", {}),
        ("--option duel-hull=9 --option duel-hull=10", "classic", {"duel-hull": 10}),
        ("--option Paired-Ends=FALSE --rules house", "house", {"paired-ends": False}),
    ],
)
def test_play_takes_a_preset_and_then_each_option(calls, arguments, preset, changes):
    assert main(f"play booty --seats human,easy,easy {arguments}".split()) == 0
    booty = GAMES["booty"]
    assert calls[0]["match"].record.options == booty.complete_options(
        booty.presets[preset] | changes
    )


def test_simulate_plays_and_saves_by_the_chosen_rules_and_keeps_its_keys(capsys, tmp_path):
    command = "simulate booty --seats random,random,random --games 1 --save out --json"
    assert main([*command.split(), "--rules", "house", "--option", "fleet-hull=8"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert list(result) == ["game", "seats", "games", "seed", "shares", "intervals"]
    record = read_record(tmp_path / "out" / "booty-1.rogue")
    assert record.options == GAMES["booty"].recommended_options | {"fleet-hull": 8}
    assert record.summary.over


@pytest.mark.parametrize(
    ("changes", "heading"),
    [({}, "House rules"), ({"fleet-hull": 8}, "Custom rules"), (None, "The game is not over.")],
)
def test_replay_names_rules_that_are_not_classic(capsys, changes, heading):
    booty, seats = GAMES["booty"], [{"name": name, "player": "easy"} for name in "ABC"]
    options = {} if changes is None else booty.presets["house"] | changes
    Path("game.rogue").write_bytes(sample(game="booty", options=options, seats=seats, moves=[]))
    assert main(["replay", "game.rogue"]) == 0
    _, second, *rest = capsys.readouterr().out.splitlines()
    rules = booty.changed_options(options, 3).items()
    assert second == heading
    assert rest[:-1] == [f"  {booty.option(name).rule(value)}" for name, value in rules]


def test_no_display_is_one_line_and_exit_2(capsys, calls):
    def fail(**_named):
        raise NoDisplay("There is no display.")

    sys.modules["game.scenes.launch"].run = fail
    assert "no display" in refusal(capsys, "")


def test_a_screenshot_gets_its_arguments(calls):
    assert main(["screenshot", "game.rogue", "out.png", "--move", "0", "--seat", "1"]) == 0
    [(match, out, *rest)] = calls
    assert (len(match.history), out.name, rest) == (5, "out.png", [0, 1, (1920, 1080), ""])


def test_replay_gives_the_result_as_json(capsys):
    assert main(["replay", "game.rogue", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result == {
        "game": "die-race",
        "moves": 5,
        "over": False,
        "scores": [4, 0],
        "winners": [],
    }


def test_simulate_rotates_the_seats_and_its_saves_bear_its_shares_out(capsys, tmp_path):
    command = "simulate die-race --seats random,easy --games 4 --seed 9 --save out --json"
    assert main(command.split()) == 0
    result = json.loads(capsys.readouterr().out)
    records = [read_record(path) for path in sorted((tmp_path / "out").iterdir())]
    assert [record.seed for record in records] == [9, 9, 10, 10]
    assert [record.seats[0].player for record in records] == ["random", "easy"] * 2
    winners = [record.seats[record.summary.winners[0]].player for record in records]
    assert result["games"] == 4
    assert result["shares"] == [winners.count(level) / 4 for level in ("random", "easy")]


def test_the_version_is_the_distributions(capsys):
    assert main(["--version"]) == 0
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert capsys.readouterr().out.split() == ["rogues-table", project["version"]]


def test_a_console_that_cannot_encode_a_name_gets_a_stand_in(monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stdout", console)
    Path("game.rogue").write_bytes(sample().replace(b"Anne", "海賊".encode()))
    assert main(["replay", "game.rogue"]) == 0
    assert b"  ?? moved 4 ? 1 ? 1 = 4." in console.buffer.getvalue()


def test_a_screenshot_needs_no_display_and_is_the_same_whatever_the_settings(tmp_path):
    def shot(*more):
        command = [sys.executable, "-m", "game", "screenshot", tmp_path / "game.rogue"]
        command += [tmp_path / "out.png", "--size", "1024x640", *more]
        subprocess.run(command, cwd=ROOT, check=True, env=os.environ | {"SDL_VIDEODRIVER": "none"})
        return (tmp_path / "out.png").read_bytes()

    first = shot()
    assert not (tmp_path / "home").exists()
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "settings.json").write_text('{"text_size": 1.5}')
    assert first == shot() != shot("--move", "4")


@pytest.mark.parametrize(("command", "status"), [("replay game.rogue --json", 0), ("replay", 2)])
def test_a_windowed_app_needs_no_streams(monkeypatch, command, status):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(command.split()) == status


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
def test_a_closed_pipe_ends_the_command_quietly(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "game", "replay", tmp_path / "game.rogue", "--json"]
    ended = subprocess.run(command, cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
def test_output_to_a_full_disk_is_one_line_and_exit_2(tmp_path):
    command = [sys.executable, "-m", "game", "replay", tmp_path / "game.rogue", "--json"]
    with Path("/dev/full").open("wb") as full:
        ended = subprocess.run(command, cwd=ROOT, stdout=full, stderr=subprocess.PIPE)
    assert (ended.returncode, ended.stderr) == (2, b"rogues-table: No space left on device.\n")


def test_the_command_line_and_the_match_layer_load_neither_pygame_nor_numpy():
    modules = "game.cli, game.match.audience, game.profile.settings, game.thinking.worker"
    code = f"import sys, {modules}; print({{'pygame', 'numpy'}} & set(sys.modules))"
    assert python_process(code).communicate()[0].strip() == "set()"

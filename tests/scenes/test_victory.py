"""The first page of the results."""

from itertools import combinations

import pygame
import pytest

from game.match.names import rogue_seat
from game.match.record import Seat
from game.scenes.common.podium import Finisher, Podium
from game.scenes.common.recording import achievements_in
from game.scenes.results import results
from game.scenes.results.mode_notes import ModeNote
from game.scenes.results.tonights_tally import TonightsTally, Wins
from game.tables.die_race.story import RaceStory
from game.tables.story import Highlight
from game.thinking.worker import Job
from game.ui.art import blank
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene_stack import SceneStack
from tests.driving import (
    LONG_NAMES,
    NAMES,
    InstantWorker,
    layout_faults,
    match_of,
    pixels,
    running,
    scene_name,
    screen_text,
    sit,
)
from tests.races import BOMB, HOLD, SPRINT_SIX
from tests.support import every_game, random_moves

ANNE_WINS = SPRINT_SIX + BOMB * 3


def show_results(robot, match):
    robot.app.worker = InstantWorker()
    sit(robot, match)
    robot.press("results")
    robot.wait(10)
    return robot.stack.scene


def play_the_last_bomb(robot, moves):
    robot.app.worker = InstantWorker()
    table = sit(robot, match_of("die-race", moves))
    table.match.record.id = str(len(moves))
    table.match.follow(["draw", "die bomb"])
    table.loop.save()
    table.loop.show_new_moves()
    robot.play_to_results()
    robot.wait(10)
    return table.match


@pytest.fixture
def without_analysis(monkeypatch):
    monkeypatch.setattr(results.Analysis, "collect", lambda _analysis: False)
    monkeypatch.setattr(InstantWorker, "submit", lambda _worker, *job, urgent: Job(job[0], job[1:]))


@pytest.mark.parametrize(
    "places",
    [
        (1, 2),
        (1, 1),
        (1, 2, 3, 3),
        (1, 1, 1, 4, 5),
        (1, 1, 1, 1, 5),
        (1, 2, 2, 2, 2, 2),
        (1, 2, 3, 4, 5, 6),
        (1, 1, 1, 1, 1, 1),
    ],
    ids=str,
)
@pytest.mark.parametrize("anybody_wins", [True, False])
def test_the_podium_has_room_for_everybody_however_they_tie(places, anybody_wins):
    finishers = [
        Finisher(Seat(name, "human", seat), place, anybody_wins and place == 1, "1,250,000 hits")
        for seat, (name, place) in enumerate(zip(LONG_NAMES, places, strict=False))
    ]
    c = Canvas.for_window(blank((1024, 640)))
    Podium(finishers, "die-race/vehicle-{}").draw(c, 1)
    assert layout_faults(c) == []
    assert sum(written.text in LONG_NAMES for written in c.written) == len(places)
    boxes = [control.box for control in c.controls]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(("names", "has_names"), [(NAMES[:3], True), (LONG_NAMES, False)])
def test_tonights_tally_keeps_to_its_room(names, has_names):
    rows = [Wins(Seat(name, "human", seat), 12) for seat, name in enumerate(names)]
    c = Canvas.for_window(blank((1024, 640)))
    TonightsTally(40, rows).draw(c, Box(32, 980, 800, 74))
    assert layout_faults(c) == [] and c.controls[0].box.right <= 832
    assert (names[0] in [each.text for each in c.written]) == has_names


def test_a_rogues_last_word_hides_nothing(robot, without_analysis):
    match = match_of("die-race", ANNE_WINS, ("easy", "human"))
    match.seats[0] = rogue_seat("barnacle", "easy", 0)
    show_results(robot, match)
    remark, written = robot.stack.scene.focus.find("last-word"), robot.stack.canvas.written
    [beneath] = [each.text for each in written if each.box.overlaps(remark.box)]
    assert str(remark.label) == f"Barnacle says: {beneath[1:-1]}"


def test_a_tie_names_every_winner(robot, without_analysis):
    matches = (match_of("booty", random_moves("booty", 2, seed)) for seed in range(200))
    scene = show_results(robot, next(match for match in matches if len(match.winners()) == 2))
    assert scene.headline == "Anne and Max win!"
    assert [each.label[:2] for each in robot.controls if each.id.startswith("place:")] == ["1."] * 2
    assert screen_text(robot).count("Sunk, round") == 2


@pytest.mark.parametrize(
    ("players", "sound"),
    [(("human", "easy"), "fanfare"), (("easy", "human"), "defeat"), (("easy", "easy"), "fanfare")],
)
def test_only_a_loss_to_the_computer_goes_uncelebrated(robot, monkeypatch, players, sound):
    played = []
    monkeypatch.setattr(robot.stack.speaker, "play", lambda name, *_: played.append(name))
    show_results(robot, match_of("die-race", ANNE_WINS, players))
    assert {"fanfare", "defeat"} & set(played) == {sound}
    assert ("Not this time" in screen_text(robot)) == (sound == "defeat")


def test_new_achievements_are_on_the_page_with_all_who_earned_them(robot, without_analysis):
    big_sprint = "draw; die fuel; sprint;" + "roll 6;" * 8 + "pick 6;"
    moves = HOLD * 14 + big_sprint * 2 + BOMB * 2
    anne, max_ = achievements_in(play_the_last_bomb(robot, moves)).values()
    shared = [each for each in anne if each in max_]
    assert shared
    for _ in ("at first", "after a look at the table"):
        assert scene_name(robot) == "ResultsScene"
        assert all(str(each.title) in screen_text(robot) for each in anne + max_)
        assert f"for Anne and Max: {shared[0].title}" in str(robot.stack.scene.announcement())
        robot.press("table")
        robot.press("results")
        robot.wait(10)
    play_the_last_bomb(robot, HOLD * 14 + big_sprint * 2 + HOLD * 2 + BOMB * 2)
    assert "New achievement" not in screen_text(robot)


@pytest.mark.painted
def test_it_moves_and_then_stops_drawing(robot, monkeypatch):
    robot.app.worker = InstantWorker()
    sit(robot, match_of("die-race", ANNE_WINS))
    robot.press("results")
    frames = set()
    for _ in range(4):
        robot.wait(0.5)
        frames.add(pixels(robot.stack))
    assert len(frames) == 4
    robot.wait(10)
    draws = []
    monkeypatch.setattr(SceneStack, "draw", lambda stack: draws.append(stack))
    for _ in range(10):
        robot.wait()
    assert draws == []


@pytest.mark.painted
def test_with_reduced_motion_it_is_whole_at_once(robot):
    robot.app.worker, robot.stack.reduced_motion = InstantWorker(), True
    sit(robot, match_of("die-race", ANNE_WINS))
    robot.press("results")
    robot.wait()
    at_once = pixels(robot.stack)
    assert "Anne wins!" in screen_text(robot)
    robot.wait(1)
    assert pixels(robot.stack) == at_once


def test_enter_skips_the_entrance_before_it_starts_a_rematch(robot, without_analysis):
    sit(robot, match_of("die-race", ANNE_WINS))
    robot.press("results")
    robot.key(pygame.K_RETURN)
    assert "Anne wins!" in screen_text(robot)
    robot.key(pygame.K_RETURN)
    assert not robot.stack.scene.match.is_over


def test_a_games_highlights_and_a_modes_note_are_shown_and_spoken(robot, monkeypatch):
    pressed = []
    copy = Action("Copy", lambda: pressed.append("copy"), id="copy")
    monkeypatch.setattr(
        RaceStory, "highlights", lambda *_: [Highlight("Best video", "Cat Ramp", 1)]
    )
    monkeypatch.setattr(
        results, "mode_notes", lambda *_: [ModeNote("day", "Daily", ["Day 3"], copy)]
    )
    scene = show_results(robot, match_of("die-race", ANNE_WINS))
    spoken = " ".join(map(str, scene.description()))
    for text in ("Best video", "Cat Ramp", "Daily", "Day 3"):
        assert text in screen_text(robot) and text in spoken
    robot.press("copy")
    assert pressed == ["copy"]


@pytest.mark.parametrize("device", ["mouse", "keys", "gamepad"])
def test_the_page_leads_to_a_moment_the_coach_and_another_game(tmp_path, device):
    with running(tmp_path, device) as robot:
        show_results(robot, match_of("die-race", ANNE_WINS))
        moment = next(it.id for it in robot.controls if it.id.startswith("moment:") and it.press)
        for control, scene in ((moment, "ReviewScene"), ("coach", "CoachScene")):
            robot.press(control)
            assert scene_name(robot) == scene
            robot.key(pygame.K_ESCAPE)
        robot.press("another-game")
        robot.press("game:castle")
        assert scene_name(robot) == "SetupScene" and "Castle" in screen_text(robot)


@pytest.mark.parametrize(("players", "is_exact"), [(2, True), (3, False)])
def test_the_coach_says_exact_only_where_it_is(robot, players, is_exact):
    show_results(robot, match_of("die-race", ANNE_WINS, ["human"] * players))
    robot.press("coach")
    text = screen_text(robot).lower()
    assert ("exact" in text, "estimate" in text) == (is_exact, not is_exact)


@every_game
def test_who_conceded_is_last_under_their_own_face(robot, game, without_analysis):
    players = ["human"] + ["easy"] * 2
    match = match_of(game, random_moves(game, 3, 1), players)
    end = match.record.moves
    match = match_of(game, end[: match.record.steps[2]], players)
    match.concede(0)
    match.follow(end[len(match.history) :])
    show_results(robot, match)
    assert [each.label for each in robot.controls if each.id == "place:0"] == ["3. Anne, Conceded"]
    assert "Not this time" in screen_text(robot)
    assert layout_faults(robot.stack.canvas) == []

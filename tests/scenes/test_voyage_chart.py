"""The Voyage's chart, its summaries and lessons, and its finale."""

from dataclasses import replace

import pytest

from game.catalogue import CATALOGUE
from game.modes.voyage import Voyage
from game.modes.voyage_forecast import likely_length
from game.scenes.campaign import chart
from game.scenes.common.recording import Recorder
from game.ui.scene_stack import SceneStack
from tests.driving import (
    finish_lesson_game,
    from_the_menu,
    match_of,
    running,
    scene_name,
    screen_text,
)
from tests.races import BOMB, SPRINT_SIX


def open_voyage(robot, games, *points, players=("human", "human", "easy")):
    voyage = Voyage.planned(match_of("die-race", players=players).seats, games)
    for leg, earned in zip(voyage.legs, points, strict=False):
        leg.points = earned
    robot.app.voyages.save(voyage)
    robot.app.navigator.show_voyage()
    robot.wait(0)
    return robot.stack.scenes[1]


def play_a_race(robot, names):
    match = match_of("die-race", SPRINT_SIX + BOMB * 3, names=names)
    match.record.id, match.record.seed = "".join(names), len("".join(names))
    Recorder(robot.app.profile).record_result(match)


def test_every_game_has_a_harbour_of_its_own_before_the_fortress():
    harbours = {chart.harbour(game) for game in CATALOGUE}
    assert len(harbours) == len(CATALOGUE)
    assert max(harbours) < chart.harbour(chart.FORTRESS)


def test_the_ship_sails_from_the_last_game_to_the_next_and_the_chart_then_rests(robot, monkeypatch):
    scene, places = open_voyage(robot, ["die-race", "corsairs"], [4, 1, 0]), []
    for _ in range(5):
        places.append(scene.ship_at)
        robot.wait(1)
    assert places == sorted(places) and len(set(places)) > 2
    assert (places[0], places[-1]) == (chart.harbour("die-race"), chart.harbour("corsairs"))
    assert [each.label for each in robot.controls if each.id.startswith("sailor:")] == [
        "Anne, 4 points",
        "Max, 1 point",
        "Mabel, 0 points",
    ]
    draws = []
    monkeypatch.setattr(SceneStack, "draw", lambda stack: draws.append(stack))
    for _ in range(10):
        robot.wait()
    assert draws == []


def test_with_reduced_motion_the_ship_is_already_there(robot):
    robot.stack.reduced_motion = True
    assert open_voyage(robot, ["booty", "castle"]).ship_at == chart.harbour("booty")


@pytest.mark.parametrize(
    ("durations", "length"),
    [
        ([(10, 10), (5, 20)], "25 min"),
        ([(30, 30)] * 2, "1 h"),
        ([(40, 50), (29, 29)], "1 h 15 min"),
    ],
)
def test_the_likely_length_adds_up_the_boxes(monkeypatch, durations, length):
    games = {at: replace(CATALOGUE["clip"], duration=each) for at, each in enumerate(durations)}
    monkeypatch.setattr("game.modes.voyage_forecast.CATALOGUE", games)
    assert likely_length(games) == length


def test_planning_and_the_chart_show_the_length_of_what_is_left(robot):
    robot.press("the-voyage")
    assert f"5 games, about {likely_length(CATALOGUE)}" in screen_text(robot)
    robot.press("port:castle")
    assert f"4 games, about {likely_length(set(CATALOGUE) - {'castle'})}" in screen_text(robot)
    open_voyage(robot, ["castle", "booty"], [4, 1, 0])
    assert f"Game 2 of 2 · about {likely_length(['booty'])} to go" in screen_text(robot)


def test_the_summary_comes_only_while_the_game_is_new_to_a_person(robot):
    play_a_race(robot, ["Anne", "Kit"])
    open_voyage(robot, ["die-race", "booty"])
    robot.press("play-leg")
    for text in ("New to Max", "There is no finish line"):
        assert text in screen_text(robot) and text in str(robot.stack.scene.announcement())
    assert not robot.app.voyages.load().legs[0].begun
    play_a_race(robot, ["Max", "Ola"])
    open_voyage(robot, ["die-race", "booty"])
    robot.press("play-leg")
    assert scene_name(robot) == "PlayScene"


@pytest.fixture
def lesson(robot):
    open_voyage(robot, ["die-race", "booty"])
    for control in ("play-leg", "teach-me"):
        robot.press(control)
    assert scene_name(robot) == "LessonScene"
    return robot.stack.scene


@pytest.mark.parametrize("presses", [["skip-the-lesson"], ["menu", "leave-the-table"]])
def test_a_lesson_that_is_left_leads_back_to_the_voyage(robot, lesson, presses):
    for control in presses:
        robot.press(control)
    assert scene_name(robot) == "VoyageScene"


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_lesson_that_is_finished_leads_back_to_the_voyage(robot, lesson, plays_on):
    while lesson.lesson.step:
        robot.settle()
        if moves := lesson.lesson.step.moves:
            lesson.commit(list(moves))
        else:
            robot.press("read-on")
    robot.settle()
    assert "Lesson complete" in screen_text(robot)
    if plays_on:
        robot.press("play-on")
        finish_lesson_game(robot)
    robot.press("voyage")
    assert scene_name(robot) == "VoyageScene"
    assert robot.app.voyages.load().totals() == [0, 0, 0]


@pytest.mark.parametrize("device", ["mouse", "keys", "gamepad"])
def test_the_finale_crowns_every_champion_and_leads_on(tmp_path, device):
    with running(tmp_path, device) as robot:
        open_voyage(robot, ["die-race", "booty"], [4, 1, 0], [1, 4, 0])
        for _ in ("the ship arrives", "the podium rises"):
            robot.wait(10)
        assert "Anne and Max are the champions" in str(robot.stack.scene.announcement())
        for text in ("Anne and Max win!", "Die Race 2000 Anne won.", "Booty! Max won."):
            assert text in screen_text(robot)
        robot.press("chart")
        robot.wait(1)
        assert scene_name(robot) == "VoyageScene"
        robot.press("finale")
        robot.wait(10)
        robot.press("new-voyage")
        assert scene_name(robot) == "PlanningScene"


def test_a_voyage_in_which_nobody_scored_ends_without_a_champion(robot):
    open_voyage(robot, ["die-race", "booty"], [0, 0], [0, 0], players=("human", "human"))
    for _ in ("the ship arrives", "the podium rises"):
        robot.wait(10)
    assert "Nobody wins!" in screen_text(robot) and "no champion" in screen_text(robot)
    assert robot.app.profile.statistics.voyages() == []


def test_after_the_finale_the_menu_leads_to_a_new_voyage(robot):
    open_voyage(robot, ["die-race", "booty"], [4, 1, 0], [1, 4, 0])
    from_the_menu(robot, "the-voyage")
    robot.wait(10)
    assert scene_name(robot) == "FinaleScene"
    from_the_menu(robot, "the-voyage")
    assert scene_name(robot) == "PlanningScene"
    assert len(robot.app.profile.statistics.voyages()) == 1

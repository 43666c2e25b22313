"""The Road through the real screens."""

import pygame
import pytest

from game.modes.road import challenges
from game.modes.road.challenges import FINALE, islands
from game.modes.road.judging import run_of
from game.modes.road.measures import measure
from game.scenes.common.challenge_items import goal_tally
from game.ui.keys import ARROWS
from tests.driving import scene_name, screen_text
from tests.road_support import ANNE, race_with_goals


@pytest.fixture
def short_race(monkeypatch):
    """The first stop ends with the player's first sprint, and gives two stars."""
    stop = race_with_goals(0, 0, 999, until={"longest-sprint": 1}, counter="Spaces")
    monkeypatch.setitem(challenges.islands(), "die-race", (stop, *islands()["die-race"][1:]))
    return stop


def play_to_the_end(robot):
    for _ in range(500):
        robot.settle()
        if scene_name(robot) == "RoadEndingScene":
            return robot.wait(2)
        robot.take_turn()
    raise AssertionError("the attempt did not end")


def test_a_newcomer_is_led_to_the_first_stop_by_way_of_the_lesson(robot):
    assert "New here?" in screen_text(robot)
    for control in ("road", "play", "teach-me"):
        robot.press(control)
    assert scene_name(robot) == "LessonScene"
    robot.press("skip-the-lesson")
    assert robot.stack.scene.chosen is islands()["die-race"][0]
    robot.press("play")
    assert scene_name(robot) == "RoadAttemptScene"


def test_an_attempt_ends_at_its_limit_earns_stars_and_stays_out_of_the_statistics(
    robot, short_race
):
    app = robot.app
    app.navigator.play(match := short_race.start(ANNE, seed=1), is_new=True)
    robot.settle()
    assert "Spaces: 0 of 1" in screen_text(robot)
    play_to_the_end(robot)
    assert match.is_cut_short and "Challenge won!" in screen_text(robot)
    assert app.road.progress("Anne").met(short_race) == {0, 1}
    assert app.profile.statistics.results() == []
    assert app.profile.library.latest_unfinished() is None
    app.navigator.resume(match.record.id)
    robot.wait()
    assert "The challenge is over." in screen_text(robot)


def test_an_attempt_is_resumed_from_the_chart_and_a_retry_replaces_it(robot, short_race):
    app = robot.app
    app.navigator.play(match := short_race.start(ANNE, seed=1), is_new=True)
    robot.settle()
    for control in ("menu", "leave-the-table", "play"):
        robot.press(control)
    assert robot.stack.scene.match.record.id == match.record.id
    for control in ("menu", "try-again"):
        robot.press(control)
    again = robot.stack.scene.match.record
    assert again.seed != match.record.seed
    assert [saved.id for saved in app.profile.library.listing()] == [again.id]


def test_an_ended_attempt_at_an_unknown_stop_opens_as_a_game(robot):
    match = race_with_goals(0, 0, 0, id="from-a-later-version").start(ANNE, seed=1)
    match.cut_short()
    robot.app.navigator.play(match, is_new=False)
    robot.wait()
    robot.press("results")
    assert scene_name(robot) == "ResultsScene"


def test_the_goals_count_only_what_the_table_has_shown(robot):
    match = islands()["die-race"][0].start(ANNE, seed=1)
    match.follow(["draw", "die fuel"])
    robot.app.navigator.play(match, is_new=False)
    robot.settle()
    scene = robot.stack.scene
    scene.match.follow(["sprint", "roll 6", "pick 6"])
    scene.loop.show_new_moves()
    scene.pause()
    assert "(You: 0)" in str(robot.stack.scene.announcement())


@pytest.mark.parametrize("stop", challenges.all_challenges(), ids=lambda it: it.id)
def test_a_tally_can_be_made_before_the_first_move_is_shown(stop):
    run = run_of(stop, stop.start(ANNE, seed=1), len(stop.moves))
    assert run.events == []
    assert all(measure(name, run) == 0 for name in stop.until)
    assert isinstance(goal_tally(stop.goals[0], run, is_over=False), str)


@pytest.mark.parametrize(
    "stop", [it for it in challenges.all_challenges() if it.answer], ids=lambda it: it.id
)
def test_a_hint_in_a_puzzle_follows_its_answer(robot, stop):
    robot.app.navigator.play(match := stop.start(ANNE, seed=1), is_new=True)
    scene, view = robot.stack.scene, match.view(stop.seat)
    scene.on_hint(view, [next(move for move in view.legal if move != stop.answer[0])])
    assert str(scene.animator.story.step(view, stop.answer[:1])) in str(scene.hint_text)
    robot.settle()


def test_a_win_in_the_finale_leads_to_the_celebration_and_back(robot, monkeypatch):
    finale = race_with_goals(0, 0, 999, id=islands()[FINALE][0].id, until={"sprints": 1})
    monkeypatch.setitem(challenges.islands(), FINALE, (finale,))
    robot.app.navigator.play(finale.start(ANNE, seed=1), is_new=True)
    play_to_the_end(robot)
    robot.press("onward")
    robot.wait(2)
    assert "The Road is yours!" in screen_text(robot)
    assert "91 stars are still to be won." in screen_text(robot)
    robot.press("road")
    assert scene_name(robot) == "RoadScene"


def test_the_last_star_is_celebrated_and_the_menu_offers_no_more(robot, short_race, monkeypatch):
    monkeypatch.setattr("game.modes.road.progress.most_stars", lambda: 2)
    robot.app.navigator.play(short_race.start(ANNE, seed=1), is_new=True)
    play_to_the_end(robot)
    for control in ("onward", "menu"):
        robot.press(control)
        robot.wait(2)
        assert "Every star is yours!" in screen_text(robot)


def test_the_arrows_reach_every_stop_and_choose_it(robot):
    robot.press("road")
    scene = robot.stack.scene
    reached, ahead = set(), [f"stop:{scene.chosen.id}"]
    while ahead:
        reached.add(start := ahead.pop())
        for key in ARROWS:
            scene.focus.move_to(scene.focus.find(start))
            scene.focus.key_down(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
            if (end := scene.focus.focused_id).startswith("stop:") and end not in reached:
                ahead.append(end)
    assert reached == {f"stop:{stop.id}" for stop in challenges.all_challenges()}
    scene.focus.move_to(scene.focus.find("stop:harbour-run"))
    robot.key(pygame.K_DOWN)
    robot.key(pygame.K_RIGHT)
    assert f"stop:{scene.chosen.id}" == scene.focus.focused_id != "stop:harbour-run"

"""The results' coach, and review."""

import pygame
import pytest

from game.rules import ALL
from tests.driving import await_analysis, match_of, scene_name, screen_text, sit
from tests.races import BOMB, HOLD

# With the last bomb due and the bag nearly empty, Anne still holds; Max sprints.
BLUNDER = BOMB * 2 + HOLD * 31 + "draw; die fuel; sprint;" + "roll 3;" * 16 + "pick 3;" + BOMB


@pytest.fixture
def analysis(robot):
    sit(robot, match_of("die-race", BLUNDER))
    robot.press("Results")
    return await_analysis(robot)


def test_luck_and_skill_add_up_to_the_result(analysis):
    first, last = analysis.chances[0], analysis.chances[-1]
    assert first[0] == pytest.approx(0.53555, abs=1e-4)
    assert last == [0, 1]
    for seat, (luck, skill) in enumerate(zip(analysis.luck(), analysis.skill(), strict=True)):
        assert first[seat] + luck + skill == pytest.approx(last[seat])
    assert sum(analysis.skill()) == pytest.approx(0)
    assert -1 < analysis.skill()[0] < 0


def test_the_costliest_mistake_comes_first_with_the_better_move(robot, analysis):
    losses = [judged.loss for judged in analysis.mistakes()]
    assert len(losses) > 1 and losses == sorted(losses, reverse=True)
    worst = analysis.mistakes()[0]
    assert (worst.choice.moves, worst.verdict.best) == (["hold"], ("sprint",))
    assert "biggest mistake" in screen_text(robot)
    robot.press("mistake")
    assert analysis.marks[robot.stage.scene.mark] == worst.choice.at
    assert "Better: Sprint with" in screen_text(robot)


def test_the_roll_that_won_is_a_turning_point(robot, analysis):
    assert "Max sprinted and rolled 3, 3, 3" in screen_text(robot)


def test_review_steps_and_plays_through_the_real_table(robot, analysis):
    robot.press("Review")
    review, match = robot.stage.scene, robot.stage.scenes[0].match
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT):
        robot.key(key)
    assert review.showing.table.view == match.view_at(2, ALL)
    robot.press("run")
    for _ in range(80):
        robot.wait(5)
    assert review.showing.table.view == match.view(ALL)


def test_play_on_from_here_is_a_practice_game_with_new_dice(robot, analysis):
    old = robot.stage.scenes[0].match.record
    robot.press("mistake")
    robot.press("Play on from here")
    new = robot.stage.scene.match.record
    assert scene_name(robot) == "PlayScene"
    assert new.moves == old.moves[: analysis.mistakes()[0].choice.at]
    assert new.practice and new.seed != old.seed

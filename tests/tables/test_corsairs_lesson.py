"""The lesson of Quarreling Corsairs."""

from game.modes.lessons import Lesson
from game.rules import GAMES
from game.scenes.play.spotlight import spotlight_on
from game.ui.assets import shipped
from tests.corsairs_support import (
    HOUSE,
)
from tests.driving import running, without_pictures


def test_the_lesson_teaches_the_house_rules_and_sending_the_ship_alone():
    lesson = Lesson(shipped("saves") / "lessons", "corsairs")
    rules = GAMES["corsairs"].rules(2, HOUSE)
    assert lesson.match.view(0).rules == rules
    assert any(f"chests of **{rules.chest_gold} gold**" in step.say for step in lesson.steps)
    assert any(step.button == "move-ship" for step in lesson.steps)


@without_pictures()
def test_the_gold_button_or_else_a_click_plays_each_step_of_the_lesson(tmp_path):
    with running(tmp_path) as robot:
        robot.app.navigator.start_lesson("corsairs")
        scene = robot.stack.scene
        for number, step in enumerate(scene.lesson.steps, 1):
            robot.wait()
            robot.settle()
            lit = scene.lit(robot.controls)
            cells = [control.box for control in robot.controls if control.id.startswith("space:")]
            assert lit and not spotlight_on(lit, cells, []).in_front, "a space eats the outline"
            for _ in range(2):
                gold = [control for control in robot.controls if control.primary]
                if scene.lesson.number < number and gold:
                    robot.use(gold[0])
                elif scene.lesson.number < number:
                    robot.press(f"space:{step.moves[-1].split()[1]}")
            assert scene.lesson.number == number, step.say

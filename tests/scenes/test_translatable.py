"""Every screen in a pseudo-language: none may show or speak a text that bypassed the catalogue."""

from game.match.names import PLAIN_NAMES
from game.scenes.play.lesson import LessonScene
from game.text.languages import LANGUAGES
from tests.driving import running, without_pictures
from tests.every_screen import every_screen
from tests.pseudo_language import NAMES, pseudo_language
from tests.support import every_game

OWN_NAMES = [language.name for language in LANGUAGES.values()]


@without_pictures()
def test_every_screen_is_in_the_catalogue(tmp_path):
    with pseudo_language() as shown, every_screen(tmp_path, NAMES) as (stack, scenes):
        menu = stack.scenes[0]
        for scene in (menu, *scenes):
            stack.scenes = [menu, scene]
            stack.draw()
            shown.update([scene.announcement(), *scene.description()])
    assert "\n".join(shown.untranslated(tmp_path, *OWN_NAMES, *PLAIN_NAMES)) == ""


@every_game
@without_pictures()
def test_a_lesson_and_every_page_of_the_rules_are_in_the_catalogue(tmp_path, game):
    with pseudo_language() as shown, running(tmp_path) as robot:
        lesson = LessonScene(robot.app, game)
        shown.update(text for step in lesson.lesson.steps for text in (step.note, step.correction))
        robot.stack.start(lesson)
        robot.wait()
        robot.press("rules")
        for chapter in [each.id for each in robot.controls if each.id.startswith("chapter:")]:
            robot.press(chapter)
    assert shown.untranslated(*(seat.name for seat in lesson.match.seats)) == []

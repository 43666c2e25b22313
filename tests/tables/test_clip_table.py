"""How One Clip Wonder's table is laid out and drawn."""

import pygame
import pytest

from game.ai import choose
from game.match.match import Match
from game.match.names import default_seats
from game.rules.clip import events
from game.scenes.play.lesson import LessonScene
from game.tables.clip import wording
from game.tables.event_animator import EventAnimator
from game.tables.registry import TABLES
from game.tables.story import finish_of
from game.ui import art
from game.ui.canvas import Canvas
from game.ui.sound import Speaker
from tests.driving import (
    crowded,
    layout_faults,
    match_of,
    running,
    sit,
    still,
    without_pictures,
)
from tests.tables.clip_desk import deal


def test_the_buttons_keep_their_places_whatever_is_selected(tmp_path):
    with running(tmp_path) as robot, without_pictures():
        sit(robot, match_of("clip", deal("grrlz", "possessed"), ["human", "easy", "easy"]))
        places = set()
        for name in ("idea:groin", "idea:haiku", "secret:grrlz", "secret:possessed", "plaque:1"):
            robot.press(name)
            places |= {(k.id, k.box) for k in robot.controls if k.id in ("discard", "confirm")}
    assert len(places) == 2


def test_the_largest_text_reaches_the_scores_and_the_labels(tmp_path):
    match, heights = crowded("clip", 0.5), []
    for text_size in (1.0, 1.5):
        canvas = still(tmp_path, match, match.actor, (1024, 640), text_size).canvas
        assert layout_faults(canvas) == []
        written = {each.text: each.box.h for each in canvas.written}
        score = f"{max(match.view(None).banks):,}"
        heights.append([written[text] for text in (score, "Wince to beat", "Flips left", "Bin")])
    assert all(large > 1.2 * usual for usual, large in zip(*heights, strict=True))


def test_the_gold_button_of_each_lesson_step_is_the_step_or_there_is_none(tmp_path):
    def gold():
        actions = scene.actions()
        return [tuple(action.moves) for action in actions if action.primary and not action.why_not]

    with running(tmp_path) as robot, without_pictures():
        robot.stack.start(scene := LessonScene(robot.app, "clip"))
        for step in scene.lesson.steps:
            while not scene.step:
                scene.update(60)
                if scene.animator.is_waiting:
                    scene.loop.resume()
            robot.wait(1)
            assert scene.step is step and gold() in ([], [step.moves])
            if not gold():
                robot.press(f"secret:{step.moves[0].split()[1]}")
                assert gold() == [step.moves]
            robot.key(pygame.K_RETURN)


@pytest.mark.parametrize("moves", [deal()[:6], deal("grrlz", "possessed")], ids=["pass", "turn"])
def test_drawing_changes_nothing(moves):
    def draw():
        c = Canvas.for_window(art.blank((192, 108)))
        table.draw(c)
        return pygame.image.tobytes(c.finish(), "RGB")

    def state():
        return repr(table.display), repr(vars(table.selection))

    match = match_of("clip", moves, ["human"] * 3)
    table = EventAnimator(match, match.view(0), Speaker()).table
    table.ask(match.view(0).legal)
    before = state()
    assert draw() == draw()
    assert state() == before


@pytest.mark.parametrize(
    ("goal", "label"), [(500_000, "500k"), (1_000_000, "1M"), (1_250_000, "1.25M")]
)
def test_the_table_and_the_story_name_the_hits_to_win(tmp_path, goal, label):
    options = {"hits-to-win": goal}
    match = Match.start("clip", default_seats(["easy"] * 3), options, seed=3)
    story = TABLES["clip"].story_for(match.record)
    assert story.status(match.view(0)).endswith(f"first to {goal:,} hits")
    while not match.is_over:
        match.step(choose(match.view(match.actor), "easy"))
    finish = finish_of(match)
    [end] = finish.every(events.GameEnded)
    assert f"reached {goal:,} hits" in str(story.ending(finish))
    assert f"reached {goal:,} hits" in str(story.tell(end).text)
    assert wording.short_hits(goal) == label
    six = match_of("clip", [], ["human"] * 6, options)
    assert layout_faults(still(tmp_path, six, 0, (1024, 640)).canvas) == []

"""The frame around every table: the recap, the docked log, tips and messages."""

from unittest.mock import patch

import pygame
import pytest
from pygame import Event

from game.match.match import Match
from game.match.press_guard import GUARD_SECONDS
from game.profile.settings import SettingsFile
from game.scenes.play import rule_tips
from game.scenes.play.spotlight import is_cut, spotlight_on
from game.tables.game_log import GrowingLog, game_log
from game.tables.recap import moves_since_last_turn, recap_for
from game.tables.registry import TABLES
from game.tables.story import Line, News, RuleTip
from game.ui import tips
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import PLAY_AREA, SCREEN, Box
from tests.driving import (
    crowded,
    layout_faults,
    match_of,
    running,
    scene_name,
    screen_text,
    sit,
    without_pictures,
)
from tests.support import random_moves

WIDE = (1280, 720)
ROBBERY = "Max robbed Anne."
NEWS = [
    News(Line(1, "Max sailed a long way round the islands, and back.")),
    News(Line(1, ROBBERY), victims=(0,)),
    News(Line(0, "Anne rolled her own dice.")),
    News(Line(1, "Max took the lead."), weight=2),
    *(News(Line(1, f"Max did small thing number {number} of many.")) for number in range(6)),
]


def castle(turns, players=("human", "easy")):
    """At the start of a turn, after this many."""
    match = match_of("castle", players=players)
    for move in random_moves("castle", 2, 1):
        actors = [entry.actor for entry in match.history if entry.actor >= 0] + [match.actor]
        if match.actor >= 0 and sum(map(int.__ne__, actors, actors[1:])) == turns:
            return match
        match.follow([move])
    raise AssertionError("the game is too short")


def with_story(match, method, result):
    story = TABLES[match.game_id].story_for(match.record)
    return patch.object(type(story), method, lambda *_: result)


def control(robot, control_id):
    return robot.stack.scene.focus.find(control_id)


def point_at(robot, control_id):
    position = robot.stack.canvas.to_pixel(control(robot, control_id).box.centre)
    pygame.event.post(Event(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0)))
    for _ in range(3):
        robot.wait()


def test_the_recap_covers_the_rivals_turn_and_stays_for_the_whole_of_ones_own():
    match = castle(2)
    moves = moves_since_last_turn(match, 0)
    assert match.history[moves.start - 1].actor == 0 and moves.stop == len(match.history)
    assert {entry.actor for entry in match.history[moves.start :] if entry.actor >= 0} == {1}
    match.step(["draw"])
    assert moves_since_last_turn(match, 0) == moves


def test_the_recap_puts_what_was_done_to_the_reader_first_and_leaves_out_their_own_doings():
    match = castle(2)
    with with_story(match, "recap", NEWS):
        story = TABLES["castle"].story_for(match.record)
        recap, rivals = recap_for(match, story, 0, 0), recap_for(match, story, 1, 1)
    assert [each.line.text for each in recap.top(2)] == [ROBBERY, "Max took the lead."]
    assert "own dice" not in str(recap.in_words(99))
    assert not any(each.is_personal for each in rivals.lines)


def test_the_readers_own_blow_comes_last_in_the_recap():
    match = castle(2)
    news = [News(Line(0, "Anne robbed Max."), (1,), 9), News(Line(1, "Max sold."))]
    with with_story(match, "recap", news):
        recap = recap_for(match, TABLES["castle"].story_for(match.record), 0, 0)
    assert [each.line.text for each in recap.lines] == ["Max sold.", "Anne robbed Max."]


def test_a_first_line_that_is_far_too_long_is_cut_and_not_left_out(robot):
    match = castle(2)
    with with_story(match, "recap", [News(Line(1, "Max went on" + " and on" * 90))]):
        sit(robot, match)
        assert "Max went on" in screen_text(robot)


def test_a_loaded_game_shows_and_speaks_its_recap_which_opens_the_log(robot):
    match, spoken = Match(castle(2).record), []
    robot.app.settings.text_size, robot.app.settings.speech = 1.5, True
    robot.app.save_settings()
    with with_story(match, "recap", NEWS), patch.object(robot.app.narrator, "voice") as voice:
        voice.say = spoken.append
        sit(robot, match)
        assert ROBBERY in screen_text(robot) and ROBBERY in spoken[0]
        assert layout_faults(robot.stack.canvas) == []
        assert not control(robot, "recap").box.overlaps(PLAY_AREA)
        robot.press("recap")
    assert scene_name(robot) == "LogScene"


def test_between_two_people_the_recap_is_made_of_public_events_alone(robot):
    match, given = castle(1, ("human", "human")), []
    story = type(TABLES["castle"].story_for(match.record))
    with patch.object(story, "recap", lambda _story, events: given.append(events) or []):
        sit(robot, match)
        robot.wait(GUARD_SECONDS)
        robot.press("take-screen")
    start = moves_since_last_turn(match, 1).start
    assert given == [[event for _, event in match.events(viewer, start)] for viewer in (None, 1)]
    assert given[0] != given[1]


def test_buttons_stay_in_sight_while_ones_own_short_step_is_shown(robot):
    scene = sit(robot, castle(2))
    take = next(text for text in robot.stack.canvas.written if text.text == "Take")
    robot.key(pygame.K_w, seconds=0.01)
    assert scene.loop.is_animating and control(robot, "action:take") is None
    assert take.box in [text.box for text in robot.stack.canvas.written if text.text == "Take"]
    assert control(robot, "recap")


@without_pictures()
def test_the_log_docks_beside_the_table_follows_play_and_is_remembered(tmp_path):
    with running(tmp_path, size=WIDE) as robot:
        scene = sit(robot, castle(2))
        for name in ("log", "dock"):
            robot.press(name)
        assert SettingsFile(robot.app.profile.folders.config / "settings.json").load().log_docked
        assert not control(robot, "docked-log").box.overlaps(SCREEN)
        robot.press("action:draw")
        robot.settle()
        assert str(game_log(scene.match, 0)[-1].line.text) in [
            text.text for text in robot.stack.canvas.written if text.box.x > SCREEN.right
        ]
        robot.press("undock")
        assert robot.stack.canvas.bounds == SCREEN


@pytest.mark.parametrize("game", TABLES)
@without_pictures()
def test_every_table_fits_beside_the_docked_log(tmp_path, game):
    with running(tmp_path, size=WIDE) as robot:
        robot.app.settings.log_docked, robot.app.settings.text_size = True, 1.5
        robot.app.save_settings()
        match = crowded(game, 0.3)
        match.record.open_hands = game != "booty"
        scene = sit(robot, match)
        scene.look_as(match.actor)
        robot.stack.scenes = [scene]
        robot.stack.draw()
        assert control(robot, "docked-log") and layout_faults(robot.stack.canvas) == []


def test_the_smallest_window_has_no_room_for_a_docked_log(robot):
    robot.app.settings.log_docked = True
    sit(robot, castle(2))
    assert control(robot, "docked-log") is None
    robot.press("log")
    assert "wider" in control(robot, "dock").why_not


def test_a_growing_log_forgets_what_was_taken_back():
    match = castle(4)
    log, earlier = GrowingLog(match, 0), len(castle(2).history)
    log.until(len(match.history))
    match.rewind(earlier)
    match.step([next(move for move in match.view(0).legal)])
    assert log.until(len(match.history)) == game_log(match, 0)


def test_a_rule_tip_is_shown_once_to_each_player_clear_of_its_control(robot):
    match = castle(2)
    with with_story(match, "rule_tips", [RuleTip("deck", "The deck runs out.", "deck")]):
        sit(robot, match)
        assert "The deck runs out." in screen_text(robot)
        assert not control(robot, "rule-tip").box.overlaps(control(robot, "deck").box)
        assert layout_faults(robot.stack.canvas) == []
        robot.key(pygame.K_o)
        assert control(robot, "rule-tip") is None
        sit(robot, castle(2))
        assert control(robot, "rule-tip") is None
        sit(robot, castle(1, ("easy", "human")))
        assert control(robot, "rule-tip")
        robot.app.navigator.start_lesson("castle")
        robot.settle()
        assert control(robot, "rule-tip") is None


def test_a_rule_tip_takes_a_narrow_shape_rather_than_hide_a_choice():
    c = Canvas.for_window(pygame.Surface((1920, 1080)))
    gap = Box(700, 400, 440, 300)
    walls = [Box(0, 0, 1920, 400), Box(0, 700, 1920, 380), Box(0, 400, 700, 300)]
    for number, wall in enumerate([*walls, Box(1200, 400, 720, 300)]):
        c.control(Control(str(number), wall, "", print))
    target = Control("target", Box(1160, 530, 40, 40), "")
    place = rule_tips._best_place(c, "The deck runs out after this round.", target)
    assert gap.joined(place) == gap


def test_a_refusal_keeps_off_its_control_and_goes_with_its_cause(robot):
    sit(robot, castle(2))
    robot.press("undo")
    [words] = [text for text in robot.stack.canvas.written if text.text == robot.stack.notice]
    undo = control(robot, "undo").box
    assert not words.box.overlaps(undo) and words.box.overlaps(undo.inset(-60))
    robot.press("action:draw")
    assert not robot.stack.notice


def test_a_tip_goes_when_its_control_is_pressed(robot):
    sit(robot, castle(2))
    with patch.object(tips, "explain") as explain:
        for is_pressed in (False, True):
            if is_pressed:
                robot.press("undo")
            explain.reset_mock()
            point_at(robot, "undo")
            assert explain.called != is_pressed
        for name in ("log", "undo"):
            point_at(robot, name)
        assert explain.call_args.args[1].id == "undo"


def test_a_spotlight_takes_a_neighbour_in_whole_or_leaves_it_out_whole():
    castle_box = Box(1000, 100, 700, 700)
    outside, inside = Box(800, 150, 300, 80), Box(950, 400, 200, 80)
    holes, in_front = spotlight_on([castle_box], [outside, inside], [])
    assert is_cut(outside, holes[0]) and is_cut(inside, holes[0])
    assert [box.encloses(outside) for box in in_front] == [True]
    assert any(hole.encloses(inside) for hole in holes)

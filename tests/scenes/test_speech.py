"""Spoken play."""

import time
from unittest.mock import Mock

import pygame
import pytest

from game.match.press_guard import GUARD_SECONDS
from game.tables.game_log import game_log
from game.ui import speech
from tests.driving import match_of, sit


@pytest.fixture
def heard(robot):
    heard = []
    robot.app.narrator.voice.say = heard.append
    robot.key(pygame.K_F5)
    return heard


def test_the_prompt_the_focus_and_each_event_are_read(robot, heard):
    sit(robot, match_of("die-race"))
    robot.key(pygame.K_TAB)
    robot.key(pygame.K_RETURN)
    robot.wait(5)
    text = "\n".join(heard)
    assert "Anne, draw a die from the bag." in text
    assert "The bag holds 36 fuel dice and 4 bombs." in text
    assert "Anne drew" in text


def test_f2_reads_the_whole_position(robot, heard):
    sit(robot, match_of("die-race", "draw; die fuel; sprint; roll 4; pick 4"))
    robot.key(pygame.K_F2)
    assert "Anne is at 4" in "\n".join(heard)


def test_a_shared_screen_speaks_a_secret_only_on_request(robot, heard):
    match = match_of("castle")
    match.resolve_chance()
    scene = sit(robot, match)
    robot.wait(GUARD_SECONDS)
    while not scene.is_choosing:
        robot.key(pygame.K_RETURN)
    hand = {str(control.label) for control in robot.controls if control.id.startswith("card:")}
    assert hand
    for _ in range(len(robot.controls)):
        robot.key(pygame.K_TAB)
    assert not any(card in text for card in hand for text in heard)
    robot.key(pygame.K_F4)
    for _ in range(len(robot.controls)):
        robot.key(pygame.K_TAB)
    assert all(any(card in text for text in heard) for card in hand)


def test_a_shared_screen_speaks_events_as_an_onlooker_hears_them(robot, heard):
    match = match_of("castle")
    sit(robot, match)
    while len(match.history) < 40:
        robot.take_turn()
    public = {str(entry.line.text) for entry in game_log(match, None)}
    private = {str(e.line.text) for seat in (0, 1) for e in game_log(match, seat)} - public
    assert private and public & set(heard)
    assert not private & set(heard)


def test_a_system_without_speech_says_so_and_plays_on(robot, monkeypatch):
    monkeypatch.setattr(speech, "open_synthesiser", Mock(side_effect=OSError))
    robot.key(pygame.K_F5)
    scene = sit(robot, match_of("die-race"))
    robot.key(pygame.K_F2)
    while robot.app.narrator.voice.is_speaking:
        robot.app.tick()
        time.sleep(0.001)
    robot.app.tick()
    assert robot.stack.notice == "No screen reader or voice was found"
    robot.press("draw")
    assert len(scene.match.history) == 2

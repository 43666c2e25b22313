"""The app while nothing can be written, and once it can be again."""

import logging

import pygame
import pytest

from game.modes.voyage import VoyageFile
from game.profile.fault_log import FaultLog
from game.profile.folders import StorageError
from game.profile.pending_writes import RETRY_SECONDS, PendingWrites
from game.profile.record_files import read_record
from game.profile.settings import SettingsFile
from game.scenes.launch import run_guarded
from tests.driving import match_of, scene_name, screen_text, sit
from tests.match_support import Clock, no_room
from tests.races import BOMB, SPRINT_SIX


@pytest.fixture
def later(robot):
    """Lets the time pass after which failed writes are tried again."""
    clock = robot.app.profile.pending_writes._clock = Clock()

    def later():
        clock.now += RETRY_SECONDS
        robot.wait()

    return later


def saved_moves(robot):
    return [read_record(game.path).moves for game in robot.app.profile.library.listing()]


def draw_once(robot):
    match = sit(robot, match_of("die-race")).match
    robot.press("draw")
    return match


def run_with(robot, *answers):
    """Run the app's own loop, with a key, a close or a call for each frame. Returns the screens."""
    answers, screens, tick = list(answers), [], robot.app.tick

    def answer():
        tick()
        screens.append((scene_name(robot), str(getattr(robot.stack.scene, "text", ""))))
        if callable(event := answers.pop(0)):
            event()
        elif event == pygame.QUIT:
            pygame.event.post(pygame.Event(event))
        else:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=event, mod=0))

    robot.app.tick = answer
    log = FaultLog(robot.app.profile.folders.logs)
    logging.getLogger().addHandler(log)
    try:
        assert run_guarded(robot.window, robot.app, log) == 0
    finally:
        logging.getLogger().removeHandler(log)
    assert not answers
    return screens


def test_a_game_that_was_left_is_saved_once_there_is_room(robot, later):
    with no_room():
        match = draw_once(robot)
        assert "Nothing can be saved" in robot.stack.notice
        robot.app.navigator.show_menu()
        later()
    assert saved_moves(robot) == []
    later()
    assert saved_moves(robot) == [match.record.moves]
    assert "everything is saved" in robot.stack.notice
    assert "Continue" in screen_text(robot)


def test_a_second_spell_without_room_is_told_too(robot, later):
    for _ in range(2):
        with no_room():
            draw_once(robot)
        assert "Nothing can be saved" in robot.stack.notice
        later()


def test_continue_goes_on_from_the_unsaved_moves_and_not_from_the_older_file(robot):
    match = match_of("die-race")
    robot.app.navigator.play(match, is_new=True)
    robot.wait()
    with no_room():
        robot.press("draw")
        robot.app.navigator.show_menu()
        robot.wait()
        robot.press("continue")
    assert len(robot.stack.scene.match.history) == 2


def test_a_result_and_the_settings_are_kept_until_there_is_room(robot, later):
    with no_room():
        robot.key(pygame.K_F11)
        sit(robot, match_of("die-race", SPRINT_SIX + BOMB * 2))
        robot.play_to_results()
    later()
    assert len(robot.app.profile.statistics.results()) == 1
    assert SettingsFile(robot.app.profile.folders.config / "settings.json").load().full_screen


@pytest.mark.parametrize(
    ("begin", "resume"),
    [
        (["Daily", "Play"], ["Daily", "Resume"]),
        (["The Voyage", "Set sail", "play-leg", "Play"], ["The Voyage", "play-leg"]),
    ],
)
def test_an_unsaved_challenge_or_voyage_is_resumed_and_not_begun_again(robot, later, begin, resume):
    matches = []
    with no_room():
        for presses in (begin, resume):
            for name in presses:
                robot.press(name)
            matches.append(robot.stack.scenes[0].match)
            robot.app.navigator.show_menu()
            robot.wait()
    later()
    assert matches[0] is matches[1]
    voyage = VoyageFile(robot.app.profile.folders.data / "voyage.json").load()
    assert bool(voyage) == ("play-leg" in resume)


def test_closing_saves_what_was_waiting(robot):
    with no_room():
        match = draw_once(robot)
    run_with(robot, pygame.QUIT)
    assert saved_moves(robot) == [match.record.moves]


@pytest.mark.parametrize("answer", [pygame.K_q, pygame.QUIT])
def test_closing_asks_each_time_that_it_would_lose_a_game(robot, answer):
    with no_room():
        draw_once(robot)
        screens = run_with(robot, pygame.QUIT, pygame.K_ESCAPE, pygame.QUIT, answer)
    assert [name for name, _ in screens[1:]] == ["UnsavedScene", "MenuScene", "UnsavedScene"]
    assert "Nothing can be saved" in screens[1][1]


def test_settings_alone_do_not_hold_up_closing(robot):
    with no_room():
        robot.key(pygame.K_F11)
        assert len(run_with(robot, pygame.QUIT)) == 1


def test_a_game_that_cannot_be_saved_can_be_exported_on_closing(robot):
    robot.app.profile.folders.saves.write_text("a file where the folder should be")
    match = draw_once(robot)
    run_with(robot, pygame.QUIT, pygame.K_e, pygame.K_q)
    assert (
        read_record(robot.app.profile.folders.exports / "die-race.rogue").moves
        == match.record.moves
    )


def test_a_folder_that_cannot_be_read_does_not_pass_for_an_empty_one(robot):
    robot.app.profile.folders.saves.write_text("a file where the folder should be")
    robot.press("Saved games")
    assert "cannot be read" in screen_text(robot)


def test_an_apology_claims_no_save_and_no_log_that_were_not_written(robot):
    with no_room():
        draw_once(robot)
        screens = run_with(robot, lambda: 1 / 0, pygame.QUIT, pygame.K_q)
    assert "Nothing can be saved" in screens[1][1]
    assert "could not be written down" in screens[1][1]


def test_a_try_that_had_to_wait_is_not_soon_repeated():
    clock, tries = Clock(), []

    def wait_for_a_lock():
        tries.append(clock.now)
        clock.now += 2
        raise StorageError("Locked.")

    pending_writes = PendingWrites(lambda _: None, clock)
    pending_writes.write("game", wait_for_a_lock)
    while clock.now < 60:
        clock.now += 1
        pending_writes.poll()
    assert tries == [0, 5, 50]

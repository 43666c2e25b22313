"""What the app promises around a table, tried at each of them."""

import pygame
import pytest

from game.match.match import Match
from game.match.press_guard import GUARD_SECONDS
from game.profile.record_files import read_record
from game.rules import GAMES
from game.scenes.common.recording import Recorder
from game.tables.game_log import game_log
from game.ui import art, palette
from game.ui.cache import PICTURES
from game.ui.painter import Painter
from game.ui.scene_stack import SceneStack
from tests.driving import (
    InstantWorker,
    StuckWorker,
    crowded,
    match_of,
    pixels,
    screen_text,
    sit,
    still,
)
from tests.match_support import new_match, play_out, play_until
from tests.support import every_game
from tests.twins import GAMES_WITH_SECRETS


def seated(game, first, others, practice=False):
    return new_match(game, f"{first} {f'{others} ' * (GAMES[game].players[0] - 1)}", 1, practice)


def await_thought(robot, game):
    robot.app.worker = worker = StuckWorker()
    match = seated(game, "hard", "hard")
    play_until(match, lambda: len(match.view(match.actor).legal) > 1)
    sit(robot, match)
    [job] = worker.jobs
    return match, job


def take_the_screen(robot):
    robot.settle()
    robot.wait(GUARD_SECONDS)
    if robot.stack.scene.focus.find("take-screen"):
        robot.press("take-screen")
    return robot.stack.scene


@every_game
def test_a_step_is_saved_before_it_is_shown(robot, game):
    match = seated(game, "human", "human")
    before = len(match.history)
    sit(robot, match).commit(match.view(match.actor).moves()[:1])
    saved = read_record(robot.app.profile.library.path_for(match.record.id))
    assert saved.moves == match.record.moves and len(saved.moves) > before


@every_game
def test_leaving_a_table_cancels_its_thinking(robot, game):
    _, job = await_thought(robot, game)
    assert not job.cancelled
    robot.app.navigator.show_menu()
    assert job.cancelled


class BrokenWorker(InstantWorker):
    def submit(self, function, *args, urgent=True):
        job = super().submit(lambda: None)
        job.failed = True
        return job


@every_game
def test_a_game_goes_on_when_its_thinking_fails_and_says_so(robot, game, caplog):
    robot.app.worker = BrokenWorker()
    match = seated(game, "hard", "hard")
    before = len(match.history)
    scene = sit(robot, match)
    for _ in range(40):
        scene.update(5)
        if robot.stack.notice:
            break
    assert len(match.history) > before and "no legal step" in caplog.text
    assert "played a random move" in str(robot.stack.notice)


def test_a_hint_that_cannot_be_worked_out_is_not_made_up(robot):
    robot.app.worker = BrokenWorker()
    scene = sit(robot, match_of("die-race", "draw; die fuel", ("human", "easy")))
    robot.press("hint")
    assert "could not work out a hint" in str(robot.stack.notice)
    assert (scene.hint_text, scene.match.record.hinted) == ("", [])


@every_game
def test_computers_are_animated_at_the_chosen_speed_and_logged(robot, game):
    def watch(speed):
        robot.app.settings.speed = speed
        match = seated(game, "random", "random")
        scene, animated, lines = sit(robot, match), 0, set()
        start = len(match.history)
        while len(match.history) < start + 40 and not match.is_over:
            scene.update(0.02)
            animated += scene.animator.is_playing
            lines.add(str(scene.animator.last_line))
        logged = {str(entry.line.text) for entry in game_log(match, None)}
        assert len(lines & logged) > 1
        return animated * 0.02 / len(match.record.steps)

    seconds_a_step = watch(1.0)
    assert seconds_a_step > 0.1
    assert watch(2.0) == pytest.approx(seconds_a_step / 2, rel=0.2)


@every_game
def test_a_table_that_waits_for_a_person_draws_nothing(robot, game, monkeypatch):
    sit(robot, crowded(game, 0.4))
    take_the_screen(robot)
    for _ in range(3):
        robot.wait(10)
    draws = []
    monkeypatch.setattr(SceneStack, "draw", lambda stack: draws.append(stack))
    for _ in range(30):
        robot.wait()
    assert draws == []


@every_game
def test_a_finished_game_counts_once_under_any_id(robot, game):
    match = play_out(seated(game, "human", "easy"))
    for match.record.id in ("first", "first", "a copy"):
        Recorder(robot.app.profile).record_result(match)
    assert len(robot.app.profile.statistics.results()) == 1


@pytest.mark.parametrize("game", GAMES_WITH_SECRETS)
@pytest.mark.painted
def test_undoing_to_another_person_shows_no_more_than_loading_there(robot, game):
    match = seated(game, "human", "human", practice=True)
    first = match.actor
    play_until(match, lambda: match.actor != first and match.is_private())
    sit(robot, match)
    take_the_screen(robot)
    robot.press("Undo")
    assert robot.stack.scene.focus.find("take-screen")
    robot.stack.draw_settled()
    undone = pixels(robot.stack)
    sit(robot, Match(match.record))
    robot.stack.draw_settled()
    assert pixels(robot.stack) == undone


@pytest.mark.parametrize("game", GAMES_WITH_SECRETS)
def test_a_rematch_is_seen_by_nobody_until_the_curtain(robot, game):
    robot.app.navigator.play(play_out(seated(game, "human", "human")).rematch(), is_new=True)
    table, viewers = robot.stack.scenes[0], set()
    robot.on_frame = lambda: viewers.add(table.animator.table.view.seat)
    robot.settle()
    assert robot.stack.scene.focus.find("take-screen") and viewers == {None}


@every_game
def test_every_seat_shows_its_emblem(tmp_path, game, monkeypatch):
    drawn, sprite = set(), Painter.sprite

    def note(painter, name, *args, **named):
        drawn.add(name)
        sprite(painter, name, *args, **named)

    monkeypatch.setattr(Painter, "sprite", note)
    # A plate that an earlier test left in the cache would not be painted again.
    PICTURES.reset((0, 0))
    match = crowded(game, 0.4)
    still(tmp_path, match, 0, (1024, 640))
    assert drawn >= {f"common/emblem-{seat.colour}" for seat in match.seats}


def test_no_two_emblems_have_the_same_shape():
    names = [f"common/emblem-{colour}" for colour in range(len(palette.SEAT_COLOURS))]
    shapes = [pygame.mask.from_surface(art.load_sprite(name, (40, 40))) for name in names]
    for index, first in enumerate(shapes):
        for second in shapes[:index]:
            common = first.overlap_area(second, (0, 0))
            assert common < 0.9 * (first.count() + second.count() - common)


def test_the_results_show_the_rolls_against_expectation(robot):
    moves = "draw; die fuel; hold;" * 4 + "draw; die fuel; sprint;" + "roll 2;" * 3 + "pick 2;"
    sit(robot, match_of("die-race", moves + "draw; die bomb;" * 3))
    robot.press("Results")
    robot.press("Coach")
    robot.wait(60)
    assert "3 rolls 0 1 3 2 0 3 0 4 0 5 0 6" in screen_text(robot)
    assert any("0.5 expected" in str(control.tip) for control in robot.controls)

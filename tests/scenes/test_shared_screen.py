"""Several people at one screen: the table stays in view, and secrets never do."""

from functools import cache

import pygame
import pytest

from game.match.match import Match
from game.match.press_guard import GUARD_SECONDS
from game.match.turn_loop import TurnState
from game.profile.record_files import read_record
from game.rules import CHANCE
from tests.driving import (
    StuckWorker,
    crowded,
    layout_faults,
    match_of,
    pixels,
    scene_name,
    screen_text,
    sit,
    still,
)
from tests.support import random_moves
from tests.twins import GAMES_WITH_SECRETS, twins

PEOPLE = ["human"] * 3
with_secrets = pytest.mark.parametrize("game", GAMES_WITH_SECRETS)
with_hands = pytest.mark.parametrize("game", ["castle", "corsairs", "clip"])


def take_the_screen(robot, match):
    scene = sit(robot, match)
    robot.wait(GUARD_SECONDS)
    robot.press("take-screen")
    assert scene.animator.table.view.seat == match.actor
    return scene


def ids(robot):
    return {control.id for control in robot.controls}


def last_turn(game, moves):
    """The match just before the last move of seat 1's rivals, and that move with its chance."""
    actors = [entry.actor for entry in match_of(game, moves, PEOPLE).history]
    at = max((index for index, actor in enumerate(actors) if actor in (0, 2)), default=0)
    stop = [*actors, 1].index(1, at + 1)
    return match_of(game, moves[:at], PEOPLE), moves[at:stop]


@cache
def twins_with_the_movers_secret(game):
    """Twin games whose differing secret belongs to the last of seat 1's rivals to move."""
    for seed in range(9):
        for pair in twins(game, 3, 1, seed):
            first, second = (last_turn(game, moves)[0] for moves in pair)
            if first.actor in (0, 2) and first.view(first.actor) != second.view(first.actor):
                return pair
    raise AssertionError("no such twins were found")


def before_big_moment(game, players=PEOPLE):
    moves = random_moves(game, 3, 2)
    history = match_of(game, moves, players).history
    at = next(i for i, entry in enumerate(history) if any(e.is_big_moment for e in entry.events))
    stop = next(index for index in range(at + 1, len(history)) if history[index].actor != CHANCE)
    start = max(index for index in range(at + 1) if history[index].actor != CHANCE)
    return match_of(game, moves[:start], players), moves[start:stop]


def commit(scene, moves):
    scene.match.follow(moves)
    scene.loop.show_new_moves()


@with_hands
def test_between_turns_the_table_is_in_view_behind_a_small_curtain(robot, game):
    robot.stack.text_size = 1.5
    scene = sit(robot, crowded(game, 0.4))
    assert (robot.stack.scene, scene.animator.table.view.seat) == (scene, None)
    assert "Show my cards" in screen_text(robot) and scene.animator.status in screen_text(robot)
    assert layout_faults(robot.stack.canvas) == []
    for _ in range(4):
        robot.key(pygame.K_RETURN, seconds=0.15)
    assert scene.animator.table.view.seat is None, "the last player's stray presses show nothing"
    robot.wait(GUARD_SECONDS)
    robot.key(pygame.K_RETURN)
    assert (robot.stack.scene, scene.animator.table.view.seat) == (scene, scene.match.actor)
    assert layout_faults(robot.stack.canvas) == []


@with_hands
def test_a_screenshot_from_a_seat_has_no_curtain_over_its_hand(tmp_path, game):
    match = crowded(game, 0.4)
    for seat in (match.actor, (match.actor + 1) % 3):
        canvas = still(tmp_path, match, seat, (1024, 640)).canvas
        assert "take-screen" not in [control.id for control in canvas.controls]


@with_secrets
@pytest.mark.painted
def test_no_frame_after_a_turn_is_committed_depends_on_a_secret(robot, game):
    def frames(moves):
        match, turn = last_turn(game, moves)
        scene, seen = take_the_screen(robot, match), []
        robot.stack.draw_settled()
        commit(scene, turn)
        while not seen or scene.loop.is_animating:
            robot.wait(0.2)
            seen.append(hash(pixels(robot.stack)))
            if scene.loop.state is TurnState.AWAITING_PRESS:
                robot.wait(GUARD_SECONDS)
                scene.loop.resume()
        return seen

    first, second = twins_with_the_movers_secret(game)
    assert frames(first) == frames(second)


@with_secrets
@pytest.mark.parametrize("key", [pygame.K_z, pygame.K_ESCAPE])
@pytest.mark.painted
def test_a_key_and_the_pause_menu_cover_the_secrets_at_once(robot, game, key):
    def covered(moves):
        take_the_screen(robot, last_turn(game, moves)[0])
        robot.key(key, seconds=0)
        return pixels(robot.stack)

    first, second = twins_with_the_movers_secret(game)
    assert covered(first) == covered(second)


def test_a_plan_that_is_half_made_outlasts_the_curtain(robot):
    scene = take_the_screen(robot, match_of("booty"))
    table = scene.animator.table
    robot.press("hide")
    assert scene_name(robot) == "HandOverScene"
    robot.wait(GUARD_SECONDS)
    robot.press("take-screen")
    assert robot.stack.scene is scene and scene.animator.table is table


def test_private_news_is_on_the_players_own_table(robot):
    moves = random_moves("clip", 3, 1)
    first_draw = next(at for at, move in enumerate(moves) if move.startswith(("play", "discard")))
    scene = take_the_screen(robot, match_of("clip", moves[:first_draw], PEOPLE))
    _, drew = scene.match.events(scene.match.actor)[-1]
    assert robot.stack.scene is scene
    assert str(scene.animator.story.caption(drew)) in screen_text(robot)


@pytest.mark.parametrize("game", ["booty", "castle", "corsairs", "clip"])
def test_a_big_moment_waits_for_everybody_and_can_be_replayed(robot, game):
    match, moves = before_big_moment(game)
    scene = take_the_screen(robot, match)
    commit(scene, moves)
    for _ in range(6):
        robot.key(pygame.K_RETURN, seconds=0.15)
    robot.wait(60)
    assert "Everyone look!" in screen_text(robot) and scene.animator.table.view.seat is None
    assert not robot.window.frame(1), "and it waits without drawing"
    robot.press("go-on")
    robot.key(pygame.K_RETURN, seconds=0.1)
    assert scene.loop.state is TurnState.ANIMATING, "a second press does not skip it"
    while scene.loop.is_animating:
        robot.take_turn() if scene.animator.is_waiting else robot.wait(5)
    end = scene.animator.table.view
    robot.press("replay")
    assert scene.loop.is_animating and scene.animator.table.view != end
    assert scene.animator.table.view.seat is None


def test_showing_ones_cards_draws_at_once_when_there_is_no_pile_to_take_from(robot):
    match = match_of("castle")
    match.resolve_chance()
    dealt = len(match.history)
    sit(robot, match)
    robot.wait(1)
    assert len(match.history) == dealt
    robot.press("take-screen")
    assert match.record.moves[dealt] == "draw"


def test_a_lone_person_is_not_called_to_look(robot):
    match, moves = before_big_moment("castle", ["human", "easy", "easy"])
    robot.app.worker = StuckWorker()
    scene = sit(robot, match)
    commit(scene, moves)
    scene.animator.skip()
    assert not scene.animator.is_playing


@with_hands
def test_open_hands_need_no_hand_over_and_show_no_computers_secrets(robot, game):
    robot.app.settings.lessons_offered.append(game)
    robot.app.navigator.show_setup(game)
    robot.wait()
    assert "open-hands" not in ids(robot), "one person has nobody to hide from"
    for name in ("player:1:0", "add", "open-hands", "start"):
        robot.press(name)
    scene, viewers = robot.stack.scene, set()
    robot.on_frame = lambda: viewers.add(scene.animator.table.view.seat)
    while len(viewers) < 2 or len(scene.match.record.steps) < 8:
        assert "take-screen" not in ids(robot)
        robot.take_turn()
    assert viewers == set(scene.match.people)
    saved = read_record(robot.app.profile.library.path_for(scene.match.record.id))
    assert saved.open_hands and Match(saved).rematch().record.open_hands


def test_hints_can_be_turned_off(robot):
    for name in ("settings", "hints", "close"):
        robot.press(name)
    scene = sit(robot, match_of("die-race", "draw; die fuel"))
    robot.key(pygame.K_h)
    assert "hint" not in ids(robot) and not scene.hint_text

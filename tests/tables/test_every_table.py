"""What every registered table has to do."""

from random import Random

import pytest

from game.ai import choose
from game.match.audience import Beat
from game.modes.lessons import Lesson
from game.rules import ALL, CHANCE, GAMES
from game.tables.event_animator import EventAnimator
from game.tables.game_log import game_log, tell
from game.tables.registry import TABLES
from game.tables.story import finish_of
from game.ui import art, tips
from game.ui.assets import shipped
from game.ui.canvas import Canvas
from game.ui.sound import Speaker
from tests.driving import (
    SIZES,
    crowded,
    finish_lesson_game,
    layout_faults,
    match_of,
    pixels,
    running,
    scene_name,
    screen_text,
    sit,
    still,
    without_pictures,
)
from tests.every_motion import careless_game, draw_every_motion
from tests.twins import GAMES_WITH_SECRETS, twins

every_table = pytest.mark.parametrize("game", list(TABLES))
_SHORTEST = {
    "booty": {"duel-hull": 8, "duel-storm": 8},
    "castle": {"draw-two": True},
    "clip": {"hits-to-win": 500_000},
    "corsairs": {"length": "short"},
}


@every_table
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_text_is_cut_or_overlaps(tmp_path, game, size):
    with without_pictures(size != SIZES[0]):
        for share in (0, 0.2, 0.4, 0.6, 0.8, 0.97, 1) if size[0] in (1024, 1920) else (0.8,):
            match = crowded(game, share)
            stack = still(tmp_path, match, match.actor or 0, size, text_size=1.5)
            assert layout_faults(stack.canvas) == [], share


@every_table
@pytest.mark.parametrize("viewer", [0, None, ALL])
def test_every_event_is_animated_for_any_viewer(game, viewer):
    with without_pictures(viewer != 0):
        match, surface = crowded(game, seed=5), art.blank((1024, 640))
        state, drawn = match.state_at(0), set()
        animator = EventAnimator(match, state.view(viewer), Speaker())
        for index, entry in enumerate(match.history):
            before, events = (
                state.view(viewer),
                [e for _, e in match.events(viewer, index, index + 1)],
            )
            state.apply(entry.move)
            after = state.view(viewer)
            animator.play([Beat(index, entry.actor, viewer, tuple(events), before, after)])
            while animator.is_playing and not drawn >= set(map(type, events)):
                animator.draw(Canvas.for_window(surface))
                animator.advance(0.29)
            drawn |= set(map(type, events))
            animator.skip()
            assert animator.table.view == after


@every_table
def test_every_motion_of_a_game_can_be_drawn(game):
    assert draw_every_motion(careless_game(game, 3, seed=0, most_steps=60), viewer=0) > 50


@every_table
def test_a_frame_built_on_the_last_is_the_same_as_one_drawn_afresh(tmp_path, game):
    with running(tmp_path) as robot:
        sit(robot, crowded(game, 0.5, player="easy"))
        for _ in range(25):
            for _ in range(3):
                robot.wait(0.11)
            robot.stack.draw()
            built = pixels(robot.stack)
            robot.stack.canvas = Canvas.for_window(robot.stack.canvas.surface)
            robot.stack.refresh()
            robot.stack.draw()
            assert pixels(robot.stack) == built


@pytest.mark.parametrize(
    ("game", "device", "people"),
    [
        *((game, *way) for game in TABLES for way in (("mouse", 1), ("keys", 2))),
        # A gamepad is translated into keys, which every game is played by.
        *((game, "gamepad", 1) for game in ("die-race", "clip")),
    ],
)
@without_pictures()
def test_a_whole_game_can_be_played(tmp_path, game, device, people):
    players = ["human"] * people + ["easy"] * max(0, GAMES[game].players[0] - people)
    options = GAMES[game].recommended_options if device == "mouse" else _SHORTEST.get(game)
    match = match_of(game, players=players, options=options)
    with running(tmp_path, device) as robot:
        sit(robot, match)
        robot.play_to_results()
        robot.wait(10)
        assert match.is_over
        assert layout_faults(robot.stack.canvas) == []


@every_table
def test_a_hint_is_what_the_primary_button_then_plays(game):
    for share in (0, 0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 0.95):
        match, played = crowded(game, share), []
        if match.is_over:
            continue
        view = match.view(match.actor)
        hint = choose(view, "easy")
        animator = EventAnimator(match, view, Speaker(), played.extend)
        animator.rest(view, view.legal)
        animator.table.suggest(hint)
        [primary] = [action for action in animator.table.actions() if action.primary]
        primary.press()
        assert played and played == hint[: len(played)]
        assert animator.story.step(view, hint) and animator.story.reason(view, hint)


@every_table
@pytest.mark.parametrize("seed", range(4))
def test_the_parts_of_a_score_add_up(game, seed):
    match = crowded(game, seed=seed)
    story, finish = TABLES[game].story_for(match.record), finish_of(match)
    seats = range(len(match.seats))
    assert [
        sum(part.value for part in story.tally(finish, seat)) for seat in seats
    ] == match.scores()
    assert tell(match)[-1].startswith("Scores: ")
    for feat in TABLES[game].achievements:
        assert art.emoji_file(feat.emoji)
        assert feat.is_earned(finish, 0) in (True, False)


@pytest.mark.parametrize("game", [game for game in GAMES_WITH_SECRETS if game in TABLES])
def test_a_rivals_secret_changes_nothing_that_is_shown(tmp_path, game):
    def shown(moves, seat):
        match = match_of(game, moves, ["human"] * 3)
        stack = still(tmp_path, match, seat, (1024, 640))
        view = match.view(seat)
        story = TABLES[game].story_for(match.record)
        hint = choose(match.view(1), "easy")
        return (
            pixels(stack),
            [(k.id, k.box, k.label, k.tip, k.why_not) for k in stack.canvas.controls],
            [(entry.heading, entry.line) for entry in game_log(match, seat)],
            story.position(view),
            story.reason(match.view(1), hint),
        )

    pairs = [pair for seed in range(2) for pair in twins(game, 3, 1, seed, count=2)]
    assert pairs
    for first, second in pairs:
        # With no seat given, it is the hand-over screen that is drawn.
        for seat in (1, None):
            assert shown(first, seat) == shown(second, seat)


@every_table
def test_every_page_of_the_rules_is_drawn_whole(tmp_path, game):
    with running(tmp_path) as robot:
        robot.app.navigator.show_rules(game, {})
        robot.wait()
        assert not any(k.id == "page:bar" for k in robot.controls), "the summary is one screen"
        robot.stack.text_size = 1.5
        for tab in [control for control in robot.controls if control.id.startswith("chapter:")]:
            robot.use(tab)
            assert layout_faults(robot.stack.canvas) == []


@every_table
@without_pictures()
def test_the_lesson_can_be_followed_and_then_played_out(tmp_path, game):
    with running(tmp_path) as robot:
        robot.app.navigator.start_lesson(game)
        scene = robot.stack.scene
        for step in scene.lesson.steps:
            robot.wait()
            robot.settle()
            if scene.animator.is_waiting:
                robot.take_turn()
                robot.settle()
            assert scene.step is step
            assert layout_faults(robot.stack.canvas) == []
            assert len(scene.lit(robot.controls)) >= len(step.spotlight), step.say
            if step.moves:
                robot.press("Hint")
            robot.use(next(control for control in robot.controls if control.primary))
        assert scene.lesson.step is None
        robot.settle()
        while scene.animator.is_waiting:
            robot.take_turn()
            robot.settle()
        assert "Lesson complete" in screen_text(robot)
        assert layout_faults(robot.stack.canvas) == []
        if not scene.match.is_over:
            robot.press("play-on")
            finish_lesson_game(robot)
        robot.press("real-game")
        assert scene_name(robot) == "SetupScene"


def test_a_lesson_note_leaves_the_hand_in_sight_where_there_is_room(tmp_path):
    with running(tmp_path) as robot:
        robot.app.navigator.start_lesson("castle")
        robot.settle()
        robot.press("Next")
        assert robot.stack.scene.step.spotlight == ("deck",)
        [note] = robot.stack.canvas.clear_of_tips
        cards = [control.box for control in robot.controls if control.id.startswith("card:")]
        assert cards and not any(note.holds(card.centre) for card in cards)


def test_an_enlarged_card_keeps_off_the_lesson_note(tmp_path):
    with running(tmp_path) as robot:
        robot.app.navigator.start_lesson("castle")
        scene = robot.stack.scene
        robot.settle()
        while list(scene.step.moves) != ["take"]:
            if scene.step.moves:
                robot.press("Hint")
            robot.use(next(control for control in robot.controls if control.primary))
            robot.settle()
        pile, shown = next(control for control in robot.controls if control.id == "pile"), []
        pile.zoom = pile.zoom._replace(draw=lambda _, box: shown.append(box))
        tips.explain(robot.stack.canvas, pile)
        [note], [card] = robot.stack.canvas.clear_of_tips, shown
        assert not card.overlaps(note)


@every_table
def test_a_wrong_move_in_a_lesson_is_not_played(game):
    lesson, refused = Lesson(shipped("saves") / "lessons", game), 0
    while step := lesson.step:
        if not step.moves:
            lesson.read_on()
            continue
        assert lesson.match.actor not in (None, CHANCE)
        before = list(lesson.match.record.moves)
        if others := [move for move in lesson.match.view(0).legal if move != step.moves[0]]:
            assert not lesson.attempt([Random(0).choice(others)])
            assert lesson.match.record.moves == before
            refused += 1
        assert lesson.attempt(list(step.moves))
    assert refused

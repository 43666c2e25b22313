"""The Last Castle's input: clicks, keys, drags, and what Enter does."""

import pygame
import pytest

from game.rules.castle.moves import Draw, Take
from game.tables.cards import Look
from game.tables.castle import PRESENTATION, layout
from game.tables.table import Host
from game.ui.effects import Effects
from game.ui.sound import Speaker
from tests.castle_support import DRAW_TWO, HOUSE, JUNK, LAST_DEATHS, ROOMS, TOWER, turn
from tests.driving import match_of, running, sit, without_pictures
from tests.tables.castle_games import DRAWN, OFFERED, THREE_FLOORS, game


@pytest.fixture(scope="module")
def robot(tmp_path_factory):
    with running(tmp_path_factory.mktemp("home")) as robot:
        yield robot


def played(robot, match, act):
    """The moves that seat 0 makes when the robot does `act`."""
    before = len(match.history)
    sit(robot, match)
    act()
    return [entry.move for entry in match.history[before:] if entry.actor == 0]


def box_of(robot, control_id):
    return robot.stack.scene.focus.find(control_id).box


@pytest.mark.parametrize(
    ("then", "presses", "moves"),
    [
        ("", "deck", ["draw"]),
        (THREE_FLOORS, "pile", ["take"]),
        (DRAWN, "card:stairwell", ["build stairwell"]),
        (DRAWN, "card:walls slot:stairwell", []),
        (DRAWN, "card:walls slot:stairwell slot:stairwell", ["build stairwell"]),
        (DRAWN, "card:walls pile", ["discard walls"]),
        (DRAWN, "card:walls card:walls", []),
        (DRAWN, "action:discard", ["discard stairwell"]),
        (THREE_FLOORS + DRAWN, "card:chapel level:2 action:chapel", ["chapel 2"]),
        (LAST_DEATHS, "action:mausoleum", ["mausoleum"]),
    ],
)
def test_clicks_make_moves(robot, then, presses, moves):
    assert played(robot, game(then), lambda: list(map(robot.press, presses.split()))) == moves


@pytest.mark.parametrize(
    ("then", "keys", "moves"),
    [
        ("", "t", []),
        (THREE_FLOORS, "t", ["take"]),
        (DRAWN, "\r", ["build stairwell"]),
        (DRAWN, "3d", ["discard staircase"]),
        (THREE_FLOORS + DRAWN, "1b", ["build kitchen"]),
        (THREE_FLOORS + DRAWN, "6nn\r", ["chapel 1"]),
        (THREE_FLOORS + DRAWN, "6nnn\r", ["chapel 3"]),
        (THREE_FLOORS, "pt\r", []),
        (LAST_DEATHS, "m", ["mausoleum"]),
    ],
)
def test_keys_make_moves(robot, then, keys, moves):
    assert played(robot, game(then), lambda: [robot.key(ord(key)) for key in keys]) == moves


@pytest.mark.parametrize(
    ("card", "target", "moves"),
    [
        ("lords-tower", (372, 400), ["build lords-tower"]),
        ("lords-tower", layout.PILE.centre, ["discard lords-tower"]),
        ("lords-tower", (1548, 400), []),
        ("armory", (372, 400), []),
        ("chapel", (372, 690), ["chapel 1"]),
        ("chapel", (372, 590), ["chapel 2"]),
        ("chapel", (372, 200), ["chapel 3"]),
    ],
)
def test_a_dragged_card_goes_where_it_is_dropped(robot, card, target, moves):
    def drag():
        robot.drag(box_of(robot, f"card:{card}").centre, target)

    assert played(robot, game(THREE_FLOORS + DRAWN), drag) == moves


def test_under_house_rules_the_chapel_is_offered_only_from_level_3(robot):
    match = game(THREE_FLOORS + DRAWN, options=HOUSE)
    sit(robot, match)
    robot.press("card:chapel")
    ids = {control.id for control in robot.controls}
    assert ids & {"level:1", "level:2", "level:3"} == {"level:3"}
    robot.drag(box_of(robot, "card:chapel").centre, (372, 690))
    assert "chapel 3" in match.record.moves


@pytest.mark.parametrize(
    ("presses", "moves"),
    [
        ("offer:1", []),
        ("offer:1 offer:1", ["reject ball-room"]),
        ("offer:1 offer:2 action:keep", ["reject armory"]),
    ],
)
def test_of_two_drawn_cards_the_picked_one_is_kept(robot, presses, moves):
    match = game(OFFERED, options=DRAW_TWO)
    assert played(robot, match, lambda: list(map(robot.press, presses.split()))) == moves


@pytest.mark.parametrize(("keys", "moves"), [("\r", []), ("2\r", ["reject armory"])])
def test_enter_keeps_a_card_only_once_it_is_picked(robot, keys, moves):
    match = game(OFFERED, options=DRAW_TWO)
    assert played(robot, match, lambda: [robot.key(ord(key)) for key in keys]) == moves


@pytest.mark.parametrize(
    ("target", "moves"),
    [
        (layout.PILE.centre, ["reject armory"]),
        (layout.HAND_BESIDE_TRAY.centre, ["reject ball-room"]),
        ((1548, 400), []),
    ],
)
def test_a_drawn_card_is_dragged_to_the_hand_or_the_pile(robot, target, moves):
    def drag():
        robot.drag(box_of(robot, "offer:1").centre, target)

    assert played(robot, game(OFFERED, options=DRAW_TWO), drag) == moves


def test_a_card_that_could_still_score_is_not_discarded_by_enter_alone(robot):
    match = game("draw; card garden;", (JUNK, ROOMS))
    assert played(robot, match, lambda: robot.key(pygame.K_RETURN)) == []
    assert "Pick a card" in str(robot.stack.notice)


def test_a_card_just_taken_says_why_it_cannot_be_discarded(robot):
    assert played(robot, game(THREE_FLOORS + "take"), lambda: robot.key(pygame.K_d)) == []
    assert "just taken" in str(robot.stack.notice)


def test_only_a_lone_person_is_spared_declining_the_mausoleum(robot):
    for players, moves in ((("human", "easy"), ["decline"]), (("human", "human"), [])):
        match = game(LAST_DEATHS, (JUNK, TOWER), players)
        scene = sit(robot, match)
        scene.look_as(0)
        scene.animator.table.update(60)
        assert match.record.moves[15:] == moves


def test_after_a_drag_is_cancelled_a_click_on_the_pile_discards_nothing(robot):
    deal = "card kitchen;card larder;card scullery;card dungeons;card armory;" * 2
    scene = sit(robot, match_of("castle", deal + "draw;card walls", ("human", "easy")))
    card, pile = (robot.stack.scene.focus.find(name).box for name in ("card:armory", "pile"))
    at = robot.stack.canvas.to_pixel
    for event in (
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at(card.centre), button=pygame.BUTTON_LEFT),
        pygame.Event(pygame.MOUSEMOTION, pos=at(pile.centre)),
        pygame.Event(pygame.WINDOWFOCUSLOST),
    ):
        pygame.event.post(event)
        robot.wait()
    robot.drag(pile.centre, pile.centre)
    assert scene.match.record.moves[-1] == "card walls"


def asked(match):
    table = PRESENTATION.table(Host(match.seats, None, Speaker(), Effects()), match.view(0))
    table.ask(table.view.legal)
    return table


def test_the_buttons_keep_their_places_through_a_turn():
    tables = [asked(game(then, options=DRAW_TWO)) for then in ("", OFFERED)]
    tables += [asked(game(THREE_FLOORS + DRAWN)) for _ in range(3)]
    tables[-1].suggest(["chapel 2"])
    tables[-2].suggest(["discard armory"])
    rows = [table.actions() for table in tables]
    assert len({tuple(action.width for action in row) for row in rows}) == 1
    for row in rows:
        assert [action.id for action in row[:3]] == ["action:take", "action:draw", "action:discard"]
        assert all(action.width and bool(action.moves) != bool(action.why_not) for action in row)
        assert sum(action.primary for action in row) == 1


def test_enter_discards_nothing_while_the_chapel_could_be_placed():
    hands = ("stairwell stairwell armory map-room chapel", ROOMS)
    match = game(turn("infirmary", "build stairwell") + turn("walls") + DRAWN, hands)
    assert {"chapel 1", "discard stairwell"} <= set(match.view(0).legal)
    assert not any(action.primary and action.moves for action in asked(match).actions())


@pytest.mark.parametrize(
    ("then", "rival", "moves"),
    [
        ("", "human", ["draw"]),
        (OFFERED, "easy", []),
        ("draw; card walls; card walls", "easy", ["reject walls"]),
        ("draw; card walls; card walls", "human", []),
    ],
)
def test_a_step_with_no_choice_needs_no_press_unless_that_tells_a_secret(then, rival, moves):
    assert asked(game(then, players=("human", rival), options=DRAW_TWO)).forced_moves() == moves


@pytest.mark.parametrize(
    ("then", "moves"),
    [(turn("armory") + turn("stairwell", "build stairwell"), ["mausoleum"]), (THREE_FLOORS, [])],
)
def test_enter_begins_the_mausoleum_from_behind_and_never_passes_it_up(then, moves):
    actions = asked(game(then + LAST_DEATHS)).actions()
    assert [move for action in actions if action.primary for move in action.moves] == moves


def test_a_hint_to_take_is_shown_on_the_pile():
    table = asked(game(THREE_FLOORS))
    table.suggest(["take"])
    assert [table.selection.look_of(move) for move in (Draw(), Take())] == [Look.LIT, Look.SELECTED]


@pytest.mark.parametrize("game_id", ["castle", "die-race"])
@without_pictures()
def test_a_lessons_gold_button_is_the_step_taught(robot, game_id):
    robot.app.navigator.start_lesson(game_id)
    scene = robot.stack.scene
    for step in scene.lesson.steps:
        robot.wait()
        robot.settle()
        if step.moves:
            assert [action.moves for action in scene.actions() if action.primary] == [step.moves]
        robot.use(next(control for control in robot.controls if control.primary))

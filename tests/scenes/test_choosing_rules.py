"""House, Classic and single options: at set-up, at the table and in the rulebook."""

import pygame
import pytest

from game.rules import GAMES
from game.tables.registry import TABLES
from game.tables.rulebook import chapters
from game.ui.art import sprite_box
from tests.driving import layout_faults, match_of, running, screen_text, sit
from tests.support import every_game


def set_up(robot, game, *presses):
    robot.app.navigator.show_menu()
    robot.app.navigator.show_setup(game)
    robot.app.settings.lessons_offered.append(game)
    robot.wait()
    for name in (*presses, "start"):
        robot.press(name)
    return robot.stack.scenes[0].match


def rules_button(robot):
    return robot.stack.scene.focus.find("rules").label


def test_house_is_preselected_and_another_choice_is_remembered(robot):
    game = GAMES["corsairs"]
    assert set_up(robot, "corsairs").record.options == game.complete_options(game.presets["house"])
    assert rules_button(robot) == "House rules"
    set_up(robot, "corsairs", "rules:classic")
    assert set_up(robot, "corsairs").record.options == game.complete_options()
    assert rules_button(robot) == "Classic rules"


def test_a_single_option_makes_custom_rules_that_a_rematch_and_playing_on_keep(robot):
    match = set_up(robot, "die-race", "rules:custom", "option:heats:1", "close")
    assert rules_button(robot) == "Custom rules"
    for each in (match, match.rematch(), match.play_on_from(0)):
        assert each.view(0).rules.heats == 3


@pytest.mark.parametrize("device", ["keys", "gamepad"])
def test_every_option_can_be_reached_and_changed_without_a_mouse(tmp_path, device):
    game = GAMES["corsairs"]
    with running(tmp_path, device) as robot:
        robot.stack.text_size = 1.5
        robot.app.navigator.show_setup("corsairs")
        robot.app.settings.lessons_offered.append("corsairs")
        robot.wait()
        robot.press("rules:custom")
        robot.stack.scene.focus.focused_id = ""
        for option in [option for option in game.options if option.applies_to(2)]:
            robot.key(pygame.K_TAB)
            control = robot.stack.scene.focus.focused
            assert (control.id, control.box.h) == (f"option:{option.name}", pytest.approx(60))
            is_last = game.recommended_options[option.name] == option.values[-1]
            robot.key(pygame.K_LEFT if is_last else pygame.K_RIGHT)
        for name in ("close", "start"):
            robot.press(name)
        options = robot.stack.scenes[0].match.record.options
    unchanged = [name for name, value in options.items() if value == game.recommended_options[name]]
    assert [name for name in unchanged if game.option(name).applies_to(2)] == []


@every_game
def test_every_option_has_an_icon_and_a_place_in_the_rulebook(game):
    names = {option.name for option in GAMES[game].options}
    anchored = {name for page in chapters(game) for block in page.blocks for name in block.options}
    assert anchored == set(TABLES[game].option_icons) == names
    assert all(sprite_box(icon).w for icon in TABLES[game].option_icons.values())


@every_game
def test_the_rulebook_marks_each_rule_that_differs_on_every_page_that_it_changes(robot, game):
    rules = GAMES[game]
    options = {
        each.name: next(v for v in each.values if v != each.default) for each in rules.options
    }
    robot.stack.text_size = 1.5
    robot.app.navigator.show_rules(game, options)
    robot.wait()
    pages = []
    for index in range(len(chapters(game)) + bool(options)):
        robot.press(f"chapter:{index}")
        assert layout_faults(robot.stack.canvas) == []
        pages.append([str(text) for text in robot.stack.scene.description()])
    for option in rules.options:
        sentence = option.rule(options[option.name])
        marks = [page[page.index(sentence) - 1] for page in pages if sentence in page]
        assert len(marks) >= 2, "in the list of changes, and beside the designer's rule"
        assert all(mark.startswith("Our house rule") != option.is_designers for mark in marks)


def test_the_rulebook_of_a_classic_game_has_no_house_rule(robot):
    sit(robot, match_of("corsairs", players=("human", "easy")))
    robot.press("rules")
    for index in range(len(chapters("corsairs"))):
        robot.press(f"chapter:{index}")
        assert "house rule" not in screen_text(robot).lower()

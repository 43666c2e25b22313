"""Typing in a field."""

import pygame
import pytest

from game.ui import line_editor, palette
from game.ui.line_editor import LineEditor
from tests.ui.sample_scene import FIELD, PLUS

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT
LEFT, RIGHT, BACKSPACE = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_BACKSPACE


def edited(text, *presses, limit=24):
    """The text after these keys, from its end, with a bar for the caret."""
    editor = LineEditor(text, limit)
    editor.move_to(len(text))
    for press in presses:
        if isinstance(press, str):
            editor.insert(press)
        else:
            editor.key_down(*(press if isinstance(press, tuple) else (press, 0)))
    return f"{editor.text[: editor.caret]}|{editor.text[editor.caret :]}"


@pytest.mark.parametrize(
    ("text", "presses", "result"),
    [
        ("Anne", [LEFT, "x"], "Annx|e"),
        ("Anne", [pygame.K_HOME, pygame.K_DELETE], "|nne"),
        ("Anne", [pygame.K_HOME, BACKSPACE, LEFT], "|Anne"),
        ("Anne", [(LEFT, SHIFT), (LEFT, SHIFT), "y"], "Any|"),
        ("Anne", [(pygame.K_a, CTRL), LEFT], "|Anne"),
        ("Anne", ["s", BACKSPACE, BACKSPACE, (pygame.K_z, CTRL)], "Anne|"),
        ("Mad Meg", [(BACKSPACE, CTRL)], "Mad |"),
        ("Mad Meg", [(LEFT, pygame.KMOD_LGUI), (RIGHT, CTRL)], "Mad| Meg"),
        ("प्रिया", [LEFT], "प्रि|या"),
        ("प्रिया", [BACKSPACE], "प्रिय|"),
        ("a🏴‍☠️", [BACKSPACE], "a|"),
        ("שרה", [RIGHT], "שר|ה"),
        ("שרה", [RIGHT, LEFT], "שרה|"),
        ("", ["a\0\n\u2028\u202e\ud800b"], "ab|"),
        pytest.param("Ann", [(pygame.K_a, CTRL | pygame.KMOD_RALT), "ą"], "Anną|", id="alt-gr"),
    ],
)
def test_editing(text, presses, result):
    assert edited(text, *presses) == result


def test_a_mac_moves_by_words_with_option(monkeypatch):
    monkeypatch.setattr(line_editor.sys, "platform", "darwin")
    assert edited("Mad Meg", (LEFT, pygame.KMOD_LALT)) == "Mad |Meg"


def test_the_limit_never_splits_a_letter():
    assert edited("a", "प्रिया", limit=6) == "aप्रि|"


def test_the_clipboard_works_on_a_russian_keyboard(scene):
    scene.click(FIELD.centre)
    scene.key(pygame.K_END)
    places = {"ф": pygame.KSCAN_A, "ч": pygame.KSCAN_X, "м": pygame.KSCAN_V}
    for letter in "фчмм":
        key = {"key": ord(letter), "mod": CTRL, "scancode": places[letter]}
        scene.post(pygame.KEYDOWN, **key)
        scene.type(letter)  # As X11 does.
        scene.post(pygame.KEYUP, **key)
    assert scene.entry.text == "AnneAnne"


def test_text_input_is_on_only_in_a_field_and_is_placed_at_its_caret(scene, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    scene.click(PLUS.centre)
    scene.click(FIELD.centre)
    scene.key(pygame.K_HOME)
    scene.click(PLUS.centre)
    at_end, on, at_start, off = calls
    assert (on, off) == ("on", "off")
    assert at_start[0] < at_end[0]
    assert scene.stack.canvas.to_rect(FIELD).contains(at_end)


def test_a_new_window_turns_text_input_off(monkeypatch, request):
    calls = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    request.getfixturevalue("unseen_window")
    assert calls == ["off"]


def pixels_in(scene, colour):
    field = scene.stack.canvas.surface.subsurface(scene.stack.canvas.to_rect(FIELD))
    return pygame.mask.from_threshold(field, colour, (1, 1, 1))


def test_a_composition_is_drawn_underlined_and_keeps_the_keys_until_it_is_done(scene):
    scene.click(FIELD.centre)
    scene.key(pygame.K_END)
    before = pixels_in(scene, palette.PARCHMENT).count()
    scene.post(pygame.TEXTEDITING, text="かいぞく", start=4, length=0)
    scene.key(pygame.K_RETURN)
    assert (scene.entry.text, scene.done) == ("Anne", [])
    assert pixels_in(scene, palette.GOLD).count() > 60
    assert pixels_in(scene, palette.PARCHMENT).count() > before
    scene.type("海賊")
    assert (scene.entry.text, pixels_in(scene, palette.GOLD).count()) == ("Anne海賊", 0)


def test_the_first_letter_of_a_hebrew_name_is_selected_on_the_right(scene):
    scene.click(FIELD.centre)
    scene.type("שרה אמא")
    scene.key(pygame.K_a, CTRL)
    whole = max(pixels_in(scene, palette.SEA).get_bounding_rects(), key=lambda rect: rect.right)
    scene.key(pygame.K_HOME)
    scene.key(LEFT, SHIFT)
    first = pixels_in(scene, palette.SEA).get_bounding_rects()
    assert max(rect.right for rect in first) == whole.right
    assert min(rect.left for rect in first) > whole.right - 20


def test_the_mouse_places_the_caret_and_selects(scene):
    start, end = (FIELD.x + 17, FIELD.cy), (FIELD.right - 30, FIELD.cy)
    scene.click(end)
    scene.click(start)
    scene.type("Jo ")
    assert scene.entry.text == "Jo Anne"
    scene.click(start, clicks=2)
    scene.type("Mary")
    assert scene.entry.text == "Mary Anne"
    scene.mouse(pygame.MOUSEBUTTONDOWN, end)
    scene.mouse(pygame.MOUSEMOTION, start)
    scene.type("Kit")
    assert scene.entry.text == "Kit"


def test_a_long_name_scrolls_to_keep_its_caret_in_sight(scene):
    scene.click(FIELD.centre)
    scene.type("海" * 24)
    assert pixels_in(scene, palette.HOT).count() > 20

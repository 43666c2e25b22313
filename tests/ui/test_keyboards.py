"""Shortcuts on any layout. A key is its character, and a scancode its place on the keyboard."""

import pygame
import pytest

from game.ui import keys
from tests.ui.sample_scene import FIELD, OPEN


@pytest.mark.parametrize(
    ("character", "place", "mod", "done"),
    [
        pytest.param("к", pygame.KSCAN_R, 0, ["rules"], id="russian"),
        pytest.param("ρ", pygame.KSCAN_R, 0, ["rules"], id="greek"),
        pytest.param("ี", pygame.KSCAN_U, 0, ["undo"], id="thai-vowel-sign"),
        pytest.param("é", pygame.KSCAN_2, 0, ["plus"], id="azerty-digit-row"),
        pytest.param("é", pygame.KSCAN_2, pygame.KMOD_LSHIFT, ["plus"], id="azerty-shifted"),
        pytest.param("q", pygame.KSCAN_A, 0, ["quit"], id="azerty-letter"),
        pytest.param("r", pygame.KSCAN_O, 0, ["rules"], id="dvorak-letter"),
        pytest.param("p", pygame.KSCAN_R, 0, [], id="dvorak-other-letter"),
        pytest.param("'", pygame.KSCAN_Q, 0, [], id="dvorak-punctuation"),
        pytest.param("r", pygame.KSCAN_R, pygame.KMOD_CAPS, ["rules"], id="caps-lock"),
        pytest.param("r", pygame.KSCAN_R, pygame.KMOD_MODE, [], id="alt-gr"),
        pytest.param("я", pygame.KSCAN_Z, pygame.KMOD_LCTRL, ["undo"], id="russian-ctrl-z"),
        pytest.param("z", pygame.KSCAN_Z, pygame.KMOD_LGUI, ["undo"], id="cmd-z"),
    ],
)
def test_a_shortcut_is_where_its_letter_is_printed(scene, character, place, mod, done):
    scene.key(ord(character), mod, scancode=place)
    assert scene.done == done


def test_punctuation_stands_for_a_letter_that_the_layout_lacks(scene, monkeypatch):
    monkeypatch.setattr(keys, "_layout_has", lambda _key: False)
    scene.key(ord(";"), scancode=pygame.KSCAN_Q)  # As on a Greek keyboard.
    assert scene.done == ["quit"]


def test_the_keypad_follows_num_lock(scene):
    scene.key(pygame.K_KP2, pygame.KMOD_NUM, scancode=pygame.KSCAN_KP_2)
    scene.key(pygame.K_KP8, scancode=pygame.KSCAN_KP_8)
    scene.key(pygame.K_KP_ENTER, scancode=pygame.KSCAN_KP_ENTER)
    assert scene.done == ["plus", "other", "move"]


def test_a_macs_keypad_always_gives_digits(scene, monkeypatch):
    monkeypatch.setattr(keys.sys, "platform", "darwin")
    scene.key(pygame.K_KP2, scancode=pygame.KSCAN_KP_2)
    assert scene.done == ["plus"]


def test_a_key_works_again_after_the_layout_changed_while_it_was_down(scene):
    scene.post(pygame.KEYDOWN, key=pygame.K_r, mod=0, scancode=pygame.KSCAN_R)
    scene.post(pygame.KEYUP, key=ord("к"), mod=0, scancode=pygame.KSCAN_R)
    scene.key(pygame.K_r, scancode=pygame.KSCAN_R)
    assert scene.done == ["rules", "rules"]


@pytest.mark.parametrize("opened_by", ["key", "click"])
def test_the_key_that_opens_an_overlay_closes_it(scene, opened_by):
    scene.key(pygame.K_l) if opened_by == "key" else scene.click(OPEN.centre)
    assert scene.stack.scene is not scene
    scene.key(pygame.K_r)
    assert scene.stack.scene is not scene
    scene.key(pygame.K_l)
    assert scene.stack.scenes == [scene]


def test_a_function_key_works_in_a_field(scene):
    scene.stack.shortcuts[pygame.K_F1] = lambda: scene.done.append("help")
    scene.click(FIELD.centre)
    scene.key(pygame.K_F1)
    assert scene.done == ["help"]

"""Sentences, and how they are fitted into boxes."""

import pygame
import pytest

from game.text import Span, percent, say
from game.ui import fonts
from game.ui.art import blank
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.typeset import BODY, SMALLEST, fit


def test_only_the_template_is_parsed():
    assert say("{who} **won**", who="**{x}**").spans == (Span("**{x}** "), Span("won", True))


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [percent(p) for p in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_text_shrinks_before_it_is_cut_and_never_below_twelve_pixels():
    text = "Maximilian Wolfeschlegel"
    roomy, tight, hopeless = (fit(text, BODY, (16, 16), width, None) for width in (400, 160, 60))
    assert (roomy.size, roomy.is_cut) == (16, False)
    assert SMALLEST <= tight.size < 16 and not tight.is_cut and tight.width <= 160
    assert hopeless.size == SMALLEST and hopeless.width <= 60
    assert hopeless.lines[0][-1].text == "…"
    assert fit("small print", BODY, (6, 6), 400, None).size == SMALLEST


def test_wrapping_keeps_every_word_and_its_stress():
    setting = fit(say("one two **three four**, five\nsix"), BODY, (20, 20), 110, 1000)
    lines = ["".join(span.text for span in line) for line in setting.lines]
    assert lines == ["one two", "three four,", "five", "six"]
    assert setting.lines[1][0] == Span("three four", True)


def test_cut_text_is_reported_also_from_a_kept_piece():
    for _ in range(2):
        c = Canvas.for_window(blank((1920, 1080)))
        c.cached_layer("tiny", Box(0, 0, 40, 40), lambda p: p.text("far too long", p.bounds))
        assert c.cut == ["far too long"]


@pytest.mark.parametrize("pair", ["海賊", "해적", "של", "قر", "ქა", "ひら", "🦜🎲", "Жф"])
def test_letters_of_any_script_are_drawn_not_boxed(pair):
    pictures = []
    for letter in pair:
        picture = blank((80, 80))
        fonts.write(picture, letter, Face.DISPLAY, 40, "#FFFFFF", 10, 60)
        pictures.append(pygame.image.tobytes(picture, "RGBA"))
    assert pictures[0] != pictures[1]

"""Players' pictures."""

from dataclasses import replace

import pygame
from pygame import Surface

from game.match.record import FACES, Seat
from game.tables.portrait import portrait
from game.ui import widgets
from game.ui.canvas import Canvas

ANNE = Seat("Anne", "human", 2)


def picture(draw, subject):
    canvas = Canvas(Surface((100, 100)), 1)
    draw(canvas, subject, (50, 50), 40)
    return pygame.image.tobytes(canvas.finish(), "RGB")


def test_every_face_is_another_picture():
    assert len({picture(portrait, replace(ANNE, face=face)) for face in range(FACES)}) == FACES


def test_a_person_without_a_face_gets_that_of_their_colour():
    assert picture(portrait, ANNE) == picture(portrait, replace(ANNE, face=ANNE.colour))


def test_a_computer_shows_its_emblem():
    assert picture(portrait, replace(ANNE, player="hard")) == picture(widgets.medal, ANNE.colour)

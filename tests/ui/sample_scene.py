"""A scene with one control of each kind, and raw events to try them with."""

from functools import partial

import pygame
from pygame import Event

from game.ui.controls import Control
from game.ui.forms import Entry, Slider
from game.ui.geometry import Box
from game.ui.scene_stack import Scene

MOVE, OTHER_MOVE = Box(100, 100, 200, 80), Box(400, 100, 200, 80)
PLUS, OPEN = Box(700, 100, 200, 80), Box(1000, 100, 200, 80)
CARD, FIELD, SLIDER = Box(100, 300, 100, 140), Box(100, 600, 600, 60), Box(100, 800, 900, 48)


class Overlay(Scene):
    is_overlay = True

    def draw(self, c):
        c.control(Control("close", OPEN, "Close", self.stack.pop, key="Esc", primary=True))


class SampleScene(Scene):
    def __init__(self, window):
        super().__init__(window.stack)
        self.window, self.done, self.volume = window, [], 0.5
        self.entry = Entry("field", "Name", "Anne", 24)
        self.slider = Slider("slider", "Volume", partial(setattr, self, "volume"))
        window.stack.start(self)
        window.frame(1)

    def draw(self, c):
        c.veil("#000000", 1)
        c.control(Control("move", MOVE, "", partial(self._move, "move"), key="D", primary=True))
        c.control(Control("other", OTHER_MOVE, "", partial(self._move, "other"), key="↑"))
        c.control(Control("plus", PLUS, "", partial(self.done.append, "plus"), key="2"))
        c.control(Control("open", OPEN, "", lambda: self.stack.push(Overlay(self.stack)), key="L"))
        c.control(Control("card", CARD, "", drop=lambda _at: self.done.append("drop")))
        for name, key in (("undo", "U"), ("quit", "Q"), ("rules", "R")):
            c.control(Control(name, Box(0, 0, 0, 0), "", partial(self.done.append, name), key=key))
        self.entry.draw(c, FIELD)
        self.slider.draw(c, SLIDER, self.volume)

    def _move(self, name):
        self.done.append(name)
        self.stack.double_press.arm()

    def post(self, kind, seconds=0.01, **details):
        pygame.event.post(Event(kind, **details))
        self.window.frame(seconds)

    def key(self, key, mod=0, seconds=0.01, **details):
        self.post(pygame.KEYDOWN, 0, key=key, mod=mod, **details)
        self.post(pygame.KEYUP, seconds, key=key, mod=mod, **details)

    def button(self, button, seconds=0.01):
        self.post(pygame.CONTROLLERBUTTONDOWN, 0, button=button)
        self.post(pygame.CONTROLLERBUTTONUP, seconds, button=button)

    def mouse(self, kind, point, seconds=0.0, button=1, **details):
        self.post(kind, seconds, pos=self.stack.canvas.to_pixel(point), button=button, **details)

    def click(self, point, seconds=0.01, **details):
        self.mouse(pygame.MOUSEBUTTONDOWN, point, **details)
        self.mouse(pygame.MOUSEBUTTONUP, point, seconds)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

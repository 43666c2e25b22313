"""The table of Quarreling Corsairs on its own, to be clicked and typed at."""

import pygame
from pygame import Event, Surface

from game.match.record import Seat
from game.tables.corsairs import PRESENTATION
from game.tables.table import Host
from game.ui import bars
from game.ui.effects import Effects
from game.ui.placement import SMALLEST
from game.ui.scene_stack import Scene, SceneStack
from game.ui.window import use_dummy_drivers
from tests.driving import NAMES


class Sitting(Scene):
    """The mover at the table of any state, with the steps that they commit."""

    def __init__(self, state, names=NAMES):
        use_dummy_drivers()
        super().__init__(SceneStack(Surface(SMALLEST)))
        seats = [Seat(names[seat], "human", seat) for seat in range(state.players)]
        self.steps, view = [], state.view(state.actor)
        host = Host(seats, self.steps.append, self.stack.speaker, Effects())
        self.table = PRESENTATION.table(host, view)
        self.table.ask(view.legal)
        self.stack.start(self)
        self.stack.draw()

    def draw(self, c):
        self.table.draw(c)
        bars.bottom_bar(c, self.table.prompt(), self.table.actions())

    def drag(self, start, end):
        for name, kind in ((start, pygame.MOUSEBUTTONDOWN), (end, pygame.MOUSEBUTTONUP)):
            at = self.stack.canvas.to_pixel(self.focus.find(name).box.centre)
            self.stack.handle(Event(pygame.MOUSEMOTION, pos=at))
            self.stack.handle(Event(kind, pos=at, button=pygame.BUTTON_LEFT))
        self.stack.draw()
        return self

    def click(self, name):
        return self.drag(name, name)

    def keys(self, *names):
        self.stack.draw()
        for name in names:
            self.stack.handle(Event(pygame.KEYDOWN, key=getattr(pygame, f"K_{name}"), mod=0))
        self.stack.draw()
        return self

    @property
    def shown(self):
        return [text.text for text in self.stack.canvas.written]

"""Booty's table on its own, and positions to open it at."""

import pygame

from game.match.audience import Beat
from game.tables.event_animator import EventAnimator
from game.ui import art
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.sound import Speaker
from tests.booty_support import IDLE, aim, battle, deploy, rolls, ship
from tests.driving import NAMES, match_of

GUNS = "sail stern fore stern aft fore"
"""The captain on the sail cannon, and a fed gunner on the fore."""
SURFACE = art.blank((1024, 640))


class Desk:
    """A table at any position, used through the real focus, without the screens around it."""

    def __init__(self, state, viewer=0, names=NAMES, text_size=1.0):
        self.state, self.viewer, self.played, self.refusal = state, viewer, [], ""
        self.text_size = text_size
        match = match_of("booty", players=["human"] * state.players, names=names)
        view = state.view(viewer)
        self.animator = EventAnimator(match, view, Speaker(), self.played.extend)
        self.animator.rest(view, view.legal)
        self.focus = Focus(self._use)
        self.draw()

    @property
    def table(self):
        return self.animator.table

    def draw(self):
        table, self.canvas = self.animator.table, Canvas.for_window(SURFACE, self.focus)
        self.canvas.text_size = self.text_size
        self.animator.draw(self.canvas)
        bar = self.canvas.bounds._replace(w=0)
        buttons = [action.control(bar) for action in table.actions()] if table.moves else []
        self.focus.set_controls(self.canvas.controls + buttons)
        return [written.text for written in self.canvas.written]

    def __getitem__(self, name):
        return self.focus.find(name)

    def drag(self, start, end):
        self.focus.button_down(self[start].box.centre)
        point = self[end].box.centre if isinstance(end, str) else end
        self.focus.point_at(point)
        self.draw()
        self.focus.button_up(point)
        self.draw()

    def click(self, *names):
        for name in names:
            self.drag(name, name)

    def keys(self, keys):
        for key in keys:
            self.focus.key_down(pygame.Event(pygame.KEYDOWN, key=ord(key), mod=0))
            self.table.update(1)
            self.draw()

    def confirm(self):
        self.keys("\r")
        return self.played

    def watch(self, moves, step=0.2, on_frame=lambda: None):
        """Every text that is shown while these moves are animated, in order of appearance."""
        beats, seen = [], []
        for move in moves:
            actor, before = self.state.actor, self.state.view(self.viewer)
            events = [e for e in self.state.play(move) if e.seen_by(self.viewer)]
            after = self.state.view(self.viewer)
            beats.append(Beat(0, actor, self.viewer, tuple(events), before, after))
        self.animator.play(beats)
        while self.animator.is_playing:
            seen += [*self.draw(), str(self.animator.table.caption)]
            on_frame()
            self.animator.advance(step)
        return list(dict.fromkeys(seen))

    def _use(self, control):
        self.refusal = str(control.why_not)
        if control.press and not control.why_not:
            control.press()


def aiming(*ships, own=GUNS):
    return battle(*ships, moves=deploy(own, *[IDLE] * (len(ships) - 1)))


def second_round():
    first = [*aim(1, "aft aft aft"), *aim(0, "bow bow stern"), *rolls(1, 1, 1, 1, 1, 1)]
    return battle(ship(), ship(), moves=[*deploy(GUNS, IDLE), *first])

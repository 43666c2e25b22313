"""One Clip Wonder's table without a window, and moves that set its positions up."""

from random import Random

import pygame

from game.rules import CHANCE, GAMES
from game.rules.clip import events
from game.tables.clip import layout
from game.tables.event_animator import EventAnimator
from game.ui import art
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.sound import Speaker
from tests.clip_support import DECKS
from tests.driving import (
    match_of,
)

HAND = ("hammer", "groin", "haiku", "church", "museum")
"""After Duct Tape, the first two link."""
CAMERA_GRAB = events.Played(0, "groin", 1, (), False, 1, old_star=1, star=0, old_bar=0, bar=9)


class Desk:
    """A table with real input handling, whose moves are noted but not played."""

    def __init__(self, moves, seat=0):
        self.match, self.played, self.refusals = match_of("clip", moves, ["human"] * 3), [], []
        view = self.match.view(seat)
        self.animator = EventAnimator(self.match, view, Speaker(), self.played.extend)
        self.animator.rest(view, view.legal)
        self.table, self.focus = self.animator.table, Focus(self._use)
        self.draw()

    def draw(self):
        # Far smaller than a window, since only the controls matter here.
        c = Canvas.for_window(art.blank((192, 108)), self.focus)
        self.animator.draw(c)
        buttons = [
            action.control(layout.WIDE_PANEL.moved(0, 900)) for action in self.table.actions()
        ]
        self.focus.set_controls(c.controls + buttons)

    def drag(self, start, end=None):
        self.focus.button_down(self.focus.find(start).box.centre)
        self.focus.button_up(self.focus.find(end or start).box.centre)
        self.draw()

    def keys(self, *names):
        for name in names:
            code = pygame.K_RETURN if name == "Enter" else ord(name)
            self.focus.key_down(pygame.Event(pygame.KEYDOWN, key=code, mod=0))
            self.draw()

    def _use(self, control):
        if control.why_not:
            self.refusals.append(str(control.why_not))
        elif control.press:
            control.press()


def deal(kept="yum", received="goth-phase"):
    """The moves up to seat 0's first turn, with `HAND` and these By the Ways."""
    secrets = (kept, "never-lost", "student-driver", "raised-by-wolves", "hi-mom", received)
    others = [idea for idea in DECKS.ideas if idea not in (*HAND, "duct-tape")][:8]
    return [
        *(f"secret {card}" for card in secrets),
        *(f"pass {card}" for card in secrets[1::2]),
        *(f"idea {idea}" for idea in (*HAND[:4], *others, "duct-tape", HAND[4])),
    ]


def played_until(is_wanted, moves=()):
    """The moves of the first random game that comes to a wanted state."""
    for seed in range(500):
        rng, state, played = Random(seed), GAMES["clip"].start(3, {}), list(moves)
        for move in played:
            state.apply(move)
        while state.actor is not None:
            if state.actor != CHANCE and is_wanted(state):
                return played, state.actor
            plays = [move for move in state.moves() if move.startswith("play")]
            played.append(rng.choice(plays) if plays else state.random_move(rng))
            state.apply(played[-1])
    raise AssertionError("no game came to that")


def at_vow():
    return played_until(lambda state: "silence" in state.moves())

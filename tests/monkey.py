"""Seeded random input over every scene. `python -m tests.monkey EVENTS SEED` runs a long one."""

import logging
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from importlib.util import find_spec
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random

import pygame
import pytest
from pygame import Event

from game.ai.rogues import ROGUES
from game.match.names import rogue_seat
from game.match.record import Seat
from game.match.record_format import dump_record
from game.modes.road.challenges import all_challenges
from game.modes.voyage import Voyage
from game.profile.record_files import read_record
from game.rules import GAMES
from game.scenes.play.hand_over import HandOverScene
from game.scenes.play.play import PlayScene
from game.thinking.worker import Worker
from game.ui.gamepad import BUTTON_KEYS
from game.ui.geometry import between
from game.ui.stamps import DirtyRectPainter
from tests.driving import LONG_NAMES, NAMES, layout_faults, match_of, running
from tests.support import random_moves, sampled_options

KEYS = [
    *[pygame.K_RETURN] * 12,
    *[pygame.K_SPACE, pygame.K_TAB, pygame.K_u] * 3,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 2,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_PAGEDOWN),
    *(pygame.K_F1, pygame.K_F2, pygame.K_F3, pygame.K_F4, pygame.K_F5),
    *range(pygame.K_0, pygame.K_9 + 1),
    *range(pygame.K_a, pygame.K_z + 1),
]
TEXTS = ["a", "R", " ", "海", "🦜", "<b>", "{0}", "**", "\0", "ש", "W" * 30]
PLAYERS = ["human", "human", "human", "easy", "easy", "normal", "expert"]
SIZES = [(1024, 640), (1024, 900), (1280, 720), (1500, 640)]


class Monkey:
    def __init__(self, robot, seed):
        self.robot, self.rng = robot, Random(seed)
        self.events = 0
        self.scenes = Counter()
        self.is_blind = False
        """Most frames are worked out in full but not copied to the window, to save time."""
        self.layout_faults = set()
        self._size = robot.stack.canvas.surface.size
        robot.app.narrator.voice.say = lambda text: None

    def run(self, events):
        acts = {
            self.click_a_control: 22,
            self.click_anywhere: 4,
            self.press_a_key: 30,
            self.point: 30,
            self.drag: 4,
            self.use_the_gamepad: 4,
            self.type: 2,
            self.scroll: 2,
            self.half_click: 1,
            self.resize: 0.01,
            self.drop_a_file: 0.05,
            self.drop_a_game: 0.25,
            self.join_a_voyage: 0.1,
            self.take_the_road: 0.15,
            self.go_to_the_menu: 0.1,
            self.visit_the_players: 0.1,
        }
        while self.events < events:
            # Several to a frame, so that some meet a screen that has just changed.
            for act in self.rng.choices(list(acts), list(acts.values()), k=self.rng.randint(1, 6)):
                act()
            if self.robot.stack.scene.is_overlay and self.rng.random() < 0.4:
                self.press_a_key(pygame.K_ESCAPE)
            self.is_blind = self.rng.random() < 0.9
            self.robot.wait(self.rng.choice([0, 0.016, 0.1, 0.5, 2, 2]))
            if not self.robot.stack.scenes:
                self.robot.app.navigator.show_menu()
                self.robot.wait()
            self.check()

    def check(self):
        stack = self.robot.stack
        self.scenes[type(stack.scene).__name__] += 1
        if isinstance(scene := stack.scenes[0], PlayScene) and scene.match.has_secrets:
            viewer, match = scene.animator.table.view.seat, scene.match
            assert viewer is None or viewer in match.people, "a computer's secrets are on show"
            if stack.scene.focus.find("take-screen") and not stack.is_stale:
                owner = match.actor if isinstance(stack.scene, HandOverScene) else None
                assert viewer in (None, owner), "another's view is ready behind the curtain"
        if self.rng.random() < 0.02 and not stack.is_stale:
            name = type(stack.scene).__name__
            self.layout_faults |= {f"{name}: {fault}" for fault in layout_faults(stack.canvas)}

    def post(self, kind, **details):
        self.events += 1
        pygame.event.post(Event(kind, **details))

    def somewhere(self):
        return self.rng.uniform(0, self._size[0]), self.rng.uniform(0, self._size[1])

    def on_a_control(self):
        controls = self.robot.controls
        live = [control for control in controls if control.is_live or control.drop]
        pool = live if live and self.rng.random() < 0.8 else controls
        if not pool:
            return self.somewhere()
        return self.robot.stack.canvas.to_pixel(self.rng.choice(pool).box.centre)

    def click_a_control(self):
        position = self.on_a_control()
        self.press_and_release(position, position)

    def click_anywhere(self):
        position = self.somewhere()
        self.press_and_release(position, position, self.rng.choice([1, 1, 2, 3]))

    def drag(self):
        self.press_and_release(self.on_a_control(), self.on_a_control())

    def press_and_release(self, start, end, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        if end != start:
            self.post(pygame.MOUSEMOTION, pos=end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def half_click(self):
        kind = self.rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        self.post(kind, pos=self.on_a_control(), button=1)

    def point(self):
        start, end = self.somewhere(), self.on_a_control()
        for step in range(1, 5):
            self.post(pygame.MOUSEMOTION, pos=between(start, end, step / 4))

    def press_a_key(self, key=None):
        key, mod = key or self.rng.choice(KEYS), self.rng.choice([0] * 9 + [pygame.KMOD_LSHIFT])
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=key, mod=mod, unicode="")

    def use_the_gamepad(self):
        button = self.rng.choice(list(BUTTON_KEYS))
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.post(kind, button=button)

    def type(self):
        self.post(pygame.TEXTINPUT, text=self.rng.choice(TEXTS))

    def scroll(self):
        self.post(pygame.MOUSEWHEEL, x=0, y=self.rng.choice([-3, -1, 1, 3]))

    def resize(self):
        self.events += 1
        self._size = self.robot.window._window.size = self.rng.choice(SIZES)

    def drop_a_file(self):
        files = sorted(self.robot.app.profile.folders.saves.glob("*"))
        self.post(pygame.DROPFILE, file=str(self.rng.choice([*files, "no such file"])))

    def drop_a_game(self):
        """Left to itself, the monkey would seldom get far into a game."""
        rng, game = self.rng, GAMES[self.rng.choice(list(GAMES))]
        players = [rng.choice(PLAYERS) for _ in range(rng.choice(game.players))]
        options = sampled_options(game.id, rng)
        moves = random_moves(game.id, len(players), rng.random(), options)
        moves = moves[: round(len(moves) * min(1, rng.uniform(0, 1.15)))]
        match = match_of(game.id, moves, players, options, rng.choice([NAMES, LONG_NAMES]))
        for seat, rogue in zip(match.seats, rng.sample(list(ROGUES), 6), strict=False):
            if not seat.is_person:
                match.seats[seat.colour] = rogue_seat(rogue, seat.player, seat.colour)
        match.record.practice = rng.random() < 0.3
        path = self.robot.app.profile.folders.data / "dropped.rogue"
        path.write_bytes(dump_record(match.record))
        self.post(pygame.DROPFILE, file=str(path))

    def join_a_voyage(self):
        """Or it would never see one that is under way or over."""
        rng, app = self.rng, self.robot.app
        seats = match_of("clip", players=[rng.choice(PLAYERS) for _ in range(3)]).seats
        voyage = Voyage.planned(seats, rng.sample(list(GAMES), 3))
        for leg in voyage.legs[: rng.randint(0, 4)]:
            leg.points = rng.sample([4, 1, 0], 3)
        app.voyages.save(voyage)
        app.navigator.show_voyage()

    def take_the_road(self):
        """To any stop, open or not, at the chart or at the table."""
        stop, navigator = self.rng.choice(all_challenges()), self.robot.app.navigator
        name = self.rng.choice([NAMES[0], LONG_NAMES[0]])
        if self.rng.random() < 0.3:
            navigator.show_road(name, stop)
        else:
            navigator.play(stop.start(Seat(name, "human", 0), self.events), is_new=True)

    def go_to_the_menu(self):
        self.robot.app.navigator.show_menu()

    def visit_the_players(self):
        """With some to seat, rename and merge."""
        app, group = self.robot.app, self.rng.sample(NAMES + LONG_NAMES[:2], self.rng.randint(1, 6))
        seats = [Seat(name, "human", self.rng.randrange(6)) for name in group]
        app.profile.change_players(lambda players: players.seat_group(seats))
        navigator = app.navigator
        navigator.show_menu()
        set_up = partial(navigator.show_setup, self.rng.choice(list(GAMES)))
        self.rng.choice([navigator.show_statistics, navigator.show_daily, set_up])()


def monkey_about(home, events, seed):
    """Returns the monkey, once it is sure that nothing was logged and every save still opens."""
    faults = BufferingHandler(1000)
    faults.setLevel(logging.ERROR)
    logging.getLogger().addHandler(faults)
    try:
        with running(home, worker=Worker) as robot, pytest.MonkeyPatch.context() as patch:
            monkey, show = Monkey(robot, seed), DirtyRectPainter.show
            patch.setattr(DirtyRectPainter, "show", lambda *frame: monkey.is_blind or show(*frame))
            monkey.run(events)
    finally:
        logging.getLogger().removeHandler(faults)
    assert [fault.getMessage() for fault in faults.buffer] == []
    for path in (home / "saves").glob("*.rogue"):
        read_record(path)
    return monkey


if __name__ == "__main__":
    # Each new worker imports the main module again, so it has to be the app's own light one.
    sys.modules["__main__"].__spec__ = find_spec("game.__main__")
    with tempfile.TemporaryDirectory() as folder:
        started = time.process_time()
        done = monkey_about(Path(folder), *map(int, sys.argv[1:3]))
    print(f"{done.events:,} events in {time.process_time() - started:.0f} s of CPU")
    print("Frames by scene:", dict(done.scenes.most_common()))
    print(*sorted(done.layout_faults), sep="\n")

"""The real app in an unseen window, and checks on what it has drawn."""

from contextlib import contextmanager
from itertools import combinations
from unittest.mock import patch

import pygame
from pygame import Surface

from game.driver.robot import Robot
from game.driver.screenshot import draw_at_rest
from game.match.match import Match
from game.match.record import Record, Seat
from game.profile.folders import Folders
from game.rules import GAMES
from game.scenes.router import create_app
from game.thinking.worker import Job, Worker
from game.ui import typeset
from game.ui.art import sprite_box
from game.ui.cache import CACHES
from game.ui.painter import Painter
from game.ui.placement import SMALLEST
from game.ui.scene_stack import SceneStack
from game.ui.stamps import DirtyRectPainter
from game.ui.window import Window, use_dummy_drivers
from tests.support import busiest_options, random_moves

NAMES = ["Anne", "Max", "Mabel", "Redbeard", "Kit", "Ola"]
LONG_NAMES = [f"{word} Wolfeschlegelstein"[:24] for word in ("Maximilian", "Wilhelmina") * 3]
_PAINT = DirtyRectPainter.show
_DOT = Surface((1, 1))
SIZES = [(1024, 640), (1280, 800), (1920, 1080), (2560, 1080), (3840, 2160)]


def match_of(game, moves=(), players=("human", "human"), options=None, names=NAMES, seed=1):
    """A match after exactly these moves: a list, or one string with semicolons."""
    if isinstance(moves, str):
        moves = [move.strip() for move in moves.split(";") if move.strip()]
    seats = [Seat(names[seat], player, seat) for seat, player in enumerate(players)]
    options = GAMES[game].complete_options(options)
    return Match(Record(game, GAMES[game].edition, options, seed, seats, list(moves)))


def crowded(game, share=1.0, seed=3, player="human", names=LONG_NAMES):
    """A random game with every option on, the most players and the longest names."""
    players, options = GAMES[game].players[-1], busiest_options(game)
    moves = random_moves(game, players, seed, options)
    match = match_of(game, moves[: round(len(moves) * share)], [player] * players, options, names)
    match.resolve_chance()
    return match


class InstantWorker(Worker):
    """Does each job on the spot, which spares a test the start of a process."""

    def warm_up(self):
        pass

    def restart(self):
        pass

    def submit(self, function, *args, urgent=True):
        job = Job(function, args)
        job.result, job.done = function(*args), True
        return job


class StuckWorker(InstantWorker):
    """Answers nothing by itself."""

    def __init__(self):
        super().__init__()
        self.jobs = []

    def submit(self, function, *args, urgent=True):
        self.jobs.append(Job(function, args))
        return self.jobs[-1]


class LazyWorker(StuckWorker):
    """Answers a move at once, and leaves the coach's slow work until `await_analysis`."""

    def submit(self, function, *args, urgent=True):
        submit = InstantWorker.submit if urgent else StuckWorker.submit
        return submit(self, function, *args)

    def catch_up(self):
        for job in self.jobs:
            if not (job.done or job.cancelled):
                job.result, job.done = job.function(*job.args), True


@contextmanager
def running(home, device="mouse", size=SMALLEST, seed=0, worker=LazyWorker):
    """A robot at the app's menu."""
    use_dummy_drivers()
    window = Window("Test", size)
    pygame.event.clear()
    app = create_app(window.stack, Folders.under(home))
    app.worker = worker()
    try:
        app.navigator.show_menu()
        robot = Robot(window, app, device, seed)
        robot.wait()
        with patch("webbrowser.open"):  # No stray press may start a file manager.
            yield robot
    finally:
        app.close()
        window.close()


@contextmanager
def without_pictures(is_on=True):
    """Lay everything out and look every sprite up, but paint nothing, which is most of the time."""
    if not is_on:
        yield
        return

    def look_up(_painter, name, *_args, **_named):
        sprite_box(name)

    shapes = ("box", "dot", "shadow", "glow", "veil", "spotlight", "line", "polygon")
    stand_ins = dict.fromkeys(("backdrop", "sprite", "sprite_in"), look_up)
    stand_ins |= dict.fromkeys(shapes, lambda *_args, **_named: None)
    try:
        with (
            patch.multiple(Painter, **stand_ins),
            patch.object(DirtyRectPainter, "show", lambda *_args: None),
            patch.object(SceneStack, "_draw_dimmed_background", lambda _stack: Surface((1, 1))),
            patch.object(typeset, "picture", lambda *_args: _DOT),
        ):
            yield
    finally:
        for pictures in CACHES:
            pictures.reset((0, 0))


def press(robot, *names):
    for name in names:
        robot.press(name)


def from_the_menu(robot, *names):
    robot.app.navigator.show_menu()
    robot.wait()
    press(robot, *names)


def sit(robot, match):
    """Open a match's table, and return its scene."""
    robot.app.navigator.play(match, is_new=False)
    robot.wait()
    return robot.stack.scenes[0]


def still(home, match, seat=None, size=(1920, 1080), text_size=1.0):
    """The stack with a match drawn at rest on it, as `screenshot` would."""
    app = create_app(SceneStack(Surface(size)), Folders.under(home))
    app.stack.text_size = text_size
    draw_at_rest(app, match, seat)
    return app.stack


def pixels(stack):
    assert DirtyRectPainter.show is _PAINT, "nothing is being painted, so all pixels would agree"
    return pygame.image.tobytes(stack.canvas.surface, "RGB")


def layout_faults(canvas):
    """Text that is cut off, leaves the window or overlaps other text, and clashing controls."""
    faults = [f"cut off: {text}" for text in canvas.cut]
    shown = [text for text in canvas.written if text.box.w > 2 and text.box.h > 2]
    window = canvas.bounds.inset(-2)
    faults += [
        f"outside: {text.text}" for text in shown if window.joined(text.box).w > window.w + 1
    ]
    faults += [
        f"outside: {text.text}" for text in shown if window.joined(text.box).h > window.h + 1
    ]
    faults += [
        f"overlap: {first.text} | {second.text}"
        for first, second in combinations(shown, 2)
        if first.layer == second.layer and first.box.inset(1, 2).overlaps(second.box.inset(1, 2))
    ]
    ids = [control.id for control in canvas.controls]
    return faults + [f"two controls: {name}" for name in set(ids) if ids.count(name) > 1]


def scene_name(robot):
    return type(robot.stack.scene).__name__


def screen_text(robot):
    return " ".join(written.text for written in robot.stack.canvas.written)


def finish_lesson_game(robot):
    """Play on until the lesson's last card comes up."""
    for _ in range(5000):
        robot.settle()
        if scene_name(robot) == "LessonCompleteScene":
            return
        robot.take_turn()
    raise AssertionError("the game did not end")


def await_analysis(robot):
    """Let the coach finish, and return its analysis."""
    analysis = next(s.analysis for s in robot.stack.scenes if hasattr(s, "analysis"))
    if isinstance(robot.app.worker, LazyWorker):
        robot.app.worker.catch_up()
    robot.wait()
    robot.wait(5)
    assert analysis.is_done
    return analysis

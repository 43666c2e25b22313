"""The window's speed and memory at 1080p. Linux only; give it a display, or Xvfb."""

import argparse
import gc
import multiprocessing
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import date
from functools import partial
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

import pygame

from benchmarks.storage import STORED, finished_game
from game.ai import choose
from game.ai.rogues import ROGUES
from game.match.match import Match
from game.match.names import default_seats
from game.match.record_format import dump_record
from game.profile.exports import write_new
from game.profile.folders import Folders
from game.profile.results import result_of
from game.profile.statistics import Statistics
from game.rules import GAMES
from game.rules.definition import HOUSE, Game
from game.rules.options import Switch
from game.scenes.common.app import App
from game.scenes.menu.saved_games import SavedGamesScene
from game.scenes.play.play import PlayScene
from game.scenes.players.statistics import StatisticsScene
from game.scenes.results.results import ResultsScene
from game.scenes.router import create_app
from game.thinking.processes import return_large_blocks
from game.ui.window import Window

SIZE = (1920, 1080)
WATCHED_SECONDS = 20
LAST_STEPS = 12
_ARGUMENTS = argparse.Namespace()

# The real entry point, stopped where its loop would begin.
_START = f"""
import os, game.cli, game.ui.window as window
window.opening_rect = lambda *_: window.Rect((0, 0), {SIZE})
window.Window.run = lambda *_: os._exit(0)
game.cli.main([])
"""
# The least that a window of this toolkit costs: the yardstick for the start.
_BARE_START = f"""
import os, pygame, pygame_gui
pygame.display.init()
pygame.font.init()
screen = pygame.display.set_mode({SIZE})
manager = pygame_gui.UIManager({SIZE})
pygame_gui.elements.UIButton(pygame.Rect(0, 0, 200, 50), "Play", manager=manager)
manager.update(0)
manager.draw_ui(screen)
pygame.display.flip()
os._exit(0)
"""


def start_up(_window: Window, app: App) -> None:
    """Medians of 15 starts, each followed by a bare window's. A first pair compiles both."""
    environment = os.environ | {
        "ROGUES_TABLE_HOME": str(app.profile.folders.config),
        "PYTHONPYCACHEPREFIX": str(app.profile.folders.data / "bytecode"),
        "PYTHONDONTWRITEBYTECODE": "",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    runs = [(*_timed(_START, environment), *_timed(_BARE_START, environment)) for _ in range(16)]
    wall, cpu, _, bare_cpu = map(statistics.median, zip(*runs[1:], strict=True))
    print(
        f"Start to a usable menu: {wall:.2f} s, and {cpu:.2f} s of CPU:"
        f" {cpu / bare_cpu:.1f} times a bare pygame-gui window's {bare_cpu:.2f} s"
    )


def _timed(program: str, environment: dict[str, str]) -> tuple[float, float]:
    """The seconds that a Python program takes: by the clock, and of CPU."""

    def now() -> tuple[float, float]:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.perf_counter(), used.ru_utime + used.ru_stime

    start = now()
    subprocess.run([sys.executable, "-c", program], env=environment, check=True)
    end = now()
    return end[0] - start[0], end[1] - start[1]


def opening(window: Window, app: App) -> None:
    for game in GAMES:
        moves = finished_game(game)
        match = Match(replace(moves, moves=moves.moves[: len(moves.moves) // 2]))
        app.stack.resize(app.stack.canvas.surface)
        start = time.perf_counter()
        app.navigator.play(match, is_new=False)
        window.frame(0)
        print(f"Opening {game}: {time.perf_counter() - start:.2f} s")


def frames(window: Window, app: App) -> None:
    """A full table of Expert rogues, who talk, at twice the usual speed: the start and the end."""
    app.settings.speed = 2.0
    _take_focus()
    for game in _chosen_games():
        seats = default_seats(_rogues("expert", game.players[-1]))
        switches = [option.name for option in game.options if isinstance(option, Switch)]
        options = dict.fromkeys(switches, True) | game.presets.get(HOUSE, {})
        start = partial(Match.start, game.id, seats, options, seed=1)
        times = _frame_times(window, app, start(), is_new=True)
        times += _frame_times(window, app, _nearly_over(start()), is_new=False)
        cuts = statistics.quantiles(times, n=100)
        print(
            f"{game.id:9} {len(times)} frames: median {cuts[49]:.1f} ms, 99% within"
            f" {cuts[98]:.1f} ms, longest {max(times):.0f} ms, {sum(t > 33 for t in times)} over 33"
        )


def _rogues(level: str, count: int, first: int = 0) -> list[str]:
    return [f"{level}:{rogue}" for rogue in islice(cycle(ROGUES), first, first + count)]


def _nearly_over(match: Match) -> Match:
    """The same table with all but its last few steps played."""
    steps = []
    while (seat := match.actor) is not None:
        steps.append(len(match.history))
        match.step(choose(match.view(seat), "normal", match.decision_seed()))
    return Match(replace(match.record, moves=match.record.moves[: steps[-LAST_STEPS]]))


def _frame_times(window: Window, app: App, match: Match, *, is_new: bool) -> list[float]:
    """Milliseconds for each turn of the real loop in which it drew or saved."""
    app.navigator.play(match, is_new=is_new)
    for seconds in (0, 1, 0):  # Opening the table and its fade are not part of it.
        window.frame(seconds)
    scene, times, end = app.stack.scene, [], time.perf_counter() + WATCHED_SECONDS
    assert isinstance(scene, PlayScene)
    clock = time.thread_time if _ARGUMENTS.cpu else time.perf_counter
    app.stack.ambient_clock.wake()

    def timed_frame(seconds: float) -> bool:
        start = clock()
        app.tick()
        if has_worked := Window.frame(window, seconds):
            times.append(1000 * (clock() - start))
        if time.perf_counter() > end or (match.is_over and not scene.animator.is_playing):
            app.stack.start()
        return has_worked

    with patch.object(window, "frame", timed_frame):
        window.run(lambda: None)
    return times


def scenery(window: Window, app: App) -> None:
    """The menu and each table at rest, while their scenery moves."""
    _take_focus()
    app.navigator.show_menu()
    print(f"CPU at the menu: {_share_of_core(window, app):.1%} of a core")
    for game in _chosen_games():
        _sit_down(app, game.id)
        print(f"CPU at rest in {game.id}: {_share_of_core(window, app):.1%} of a core")


def idle(window: Window, app: App) -> None:
    for name, event in (
        ("unfocused", pygame.WINDOWFOCUSLOST),
        ("minimised", pygame.WINDOWMINIMIZED),
    ):
        _sit_down(app, "castle")
        window.frame(1)
        pygame.event.post(pygame.Event(event))
        print(f"CPU when {name}: {_share_of_core(window, app):.2%} of a core")
    for event in (pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED):
        pygame.event.post(pygame.Event(event))


def _take_focus() -> None:
    """An earlier measure's window may have taken it, which would stop the scenery."""
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))


def _sit_down(app: App, game_id: str) -> None:
    """At a person's turn, some way into a game at a full table."""
    seats = default_seats(["human", *_rogues("easy", GAMES[game_id].players[-1] - 1)])
    match = Match.start(game_id, seats, seed=1)
    while (seat := match.actor) is not None and (seat or len(match.history) < 30):
        match.step(choose(match.view(seat), "easy", match.decision_seed()))
    app.navigator.play(match, is_new=False)


def _share_of_core(window: Window, app: App, seconds: float = 10) -> float:
    app.stack.ambient_clock.wake()
    settled, used = time.perf_counter() + 3, []

    def tick() -> None:
        app.tick()
        if time.perf_counter() > settled and not used:
            used.append(time.process_time())
        elif time.perf_counter() > settled + seconds:
            used.append(time.process_time())
            app.stack.start()

    window.run(tick)
    return (used[1] - used[0]) / seconds


def _chosen_games() -> list[Game]:
    return [GAMES[game] for game in _ARGUMENTS.game or GAMES]


def memory(window: Window, app: App) -> None:
    """Games of all five kinds in turn, a frame to every two seconds of them, and their results."""
    games, peaks = _ARGUMENTS.games, dict.fromkeys(GAMES, 0)
    for number in range(1, games + 1):
        game = list(GAMES.values())[number % len(GAMES)]
        players = [
            *_rogues("expert" if number <= len(GAMES) else "easy", 1, first=number),
            *_rogues("easy", game.players[0] - 1, first=number + 1),
        ]
        app.navigator.play(Match.start(game.id, default_seats(players), seed=number), is_new=True)
        while not isinstance(app.stack.scene, ResultsScene):
            app.tick()
            if not window.frame(2):
                time.sleep(0.002)
        window.frame(5)
        # Each game has a new worker, so the window's peak is started afresh too.
        peaks[game.id] = max(peaks[game.id], sum(_resident("VmHWM")))
        Path("/proc/self/clear_refs").write_text("5")
        if number % (games // 5) == 0:
            gc.collect()
            print("After {} games: window {} MB, worker {} MB".format(number, *_resident("VmRSS")))
    print(f"Both peaks added, by game, in MB: {peaks}")


def lists(window: Window, app: App) -> None:
    records = [finished_game(game) for game in GAMES]
    for number in range(STORED):
        write_new(
            app.profile.folders.saves, str(number), dump_record(records[number % len(records)])
        )
    path = app.profile.folders.data / "statistics.json"
    Statistics(path).add(result_of(Match(records[0]), {}, date.today()))
    head, _, rest = path.read_text().partition('"games": [')
    entry, _, tail = rest.rpartition("]")
    path.write_text(f'{head}"games": [{",".join([entry] * STORED)}]{tail}')
    for scene in (SavedGamesScene, StatisticsScene):
        times = []
        for _ in range(5):
            app.navigator.show_menu()
            window.frame(1)
            start = time.perf_counter()
            app.stack.push(scene(app))
            window.frame(0)
            times.append(time.perf_counter() - start)
        print(f"{scene.__name__} with {STORED} games: {statistics.median(times):.2f} s")


def _resident(field: str) -> tuple[int, int]:
    """The window's megabytes, and the worker's."""

    def megabytes(pid: int | None) -> int:
        kibibytes = Path(f"/proc/{pid}/status").read_text().partition(f"{field}:")[2].split()[0]
        return round(int(kibibytes) * 1024 / 1e6)

    worker = sum(megabytes(process.pid) for process in multiprocessing.active_children())
    return megabytes(os.getpid()), worker


def main() -> None:
    measures = {m.__name__: m for m in (start_up, opening, frames, scenery, idle, memory, lists)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(measures))
    parser.add_argument("--game", action="append", choices=list(GAMES), help="only its table")
    parser.add_argument("--cpu", action="store_true", help="time frames by CPU, on a busy machine")
    parser.add_argument("--games", type=int, default=100, help="how many, for memory")
    names = parser.parse_args(namespace=_ARGUMENTS).measures or measures
    # A spawned worker imports the main module again, so it has to be the app's own light one.
    sys.modules["__main__"].__spec__ = find_spec("game.__main__")
    return_large_blocks()
    with tempfile.TemporaryDirectory() as home:
        window = Window("Benchmark", SIZE)
        app = create_app(window.stack, Folders.under(Path(home)))
        app.stack.speaker.open_devices()
        window.gamepads.open_devices()
        app.navigator.show_menu()
        for _ in range(3):  # The window's size has to come to rest.
            window.frame(1)
        gc.freeze()  # As the app's own loop does.
        for name in names:
            measures[name](window, app)
        app.close()


if __name__ == "__main__":
    main()

"""How long a player watches each computer's turn at the default speed, and presses a turn.

One person plays Normal's moves through the real controls, at a full table of Normal computers,
under the rules that set-up preselects. Time is the game's own, so the machine does not matter.
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from importlib import import_module
from itertools import groupby
from pathlib import Path
from statistics import mean
from typing import Final

from benchmarks.tuning import FIRST_FRESH_SEED
from game.ai import choose
from game.catalogue import module_name
from game.driver.robot import Robot
from game.match.match import Match
from game.match.names import default_seats
from game.match.turn_loop import LATE_SKIP_SECONDS
from game.rules import CHANCE, GAMES
from game.scenes.play.play import PlayScene
from game.tables.registry import TABLES
from game.ui.geometry import Point
from tests.driving import running, without_pictures

_FRAME: Final = 1 / 60
_MOST_PLAYERS: Final = 4
_PERSON: Final = 0
_BY_ROUND: Final = {"booty"}
"""Games in which all act at once, so that a round stands for a turn."""
_BIG_MOMENTS_ASIDE: Final = {"clip"}


class CountingRobot(Robot):
    presses = 0

    def drag(self, start: Point, end: Point) -> None:
        self.presses += 1
        super().drag(start, end)

    def wait(self, seconds: float = 0.25) -> None:
        """No time passes during a press, or it would be missing from the watching."""
        super().wait(0)


@dataclass
class Pace:
    watched: list[float] = field(default_factory=list)
    """Seconds for each computer's turn."""
    pressed: list[int] = field(default_factory=list)
    """Presses for each of the person's turns."""


def play_game(robot: CountingRobot, match: Match) -> tuple[dict[int, float], Counter[int]]:
    """The seconds spent watching and the presses made, each by the index of its move."""
    play_step = import_module(module_name("benchmarks.presses", match.game_id)).play_step
    scene = PlayScene(robot.app, match, is_new=True)
    robot.stack.start(scene)
    seconds, presses, next_move = defaultdict[int, float](float), Counter[int](), 0

    def note_shown(index: int) -> None:
        nonlocal next_move
        next_move = index + 1

    scene.animator.on_shown = note_shown
    while scene.loop.is_animating or not match.is_over:
        if scene.animator.is_waiting:
            scene.update(1)
            scene.loop.resume()
        elif scene.is_choosing:
            scene.update(LATE_SKIP_SECONDS)
            robot.stack.is_stale, robot.stack.skips_frame = True, False
            robot.wait()
            first, robot.presses = len(match.history), 0
            moves = choose(match.view(_PERSON), "normal", match.decision_seed())
            play_step(robot, moves)
            assert len(match.history) > first, f"the presses did not play {moves}"
            presses[first] += robot.presses
        else:
            seconds[next_move] += _FRAME
            scene.update(_FRAME)
    return seconds, presses


def turns(match: Match) -> list[tuple[int | None, list[int]]]:
    """Each turn's owner and the indices of its moves. A round's owner is None."""
    story, state = TABLES[match.game_id].story_for(match.record), match.state_at(0)
    owners, owner = [], CHANCE
    for entry in match.history:
        owner = owner if entry.actor == CHANCE else entry.actor
        is_round = match.game_id in _BY_ROUND
        owners.append((None, story.progress(state.view(None))) if is_round else (owner, None))
        state.apply(entry.move)
    runs = groupby(range(len(owners)), owners.__getitem__)
    return [(owner, list(indices)) for (owner, _), indices in runs if owner != CHANCE]


def measure(robot: CountingRobot, game_id: str, games: int) -> Pace:
    game, pace = GAMES[game_id], Pace()
    rivals = ["normal"] * (min(_MOST_PLAYERS, game.players[-1]) - 1)
    for seed in range(FIRST_FRESH_SEED, FIRST_FRESH_SEED + games):
        seats = default_seats(["human", *rivals])
        match = Match.start(game_id, seats, game.recommended_options, seed=seed)
        seconds, presses = play_game(robot, match)
        if game_id in _BIG_MOMENTS_ASIDE:
            for index, entry in enumerate(match.history):
                if any(event.is_big_moment for event in entry.events):
                    seconds[index] = 0
        for owner, indices in turns(match):
            if owner != _PERSON:
                pace.watched.append(sum(seconds[index] for index in indices))
            if pressed := sum(presses[index] for index in indices):
                pace.pressed.append(pressed)
    return pace


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(GAMES), help="by default, all")
    parser.add_argument("--games", type=int, default=5)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, running(Path(home)) as seated, without_pictures():
        robot = CountingRobot(seated.window, seated.app)
        for game_id in [args.game] if args.game else GAMES:
            pace = measure(robot, game_id, args.games)
            print(
                f"{game_id:9} watching: mean {mean(pace.watched):.2f} s,"
                f" longest {max(pace.watched):.1f} s, of {len(pace.watched)};"
                f" presses: mean {mean(pace.pressed):.1f}, of {len(pace.pressed)}"
            )


if __name__ == "__main__":
    main()

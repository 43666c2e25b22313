"""What the coach makes of known levels, and how long it takes over a game.

Every seat passes for a person, so that Expert's choices are judged like anybody's.
"""

import time
from functools import partial
from typing import NamedTuple

import numpy as np

from benchmarks.calibration import mean_and_reach
from benchmarks.running import Setup, game_parser, parse_with_setup, run_all
from game.ai import choose
from game.ai.core import LEVELS
from game.match.match import Match
from game.match.record import HUMAN, Seat
from game.thinking.analysis import Analysis
from game.thinking.contest import Fixture, fixtures
from game.thinking.worker import Worker


class Marks(NamedTuple):
    """One entrant in one game. All but the mistakes are in points of winning chance."""

    thrown_away: float
    mistakes: int
    skill: float
    luck: float


def coached(
    setup: Setup, levels: list[str], worker: Worker, fixture: Fixture
) -> tuple[list[Marks], float]:
    """Each entrant's marks, and the worker's CPU seconds."""
    seated = fixture.by_seat(levels)
    seats = [Seat(level, HUMAN, colour) for colour, level in enumerate(seated)]
    match = Match.start(setup.game, seats, setup.option_values, fixture.seed)
    while (actor := match.actor) is not None:
        match.step(choose(match.view(actor), seated[actor], match.decision_seed()))
    began = worker.submit(time.process_time, urgent=False)
    analysis = Analysis(match, worker)
    ended = worker.submit(time.process_time, urgent=False)
    while not ended.done:
        time.sleep(0.002)
        worker.poll()
    analysis.collect()
    if not analysis.is_done:
        raise RuntimeError(f"the coach failed on seed {fixture.seed}")
    culprits = [judged.choice.seat for judged in analysis.mistakes()]
    marks = [
        Marks(100 * each.thrown_away, culprits.count(seat), 100 * each.skill, 100 * each.luck)
        for seat, each in enumerate(analysis.accounts())
    ]
    return fixture.by_entrant(marks), ended.result - began.result


def main() -> None:
    parser = game_parser(__doc__)
    parser.add_argument("first", choices=LEVELS)
    parser.add_argument("others", choices=LEVELS)
    args, setup = parse_with_setup(parser)
    levels, worker = [args.first] + [args.others] * (setup.players - 1), Worker()
    try:
        play = partial(coached, setup, levels, worker)
        games = run_all(play, fixtures(args.games, setup.players, args.seed))
    finally:
        worker.close()
    marks, seconds = np.array([marks for marks, _ in games]), [seconds for _, seconds in games]
    print(f"{setup}: {args.games} games; the means a game, with 95% intervals")
    for level, own in ((args.first, marks[:, 0]), (args.others, marks[:, 1:].mean(axis=1))):
        figures = (
            "{} {:.1f} ± {:.1f}".format(name, *mean_and_reach(values, np.arange(len(values))))
            for name, values in zip(Marks._fields, own.T, strict=True)
        )
        print(f"{level:8}{', '.join(figures)}")
    print(f"CPU seconds a game: median {np.median(seconds):.1f}, longest {max(seconds):.1f}")


if __name__ == "__main__":
    main()

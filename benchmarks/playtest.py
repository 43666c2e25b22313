"""How a game plays under some rules when one level takes every seat: balance, length, action."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from statistics import mean, median, quantiles
from typing import Any

from benchmarks.playtests import Figures, PlayedGame, PlayedMove, Share
from benchmarks.running import (
    Setup,
    add_json_option,
    game_parser,
    parse_with_setup,
    run_all,
    write_json,
)
from game.ai.core import LEVELS, RANDOM
from game.catalogue import module_name
from game.rules.core import win_shares
from game.thinking.contest import LevelPlayer, WinShare, play_game, win_share


@dataclass(frozen=True, slots=True)
class Spread:
    mean: float
    median: float
    tenth: float
    ninetieth: float

    def __str__(self) -> str:
        return (
            f"mean {self.mean:.1f}, median {self.median:g}, "
            f"10th to 90th percentile {self.tenth:g} to {self.ninetieth:g}"
        )


@dataclass(frozen=True, slots=True)
class Report:
    setup: Setup
    level: str
    games: int
    seed: int
    seats: list[WinShare]
    figures: dict[str, Spread | float]
    """A plain number is a share, from 0 to 1."""

    @property
    def seat_edge(self) -> float:
        """How far the best or worst seat is from a fair share."""
        return max(abs(seat.share - 1 / len(self.seats)) for seat in self.seats)

    def __str__(self) -> str:
        return "\n  ".join(
            [
                f"{self.setup}: {self.games} games at {self.level}, from seed {self.seed}",
                "wins by seat: " + ", ".join(map(str, self.seats)),
                f"furthest from fair: {100 * self.seat_edge:.1f} points",
                *(
                    f"{name}: {value}" if isinstance(value, Spread) else f"{name}: {value:.1%}"
                    for name, value in self.figures.items()
                ),
            ]
        )


def playtest(
    setup: Setup, level: str, games: int, seed: int, effort: float = 1.0, jobs: int = 1
) -> Report:
    play = partial(_play, setup, LevelPlayer(level, effort))
    shares, figures = zip(*run_all(play, range(seed, seed + games), jobs), strict=True)
    seats = [win_share(seat) for seat in zip(*shares, strict=True)]
    summed = {name: _summed([game[name] for game in figures]) for name in figures[0]}
    return Report(setup, level, games, seed, seats, summed)


def _play(setup: Setup, player: LevelPlayer, seed: int) -> tuple[list[float], Figures]:
    moves, state = play_game(setup.start(), [player] * setup.players, seed), setup.start()
    history = [PlayedMove(state.copy(), move, state.play(move)) for move in moves]
    runner_up, best = sorted(state.scores())[-2:]
    figures: Figures = {"moves": len(moves), "best score": best, "margin": best - runner_up}
    if find_spec(name := module_name("benchmarks.playtests", setup.game)):
        figures |= import_module(name).figures(PlayedGame(history, state))
    return win_shares(state), figures


def _summed(values: Sequence[Any]) -> Spread | float:
    if isinstance(values[0], Share):
        part, whole = map(sum, zip(*values, strict=True))
        return part / whole if whole else 0.0
    if isinstance(values[0], bool):
        return sum(values) / len(values)
    tenth, *_, ninetieth = quantiles(values, n=10, method="inclusive")
    return Spread(mean(values), median(values), tenth, ninetieth)


def main() -> None:
    parser = game_parser(__doc__)
    parser.add_argument("level", choices=(*LEVELS, RANDOM))
    add_json_option(parser)
    args, setup = parse_with_setup(parser)
    if args.games < 2:
        parser.error("--games must be at least 2")
    report = playtest(setup, args.level, args.games, args.seed, args.effort, args.jobs)
    print(report)
    write_json(args.json, asdict(report))


if __name__ == "__main__":
    main()

"""What the benchmarks share: the set-up of a game, its arguments, and running many games."""

import argparse
import json
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

from tqdm import tqdm

from benchmarks.tuning import FIRST_FRESH_SEED
from game.commands.arguments import BadCommand
from game.commands.rule_arguments import add_rule_arguments, chosen_options
from game.rules import GAMES
from game.rules.core import IllegalSetup, State
from game.rules.definition import CLASSIC, CUSTOM
from game.rules.options import OptionValue, spelled

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    players: int
    options: tuple[str, ...] = ()
    """Each that differs from Classic, as `NAME=VALUE`."""

    @classmethod
    def of(
        cls,
        game: str,
        players: int | None = None,
        options: Sequence[str] = (),
        rules: str = CLASSIC,
    ) -> Self:
        """A checked set-up, by default for the fewest players that the game takes."""
        players = GAMES[game].players[0] if players is None else players
        changed = GAMES[game].changed_options(chosen_options(game, rules, options), players)
        setup = cls(game, players, tuple(f"{name}={spelled(changed[name])}" for name in changed))
        setup.start()
        return setup

    @property
    def option_values(self) -> dict[str, OptionValue]:
        return chosen_options(self.game, CLASSIC, self.options)

    @property
    def rules_label(self) -> str:
        preset = GAMES[self.game].preset_name(self.option_values, self.players)
        return " ".join(self.options) if preset == CUSTOM else preset

    def start(self) -> State:
        return GAMES[self.game].start(self.players, self.option_values)

    def __str__(self) -> str:
        return f"{self.game}, {self.players} players, {self.rules_label}"


def run_all(
    work: Callable[[_Task], _Result], tasks: Sequence[_Task], jobs: int = 1, progress: bool = True
) -> list[_Result]:
    """The results of `tasks` in order. With several jobs, `work` has to be picklable."""
    # None shows the bar on a terminal only, which keeps it out of logs.
    bar = {"total": len(tasks), "unit": "game", "leave": False, "disable": not progress or None}
    if jobs == 1:
        return list(tqdm(map(work, tasks), **bar))
    with ProcessPoolExecutor(jobs) as pool:
        return list(tqdm(pool.map(work, tasks), **bar))


def game_parser(description: str | None) -> argparse.ArgumentParser:
    """The arguments of any benchmark that plays a run of games."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--games", type=_positive, default=200)
    parser.add_argument("--players", type=int, help="by default, the fewest that the game takes")
    add_rule_arguments(parser)
    parser.add_argument("--effort", type=float, default=1.0, help="scales the levels' work")
    _add_run_options(parser)
    return parser


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the result here")


def write_json(path: Path | None, result: object) -> None:
    """Write `result` to the `--json` file, if one was named."""
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(result, indent=2) + "\n", encoding="utf-8")


def parse_with_setup(parser: argparse.ArgumentParser) -> tuple[argparse.Namespace, Setup]:
    args = parser.parse_args()
    try:
        return args, Setup.of(args.game, args.players, args.option, args.rules)
    except (BadCommand, IllegalSetup) as error:
        parser.error(str(error))


def _add_run_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=FIRST_FRESH_SEED, help="the first game's seed")
    parser.add_argument("--jobs", type=_positive, default=1, help="processes to play in")


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)

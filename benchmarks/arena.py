"""One player against copies of another, with seats rotated and the dice paired."""

import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from importlib import import_module
from random import Random
from typing import Final

from benchmarks.running import (
    Setup,
    add_json_option,
    game_parser,
    parse_with_setup,
    run_all,
    write_json,
)
from benchmarks.tuning import FIRST_FRESH_SEED
from game.ai import opponent_for
from game.ai.core import LEVELS, RANDOM
from game.rules.core import View
from game.thinking.contest import (
    Fixture,
    LevelPlayer,
    Player,
    WinShare,
    fixtures,
    play_fixture,
    win_share,
)

SCRIPTED: Final = "scripted"
ISMCTS: Final = "ismcts"
NAMES: Final = (*LEVELS, RANDOM, SCRIPTED, ISMCTS)

Entrant = str | Player
"""One of `NAMES`, `LEVEL:ROGUE`, or any `choose(view, rng)`."""


@dataclass(frozen=True, slots=True)
class Timing:
    """One side's CPU seconds. Forced moves are not decisions."""

    name: str
    median: float
    maximum: float
    per_game: float
    """The total for one seat in a mean game."""

    def __str__(self) -> str:
        return (
            f"{self.name}: median {self.median:.4f} s a decision, maximum {self.maximum:.3f} s, "
            f"{self.per_game:.2f} s a game"
        )


@dataclass(frozen=True, slots=True)
class Result:
    setup: Setup
    games: int
    seed: int
    effort: float
    wins: WinShare
    """The first player's."""
    first: Timing
    second: Timing

    def __str__(self) -> str:
        return (
            f"{self.setup}: {self.first.name} wins {self.wins} of {self.games} games against "
            f"{self.second.name}; a fair share is {1 / self.setup.players:.1%}\n"
            f"  {self.first}\n  {self.second}"
        )


def duel(
    setup: Setup,
    first: Entrant,
    second: Entrant,
    games: int = 200,
    *,
    seed: int = FIRST_FRESH_SEED,
    effort: float = 1.0,
    jobs: int = 1,
    progress: bool = True,
) -> Result:
    """For example, `duel(Setup.of("die-race"), "expert", my_choose, 500).wins.share`."""
    play = partial(_play, setup, first, second, effort)
    played = run_all(play, fixtures(games, setup.players, seed), jobs, progress)
    return Result(
        setup=setup,
        games=games,
        seed=seed,
        effort=effort,
        wins=win_share([share for share, _ in played]),
        first=_timing(first, [seconds[0] for _, seconds in played]),
        second=_timing(second, [seat for _, seconds in played for seat in seconds[1:]]),
    )


class _Timed:
    """A player that notes the CPU time of each decision."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self.seconds: list[float] = []

    def __call__(self, view: View, rng: Random) -> list[str]:
        start = time.process_time()
        moves = self._player(view, rng)
        self.seconds.append(time.process_time() - start)
        return moves


def _play(
    setup: Setup, first: Entrant, second: Entrant, effort: float, fixture: Fixture
) -> tuple[float, list[list[float]]]:
    """The first player's share of one game, and every entrant's decision times."""

    def seat(entrant: Entrant, rival_seconds: Callable[[], float]) -> _Timed:
        return _Timed(_player(entrant, setup.game, effort, rival_seconds))

    challenger = seat(first, lambda: statistics.mean(sum(rival.seconds) for rival in rivals))
    rivals = [seat(second, lambda: sum(challenger.seconds)) for _ in range(setup.players - 1)]
    entrants = [challenger, *rivals]
    outcome = play_fixture(setup.start(), entrants, fixture)
    return outcome.shares[0], [entrant.seconds for entrant in entrants]


def _player(
    entrant: Entrant, game: str, effort: float, rival_seconds: Callable[[], float]
) -> Player:
    if not isinstance(entrant, str):
        return entrant
    if entrant == SCRIPTED:
        return import_module(f"benchmarks.scripted.{game.replace('-', '_')}").choose
    if entrant == ISMCTS:
        # Imported here, so that the other players need no OpenSpiel.
        from benchmarks.ismcts import TimeMatchedBot

        return TimeMatchedBot(rival_seconds)
    player = LevelPlayer.named(entrant, effort)
    if player.level not in NAMES:
        raise ValueError(f"unknown player {entrant!r}; the players are {', '.join(NAMES)}")
    if player.level in LEVELS:
        opponent_for(game)  # Importing it is no part of the first decision.
    return player


def _timing(entrant: Entrant, seats: Sequence[list[float]]) -> Timing:
    name = entrant if isinstance(entrant, str) else getattr(entrant, "__name__", repr(entrant))
    decisions = [seconds for seat in seats for seconds in seat] or [0.0]
    return Timing(name, statistics.median(decisions), max(decisions), sum(decisions) / len(seats))


def main() -> None:
    parser = game_parser(__doc__)
    parser.add_argument("first", help=f"{', '.join(NAMES)} or LEVEL:ROGUE")
    parser.add_argument("second", help="takes all the other seats")
    add_json_option(parser)
    args, setup = parse_with_setup(parser)
    result = duel(
        setup,
        args.first,
        args.second,
        args.games,
        seed=args.seed,
        effort=args.effort,
        jobs=args.jobs,
    )
    print(result)
    write_json(args.json, asdict(result))


if __name__ == "__main__":
    main()

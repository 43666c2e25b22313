"""`simulate`: computers against each other on all cores."""

import json
import multiprocessing
import os
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Final

from tqdm import tqdm

from game.commands.arguments import BadCommand, check_seat_count
from game.match.match import Match
from game.match.names import default_seats
from game.match.record import HUMAN, Record
from game.match.record_format import dump_record
from game.profile.exports import write_new
from game.profile.folders import writing_in
from game.rules import GAMES
from game.rules.options import Options
from game.thinking.contest import (
    Fixture,
    LevelPlayer,
    Outcome,
    WinShare,
    fixtures,
    play_fixture,
    win_share,
)
from game.thinking.processes import SPAWN, become_background_process

_BATCHES_PER_PROCESS: Final = 100
_MOST_PROCESSES: Final = 61  # Windows allows no more in one pool.


def run(
    game_id: str,
    levels: Sequence[str],
    options: Options,
    games: int,
    seed: int,
    folder: Path | None,
    as_json: bool,
) -> int:
    if HUMAN in levels:
        raise BadCommand("argument --seats: a simulation has no human seat; give levels or random")
    check_seat_count(game_id, levels)
    if folder is not None:
        with writing_in(folder):
            pass  # A folder that cannot be made is better found before the games than after.
    schedule = fixtures(games, len(levels), seed)
    results = []
    with closing(_outcomes(game_id, levels, options, schedule)) as outcomes:
        # None shows the bar on a terminal only, which keeps it out of logs.
        progress = tqdm(outcomes, total=games, unit="game", leave=False, disable=None)
        for number, (fixture, outcome) in enumerate(zip(schedule, progress, strict=True), 1):
            results.append(outcome.shares)
            if folder is not None:
                record = _record(game_id, levels, options, fixture, outcome)
                write_new(folder, f"{game_id}-{number:0{len(str(games))}}", dump_record(record))
    shares = [win_share(column) for column in zip(*results, strict=True)]
    report = _as_json if as_json else _as_table
    print(report(game_id, levels, games, seed, shares))
    return 0


def _outcomes(
    game_id: str, levels: Sequence[str], options: Options, schedule: Sequence[Fixture]
) -> Generator[Outcome, None, None]:
    """Each fixture's outcome, in order."""
    processes = min(os.cpu_count() or 1, len(schedule), _MOST_PROCESSES)
    batch = max(1, len(schedule) // (processes * _BATCHES_PER_PROCESS))
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(processes, SPAWN, become_background_process) as pool:
        try:
            play = partial(_play_batch, game_id, levels, options)
            starts = range(0, len(schedule), batch)
            for future in [pool.submit(play, schedule[at : at + batch]) for at in starts]:
                yield from future.result()
        except BaseException:
            # Leaving the pool would wait for every game, even after Ctrl+C.
            for child in set(multiprocessing.active_children()) - others:
                child.kill()
            raise


def _play_batch(
    game_id: str, levels: Sequence[str], options: Options, batch: Sequence[Fixture]
) -> list[Outcome]:
    entrants = [LevelPlayer.named(level) for level in levels]
    return [
        play_fixture(GAMES[game_id].start(len(levels), options), entrants, fixture)
        for fixture in batch
    ]


def _record(
    game_id: str, levels: Sequence[str], options: Options, fixture: Fixture, outcome: Outcome
) -> Record:
    game, seats = GAMES[game_id], fixture.by_seat(default_seats(levels))
    record = Record(
        game_id, game.edition, game.complete_options(options), fixture.seed, seats, outcome.moves
    )
    return Match(record).record


def _as_json(
    game_id: str, levels: Sequence[str], games: int, seed: int, shares: Sequence[WinShare]
) -> str:
    return json.dumps(
        {
            "game": game_id,
            "seats": levels,
            "games": games,
            "seed": seed,
            "shares": [entrant.share for entrant in shares],
            "intervals": [[entrant.low, entrant.high] for entrant in shares],
        }
    )


def _as_table(
    game_id: str, levels: Sequence[str], games: int, seed: int, shares: Sequence[WinShare]
) -> str:
    count = "1 game" if games == 1 else f"{games} games"
    heading = f"{count} of {game_id} from seed {seed}. Share of the wins (95% interval):"
    width = max(6, *map(len, levels)) + 2
    rows = (f"  {level:{width}}{share}" for level, share in zip(levels, shares, strict=True))
    return "\n".join([heading, *rows])

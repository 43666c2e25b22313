"""Time the saved games: listing 2,000, finding the one to continue, saving and opening."""

import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random

from game.match.match import Match
from game.match.names import default_seats
from game.match.record import Record
from game.match.record_format import dump_record
from game.profile.exports import write_new
from game.profile.library import Library
from game.rules import GAMES

STORED = 2000
RUNS = 7


def finished_game(game_id: str) -> Record:
    match, rng = Match.start(game_id, default_seats(["human", "hard", "easy"]), seed=0), Random(0)
    while not match.is_over:
        match.step([rng.choice(match.view(match.actor).moves())])
    return replace(match.record, updated="2025-01-01T12:00:00+00:00")


def report(what: str, work: Callable[[], object]) -> None:
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    print(f"{what:48}{statistics.median(times) * 1000:7.1f} ms of CPU")


def main() -> None:
    records = [finished_game(game_id) for game_id in GAMES]
    longest = max(records, key=lambda record: len(record.moves))
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder))
        for number in range(STORED):
            write_new(library.folder, str(number), dump_record(records[number % len(records)]))
        report(f"List {STORED} games", library.listing)
        report("Find that none is unfinished", library.latest_unfinished)
        report(f"Save a game of {len(longest.moves)} moves", lambda: library.save(longest))
        path = library.listing()[0].path
        report("Open it", lambda: Match(library.open(path).record))


if __name__ == "__main__":
    main()

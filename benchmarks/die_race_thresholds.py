"""Die Race's Expert against every rule of the form "always sprint at so many dice"."""

import argparse
from dataclasses import asdict
from functools import partial
from typing import Final

from benchmarks.arena import duel
from benchmarks.running import Setup, add_json_option, write_json
from benchmarks.scripted import die_race
from game.rules.die_race.pieces import PLAIN_BAG

THRESHOLDS: Final = range(1, PLAIN_BAG.fuel // 2 + 1)
LAST_SERIOUS: Final = 6
"""Higher thresholds lose so often that a tenth of the games shows it."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2_000, help="against each threshold")
    add_json_option(parser)
    args = parser.parse_args()
    rows = []
    for threshold in THRESHOLDS:
        games = args.games if threshold <= LAST_SERIOUS else max(2, args.games // 10)
        rival = partial(die_race.choose, threshold=threshold)
        wins = duel(Setup.of("die-race"), "expert", rival, games).wins
        print(f"Threshold {threshold}: Expert wins {wins} of {games} games")
        rows.append({"threshold": threshold, "games": games, **asdict(wins)})
    write_json(args.json, rows)


if __name__ == "__main__":
    main()

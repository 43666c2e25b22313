"""Matches, files and child processes for the tests of the match layer and the commands."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest

from game.match.match import Match
from game.match.names import default_seats
from game.match.record_format import parse_record

ROOT = Path(__file__).parent.parent

SAMPLE = {
    "format": 1,
    "game": "die-race",
    "edition": 1,
    "options": {},
    "seed": 7,
    "seats": [{"name": "Anne", "player": "human"}, {"name": "Rusty", "player": "hard"}],
    "moves": ["draw", "die fuel", "sprint", "roll 4", "pick 4"],
}


def sample(**changes):
    return json.dumps(SAMPLE | changes).encode()


def sample_match(**changes):
    return Match(parse_record(sample(**changes)))


def new_match(game, players, seed=1, practice=False):
    return Match.start(game, default_seats(players.split()), seed=seed, practice=practice)


def random_step(match, rng):
    match.step([rng.choice(match.view(match.actor).moves())])


def play_out(match, seed=0):
    rng = Random(seed)
    while not match.is_over:
        random_step(match, rng)
    return match


def play_until(match, is_reached):
    """Play each seat's first move until `is_reached()`."""
    while not is_reached():
        match.step(match.view(match.actor).moves()[:1])


def python_process(code, *args):
    command = [sys.executable, "-c", code, *map(str, args)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@contextmanager
def no_room():
    """As on a full disk, files can be made and renamed, but the system refuses to fill them."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    # Any higher limit would let Python leave half of a compiled module behind.
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def _nested(depth):
    return json.loads("[" * depth + "]" * depth)


BAD_FILES = {
    "empty": (b"", "empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "empty"),
    "cut-off": (sample()[:-20], "cut off"),
    "prose": (b"Dear diary", "not valid JSON"),
    "picture": (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
    "list": (b"[]", "JSON object"),
    "oversized": (sample(notes="x" * 2**21), "2 MB"),
    "17-deep": (sample(notes=_nested(16)), "nested"),
    "bottomless": (b"[" * 500_000, "nested"),
    "long-number": (b'{"seed": ' + b"9" * 5000 + b"}", "too long"),
    "other-json": (b'{"name": "x"}', '"format" is missing'),
    "newer-format": (b'{"format": 2}', "newer"),
    "format-0": (sample(format=0), "no format 0"),
    "newer-edition": (sample(edition=99), "newer"),
    "edition-0": (sample(edition=0), "no edition 0"),
    "unknown-game": (sample(game="chess\n"), '"chess" is unknown'),
    "seed-true": (sample(seed=True), '"seed" must be a whole number'),
    "unknown-option": (sample(options={"turbo": True}), 'no option "turbo"'),
    "wrong-option": (sample(options={"special-dice": 1}), "true or false"),
    "one-seat": (sample(seats=SAMPLE["seats"][:1]), "2 to 4 seats, not 1"),
    "bare-seats": (sample(seats=["Anne", "Bob"]), "Seat 1"),
    "nameless": (sample(seats=[{"player": "human"}] * 2), '"name" of seat 1 is missing'),
    "unknown-level": (sample(seats=[{"name": "A", "player": "god"}] * 2), '"god"'),
    "too-many-moves": (sample(moves=["draw"] * 50_001), "50,000"),
    "number-as-move": (sample(moves=["draw", 4]), "Move 2"),
    "illegal-move": (sample(moves=["draw", "die fuel", "pick 4"]), 'move 3, "pick 4"'),
    "illegal-roll": (sample(moves=["draw", "die fuel", "sprint", "roll 7"]), "move 4"),
    "past-the-end": (sample(moves=["draw", "die bomb"] * 3 + ["draw"]), "after the end"),
}

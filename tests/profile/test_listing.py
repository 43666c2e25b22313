"""The list of saved games."""

from dataclasses import replace

from game.match.record import dump_record
from game.profile import listing
from game.profile.listing import Listing
from tests.driving import match_of


def write(path, updated, encoding="utf-8"):
    match = match_of("die-race")
    match.step(["draw"])
    path.write_text(dump_record(replace(match.record, updated=updated)).decode(), encoding)
    return path


def test_games_are_in_the_order_of_their_times_however_those_are_written(tmp_path):
    newest_first = [
        write(tmp_path / "a", "2025-01-01T12:30:00+00:00"),
        write(tmp_path / "b", "2025-01-01T14:20:00+02:00"),
        write(tmp_path / "c", "2025-01-01T12:10:00+00:00", "utf-16"),
        write(tmp_path / "d", "2025-01-01T12:00:00.5Z"),
        write(tmp_path / "e", "2025-01-01T12:00:00"),
    ]
    assert [game.path for game in Listing(reversed(newest_first))] == newest_first


def test_only_the_games_that_are_looked_at_are_described(tmp_path, monkeypatch):
    paths = [write(tmp_path / f"{day}", f"2025-01-0{day}T12:00:00+00:00") for day in range(1, 6)]
    described, describe = [], listing.describe
    monkeypatch.setattr(listing, "describe", lambda path: described.append(path) or describe(path))
    games = Listing(paths)
    assert (len(games), games[0].game, games[0].path) == (5, "die-race", paths[-1])
    assert described == [paths[-1]]

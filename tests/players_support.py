"""Results and players for tests of the group."""

from itertools import count

from game.profile.players import KnownPlayers
from game.profile.results import Placing, Result

_ids = count()


def result(*names, won=(0,), entered=0, game="die-race", **details):
    """A name that ends in "*" is a computer's. The earlier seats have the higher scores."""
    seats = tuple(
        Placing(name.rstrip("*"), "easy" if name[-1] == "*" else "human", 9 - seat, seat in won)
        for seat, name in enumerate(names)
    )
    number = str(next(_ids))
    return Result(number, number, game, "2026-03-14", seats, entered=entered, **details)


def players_of(results):
    players = KnownPlayers()
    players.add_from(results)
    return players


def people(results):
    return [player.name for player in players_of(results)]

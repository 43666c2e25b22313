"""The finishing order."""

import pytest

from game.modes.voyage import points_for
from game.rules import ALL
from game.rules.booty.events import Revealed, Sank
from game.rules.core import finishing_places
from tests.driving import match_of
from tests.support import random_moves


@pytest.mark.parametrize(
    ("scores", "winners", "places"),
    [
        ([3, 9, 5], [1], [3, 1, 2]),
        ([9, 9, 5], [1], [2, 1, 3]),
        ([7, 0, 16, 3], [0, 1], [1, 1, 3, 4]),
        ([9, 4, 4, 1], [0], [1, 2, 2, 4]),
        ([2, 5], [], [2, 1]),
    ],
)
def test_winners_come_first_and_equals_share_a_place(scores, winners, places):
    assert finishing_places(scores, winners) == places


def rounds_of_sinking(match):
    rounds, fought = [float("inf")] * len(match.seats), 0
    for _, event in match.events(ALL):
        fought += isinstance(event, Revealed)
        if isinstance(event, Sank):
            rounds[event.seat] = fought
    return rounds


def test_booty_ranks_and_pays_ships_by_when_they_sank_whatever_hull_they_had_left():
    upsets = 0
    for seed in range(6):
        match = match_of("booty", random_moves("booty", 4, seed), ["easy"] * 4)
        sank, winners = rounds_of_sinking(match), match.winners()
        assert match.places() == [1 + sum(other > own for other in sank) for own in sank]
        assert points_for(match) == [
            sum(other < own for other in sank) + 2 * (seat in winners)
            for seat, own in enumerate(sank)
        ]
        upsets += match.places() != finishing_places(match.scores(), winners)
    assert upsets

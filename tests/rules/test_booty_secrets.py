"""Twin games of Booty: what a rival plans in secret leaves no trace until it is revealed."""

import pytest

from game.rules import ALL
from tests.booty_support import battle, deploy, ship
from tests.support import play, played, seen

SPREAD = deploy("bow fore sail aft stern bow")


def assert_twins(first, second, players=2, start=None):
    """Seat 0 has the secret: nobody else can tell the games apart."""
    one = start or played("booty", [], players)
    other = one.copy()
    events, other_events = play(one, first), play(other, second)
    assert one.view(0) != other.view(0)
    assert one.view(ALL) != other.view(ALL)
    for viewer in [*range(1, players), None]:
        assert one.view(viewer) == other.view(viewer)
        assert seen(events, viewer) == seen(other_events, viewer)


def test_a_deployment_is_secret_until_all_have_deployed():
    assert_twins(SPREAD, deploy("sail sail sail sail sail sail"))


def test_the_muster_hides_who_is_who():
    assert_twins(SPREAD + SPREAD, deploy("bow bow stern aft sail fore") + SPREAD)


@pytest.mark.parametrize("other", ["aim fore 1 stern", "hold fore 1"])
def test_an_aim_or_a_held_shot_is_secret(other):
    assert_twins([*SPREAD * 3, "aim fore 1 bow"], [*SPREAD * 3, other], players=3)


def test_the_ship_spared_is_secret():
    assert_twins([*SPREAD * 4, "spare 1"], [*SPREAD * 4, "spare 2"], players=4)


def test_whom_the_mate_covers_is_secret():
    first, second = (deploy(f"bow bow - bow bow - {job}") + SPREAD for job in ("gunner", "cook"))
    assert_twins(first, second, start=battle(ship(dead="gunner cook"), ship()))

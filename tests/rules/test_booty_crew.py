"""Every crew effect in Booty, alone, fed by the cook and covered by the mate."""

import pytest

from game.rules.booty import GAME
from game.rules.booty.effects import IDLE, Fitting, Part, ShipStats, total
from game.rules.booty.pieces import (
    BOW,
    CANNONS,
    COOK,
    GUNNER,
    MATE,
    NAVIGATOR,
    SAIL,
    SECTIONS,
)
from tests.booty_support import deployment, ship


def stats(text):
    return ShipStats(ship(), deployment(text), GAME.rules(2))


def crews_defence(text):
    """From bow to stern, without the 2 that a whole ship has anyway."""
    return [total(stats(text).defence(section)) - 2 for section in SECTIONS]


def cannons(text, is_calm=False):
    guns = (stats(text).cannon(section, is_calm) for section in CANNONS)
    return " ".join(f"d{gun.die}+{gun.bonus}" for gun in guns)


def repairs(text):
    return [total(stats(text).repair(section)) for section in SECTIONS]


@pytest.mark.parametrize(
    ("wrecks", "with_two", "with_more"),
    [
        ("", 2, 3),
        ("sail", 1, 2),
        ("bow", 1, 2),
        ("stern", 1, 2),
        ("bow stern", 1, 1),
        ("bow sail", 0, 1),
        ("fore aft", 2, 3),
    ],
)
def test_sail_bow_and_stern_defend_the_whole_ship(wrecks, with_two, with_more):
    wrecked = ship(**dict.fromkeys(wrecks.split(), 0))
    for players, defence in ((2, with_two), (3, with_more), (4, with_more)):
        empty = ShipStats(wrecked, deployment("- - - - - -"), GAME.rules(players))
        assert {total(empty.defence(section)) for section in SECTIONS} == {defence}


@pytest.mark.parametrize(
    ("crew", "defence"),
    [
        pytest.param("bow - - - - -", [1, 1, 1, 1, 1], id="captain on the bow"),
        pytest.param("stern - - - - -", [1, 1, 1, 1, 1], id="captain on the stern"),
        pytest.param("sail - - - - -", [0, 0, 0, 0, 0], id="captain on a cannon"),
        pytest.param("- sail - - - -", [0, 1, 1, 1, 0], id="mate amidships"),
        pytest.param("- bow - - - -", [1, 1, 0, 0, 0], id="mate on the bow"),
        pytest.param("- stern - - - -", [0, 0, 0, 1, 1], id="mate on the stern"),
        pytest.param("- - - fore - -", [0, 1, 0, 0, 0], id="navigator on a cannon"),
        pytest.param("- - - bow - -", [2, 0, 0, 0, 0], id="navigator on the bow"),
        pytest.param("- - - stern - -", [0, 0, 0, 0, 2], id="navigator on the stern"),
        pytest.param("- - aft - aft aft", [0, 0, 0, 0, 0], id="the others"),
        pytest.param("bow - - - - bow", [2, 2, 2, 2, 2], id="fed captain"),
        pytest.param("sail - - - - sail", [0, 0, 0, 0, 0], id="fed captain on a cannon"),
        pytest.param("- fore - - - fore", [2, 2, 2, 0, 0], id="fed mate"),
        pytest.param("- - - aft - aft", [0, 0, 0, 2, 0], id="fed navigator"),
        pytest.param("- - - bow - bow", [3, 0, 0, 0, 0], id="fed navigator on the bow"),
        pytest.param("- fore - - - sail", [1, 1, 1, 0, 0], id="cook next door"),
        pytest.param("bow bow - bow - bow", [7, 4, 2, 2, 2], id="cook feeds everyone"),
        pytest.param("- sail - - - - navigator", [0, 1, 2, 1, 0], id="mate navigates"),
        pytest.param("- bow - - - - navigator", [3, 1, 0, 0, 0], id="mate navigates on the bow"),
        pytest.param("- bow - - - bow navigator", [5, 2, 0, 0, 0], id="fed mate navigates"),
        pytest.param("- aft - - - aft gunner", [0, 0, 2, 2, 2], id="fed mate keeps his own job"),
        pytest.param("- fore - - - - cook", [1, 1, 1, 0, 0], id="mate does not feed himself"),
        pytest.param("bow bow - - - - cook", [3, 3, 2, 2, 2], id="mate feeds captain"),
        pytest.param("- bow - bow - - cook", [4, 1, 0, 0, 0], id="mate feeds navigator"),
    ],
)
def test_the_crew_defends(crew, defence):
    assert crews_defence(crew) == defence


@pytest.mark.parametrize(
    ("crew", "aimed_at", "calm"),
    [
        pytest.param("fore - - - - -", "d8+1 d6+0 d6+0", "d8+1 d6+0 d6+0", id="captain"),
        pytest.param("bow - - - - bow", "d6+0 d6+0 d6+0", "d6+0 d6+0 d6+0", id="captain on bow"),
        pytest.param("- - sail - - -", "d6+0 d6+1 d6+0", "d6+0 d6+2 d6+0", id="gunner"),
        pytest.param("- aft - aft aft aft", "d6+0 d6+0 d6+0", "d6+0 d6+0 d6+0", id="the others"),
        pytest.param("aft - - - - aft", "d6+0 d6+0 d8+2", "d6+0 d6+0 d8+2", id="fed captain"),
        pytest.param("- - aft - - aft", "d6+0 d6+0 d6+2", "d6+0 d6+0 d6+3", id="fed gunner"),
        pytest.param("aft - aft - - aft", "d6+0 d6+0 d8+4", "d6+0 d6+0 d8+5", id="both fed"),
        pytest.param("- aft - - - - gunner", "d6+0 d6+0 d6+1", "d6+0 d6+0 d6+2", id="mate guns"),
        pytest.param("- aft - - - aft gunner", "d6+0 d6+0 d6+2", "d6+0 d6+0 d6+3", id="fed mate"),
        pytest.param("- aft aft - - - cook", "d6+0 d6+0 d6+2", "d6+0 d6+0 d6+3", id="mate feeds"),
        pytest.param("aft aft - - - - cook", "d6+0 d6+0 d8+2", "d6+0 d6+0 d8+2", id="and captain"),
        pytest.param("- aft - - - - swabbie", "d6+0 d6+0 d6+0", "d6+0 d6+0 d6+0", id="one cover"),
    ],
)
def test_the_crew_serves_the_cannons(crew, aimed_at, calm):
    assert (cannons(crew), cannons(crew, is_calm=True)) == (aimed_at, calm)


@pytest.mark.parametrize(
    ("crew", "repair"),
    [
        pytest.param("- - - - sail -", 2, id="swabbie"),
        pytest.param("- - - - sail sail", 3, id="fed swabbie"),
        pytest.param("- sail - - - - swabbie", 2, id="mate swabs"),
        pytest.param("- sail - - - sail swabbie", 3, id="fed mate swabs"),
        pytest.param("- sail - - sail - cook", 3, id="mate feeds swabbie"),
        pytest.param("sail sail sail sail - sail gunner", 0, id="the others"),
    ],
)
def test_the_crew_repairs(crew, repair):
    assert repairs(crew) == [0, 0, repair, 0, 0]


@pytest.mark.parametrize(
    ("crew", "member"), [("- - bow - - bow", GUNNER), ("- bow - - - bow gunner", MATE)]
)
def test_the_cook_adds_nothing_to_a_gunner_on_the_bow(crew, member):
    effect = stats(crew).effects_of(member)[-1]
    assert (effect.job, effect.kind, effect.amount) == (GUNNER, IDLE, 0)
    assert stats(crew).cannon(BOW, is_calm=True).bonuses == ()


def test_a_cook_alone_is_idle():
    assert [effect.kind for effect in stats("bow - - - - sail").effects_of(COOK)] == [IDLE]


def test_a_sum_names_its_parts():
    assert stats("- sail - - - sail navigator").defence(SAIL) == (
        Part(Fitting.SAIL, 1),
        Part(Fitting.STEERING, 1),
        Part(MATE, 1),
        Part(NAVIGATOR, 1, is_covered=True),
        Part(COOK, 2),
    )

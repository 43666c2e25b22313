"""The Booty opponent's arrays have to agree with the rules that they stand in for."""

from random import Random

import numpy as np
import pytest

from game.ai.booty.deployment_table import CALM, NOWHERE, TARGETED, deployment_table, die_and_bonus
from game.ai.booty.gunnery import Target, rolled
from game.ai.booty.levels import Level
from game.ai.booty.matrix_game import Matrix, solve
from game.ai.booty.outcomes import sure_outcome, win_chance
from game.ai.booty.weights import DUEL
from game.ai.booty.worth import SUNK, Worth, features, tuned_worth
from game.rules.booty import GAME
from game.rules.booty.combat import resolve, stats_by_seat
from game.rules.booty.effects import ShipStats, total
from game.rules.booty.pieces import SECTIONS, Ship
from game.rules.booty.plans import deployments_behind
from tests.booty_support import ship

SHIPS = [
    ship(),
    ship("cook", bow=0),
    ship("gunner swabbie", sail=0),
    ship("navigator cook gunner", fore=0, aft=0),
    ship("mate", stern=0, aft=0),
]
DUEL_RULES = GAME.rules(2)
SUNK_OUTCOME = np.zeros(4)


@pytest.mark.parametrize(
    "rules",
    [
        DUEL_RULES,
        GAME.rules(4),
        GAME.rules(4, GAME.presets["house"]),
    ],
)
@pytest.mark.parametrize("vessel", SHIPS)
def test_the_table_has_the_rules_sums(vessel, rules):
    table = deployment_table(vessel, rules)
    rows = np.array(Random(0).choices(table.rows, k=150))
    stations = table.stations_of(rows)
    for index, row in enumerate(rows):
        stats = ShipStats(vessel, table.deployment(row), rules)
        for section in vessel.standing:
            assert stations.defence[section, index] == total(stats.defence(section))
            assert stations.repair[section, index] == total(stats.repair(section))
        for calm in (TARGETED, CALM):
            cannons = [stats.cannon(section, calm == CALM) for section in vessel.cannons]
            guns = zip(*die_and_bonus(table.guns[calm, row]), strict=True)
            assert list(guns) == [(cannon.die, cannon.bonus) for cannon in cannons]


@pytest.mark.parametrize("vessel", SHIPS)
def test_a_muster_hides_the_same_deployments_as_in_the_rules(vessel):
    table = deployment_table(vessel, DUEL_RULES)
    muster = table.deployment(len(table.rows) // 7).muster()
    found = {table.deployment(row) for row in table.behind(muster)}
    assert found == set(deployments_behind(muster, vessel))


@pytest.mark.parametrize(
    ("number", "options"),
    [(1, {}), (22, {}), (1, {"duel-hull": 9}), (10, {"duel-hull": 12, "duel-storm": 8})],
    ids=["calm", "storm", "less hull", "early storm"],
)
def test_a_broadside_leaves_the_ship_that_the_rules_leave(number, options):
    rules, rng, rounds = GAME.rules(2, options), Random(0), []
    worth = tuned_worth(rules)
    for _ in range(6):
        state = GAME.start(2, options)
        while state.actor is not None:
            state.apply(state.random_move(rng))
        rounds += state.history
    for fought in rounds:
        all_stats = stats_by_seat(fought.ships, fought.deployments, rules)
        after = resolve(fought._replace(number=number), all_stats, rules, None)[1]
        shots = [pair for pair in zip(fought.shots, fought.rolls, strict=True) if pair[0].enemy]
        table = deployment_table(fought.ships[1], rules)
        afloat, mean, *_ = (
            Target(fought.ships[1], rules.storm_damage(number), rules, worth)
            .outcomes(
                table.stations_of(table.completing(fought.deployments[1])),
                np.array([[shot.target for shot, _ in shots]]),
                np.array([[[roll + shot.cannon.bonus for shot, roll in shots]]], np.int8),
                np.zeros((1, len(SECTIONS), 1), np.int8),
            )
            .ravel()
        )
        assert afloat == after.is_afloat
        assert mean == pytest.approx(worth.of(after) * after.is_afloat, abs=1e-4)


def test_held_shots_do_no_harm():
    vessel, worth = ship(bow=1, stern=2), tuned_worth(DUEL_RULES)
    stations = (
        deployment_table(vessel, DUEL_RULES)
        .stations_of(np.array([-1]))
        ._replace(repair=np.zeros((5, 1)))
    )
    shots, quiet = np.full((1, 1, 3), 8, np.int8), np.zeros((1, 5, 1), np.int8)
    outcome = Target(vessel, 0, DUEL_RULES, worth).outcomes(
        stations, np.full((1, 3), NOWHERE), shots, quiet
    )
    assert outcome.ravel() == pytest.approx(sure_outcome(worth.of(vessel)))


def test_24_throws_show_every_face_equally_often():
    guns = deployment_table(ship(), DUEL_RULES).batteries[-1]
    for throws, die, bonus in zip(rolled(guns, 24).T, *die_and_bonus(guns), strict=True):
        assert sorted(throws - bonus) == sorted([*range(1, die + 1)] * (24 // die))


def random_ships(count):
    rng = Random(0)
    for _ in range(count):
        crew = tuple(member for member in ship().crew if rng.random() < 0.8)
        yield Ship(tuple(max(0, rng.randint(-5, 15)) for _ in SECTIONS), crew)


def test_the_table_of_worths_is_the_weighted_sum_of_features():
    weights = -np.random.default_rng(0).random(len(DUEL))
    # Features that jump or turn negative are left out, so that no ship outranks a sounder one.
    steps = features([ship(**{str(s): h for s in SECTIONS}) for h in (15, 14)])
    weights[steps[1] <= steps[0]] = 0
    worth = Worth(weights)
    for vessel in random_ships(200):
        if not vessel.is_afloat:
            assert worth.of(vessel) < SUNK / 2
        elif not vessel.wrecks:
            assert worth.of(vessel) == pytest.approx(features([vessel])[0] @ weights, abs=1e-4)


@pytest.mark.parametrize("rules", [DUEL_RULES, GAME.rules(3), GAME.rules(3, GAME.presets["house"])])
def test_no_loss_of_hull_or_crew_raises_a_ships_worth(rules):
    worth = tuned_worth(rules)
    for vessel in random_ships(300):
        hulls = [
            tuple(max(0, left - (s == hit)) for s, left in enumerate(vessel.hull))
            for hit in SECTIONS
        ]
        worse = [vessel._replace(hull=hull) for hull in hulls]
        worse += [vessel._replace(crew=tuple(set(vessel.crew) - {dead})) for dead in vessel.crew]
        assert max(map(worth.of, worse)) <= worth.of(vessel)


def test_the_shares_of_the_win_follow_from_who_stays_afloat():
    even = sure_outcome(-1.0)
    assert win_chance(even, [even, even]) == pytest.approx(1 / 3)
    assert win_chance(even, [even, SUNK_OUTCOME]) == pytest.approx(1 / 2, abs=1e-3)
    assert win_chance(even, [SUNK_OUTCOME]) == pytest.approx(1, abs=1e-3)
    assert win_chance(SUNK_OUTCOME, [SUNK_OUTCOME]) == pytest.approx(1 / 2)


def test_a_tiebreak_favours_the_wreck_with_more_hull():
    more, less = np.array([0, 0, 0, 20.0]), np.array([0, 0, 0, 12.0])
    assert win_chance(more, [less]) > 0.9
    assert win_chance(more, [less]) + win_chance(less, [more]) == pytest.approx(1)
    assert win_chance(more, [sure_outcome(-5.0)]) < 0.001


def test_a_guessing_game_is_solved_by_a_mix_and_a_habit_by_its_answer():
    chances = np.array([[0.6, 0.4], [0.45, 0.55]])
    against_wits, against_habit = (
        solve([Matrix(chances, np.array(habit))], Level(), 0.015, np.zeros(len(chances))).mix
        for habit in ([0, 0], [0.8, 0])
    )
    assert against_wits[0] == pytest.approx(1 / 3, abs=0.06)
    assert against_habit[0] > 0.99

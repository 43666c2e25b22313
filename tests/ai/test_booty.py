"""How the Booty opponent behaves where the right kind of choice is plain."""

from functools import reduce
from random import Random

import pytest

from game.ai import choose
from game.ai.booty import judge, win_chances
from game.ai.core import LEVELS
from game.rules.booty.pieces import ENDS, FORE
from game.rules.booty.plans import Aims
from tests.booty_support import aim, battle, deploy, doomed_fleet, ship
from tests.support import play

FORTRESS = "sail sail sail sail sail sail"

every_level = pytest.mark.parametrize("level", LEVELS)


def choices(state, level, count=5):
    return [choose(state.view(state.actor), level, seed) for seed in range(count)]


@every_level
def test_a_step_is_a_whole_plan(level):
    state = battle(ship("cook"), ship())
    for actor in (1, 0, 1):
        play(state, choose(state.view(state.actor), level))
        assert state.actor == actor


@every_level
def test_the_opening_is_mixed(level):
    assert len({tuple(moves) for moves in choices(battle(ship(), ship()), level, 6)}) > 1


@every_level
def test_the_captain_keeps_off_a_section_that_is_about_to_fall(level):
    for moves in choices(battle(ship(sail=2, bow=1), ship()), level):
        assert moves[0] not in ("deploy captain sail", "deploy captain bow")


@every_level
def test_an_exposed_captain_is_fired_at(level):
    state = battle(ship(), ship(aft=2), moves=deploy(FORTRESS, "aft bow bow bow bow bow"))
    assert all("aim sail 1 aft" in moves for moves in choices(state, level))


@pytest.mark.parametrize("weakest", [1, 3])
def test_with_four_ships_expert_spares_the_least_threat_and_easy_picks_on_it(weakest):
    ships = [ship()] * 4
    ships[weakest] = ship("gunner cook mate", fore=0, aft=0)
    crews = ["bow - - bow bow -" if seat == weakest else FORTRESS for seat in range(4)]
    state = battle(*ships, moves=deploy(*crews))
    assert {moves[0] for moves in choices(state, "expert", 2)} == {f"spare {weakest}"}
    assert f"spare {weakest}" not in {moves[0] for moves in choices(state, "easy", 3)}


@every_level
def test_with_three_ships_every_cannon_fires_at_the_leader(level):
    state = battle(ship(), ship(bow=3, aft=4), ship(), moves=deploy(*[FORTRESS] * 3))
    for moves in choices(state, level, 2):
        assert sum(move.startswith("aim") and move.split()[2] == "2" for move in moves) == 3


def test_a_plan_begun_with_a_held_shot_is_finished():
    state = battle(*[ship()] * 4, moves=[*deploy(*[FORTRESS] * 4), "spare 2", "hold fore 1"])
    play(state, choose(state.view(0), "hard"))
    assert state.actor == 1


def test_a_captain_left_to_die_is_judged_a_blunder():
    view = battle(ship(aft=2), ship()).view(0)
    verdict = judge(view, deploy("aft bow bow bow bow bow"), Random(0))
    assert verdict.chance < 0.05 < 0.15 < verdict.best_chance
    assert verdict.best[0] != "deploy captain aft"


def test_holding_fire_is_judged_worse_than_firing():
    view = battle(*[ship()] * 3, moves=deploy(*[FORTRESS] * 3)).view(0)
    verdict = judge(view, aim(1, "- - -") + aim(2, "- - -"), Random(0))
    assert verdict.chance < verdict.best_chance - 0.03
    assert all(move.startswith("aim") for move in verdict.best)


def test_the_sounder_ship_is_the_favourite_and_a_sunk_one_has_no_chance():
    sound, battered, sunk = win_chances(battle(ship(), ship(sail=0, bow=4), ship("captain")))
    assert sound > battered > sunk == 0


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_doomed_ships_fire_at_the_hull_that_the_storm_will_leave(level):
    aims = reduce(Aims.after, choose(doomed_fleet().view(0), level), Aims())
    # One shot at each enemy may go at the gunner instead, to spoil his aim.
    assert sum(order.target in ENDS for order in aims.orders) >= 4
    assert all(order.target in ENDS for order in aims.orders if order.cannon is FORE)


def test_the_estimate_knows_that_the_storm_will_sink_them_all():
    first, most, least = win_chances(doomed_fleet(sterns=(10, 15, 6)))
    assert most > 0.7 > first > least
    shared = win_chances(doomed_fleet(sterns=(10, 15, 6), has_tiebreak=False))
    assert shared == pytest.approx([1 / 3] * 3, abs=0.01)

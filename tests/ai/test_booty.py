"""How the Booty opponent behaves where the right kind of choice is plain."""

from random import Random

import pytest

from game.ai import choose
from game.ai.booty import judge, win_chances
from game.ai.booty.habits import habits_of
from game.ai.core import LEVELS
from game.rules.booty.pieces import BOW, STERN
from tests.booty_support import aim, battle, deploy, deployment, rolls, ship
from tests.support import play

FORTRESS = "sail sail sail sail sail sail"
BOW_TURTLE = "bow bow bow bow bow bow"
STERN_TURTLE = "stern stern stern stern stern stern"

every_level = pytest.mark.parametrize("level", LEVELS)


def choices(state, level, count=5):
    return [choose(state.view(state.actor), level, seed) for seed in range(count)]


def after_harmless_rounds(*rivals_plans):
    """Seat 1 has played these deployments and targets, and every die has shown 1."""
    state = battle(ship(), ship())
    for crew, target in rivals_plans:
        play(state, deploy(BOW_TURTLE, crew) + aim(1, "fore fore fore"))
        play(state, aim(0, f"{target} {target} {target}") + rolls(*[1] * 6))
    return state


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


@every_level
@pytest.mark.parametrize("weakest", [1, 3])
def test_with_four_ships_the_least_threat_is_spared(level, weakest):
    ships = [ship()] * 4
    ships[weakest] = ship("gunner cook mate", fore=0, aft=0)
    crews = ["bow - - bow bow -" if seat == weakest else FORTRESS for seat in range(4)]
    state = battle(*ships, moves=deploy(*crews))
    assert {moves[0] for moves in choices(state, level, 2)} == {f"spare {weakest}"}


@every_level
def test_with_three_ships_every_cannon_fires_at_the_leader(level):
    state = battle(ship(), ship(bow=3, aft=4), ship(), moves=deploy(*[FORTRESS] * 3))
    for moves in choices(state, level, 2):
        assert sum(move.startswith("aim") and move.split()[2] == "2" for move in moves) == 3


def test_a_plan_begun_with_a_held_shot_is_finished():
    state = battle(*[ship()] * 4, moves=[*deploy(*[FORTRESS] * 4), "spare 2", "hold fore 1"])
    play(state, choose(state.view(0), "hard"))
    assert state.actor == 1


def test_trust_in_a_habit_grows_with_repeats_and_falls_at_a_change():
    same, other = (BOW_TURTLE, "stern"), (STERN_TURTLE, "bow")
    once, thrice, broken = (
        habits_of(after_harmless_rounds(*plans).view(0), rival=1, seat=0)
        for plans in ([same], [same] * 3, [same, same, same, other])
    )
    assert (thrice.deployment, thrice.targets) == (deployment(BOW_TURTLE), (STERN,) * 3)
    assert (broken.deployment, broken.targets) == (deployment(STERN_TURTLE), (BOW,) * 3)
    assert max(once.deployment_trust, broken.deployment_trust) < 0.5 < thrice.deployment_trust < 1
    assert max(once.target_trust, broken.target_trust) < 0.5 < thrice.target_trust < 1


@pytest.mark.parametrize("target", ["fore", "aft"])
def test_expert_guards_the_section_that_a_rival_always_aims_at(target):
    state = after_harmless_rounds(*[(FORTRESS, target)] * 4)
    state.ships = (ship(), ship())
    for moves in choices(state, "expert"):
        assert sum(move.endswith(target) for move in moves) >= 3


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

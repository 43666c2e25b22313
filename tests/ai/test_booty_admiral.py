"""The Admiral outguesses a sound rival in a duel of Booty."""

from random import Random

import numpy as np

from game.ai import choose
from game.ai.booty.aiming import AimSolver
from game.ai.booty.deployment_table import deployment_table
from game.ai.booty.levels import Level
from game.ai.booty.round_model import RoundModel
from tests.booty_support import battle, deploy, deployment, ship
from tests.support import play


def admirals_moves(state):
    return choose(state.view(state.actor), "expert", 0, "the-admiral")


def test_she_finishes_a_plan_that_is_begun_and_plays_the_round_from_either_seat():
    ships = ship("cook swabbie", bow=0), ship("mate", aft=0)
    state = battle(*ships, moves=["deploy captain aft", "deploy mate stern"])
    for actor in (1, 0, 1):
        play(state, admirals_moves(state))
        assert state.actor == actor


def test_in_a_fleet_she_plays_as_expert_does():
    state = battle(*[ship()] * 3, moves=deploy(*["sail sail sail sail sail sail"] * 3))
    assert admirals_moves(state) == choose(state.view(0), "expert", 0)


def test_a_forecast_turns_the_fire_from_where_the_navigator_is_expected():
    enemy = ship("mate swabbie cook", bow=5, stern=5)
    guarded = {"bow": "sail - stern bow - -", "stern": "sail - bow stern - -"}
    state = battle(ship(), enemy, moves=deploy("sail bow sail bow bow sail", guarded["bow"]))
    table = deployment_table(enemy, state.rules)
    for section, posts in guarded.items():
        forecast = 0.8 * np.isin(table.rows, table.completing(deployment(posts)))
        plan, _ = AimSolver(RoundModel(state.view(0), Level(), Random(0), forecast=forecast)).best()
        small_guns = [str(order.target) for order in plan.orders if str(order.cannon) != "sail"]
        assert section not in small_guns
        assert set(small_guns) & guarded.keys()

"""The course of a round of Booty, and what a view works out for the table."""

from random import Random

import pytest

from game.rules import CHANCE
from game.rules.booty.effects import Part
from game.rules.booty.events import Died, Finished, Hit, Repaired, Sank, Storm, Wrecked
from game.rules.booty.moves import Order
from game.rules.booty.pieces import (
    AFT,
    BOW,
    COOK,
    FORE,
    GUNNER,
    SAIL,
    STERN,
    SWABBIE,
    Phase,
)
from game.rules.booty.plans import Aims, Muster
from game.rules.booty.view import Refusal
from tests.booty_support import IDLE, aim, battle, deploy, deployment, rolls, ship
from tests.support import play, played, random_moves

GUNNER_AFT = "fore bow aft bow bow bow"
MISSES = rolls(1, 1, 1)
HOLD = "- - -"


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def shell(state, crew, targets, faces):
    """A round in which seat 0 fires on seat 1's `crew`, whose own shots do nothing."""
    plans = deploy(IDLE, crew) + aim(1, targets)
    plans += [f"aim {cannon} 0 bow" for cannon in state.ships[1].cannons]
    return play(state, plans + rolls(*faces) + rolls(1) * len(state.ships[1].cannons))


def test_the_living_deploy_in_order_to_standing_sections():
    state = battle(ship(dead="mate", sail=0), ship())
    assert state.moves() == [f"deploy captain {post}" for post in ("bow", "fore", "aft", "stern")]
    state.play("deploy captain bow")
    assert state.moves()[0] == "deploy gunner bow"


def test_the_mate_covers_one_dead_crewmate_after_the_deploys():
    state = battle(ship(dead="gunner cook"), ship(), moves=deploy("bow bow - bow bow -"))
    assert state.moves() == ["cover gunner", "cover cook"]
    state.play("cover cook")
    assert state.actor == 1


def test_a_dead_mate_covers_nobody():
    assert battle(ship(dead="mate cook"), ship(), moves=deploy("bow - bow bow bow -")).actor == 1


def test_the_muster_shows_heads_and_the_captain():
    view = played("booty", deploy(GUNNER_AFT, IDLE)).view(1)
    assert view.musters[0] == Muster((4, 1, 0, 1, 0), FORE)
    assert view.deployments == (None, deployment(IDLE))


def test_only_standing_cannons_aim_and_only_at_standing_sections():
    state = battle(ship(fore=0), ship(aft=0, stern=0), moves=deploy("bow " * 6, IDLE))
    assert state.moves() == ["aim sail 1 bow", "aim sail 1 fore", "aim sail 1 sail"]


def test_with_three_ships_each_cannon_aims_at_both_enemies_or_holds():
    state = played("booty", deploy(IDLE) * 3 + aim(1, "bow - bow"), players=3)
    assert (state.moves()[0], state.moves()[-1]) == ("aim fore 2 bow", "hold fore 2")


def test_with_four_ships_one_enemy_is_spared():
    state = played("booty", deploy(IDLE) * 4, players=4)
    assert state.moves() == ["spare 1", "spare 2", "spare 3"]
    play(state, ["spare 2", *aim(1, HOLD), *aim(3, HOLD)])
    assert state.actor == 1


def test_ships_that_are_out_neither_act_nor_count_as_enemies():
    out = ship(dead="captain", bow=0)
    state = battle(out, ship(), out, ship(), moves=deploy(IDLE, IDLE))
    assert (state.actor, state.is_in(0), state.is_in(1)) == (1, False, True)
    assert all(move.startswith("aim fore 3") for move in state.moves())
    assert (
        state.view(None).stats(1).defence(STERN) == battle(*[ship()] * 3).view(0).stats(1).fittings
    )


def test_a_round_of_held_shots_needs_no_dice():
    holds = [move for enemy in (1, 2, 0, 2, 0, 1) for move in aim(enemy, HOLD)]
    state = played("booty", deploy(IDLE) * 3 + holds, players=3)
    assert (state.actor, state.round) == (0, 2)


def test_the_captains_cannon_rolls_a_d8():
    state = played("booty", deploy(IDLE, IDLE) + aim(1, "aft aft aft") + aim(0, "aft aft aft"))
    assert (state.actor, len(state.odds())) == (CHANCE, 8)
    state.play("roll 8")
    assert len(state.odds()) == 6


def test_defence_is_taken_from_each_shot_and_never_heals():
    state = played("booty", [])
    hits = of_kind(Hit, shell(state, IDLE, "stern stern stern", (8, 1, 5)))
    assert [(hit.damage, hit.hull_after) for hit in hits[:3]] == [(7, 8), (0, 8), (3, 5)]
    assert state.scores() == [75, 65]


@pytest.mark.parametrize(("answer", "bonus"), [("bow bow bow", 2), ("bow aft bow", 1)])
def test_the_gunner_does_better_when_nobody_aims_at_him(answer, bonus):
    plans = deploy(GUNNER_AFT, IDLE) + aim(1, "aft aft aft") + aim(0, answer)
    hit = of_kind(Hit, play(played("booty", []), plans + rolls(1, 1, 6) + MISSES))[2]
    assert hit.shot.cannon.bonuses == (Part(GUNNER, bonus),)
    assert (hit.roll, hit.shot.defence, hit.damage) == (6, 2, 6 + bonus - 2)


def test_defence_and_cannons_count_as_they_stood_when_the_round_began():
    state = battle(ship(), ship(sail=1))
    plans = deploy(IDLE, IDLE) + aim(1, "sail aft aft") + aim(0, "bow stern bow")
    play(state, plans + rolls(8, 6, 1, 1, 6, 1))
    assert (state.ships[0].hull[STERN], state.ships[1].hull[SAIL:STERN]) == (11, (0, 11))


@pytest.mark.parametrize(("before", "roll", "after"), [(15, 6, 13), (15, 3, 15), (4, 6, 0)])
def test_the_swabbie_repairs_after_combat_up_to_15_unless_destroyed(before, roll, after):
    state = battle(ship(), ship(stern=before))
    events = shell(state, "fore bow bow bow stern bow", "bow stern bow", (1, roll, 1))
    assert state.ships[1].hull[STERN] == after
    assert [event.hull_after for event in of_kind(Repaired, events)] == ([after] if after else [])


def test_everyone_on_a_destroyed_section_dies():
    state = battle(ship(), ship(stern=1))
    events = shell(state, "fore bow stern bow bow stern", "stern bow bow", (8, 1, 1))
    assert of_kind(Wrecked, events) == [Wrecked(1, STERN, by_storm=False)]
    assert of_kind(Died, events) == [Died(1, STERN, (GUNNER, COOK))]
    assert state.view(0).ships[1] == ship(dead="gunner cook", stern=0)


def test_a_ship_is_out_when_its_captain_dies_and_keeps_its_score():
    state = battle(ship(), ship(fore=1))
    events = shell(state, IDLE, "fore bow bow", (8, 1, 1))
    assert events[-2:] == [Sank(1, lost_captain=True, wrecks=1), Finished((0,), all_sank=False)]
    assert (state.winners(), state.scores()) == ([0], [75, 60])


def test_a_ship_is_out_with_three_sections_destroyed():
    state = battle(ship(), ship(sail=0, aft=0, stern=1))
    assert Sank(1, lost_captain=False, wrecks=3) in shell(state, IDLE, "stern bow bow", (8, 1, 1))
    assert state.winners() == [0]


def test_the_last_ships_out_share_the_win():
    state = battle(ship(fore=1), ship(fore=1), ship(dead="captain", bow=0))
    plans = deploy(IDLE, IDLE) + aim(1, "fore bow bow") + aim(0, "fore bow bow")
    assert play(state, plans + rolls(8, 1, 1) * 2)[-1] == Finished((0, 1), all_sank=True)
    assert state.winners() == [0, 1]


@pytest.mark.parametrize(("number", "loss"), [(20, 0), (21, 1), (24, 4)])
def test_the_storm_grows_from_round_21(number, loss):
    state = battle(ship(), ship(), number=number)
    events = shell(state, IDLE, "bow bow bow", (1, 1, 1))
    assert state.ships[0].hull[FORE:] == (15 - loss,) * 4
    assert [storm.damage for storm in of_kind(Storm, events)] == ([loss] if loss else [])


def test_the_storm_comes_before_the_repair():
    state = battle(ship(), ship(stern=1), number=21)
    events = shell(state, "fore bow bow bow stern bow", "bow bow bow", (1, 1, 1))
    assert Wrecked(1, STERN, by_storm=True) in events
    assert Died(1, STERN, (SWABBIE,)) in events


def test_the_storm_is_foretold_from_round_16():
    views = [battle(ship(), ship(), number=number).view(0) for number in (15, 16)]
    assert [view.is_storm_near for view in views] == [False, True]


def test_the_view_remembers_every_revealed_round():
    view = played("booty", random_moves("booty", 3, seed=0), players=3).view(None)
    assert [fought.number for fought in view.history] == list(range(1, view.round + 1))
    assert all(len(fought.rolls) == len(fought.shots) for fought in view.history)


def test_last_rounds_places_are_offered_as_far_as_they_are_legal():
    state = battle(ship(), ship(stern=1))
    shell(state, "fore bow stern sail aft stern", "stern bow bow", (8, 1, 1))
    assert state.view(1).last_deployment(1) == deployment("fore bow - sail aft -")


def test_a_damage_range_allows_for_whoever_the_heads_may_be():
    view = played("booty", deploy(GUNNER_AFT, "bow sail sail sail sail stern")).view(0)
    assert view.defence_range(1, STERN) == (3, 5)
    assert view.defence_range(1, BOW) == (3, 3)
    assert view.damage_range(0, AFT, 1, STERN) == (0, 6 + 2 - 3)


def test_every_hit_falls_within_its_range():
    state, rng, checked = played("booty", []), Random(1), 0
    while state.actor is not None:
        if state.phase is Phase.AIM:
            views = [state.view(seat) for seat in (0, 1)]
        for hit in of_kind(Hit, state.play(state.random_move(rng))):
            low, high = views[hit.shot.seat].damage_range(*hit.shot[:4])
            assert low <= hit.damage <= high
            checked += 1
    assert checked


def test_a_view_says_why_not():
    view = battle(ship(dead="cook", aft=0), ship(dead="mate", bow=0)).view(0)
    assert view.why_not_cover(0, COOK) is None
    assert view.why_not_cover(0, GUNNER) is Refusal.CREWMATE_ALIVE
    assert view.why_not_cover(1, COOK) is Refusal.MATE_DEAD
    assert view.why_not_order(0, Order(FORE, 1, AFT)) is None
    assert view.why_not_order(0, Order(BOW, 1, AFT)) is Refusal.NO_CANNON
    assert view.why_not_order(0, Order(AFT, 1, AFT)) is Refusal.CANNON_DESTROYED
    assert view.why_not_order(0, Order(FORE, 0, BOW)) is Refusal.OWN_SHIP
    assert view.why_not_order(0, Order(FORE, 1, BOW)) is Refusal.SECTION_DESTROYED
    assert view.why_not_order(0, Order(FORE, 1, None)) is Refusal.MUST_FIRE
    assert view.why_not_order(0, Order(FORE, 1, AFT), spared=1) is Refusal.SHIP_SPARED


def test_a_plan_arranged_in_any_order_becomes_the_moves_still_to_play():
    view = played("booty", [*deploy(IDLE, IDLE), "aim fore 1 bow"]).view(0)
    plan = Aims(orders=(Order(AFT, 1, SAIL), Order(FORE, 1, BOW), Order(SAIL, 1, STERN)))
    assert view.moves_for(plan) == ["aim sail 1 stern", "aim aft 1 sail"]

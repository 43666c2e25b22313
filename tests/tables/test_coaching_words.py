"""What the coach says of turning points, hints and mistakes."""

from random import Random

import pytest

from game.ai import choose, corsairs
from game.rules import ALL, CHANCE, GAMES
from game.tables.registry import TABLES
from game.tables.story import Moment
from tests import booty_support as booty
from tests import castle_support as castle
from tests import clip_support as clip
from tests import corsairs_support as atoll
from tests.driving import NAMES
from tests.races import BOMB, HOLD, SPRINT_SIX
from tests.support import every_game, play, played, random_moves

UP, DOWN = (0.2, -0.2), (-0.2, 0.2)
"""Anne's chance rises, or falls."""


def story_of(view):
    return TABLES[view.game].story(NAMES, view.rules)


def named(state, events, shifts):
    view = state.view(ALL)
    return str(story_of(view).turning_point(Moment(view, events, shifts)))


def turning_point(state, moves, shifts):
    return named(state, play(state, moves), shifts)


def reason(state, *moves):
    view = state.view(state.actor)
    return str(story_of(view).reason(view, moves))


def objection(state, made, better):
    view = state.view(state.actor)
    return str(story_of(view).objection(view, made, better))


def race(moves):
    state = played("die-race", [])
    play(state, moves)
    return state


@pytest.mark.parametrize(
    ("before", "moves", "shifts", "words"),
    [
        (SPRINT_SIX, BOMB, UP, "Bomb 1 went off with Anne 6 ahead."),
        ((HOLD + SPRINT_SIX) * 3, BOMB, DOWN, "Bomb 1 cost Anne 3 dice."),
        ("", BOMB, DOWN, "Bomb 1 cost Anne a turn."),
        ("draw; die fuel", "sprint; roll 1", DOWN, "Anne got only 1 space from 1 die."),
        ("", "draw; die fuel", UP, "Anne drew fuel, and no bomb came."),
    ],
)
def test_a_race_turns_on_what_a_bomb_or_a_roll_really_did(before, moves, shifts, words):
    assert turning_point(race(before), moves, shifts) == words


@pytest.mark.parametrize(
    ("shifts", "words"),
    [(UP, "Max’s sail fell from 15 hull to 6."), (DOWN, "Anne’s aft fell from 9 hull to 5.")],
)
def test_a_battle_turns_on_the_whole_damage_to_the_ship_that_lost_by_it(shifts, words):
    plans = booty.deploy(booty.IDLE, booty.IDLE)
    plans += booty.aim(1, "sail sail sail") + booty.aim(0, "aft stern stern")
    state = booty.battle(booty.ship(aft=9), booty.ship(), moves=plans)
    assert turning_point(state, booty.rolls(4, 5, 5, 5, 1, 1), shifts) == words


def test_a_card_that_hurt_its_drawer_is_not_told_as_a_find():
    state = castle.dealt(castle.TOWER, castle.ROOMS)
    assert turning_point(state, "draw; card walls", DOWN) == "Anne drew a useless card, the Walls."


@pytest.mark.parametrize(
    ("outcome", "shifts", "words"),
    [
        ("bonus 50k", (0.2, -0.1, -0.1), "Anne gained 50k as the star."),
        ("bonus 50k", (-0.2, 0.2, 0), "No cut came, and the video went on."),
        ("bonus 50k, cut", (0, 0.2, -0.2), "The video ended with Max 80,000 behind."),
        ("wipeout", (-0.2, 0.1, 0.1), "Anne wiped out, losing 40k."),
    ],
)
def test_a_flip_is_named_by_the_effect_that_agrees_with_the_swing(outcome, shifts, words):
    assert named(*clip.filmed("yelp plain plain", f"always: {outcome}"), shifts) == words


def test_a_mere_walk_is_no_turning_point():
    assert turning_point(atoll.ashore(), "walk 3,1", UP) == ""
    assert turning_point(atoll.ashore(), "end", DOWN) == "Anne left 5 actions unused."


def test_a_fight_that_is_won_counts_its_prize_before_it_is_drawn():
    state = atoll.give(atoll.put(atoll.started(), 1, "6,2"), 1, "ruby")
    atoll.put(state, 0, "6,2")
    play(state, "attack 1 1; roll 6")
    won = corsairs.win_chances(state)
    play(state, "steal ruby")
    assert won == pytest.approx(corsairs.win_chances(state))


def test_a_hint_to_gamble_says_how_far_behind_you_are():
    state = race(HOLD + SPRINT_SIX + "draw; die fuel")
    assert "behind" not in reason(state, "hold")
    state = race((HOLD + SPRINT_SIX) * 4 + BOMB + SPRINT_SIX + "draw; die fuel")
    assert reason(state, "hold").startswith("You are 30 behind.")


def test_a_stroll_that_also_moves_the_ship_says_so():
    view = atoll.ashore().view(0)
    sail = next(move for move in view.moves() if move.startswith("sail"))
    assert (
        story_of(view).step(view, ["walk 3,1", sail]) == "Walk to another spot and send the ship on"
    )


def test_a_market_is_as_near_as_the_ship_is_to_it():
    state = atoll.give(atoll.put(atoll.started(), 0, "7,2", "2,1"), 0, "ruby")
    assert "a market is 1 action away" in reason(state, "end")


def test_a_bad_discard_is_faulted_for_what_it_gave_away():
    state = castle.dealt(castle.TOWER, castle.ROOMS, then="draw; card kitchen")
    assert objection(state, ["discard stairwell"], ["discard kitchen"]) == (
        "The next player could take and build the Stairwell."
        " Your cheapest card is the Kitchen, at 1 point."
    )


def test_a_bad_deployment_is_faulted_for_the_captains_risk():
    state = booty.battle(booty.ship(aft=3), booty.ship())
    made, better = (booty.deploy(f"{post} bow bow bow bow bow") for post in ("aft", "fore"))
    assert objection(state, made, better) == (
        "A full broadside would kill the captain 0% of the time, not 82%."
    )


def test_a_deployment_is_never_faulted_with_a_figure_in_which_it_was_no_worse():
    state = booty.battle(booty.ship(), booty.ship())
    made = booty.deploy("sail sail sail sail sail sail")
    better = booty.deploy("sail sail sail bow sail sail")
    assert objection(state, made, better) == ("Your bow would have 4 defence, not 2.")


def test_an_idle_gunner_is_named_as_the_cause():
    state = booty.battle(booty.ship(), booty.ship())
    made, better = (booty.deploy(f"sail sail {post} bow bow sail") for post in ("stern", "sail"))
    assert objection(state, made, better) == (
        "Your gunner had nothing to do. Your cannons would average 16, not 14, before defence."
    )


def test_a_missed_chance_to_sink_a_ship_is_given_with_its_odds():
    state = booty.battle(
        booty.ship(),
        booty.ship(bow=0, stern=0, aft=4),
        moves=booty.deploy(booty.IDLE, "fore fore fore fore fore fore"),
    )
    made, better = (booty.aim(1, f"{at} {at} {at}") for at in ("fore", "aft"))
    assert objection(state, made, better) == (
        "It sinks Max 97% of the time, not 0%. It does about 10 damage, not 2."
    )


def test_a_bad_play_is_faulted_only_on_the_figures_that_differ():
    state = clip.dealt("fan-fire")
    state.play("idea burn")
    plain = next(move for move in state.moves() if move.startswith("play plain"))
    assert objection(state, [plain], ["play burn"]) == ("It scores 120k, not 10k.")


@pytest.mark.parametrize(
    ("before", "made", "better", "words"),
    [
        (
            "",
            "sprint",
            "hold",
            "One more die would average 10 spaces, not 4. Waiting for it is 80% safe.",
        ),
        (
            HOLD + SPRINT_SIX + HOLD + SPRINT_SIX,
            "hold",
            "sprint",
            "A sprint banks about 19 spaces and starts a new tank."
            " Holding adds 11, but a bomb comes first 22% of the time.",
        ),
        (
            HOLD + SPRINT_SIX,
            "sprint",
            "hold",
            "You are 6 behind. One more die would average 19 spaces, not 10."
            " Waiting for it is 79% safe.",
        ),
    ],
)
def test_holding_and_sprinting_are_set_side_by_side(before, made, better, words):
    assert objection(race(before + "draw; die fuel"), [made], [better]) == words


@pytest.mark.parametrize(
    ("made", "better", "words"),
    [
        ("attack 1 1", "rum; attack 1 3", "With 3 dice it wins 88% of the time, not 50%."),
        (
            "sail 7,2",
            "attack 1 1",
            "This attack wins their only tile 50% of the time."
            " There was nothing to dig, sell or attack where you went.",
        ),
    ],
)
def test_an_attack_is_compared_by_its_odds(made, better, words):
    state = atoll.give(atoll.put(atoll.started(), 1, "6,2"), 1, "ruby")
    atoll.put(state, 0, "6,2")
    assert objection(state, made.split("; "), better.split("; ")) == words


def test_a_low_chapel_is_praised_for_what_it_leaves_a_rival_to_build():
    state = castle.dealt(castle.TOWER, castle.ROOMS, then="draw; card chapel")
    assert objection(state, ["build stairwell"], ["chapel 1"]) == (
        "This puts you 2 ahead. A rival has at most 5 points left to build, not 57."
    )


def test_a_draw_is_set_beside_the_card_that_was_there_to_take():
    state = castle.dealt(castle.TOWER, castle.ROOMS, then="draw; card kitchen; discard stairwell")
    assert objection(state, ["draw"], ["take"]) == (
        "You can build the Stairwell now, for 1 point."
        " A fresh card can be built at once 10% of the time."
    )


def test_a_round_can_turn_on_where_the_guns_point_before_any_die_is_rolled():
    plans = booty.deploy(booty.IDLE, booty.IDLE) + booty.aim(1, "sail sail sail")
    state = booty.battle(booty.ship(), booty.ship(), moves=plans)
    assert turning_point(state, booty.aim(0, "aft stern stern"), UP) == (
        "3 guns took aim at Max’s sail."
    )


@every_game
def test_any_move_can_be_objected_to_and_named_as_a_turning_point(game):
    players, rng = GAMES[game].players[0] + 1, Random(0)
    state, moves = played(game, [], players), random_moves(game, players, 5)
    share, told = min(1, 25 / len(moves)), 0
    for move in moves:
        if state.actor != CHANCE and rng.random() < share:
            view = state.view(state.actor)
            made, better = (choose(view, "easy", seed) for seed in (0, 1))
            assert objection(state, made, better) and objection(state, better, made)
        events = state.play(move)
        shifts = rng.sample([0.2, -0.2, *[0] * (players - 2)], players)
        told += bool(events and named(state, events, shifts))
    assert told > 5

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


def test_a_bad_deployment_is_set_beside_the_better_one_in_figures():
    state = booty.battle(booty.ship(aft=3), booty.ship())
    made, better = (booty.deploy(f"{post} bow bow bow bow bow") for post in ("aft", "fore"))
    assert "The captain would stand on 15 hull, not 3" in objection(state, made, better)


def test_a_bad_play_is_set_beside_the_better_one_in_figures():
    state = clip.dealt("fan-fire")
    state.play("idea burn")
    plain = next(move for move in state.moves() if move.startswith("play plain"))
    assert objection(state, [plain], ["play burn"]).startswith("burn: 50k + 70k, 0% bonus")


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

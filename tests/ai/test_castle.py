"""What the Castle opponents do in positions where there is a plain right answer."""

from random import Random

import pytest

from game.ai import choose
from game.ai.castle import judge, win_chances
from game.ai.castle.batch import GameBatch
from game.ai.castle.building_bias import building_bias
from game.ai.castle.deals import deal
from game.ai.castle.policy import tuned_policy
from game.ai.core import LEVELS
from game.rules import CHANCE
from game.rules.castle.moves import Discard
from game.rules.castle.pieces import Phase
from tests.castle_support import (
    DRAW_TWO,
    HOUSE,
    JUNK,
    LAST_DEATHS,
    ROOMS,
    TOWER,
    dealt,
    raised,
    turn,
)
from tests.support import play, played, random_moves

every_level = pytest.mark.parametrize("level", LEVELS)


def choices(state, level, seeds=4):
    return {choose(state.view(state.actor), level, seed)[0] for seed in range(seeds)}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_stairwell_that_the_next_player_lacks_is_not_discarded(level):
    hand = "stairwell stairwell stairwell stairwell armory"
    opening = turn("armory", "build stairwell") + turn("garden") + "draw; card map-room"
    assert "discard stairwell" not in choices(dealt(hand, ROOMS, then=opening), level)


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_needed_level_is_taken_from_the_pile(level):
    state = dealt(JUNK, ROOMS, then=turn("stairwell"))
    assert choices(state, level) == {"take"}


def test_a_card_is_worth_more_once_its_other_copy_has_been_seen():
    def appeal_of_discarding_garden(seen):
        hand = "stairwell garden armory map-room infirmary"
        opening = turn("ball-room", "build stairwell") + turn(seen) + "draw; card music-room"
        view = dealt(hand, JUNK, then=opening).view(0)
        play_values = tuned_policy(view.rules).play_values(GameBatch(view, deal(view, 1, 0)), 0)
        return play_values[view.hands[0].index("garden"), 0]

    assert appeal_of_discarding_garden("garden") < appeal_of_discarding_garden("courtyard")


@pytest.mark.parametrize("players", [2, 4])
def test_the_policy_reads_nothing_that_is_hidden(players):
    state = played("castle", [], players)
    policy = tuned_policy(state.rules)
    for move in random_moves("castle", players, 3):
        if state.actor != CHANCE and state.phase is Phase.PLAY:
            view = state.view(state.actor)
            batch = GameBatch(view, deal(view, 6, 0))
            opinions = policy.play_values, policy.chapel_levels, policy.takes
            for by_deal in (opinion(batch, state.actor) for opinion in opinions):
                assert (by_deal == by_deal[..., :1]).all()
        state.apply(move)


@every_level
def test_a_leader_with_a_tower_places_the_chapel(level):
    moves = choices(raised(4, "draw; card walls", rival=TOWER), level)
    assert {move.split()[0] for move in moves} == {"chapel"}


@every_level
def test_no_chapel_locks_in_a_rivals_lead(level):
    rounds = "".join(
        turn(spare, move) + turn(spare, f"build {card}")
        for spare, move, card in zip(
            ["armory", "map-room", "infirmary", "music-room"],
            ["build stairwell", None, None, None],
            TOWER.split(),
            strict=False,
        )
    )
    hand = "stairwell chapel walls staircase garden"
    rival = "stairwell walls staircase lords-tower kitchen"
    state = dealt(hand, rival, then=rounds + "draw; card ball-room")
    assert "chapel 1" not in choices(state, level)


@every_level
def test_a_leader_with_nothing_to_build_declines_the_mausoleum(level):
    opening = turn("armory", "build stairwell") + turn("map-room") + LAST_DEATHS
    state = dealt("stairwell chapel armory map-room infirmary", ROOMS, then=opening)
    assert win_chances(state)[0] == 1
    assert choices(state, level) == {"decline"}


@every_level
def test_a_player_who_is_behind_begins_the_mausoleum(level):
    state = dealt(
        TOWER, ROOMS, then=turn("armory") + turn("stairwell", "build stairwell") + LAST_DEATHS
    )
    assert choices(state, level) == {"mausoleum"}


def test_throwing_away_the_only_stairwell_is_judged_a_mistake():
    view = dealt(TOWER, ROOMS, then="draw; card armory").view(0)
    verdict = judge(view, ["discard stairwell"], Random(0))
    assert verdict.best == ("build stairwell",)
    assert verdict.best_chance - verdict.chance > 0.1


@every_level
def test_the_last_turn_of_the_game_takes_the_win(level):
    state = dealt(
        TOWER, ROOMS, then=turn("armory") + turn("stairwell", "build stairwell") + LAST_DEATHS
    )
    play(
        state,
        "mausoleum;" + turn("armory", "build stairwell") + turn("map-room") + "draw; card map-room",
    )
    assert choices(state, level) == {"build walls"}


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("drawn", ["card stairwell; card armory", "card armory; card stairwell"])
def test_of_two_cards_the_needed_level_is_kept(level, drawn):
    state = dealt(JUNK, ROOMS, then=f"draw; {drawn}", options=DRAW_TWO)
    assert choices(state, level) == {"reject armory"}


def test_rejecting_the_only_stairwell_is_judged_a_mistake():
    state = dealt(JUNK, ROOMS, then="draw; card stairwell; card armory", options=DRAW_TWO)
    verdict = judge(state.view(0), ["reject stairwell"], Random(0))
    assert verdict.best == ("reject armory",)
    assert verdict.is_mistake


def test_the_chapel_that_settles_a_classic_game_settles_nothing_under_house_rules():
    classic, house = (raised(1, "draw; card armory", options=o) for o in ({}, HOUSE))
    policy, view = tuned_policy(house.rules), house.view(0)
    assert policy.chapel_levels(GameBatch(view, deal(view, 1, 0)), 0)[0] == 0
    assert choices(house, "expert", seeds=1) == {"build walls"}
    assert win_chances(house)[0] < win_chances(classic)[0]


def test_under_house_rules_expert_builds_on_in_a_game_that_it_has_won_anyway():
    rounds = "".join(
        turn(card, f"build {card}") + turn("walls")
        for card in ("throne-room", "ball-room", "banquet-hall")
    )
    state = raised(3, rounds + "draw;" + "card architect;" * 3 + "card armory", options=HOUSE)
    assert "chapel 3" in state.moves()
    assert all(move.startswith("build") for move in choices(state, "expert", seeds=2))


@pytest.mark.parametrize(
    ("players", "options", "chance", "is_preferred"),
    [
        (2, HOUSE, 0.99, True),
        (2, HOUSE, 0.01, True),
        (2, HOUSE, 0.8, False),
        (2, {}, 0.99, False),
        (3, HOUSE, 0.01, False),
    ],
)
def test_expert_gives_cards_away_only_in_a_decided_house_duel(
    players, options, chance, is_preferred
):
    opening = turn("armory") + turn("stairwell", "build stairwell") + turn("walls") * (players - 2)
    hands = [ROOMS, JUNK, TOWER][:players]
    view = dealt(*hands, then=opening + "draw; card throne-room", options=options).view(0)
    gift, safe = (building_bias(view, Discard(card), chance) for card in ("kitchen", "garden"))
    assert (gift > safe) == is_preferred


def test_under_house_rules_expert_takes_a_small_room_in_a_game_that_it_has_won_anyway():
    rounds = "".join(
        turn(card, f"build {card}") + turn("walls")
        for card in ("throne-room", "ball-room", "banquet-hall")
    )
    state = raised(3, rounds + turn("armory", "chapel 3") + turn("dungeons"), options=HOUSE)
    assert choices(state, "hard") == {"draw"}
    assert choices(state, "expert", seeds=2) == {"take"}

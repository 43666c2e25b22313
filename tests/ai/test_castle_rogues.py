"""Positions in which the rogues of The Last Castle part ways, and the answers to its puzzles."""

import pytest

from game.ai import choose
from game.ai.castle.card_arrays import CHAPEL
from game.ai.castle.deals import deal
from game.ai.castle.hand_reading import read_hands
from game.modes.road.challenges import islands
from game.modes.road.judging import has_ended, run_of, stars_earned
from game.modes.road.measures import measure
from tests.castle_support import HOUSE, JUNK, ROOMS, dealt, raised, turn
from tests.road_support import ANNE

STOPS = {stop.id: stop for stop in islands()["castle"]}


def move_of(rogue, state, level="hard"):
    return choose(state.view(state.actor), level, 0, rogue)[0]


@pytest.mark.parametrize(
    ("card", "taker", "drawer"),
    [
        ("garden", None, "rusty"),
        ("throne-room", "dame-ledger", "flash"),
        ("music-room", "flash", "dame-ledger"),
    ],
)
def test_one_rogue_takes_a_discard_that_another_leaves(card, taker, drawer):
    opening = turn("armory", "build stairwell") + turn("map-room")
    opening += turn("armory", "build walls") + turn(card)
    state = dealt("stairwell walls walls walls walls", ROOMS, then=opening, options=HOUSE)
    assert (move_of(taker, state), move_of(drawer, state)) == ("take", "draw")


@pytest.mark.parametrize(("levels", "move"), [(2, "draw"), (3, "take")])
def test_barnacle_banks_a_small_room_once_his_staircase_stands(levels, move):
    state = raised(levels, turn("armory") + turn("dungeons"), rival=JUNK, options=HOUSE)
    assert (move_of("barnacle", state), move_of(None, state)) == (move, "draw")


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_meg_caps_the_game_where_dame_ledger_builds_on(level):
    state = raised(3, "draw; card armory", options=HOUSE)
    assert move_of("mad-meg", state, level) == "chapel 3"
    assert move_of("dame-ledger", state, level).startswith("build")


def test_vesper_keeps_what_the_next_player_could_build():
    opening = turn("armory") + turn("stairwell", "build stairwell") + "draw; card throne-room"
    state = dealt("kitchen larder garden ball-room walls", JUNK, then=opening)
    gifts = {"discard kitchen", "discard larder"}
    assert move_of(None, state) in gifts
    assert move_of("vesper", state) not in gifts


def test_meg_withholds_only_from_a_rival_who_has_taken_her_discard():
    def discard(rivals_turn):
        opening = turn("stairwell") + rivals_turn + "; build stairwell; draw; card throne-room"
        return move_of(
            "mad-meg", dealt("kitchen larder garden ball-room walls", JUNK, then=opening)
        )

    gifts = {"discard kitchen", "discard larder"}
    assert discard("draw; card stairwell") in gifts
    assert discard("take") not in gifts


def test_meg_takes_one_discard_for_each_that_is_taken_from_her():
    def move(rivals_card, then=""):
        opening = turn("armory", "build stairwell") + turn("map-room") + turn("stairwell")
        opening += f"{rivals_card}; build stairwell;" + turn("infirmary") + turn("kitchen") + then
        hand = "stairwell armory map-room infirmary music-room"
        return move_of("mad-meg", dealt(hand, ROOMS, then=opening, options=HOUSE))

    assert move("draw; card stairwell") == "draw"
    assert move("take") == "take"
    assert move("take", then="take; build kitchen;" + turn("larder")) == "draw"


def test_flash_begins_the_mausoleum_even_in_the_lead():
    state = raised(2, "draw;" + "card architect;" * 4)
    assert (move_of("flash", state), move_of(None, state)) == ("mausoleum", "decline")


def test_the_admiral_sees_that_a_rival_who_let_a_winning_chapel_pass_has_none():
    def share_with_chapel(state):
        view = state.view(0)
        return (deal(view, 300, 0, read_hands(view)).hands[1] == CHAPEL).any(axis=0).mean()

    climbed = turn("armory") + turn("stairwell", "build stairwell")
    passed = climbed + turn("map-room") + turn("walls")
    assert share_with_chapel(dealt(JUNK, ROOMS, then=climbed)) > 0.07
    assert share_with_chapel(dealt(JUNK, ROOMS, then=passed)) < 0.02


def played_out(stop, moves):
    match = stop.start(ANNE, seed=0)
    for move in moves:
        match.step([move])
    while not has_ended(stop, match):
        match.step(choose(match.view(match.actor), "expert"))
    return stars_earned(stop, match)


@pytest.mark.parametrize(
    ("stop", "temptation"),
    [
        ("one-turn-to-win", ["take", "chapel 4"]),
        ("one-turn-to-win", ["draw", "chapel 3"]),
        ("the-last-word", ["mausoleum", "take", "build throne-room"]),
    ],
)
def test_a_puzzles_answer_earns_every_star_and_the_tempting_line_none(stop, temptation):
    assert played_out(STOPS[stop], STOPS[stop].answer) == [0, 1, 2]
    assert played_out(STOPS[stop], temptation) == []


@pytest.mark.parametrize(("card", "gifts"), [("garden", 1), ("map-room", 0)])
def test_a_gift_is_a_discard_that_the_next_player_could_build_at_once(card, gifts):
    stop = STOPS["not-a-crumb"]
    match = stop.start(ANNE, seed=0)
    match.step(["take"])
    match.step([f"discard {card}"])
    assert [measure(name, run_of(stop, match)) for name in ("gifts", "turns")] == [gifts, 1]

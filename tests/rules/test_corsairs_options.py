"""Quarreling Corsairs: what each option changes, and the notation of moves."""

import re
from itertools import pairwise
from random import Random

import pytest

from game.rules import GAMES
from game.rules.corsairs.atoll import DOCKS, NEIGHBOURS, WATER
from game.rules.corsairs.moves import DeclareAttack, Sell, parse_move
from game.rules.corsairs.rules import LAGOON, ROUTES
from tests.corsairs_support import HOUSE, ends, give, named, put, started, starting
from tests.support import play, random_moves

GAME = GAMES["corsairs"]


def galleons(state):
    return named(galleon.space for galleon in state.view(None).galleons())


@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
def test_a_route_is_a_loop_of_touching_water(route):
    assert len(set(route.spaces)) == len(route.spaces) and set(route.spaces) <= WATER
    assert all(end in NEIGHBOURS[start] for start, end in pairwise(route.spaces * 2))


def test_the_galleons_circle_the_lagoon_in_ten_rounds_and_never_stop_at_a_market():
    state, stops = started(options={"galleon-route": "lagoon"}), []
    for _ in range(11):
        stops.append(galleons(state).split())
        play(state, ends(2))
    first, second = zip(*stops, strict=True)
    assert " ".join(first) == "3,2 5,2 7,2 9,2 9,4 9,6 7,6 5,6 3,6 3,4 3,2"
    assert second[:6] == first[5:]
    assert set(DOCKS) <= set(LAGOON.spaces)


def test_a_galleon_is_raided_on_the_route_in_force_for_the_gold_in_force():
    state = started(options={"galleon-route": "lagoon", "chest-gold": 17})
    assert not starting(put(state, 0, "6,0"), "attack")
    play(put(state, 0, "3,2"), "attack galleon 1; roll 5")
    assert (state.gold[0], state.chests) == (17, [1, 2])


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_guard_lasts_as_many_of_the_victims_turns_as_chosen(turns):
    state = give(put(started(options={"guard-turns": turns}), 1, "8,4"), 1, "ruby silk")
    play(state, "rum; attack 1 1; roll 6; steal ruby")
    for _ in range(turns):
        assert state.view(0).is_on_guard(1)
        play(state, ends(2))
    assert "attack 1 1" in state.moves()


@pytest.mark.parametrize(
    ("length", "bags"), [("short", [6, 12, 18]), ("standard", [12, 18, 30]), ("long", [18, 30, 42])]
)
def test_the_length_sets_the_tiles_as_its_sentence_says(length, bags):
    states = [started(players, options={"length": length}) for players in (2, 3, 4)]
    assert [state.bag for state in states] == bags
    said = re.findall(r"\d+", GAME.option("length").rule(length))[3:]
    assert [state.buried.count("ruby") for state in states] == list(map(int, said))


def test_pirates_who_start_together_get_no_gold_for_their_places():
    state = started(4, options={"start-spaces": "together"})
    assert (named(state.ships), named(state.captains)) == ("6,4 6,4 6,4 6,4",) * 2
    assert state.gold == [0] * 4


def test_a_sample_keeps_the_rules_and_their_tiles():
    state = give(started(3, options=HOUSE), 1, "ruby idol")
    sample = state.view(0).sample(Random(0))
    assert sample.rules == state.rules and len(sample.buried) == len(state.buried) == 30


def test_every_move_is_spelled_as_it_was_parsed():
    moves = {*random_moves("corsairs", 4, 0, HOUSE), "attack galleon 3", "attack 0 2", "mark 2,1"}
    moves |= {"steal piece1", "roll 6", "sell ruby", "tile idol", "dig"}
    assert {str(parse_move(move)) for move in moves} == moves
    assert parse_move("attack galleon 2") == DeclareAttack(None, 2)
    assert parse_move("sell ruby") == Sell("ruby") != parse_move("steal ruby")


@pytest.mark.parametrize("text", ["", "sail 99,9", "dig deep", "plunder"])
def test_what_is_no_move_is_refused(text):
    with pytest.raises(ValueError, match="is not a move"):
        parse_move(text)


@pytest.mark.parametrize(("players", "gold"), [(2, [0, 13]), (3, [0, 9, 6]), (4, [0, 5, 5, 7])])
def test_extra_gold_is_added_to_that_of_the_start_spaces(players, gold):
    extra = {"duel-gold": 9, "second-seat-gold": 1, "third-seat-gold": 3, "fourth-seat-gold": 5}
    extra |= {"trio-second-gold": 8, "trio-third-gold": 6}
    assert started(players, options=extra).gold == gold

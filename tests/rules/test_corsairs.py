"""Quarreling Corsairs: the map, the turn, digging, selling and the end."""

from collections import Counter

import pytest

from game.rules import CHANCE
from game.rules.corsairs import atoll, events
from game.rules.corsairs.components import CARDS, GOODS, PIECES, Score
from game.rules.corsairs.seating import count_rs, seating
from tests.corsairs_support import (
    SEVEN_PIECES,
    ashore,
    ends,
    give,
    marked,
    named,
    put,
    started,
    starting,
)
from tests.support import play, played


def test_the_rows_of_the_map():
    rows = [[x for x, y in atoll.COORDS if y == row] for row in range(9)]
    spans = [(2, 10), (1, 10), (1, 11), (0, 11), (0, 12), (0, 11), (1, 11), (1, 10), (2, 10)]
    assert rows == [list(range(first, last + 1)) for first, last in spans]


def test_eight_islands_twenty_spots_and_two_docks():
    assert {letter: named(spots) for letter, spots in atoll.ISLANDS.items()} == {
        "a": "2,1 3,1",
        "b": "5,1 6,1",
        "c": "8,1 9,1",
        "D": "10,3 10,4 11,4 10,5",
        "e": "8,7 9,7",
        "f": "5,7 6,7",
        "g": "2,7 3,7",
        "H": "1,3 1,4 2,4 1,5",
    }
    assert len(atoll.SPOTS) == 20
    assert named(atoll.DOCKS) == "6,2 6,6"


def test_the_lane_runs_clockwise_round_the_rim():
    assert named(atoll.RIM_ROUTE) == (
        "2,0 3,0 4,0 5,0 6,0 7,0 8,0 9,0 10,0 10,1 11,2 11,3 12,4 11,5 11,6 10,7 "
        "10,8 9,8 8,8 7,8 6,8 5,8 4,8 3,8 2,8 1,7 1,6 0,5 0,4 0,3 1,2 1,1"
    )


def test_odd_rows_sit_half_a_space_to_the_right():
    assert named(atoll.NEIGHBOURS[atoll.SPACE_NAMED["6,4"]]) == "5,3 6,3 5,4 7,4 5,5 6,5"
    assert named(atoll.NEIGHBOURS[atoll.SPACE_NAMED["6,3"]]) == "6,2 7,2 5,3 7,3 6,4 7,4"


def test_the_eight_cards():
    assert [" ".join(card) for card in CARDS] == [
        "spice pearl ruby",
        "spice pearl idol",
        "spice goblet ruby",
        "spice goblet idol",
        "silk pearl ruby",
        "silk pearl idol",
        "silk goblet ruby",
        "silk goblet idol",
    ]


def test_the_most_rs_start_and_the_rest_follow_round_the_table():
    assert count_rs("Roger the Terror") == 5
    assert seating(["Anne", "Mary", "RuRu", "Bart"]) == [2, 3, 0, 1]


def test_a_tie_in_rs_goes_to_the_first_listed():
    assert seating(["Anne", "Mary", "Bart"]) == [1, 2, 0]
    assert seating(["Anne", "海賊"]) == [0, 1]


def test_each_seat_is_dealt_a_different_card():
    state = played("corsairs", "card 5", players=3)
    assert state.odds() == {f"card {card}": 1 / 7 for card in range(8) if card != 5}
    play(state, "card 0; card 7")
    assert (state.actor, state.cards) == (0, (5, 0, 7))


@pytest.mark.parametrize(
    ("players", "spaces", "gold", "bag", "copies"),
    [
        (2, "8,4 4,4", [0, 4], 12, 4),
        (3, "6,2 8,4 4,4", [0, 1, 0], 18, 5),
        (4, "6,2 6,6 8,4 4,4", [0, 4, 2, 2], 30, 7),
    ],
)
def test_the_set_up(players, spaces, gold, bag, copies):
    state = started(players)
    assert named(state.ships) == named(state.captains) == spaces
    assert (state.gold, state.bag, state.points) == (gold, bag, [1] * players)
    assert Counter(state.buried) == dict.fromkeys(GOODS, copies) | dict.fromkeys(PIECES, 1)
    galleons = state.view(None).galleons()
    assert named(galleon.space for galleon in galleons) == "6,0 6,8"
    assert [galleon.chests for galleon in galleons] == [players] * 2


def test_a_turn_ends_by_itself_after_five_actions():
    state = started(then="sail 7,4; sail 8,4; rum; sail 7,4")
    assert state.actor == 0
    assert play(state, "sail 8,4")[-1] == events.TurnBegan(seat=1, round=1)
    assert (state.actor, state.actions) == (1, 5)


def test_end_gives_up_the_rest_of_the_turn():
    state = started(then="rum")
    assert play(state, "end")[0] == events.Rested(seat=0, actions_unused=4)
    assert state.actor == 1


def test_chance_is_settled_before_the_turn_passes():
    state = ashore()
    play(state, "walk 3,1; walk 2,1; walk 3,1; walk 2,1; dig")
    assert (state.actor, state.turn) == (CHANCE, 0)
    play(state, "tile ruby")
    assert (state.actor, state.holds[0]) == (1, ("ruby",))


def test_a_ship_sails_to_sea_or_a_dock_and_takes_a_captain_who_is_aboard():
    state = put(started(), 0, "5,2")
    assert starting(state, "sail") == {"4,1", "4,2", "6,2", "4,3", "5,3"}
    play(state, "sail 6,2")
    assert named([state.ships[0], state.captains[0]]) == "6,2 6,2"


def test_a_ship_sails_alone_while_its_captain_is_ashore():
    state = ashore()
    (sailed,) = play(state, "sail 3,2")
    assert not sailed.with_captain
    assert named([state.ships[0], state.captains[0]]) == "3,2 2,1"


def test_a_captain_walks_to_land_a_dock_or_his_own_ship():
    state = put(put(started(), 0, "5,2", "5,1"), 1, "4,1")
    assert starting(state, "walk") == {"6,1", "6,2", "5,2"}
    play(state, "walk 6,2")
    assert named([state.ships[0], state.captains[0]]) == "5,2 6,2"


def test_a_ship_that_calls_at_a_dock_picks_its_captain_up():
    state = put(started(), 0, "6,3", "6,2")
    play(state, "sail 6,2; sail 7,2")
    assert named([state.captains[0]]) == "7,2"


def test_digging_needs_a_captain_on_a_spot():
    assert "dig" in ashore().moves()
    assert "dig" not in put(started(), 0, "2,2").moves()
    assert "dig" not in put(started(), 0, "6,2").moves()


def test_a_dig_draws_from_all_undug_tiles_and_the_bag_refills_the_spot():
    state = give(ashore(), 1, "ruby piece1")
    play(state, "dig")
    odds = state.odds()
    assert (odds["tile ruby"], odds["tile idol"], odds["tile piece2"]) == (3 / 30, 4 / 30, 1 / 30)
    assert "tile piece1" not in odds
    play(state, "tile idol")
    assert (state.holds[0], state.bag, len(state.opens)) == (("idol",), 9, 20)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_refilled_spot_is_closed_until_its_digger_has_had_three_more_turns(players):
    state = ashore(players)
    for seat in range(players):
        put(state, seat, "2,2", "2,1")
    play(state, "dig; tile ruby")
    for _ in range(3 * players + 1):
        assert "dig" not in state.moves()
        play(state, "end")
    assert state.actor == 1
    assert "dig" in state.moves()


def test_a_spot_dug_when_the_bag_is_empty_stays_bare():
    state = give(ashore(), 1, "spice silk pearl " * 4)
    (dug,) = play(state, "dig; tile ruby")
    play(state, ends(20))
    assert dug.opens is None
    assert "dig" not in state.moves()


def test_rum_gives_two_points_up_to_three():
    state = started()
    for before, after in [(0, 2), (1, 3), (2, 3)]:
        state.points[0] = before
        assert play(state, "rum") == [events.Drank(0, after - before, after)]
    assert "rum" not in state.moves()


@pytest.mark.parametrize(
    ("ship", "captain", "items"),
    [("6,2", "2,1", {"ruby", "piece3"}), ("2,2", "6,6", {"ruby", "piece3"}), ("6,3", "6,1", set())],
)
def test_selling_needs_the_ship_or_the_captain_on_a_dock(ship, captain, items):
    state = give(put(started(), 0, ship, captain), 0, "ruby ruby piece3")
    assert starting(state, "sell") == items


@pytest.mark.parametrize(
    ("item", "price"),
    [("spice", 7), ("silk", 4), ("pearl", 9), ("goblet", 6), ("ruby", 11), ("idol", 8)],
)
def test_a_sale_takes_every_tile_of_a_name_and_pays_the_cards_bonus(item, price):
    state = give(put(started(), 0, "6,2"), 0, f"{item} {item} piece1")
    (sold,) = play(state, f"sell {item}")
    assert (state.gold[0], state.holds[0], state.actions) == (2 * price, ("piece1",), 4)
    assert sold.sale.gold == sold.purse == 2 * price


def test_selling_a_piece_leaves_the_score_as_it_was():
    state = give(put(started(), 0, "6,2"), 0, "piece3")
    play(state, "sell piece3")
    assert (state.gold[0], state.scores()[0]) == (8, 8)
    assert state.view(1).dug_pieces == ("piece3",)


def test_the_x_waits_for_both_seven_pieces_and_an_empty_bag():
    for held in (SEVEN_PIECES, "spice silk pearl " * 4):
        state = give(ashore(), 1, held)
        play(state, "dig; tile ruby")
        assert (state.actor, state.cross) == (0, None)


def test_the_x_falls_on_any_spot_that_has_a_tile():
    state = give(ashore(), 1, "piece1 piece2 piece3 piece4 piece5 piece6 " + "spice silk " * 3)
    play(state, "dig; tile piece8")
    assert set(state.odds().values()) == {1 / 19}
    assert "mark 2,1" not in state.odds()
    assert play(state, "mark 3,1") == [events.Marked(atoll.SPACE_NAMED["3,1"], "piece7")]


@pytest.mark.parametrize("spot", ["2,1", "3,1"], ids=["closed", "open"])
def test_the_x_is_closed_for_this_turn_and_open_for_the_next(spot):
    state = put(put(marked(spot), 0, "2,2", spot), 1, "2,2", spot)
    assert "dig" not in state.moves()
    play(state, "end; dig")
    assert state.odds() == {"tile piece8": 1}


def test_beside_the_x_there_are_only_goods_and_no_second_x():
    state = marked("9,7")
    play(state, "walk 3,1; dig")
    assert starting(state, "tile") == set(GOODS) - {"spice"}
    play(state, "tile ruby")
    assert state.actor == 0


def test_the_eighth_piece_ends_the_game_at_once_and_its_digger_keeps_it():
    state = give(ashore(), 1, SEVEN_PIECES)
    finished = play(state, "dig; tile piece8")[-1]
    assert (state.actor, state.scores(), state.winners()) == (None, [8, 60], [1])
    assert (finished.cards, finished.by_round_limit) == ((0, 1), False)


def test_the_game_stops_after_round_24():
    state = started(3)
    play(state, ends(24 * 3 - 1))
    assert state.actor == 2
    assert play(state, "end")[-1].by_round_limit
    assert state.actor is None


def test_unsold_goods_score_half_without_the_bonus_and_pieces_in_full():
    state = give(started(), 0, "spice pearl ruby piece1")
    finished = play(state, ends(48))[-1]
    assert finished.scores == (Score(gold=0, goods=9, pieces=8), Score(4, 0, 0))
    assert state.scores() == [17, 4]


@pytest.mark.parametrize(
    ("first", "second", "winners"), [("piece1", "ruby", [0]), ("ruby", "", [0, 1])]
)
def test_a_tie_goes_to_more_pieces_in_the_hold_or_is_shared(first, second, winners):
    state = give(give(started(), 0, first), 1, second)
    play(state, ends(48))
    assert state.scores()[0] == state.scores()[1]
    assert state.winners() == winners

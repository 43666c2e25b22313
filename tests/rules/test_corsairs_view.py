"""Quarreling Corsairs: what stays secret, and what a view can work out."""

from itertools import islice
from random import Random

import pytest

from game.rules import ALL, CHANCE
from game.rules.corsairs.atoll import SPACE_NAMED
from game.rules.corsairs.view import Obstacle
from tests.corsairs_support import SEVEN_PIECES, ashore, ends, give, marked, named, put, started
from tests.support import play, played, seen

EAGERNESS = {"dig": 40, "attack": 40, "sell": 8, "walk": 3, "end": 0.01}


def busy_positions(players, seed):
    """A game in which pirates dig, rob and sell far more than they would at random."""
    state, rng = started(players), Random(seed)
    while state.actor is not None:
        if state.actor == CHANCE:
            state.apply(state.random_move(rng))
            continue
        if state.actions == 5:
            put(state, state.actor, "6,2", named([rng.choice(list(state.opens))]))
        yield state
        moves = state.moves()
        state.play(rng.choices(moves, [EAGERNESS.get(move.split()[0], 1) for move in moves])[0])


def test_a_card_and_dug_goods_are_secret_but_pieces_are_not():
    state = ashore()
    dug = play(state, "dig; tile ruby; walk 3,1; dig; tile piece2")[::2]
    assert [event.item for event in seen(dug, 0)] == ["ruby", "piece2"]
    assert [event.item for event in seen(dug, 1)] == [None, "piece2"]
    pirate = state.view(1).pirates[0]
    assert (pirate.hold, pirate.card, pirate.tiles, pirate.pieces) == (None, None, 2, ("piece2",))
    dealt = play(played("corsairs", []), "card 3")
    assert [seen(dealt, seat)[0].card for seat in (0, 1, None)] == [3, None, None]


def test_a_stolen_good_is_seen_by_thief_and_victim_alone():
    state = give(put(started(3), 1, "6,2"), 1, "ruby idol")
    stole = play(state, "attack 1 1; roll 6; steal idol")[-1]
    assert [stole.seen_by(seat).item for seat in (0, 1, 2, None)] == ["idol", "idol", None, None]
    assert all("idol" in state.view(1).sample(Random(seed)).holds[0] for seed in range(9))
    assert len({state.view(2).sample(Random(seed)).holds[0] for seed in range(9)}) > 1


def test_cards_and_holds_are_shown_at_the_end():
    state = give(started(), 0, "ruby")
    play(state, ends(48))
    assert state.view(None).pirates == state.view(ALL).pirates


def test_prices_paid_narrow_down_a_card():
    state = give(put(started(), 0, "6,2"), 0, "ruby silk")
    play(state, "sell ruby; sell silk")
    assert state.view(1).pirates[0].possible_cards == (0, 2)
    assert {state.view(1).sample(Random(seed)).cards[0] for seed in range(20)} == {0, 2}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_samples_explain_every_dig_theft_and_sale(players):
    rng = Random(0)
    for state in islice(busy_positions(players, seed=players), 0, None, 4):
        view = state.view(rng.choice([None, *range(players)]))
        sample = view.sample(rng)
        assert sample.view(view.seat) == view
        assert len(sample.buried) == view.undug


@pytest.mark.parametrize("players", [2, 4])
def test_reasons_and_attacks_agree_with_the_legal_moves(players):
    for state in busy_positions(players, seed=1):
        view = state.view(state.actor)
        verbs = {move.split()[0] for move in view.legal}
        assert (view.why_not_dig() is None) == ("dig" in verbs)
        assert (view.why_not_rum() is None) == ("rum" in verbs)
        assert (view.why_not_sell() is None) == ("sell" in verbs)
        assert (view.why_no_attacks() is None) == ("attack" in verbs)
        attacks = [attack.move for attack in view.attacks()]
        assert attacks == [move for move in view.legal if move.startswith("attack")]


def test_obstacles_name_the_cause():
    state = put(ashore(), 1, "2,2")
    assert state.view(0).why_not_sell() is Obstacle.NOTHING_TO_SELL
    assert state.view(0).why_no_attacks() is Obstacle.NOTHING_TO_STEAL
    play(state, "dig; tile ruby")
    view = state.view(0)
    assert (view.why_not_dig(), view.why_not_sell()) == (Obstacle.SPOT_CLOSED, Obstacle.NOT_AT_DOCK)
    assert view.turns_before(view.opening_turn(SPACE_NAMED["2,1"]), seat=0) == 4


def test_attacks_carry_their_true_odds():
    state = put(started(then="rum"), 0, "6,0")
    chances = [attack.chance for attack in state.view(0).attacks()]
    assert chances == pytest.approx([1 / 3, 5 / 9, 19 / 27])


def test_a_trip_sails_lands_and_walks_the_shortest_way():
    trips = started().view(0).captain_trips()
    assert trips[SPACE_NAMED["11,4"]].moves == ("sail 9,4", "walk 10,4", "walk 11,4")
    assert trips[SPACE_NAMED["6,2"]].cost == 3
    assert SPACE_NAMED["2,4"] not in trips


def test_a_trip_fetches_the_ship_for_a_stranded_captain():
    trip = put(started(), 0, "4,2", "2,1").view(0).captain_trips()[SPACE_NAMED["2,3"]]
    assert trip.moves == ("sail 3,2", "walk 3,2", "sail 2,3")


def test_every_trip_can_be_played_and_ends_where_it_says():
    for state in islice(busy_positions(2, seed=2), 0, None, 9):
        seat, view = state.actor, state.view(state.actor)
        for figure, trips in [("captain", view.captain_trips()), ("ship", view.ship_trips())]:
            for space, trip in trips.items():
                after = state.copy()
                play(after, trip.moves)
                assert (after.ships[seat], after.captains[seat]) == trip.end
                assert getattr(trip.end, figure) == space
                assert 1 <= trip.cost <= view.actions


def test_a_digger_can_tell_the_risk_of_ending_the_game_while_behind():
    view = give(ashore(), 1, f"{SEVEN_PIECES} ruby").view(0)
    assert view.ending_chance() == 1 / 24
    assert view.lead_with_last_piece() == (8 - 64, 8 - 62)
    assert put(marked("3,1"), 0, "2,2", "3,1").view(0).ending_chance() == 1
    assert marked("3,1").view(0).ending_chance() == 0

"""The Last Castle's options: the chapel's lowest level, and drawing two to keep one."""

from random import Random

import pytest

from game.rules import CHANCE, GAMES, IllegalMove
from game.rules.castle import events
from game.rules.castle.moves import parse_move
from game.rules.castle.view import BuildBar, Obstacle
from tests.castle_support import DRAW_TWO, HOUSE, JUNK, LAST_DEATHS, ROOMS, TOWER, dealt, raised
from tests.support import play, random_moves, seen


def drawing_two(then=""):
    return dealt(TOWER, ROOMS, then=then, options=DRAW_TWO)


def with_deck_of(cards):
    """The Mausoleum round has begun, and only `cards` are left to draw."""
    state = drawing_two(LAST_DEATHS + "mausoleum")
    state.deck = cards
    return state


def test_house_changes_only_the_chapel():
    assert GAMES["castle"].presets == {"classic": {}, "house": HOUSE}


@pytest.mark.parametrize("lowest", range(1, 5))
@pytest.mark.parametrize("height", range(5))
def test_the_chapel_goes_no_lower_than_the_rules_allow(lowest, height):
    state = raised(height, "draw; card armory", options={"lowest-chapel": lowest})
    chapels = [move for move in state.moves() if move.startswith("chapel")]
    assert chapels == [f"chapel {level}" for level in range(lowest, height + 1)]
    assert (state.view(0).obstacle(0, "chapel") is None) == bool(chapels)


def test_a_castle_too_low_for_the_chapel_can_still_begin_the_mausoleum():
    state = raised(2, options=HOUSE)
    assert state.view(0).obstacle(0, "chapel") == Obstacle(BuildBar.CASTLE_TOO_LOW)
    play(state, LAST_DEATHS)
    assert "mausoleum" in state.moves()


def test_of_two_drawn_cards_one_is_kept_and_the_other_tops_the_pile():
    state = drawing_two("draw; card armory")
    assert state.actor == CHANCE
    play(state, "card garden")
    assert state.moves() == ["reject garden", "reject armory"]
    assert play(state, "reject garden") == [events.Kept(0, "armory"), events.Rejected(0, "garden")]
    assert (state.discards, state.view(None).hand_sizes) == (["garden"], (6, 5))
    assert {"build stairwell", "discard armory"} <= set(state.moves())


def test_a_card_from_the_hand_cannot_be_rejected():
    with pytest.raises(IllegalMove):
        drawing_two("draw; card armory; card garden; reject walls")


def test_taking_brings_one_card():
    state = drawing_two("draw; card armory; card garden; reject garden; build stairwell; take")
    assert (state.hands[1].count("garden"), len(state.hands[1]), state.discards) == (2, 6, [])


def test_an_architect_among_the_two_is_buried_and_replaced():
    state = drawing_two("draw; card architect; card armory; card architect; card garden")
    assert (state.graveyard, state.offered) == (2, ("armory", "garden"))


def test_a_card_that_the_last_architect_follows_goes_on_the_pile():
    state = drawing_two("draw; card armory;" + "card architect;" * 3)
    assert play(state, "card architect") == [
        events.ArchitectDied(0, 4),
        events.Rejected(0, "armory"),
    ]
    assert (state.view(None).hand_sizes, state.discards) == ((5, 5), ["armory"])
    assert state.moves() == ["mausoleum", "decline"]


def test_the_last_card_of_the_deck_is_kept_and_an_empty_deck_gives_nothing():
    assert play(with_deck_of(["armory"]), "draw; card armory") == [events.Drew(0, "armory")]
    assert play(with_deck_of([]), "draw") == [events.DrewNothing(0)]
    state = with_deck_of(["armory", "garden"])
    play(state, "draw; card armory; card garden")
    assert state.moves() == ["reject garden", "reject armory"]


@pytest.mark.parametrize("kept", ["chapel", "walls"], ids=["another card", "one of a pair"])
def test_rivals_cannot_tell_which_card_was_kept(kept):
    first, second = drawing_two("draw"), drawing_two("draw")
    twin_moves = f"card walls; card {kept}; reject walls".split(";")
    for move, twin in zip(["card armory", "card walls", "reject walls"], twin_moves, strict=True):
        assert seen(play(first, move), 1) == seen(play(second, twin), 1)
        assert first.view(1) == second.view(1)
    assert first.view(0) != second.view(0)


def test_a_sample_guesses_a_rivals_two_cards_and_keeps_ones_own():
    state = dealt(JUNK, ROOMS, then="draw; card armory; card chapel", options=DRAW_TWO)
    own, rivals = ([state.view(seat).sample(Random(n)) for n in range(9)] for seat in (0, 1))
    assert {sample.offered for sample in own} == {("armory", "chapel")}
    assert not any("armory" in sample.deck + sample.hands[1] for sample in own)
    assert len({sample.offered for sample in rivals}) > 1


def test_the_risk_of_the_end_counts_two_cards_a_turn():
    assert drawing_two().view(None).end_risk(3) == dealt(TOWER, ROOMS).view(None).end_risk(6)


def test_a_parsed_move_is_spelled_as_it_was_given():
    moves = random_moves("castle", 4, 0, DRAW_TWO)
    assert [str(parse_move(move)) for move in moves] == moves

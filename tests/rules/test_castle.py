"""The rules of The Last Castle."""

import pytest

from game.rules import ALL, CHANCE
from game.rules.castle import events
from tests.castle_support import JUNK, LAST_DEATHS, ROOMS, TOWER, dealt, raised, turn
from tests.support import play, played


def moves_like(state, verb):
    return [move for move in state.moves() if move.startswith(verb)]


def test_there_are_78_cards():
    rules = played("castle", []).rules
    assert len(rules.pack) + rules.architects == 78


def test_five_cards_are_dealt_seat_by_seat_and_seat_0_starts():
    view = dealt(TOWER, ROOMS, JUNK).view(ALL)
    assert [set(hand) for hand in view.hands] == [set(h.split()) for h in (TOWER, ROOMS, JUNK)]
    assert (view.actor, view.discards, view.deck_size) == (0, (), 63)


def test_the_architects_join_the_deck_after_the_deal():
    assert "card architect" not in played("castle", []).moves()
    odds = dealt(TOWER, ROOMS, then="draw").odds()
    assert odds["card architect"] == pytest.approx(4 / 68)
    assert odds["card stairwell"] == pytest.approx(7 / 68)


def test_only_a_discard_can_be_taken():
    state = dealt(TOWER, ROOMS)
    assert state.moves() == ["draw"]
    play(state, turn("armory"))
    assert state.moves() == ["draw", "take"]
    assert play(state, "take") == [events.Took(1, "armory")]


def test_a_drawn_architect_is_buried_and_replaced():
    state = dealt(TOWER, ROOMS)
    assert play(state, "draw; card architect") == [events.ArchitectDied(0, 1)]
    assert state.actor == CHANCE
    assert play(state, "card armory") == [events.Drew(0, "armory")]
    assert state.view(None).hand_sizes == (6, 5)


@pytest.mark.parametrize(
    ("levels", "card"), list(enumerate(["stairwell", "walls", "staircase", "lords-tower"]))
)
def test_levels_go_up_in_order(levels, card):
    state = raised(levels, "draw; card infirmary")
    assert set(moves_like(state, "build")) & {f"build {c}" for c in TOWER.split()} == {
        f"build {card}"
    }


def test_either_tower_may_come_first_and_both_may_stand():
    assert "build ladys-tower" in raised(3, "draw; card ladys-tower").moves()
    assert "build ladys-tower" in raised(4, "draw; card ladys-tower").moves()


def test_a_room_needs_its_own_level_card():
    assert "build garden" not in raised(1, "draw; card garden").moves()
    assert "build garden" in raised(2, "draw; card garden").moves()
    assert "build armory" in raised(4, "draw; card armory").moves()
    assert "build infirmary" not in raised(4, "draw; card infirmary").moves()


def test_no_castle_holds_a_name_twice():
    assert "build stairwell" not in raised(1, "draw; card stairwell").moves()


def test_the_name_just_taken_cannot_be_discarded():
    state = dealt(TOWER, ROOMS, then=turn("kitchen") + "take")
    assert "discard kitchen" not in state.moves()
    play(state, "discard garden;" + turn("armory") + "draw; card armory")
    assert "discard kitchen" in state.moves()


def test_the_name_just_taken_is_discarded_when_there_is_no_other_move():
    state = dealt(ROOMS, "walls " * 5, then=turn("walls") + "take")
    assert state.moves() == ["discard walls"]
    play(state, "discard walls")
    assert state.view(0).known[1] == ("walls",) * 5


def test_a_third_swap_in_a_row_is_barred_until_a_draw():
    swaps = "take; discard garden;" + turn("walls") + "take; discard larder;" + turn("walls")
    state = dealt(TOWER, ROOMS, then=turn("armory") + swaps)
    assert state.moves() == ["draw"]
    play(state, turn("walls") + turn("walls"))
    assert state.moves() == ["draw", "take"]


def test_taking_to_build_is_no_swap():
    swap_then_build = "take; discard garden;" + turn("stairwell") + "take; build stairwell;"
    state = dealt(TOWER, ROOMS, then=turn("armory") + swap_then_build + turn("walls"))
    play(state, "take; discard larder;" + turn("walls"))
    assert "take" in state.moves()


@pytest.mark.parametrize("levels", range(5))
def test_the_chapel_goes_on_any_level_that_its_builder_has(levels):
    state = raised(levels, "draw; card armory")
    assert moves_like(state, "chapel") == [f"chapel {n}" for n in range(1, levels + 1)]


def test_the_chapel_scores_twice_its_level_and_what_stands_above_still_scores():
    state = raised(3, "draw; card armory")
    assert play(state, "chapel 2") == [events.ChapelPlaced(0, 2, points=4, score=10)]
    assert state.scores() == [10, 0]


def test_nobody_builds_above_the_chapel():
    state = raised(3, turn("ball-room", "chapel 1") + turn("stairwell", "build stairwell"))
    play(state, "draw; card garden")
    assert moves_like(state, "build") == ["build kitchen", "build scullery", "build larder"]
    play(state, "build kitchen; draw; card walls")
    assert "build walls" not in state.moves()


def test_there_is_one_chapel_in_a_game():
    state = raised(1, turn("chapel", "chapel 1") + turn("armory") + "draw; card armory")
    assert moves_like(state, "chapel") == []
    assert "discard chapel" in state.moves()


def test_the_fourth_architect_stops_the_turn_and_every_seat_is_asked_from_the_drawer():
    state = dealt(TOWER, ROOMS, JUNK, then=turn("walls") + LAST_DEATHS)
    assert state.view(None).hand_sizes == (5, 5, 5)
    for seat, moves in [(1, ["decline"]), (2, ["decline"]), (0, ["mausoleum", "decline"])]:
        assert (state.actor, state.moves()) == (seat, moves)
        state.play("decline")
    assert state.actor is None


def test_the_mausoleum_gives_its_builder_the_first_and_last_turns_and_no_points():
    state = dealt(ROOMS, TOWER, JUNK, then=LAST_DEATHS + "decline")
    assert play(state, "mausoleum") == [events.MausoleumBegun(1, (1, 2, 0, 1))]
    for seat in (1, 2, 0, 1):
        assert state.actor == seat
        play(state, turn("walls"))
    assert (state.actor, state.scores()) == (None, [0, 0, 0])


def test_the_mausoleum_may_be_begun_while_a_chapel_stands():
    state = raised(1, turn("chapel", "chapel 1") + turn("armory") + LAST_DEATHS)
    assert "mausoleum" in state.moves()


def test_there_is_no_chapel_once_the_mausoleum_is_begun():
    state = raised(1, LAST_DEATHS + "mausoleum; draw; card chapel")
    assert moves_like(state, "chapel") == []


def test_drawing_from_an_empty_deck_gives_nothing():
    state = dealt(TOWER, ROOMS)
    for card in state.view(ALL).unseen():
        play(state, turn(card))
    play(state, LAST_DEATHS + "mausoleum")
    assert play(state, "draw") == [events.DrewNothing(0)]
    assert "build stairwell" in state.moves()


def test_each_card_scores_its_level_and_the_highest_score_wins():
    state = raised(4, turn("armory", "build armory") + LAST_DEATHS + "decline")
    assert play(state, "decline")[-1] == events.Finished(scores=(14, 0), winners=(0,))


def test_a_tie_is_shared():
    assert dealt(TOWER, ROOMS, then=LAST_DEATHS + "decline; decline").winners() == [0, 1]

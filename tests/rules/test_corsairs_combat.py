"""Quarreling Corsairs: robbing pirates and raiding galleons."""

import pytest

from game.rules import CHANCE
from game.rules.corsairs import events
from tests.corsairs_support import ends, give, named, put, started, starting
from tests.support import play


def alongside(players=2, loot="ruby ruby piece1"):
    """Every ship is on 6,4, and seat 1 has something to steal."""
    state = give(started(players), 1, loot)
    for seat in range(players):
        put(state, seat, "6,4")
    return state


def raiding(captain="6,0"):
    return put(started(), 0, "6,0", captain)


@pytest.mark.parametrize(
    ("attacker", "defender", "most_dice"),
    [
        (("6,4", "6,4"), ("6,4", "2,1"), 3),
        (("2,2", "2,1"), ("6,4", "2,1"), 3),
        (("2,2", "6,2"), ("6,2", "2,1"), 3),
        (("6,4", "2,1"), ("6,4", "6,4"), 1),
        (("6,2", "2,1"), ("6,4", "6,2"), 1),
        (("6,4", "6,4"), ("7,4", "7,4"), 0),
    ],
)
def test_an_attack_needs_a_shared_space_and_a_ship_alone_rolls_one_die(
    attacker, defender, most_dice
):
    state = put(put(alongside(), 0, *attacker), 1, *defender)
    play(state, "rum")
    assert starting(state, "attack") == {f"1 {dice + 1}" for dice in range(most_dice)}


def test_an_empty_hold_cannot_be_robbed():
    assert starting(alongside(3), "attack") == {"1 1"}


def test_an_attack_needs_a_point_for_each_die():
    state = alongside()
    play(state, "attack 1 1; roll 1; end; end")
    assert not starting(state, "attack")
    play(state, "rum")
    assert starting(state, "attack") == {"1 1", "1 2"}


def test_there_is_one_attack_a_turn():
    state = put(put(alongside(), 0, "6,0"), 1, "6,0")
    play(state, "rum; attack 1 1; roll 1")
    assert not starting(state, "attack")
    play(state, "end; end")
    assert starting(state, "attack") == {"1 1", "1 2"}


def test_every_die_is_rolled_and_paid_for_even_after_a_hit():
    state = alongside()
    play(state, "rum; attack 1 3; roll 6; roll 1")
    assert set(state.odds().values()) == {1 / 6}
    (fought,) = play(state, "roll 2")
    assert (fought.rolls, fought.won, state.points) == ((6, 1, 2), True, [0, 1])


@pytest.mark.parametrize(("points", "target"), [(0, 3), (1, 4), (3, 4)])
def test_a_pirate_is_hit_on_four_or_unarmed_on_three(points, target):
    for roll in (target - 1, target):
        state = alongside()
        state.points[1] = points
        play(state, f"attack 1 1; roll {roll}")
        assert state.actor == (CHANCE if roll == target else 0)
        assert (state.gold, state.points[1]) == ([0, 4], points)


def test_the_thief_takes_one_tile_at_random_pieces_included():
    state = alongside()
    play(state, "attack 1 1; roll 4")
    assert state.odds() == {"steal ruby": 2 / 3, "steal piece1": 1 / 3}
    play(state, "steal ruby")
    assert state.holds == [("ruby",), ("ruby", "piece1")]


@pytest.mark.parametrize(("thief", "guarded_turns"), [(0, 5), (2, 6)])
def test_a_victim_is_on_guard_against_all_until_two_of_their_turns_are_over(thief, guarded_turns):
    state = alongside(3)
    play(state, [*ends(thief), "rum", "attack 1 1", "roll 6", "steal ruby"])
    for _ in range(guarded_turns):
        assert "attack 1 1" not in state.moves()
        play(state, "end")
    assert state.actor == 2
    assert "attack 1 1" in state.moves()


def test_a_galleon_is_attacked_by_the_ship_with_one_die_if_the_captain_is_ashore():
    for captain, attacks in [("6,0", 3), ("6,1", 1)]:
        state = raiding(captain)
        play(state, "rum")
        assert len(starting(state, "attack galleon")) == attacks


def test_a_five_takes_a_chest_of_twelve_gold():
    state = raiding()
    play(state, "attack galleon 1; roll 5")
    assert (state.gold[0], state.chests) == (12, [1, 2])


@pytest.mark.parametrize(("before", "after"), [(5, 3), (1, 0), (0, 0)])
def test_a_failed_raid_costs_two_gold_or_all_there_is(before, after):
    state = raiding()
    state.gold[0] = before
    assert play(state, "attack galleon 1; roll 4")[-1] == events.Repaired(0, before - after, after)
    assert (state.gold[0], state.chests) == (after, [2, 2])


def test_a_galleon_without_chests_leaves_for_good():
    state = put(raiding(), 1, "6,0")
    play(state, "attack galleon 1; roll 5; end; attack galleon 1; roll 6; end")
    play(state, "rum; sail 7,0; sail 8,0")
    assert not starting(state, "attack")
    assert [galleon.number for galleon in state.view(None).galleons()] == [1]


def test_galleons_move_two_spaces_after_each_round_and_go_round():
    state = started()
    assert not any(isinstance(event, events.GalleonSailed) for event in play(state, "end"))
    courses = [event.course for event in play(state, "end")[1:3]]
    assert [named(course) for course in courses] == ["7,0 8,0", "5,8 4,8"]
    play(state, ends(2 * 13))
    assert named(galleon.space for galleon in state.view(None).galleons()) == "2,0 10,8"

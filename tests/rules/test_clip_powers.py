"""One Clip Wonder: every power of a By the Way."""

import pytest

from game.rules import CHANCE
from game.rules.clip import events
from game.rules.clip.phases import Phase
from tests.clip_support import (
    dealt,
    filmed,
    flip,
    of_kind,
    owners,
    turn,
    turns,
)
from tests.support import play


def fired(happened):
    return [(event.seat, event.card, event.hits) for event in of_kind(events.Triggered, happened)]


def reveals(state):
    return [move.removeprefix("reveal ") for move in state.moves() if move.startswith("reveal")]


def test_a_fan_pays_at_scoring_for_each_idea_owned_with_its_tag():
    state, happened = filmed("burn - -", "always: ban fire", "fan-fire")
    assert not fired(happened)
    turns(state, "crash - -")
    happened = flip(state, "always: cut")
    assert fired(happened) == [(0, "fan-fire", 140_000)]
    assert of_kind(events.Triggered, happened)[0].cause.ideas == ("burn", "crash")


@pytest.mark.parametrize(("ideas", "effects"), [("- burn -", "cut"), ("burn - -", "wipeout, cut")])
def test_a_fan_stays_secret_if_its_holder_owns_no_such_idea(ideas, effects):
    state, happened = filmed(ideas, f"always: {effects}", "fan-fire")
    assert not fired(happened)
    assert "fan-fire" in state.piles.secrets


def test_every_knack_for_a_link_fires_and_works_once():
    state = dealt("", "knack-stunt knack-accident")
    happened = turns(state, "forks joins -")
    assert fired(happened) == [(1, "knack-stunt", 70_000), (1, "knack-accident", 70_000)]
    flip(state)
    assert not fired(turns(state, "plain plain"))
    assert state.gains == [0, 140_000, 0]


def test_a_knack_needs_its_use_as_a_link_and_not_just_on_the_card():
    assert not fired(turn(dealt("knack-skillz"), "joins"))


def test_a_stumper_fires_when_another_player_discards_after_its_holders_idea():
    assert fired(turns(dealt("stumper1"), "plain -")) == [(0, "stumper1", 100_000)]
    assert not fired(turns(dealt("stumper1"), "plain plain -"))
    assert not fired(turns(dealt("stumper1"), "- - -"))


def test_a_stumper_ignores_its_holders_own_discard():
    state = dealt("stumper1 encore1")
    assert not fired(turn(state, "plain", "encore1") + turn(state, "-"))
    assert fired(turn(state, "-")) == [(0, "stumper1", 100_000)]


def test_a_ham_pays_only_the_star_and_only_at_scoring():
    state, happened = filmed("burn yelp -", "always: bonus 1k", "ham1", "ham2")
    assert not fired(happened)
    turns(state, "plain - -")
    assert fired(flip(state, "always: cut")) == [(0, "ham1", 100_000)]


@pytest.mark.parametrize("effect", ["wipeout", "fatal star", "fatal everyone"])
def test_every_medic_fires_on_a_wipeout_or_death_and_saves_nobody(effect):
    state, happened = filmed("burn - -", f"always: {effect}", "medic1", "", "medic2")
    assert fired(happened) == [(0, "medic1", 100_000), (2, "medic2", 100_000)]
    assert 0 in state.dead or owners(state) == [None, None]


def test_a_medic_waits_through_a_harmless_outcome():
    assert not fired(filmed("burn - -", "star body: wipeout / always: cut", "medic1")[1])


def test_a_shield_keeps_the_stars_ideas_and_a_medic_fires_all_the_same():
    state, happened = filmed("burn - -", "always: wipeout", "shield1", "medic1")
    assert fired(happened) == [(0, "shield1", 100_000), (1, "medic1", 100_000)]
    assert of_kind(events.WipedOut, happened)[0].shielded
    assert owners(state) == [None, 0]
    turns(state, "- - -")
    flip(state, "always: wipeout")
    assert owners(state) == [None, None]


@pytest.mark.parametrize(
    ("ideas", "effects", "fires"),
    [
        ("burn - -", "double body", True),
        ("burn - -", "share 30k, cut", True),
        ("burn - -", "bonus 50k", False),
        ("burn yelp -", "wipeout", False),
    ],
)
def test_a_shield_fires_for_the_star_on_any_outcome_without_a_bonus(ideas, effects, fires):
    assert bool(fired(filmed(ideas, f"always: {effects}", "shield1")[1])) == fires


def test_a_shield_does_not_save_a_life():
    assert filmed("burn - -", "always: fatal star", "shield1")[0].dead == (0,)


def test_only_optional_powers_are_moves_and_only_after_their_holders_draw():
    state = dealt("ham1 boost1", "wild1")
    assert reveals(state) == []
    play(state, "idea burn")
    assert reveals(state) == ["boost1"]
    play(state, "reveal boost1")
    assert (state.actor, state.gains[0], state.secrets[0]) == (0, 10_000, ("ham1",))


def test_a_wild_allows_any_idea_for_one_turn_but_makes_no_link():
    state = dealt("wild1 knack-publicity")
    happened = turn(state, "stray", "wild1")
    assert (of_kind(events.Played, happened)[0].links, fired(happened)) == ((), [])
    state = dealt("wild1")
    turn(state, "-", "wild1")
    play(state, "idea stray")
    assert "play stray" not in state.moves()


def test_a_boost_doubles_this_turns_idea_once_for_whoever_owns_it():
    state = dealt("boost1", "", "swap1 encore1")
    turn(state, "burn", "boost1")
    turn(state, "plain")
    turn(state, "yelp", "encore1")
    turn(state, "-", "swap1 0")
    flip(state, "always: double fire, cut")
    assert state.banks == [10_000 + 40_000, 10_000, 30_000 + 100_000]


def test_an_encore_gives_the_dealer_a_whole_turn_before_the_flip():
    state = dealt("", "", "encore1 encore2")
    turns(state, "- -")
    turn(state, "plain", "encore1")
    turn(state, "plain", "encore2")
    turn(state, "plain")
    assert (owners(state), state.phase) == ([None, 2, 2, 2], Phase.FLIP)


@pytest.mark.parametrize("power", ["wild", "boost", "encore"])
def test_a_second_wild_boost_or_encore_must_wait_for_another_turn(power):
    state = dealt(f"{power}1 {power}2")
    play(state, f"idea burn; reveal {power}1")
    assert reveals(state) == []


def test_an_aim_holds_the_camera_until_the_flip_is_over_while_the_bar_rises():
    state = dealt("aim1")
    play(state, "idea burn")
    assert reveals(state) == ["aim1 0", "aim1 1", "aim1 2"]
    play(state, "reveal aim1 1; play burn")
    turns(state, "- yelp")
    assert (state.video.star, state.video.bar) == (1, 9)
    flip(state, "always: bonus 50k")
    turn(state, "plain")
    assert (state.gains[1], state.video.star) == (50_000, 0)


def test_another_aim_moves_an_aimed_camera():
    state = dealt("aim1", "aim2")
    turn(state, "-", "aim1 0")
    assert events.Aimed(seat=1, old_star=0, star=2) in turn(state, "yelp", "aim2 2")
    assert state.video.star == 2


def test_a_swap_exchanges_the_owners_of_the_latest_ideas_and_nothing_else():
    state, _ = filmed("plain plain -", "always: bonus 1k", "", "swap1")
    turn(state, "yelp")
    play(state, "idea burn")
    assert reveals(state) == ["swap1 0"]
    assert state.play("reveal swap1 0")[1] == events.Swapped(1, 0, "plain14", 2, "yelp", 3)
    assert (owners(state), state.video.star, state.video.bar) == ([None, 0, 0, 1], 0, 9)


def test_a_swap_needs_both_players_to_own_an_idea():
    state = dealt("", "swap1")
    turn(state, "plain")
    play(state, "idea burn")
    assert reveals(state) == []


def test_a_spoiler_turns_up_the_card_that_the_next_flip_resolves():
    state = dealt("spoiler1", "spoiler2")
    play(state, "idea burn; reveal spoiler1")
    assert state.actor == CHANCE
    assert flip(state, "star body: bonus 9k / always: cut") == [events.Spoiled(0, "idle00")]
    play(state, "play burn; idea yelp")
    assert reveals(state) == []
    play(state, "play yelp")
    (flipped,) = of_kind(events.Flipped, turn(state, "-"))
    assert (flipped.card, flipped.was_waiting, state.gains[1]) == ("idle00", True, 9_000)
    turn(state, "-")
    play(state, "idea crash")
    assert reveals(state) == ["spoiler2"]

"""One Clip Wonder: every condition and effect of a Guess What."""

import pytest

from game.rules.clip import events
from game.rules.clip.phases import HandEnd
from tests.clip_support import (
    dealt,
    filmed,
    flip,
    of_kind,
    owners,
    turns,
)


@pytest.mark.parametrize(
    ("ideas", "condition", "holds"),
    [
        ("- - -", "always", True),
        ("burn crash -", "chain 2 fire", True),
        ("burn yelp -", "chain 2 fire", False),
        ("- - -", "chain 1 place", True),
        ("yelp - -", "missing fire", True),
        ("yelp burn -", "missing fire", False),
        ("- - -", "missing place", False),
        ("burn - -", "star animal fire", True),
        ("burn yelp -", "star animal fire", False),
        ("- - -", "star place", False),
        ("- forks -", "loose accident", True),
        ("- forks plain", "loose accident", False),
        ("- - -", "flip 1", True),
        ("- - -", "flip 2", False),
        ("- crash -", "any burn crash", True),
        ("- yelp -", "any burn crash", False),
        ("burn crash yelp", "all burn crash", True),
        ("burn yelp -", "all burn crash", False),
        ("burn - -", "star fire and flip 1", True),
        ("burn - -", "star fire and flip 2", False),
    ],
)
def test_a_condition_reads_the_chain_with_its_starter(ideas, condition, holds):
    state, _ = filmed(ideas, f"{condition}: share 2k / always: share 1k")
    assert state.gains[0] == (2_000 if holds else 1_000)


def test_flip_n_holds_on_later_flips_too():
    state = dealt()
    for gained in (1_000, 11_000, 21_000):
        turns(state, "- - -")
        flip(state, "flip 2: share 10k / always: share 1k")
        assert state.gains[0] == gained


def test_ownerless_and_banned_ideas_are_still_in_the_chain():
    state, _ = filmed("burn - -", "always: wipeout, ban fire")
    turns(state, "- - -")
    flip(state, "star fire: share 3k / chain 1 fire and any burn: share 2k / always: share 1k")
    assert state.gains[0] == 2_000


def test_only_the_first_outcome_that_is_met_applies_and_each_check_is_reported():
    text = "star fire and flip 2: cut / chain 1 fire: bonus 5k / always: bonus 7k"
    state, happened = filmed("burn - -", text)
    assert (happened[0].checks, happened[0].met) == (((True, False), (True,)), 1)
    assert state.gains == [5_000, 0, 0]


def test_a_bonus_goes_to_the_star_and_a_share_to_everybody():
    state, happened = filmed("- burn -", "always: bonus 100k, share 30k")
    assert happened[1:3] == [events.Bonus(1, 100_000), events.Shared(30_000)]
    assert state.gains == [30_000, 130_000, 30_000]


@pytest.mark.parametrize(
    ("first", "second", "banks"),
    [
        ("double fire", "cut", [100_000, 60_000, 40_000]),
        ("double crash", "cut", [50_000, 60_000, 40_000]),
        ("ban fire", "cut", [0, 0, 40_000]),
        ("ban burn", "cut", [0, 30_000, 40_000]),
        ("double fire", "double vehicle, cut", [100_000, 60_000, 40_000]),
        ("ban vehicle", "double fire, cut", [100_000, 0, 40_000]),
    ],
)
def test_doubles_and_bans_reach_later_ideas_never_stack_and_a_ban_wins(first, second, banks):
    state, _ = filmed("burn - -", f"always: {first}")
    turns(state, "- crash yelp")
    flip(state, f"always: {second}")
    assert state.banks == banks


@pytest.mark.parametrize(("effect", "bank"), [("double", 270_000), ("ban", 170_000)])
def test_doubles_and_bans_touch_only_printed_hits(effect, bank):
    state, _ = filmed("burn - -", f"always: bonus 100k, {effect} fire, cut", "fan-fire")
    assert state.banks[0] == bank


def test_a_wipeout_takes_the_stars_present_ideas_but_not_its_gains_or_the_camera():
    state, happened = filmed("burn plain -", "always: bonus 5k, wipeout")
    assert of_kind(events.WipedOut, happened) == [events.WipedOut(0, (1,), 50_000, False)]
    assert (owners(state), state.video.star) == ([None, None, 1], 0)
    turns(state, "yelp - -")
    flip(state, "always: cut")
    assert state.banks == [45_000, 10_000, 0]


def test_a_cut_ends_the_hand_but_not_the_game():
    state, happened = filmed("- - -", "always: cut")
    assert events.HandEnded(HandEnd.CUT) in happened
    assert (state.view(None).hand_number, state.ending) == (2, None)


@pytest.mark.parametrize(("who", "dead"), [("star", (1,)), ("everyone", (0, 1, 2))])
def test_a_fatality_ends_the_hand_and_the_dead_still_bank(who, dead):
    state, happened = filmed("- burn -", f"always: fatal {who}")
    assert happened[1:3] == [events.Died(dead, who == "everyone"), events.HandEnded(HandEnd.FATAL)]
    assert (state.dead, state.banks) == (dead, [0, 50_000, 0])

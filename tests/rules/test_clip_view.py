"""One Clip Wonder: what a viewer knows, and what a table can ask of a view."""

from random import Random

import pytest

from game.rules.clip.cards import EffectKind, Use
from game.rules.clip.powers import Refusal
from game.rules.clip.view import Preview
from tests.clip_support import (
    IDEAS,
    dealt,
    flip,
    new_game,
    turn,
    turns,
)
from tests.support import play, seen


def samples(state, seat, count=60):
    view, rng = state.view(seat), Random(0)
    return [view.sample(rng) for _ in range(count)]


def test_a_seat_sees_its_own_cards_and_the_one_that_it_passed():
    state = dealt("ham1 wild1", "ham2 wild2", "aim1 aim2")
    view = state.view(0)
    assert view.secrets == (("ham1", "wild1"), (None, "wild2"), (None, None))
    assert view.passes == ("wild2", None, "wild1")
    assert view.hands[:2] == (state.hands[0], (None,) * 4)
    assert state.view(None).secrets == ((None, None),) * 3


def test_a_receiver_learns_nothing_until_the_passes_arrive():
    state = new_game()
    play(state, [f"secret dud0{number}" for number in range(6)])
    assert [event.card for event in seen(state.play("pass dud00"), 1)] == [None]
    assert state.view(1).passes == (None, None, None)
    assert [state.view(1).has_passed(seat) for seat in range(3)] == [True, False, False]
    arrivals = play(state, "pass dud02; pass dud04")[-3:]
    assert [event.card for event in seen(arrivals, 1)] == ["dud00", "dud02", None]


def test_a_sample_keeps_the_passed_card_and_deals_no_power_that_would_have_fired():
    state = dealt("", "ham1 wild1")
    turns(state, "- plain -")
    held = {card for sample in samples(state, 0, 300) for card in sample.secrets[1][:1]}
    assert {"knack-accident", "medic1"} <= held
    assert held.isdisjoint({"knack-stunt", "stumper1", "stumper2"})
    assert {sample.secrets[1][1] for sample in samples(state, 0)} == {"wild1"}


def test_after_a_reshuffle_a_sample_draws_only_former_discards():
    state = dealt(state=new_game(ideas=IDEAS[:16]))
    turns(state, "- plain -")
    flip(state)
    assert all(sample.moves() == state.moves() for sample in samples(state, 0))


def test_a_preview_tells_what_a_play_would_do():
    state = dealt("", "boost1 knack-stunt")
    turn(state, "burn")
    play(state, "idea yelp; reveal boost1")
    view = state.view(1)
    assert view.playable()["yelp"] == (Use.STUNT,)
    assert view.preview("yelp") == Preview((Use.STUNT,), 80_000, True, 9, ("knack-stunt",))
    assert view.preview("plain04")[2:4] == (False, 5)
    assert (view.pending(0), view.pending(1)) == (50_000, 10_000)


@pytest.mark.parametrize(
    ("held", "moves", "reason"),
    [
        ("ham1", "idea burn", Refusal.AUTOMATIC),
        ("wild1", "", Refusal.NOT_YOUR_TURN),
        ("wild1 wild2", "idea burn; reveal wild2", Refusal.USED_THIS_TURN),
        ("spoiler1 spoiler2", "idea burn; reveal spoiler2; event idle00", Refusal.SPOILER_WAITING),
        ("swap1", "idea burn", Refusal.YOU_OWN_NOTHING),
        (
            "swap1 encore1",
            "idea burn; reveal encore1; play burn; idea yelp",
            Refusal.RIVALS_OWN_NOTHING,
        ),
        ("aim1", "idea burn", None),
    ],
)
def test_a_view_says_why_a_power_cannot_be_revealed(held, moves, reason):
    state, card = dealt(held), held.split()[0]
    play(state, moves)
    assert state.view(0).refusal(card) is reason
    assert state.view(0).targets(card) == ([] if reason else [0, 1, 2])


def chance_of(view, kind, video=None):
    outcomes = view.forecast(video)
    return sum(any(e.kind is kind for e in each.effects) for each in outcomes) / len(outcomes)


def test_the_odds_of_the_next_flip_follow_the_deck_or_the_spoiled_card():
    state = dealt("spoiler1")
    assert chance_of(state.view(0), EffectKind.DOUBLE) == 1
    play(state, "idea burn; reveal spoiler1")
    flip(state, "star fire and flip 1: wipeout / always: cut")
    view = state.view(0)
    assert chance_of(view, EffectKind.WIPEOUT) == 0
    assert chance_of(view, EffectKind.WIPEOUT, view.video.after_play(0, "burn")) == 1

"""One Clip Wonder's opponent. Strength is measured in `benchmarks/`."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.ai import choose, opponent_for
from game.ai.clip import plans
from game.ai.clip.batch import DRAWN, Turn
from game.ai.clip.card_arrays import arrays_for
from game.ai.clip.worlds import Worlds
from game.ai.core import LEVELS
from game.rules import ALL
from game.rules.clip import events
from game.rules.clip.cards import Power
from game.rules.clip.phases import Phase
from game.rules.clip.video import Shot
from tests.clip_support import DECKS
from tests.support import play, played

clip = opponent_for("clip")
NUMBERS = arrays_for(DECKS).number
ONE = np.array([True])


def card_with(power):
    return next(card.id for card in DECKS.secrets.values() if card.power is power)


def first_turn(players, rng):
    state = played("clip", [], players)
    while state.phase is not Phase.TURN:
        state.apply(state.random_move(rng))
    return state


def position(idea_ids, power=Power.MEDIC, banks=(0, 0, 0), target=1_000_000):
    """Seat 0 deals, so it is last before the flip. It holds these ideas and one power."""
    state = first_turn(3, Random(0))
    state.rules = replace(state.rules, hits_to_win=target)
    state.dealer, state.banks = 0, list(banks)
    state.video = state.video._replace(shots=(state.video.shots[0]._replace(idea="duct-tape"),))
    state.hands[0], state.secrets[0] = tuple(idea_ids), (card_with(power),)
    return state


UNPLAYABLE = [idea.id for idea in DECKS.ideas.values() if "stunt" not in idea.top]


def mirror_turn(state, batch, slots, rng):
    """Play one random plan in both. The batch keeps each card in the slot where it began."""
    view, seat = state.view(state.turn), state.turn
    options = plans.plans_for(view, rng)
    plan = rng.choice([plan for plan in options if plan[-1].startswith("play")] * 2 + options)
    place, plays, *per_secret = plans.turn_fields(view, plan)
    reveals, targets = np.zeros((2, 1), bool), np.zeros((2, 1), int)
    for card, *values in zip(view.secrets[seat], *per_secret, strict=False):
        reveals[slots[seat].index(card)], targets[slots[seat].index(card)] = values
    hand = [NUMBERS[idea] for idea in view.hands[seat]]
    assert sorted(batch.hands[seat, :DRAWN, 0]) == sorted(hand[:DRAWN])
    batch.hands[seat, :, 0] = hand
    encores = batch.take_turn(seat, Turn(np.array([place]), ONE & plays, reveals, targets), ONE)
    happened = []
    for move in plan:
        happened += state.play(move)
        if state.phase is Phase.SPOILER:
            state.play(state.random_move(rng))
    if state.phase is Phase.DRAW:
        assert encores[0] == (state.turn == seat)
    return happened


@pytest.mark.parametrize("players", [3, 6])
def test_imagined_hands_follow_the_real_rules(players):
    rng, revealed = Random(players), set()
    for _ in range(450 // players):
        state = first_turn(players, rng)
        batch, slots = Worlds(state.view(ALL), 1, rng).batch(), state.secrets.copy()
        while not state.videos:
            if state.phase is Phase.TURN:
                happened = mirror_turn(state, batch, slots, rng)
            else:
                happened = state.play(state.random_move(rng))
            for event in happened:
                if isinstance(event, events.Flipped):
                    flip = batch.flip(np.array([NUMBERS[event.card]]), event.number)
                    assert flip.ends_hand[0] == bool(state.videos) or event.number == 5
                    assert flip.is_fatal[0] == bool(state.dead)
                elif isinstance(event, events.Revealed | events.Triggered):
                    revealed.add(event.power)
        assert batch.earnings()[:, 0].tolist() == state.banks
    assert revealed == set(Power)


def test_imagined_rivals_hold_the_card_passed_to_them_and_none_that_is_in_sight():
    view = first_turn(4, Random(1)).view(0)
    batch = Worlds(view, 500, Random(0)).batch()
    assert set(batch.secrets[1, 1]) == {NUMBERS[view.passes[0]]}
    assert set(batch.hands[1:].flat) == {NUMBERS[idea] for idea in view.unseen_ideas}


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_discards_when_it_can_play_a_safe_idea(level):
    view = position(["hammer", *UNPLAYABLE[:4]]).view(0)
    assert [choose(view, level, seed) for seed in range(3)] == [["play hammer"]] * 3


def test_expert_reveals_a_wild_to_play_from_a_dead_hand():
    reveal, move = choose(position(UNPLAYABLE[:5], Power.WILD).view(0))
    assert (reveal, move.split()[0]) == (f"reveal {card_with(Power.WILD)}", "play")


def test_a_spoiler_is_a_step_of_its_own():
    view = position(["hammer", *UNPLAYABLE[:4]], Power.SPOILER).view(0)
    assert choose(view) == [f"reveal {card_with(Power.SPOILER)}"]


def test_throwing_away_a_winning_play_is_judged_a_blunder():
    state = position(["hammer", *UNPLAYABLE[:4]], banks=(950_000, 990_000, 0))
    state.waiting = next(
        card.id
        for card in DECKS.guess_whats.values()
        if all(outcome.effects[-1].kind == "cut" for outcome in card.outcomes)
    )
    state.video = state.video._replace(star=1)
    verdict = clip.judge(state.view(0), ["discard hammer"], Random(0))
    assert verdict.best == ("play hammer",)
    assert verdict.chance == 0
    assert verdict.best_chance > 0.7


@pytest.mark.parametrize("target", [500_000, 1_500_000])
def test_the_chances_to_win_follow_the_hits_that_are_still_needed(target):
    def chances(target, start):
        banks = (start + 400_000, start + 200_000, start)
        return clip.win_chances(position(["hammer", *UNPLAYABLE[:4]], banks=banks, target=target))

    near_the_finish = chances(target, target - 500_000)
    assert near_the_finish == pytest.approx(chances(1_000_000, 500_000))
    assert near_the_finish[0] > chances(1_500_000, 0)[0] + 0.1


def test_a_good_reveal_is_not_blamed_for_leaving_the_turn_unfinished():
    moves = [f"reveal {card_with(Power.BOOST)}"]
    view = position(["hammer", *UNPLAYABLE[:4]], Power.BOOST).view(0)
    verdict = clip.judge(view, moves, Random(0))
    assert verdict.best_chance - verdict.chance < 0.02


def test_a_dead_winner_keeps_silent_and_is_told_that_speaking_loses():
    state = position(["hammer", *UNPLAYABLE[:4]])
    play(state, "play hammer")
    state.dead = (0,)
    play(state, "event zombies")
    assert [choose(state.view(0), level) for level in LEVELS] == [["silence"]] * 4
    assert clip.win_chances(state) == [1, 0, 0]
    verdict = clip.judge(state.view(0), ["speak"], Random(0))
    assert (verdict.chance, verdict.best, verdict.best_chance) == (0, ("silence",), 1)


def offered(*ideas, power=Power.MEDIC):
    """Seat 0 can play only these, and seat 1 has the camera at Wince 5."""
    state = position([*ideas, *UNPLAYABLE[: 5 - len(ideas)]], power)
    state.video = state.video._replace(star=1, bar=5)
    return state


def picks(rogue, level, state, move):
    return sum(move in choose(state.view(0), level, seed, rogue) for seed in range(4))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize(
    ("keen", "averse", "idea", "other"),
    [
        ("flash", "dame-ledger", "pinky-toe", "hammer"),
        ("mad-meg", "dame-ledger", "pinky-toe", "hammer"),
        ("rusty", "barnacle", "skateboard", "hammer"),
        ("vesper", "dame-ledger", "stale-baguette", "hammer"),
    ],
)
def test_two_rogues_play_different_ideas_from_one_hand(level, keen, averse, idea, other):
    state, move = offered(idea, other), f"play {idea}"
    assert picks(keen, level, state, move) > picks(averse, level, state, move)


@pytest.mark.parametrize(("rogue", "target"), [(None, 0), ("flash", 0), ("vesper", 2)])
def test_vesper_aims_the_camera_at_a_rival_who_owns_a_hazard(rogue, target):
    state = offered("hammer", power=Power.AIM)
    state.video = state.video._replace(shots=(Shot("raccoon", 2), *state.video.shots))
    assert choose(state.view(0), "normal", 0, rogue) == [f"reveal {state.secrets[0][0]} {target}"]

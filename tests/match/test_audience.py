from random import Random

import pytest

from game.match.audience import Audience
from game.rules import CHANCE
from game.rules.castle.events import Dealt
from tests.match_support import new_match, play_out, play_until, random_step, sample_match
from tests.twins import GAMES_WITH_SECRETS

with_secrets = pytest.mark.parametrize("game", GAMES_WITH_SECRETS)


def beats(audience):
    return list(iter(audience.next_beat, None))


def seated(game, players, **more):
    """A new match with its first person at the screen."""
    match = new_match(game, players, **more)
    audience = Audience(match)
    audience.hand_over()
    return match, audience


@with_secrets
@pytest.mark.parametrize("players", ["human human human", "human easy human"])
def test_only_the_curtain_lets_a_person_in_and_nobody_watches_a_rivals_move(game, players):
    match, rng = new_match(game, players), Random(3)
    audience, holder, curtains = Audience(match, 0), None, 0
    while not match.is_over and sum(map(match.is_in, match.people)) > 1:
        for beat in beats(audience):
            assert beat.viewer in (holder, None)
            assert beat.viewer is None or beat.actor in (beat.viewer, CHANCE)
            assert beat.before.seat == beat.after.seat == beat.viewer
            holder = beat.viewer
        if audience.awaiting_hand_over is not None:
            assert (audience.view(), audience.legal_moves()) == (match.view(None), [])
            holder, curtains = audience.awaiting_hand_over, curtains + 1
            audience.hand_over()
        assert audience.viewer in (holder, None)
        assert audience.deciding == (match.actor if match.actor in match.people else None)
        random_step(match, rng)
    assert curtains > 2


@with_secrets
def test_every_private_event_reaches_its_person_exactly_once(game):
    match, rng = new_match(game, "human human human"), Random(5)
    audience, heard = Audience(match, 0), {0: [], 1: [], 2: [], None: []}

    def private(seat, start=0, stop=None):
        public = match.events(None, start, stop)
        return [e for at, e in match.events(seat, start, stop) if (at, e) not in public]

    while not match.is_over and len(match.history) < 150:
        for beat in beats(audience):
            heard[beat.viewer] += private(beat.viewer, beat.index, beat.index + 1)
        if (seat := audience.awaiting_hand_over) is not None:
            heard[seat] += audience.hand_over()
            assert heard[seat] == private(seat)
        random_step(match, rng)
    assert heard[0] and not heard[None]


@with_secrets
def test_a_lone_person_keeps_the_view_until_they_are_out(game):
    match = play_out(new_match(game, "easy human easy"))
    audience, state = Audience(match, 0), match.state_at(0)
    for beat in beats(audience):
        assert beat.viewer == (1 if state.is_in(1) else None)
        state.apply(match.history[beat.index].move)
    assert (audience.viewer, audience.awaiting_hand_over) == (1, None)


def test_a_sunk_person_watches_on_as_an_onlooker_and_the_last_afloat_needs_no_curtain():
    match, rng = new_match("booty", "easy easy easy easy"), Random(0)
    while all(map(match.is_in, range(4))):
        random_step(match, rng)
    match.set_player(next(seat for seat in range(4) if not match.is_in(seat)), "human")
    assert Audience(match).viewer is None
    match.set_player(match.actor, "human")
    assert Audience(match).viewer == Audience(match).deciding == match.actor


@pytest.mark.parametrize("game", ["die-race", "castle"])
def test_computers_alone_are_watched_as_an_onlooker(game):
    audience = Audience(play_out(new_match(game, "easy easy")), 0)
    assert {beat.viewer for beat in beats(audience)} == {None}


def test_an_open_game_follows_the_person_to_move_without_a_curtain():
    seats = [{"name": "A", "player": player} for player in ("human", "human", "easy")]
    match = sample_match(seats=seats, moves=["draw", "die fuel", "hold"] * 3)
    audience = Audience(match, 0)
    assert audience.deciding is None
    assert [beat.viewer for beat in beats(audience)] == [0] * 3 + [1] * 6
    assert (audience.awaiting_hand_over, audience.deciding, audience.legal_moves()) == (
        None,
        0,
        ["draw"],
    )


def test_a_public_decision_is_made_in_the_onlookers_view(monkeypatch):
    match = new_match("castle", "human human")
    monkeypatch.setattr(type(match.state_at(0)), "is_private", lambda _state: False)
    audience = Audience(match)
    assert (audience.awaiting_hand_over, audience.viewer, audience.deciding) == (None, None, 0)
    assert audience.legal_moves() == ["draw"]


def test_a_card_drawn_inside_a_turn_needs_no_second_curtain():
    match, audience = seated("castle", "human human")
    match.step(["draw"])
    assert {beat.viewer for beat in beats(audience)} == {0}
    assert audience.deciding == 0


def test_after_loading_the_curtain_comes_first_then_what_was_missed():
    match = new_match("castle", "human human")
    play_until(match, lambda: match.actor == 1)
    audience = Audience(match)
    assert (audience.awaiting_hand_over, audience.viewer, audience.deciding) == (1, None, None)
    missed = audience.hand_over()
    assert sorted(event.card for event in missed) == sorted(audience.view().hands[1])
    assert all(isinstance(event, Dealt) for event in missed)


def test_undo_works_inside_a_turn_but_not_across_a_hand_over():
    match, audience = seated("booty", "human human")
    first_view = audience.view()
    play_until(match, lambda: match.history)
    audience.catch_up()
    audience.undo()
    assert (audience.view(), audience.deciding, audience.can_undo) == (first_view, 0, False)
    play_until(match, lambda: match.actor == 1)
    audience.catch_up()
    assert not audience.can_undo
    audience.hand_over()
    audience.undo()
    assert (audience.can_undo, match.actor) == (False, 1)


def test_undo_in_practice_to_another_person_hides_everything_again():
    match, audience = seated("castle", "human human", practice=True)
    play_until(match, lambda: match.actor == 1)
    audience.catch_up()
    audience.hand_over()
    audience.undo()
    assert (audience.awaiting_hand_over, audience.view().hands) == (0, (None, None))


def test_handing_a_seat_to_the_computer_does_not_show_the_other_persons_hand():
    match, audience = seated("castle", "human human")
    match.set_player(0, "easy")
    audience.seats_changed()
    assert audience.viewer is None
    play_until(match, lambda: match.actor == 1)
    assert {beat.viewer for beat in beats(audience)} == {None}
    assert audience.awaiting_hand_over == 1
    audience.hand_over()
    play_until(match, lambda: match.actor == 0)
    audience.catch_up()
    assert audience.viewer == 1


@pytest.mark.parametrize("players", ["easy human", "easy easy"])
def test_taking_a_seat_from_the_computer_goes_through_the_curtain(players):
    match, audience = seated("castle", players)
    match.set_player(0, "human")
    audience.seats_changed()
    assert (audience.viewer, audience.awaiting_hand_over) == (None, 0)


def test_changing_a_computers_level_leaves_a_lone_person_their_view():
    match, audience = seated("castle", "human easy")
    match.set_player(1, "hard")
    audience.seats_changed()
    assert (audience.viewer, audience.deciding) == (0, 0)

"""What One Clip Wonder's table foretells: a play's preview, the hits at stake and a flip's odds."""

from random import Random

import pytest

from game.rules import GAMES
from game.rules.clip import events
from game.tables.clip import layout
from game.tables.clip.odds import next_flip
from tests.clip_support import DECKS
from tests.driving import (
    match_of,
)
from tests.tables.clip_desk import HAND, Desk, deal, played_until


@pytest.mark.parametrize("takes", [True, False])
def test_the_preview_says_whether_a_play_takes_the_camera(takes):
    def plays(state):
        ideas = state.view(state.actor).playable() if state.video.star != state.actor else ()
        return [idea for idea in ideas if state.video.takes_camera(idea) == takes]

    moves, seat = played_until(plays)
    desk = Desk(moves, seat)
    state = desk.match.state_at(len(moves))
    idea = plays(state)[0]
    desk.drag(f"idea:{idea}")
    played = state.play(f"play {idea}")[0]
    assert (played.star == seat) == takes == ("take the camera" in str(desk.table.prompt()))
    assert f"scores {played.hits // 1000}k" in str(desk.table.prompt())


def test_the_preview_follows_the_card_that_is_being_dragged():
    desk = Desk(deal())
    for idea in HAND[:2]:
        desk.focus.button_down(desk.focus.find(f"idea:{idea}").box.centre)
        desk.focus.point_at(layout.FILM.centre)
        desk.draw()
        desk.table.update(0.01)
        assert f"{DECKS.ideas[idea].name} scores" in str(desk.table.prompt())


def test_a_plaque_gives_the_sum_of_the_hits_at_stake():
    desk = Desk([*deal("grrlz"), "reveal grrlz", "play hammer"])
    idea, secret = 2 * DECKS.ideas["hammer"].hits, DECKS.secrets["grrlz"].hits
    total = f"Hammer {idea // 1000}k + Grrlz {secret // 1000}k = {idea + secret:,}"
    assert total in str(desk.focus.find("plaque:0").tip)


def test_the_odds_of_a_flip_are_those_of_playing_out_every_card():
    moves, _ = played_until(lambda s: s.video.flipped and s.actor == s.dealer and not s.waiting)
    state = match_of("clip", moves, ["human"] * 3).state_at(len(moves))
    state.play(next(move for move in state.moves() if move.startswith("discard")))
    flips = [{type(event) for event in state.copy().play(move)} for move in state.moves()]
    kinds = (events.Bonus, events.WipedOut, events.Died, events.HandEnded)
    counts = [sum(kind in flip for flip in flips) for kind in kinds]
    assert list(next_flip(state.view(None))) == [len(flips), *counts]


def test_the_view_remembers_which_outcome_was_met():
    state, rng, seen = GAMES["clip"].start(3, {}), Random(1), set()
    while state.actor is not None:
        for event in state.play(state.random_move(rng)):
            if isinstance(event, events.Flipped):
                met = event.met
            elif isinstance(event, events.FilmingResumed | events.Scored):
                assert getattr(event, "video", state.video).met == met
                seen.add(met)
    assert len(seen) > 1


def test_the_odds_panel_follows_the_selected_play_also_after_a_flip():
    def odds_after(state, idea):
        after = state.copy()
        after.play(f"play {idea}")
        return next_flip(after.view(None))

    def has_risky_play(state):
        if not state.video.flipped or state.waiting or state.actor == state.dealer:
            return False
        now = next_flip(state.view(None))
        plays = state.view(state.actor).playable()
        return not now.wipeout and any(odds_after(state, idea).wipeout for idea in plays)

    moves, seat = played_until(has_risky_play)
    desk = Desk(moves, seat)
    state = desk.match.state_at(len(moves))
    for idea in state.hands[seat]:
        desk.drag(f"idea:{idea}")
        is_play = f"play {idea}" in state.moves()
        odds = odds_after(state, idea) if is_play else next_flip(state.view(None))
        assert desk.table.selection.slot.odds == odds
        tip = str(desk.focus.find("guess-what").tip)
        assert f"wiped out: {odds.wipeout} of" in tip and f"dies: {odds.death} of" in tip


def test_the_preview_counts_a_fan_of_the_idea():
    fan = next(card for card in DECKS.secrets.values() if card.tag == "tool")
    desk = Desk(deal(fan.id))
    desk.drag("idea:hammer")
    assert f"+ {fan.hits // 1000}k from a By the Way" in str(desk.table.prompt())


def test_a_turned_up_guess_what_is_checked_as_after_the_selected_play():
    desk = Desk(*played_until(lambda s: s.waiting and s.view(s.actor).playable()))
    view, slot = desk.table.view, desk.table.selection.slot
    after = view.video.after_play(view.turn, desk.table.selection.idea)
    card = DECKS.guess_whats[view.waiting]
    assert slot.is_after_play and not desk.table.display.slot.is_after_play
    assert [card.outcomes[len(slot.checks) - 1]] == view.forecast(after)

"""Concessions and changes of seat, in the match itself."""

from random import Random

import pytest

from game.match.audience import Audience
from game.match.match import Match
from game.match.record_format import dump_record, parse_record
from game.rules import GAMES, IllegalMove
from game.tables.game_log import tell
from game.tables.registry import TABLES
from game.tables.story import finish_of
from tests.driving import match_of
from tests.match_support import new_match, play_out, random_step
from tests.races import BOMB, SPRINT_SIX, moves_of
from tests.support import every_game

SPRINT_TWO = "draw; die fuel; sprint; roll 2; pick 2; "


def reloaded(match):
    return Match(parse_record(dump_record(match.record)))


def test_with_two_seats_the_game_ends_at_once_whoever_leads():
    match = match_of("die-race", SPRINT_SIX, ("human", "easy"))
    match.concede(0)
    for each in (match, reloaded(match)):
        assert (each.is_over, each.actor, each.winners(), each.places()) == (
            True,
            None,
            [1],
            [2, 1],
        )
        assert (each.record.summary.over, each.record.summary.winners) == (True, (1,))
        assert each.undo_target(0) is None and not each.seats_that_may_concede()
        with pytest.raises(IllegalMove):
            each.step(["draw"])
    assert tell(match)[-3:-1] == ["  Anne conceded.", "Anne conceded the game."]


def test_with_more_a_computer_plays_the_seat_out_and_cannot_win():
    match = match_of("die-race", SPRINT_SIX + SPRINT_TWO, ("human", "easy", "easy"))
    match.concede(0)
    match = reloaded(match)
    assert not match.is_over and not match.people
    with pytest.raises(ValueError, match="taken back"):
        match.set_player(0, "human")
    match.follow(moves_of(BOMB * 3))
    assert (match.scores(), match.winners(), match.places()) == ([6, 2, 0], [1], [3, 1, 2])
    assert match.is_decided_by_concession


def test_the_last_ship_afloat_that_has_not_conceded_wins_at_once():
    match, rng = new_match("booty", "human human human"), Random(0)
    while all(map(match.is_in, range(3))):
        random_step(match, rng)
    first, second = filter(match.is_in, range(3))
    match.concede(first)
    assert match.winners() == [second]


def test_nobody_concedes_for_a_rival_that_was_taken_over():
    match = match_of("die-race", players=("human", "easy"))
    match.set_player(1, "human")
    with pytest.raises(ValueError, match="cannot concede"):
        match.concede(1)


@every_game
@pytest.mark.parametrize("steps", [0, 7, 30])
def test_a_conceded_game_waits_for_nobody_and_its_scores_add_up(game, steps):
    match, rng = new_match(game, "human " * GAMES[game].players[0], seed=4), Random(1)
    for _ in range(steps):
        before = reloaded(match)
        random_step(match, rng)
        match = before if match.is_over else match
    audience = Audience(match)
    for seat in range(1, len(match.seats)):
        match.concede(seat)
        audience.seats_changed()
    assert match.winners() == [0]
    assert (audience.deciding, audience.awaiting_hand_over) == (None, None)
    story, finish = TABLES[game].story_for(match.record), finish_of(match)
    sums = [sum(part.value for part in story.tally(finish, s)) for s in range(len(match.seats))]
    assert sums == match.scores()


def test_undo_in_practice_takes_a_concession_back():
    match = match_of("die-race", SPRINT_SIX, ("human", "easy"))
    match.record.practice = True
    match.concede(0)
    match.rewind(match.undo_target(0))
    assert (match.is_over, match.conceded, match.actor) == (False, [], 0)


def test_a_rematch_puts_people_back_in_their_own_seats_and_keeps_a_new_level():
    match = match_of("die-race", players=("human", "easy", "easy"))
    for seat, player in ((0, "hard"), (1, "human"), (2, "expert")):
        match.set_player(seat, player)
    assert reloaded(match).record.was_taken_over
    for new in (play_out(match).rematch(), match.play_on_from(0)):
        assert [seat.player for seat in new.seats] == ["human", "easy", "expert"]
        assert not new.record.was_taken_over

"""The turn loop, with no window: stand-ins note what it asks of the screen and the files."""

from dataclasses import dataclass

import pytest

from game.match.audience import Audience
from game.match.match import Match
from game.match.record import Record, Seat
from game.match.turn_loop import LATE_SKIP_SECONDS, Policies, TurnLoop, TurnState
from tests.support import random_moves

LAST_DRAW = ["draw", "die bomb", "draw", "die bomb", "draw"]


@dataclass
class Answer:
    moves: list | None
    has_failed: bool = False
    is_cancelled: bool = False

    def cancel(self):
        self.is_cancelled = True


class Harness:
    """The animator, the listener and the saving policy in one. An animation takes a second."""

    def __init__(self, players, moves=(), game="die-race", practice=False, shown=None):
        seats = [Seat(f"P{n}", player, n) for n, player in enumerate(players.split())]
        self.match = Match(Record(game, 1, {}, 1, seats, list(moves), practice=practice))
        self.calls, self.answers, self.seconds_left = [], [], 0
        policies = Policies(self, self.think, self.think)
        self.loop = TurnLoop(self.match, Audience(self.match, shown), self, self, policies)

    def think(self, view, *_level_and_seed):
        self.answers.append(Answer(None))
        return self.answers[-1]

    @property
    def is_playing(self):
        return self.seconds_left > 0

    is_waiting = False

    def play(self, beats, watchers=0):
        self.calls.append(("animate", len(list(beats))))
        self.seconds_left = 1

    def advance(self, seconds):
        was_playing, self.seconds_left = self.is_playing, self.seconds_left - seconds
        return was_playing

    def skip(self):
        return self.advance(self.seconds_left)

    def rest(self, view, moves=()):
        self.offered = list(moves)

    def jump(self, view, moves, events):
        self.rest(view, moves)

    def save(self, match):
        self.calls.append(("save", len(match.history)))

    def record_result(self, match):
        self.calls.append(("result",))

    def on_persons_turn(self, seat):
        self.calls.append(("turn", seat))

    def on_computer_moved(self, seat, *, has_failed):
        self.calls.append(("computer", has_failed))

    def on_hand_over_due(self):
        self.calls.append(("hand-over",))

    def on_game_over(self):
        pass

    def on_results_due(self):
        self.calls.append(("results",))

    def on_hint(self, view, moves):
        self.calls.append(("hint", moves))


@pytest.mark.parametrize(
    ("players", "moves", "state"),
    [
        ("human easy", [], TurnState.PERSON_TO_MOVE),
        ("easy human", [], TurnState.COMPUTER_TO_MOVE),
        ("human easy", ["draw"], TurnState.CHANCE_TO_MOVE),
        ("human easy", [*LAST_DRAW, "die bomb"], TurnState.FINISHED),
    ],
)
def test_an_opened_game_rests_in_the_state_of_its_position(players, moves, state):
    harness = Harness(players, moves)
    assert (harness.loop.state, harness.calls) == (state, [])


def test_a_step_is_saved_before_it_is_shown_and_the_person_is_asked_after():
    harness = Harness("human easy")
    harness.loop.commit(["draw"])
    assert harness.calls == [("save", 2), ("animate", 2)]
    assert harness.loop.update(0.5) and harness.loop.state is TurnState.ANIMATING
    harness.loop.update(0.5)
    assert (harness.loop.state, harness.offered) == (TurnState.PERSON_TO_MOVE, ["hold", "sprint"])
    assert harness.calls[-1] == ("turn", 0)
    assert not harness.loop.update(60)


@pytest.mark.parametrize("has_failed", [False, True])
def test_a_computer_thinks_during_the_animation_and_moves_after_a_pause(has_failed):
    harness = Harness("human easy", ["draw", "die fuel"])
    harness.loop.commit(["hold"])
    harness.loop.update(0.1)
    [answer] = harness.answers
    answer.moves, answer.has_failed = ["draw"], has_failed
    harness.loop.update(1)
    assert not harness.loop.update(0.2)
    assert harness.loop.update(0.05, speed=4)
    assert harness.calls[-3:] == [("save", 5), ("animate", 2), ("computer", has_failed)]


def test_the_result_is_recorded_once_and_before_the_save_and_the_results_come_once():
    harness = Harness("human easy", LAST_DRAW)
    harness.match.follow(["die bomb"])
    harness.loop.save()
    harness.loop.show_new_moves()
    for _ in range(5):
        harness.loop.update(1)
    harness.loop.save()
    assert harness.calls == [("result",), ("save", 6), ("animate", 1), ("results",), ("save", 6)]
    assert harness.loop.state is TurnState.FINISHED


def test_chance_that_a_file_stops_before_is_played():
    harness = Harness("human easy", ["draw"])
    harness.loop.update(0)
    assert harness.calls == [("save", 2), ("animate", 1)]


def test_several_people_get_a_hand_over_and_no_moves_until_it_is_taken():
    harness = Harness("human human", random_moves("castle", 2, 1)[:10], "castle", shown=0)
    harness.loop.update(1)
    assert (harness.loop.state, harness.offered) == (TurnState.AWAITING_HAND_OVER, [])
    assert harness.calls == [("animate", 10), ("hand-over",)]
    harness.loop.take_screen()
    assert (harness.loop.state, harness.offered) == (TurnState.PERSON_TO_MOVE, ["draw"])


@pytest.mark.parametrize(("delay", "is_used_up"), [(0.1, True), (LATE_SKIP_SECONDS + 0.1, False)])
def test_a_skip_that_comes_just_too_late_plays_no_move(delay, is_used_up):
    harness = Harness("human easy")
    harness.loop.commit(["draw"])
    harness.loop.update(1)
    harness.loop.update(delay)
    assert harness.loop.skip() is is_used_up


def test_fast_forward_needs_no_animation_or_pause():
    harness = Harness("easy easy")
    assert harness.loop.is_only_watched
    harness.loop.fast_forward()
    for _ in range(4):
        harness.loop.update(0)
        harness.answers[-1].moves = harness.match.view(harness.match.actor).moves()[:1]
    assert len(harness.match.history) > 1
    assert "animate" not in [call[0] for call in harness.calls]


@pytest.mark.parametrize(
    ("has_failed", "hint", "hinted"), [(False, ["hold"], [0]), (True, None, [])]
)
def test_a_hint_counts_only_if_it_could_be_given(has_failed, hint, hinted):
    harness = Harness("human easy", ["draw", "die fuel"])
    harness.loop.ask_for_hint()
    assert not harness.loop.update(1) and harness.loop.is_awaiting_hint
    harness.answers[0].moves, harness.answers[0].has_failed = ["hold"], has_failed
    assert harness.loop.update(0) and not harness.loop.is_awaiting_hint
    assert (harness.calls[-1], harness.match.record.hinted) == (("hint", hint), hinted)


def test_undo_and_leaving_cancel_what_is_being_thought_about():
    harness = Harness("human easy", ["draw", "die fuel", "hold"], practice=True)
    harness.loop.update(0)
    harness.loop.undo()
    assert (harness.loop.state, harness.calls) == (TurnState.PERSON_TO_MOVE, [("save", 2)])
    harness.loop.ask_for_hint()
    harness.loop.leave()
    assert [answer.is_cancelled for answer in harness.answers] == [True, True]

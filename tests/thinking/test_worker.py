import os
import sys
import time
from unittest.mock import patch

import pytest

from game.ai import choose
from game.thinking.decision import Decision
from game.thinking.worker import Job, Worker
from tests.match_support import Clock, new_match, play_until, python_process
from tests.support import played

BUSY_APP = """
import os, time
from game.thinking.worker import Worker
worker = Worker()
job = worker.submit(os.getpid)
while not job.done:
    worker.poll()
    time.sleep(0.01)
worker.submit(time.sleep, 120)
print(job.result, flush=True)
time.sleep(120)
"""


class Answers:
    """Stands in for a worker whose opponent always gives the same answer."""

    def __init__(self, answer):
        self.answer, self.restarts = answer, 0

    def restart(self):
        self.restarts += 1

    def submit(self, function, *args):
        job = Job(function, args)
        with patch("game.thinking.decision.choose", lambda *_: self.answer):
            job.done, job.result = True, function(*args)
        return job


@pytest.fixture(scope="module")
def clock():
    return Clock()


@pytest.fixture(scope="module")
def worker(clock):
    worker = Worker(clock=clock)
    yield worker
    worker.close()


def finish(worker):
    give_up = time.monotonic() + 120
    while worker.busy:
        assert time.monotonic() < give_up, "the worker is stuck"
        worker.poll()
        time.sleep(0.005)


def result(worker, function, *args):
    job = worker.submit(function, *args)
    finish(worker)
    assert job.done and not job.failed
    return job.result


def test_one_other_process_does_every_job_with_one_numpy_thread(worker):
    assert result(worker, os.getpid) == result(worker, os.getpid) != os.getpid()
    assert result(worker, os.getenv, "OPENBLAS_NUM_THREADS") == "1"


def test_urgent_jobs_go_before_review_jobs(worker):
    worker.submit(time.sleep, 0.2)
    review, urgent = worker.submit(os.getpid, urgent=False), worker.submit(os.getpid)
    while not urgent.done:
        worker.poll()
        time.sleep(0.005)
    assert not review.done
    finish(worker)
    assert review.done


def test_a_late_answer_is_dropped_and_never_given_to_the_next_job(worker):
    pid = result(worker, os.getpid)
    # Each submit polls, so a job has to be cancelled before the next one or it may be done.
    running = worker.submit(abs, -1)
    running.cancel()
    queued = worker.submit(abs, -2)
    queued.cancel()
    assert result(worker, os.getpid) == pid
    assert (running.done, running.result, queued.done) == (False, None, False)


def test_a_cancelled_job_that_runs_long_does_not_hold_up_the_next(worker, clock, caplog):
    result(worker, os.getpid)
    worker.submit(time.sleep, 600).cancel()
    worker.poll()
    clock.now += 1
    assert result(worker, abs, -2) == 2
    assert not caplog.records


@pytest.mark.parametrize(
    ("function", "argument", "fault"),
    [(int, "x", "ValueError"), (lambda _: 0, 0, "could not be given"), (os._exit, 1, "died")],
)
def test_a_job_that_goes_wrong_is_logged_and_costs_no_other(
    worker, caplog, function, argument, fault
):
    job = worker.submit(function, argument)
    assert result(worker, abs, -2) == 2
    assert job.done and job.failed and fault in caplog.text


def test_a_hung_worker_is_replaced(worker, clock, caplog):
    pid = result(worker, os.getpid)
    job = worker.submit(time.sleep, 600)
    clock.now += 21
    assert result(worker, os.getpid) != pid
    assert job.failed and "hung" in caplog.text


def test_a_worker_that_cannot_start_fails_its_job_at_once(monkeypatch, caplog):
    def refuse(_process):
        raise OSError("no memory")

    monkeypatch.setattr("multiprocessing.context.SpawnProcess.start", refuse)
    assert Worker().submit(abs, 1).failed and "no memory" in caplog.text


def test_a_decision_is_what_choose_gives(worker):
    view = played("die-race", "draw; die fuel").view(0)
    decision = Decision(worker, view, "easy", 5)
    assert decision.moves is None
    finish(worker)
    assert decision.moves == choose(view, "easy", 5)
    decision.cancel()
    assert decision.moves is None


def test_a_forced_move_needs_no_worker():
    assert Decision(None, played("die-race", []).view(0), "expert", 0).moves == ["draw"]


@pytest.mark.parametrize("answer", [None, [], "hold", ["fly"], ["hold", "draw"]])
def test_a_failed_or_illegal_answer_becomes_a_legal_move(answer, caplog):
    view = played("die-race", "draw; die fuel").view(0)
    decision = Decision(worker := Answers(answer), view, "hard", 0)
    assert decision.moves in (["hold"], ["sprint"])
    assert decision.has_failed and worker.restarts == 1
    assert "no legal step" in caplog.text


def test_a_decision_that_fails_once_is_made_by_a_new_worker(worker):
    view, pid = played("die-race", "draw; die fuel").view(0), result(worker, os.getpid)
    worker._child._process.kill()
    decision = Decision(worker, view, "hard", 5)
    while decision.moves is None:
        finish(worker)
    assert decision.moves == choose(view, "hard", 5)
    assert not decision.has_failed and result(worker, os.getpid) != pid


def test_a_legal_plan_of_several_moves_is_kept():
    match = new_match("booty", "easy easy")
    view = match.view(0)
    play_until(match, lambda: match.actor == 1)
    assert Decision(Answers(match.record.moves), view, "hard", 0).moves == match.record.moves


@pytest.mark.skipif(sys.platform == "win32", reason="children there do not inherit the pipe")
def test_no_process_outlives_a_killed_app():
    with python_process(BUSY_APP) as app:
        assert int(app.stdout.readline()) != app.pid
        app.kill()
        # Every descendant holds the app's output open, so it ends only when they all have.
        assert app.communicate(timeout=60)[0] == ""


def test_only_another_kind_of_game_gets_a_new_process(worker):
    processes = []
    for game in ("castle", "castle", "clip"):
        worker.turn_to(game)
        processes.append(result(worker, os.getpid))
    assert processes[0] == processes[1] != processes[2]

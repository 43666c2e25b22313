"""The results' coach, and review."""

from itertools import combinations

import pygame
import pytest

from game.ai import choose, opponent_for
from game.ai.core import Verdict
from game.rules import ALL, CHANCE, GAMES
from game.rules.booty.state import Booty
from game.rules.clip.events import Flipped
from game.scenes.results.mistakes import MistakesPanel, advice_on
from game.scenes.results.review import ReviewScene
from game.scenes.results.standings import Standings
from game.tables.registry import TABLES
from game.thinking.analysis import Analysis, Judged, PlayedStep
from game.ui.art import blank
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from tests.castle_support import LAST_DEATHS, ROOMS, TOWER, turn
from tests.driving import (
    InstantWorker,
    LazyWorker,
    await_analysis,
    crowded,
    match_of,
    scene_name,
    screen_text,
    sit,
)
from tests.races import BOMB, HOLD, SPRINT_SIX
from tests.support import every_game, random_moves

# With the last bomb due and the bag nearly empty, Anne still holds; Max sprints.
BLUNDER = BOMB * 2 + HOLD * 31 + "draw; die fuel; sprint;" + "roll 3;" * 16 + "pick 3;" + BOMB
REVIEWS_OWN_CONTROLS = {
    *("compare", "try-again", "progress", "back", "step", "jump", "run"),
    *("seat", "play-on-from-here", "rules", "log", "results"),
}


def analysed(match):
    analysis = Analysis(match, InstantWorker())
    analysis.collect()
    return analysis


@pytest.mark.parametrize(("failures", "is_done"), [(1, True), (2, False)])
def test_the_coach_tries_once_more_in_a_new_worker(failures, is_done):
    analysis = Analysis(match_of("die-race", "draw; die bomb;" * 3), worker := LazyWorker())
    for _ in range(failures):
        job = analysis._jobs[0][0]
        job.done = job.failed = True
        analysis.collect()
    worker.catch_up()
    analysis.collect()
    assert (analysis.is_done, analysis.has_failed) == (is_done, not is_done)


@pytest.fixture
def analysis(robot):
    sit(robot, match_of("die-race", BLUNDER))
    robot.press("Results")
    robot.press("Coach")
    return await_analysis(robot)


def test_luck_and_skill_add_up_to_the_result(analysis):
    anne, max_ = analysis.accounts()
    assert analysis.chances[0][0] == pytest.approx(0.53555, abs=1e-4)
    assert (anne.luck + anne.skill, max_.luck + max_.skill) == pytest.approx((-0.5, 0.5))
    losses = [judged.verdict.loss for judged in analysis.judged if judged.choice.seat == 0]
    assert anne.thrown_away == pytest.approx(sum(losses))
    assert anne.skill == pytest.approx(-max_.skill)


def test_luck_and_skill_stay_within_a_whole_win_however_much_is_thrown_away():
    analysis = analysed(match_of("die-race", BLUNDER))
    [(choice, _), *_] = analysis.judged
    analysis.judged = [Judged(choice, Verdict(0.2, ("sprint",), 0.21))]
    assert analysis.accounts()[0].skill == pytest.approx(-0.01, abs=1e-4)
    analysis.judged *= 400
    anne, max_ = analysis.accounts()
    assert (anne.skill, max_.skill) == pytest.approx((-0.5, 0.5), abs=1e-3)
    assert anne.luck == pytest.approx(0, abs=1e-3)


def test_every_choice_of_a_computer_is_judged_but_is_no_persons_mistake():
    analysis = analysed(match_of("die-race", BLUNDER, ("easy", "normal")))
    assert len(analysis.judged) == 32
    assert any(judged.verdict.is_mistake for judged in analysis.judged)
    assert analysis.mistakes() == []


def test_a_flip_is_weighed_apart_from_the_play_before_it_and_the_draw_after_it(monkeypatch):
    monkeypatch.setattr("game.ai.clip.win_chances", lambda state: [1 / 3] * 3)
    match = match_of("clip", random_moves("clip", 3, 0), ["expert"] * 3)
    analysis = analysed(match)
    flips = [at for at, event in match.events(ALL) if isinstance(event, Flipped)]
    flips = [at for at in flips if match.history[at].actor == CHANCE]
    assert flips and not set(flips) & set(analysis.marks)
    assert all(at in analysis.chances and at + 1 in analysis.chances for at in flips)


def test_the_costliest_mistake_comes_first_with_the_better_move(robot, analysis):
    losses = [judged.verdict.loss for judged in analysis.mistakes()]
    assert len(losses) > 1 and losses == sorted(losses, reverse=True)
    worst = analysis.mistakes()[0]
    assert (worst.choice.moves, worst.verdict.best) == (["hold"], ("sprint",))
    assert "biggest mistake" in screen_text(robot)
    robot.press("mistake")
    assert analysis.marks[robot.stack.scene.mark] == worst.choice.at
    assert "Better: Sprint with" in screen_text(robot)


def test_a_mistake_is_ranked_among_its_makers_own():
    match = match_of("die-race", BLUNDER)
    analysis = analysed(match)
    analysis.judged = [
        Judged(choice, Verdict(0.2, ("sprint",), 0.5 - index / 100))
        for index, (choice, _) in enumerate(
            sorted(analysis.judged, key=lambda it: it.choice.at)[:3]
        )
    ]
    panel, titles = MistakesPanel(match, analysis, print), []
    for _ in range(3):
        c = Canvas.for_window(blank((1024, 640)))
        panel.draw(c, Box(0, 0, 860, 252))
        titles += [each.text for each in c.written if "mistake" in each.text]
        c.controls[-1].press()
    assert titles == ["Anne’s biggest mistake", "Max’s biggest mistake", "Anne’s second mistake"]


def test_the_roll_that_won_is_a_turning_point(robot, analysis):
    assert "Max got 768 spaces from 16 dice" in screen_text(robot)


def test_jump_stops_at_each_mistake_and_turning_point_and_then_at_the_end(robot, analysis):
    robot.press("Review")
    review, comments = robot.stack.scene, []
    while review.mark < len(analysis.marks) - 1:
        robot.press("Jump")
        comments.append(str(review.announcement()))
    assert sum("Better:" in comment for comment in comments) == len(analysis.mistakes())
    assert all("Better:" in each or "Turning point" in each for each in comments[:-1])
    assert comments[-1] == "The game is over."


def test_review_steps_and_plays_through_the_real_table(robot, analysis):
    robot.press("Review")
    review, match = robot.stack.scene, robot.stack.scenes[0].match
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT):
        robot.key(key)
    assert review.animator.table.view == match.view_at(2, ALL)
    robot.press("run")
    for _ in range(80):
        robot.wait(5)
    assert review.animator.table.view == match.view(ALL)


def test_play_on_from_here_is_a_practice_game_with_new_dice(robot, analysis):
    old = robot.stack.scenes[0].match.record
    robot.press("mistake")
    robot.press("Play on from here")
    new = robot.stack.scene.match.record
    assert scene_name(robot) == "PlayScene"
    assert new.moves == old.moves[: analysis.mistakes()[0].choice.at]
    assert new.practice and new.seed != old.seed


def test_a_mistake_can_be_tried_again_with_new_dice(robot, analysis):
    old = robot.stack.scenes[0].match.record
    robot.press("Review")
    assert "Try this again" not in screen_text(robot)
    robot.key(pygame.K_ESCAPE)
    robot.press("mistake")
    robot.press("Try this again")
    match = robot.stack.scene.match
    assert match.record.moves == old.moves[: analysis.mistakes()[0].choice.at]
    assert match.record.practice and match.record.seed != old.seed
    assert match.actor in match.people


@every_game
def test_review_shows_the_better_step_as_a_hint_which_cannot_be_played(robot, game, monkeypatch):
    players = GAMES[game].players[0]
    match = match_of(game, random_moves(game, players, 3), ["human"] * players)
    monkeypatch.setattr("game.thinking.analysis.judge", lambda _record, _choices: [])
    monkeypatch.setattr(opponent_for(game), "win_chances", lambda _: [1 / players] * players)
    analysis, hints = analysed(match), []
    at = next(at for at in analysis.marks if len(match.state_at(at).moves()) > 1)
    view = match.view_at(at, match.history[at].actor)
    made, better = choose(view, "easy", 0), choose(view, "normal", 1)
    analysis.judged = [Judged(PlayedStep(at, view.seat, made), Verdict(0.3, tuple(better), 0.5))]
    suggest = TABLES[game].table.suggest
    monkeypatch.setattr(
        TABLES[game].table, "suggest", lambda *args: (hints.append([*args[1]]), suggest(*args))
    )
    robot.stack.push(review := ReviewScene(robot.app, match, analysis, at))
    robot.wait(1)
    robot.press("Show played")
    assert hints == [better, made] and review.animator.table.view == view
    live = {control.id for control in robot.controls if control.is_live}
    assert live <= REVIEWS_OWN_CONTROLS
    robot.press("step")
    robot.wait(30)
    assert not review.animator.table.moves


def test_the_timeline_can_be_dragged_and_lands_on_a_mistake_nearby(robot, analysis):
    robot.press("Review")
    review, last = robot.stack.scene, len(analysis.marks) - 1
    box = review.focus.find("progress").box
    assert box.h > 60
    robot.drag((box.x + 20, box.cy), (box.right + 50, box.y - 100))
    assert review.mark == last
    worst = analysis.mark_at(analysis.mistakes()[0].choice.at)
    robot.drag(box.centre, (box.x + 13 + (box.w - 26) * worst / last + 5, box.cy))
    assert review.mark == worst


def test_the_timeline_stops_at_every_mistake_by_gamepad(robot, analysis):
    robot.press("Review")
    review, visited = robot.stack.scene, [0]
    robot.device = "gamepad"
    while review.focus.focused_id != "progress":
        robot.key(pygame.K_TAB, seconds=0)
    for _ in analysis.marks:
        if review.mark < len(analysis.marks) - 1:
            robot.key(pygame.K_RIGHT)
            visited.append(review.mark)
    assert {analysis.mark_at(each.choice.at) for each in analysis.mistakes()} < set(visited)
    assert visited[-1] == len(analysis.marks) - 1 > len(visited)


def test_a_mistake_is_reviewed_from_its_makers_seat(robot):
    blunder = turn("kitchen") + LAST_DEATHS + "decline; decline"
    deal = "".join(f"card {card};" for card in f"{TOWER} {ROOMS}".split())
    sit(robot, match_of("castle", deal + blunder, ("human", "easy")))
    robot.press("Results")
    robot.press("Coach")
    await_analysis(robot)
    robot.press("mistake")
    assert robot.stack.scene.animator.table.view.hands[1] is None
    said = str(robot.stack.scene.announcement())
    assert "chose “Decline the Mausoleum”" in said and "Better: Begin the" in said


def test_the_many_parts_of_a_score_keep_their_labels(robot):
    sit(robot, match_of("die-race", SPRINT_SIX * 15 + BOMB * 3))
    robot.press("Results")
    robot.press("Coach")
    await_analysis(robot)
    assert screen_text(robot).count("1 die") >= 15


def test_those_who_share_a_win_share_first_place_whatever_their_scores(monkeypatch):
    match = crowded("booty")
    monkeypatch.setattr(Booty, "ranking_scores", lambda _state: [7, 0, 16, 3])
    monkeypatch.setattr(Booty, "_winners", lambda _state: [0, 1])
    game, canvas = TABLES["booty"], Canvas(blank((960, 540)), 0.5)
    Standings(match, game.story_for(match.record), game).draw(canvas, Box(0, 0, 860, 404))
    places = [each.label[0] for each in canvas.controls if each.id.startswith("standing")]
    assert places == ["1", "1", "3", "4"]


def test_a_better_move_is_never_told_in_the_same_words_as_the_mistake():
    match = match_of("corsairs")
    match.resolve_chance()
    story, view = TABLES["corsairs"].story_for(match.record), match.view(0)
    made, best = next(
        pair
        for pair in combinations(view.legal, 2)
        if story.step(view, pair[:1]) == story.step(view, pair[1:])
    )
    choice = PlayedStep(at=len(match.history), seat=0, moves=[made])
    advice = advice_on(match, Judged(choice, Verdict(0.4, (best,), 0.5)))
    assert advice.better == "A slightly different way" != advice.made

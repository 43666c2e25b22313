"""Seat changes, Concede and Restart, and what each leaves in the records, through the screens."""

import json
from pathlib import Path

import pygame
import pytest

from game.match.record import Seat
from game.modes.voyage import Voyage
from game.profile.career import Career
from game.profile.exports import export
from game.profile.settings import Setup
from game.rules import GAMES
from game.scenes.common.recording import Recorder
from tests.driving import (
    await_analysis,
    from_the_menu,
    layout_faults,
    match_of,
    press,
    scene_name,
    screen_text,
    sit,
)
from tests.match_support import new_match, play_out
from tests.players_support import people
from tests.races import BOMB, RACE_DAY, SEAT_0_WINS, SEAT_1_WINS, SPRINT_SIX, moves_of
from tests.support import every_game

CASES = Path(__file__).parent.parent / "cases"
PLAYERS = ["human", "easy", "normal", "hard", "expert"]


def table(robot):
    return robot.stack.scenes[0]


def pick(robot, colour, player):
    box = next(each.box for each in robot.controls if each.id == f"player:{colour}")
    place = box.columns(len(PLAYERS), 0)[PLAYERS.index(player)].centre
    robot.drag(place, place)


def open_case(robot, name):
    robot.app.navigator.open_file(CASES / f"{name}.rogue")
    robot.wait()
    robot.press("menu")


def finish(robot, moves=None):
    """Play the rest as the turn loop would, without waiting for anybody's thought."""
    scene = table(robot)
    scene.match.follow(moves_of(moves)) if moves else play_out(scene.match)
    scene.loop.save()
    scene.jump_to_present()


def career(robot, name="Anne"):
    return Career(robot.app.profile.statistics.results(), name)


def control(robot, control_id):
    return next(each for each in robot.controls if each.id == control_id)


def test_making_easy_expert_at_the_end_does_not_beat_expert(robot):
    open_case(robot, "ahead-of-easy")
    pick(robot, 1, "expert")
    assert "weakest level" in screen_text(robot)
    robot.press("resume")
    finish(robot)
    assert table(robot).match.winners() == [0]
    assert (career(robot).tally("expert"), career(robot).tally("easy")) == ((0, 0, 0), (1, 1, 0))
    robot.settle()
    robot.wait(2)
    assert robot.stack.notice == "The win counts against Easy."


def test_handing_a_lost_game_to_the_computer_keeps_the_loss(robot):
    open_case(robot, "losing-0-54")
    pick(robot, 0, "expert")
    assert "A loss still counts" in screen_text(robot)
    robot.press("resume")
    finish(robot)
    assert career(robot).tally("normal") == (1, 0, 0)


def test_a_swap_is_warned_of_and_gives_the_rival_no_career(robot):
    open_case(robot, "losing-0-54")
    pick(robot, 0, "normal")
    pick(robot, 1, "human")
    assert "marks this game" in screen_text(robot)
    assert not table(robot).match.record.seat_changes
    robot.press("resume")
    finish(robot)
    assert people(robot.app.profile.statistics.results()) == ["Anne"]
    assert (career(robot).tally(), career(robot).achievements) == ((1, 0, 0), set())
    from_the_menu(robot, "saved-games")
    assert "Rival taken over" in screen_text(robot)


def test_a_win_after_a_look_at_a_rivals_seat_is_shown_as_not_counted(robot):
    sit(robot, match_of("die-race", SPRINT_SIX, ("human", "easy")))
    for player in ("human", "easy"):
        robot.press("menu")
        pick(robot, 1, player)
        robot.press("resume")
    finish(robot, BOMB * 3)
    robot.play_to_results()
    assert "only a loss counts" in str(robot.stack.notice)
    from_the_menu(robot, "stats")
    assert "1 win, drawn hollow, is not counted" in screen_text(robot)
    assert "a rival was taken over" in str(control(robot, "result:0").tip)


@every_game
def test_every_game_can_be_conceded_and_then_gone_over(robot, game):
    match = new_match(game, "human " * GAMES[game].players[0])
    sit(robot, match)
    while not match.is_over:
        robot.key(pygame.K_ESCAPE, seconds=1)
        press(robot, "concede", "give-it-up")
    robot.play_to_results()
    await_analysis(robot)
    assert "conceded the game" in str(robot.stack.scene.announcement())
    assert layout_faults(robot.stack.canvas) == []
    robot.press("coach")
    assert layout_faults(robot.stack.canvas) == []
    [result] = robot.app.profile.statistics.results()
    assert [own.won != own.conceded for own in result.seats] == [True] * len(match.seats)
    from_the_menu(robot, "saved-games")
    assert "Conceded by" in str(control(robot, "game:0").label)


def test_conceding_among_three_is_a_loss_even_if_nobody_watches_the_rest(robot):
    sit(robot, match_of("die-race", players=("human", "hard", "hard")))
    press(robot, "menu", "concede")
    assert "others play on" in screen_text(robot)
    press(robot, "give-it-up", "menu")
    assert control(robot, "concede").why_not and "Conceded" in screen_text(robot)
    robot.press("leave-the-table")
    assert career(robot).tally("hard") == (1, 0, 0)


def test_the_coach_gives_a_conceded_seat_no_chance_and_faults_none_of_its_stand_ins_moves(robot):
    match = match_of("die-race", SPRINT_SIX * 3, ("human", "expert", "expert"))
    match.concede(0)
    match.follow(moves_of(SEAT_0_WINS))
    sit(robot, match)
    robot.press("results")
    analysis = await_analysis(robot)
    assert {chances[0] for count, chances in analysis.chances.items() if count > 15} == {0}
    assert analysis.chances[len(match.history)] == [0, 0.5, 0.5]
    assert all(each.choice.at < 15 for each in analysis.mistakes())


def test_restart_takes_new_dice_and_keeps_the_rules_and_the_old_game(robot):
    old = match_of("die-race", SPRINT_SIX * 2, ("human", "easy"), {"special-dice": True})
    sit(robot, old).loop.save()
    press(robot, "menu", "restart", "start-again")
    new = table(robot).match
    assert (new.seats, new.record.options, new.record.moves) == (old.seats, old.record.options, [])
    assert new.record.seed != old.record.seed
    assert len(robot.app.profile.library.listing()) == 2


@pytest.mark.parametrize(
    ("seat", "player", "moves", "message"),
    [
        (1, "expert", SEAT_0_WINS, "You won"),
        (1, "easy", SEAT_0_WINS, "does not count"),
        (0, "expert", SEAT_0_WINS, "does not count"),
        (0, "expert", BOMB + SPRINT_SIX + BOMB * 2, "You lost"),
    ],
)
def test_the_daily_is_won_only_by_oneself_against_its_level(robot, seat, player, moves, message):
    robot.app.profile.today = lambda: RACE_DAY
    from_the_menu(robot, "daily", "play", "menu")
    assert control(robot, "restart").why_not
    pick(robot, seat, player)
    robot.press("resume")
    table(robot).match.rewind(0)  # A computer draws its die at once.
    finish(robot, moves)
    from_the_menu(robot, "daily")
    assert message in str(robot.stack.scene.announcement())
    assert str(control(robot, "play").label) == "Practise"


@pytest.mark.parametrize(
    "presses",
    [("play", "menu", "concede", "give-it-up"), ("back", "saved-games", "delete", "delete")],
)
def test_a_daily_that_is_conceded_or_deleted_is_given_up(robot, presses):
    robot.app.profile.today = lambda: RACE_DAY
    from_the_menu(robot, "daily", "play")
    from_the_menu(robot, "daily", *presses)
    from_the_menu(robot, "daily")
    assert "You gave up" in str(robot.stack.scene.announcement())


@pytest.mark.parametrize(("moves", "message"), [(SEAT_0_WINS, "not count"), (SEAT_1_WINS, "lost")])
def test_a_daily_that_the_computer_finished_in_a_released_version_has_ended(robot, moves, message):
    profile, match = robot.app.profile, match_of("die-race", moves, ("easy", "hard"))
    profile.today = lambda: RACE_DAY
    Recorder(profile).save(match)
    released = {"dailies": {str(RACE_DAY): match.record.id}}
    (profile.folders.data / "statistics.json").write_text(json.dumps(released))
    from_the_menu(robot, "daily")
    assert message in str(robot.stack.scene.announcement())


@pytest.fixture
def first_leg(robot):
    seats = match_of("die-race", players=("human", "easy")).seats
    robot.app.voyages.save(Voyage.planned(seats, ["die-race", "die-race"]))
    from_the_menu(robot, "the-voyage", "play-leg", "just-play")
    return table(robot).match


def test_a_leg_scores_when_it_ends_though_its_results_are_never_opened(robot, first_leg):
    robot.press("menu")
    assert control(robot, "restart").why_not
    finish(robot, SEAT_0_WINS)
    assert robot.app.voyages.load().totals() == [3, 0]


def test_a_deleted_leg_is_not_dealt_again(robot, first_leg):
    from_the_menu(robot, "saved-games", "delete")
    assert "cannot be started again" in screen_text(robot)
    robot.press("delete")
    from_the_menu(robot, "the-voyage", "play-leg")
    assert scene_name(robot) == "Dialog"
    robot.press("give-it-up")
    assert robot.app.voyages.load().totals() == [0, 3]


def test_a_deleted_leg_goes_on_from_its_export(robot, first_leg, tmp_path):
    path = robot.app.profile.library.listing()[0].path
    copy = export(path.read_bytes(), tmp_path)
    from_the_menu(robot, "saved-games", "delete", "delete")
    robot.app.navigator.open_file(copy)
    from_the_menu(robot, "the-voyage", "play-leg")
    assert table(robot).match.record.identity == first_leg.record.id


@pytest.mark.parametrize(("door", "start"), [("Play", "start"), ("the-voyage", "set-sail")])
def test_two_players_cannot_share_a_name(robot, door, start):
    robot.app.settings.setups["die-race"] = Setup(
        [Seat("RUSTY", "human", 0), Seat("Rusty", "easy", 1)]
    )
    from_the_menu(robot, door)
    if door == "the-voyage":  # Its computers are named so as not to clash.
        robot.press("look:1")
        robot.press("rogue:rusty")
    assert "Two players are called Rusty" in screen_text(robot)
    assert control(robot, start).why_not
    robot.press("name:0")
    robot.type("s")
    assert not control(robot, start).why_not


def test_continue_saved_games_and_the_statistics_name_the_rules(robot):
    names = ["Christopher", "Al"]
    won = match_of("die-race", SEAT_0_WINS, options={"special-dice": True}, names=names)
    Recorder(robot.app.profile).record_result(won)
    waiting = match_of("corsairs", options=GAMES["corsairs"].recommended_options, names=names)
    Recorder(robot.app.profile).save(waiting)
    from_the_menu(robot)
    assert "House rules" in screen_text(robot)
    robot.press("saved-games")
    assert "House rules" in screen_text(robot)
    from_the_menu(robot, "stats", "page:1")
    assert "1 of 1" in screen_text(robot)
    box = control(robot, "rules").box.columns(4, 0)[2]
    robot.drag(box.centre, box.centre)
    assert "1 of 1" not in screen_text(robot)


@pytest.mark.parametrize("text_size", [1.0, 1.5])
def test_saved_games_cuts_no_name_while_its_row_has_room(robot, text_size):
    names = ["Christopher", "Alexandra", "Mad Meg", "Barnacle"]
    Recorder(robot.app.profile).save(match_of("booty", players=["human"] * 4, names=names))
    robot.stack.text_size = text_size
    from_the_menu(robot, "saved-games")
    assert set(names) <= {written.text for written in robot.stack.canvas.written}

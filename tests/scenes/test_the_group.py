"""Remembered players, through the screens: seating, renaming, tallies and each one's Daily."""

import json
import sys
from datetime import timedelta

import pygame
import pytest

from game.match.names import rogue_seat
from game.match.record import DailyChallenge, Seat
from game.modes.daily import daily_match
from game.modes.daily_history import DailyHistory, DailyOutcome
from game.modes.voyage import Voyage
from game.modes.voyage_forecast import newcomers
from game.profile.career import Career
from game.profile.statistics import DailyAttempt
from game.scenes.common.recording import Recorder
from tests.driving import (
    LONG_NAMES,
    NAMES,
    from_the_menu,
    layout_faults,
    match_of,
    press,
    running,
    screen_text,
    without_pictures,
)
from tests.races import BOMB, RACE_DAY, SEAT_0_WINS, SEAT_1_WINS, SPRINT_SIX


@pytest.fixture
def robot(tmp_path, request):
    with without_pictures(), running(tmp_path, getattr(request, "param", "mouse")) as robot:
        robot.app.profile.today = lambda: RACE_DAY
        robot.app.settings.lessons_offered += ["die-race", "clip", "castle"]
        yield robot


def set_up(robot, game, *names):
    robot.app.navigator.show_menu()
    robot.app.navigator.show_setup(game)
    robot.wait()
    press(robot, *names)


def write(robot, field, text):
    robot.press(field)
    robot.key(pygame.K_a, pygame.KMOD_GUI if sys.platform == "darwin" else pygame.KMOD_CTRL)
    robot.type(text)


def know(robot, names, group=None):
    seats = [Seat(name, "human", at % 6) for at, name in enumerate(names)]
    robot.app.profile.change_players(lambda players: players.seat_group(seats))
    robot.app.profile.change_players(lambda players: players.seat_group(seats[:group]))


def seated(robot):
    """By name, the player, colour and face of each seat at the table."""
    return {it.name: (it.player, it.colour, it.face) for it in robot.stack.scenes[0].match.seats}


def offered(robot):
    return [str(it.label).removeprefix("Name: ") for it in robot.controls if it.capture]


def race(robot, moves=SEAT_0_WINS, names=NAMES, seed=1):
    match = match_of("die-race", moves, names=names, seed=seed)
    match.record.id = f"race{seed}"
    Recorder(robot.app.profile).record_result(match)
    return match


def results_text(robot, match):
    robot.app.navigator.show_menu()
    robot.app.navigator.show_results(match, {})
    robot.stack.scene.skip()
    robot.wait(20)
    return screen_text(robot)


def daily(robot, name, moves=SEAT_0_WINS, ago=0, is_noted=True):
    """A finished first attempt. A race stands in for the game of any other day."""
    day, profile = RACE_DAY - timedelta(ago), robot.app.profile
    match = match_of("die-race", moves, ("human", "hard"), names=[name, "Rusty"], seed=ago)
    match.record.id = f"daily{ago}{len(profile.statistics.results())}"
    if is_noted:
        match.record.challenge = DailyChallenge(day)
        profile.statistics.add_daily_attempt(DailyAttempt(day, name, match.record.id))
    Recorder(profile).record_result(match)
    return match


def test_typed_names_become_players_who_carry_over_with_their_looks(robot):
    set_up(robot, "die-race", "player:1:0")
    write(robot, "name:0", "Anne")
    write(robot, "name:1", "Ben")
    press(robot, "look:1", "face:6", "colour:4")
    assert "no pieces in the chosen colour" in screen_text(robot)
    press(robot, "close", "start")
    assert seated(robot) == {"Anne": ("human", 0, 0), "Ben": ("human", 1, 6)}
    set_up(robot, "clip", "start")
    assert seated(robot) == {
        "Anne": ("human", 0, 0),
        "Ben": ("human", 4, 6),
        "Flash": ("normal", 2, None),
    }
    from_the_menu(robot, "the-voyage")
    assert offered(robot) == ["Anne", "Ben"]
    assert robot.stack.scene._roster.seats[2].rogue not in (None, "flash")


@pytest.mark.parametrize("robot", ["mouse", "keys", "gamepad"], indirect=True)
def test_one_press_seats_a_known_player_in_a_computers_place(robot):
    know(robot, [*NAMES, "Zed"], 1)
    set_up(robot, "die-race", "known:Max")
    assert offered(robot) == ["Anne", "Max"]
    press(robot, "more-players", "known:Ola", "look:0")
    press(robot, "face:1" if robot.device == "mouse" else "face", "close", "start")
    assert seated(robot) == {
        "Anne": ("human", 0, 1),
        "Max": ("human", 1, 1),
        "Ola": ("human", 2, 5),
    }
    assert robot.app.profile.players().find("Ola").colour == 5, "only this game lacks it"


def test_a_double_click_seats_one_player(robot):
    know(robot, NAMES, 1)
    set_up(robot, "die-race")
    where = robot.stack.canvas.to_pixel(robot.stack.scene.focus.find("known:Max").box.centre)
    for _ in range(2):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=where, button=1))
        robot.wait(0.1)
    assert offered(robot) == ["Anne", "Max"]


def test_the_last_to_choose_a_colour_has_it_and_the_other_keeps_it_for_later(robot):
    know(robot, ["Anne", "Ben"])
    set_up(robot, "die-race", "starter:2", "look:1", "colour:0", "close", "start")
    assert list(seated(robot).items()) == [("Ben", ("human", 0, 1)), ("Anne", ("human", 1, 0))]
    assert [player.colour for player in robot.app.profile.players()] == [0, 0]


def test_six_people_are_told_who_sits_out_and_can_swap(robot):
    know(robot, NAMES)
    set_up(robot, "castle")
    assert offered(robot) == NAMES[:4]
    assert "Sitting out: Kit Ola" in screen_text(robot)
    assert "no seats for Kit and Ola" in str(robot.stack.scene.announcement())
    press(robot, "known:Kit")
    assert "Remove somebody" in str(robot.stack.notice)
    press(robot, "remove:0", "known:Kit")
    assert offered(robot) == NAMES[1:5]


def test_renaming_keeps_old_results_saves_and_voyages_with_the_player(robot):
    profile, first = robot.app.profile, race(robot)
    from_the_menu(robot, "stats", "page:2", "known:Anne", "rename")
    robot.type("max")
    assert robot.stack.scene.focus.find("ok").why_not == "There is already a player called Max."
    write(robot, "name", "<b>{0}**Nan")
    press(robot, "ok", "face:7")
    race(robot, seed=2)  # A save from before the change.
    players = profile.players()
    assert [(it.name, it.face) for it in players] == [("<b>{0}**Nan", 7), ("Max", 1)]
    assert Career(profile.results_of(players), "<b>{0}**Nan").tally() == (2, 2, 0)
    assert newcomers(first.seats, "die-race", profile) == []
    assert "Tonight <b>{0}**Nan 2" in results_text(robot, first)
    set_up(robot, "die-race")
    write(robot, "name:0", "anne")
    assert "anne is now called <b>{0}**Nan." in screen_text(robot)


@pytest.mark.parametrize("robot", ["mouse", "gamepad"], indirect=True)
def test_merging_asks_first_and_says_what_becomes_of_a_shared_game(robot):
    race(robot)
    robot.app.navigator.show_statistics()
    robot.stack.scene.show_page(2)
    robot.wait()
    press(robot, "merge", "known:Max")
    assert "They have met in 1 game" in screen_text(robot)
    press(robot, "keep-both")
    assert len(robot.app.profile.players()) == 2
    press(robot, "merge", "known:Max", "merge-them")
    assert "Max 1 game played. Also known as Anne." in screen_text(robot)


def tonights_tip(robot):
    return str(robot.stack.scene.focus.find("tonight").tip)


def test_a_rogues_wins_are_theirs_in_any_language(robot):
    robot.app.settings.language = "de"
    robot.app.save_settings()
    match = match_of("die-race", BOMB * 2 + SPRINT_SIX + BOMB, ("human", "human", "easy"))
    match.seats[2] = rogue_seat("barnacle", "easy", 2)
    Recorder(robot.app.profile).record_result(match)
    voyage = Voyage.planned(match.seats, ["die-race"])
    voyage.legs[0].points = [0, 0, 4]
    robot.app.voyages.save(voyage)
    results_text(robot, match)
    assert "Seepocke: 1 Sieg" in tonights_tip(robot)
    from_the_menu(robot, "stats")
    assert screen_text(robot).count("Seepocke") == 2
    robot.app.settings.language = "en"
    robot.app.save_settings()
    robot.wait()
    assert screen_text(robot).count("Barnacle") == 2


def test_the_group_page_and_the_results_show_tonight(robot):
    profile, now = robot.app.profile, robot.app.profile.now()
    profile.now = lambda: now - 24 * 3600
    yesterday = race(robot, SEAT_1_WINS, seed=0)
    profile.now = lambda: now
    last = [race(robot, seed=seed) for seed in (1, 2)][-1]
    assert "Tonight Anne 2 Max 0" in results_text(robot, last)
    assert tonights_tip(robot) == "Tonight, after 2 games\nAnne: 2 wins\nMax: 0 wins"
    assert "Tonight" not in results_text(robot, yesterday)
    from_the_menu(robot, "stats", "standing:Anne")
    labels = {it.id: str(it.label) for it in robot.controls}
    assert labels["standing:Anne"] == "Place 1: Anne, who won 2 of 3"
    assert labels["rival:Max"] == "3 games together\nAnne: 2 wins\nMax: 1 win"
    assert labels["wins:1:Max"] == "Max: 0 wins"
    press(robot, "game:2")
    assert not robot.stack.scene.focus.find("standing:Anne")


def test_a_voyages_champions_are_recorded_once_and_follow_a_rename(robot):
    voyage, profile = Voyage.planned(race(robot).seats, ["die-race", "booty"]), robot.app.profile
    for leg in voyage.legs:
        assert profile.statistics.voyages() == []
        leg.points = [0, 3]
        robot.app.voyages.save(voyage)
    robot.app.voyages.save(voyage)
    profile.change_players(lambda players: players.rename("Max", "Maxine"))
    from_the_menu(robot, "stats")
    [label] = [str(it.label) for it in robot.controls if it.id.startswith("champion:")]
    assert label.startswith("Maxine\n") and label.endswith("6 points")


def test_each_player_has_a_first_attempt_at_the_daily(robot):
    daily(robot, "Anne")
    from_the_menu(robot, "daily")
    assert "You won" in screen_text(robot)
    press(robot, "new-player")
    robot.type("Rusty")
    press(robot, "ok", "play")
    record = robot.stack.scene.match.record
    assert ([seat.name for seat in record.seats], record.practice) == (["Rusty", "Mad Meg"], False)
    assert "Daily" in screen_text(robot)
    from_the_menu(robot, "daily", "Resume")
    assert robot.stack.scene.match.record.id == record.id
    from_the_menu(robot, "daily", "known:Anne", "Practise")
    assert robot.stack.scene.match.record.practice


def test_the_daily_shows_each_score_and_its_lesson_leads_back_to_the_same_player(robot):
    daily(robot, "Anne")
    robot.app.profile.change_players(lambda players: players.add("Ben"))
    from_the_menu(robot, "daily")
    assert "Won · 6" in screen_text(robot)
    press(robot, "known:Ben", "learn", "skip-the-lesson", "play")
    record = robot.stack.scene.match.record
    assert (record.seats[0].name, record.practice) == ("Ben", False)


def test_two_attempts_with_the_same_moves_both_count(robot):
    for name in ("Anne", "Ben"):
        daily(robot, name)
    history = DailyHistory(robot.app.profile)
    assert {history.outcome(name, RACE_DAY) for name in ("Anne", "Ben")} == {DailyOutcome.WON}


def test_of_merged_players_attempts_the_first_stands(robot):
    daily(robot, "Annie", SEAT_1_WINS)
    second = daily(robot, "Anne")
    robot.app.profile.change_players(lambda players: players.merge("Annie", "Anne"))
    assert DailyHistory(robot.app.profile).outcome("Anne", RACE_DAY) is DailyOutcome.LOST
    assert "Only a player’s first attempt" in results_text(robot, second)


def test_released_attempts_count_for_whoever_played_them(robot, tmp_path):
    profile, won = robot.app.profile, daily(robot, "Ben", ago=1, is_noted=False)
    begun = daily_match(RACE_DAY, Seat("Cat", "human", 0), is_practice=False)
    Recorder(profile).save(begun)
    days = [RACE_DAY - timedelta(ago) for ago in range(3)]
    ids = dict(zip(map(str, days), [begun.record.id, won.record.id, "gone"], strict=True))
    path = tmp_path / "statistics.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"dailies": ids}))
    history = DailyHistory(profile)
    assert {
        name: [history.outcome(name, day).name for day in days]
        for name in ("Cat", "Ben", "Player One")
    } == {
        "Cat": ["BEGUN", "NOT_PLAYED", "NOT_PLAYED"],
        "Ben": ["NOT_PLAYED", "WON", "NOT_PLAYED"],
        "Player One": ["NOT_PLAYED", "NOT_PLAYED", "GIVEN_UP"],
    }


def test_the_streak_shows_at_the_table_and_in_a_result_to_copy(robot):
    for ago, moves in ((5, SEAT_0_WINS), (3, SEAT_1_WINS), (2, SEAT_0_WINS), (1, SEAT_0_WINS)):
        daily(robot, "Anne", moves, ago)
    assert DailyHistory(robot.app.profile).streak("Anne", RACE_DAY) == 2
    assert DailyHistory(robot.app.profile).streak("Anne", RACE_DAY + timedelta(1)) == 0
    match = daily(robot, "Anne")
    robot.app.navigator.play(match, is_new=False)
    robot.wait()
    assert "Daily, streak 3" in screen_text(robot)
    assert "Streak: 3 days won in a row." in results_text(robot, match)
    press(robot, "copy-result")
    assert pygame.scrap.get_text().splitlines() == [
        f"Rogues’ Table Daily, {RACE_DAY}: Die Race 2000",
        "Anne won, 6 to 0.",
        "⬜✅⬜❌✅✅✅",
        "Streak: 3 days won in a row.",
    ]


def test_a_dailys_results_fit_with_the_longest_name(robot):
    robot.stack.text_size = 1.5
    race(robot, names=LONG_NAMES, seed=9)
    text = results_text(robot, daily(robot, LONG_NAMES[0]))
    assert "Daily challenge" in text and "Tonight" in text
    assert layout_faults(robot.stack.canvas) == []


@pytest.mark.parametrize("robot", ["gamepad"], indirect=True)
def test_a_gamepad_can_name_a_player_and_speech_says_so(robot):
    spoken = []
    robot.app.narrator.is_on, robot.app.narrator.voice.say = True, spoken.append
    press(robot, "daily", "new-player", "name", "key:j", "close", "ok")
    robot.wait()
    assert [player.name for player in robot.app.profile.players()] == ["J"]
    assert any(text.startswith("Today’s challenge") and "\nJ\n" in text for text in spoken)


@pytest.mark.parametrize("later", range(5))
def test_every_dailys_label_fits_its_table(robot, later):
    day, name = RACE_DAY + timedelta(later), LONG_NAMES[0]
    daily(robot, name, ago=1 - later)
    robot.app.profile.today, robot.stack.text_size = lambda: day, 1.5
    from_the_menu(robot, "daily", "play")
    assert "Daily, streak 1" in screen_text(robot)
    assert layout_faults(robot.stack.canvas) == []

"""The rogues on screen: picking them, their record, and their talk at the table."""

from collections import defaultdict
from datetime import date, timedelta

import pygame
import pytest

from game.ai.rogues import ROGUES
from game.match.match import Match
from game.match.names import default_seats, rogue_seat
from game.match.record import Seat
from game.modes.daily import daily_match
from game.profile.settings import Setup
from game.scenes.common.recording import Recorder
from game.scenes.play.play import PlayScene
from game.tables.registry import TABLES
from game.tables.talk.bubble import Bubble
from game.tables.talk.occasions import Occasion
from game.tables.talk.script import Remark, lines_of
from game.ui.painter import Painter
from tests.driving import (
    NAMES,
    crowded,
    layout_faults,
    match_of,
    screen_text,
    sit,
)
from tests.match_support import play_out

ANNE = Seat("Anne", "human", 0)


def set_up(robot, game):
    robot.app.navigator.show_menu()
    robot.app.navigator.show_setup(game)
    robot.wait()
    return robot.stack.scene._plan


def rogues_of(plan):
    return [seat.rogue for seat in plan.seats if not seat.is_person]


def new_race(robot):
    match = Match.start("die-race", [ANNE, rogue_seat("pip", "easy", 1)], seed=1)
    robot.app.navigator.play(match, is_new=True)
    robot.wait()
    return robot.stack.scene


def greetings_in(text):
    return [line for line in lines_of("pip")["hello"] if line in text]


def test_a_rogue_is_picked_by_face_and_never_sits_twice(robot):
    plan = set_up(robot, "clip")
    first, second = rogues_of(plan)
    robot.press("rogue-name:1")
    robot.press(f"rogue:{second}")
    assert rogues_of(plan) == [second, first]
    robot.press("player:1:0")
    robot.press("look:2")
    robot.press(f"rogue:{second}")
    robot.press("player:1:3")
    for _ in range(3):
        robot.press("add")
    assert len(set(rogues_of(plan)) - {None}) == 5
    assert (plan.seats[1].player, plan.seats[2].rogue) == ("hard", second)


def test_plain_computers_are_remembered_and_can_be_had(robot):
    robot.app.settings.remember_setup("die-race", Setup(default_seats(["human", "hard"])))
    plan = set_up(robot, "die-race")
    assert plan.seats[1] == Seat("Rusty", "hard", 1)
    robot.press("look:1")
    robot.press("rogue:vesper")
    assert plan.seats[1] == rogue_seat("vesper", "hard", 1)
    robot.press("look:1")
    robot.press("no-rogue")
    assert plan.seats[1] == Seat("Old Tom", "hard", 1)


def test_a_new_table_seats_somebody_new_and_shows_the_record(robot):
    [met] = rogues_of(set_up(robot, "die-race"))
    match = play_out(Match.start("die-race", [ANNE, rogue_seat(met, "easy", 1)], seed=1))
    Recorder(robot.app.profile).record_result(match)
    assert rogues_of(set_up(robot, "die-race")) != [met]
    robot.press("rogue-name:1")
    labels = {it.id: str(it.label) for it in robot.controls if "Not met" not in str(it.label)}
    assert [key for key in labels if key.startswith("rogue:")] == [f"rogue:{met}"]
    assert f"You won {int(0 in match.winners())} of 1" in labels[f"rogue:{met}"]


def test_the_daily_has_rogues_from_its_first_day_on():
    def rivals(day, person=ANNE):
        return daily_match(day, person, is_practice=False).seats[1:]

    first = date(2027, 1, 1)
    assert rivals(first - timedelta(1)) == [Seat("Rusty", "hard", 1)]
    assert rivals(first) == [rogue_seat("mad-meg", "hard", 1)]
    assert {rivals(first + timedelta(days))[0].rogue for days in range(8)} == set(ROGUES)
    [namesake] = rivals(first, Seat("mad meg", "human", 0))
    assert (namesake.name, namesake.rogue) == ("Mad Meg II", "mad-meg")


def test_a_greeting_is_shown_and_spoken_takes_no_press_and_goes(robot):
    heard = []
    robot.app.narrator.voice.say = heard.append
    robot.key(pygame.K_F5)
    scene = new_race(robot)
    robot.wait(1)
    assert greetings_in(screen_text(robot)) == greetings_in("\n".join(heard)) != []
    moves = len(scene.match.history)
    robot.key(pygame.K_RETURN)
    assert len(scene.match.history) > moves and greetings_in(screen_text(robot))
    robot.wait(6)
    assert not greetings_in(screen_text(robot))


def test_the_setting_turns_table_talk_off(robot):
    robot.app.toggle_setting("table_talk")
    scene = new_race(robot)
    assert not greetings_in(screen_text(robot)) and not scene.talk.moods


def test_a_face_reacts_when_the_move_has_been_shown(robot):
    match = match_of("die-race", "draw; die fuel; sprint; roll 1; pick 1", ["human", "easy"])
    match.follow(["draw", "die fuel", "sprint", "roll 6", "pick 6"])
    match.seats[1] = rogue_seat("pip", "easy", 1)
    scene = PlayScene(robot.app, match, is_new=False)
    assert not scene.talk.update(0)
    scene.animator.on_shown(len(match.history) - 1)
    assert scene.talk.update(0) and scene.talk.moods == {1: "glad"}


@pytest.mark.parametrize("game", list(TABLES))
def test_every_plate_shows_a_mood_and_has_room_for_a_bubble(robot, game, monkeypatch):
    match, marks = crowded(game, 0.4, names=NAMES), defaultdict(lambda: pygame.Surface((1, 1)))
    # A sprite may be prewarmed without being shown, so each leaves a mark among the stamps.
    monkeypatch.setattr(
        Painter, "sprite_in", lambda c, name, *_args, **_named: c.stamp(marks[name])
    )
    rogues = dict(enumerate(list(ROGUES)[: len(match.seats)]))
    match.seats[:] = [rogue_seat(it, "human", seat) for seat, it in rogues.items()]
    robot.stack.text_size = 1.5
    scene = sit(robot, match)
    del robot.stack.scenes[1:]  # The curtain.
    scene.look_as(match.actor)
    scene._rule_tips, scene.talk._moods = None, dict.fromkeys(rogues, ("shocked", 99))
    for seat, rogue in rogues.items():
        longest = max((line for said in lines_of(rogue).values() for line in said), key=len)
        scene.talk.bubble = bubble = Bubble(match.seats[seat], Remark(seat, Occasion.WON, longest))
        robot.stack.refresh()
        robot.stack.draw()
        canvas = robot.stack.canvas
        assert marks[f"faces/{rogue}-shocked"] in [stamp.picture for stamp in canvas.stamps]
        assert layout_faults(canvas) == []
        under = [it.text for it in canvas.written if it.box.inset(4).overlaps(bubble.box)]
        assert under == [longest]

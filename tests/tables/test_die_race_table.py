"""The table of Die Race 2000."""

from itertools import pairwise

import pygame
import pytest

from game.rules.die_race.pieces import Tank
from game.tables.die_race import PRESENTATION, road
from game.tables.die_race.odds import average_sprint
from game.tables.story import finish_of
from tests.driving import layout_faults, match_of, running, screen_text, sit, still
from tests.every_motion import draw_every_motion
from tests.races import BOMB, HOLD, SEAT_0_WINS

SPECIAL = {"special-dice": True}
ROLLED = HOLD * 6 + "draw; die fuel; sprint; roll 1; roll 3; roll 3; roll 5"


def test_average_sprints_are_the_known_values():
    averages = [round(average_sprint(Tank(fuel=dice)), 3) for dice in range(1, 9)]
    assert averages == [3.5, 10.111, 18.917, 30.111, 43.769, 59.859, 78.266, 98.883]


def test_nitrous_counts_as_showing_the_value_picked():
    assert average_sprint(Tank(nitrous=1)) == 6
    assert average_sprint(Tank(fuel=1, nitrous=1)) == pytest.approx(
        2 * (6 + 6 + 6 + 8 + 10 + 12) / 6
    )


def test_the_longest_sprint_is_preselected_and_another_can_be_picked(tmp_path):
    with running(tmp_path) as robot:
        match = sit(robot, match_of("die-race", ROLLED)).match
        assert "Move 24" in screen_text(robot)
        robot.press("die:0")
        assert "Move 4" in screen_text(robot)
        robot.key(pygame.K_5)
        robot.key(pygame.K_RETURN)
        assert match.record.moves[-1] == "pick 5"


def test_dynamite_is_thrown_at_the_tank_that_is_clicked(tmp_path):
    with running(tmp_path) as robot:
        match = match_of("die-race", HOLD * 3 + "draw; die dynamite", ["human"] * 3, SPECIAL)
        sit(robot, match)
        robot.press("tank:2")
        robot.press("confirm")
        assert match.record.moves[-1] == "blast 2"


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_the_biggest_tank_and_six_values_fit(tmp_path, size):
    rolls = "".join(f"roll {die % 6 + 1};" for die in range(18))
    match = match_of("die-race", HOLD * 34 + "draw; die fuel; sprint;" + rolls)
    assert layout_faults(still(tmp_path, match, size=size).canvas) == []


def test_vehicles_on_one_space_stand_apart():
    places = [pose.at for pose in road.poses([0, 0, 200, 0])]
    assert len({round(y / 12) for _, y in places}) == 4


def test_dynamite_can_be_shown_emptying_the_only_tank_that_it_could_hit():
    moves = "draw; die fuel; hold; draw; die dynamite; blast 0"
    assert draw_every_motion(match_of("die-race", moves, options={"special-dice": True}), 0)


def test_close_vehicles_stand_in_their_order_and_each_shows_half_its_length():
    distances = [5, 9, 3, 4]
    places = [pose.at[0] for _, pose in sorted(zip(distances, road.poses(distances), strict=True))]
    assert all(ahead - behind > 70 for behind, ahead in pairwise(places))


def test_the_results_explain_a_win_by_the_tie_rule():
    match = match_of("die-race", BOMB * 3)
    ending = PRESENTATION.story_for(match.record).ending(finish_of(match))
    assert str(ending) == "First place was tied at 0, so Anne wins for drawing the third bomb."


def earned(moves, seat=0):
    finish = finish_of(match_of("die-race", moves))
    return {feat.id for feat in PRESENTATION.achievements if feat.is_earned(finish, seat)}


def test_achievements_are_earned_by_their_feats_alone():
    big = HOLD * 8 + "draw; die fuel; sprint;" + "roll 4;" * 5 + "pick 4;" + BOMB * 3
    assert earned(big) == {"full-tank", "ton-up", "clean-getaway", "on-fumes"}
    assert earned(big, seat=1) == set()
    assert earned(SEAT_0_WINS) == {"on-fumes"}
    sprint = "draw; die fuel; sprint; roll {0}; roll {0}; pick {0};"
    chase = HOLD * 3 + sprint.format(5) + BOMB * 2 + HOLD * 2 + sprint.format(6) + BOMB
    assert "late-charge" in earned(chase)

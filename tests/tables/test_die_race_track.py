"""The view of the road, the lanes, and the inset."""

import math
from itertools import combinations, pairwise

import pygame
import pytest

from game.tables.die_race import layout
from game.tables.die_race.camera import Camera
from game.tables.die_race.track import TRACK_LENGTH, spot
from game.ui.art import sprite_box
from game.ui.geometry import SCREEN, Box
from sprites import bake
from tests.driving import match_of
from tests.races import HOLD

BAKED = bake.SOURCE / bake.BAKED / "die-race"
FIELDS = [[0, 0, 0, 0], [0, 4, 0], [3, 40], [199, 200, 201, 207], [0, 9, 260, 731]]


def test_the_lanes_lie_on_the_painted_tarmac():
    picture = pygame.image.load(BAKED / "wasteland@1.webp")
    top, road = sprite_box("die-race/wasteland").y, layout.ROAD
    edges = (road.y - 4, road.y + 4, road.bottom - 4, road.bottom + 4)
    is_dark = [picture.get_at((500, round(y - top))).g < 125 for y in edges]
    assert is_dark == [False, True, True, False]


@pytest.mark.parametrize("distances", FIELDS)
def test_every_vehicle_is_wholly_in_view_and_clear_of_the_others(distances):
    camera, bodies = Camera.on(distances), []
    for seat, distance in enumerate(distances):
        lane = layout.lane(seat, len(distances))
        centre = lane.behind(camera.x(distance), 0, 45)
        bodies.append(Box.around(centre, 260 * lane.scale, 90 * lane.scale))
    assert all(SCREEN.joined(body) == SCREEN for body in bodies)
    assert not any(first.overlaps(second) for first, second in combinations(bodies, 2))


def test_the_view_follows_the_pack():
    assert Camera.on([0, 4, 0]) == Camera.on([3, 40]) == (0, 40)
    assert Camera.on([212, 230]) == (210, 250)
    assert Camera.on([15, 260]) == (10, 260)


def test_the_view_takes_in_the_longest_sprint_on_offer():
    match = match_of("die-race", HOLD * 6 + "draw; die fuel; sprint;" + "roll 6;" * 3 + "roll 1")
    assert Camera.of(match.view(0)) == (0, 80)


def test_the_lap_winds_through_the_inset_without_a_jump():
    box = Box(0, 0, 300, 80)
    places = [spot(box, space) for space in range(TRACK_LENGTH + 1)]
    assert all(3 < math.dist(*pair) < 7 for pair in pairwise(places))
    assert all(box.inset(-1).holds(place) for place in places)

"""The road's geometry agrees with its picture."""

import math

import pygame
import pytest

from game.tables.die_race.track import FAR_Y, NEAR_Y, depth, spot
from sprites import bake

BAKED = bake.SOURCE / bake.BAKED / "die-race"


def test_every_space_lies_on_the_painted_tarmac():
    picture = pygame.image.load(BAKED / "wasteland@1.webp")
    top = bake.read_index(BAKED)["wasteland"]["box"][1]
    for space in range(200):
        for side in (-0.4, 0, 0.4):
            x, y = spot(space, side)
            colour = picture.get_at((round(x), round(y - top)))
            assert colour.r < 125 and colour.b > colour.g, (space, side)


def test_a_vehicle_glides_between_spaces_and_past_both_ends():
    for tenth in range(-60, 2080):
        assert 0.5 < math.dist(spot(tenth / 10, 0.3), spot((tenth + 1) / 10, 0.3)) < 4


def test_a_positive_side_is_on_the_drivers_right():
    assert spot(20, 1)[1] > spot(20)[1] > spot(20, -1)[1]  # heading right
    assert spot(90, 1)[1] < spot(90)[1] < spot(90, -1)[1]  # heading left


def test_things_shrink_with_distance():
    assert (depth(NEAR_Y), depth(FAR_Y)) == pytest.approx((1, 0.66))

"""The 3D die, judged by its pixels where it can be."""

import pygame
import pytest

from game.ui.die_model import RED_PIP, die_picture, visible_faces

VALUES = range(1, 7)
INK = "#2A2118"
MOMENTS = [step / 24 for step in range(25)]


def spots(picture, colour):
    """How many separate patches have this colour. The faded pips on the sides do not."""
    mask = pygame.mask.from_threshold(picture, colour, (14, 14, 14, 255))
    return len(mask.connected_components(minimum=12))


@pytest.mark.parametrize("yaw", [-40, -17, 0, 14, 45, 130])
@pytest.mark.parametrize("value", VALUES)
def test_the_resting_face_shows_the_value(value, yaw):
    picture = die_picture(value, 150, yaw)
    assert (spots(picture, RED_PIP), spots(picture, INK)) == ((1, 0) if value == 1 else (0, value))


def test_a_dark_die_keeps_its_own_colour_for_the_single_pip():
    picture = die_picture(1, 150, body="#1F4A8C", pips="#FFF6E0")
    assert (spots(picture, RED_PIP), spots(picture, "#FFF6E0")) == (0, 1)


@pytest.mark.parametrize("value", VALUES)
def test_opposite_faces_sum_to_seven(value):
    for face in visible_faces(value, yaw=30)[:-1]:
        behind = visible_faces(value, yaw=210)
        assert [other.value for other in behind if other.normal == face.normal] == [7 - face.value]


@pytest.mark.parametrize("spin", range(4))
def test_a_tumbling_die_is_centred_and_never_touches_its_border(spin):
    for tumble in MOMENTS:
        picture = die_picture(4, 90, tumble=tumble, spin=spin)
        bounds = picture.get_bounding_rect(min_alpha=128)
        assert picture.size == (90, 90)
        assert picture.get_rect().inflate(-2, -2).contains(bounds)
        assert bounds.center == pytest.approx((45, 45), abs=1)


def test_a_tumble_ends_on_the_resting_picture_without_a_jump():
    for spin in range(4):
        landing, resting = visible_faces(5, 14, 1e-4, spin), visible_faces(5, 14)
        assert [face.value for face in landing] == [face.value for face in resting]
        assert landing[-1].across.distance_to(resting[-1].across) < 0.01


def test_each_spin_rolls_through_its_own_run_of_faces():
    runs = {
        tuple(visible_faces(2, 14, tumble, spin)[-1].value for tumble in MOMENTS)
        for spin in range(6)
    }
    assert len(runs) == 6
    assert all(len(set(run)) >= 3 for run in runs)


def test_the_outline_is_smooth_and_has_no_dark_fringe():
    picture = die_picture(3, 80)
    pixels = [picture.get_at((x, y)) for x in range(80) for y in range(80)]
    assert min(pixel.r for pixel in pixels if 0 < pixel.a < 240) > 170


def test_a_picture_at_rest_is_drawn_once():
    assert die_picture(6, 64, spin=1) is die_picture(6, 64, spin=2)


@pytest.mark.parametrize("value", [0, 7])
def test_a_value_that_no_die_has_is_refused(value):
    with pytest.raises(ValueError, match="1 to 6"):
        die_picture(value, 64)

"""The curves that animations follow."""

import pytest

from game.ui import motion

STEPS = [step / 1100 for step in range(1101)]


@pytest.mark.parametrize(
    ("name", "halfway", "highest"),
    [
        ("LINEAR", 0.5, 1),
        ("SMOOTH", 0.5, 1),
        ("EASE_IN", 0.25, 1),
        ("EASE_OUT", 0.875, 1),
        ("POP", 1.088, 1.1),
        ("BOUNCE", 0.766, 1),
    ],
)
def test_a_curve_runs_from_exactly_0_to_exactly_1_without_a_jump(name, halfway, highest):
    ease = getattr(motion, name)
    assert (ease(0), ease(1)) == (0, 1)
    assert (ease(0.5), max(map(ease, STEPS))) == pytest.approx((halfway, highest), abs=0.001)
    assert max(abs(ease(t) - ease(t - STEPS[1])) for t in STEPS[1:]) < 0.006

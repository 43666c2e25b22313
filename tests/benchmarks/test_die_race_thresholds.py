"""The exact results against fixed thresholds."""

import pytest

from benchmarks.die_race_thresholds import share_against


def test_the_best_reply_to_sprinting_at_three_dice_wins_the_known_share():
    assert share_against(3, knows_it=True) == pytest.approx(0.623, abs=5e-4)

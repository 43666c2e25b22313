"""Which control's tip is wanted."""

from game.ui.controls import Control
from game.ui.focus import Focus
from game.ui.geometry import Box


def test_a_control_that_slides_under_a_resting_pointer_shows_no_tip_until_it_moves():
    focus, box = Focus(), Box(0, 0, 100, 100)
    focus.set_controls([Control("first", box, "First")])
    focus.point_at((50, 50))
    assert focus.tooltip_target.id == "first"
    focus.set_controls([Control("second", box, "Second")])
    assert focus.tooltip_target is None
    focus.point_at((51, 50))
    assert focus.tooltip_target.id == "second"

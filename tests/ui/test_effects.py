from pygame import Surface

from game.ui.canvas import Canvas
from game.ui.effects import Effects


def test_words_that_rise_from_one_place_never_overlap():
    effects = Effects()
    effects.rising("On guard", (500, 500))
    effects.advance(0.2)
    effects.rising("+2 attack", (510, 486))
    effects.rising("Elsewhere", (1200, 486))
    for _ in range(8):
        effects.draw(c := Canvas.for_window(Surface((1920, 1080))))
        first, second, third = (text.box for text in c.written)
        assert not first.inset(0, 1).overlaps(second)
        assert third.y < second.y
        effects.advance(0.1)

"""The card pieces that tables share."""

from copy import deepcopy
from itertools import pairwise

from pygame import Surface

from game.tables.cards import Card, Hand, Held, Pose
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.geometry import Box
from game.ui.motion import Timeline

ROW = Box(100, 300, 600, 200)
CARD = Card("red", 150, 200, lambda p: p.box(p.bounds, "#FF0000", 14))


def drawn(hand, focus=None):
    c = Canvas(Surface((800, 600)), 1, focus=focus)
    hand.draw(c, lambda card_id: Held(CARD, card_id, drop=lambda _at: None))
    c.focus.set_controls(c.controls)
    return c


def hand_of(ids):
    hand = Hand(ROW, CARD.w, fan=4)
    hand.hold(list(ids))
    return hand


def test_a_crowded_hand_keeps_to_its_box_and_every_card_can_be_clicked():
    boxes = [control.box for control in drawn(hand_of("abcdefghij")).controls]
    assert (boxes[0].x, boxes[-1].right) == (ROW.x, ROW.right)
    assert not any(left.inset(0.1).overlaps(right) for left, right in pairwise(boxes))


def test_an_empty_hand_offers_nothing():
    assert drawn(hand_of("")).controls == []


def test_a_dealt_card_joins_the_hand_when_it_lands():
    hand, timeline = hand_of("ac"), Timeline()
    timeline.play(iter([hand.deal("b", CARD, Pose((0, 0)), "abc")]))
    timeline.advance(0.2)
    assert [control.id for control in drawn(hand).controls] == ["a", "c"]
    timeline.finish()
    assert [control.id for control in drawn(hand).controls] == ["a", "b", "c"]


def test_a_dragged_card_leaves_from_where_it_was_let_go():
    hand, focus = hand_of("a"), Focus()
    drawn(hand, focus)
    focus.button_down(ROW.centre)
    focus.point_at((200, 100))
    drawn(hand, focus)
    hand.hold(["a"])
    assert hand.take("a").at == (200, 100)


def test_a_hovered_card_glides_up_and_comes_to_rest():
    hand, focus = hand_of("a"), Focus()
    drawn(hand, focus)
    assert not hand.update(0.02)
    focus.point_at(ROW.centre)
    drawn(hand, focus)
    moved = [hand.update(0.02) for _ in range(20)]
    assert moved[1] and not moved[-1]
    assert hand.take("a").at[1] < ROW.cy


def test_drawing_a_hand_changes_nothing_in_it():
    hand, focus = hand_of("ab"), Focus()
    drawn(hand, focus)
    focus.button_down(hand.places(2)[0].at)
    focus.point_at((200, 100))
    assert hand.dragged == ("a", (200, 100))
    hand.hold(["b", "a"])
    before = deepcopy(vars(hand))
    hand.draw(Canvas(Surface((800, 600)), 1, focus=focus), lambda card_id: Held(CARD, card_id))
    assert vars(hand) == before


def test_a_zoomed_card_fills_its_box():
    c, box = Canvas(Surface((800, 600)), 1), Box(100, 100, 300, 400)
    CARD.zoom(2).draw(c, box)
    reds = [c.finish().get_at((x, 300)).r for x in (95, 105, 395, 405)]
    assert [red == 255 for red in reds] == [False, True, True, False]

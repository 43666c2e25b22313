"""What The Last Castle's table shows: cards, previews and animations."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.rules import ALL
from game.rules.castle.pieces import ARCHITECT, CARDS, PACK
from game.tables.cards import Pose
from game.tables.castle import PRESENTATION, faces, layout, words
from game.tables.table import Host
from game.text.languages import ENGLISH, LANGUAGES, use_language
from game.ui.art import blank
from game.ui.canvas import Canvas
from game.ui.effects import Effects
from game.ui.sound import Speaker
from tests.castle_support import DRAW_TWO, HOUSE, JUNK, LAST_DEATHS, ROOMS, TOWER, turn
from tests.driving import layout_faults, pixels, running, sit, still, without_pictures
from tests.support import seen
from tests.tables.castle_games import DRAWN, OFFERED, THREE_FLOORS, game


def controls(home, match, seat=0):
    return {
        control.id: control for control in still(home, match, seat, (1024, 640)).canvas.controls
    }


@pytest.fixture(scope="module")
def robot(tmp_path_factory):
    with running(tmp_path_factory.mktemp("home")) as robot:
        yield robot


def test_under_house_rules_a_low_castle_is_told_why_it_has_no_chapel(tmp_path):
    card = controls(tmp_path, game(DRAWN, options=HOUSE))["card:chapel"]
    assert "Needs level 3" in str(card.label)
    assert "has to reach level 3" in str(card.tip)


@pytest.mark.parametrize("viewer", [0, 1, None, ALL])
def test_every_way_for_two_cards_to_go_is_animated(viewer):
    pair = "draw; card walls; card walls; reject walls; discard garden;"
    cut_short = "draw; card map-room;" + "card architect;" * 4
    match = game(OFFERED + "reject armory; build stairwell;" + pair + cut_short, options=DRAW_TWO)
    state = match.state_at(10)
    table = PRESENTATION.table(Host(match.seats, None, Speaker(), Effects()), state.view(viewer))
    for move in match.record.moves[10:]:
        happened, display = seen(state.play(move), viewer), table.display
        after = state.view(viewer)
        for event in happened:
            list(table.animate(event, after))
        animated = display.view.discards, dict(display.tray_cards), len(display.hand_cards)
        table.show(after)
        assert animated == (after.discards, display.tray_cards, len(display.hand_cards))


def test_a_rivals_two_cards_are_not_shown(tmp_path):
    first, second = (
        still(
            tmp_path,
            game(f"draw; card armory; card {card}", players=["human"] * 2, options=DRAW_TWO),
            1,
            (1024, 640),
        )
        for card in ("armory", "chapel")
    )
    assert pixels(first) == pixels(second)
    labels = [[control.label for control in stack.canvas.controls] for stack in (first, second)]
    assert labels[0] == labels[1]
    assert "Anne: 7 cards" in labels[0]


def test_drawing_changes_nothing_even_while_a_card_is_dragged(robot):
    def snapshot():
        display = vars(table.display) | {
            "hand": vars(table.display.hand),
            "tray": vars(table.display.tray),
        }
        selection = {
            name: value
            for name, value in vars(table.selection).items()
            if name not in ("_host", "_display")
        }
        return deepcopy((display, selection))

    scene = sit(robot, game(THREE_FLOORS + DRAWN))
    table, focus = scene.animator.table, scene.focus
    focus.button_down(focus.find("card:armory").box.centre)
    focus.point_at(layout.PILE.centre)
    assert table.selection.picked == "card:armory"
    table.suggest(["build kitchen"])
    before, pictures = snapshot(), set()
    for _ in range(2):
        c = Canvas(blank((960, 540)), 0.5, focus=focus)
        table.draw(c)
        pictures.add(pygame.image.tobytes(c.finish(), "RGB"))
        assert snapshot() == before
    assert len(pictures) == 1
    focus.release()
    assert table.selection.drag is None


@pytest.mark.parametrize(
    ("then", "card", "why"),
    [
        (THREE_FLOORS + DRAWN, "armory", "need the Lord’s Tower before the Armory"),
        (DRAWN, "walls", "You need the Stairwell before the Walls."),
        (THREE_FLOORS + "draw; card walls", "walls", "already built"),
        (
            THREE_FLOORS + turn("garden", "chapel 3") + turn("walls") + DRAWN,
            "armory",
            "above the chapel",
        ),
    ],
)
def test_a_card_that_cannot_be_built_says_why(tmp_path, then, card, why):
    assert why in str(controls(tmp_path, game(then))[f"card:{card}"].tip)


def test_the_chapel_previews_what_each_castle_would_lose(robot):
    sit(robot, game(THREE_FLOORS + DRAWN))
    robot.press("card:chapel")
    robot.press("level:2")
    labels = [str(robot.stack.scene.focus.find(f"lockout:{seat}").label) for seat in (0, 1)]
    assert labels == [f"Locks out {3 * 3 + 8 * 4} points", f"Locks out {4 * 3 + 8 * 4} points"]
    assert layout_faults(robot.stack.canvas) == []


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_a_pile_of_every_card_can_be_looked_through(tmp_path, size):
    stack = still(tmp_path, game(), 0, size)
    table = stack.scene.animator.table
    table.show(replace(table.view, discards=PACK))
    table.selection.toggle_browser()
    stack.draw()
    shown = [k for k in stack.canvas.controls if k.id.startswith("discarded:")]
    assert sum(int(k.label.split()[-2]) for k in shown) == 74
    assert all(layout.BROWSER.joined(k.box) == layout.BROWSER for k in shown)
    assert layout_faults(stack.canvas) == []


def test_every_name_and_every_architect_has_a_picture_of_its_own():
    sides = [faces.face(card) for card in CARDS if card != ARCHITECT]
    pictures = set()
    for side in [*sides, *map(faces.architect, range(1, 5))]:
        c = Canvas(blank((150, 198)), 1)
        side.paint(c)
        pictures.add(pygame.image.tobytes(c.finish().subsurface(45, 45, 60, 60), "RGB"))
    assert len(pictures) == 22 + 4


@pytest.fixture(params=LANGUAGES)
def language(request):
    use_language(request.param)
    yield
    use_language(ENGLISH)


@pytest.mark.parametrize("text_size", [1, 1.5])
@without_pictures()
def test_in_the_smallest_window_every_card_says_what_it_needs(language, text_size):
    view = game(options=HOUSE).view(0)
    for card in set(CARDS) - {ARCHITECT}:
        for note in (words.note(card), words.note_for(view, 0, card)):
            c = Canvas(blank((80, 106)), 1024 / 1920)
            c.text_size = text_size
            faces.face(card, note).paint(c)
            assert {note, words.name(card)} <= {written.text for written in c.written}
            assert layout_faults(c) == []


def test_a_cards_print_follows_the_text_size():
    pictures = set()
    for text_size in (1, 1.5):
        c = Canvas(blank((150, 198)), 1)
        c.text_size = text_size
        faces.face("walls").draw(c, Pose((75, 99)))
        pictures.add(pygame.image.tobytes(c.finish(), "RGB"))
    assert len(pictures) == 2


def test_a_rivals_taken_card_is_remembered_until_it_is_played(tmp_path):
    took = turn("armory") + "take; discard garden;"
    assert controls(tmp_path, game(took))["hand:1"].label == "Max: 5 cards, with Armory"
    gone = took + turn("walls") + turn("walls", "discard armory")
    assert controls(tmp_path, game(gone))["hand:1"].label == "Max: 5 cards"


def test_the_last_round_shows_who_still_has_a_turn(tmp_path):
    shown = controls(tmp_path, game(LAST_DEATHS + "mausoleum;" + turn("armory") + turn("walls")))
    assert "1 turn left" in shown["plaque:0"].label
    assert "Finished" in shown["plaque:1"].label


def test_the_last_architect_can_be_the_last_card_of_the_deck(robot):
    rest = list((Counter(PACK) - Counter(f"{TOWER} {ROOMS}".split())).elements())
    match = game("".join(map(turn, rest)) + "draw;" + "card architect;" * 3)
    scene = sit(robot, match)
    for _ in range(20):
        robot.wait(0.2)
    assert (scene.animator.table.view.deck_size, scene.animator.table.view.graveyard) == (0, 4)


def test_the_chapels_preview_fits_four_castles_at_the_largest_text(tmp_path):
    hands = (TOWER, ROOMS, JUNK, "stairwell stairwell walls walls staircase")
    then = turn("walls", "build stairwell") + turn("staircase") * 3 + "draw; card walls"
    stack = still(tmp_path, game(then, hands, ["human"] * 4), 0, (1024, 640), 1.5)
    stack.scene.animator.table.suggest(["chapel 1"])
    stack.draw()
    pills = [control.box for control in stack.canvas.controls if "lockout" in control.id]
    assert len(pills) == 4
    assert not any(first.overlaps(second) for first, second in combinations(pills, 2))
    assert layout_faults(stack.canvas) == []

"""The Last Castle's table: clicks, keys and drags, what it previews, and its words."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.rules import ALL, GAMES
from game.rules.castle import events
from game.rules.castle.moves import Draw, Take
from game.rules.castle.pieces import ARCHITECT, CARDS, PACK, Chapel, card_set
from game.tables.cards import Look, Pose
from game.tables.castle import PRESENTATION, faces, layout, words
from game.tables.story import Finish, finish_of
from game.tables.table import Host
from game.text.languages import ENGLISH, LANGUAGES, use_language
from game.ui.art import blank
from game.ui.canvas import Canvas
from game.ui.effects import Effects
from game.ui.sound import Speaker
from tests.castle_support import DRAW_TWO, HOUSE, JUNK, LAST_DEATHS, ROOMS, TOWER, turn
from tests.driving import layout_faults, match_of, pixels, running, sit, still, without_pictures
from tests.support import seen

STORY = PRESENTATION.story(["Anne", "Max"], GAMES["castle"].rules(2))
DRAWN = "draw; card armory;"
OFFERED = "draw; card armory; card ball-room;"
THREE_FLOORS = "".join(
    turn(spare, f"build {card}") + turn(spare)
    for spare, card in zip(ROOMS.split()[:3], TOWER.split(), strict=False)
)


def game(then="", hands=(TOWER, ROOMS), players=("human", "easy"), options=None):
    deal = "".join(f"card {card};" for hand in hands for card in hand.split())
    return match_of("castle", deal + then, players, options)


def controls(home, match, seat=0):
    return {
        control.id: control for control in still(home, match, seat, (1024, 640)).canvas.controls
    }


@pytest.fixture(scope="module")
def robot(tmp_path_factory):
    with running(tmp_path_factory.mktemp("home")) as robot:
        yield robot


def played(robot, match, act):
    """The moves that seat 0 makes when the robot does `act`."""
    before = len(match.history)
    sit(robot, match)
    act()
    return [entry.move for entry in match.history[before:] if entry.actor == 0]


def box_of(robot, control_id):
    return robot.stack.scene.focus.find(control_id).box


@pytest.mark.parametrize(
    ("then", "presses", "moves"),
    [
        ("", "deck", ["draw"]),
        (THREE_FLOORS, "pile", ["take"]),
        (DRAWN, "card:stairwell", ["build stairwell"]),
        (DRAWN, "card:walls slot:stairwell", []),
        (DRAWN, "card:walls slot:stairwell slot:stairwell", ["build stairwell"]),
        (DRAWN, "card:walls pile", ["discard walls"]),
        (DRAWN, "card:walls card:walls", []),
        (DRAWN, "action:discard", ["discard stairwell"]),
        (THREE_FLOORS + DRAWN, "card:chapel level:2 action:chapel", ["chapel 2"]),
        (LAST_DEATHS, "action:mausoleum", ["mausoleum"]),
    ],
)
def test_clicks_make_moves(robot, then, presses, moves):
    assert played(robot, game(then), lambda: list(map(robot.press, presses.split()))) == moves


@pytest.mark.parametrize(
    ("then", "keys", "moves"),
    [
        ("", "t", []),
        (THREE_FLOORS, "t", ["take"]),
        (DRAWN, "\r", ["build stairwell"]),
        (DRAWN, "3d", ["discard staircase"]),
        (THREE_FLOORS + DRAWN, "1b", ["build kitchen"]),
        (THREE_FLOORS + DRAWN, "6nn\r", ["chapel 1"]),
        (THREE_FLOORS + DRAWN, "6nnn\r", ["chapel 3"]),
        (THREE_FLOORS, "pt\r", []),
        (LAST_DEATHS, "m", ["mausoleum"]),
    ],
)
def test_keys_make_moves(robot, then, keys, moves):
    assert played(robot, game(then), lambda: [robot.key(ord(key)) for key in keys]) == moves


@pytest.mark.parametrize(
    ("card", "target", "moves"),
    [
        ("lords-tower", (372, 400), ["build lords-tower"]),
        ("lords-tower", layout.PILE.centre, ["discard lords-tower"]),
        ("lords-tower", (1548, 400), []),
        ("armory", (372, 400), []),
        ("chapel", (372, 690), ["chapel 1"]),
        ("chapel", (372, 590), ["chapel 2"]),
        ("chapel", (372, 200), ["chapel 3"]),
    ],
)
def test_a_dragged_card_goes_where_it_is_dropped(robot, card, target, moves):
    def drag():
        robot.drag(box_of(robot, f"card:{card}").centre, target)

    assert played(robot, game(THREE_FLOORS + DRAWN), drag) == moves


def test_under_house_rules_the_chapel_is_offered_only_from_level_3(robot):
    match = game(THREE_FLOORS + DRAWN, options=HOUSE)
    sit(robot, match)
    robot.press("card:chapel")
    ids = {control.id for control in robot.controls}
    assert ids & {"level:1", "level:2", "level:3"} == {"level:3"}
    robot.drag(box_of(robot, "card:chapel").centre, (372, 690))
    assert "chapel 3" in match.record.moves


def test_under_house_rules_a_low_castle_is_told_why_it_has_no_chapel(tmp_path):
    card = controls(tmp_path, game(DRAWN, options=HOUSE))["card:chapel"]
    assert "Needs level 3" in str(card.label)
    assert "has to reach level 3" in str(card.tip)


@pytest.mark.parametrize(
    ("presses", "moves"),
    [
        ("offer:1", []),
        ("offer:1 offer:1", ["reject ball-room"]),
        ("offer:1 offer:2 action:keep", ["reject armory"]),
    ],
)
def test_of_two_drawn_cards_the_picked_one_is_kept(robot, presses, moves):
    match = game(OFFERED, options=DRAW_TWO)
    assert played(robot, match, lambda: list(map(robot.press, presses.split()))) == moves


@pytest.mark.parametrize(("keys", "moves"), [("\r", []), ("2\r", ["reject armory"])])
def test_enter_keeps_a_card_only_once_it_is_picked(robot, keys, moves):
    match = game(OFFERED, options=DRAW_TWO)
    assert played(robot, match, lambda: [robot.key(ord(key)) for key in keys]) == moves


@pytest.mark.parametrize(
    ("target", "moves"),
    [
        (layout.PILE.centre, ["reject armory"]),
        (layout.HAND_BESIDE_TRAY.centre, ["reject ball-room"]),
        ((1548, 400), []),
    ],
)
def test_a_drawn_card_is_dragged_to_the_hand_or_the_pile(robot, target, moves):
    def drag():
        robot.drag(box_of(robot, "offer:1").centre, target)

    assert played(robot, game(OFFERED, options=DRAW_TWO), drag) == moves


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
    focus.button_down(box_of(robot, "card:armory").centre)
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
    ("event", "sentence"),
    [
        (events.Built(0, "stairwell", 1, 1), "Anne built the Stairwell for 1 point."),
        (events.Built(0, "walls", 2, 3), "Anne built the Walls for 2 points, and now has 3."),
        (events.Declined(1), "Max did not begin the Mausoleum."),
        (events.Kept(1, None), "Max drew two cards and kept one."),
    ],
)
def test_the_log_reads_as_a_person_would_say_it(event, sentence):
    assert str(STORY.tell(event).text) == sentence


def test_a_card_that_could_still_score_is_not_discarded_by_enter_alone(robot):
    match = game("draw; card garden;", (JUNK, ROOMS))
    assert played(robot, match, lambda: robot.key(pygame.K_RETURN)) == []
    assert "Pick a card" in str(robot.stack.notice)


def test_a_card_just_taken_says_why_it_cannot_be_discarded(robot):
    assert played(robot, game(THREE_FLOORS + "take"), lambda: robot.key(pygame.K_d)) == []
    assert "just taken" in str(robot.stack.notice)


def test_only_a_lone_person_is_spared_declining_the_mausoleum(robot):
    for players, moves in ((("human", "easy"), ["decline"]), (("human", "human"), [])):
        match = game(LAST_DEATHS, (JUNK, TOWER), players)
        scene = sit(robot, match)
        scene.look_as(0)
        scene.animator.table.update(60)
        assert match.record.moves[15:] == moves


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


def test_a_rivals_taken_card_is_remembered_until_it_is_played(tmp_path):
    took = turn("armory") + "take; discard garden;"
    assert controls(tmp_path, game(took))["hand:1"].label == "Max: 5 cards, with Armory"
    gone = took + turn("walls") + turn("walls", "discard armory")
    assert controls(tmp_path, game(gone))["hand:1"].label == "Max: 5 cards"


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


def test_a_score_is_counted_floor_by_floor():
    building = turn("garden", "build kitchen") + turn("walls") + turn("walls", "chapel 2")
    finish = finish_of(game(THREE_FLOORS + building + LAST_DEATHS + "decline; decline"))
    parts = [(part.label, part.value) for part in STORY.tally(finish, 0)]
    assert parts == [("Stairwell", 2), ("Walls", 2), ("Staircase", 3), ("Chapel", 4)]


@pytest.mark.parametrize(
    ("then", "move", "fact"),
    [
        (THREE_FLOORS + DRAWN, "build lords-tower", "makes room for your Armory"),
        (THREE_FLOORS + DRAWN, "chapel 2", "10 ahead. It locks out 41 points for you, and 44"),
        (
            turn("stairwell", "build stairwell") + turn("stairwell"),
            "draw",
            "no use for the Stairwell",
        ),
        (THREE_FLOORS + LAST_DEATHS, "decline", "6 points ahead"),
        (
            turn("stairwell", "build stairwell") + turn("stairwell"),
            "take",
            "keeps the Stairwell from the next player, who could build that card now",
        ),
        (
            turn("stairwell", "build stairwell") + turn("walls") + DRAWN,
            "discard armory",
            "Walls from the next player, who still needs that card. Your Walls can be built later",
        ),
    ],
)
def test_a_hints_reason_is_a_fact_of_the_position(then, move, fact):
    assert fact in str(STORY.reason(game(then).view(0), [move]))


def earned(built="", chapel=None, happened=(), winners=(0,)):
    view = replace(game().view(0), castles=(card_set(built.split()), 0), chapel=chapel)
    finish = Finish(view, happened, (0, 0), winners)
    return {feat.id for feat in PRESENTATION.achievements if feat.is_earned(finish, 0)}


def test_castles_earn_achievements():
    assert earned("walls courtyard entry-hall garden lords-tower armory map-room") == set()
    assert earned("staircase throne-room banquet-hall ball-room") == {"full-house"}
    assert earned("lords-tower ladys-tower") == {"lord-and-lady"}


def test_low_ceiling_takes_a_win_with_ones_own_chapel_below_the_towers():
    assert earned(chapel=Chapel(0, 3)) == {"low-ceiling"}
    assert not earned(chapel=Chapel(0, 4)) | earned(chapel=Chapel(1, 3))
    assert not earned(chapel=Chapel(0, 3), winners=[1])


def test_salvage_counts_only_discards_that_are_built_at_once():
    salvage = [events.Took(0, "walls"), events.Built(0, "walls", 2, 2)]
    other = [events.Took(0, "walls"), events.Built(0, "kitchen", 1, 1)]
    assert earned(happened=salvage * 5) == {"salvage"}
    assert not earned(happened=salvage * 4 + other)


def test_the_last_word_takes_a_mausoleum_begun_from_behind():
    behind, begun = events.Built(1, "stairwell", 1, 1), events.MausoleumBegun(0, (0, 1, 0))
    assert earned(happened=[behind, begun]) == {"last-word"}
    assert not earned(happened=[begun]) | earned(happened=[behind, begun], winners=[1])


def test_after_a_drag_is_cancelled_a_click_on_the_pile_discards_nothing(robot):
    deal = "card kitchen;card larder;card scullery;card dungeons;card armory;" * 2
    scene = sit(robot, match_of("castle", deal + "draw;card walls", ("human", "easy")))
    card, pile = (robot.stack.scene.focus.find(name).box for name in ("card:armory", "pile"))
    at = robot.stack.canvas.to_pixel
    for event in (
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at(card.centre), button=pygame.BUTTON_LEFT),
        pygame.Event(pygame.MOUSEMOTION, pos=at(pile.centre)),
        pygame.Event(pygame.WINDOWFOCUSLOST),
    ):
        pygame.event.post(event)
        robot.wait()
    robot.drag(pile.centre, pile.centre)
    assert scene.match.record.moves[-1] == "card walls"


def asked(match):
    table = PRESENTATION.table(Host(match.seats, None, Speaker(), Effects()), match.view(0))
    table.ask(table.view.legal)
    return table


def test_the_buttons_keep_their_places_through_a_turn():
    tables = [asked(game(then, options=DRAW_TWO)) for then in ("", OFFERED)]
    tables += [asked(game(THREE_FLOORS + DRAWN)) for _ in range(3)]
    tables[-1].suggest(["chapel 2"])
    tables[-2].suggest(["discard armory"])
    rows = [table.actions() for table in tables]
    assert len({tuple(action.width for action in row) for row in rows}) == 1
    for row in rows:
        assert [action.id for action in row[:3]] == ["action:take", "action:draw", "action:discard"]
        assert all(action.width and bool(action.moves) != bool(action.why_not) for action in row)
        assert sum(action.primary for action in row) == 1


def test_enter_discards_nothing_while_the_chapel_could_be_placed():
    hands = ("stairwell stairwell armory map-room chapel", ROOMS)
    match = game(turn("infirmary", "build stairwell") + turn("walls") + DRAWN, hands)
    assert {"chapel 1", "discard stairwell"} <= set(match.view(0).legal)
    assert not any(action.primary and action.moves for action in asked(match).actions())


@pytest.mark.parametrize(
    ("then", "rival", "moves"),
    [
        ("", "human", ["draw"]),
        (OFFERED, "easy", []),
        ("draw; card walls; card walls", "easy", ["reject walls"]),
        ("draw; card walls; card walls", "human", []),
    ],
)
def test_a_step_with_no_choice_needs_no_press_unless_that_tells_a_secret(then, rival, moves):
    assert asked(game(then, players=("human", rival), options=DRAW_TWO)).forced_moves() == moves


@pytest.mark.parametrize(
    ("then", "moves"),
    [(turn("armory") + turn("stairwell", "build stairwell"), ["mausoleum"]), (THREE_FLOORS, [])],
)
def test_enter_begins_the_mausoleum_from_behind_and_never_passes_it_up(then, moves):
    actions = asked(game(then + LAST_DEATHS)).actions()
    assert [move for action in actions if action.primary for move in action.moves] == moves


def test_a_hint_to_take_is_shown_on_the_pile():
    table = asked(game(THREE_FLOORS))
    table.suggest(["take"])
    assert [table.selection.look_of(move) for move in (Draw(), Take())] == [Look.LIT, Look.SELECTED]


def test_on_a_last_turn_the_coach_counts_only_points():
    view = game(THREE_FLOORS + LAST_DEATHS + "mausoleum;" + turn("armory") + turn("walls") + DRAWN)
    objection = STORY.objection(view.view(0), ["build kitchen"], ["build lords-tower"])
    assert str(objection) == "It scores 4 points, not 1."


def test_the_highlights_are_the_finest_floor_and_the_chapel():
    building = turn("garden", "build garden") + turn("walls") + turn("walls", "chapel 2")
    finish = finish_of(game(THREE_FLOORS + building + LAST_DEATHS + "decline; decline"))
    assert [str(highlight.text) for highlight in STORY.highlights(finish)] == [
        "Anne furnished the Walls: 4 points in all.",
        "Anne put the chapel on level 2.",
    ]


def test_the_recap_keeps_to_what_changed_the_table():
    happened = [
        events.ArchitectDied(1, 1),
        events.ArchitectDied(1, 2),
        events.Drew(1, None),
        events.Discarded(1, "walls"),
        events.Took(0, "walls"),
        events.Built(0, "walls", 2, 3),
        events.ChapelPlaced(1, 2, 4, 7),
        events.Discarded(0, "garden"),
    ]
    assert [(str(news.line.text), news.victims) for news in STORY.recap(happened)] == [
        ("Dame Berthe died: 2 architects are left.", ()),
        ("Anne built the Walls (+2).", ()),
        ("Max put the chapel on level 2.", (0,)),
        ("Anne discarded the Garden.", ()),
    ]


def test_a_rule_gets_its_tip_when_it_matters():
    swap = "take; discard {};" + turn("stairwell")
    swapped = turn("kitchen") + turn("armory") + swap.format("walls") + swap.format("staircase")
    matches = [
        game(DRAWN),
        game(OFFERED, options=DRAW_TWO),
        game(turn("kitchen") + turn("armory") + "take"),
        game(swapped),
    ]
    assert [[tip.id for tip in STORY.rule_tips(match.view(0))] for match in matches] == [
        [],
        ["castle-keep-one"],
        ["castle-just-taken"],
        ["castle-swapped-twice"],
    ]


@pytest.mark.parametrize("game_id", ["castle", "die-race"])
@without_pictures()
def test_a_lessons_gold_button_is_the_step_taught(robot, game_id):
    robot.app.navigator.start_lesson(game_id)
    scene, without_gold = robot.stack.scene, []
    for step in scene.lesson.steps:
        robot.wait()
        robot.settle()
        if step.moves:
            if not any(action.primary for action in scene.actions()):
                without_gold += step.moves
                robot.press("card:chapel")
            assert [action.moves for action in scene.actions() if action.primary] == [step.moves]
        robot.use(next(control for control in robot.controls if control.primary))
    assert without_gold == (["chapel 3"] if game_id == "castle" else [])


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

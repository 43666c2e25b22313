"""Playing Quarreling Corsairs on its table, by click, drag and key."""

from copy import deepcopy
from itertools import combinations
from math import dist

import pygame
import pytest
from pygame import Event, Surface

from game.match.record import Seat
from game.modes.lessons import Lesson
from game.rules import ALL, GAMES
from game.rules.corsairs import events
from game.rules.corsairs.atoll import SPACE_NAMED, SPACES, SPOTS
from game.rules.corsairs.rules import ROUTES
from game.tables.corsairs import PRESENTATION, stances, tips
from game.tables.corsairs.layout import CELLS, CENTRES
from game.tables.story import Finish
from game.tables.table import Host
from game.ui import art, bars
from game.ui.assets import shipped
from game.ui.canvas import Canvas
from game.ui.effects import Effects
from game.ui.geometry import PLAY_AREA
from game.ui.motion import Timeline
from game.ui.placement import SMALLEST
from game.ui.scene_stack import Scene, SceneStack
from game.ui.sound import Speaker
from game.ui.window import use_dummy_drivers
from tests.corsairs_support import HOUSE, SEVEN_PIECES, ashore, ends, give, marked, put, started
from tests.driving import LONG_NAMES, NAMES, layout_faults, running, without_pictures
from tests.support import play

STORY = PRESENTATION.story(NAMES, GAMES["corsairs"].rules(2))


class Sitting(Scene):
    """The mover at the table of any state, with the steps that they commit."""

    def __init__(self, state, names=NAMES):
        use_dummy_drivers()
        super().__init__(SceneStack(Surface(SMALLEST)))
        seats = [Seat(names[seat], "human", seat) for seat in range(state.players)]
        self.steps, view = [], state.view(state.actor)
        host = Host(seats, self.steps.append, self.stack.speaker, Effects())
        self.table = PRESENTATION.table(host, view)
        self.table.ask(view.legal)
        self.stack.start(self)
        self.stack.draw()

    def draw(self, c):
        self.table.draw(c)
        bars.bottom_bar(c, self.table.prompt(), self.table.actions())

    def drag(self, start, end):
        for name, kind in ((start, pygame.MOUSEBUTTONDOWN), (end, pygame.MOUSEBUTTONUP)):
            at = self.stack.canvas.to_pixel(self.focus.find(name).box.centre)
            self.stack.handle(Event(pygame.MOUSEMOTION, pos=at))
            self.stack.handle(Event(kind, pos=at, button=pygame.BUTTON_LEFT))
        self.stack.draw()
        return self

    def click(self, name):
        return self.drag(name, name)

    def keys(self, *names):
        self.stack.draw()
        for name in names:
            self.stack.handle(Event(pygame.KEYDOWN, key=getattr(pygame, f"K_{name}"), mod=0))
        self.stack.draw()
        return self

    @property
    def shown(self):
        return [text.text for text in self.stack.canvas.written]


def at_market(items="spice silk silk ruby ruby piece1"):
    return give(put(started(), 0, "6,2"), 0, items)


def beside_prey(points=3):
    state = give(put(started(), 0, "4,4"), 1, "silk")
    state.points[0] = points
    return state


def at_the_cross(gold):
    """Seat 1 is on the X with seven pieces and four spice, so the last piece makes 76."""
    state = put(marked("3,1"), 1, "4,2", "3,1")
    state.gold[0] = gold
    play(state, "end")
    return state


def test_a_click_sails_lands_and_walks_as_one_step():
    assert Sitting(started()).click("space:11,4").steps == [["sail 9,4", "walk 10,4", "walk 11,4"]]


def test_a_dragged_captain_makes_the_same_trip():
    assert Sitting(started()).drag("space:8,4", "space:10,4").steps == [["sail 9,4", "walk 10,4"]]


def test_a_ship_goes_alone_when_dragged_or_chosen():
    assert Sitting(ashore()).click("space:3,2").steps == [["sail 3,2", "walk 3,2"]]
    assert Sitting(ashore()).drag("space:2,2", "space:3,2").steps == [["sail 3,2"]]
    assert Sitting(ashore()).keys("v").click("space:3,2").steps == [["sail 3,2"]]


def test_a_drop_out_of_reach_plays_nothing():
    assert Sitting(started()).drag("space:8,4", "space:1,4").steps == []


def test_tab_and_the_number_keys_reach_the_nearest_spot_first():
    by_tab = Sitting(started()).keys("TAB")
    assert by_tab.focus.focused_id == "space:10,4"
    assert "2 actions" in by_tab.shown and "Sail 1 space. Go ashore." in " ".join(by_tab.shown)
    assert by_tab.keys("RETURN").steps == Sitting(started()).keys("1").steps != []


def test_open_water_is_reached_by_the_arrows_and_not_by_tab():
    sitting = Sitting(started())
    stops = [k.id for k in sitting.focus.controls if k.is_tab_stop and k.id.startswith("space:")]
    assert "space:9,4" not in stops and len(stops) < 20
    assert sitting.keys("LEFT", "LEFT", "RETURN").steps == [["sail 7,4", "sail 6,4"]]


def test_enter_digs_on_arrival_whatever_had_the_focus_before():
    state = started()
    sitting = Sitting(state).keys("TAB", "TAB", "1")
    play(state, sitting.steps[0])
    sitting.table.show(state.view(0))
    sitting.table.ask(state.moves())
    assert sitting.keys("RETURN").steps[1] == ["dig"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("space:1,4", "Too far to go with 5 actions"),
        ("dig", "ashore"),
        ("sell", "hold is empty"),
        ("attack", "share a space"),
    ],
)
def test_a_refusal_says_why(name, reason):
    sitting = Sitting(started()).click(name)
    assert sitting.steps == [] and reason in str(sitting.stack.notice)


def test_enter_and_a_click_on_the_captain_both_dig():
    assert Sitting(ashore()).keys("RETURN").click("space:2,1").steps == [["dig"], ["dig"]]


def test_enter_never_ends_a_turn_and_passing_a_whole_one_asks_first():
    assert Sitting(started(then="rum")).keys("RETURN", "RETURN", "SPACE", "SPACE").steps == []
    assert Sitting(started()).keys("e").steps == []
    assert Sitting(started()).keys("e", "e").steps == [["end"]]
    assert Sitting(started(then="rum")).keys("e").steps == [["end"]]


def test_sell_all_takes_the_best_stacks_first_and_keeps_the_pieces():
    sitting = Sitting(at_market()).keys("s")
    assert {"2 × (8 + 3) = 22", "2 × 4 = 8", "Sell all for 37"} <= set(sitting.shown)
    assert sitting.keys("RETURN").steps == [["sell ruby", "sell spice", "sell silk"]]


def test_sell_all_stops_at_the_actions_left():
    state = at_market()
    state.actions = 1
    assert Sitting(state).keys("s", "RETURN").steps == [["sell ruby"]]


def test_one_stack_is_sold_from_the_hold_or_by_its_key():
    assert Sitting(at_market()).click("tile:silk").keys("s", "2").steps == [["sell silk"]] * 2


def test_a_fight_shows_the_true_odds_and_rolls_the_chosen_dice():
    sitting = Sitting(beside_prey()).keys("a")
    assert {"50%", "75%", "88%"} <= set(sitting.shown)
    assert sitting.keys("2", "RETURN").steps == [["attack 1 2"]]


def test_dice_beyond_the_attack_points_are_refused():
    sitting = Sitting(beside_prey(points=2)).keys("a", "3")
    assert "only 2 attack points" in str(sitting.stack.notice)
    assert sitting.keys("RETURN").steps == [["attack 1 2"]]


def test_a_sale_or_an_attack_with_nothing_to_choose_takes_one_press():
    assert Sitting(at_market("ruby ruby")).keys("s").steps == [["sell ruby"]]
    sitting = Sitting(beside_prey(points=1))
    assert "50%" in str(sitting.table.prompt())
    assert sitting.keys("a").steps == [["attack 1 1"]]


def test_buttons_keep_their_places():
    def places(sitting):
        return [k.box for k in sitting.focus.controls if k.is_button and k.box.y > PLAY_AREA.bottom]

    hinted = Sitting(started())
    hinted.table.suggest(["sail 9,4"])
    others = hinted.keys(), Sitting(ashore()).keys("v"), *map(Sitting, (at_market(), beside_prey()))
    first = places(Sitting(ashore()))
    assert len(first) == 6 and all(places(sitting) == first for sitting in others)


def test_digging_the_x_while_behind_asks_first():
    sitting = Sitting(at_the_cross(gold=80)).keys("d")
    assert sitting.steps == [] and "lose by 6 to 8" in " ".join(sitting.shown)
    assert sitting.keys("RETURN").steps == []
    assert sitting.keys("d", "y").steps == [["dig"]]


@pytest.mark.parametrize(("gold", "is_urged"), [(0, True), (80, False)])
def test_only_a_winning_x_makes_dig_the_gold_button(gold, is_urged):
    actions = Sitting(at_the_cross(gold)).table.actions()
    assert next(it.primary for it in actions if it.id == "dig") == is_urged


def test_digging_the_x_while_ahead_does_not_ask():
    assert Sitting(at_the_cross(gold=0)).keys("d").steps == [["dig"]]


def test_the_last_rounds_are_announced():
    prompts = []
    for turns in (38, 40, 46):
        state = started()
        play(state, ends(turns))
        prompts.append(str(Sitting(state).table.prompt()))
    assert "round" not in prompts[0]
    assert prompts[1].startswith("4 rounds left!") and prompts[2].startswith("Last round!")


def test_a_hole_counts_down_the_viewers_turns():
    state, spot, waits = ashore(), SPACE_NAMED["2,1"], []
    play(state, "dig; tile silk")
    for _ in range(5):
        view = state.view(0)
        waits.append(tips.turns_closed(view, view.opening_turn(spot)))
        play(state, ends(2))
    assert waits == [4, 3, 2, 1, 0]


@pytest.mark.parametrize("keys", ["", "TAB", "v", "s", "a", "a 2", "e"])
def test_drawing_twice_changes_nothing(keys):
    state = give(put(put(at_market(), 0, "6,3", "6,2"), 1, "6,2"), 1, "idol")
    state.points[0] = 3
    sitting = Sitting(state).keys(*keys.split())
    display, focused = deepcopy(sitting.table.display), sitting.focus.focused_id
    pixels = pygame.image.tobytes(sitting.stack.canvas.surface, "RGB")
    sitting.stack.draw()
    assert (sitting.table.display, sitting.focus.focused_id) == (display, focused)
    assert pygame.image.tobytes(sitting.stack.canvas.surface, "RGB") == pixels
    assert sitting.steps == []


def test_next_target_goes_round_the_victims_with_the_most_dice():
    state = give(put(put(started(then="rum"), 0, "6,0"), 1, "6,0"), 1, "silk")
    assert Sitting(state).keys("a", "n", "RETURN").steps == [["attack galleon 3"]]
    assert Sitting(state).keys("a", "1", "n", "n", "RETURN").steps == [["attack 1 3"]]


def test_the_fullest_dialogs_fit_the_smallest_window():
    state = started(4)
    for seat in range(4):
        give(put(state, seat, "6,0"), seat, f"spice silk pearl goblet ruby idol piece{seat + 1}")
    assert layout_faults(Sitting(state, LONG_NAMES).keys("a").stack.canvas) == []
    assert layout_faults(Sitting(put(state, 0, "6,2"), LONG_NAMES).keys("s").stack.canvas) == []


@pytest.mark.parametrize(("ship", "captain"), [("6,0", "6,0"), ("6,2", "6,2"), ("7,2", "6,1")])
def test_figures_that_share_a_space_stand_apart(ship, captain):
    state = started(4)
    for seat in range(4):
        put(state, seat, ship, captain)
    arranged = stances.arranged(state.view(None), [False] * 4)
    for kind in ("ship", "captain"):
        places = [stance.at for figure, stance in arranged.items() if figure.kind == kind]
        assert min(dist(*pair) for pair in combinations(places, 2)) >= 28


def test_the_last_chest_is_counted_in_and_its_galleon_leaves():
    state = put(started(), 0, "6,0")
    state.chests[0] = 1
    sitting, timeline, purses = Sitting(state), Timeline(), []
    table = sitting.table
    play(state, "attack galleon 1")
    table.show(state.view(0))
    for event in state.play("roll 6"):
        timeline.play(table.animate(event, state.view(0)))
        while timeline.is_playing:
            table.draw(sitting.stack.canvas)
            timeline.draw(sitting.stack.canvas)
            timeline.advance(0.1)
            purses.append(table.display.view.pirates[0].gold)
    assert purses == sorted(purses) and purses[-1] == 12 and len(set(purses)) > 2
    assert table.display.stances == stances.arranged(state.view(0), table.display.facing_left)


def test_the_painted_islands_are_where_the_map_has_land():
    picture = art.load_sprite("corsairs/atoll", (1920, 888))

    def is_land(space):
        around = pygame.Rect(CELLS[space].inset(30).moved(0, -72))
        _, green, blue, _ = pygame.transform.average_color(picture, around)
        return green > blue + 50

    assert [space for space in SPACES if is_land(space)] == list(SPOTS)


@pytest.mark.parametrize("route", ["rim", "lagoon"])
def test_the_board_shows_the_route_in_force(route):
    view = started(options={"galleon-route": route}).view(None)
    seats = [Seat(NAMES[seat], "human", seat) for seat in range(2)]
    c = Canvas.for_window(Surface(SMALLEST))
    PRESENTATION.table(Host(seats, None, Speaker(), Effects()), view).draw(c)
    surface = c.finish()

    def is_dotted(name):
        x, y = c.to_pixel(CENTRES[SPACE_NAMED[name]])
        return any(surface.get_at((round(x) + dx, round(y))).r > 150 for dx in range(-6, 7))

    assert [is_dotted(name) for name in ("4,0", "8,8")] == [route == "rim"] * 2
    assert [is_dotted(name) for name in ("8,2", "4,6")] == [route == "lagoon"] * 2


@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
def test_a_painted_route_passes_through_its_spaces_and_no_others(route):
    name = f"corsairs/route-{route.name}"
    box = art.sprite_box(name)
    picture = art.load_sprite(name, (box.w, box.h))

    def is_painted(space):
        around = pygame.Rect(CELLS[space].inset(33, 25).moved(-box.x, -box.y))
        return pygame.mask.from_surface(picture, 40).overlap(
            pygame.Mask(around.size, True), around.topleft
        )

    assert {space for space in SPACES if is_painted(space)} == set(route.spaces)


def test_tips_hints_and_the_tally_follow_the_options():
    state = put(started(options={**HOUSE, "chest-gold": 19, "duel-gold": 7}), 0, "3,2")
    view = state.view(0)
    story = PRESENTATION.story(NAMES, view.rules)
    assert "2 chests of 19 gold" in str(Sitting(state).focus.find("space:3,2").label)
    assert "Win 19 gold." in str(Sitting(state).focus.find("attack").tip)
    assert (
        str(story.reason(view, ["attack galleon 1"])) == "This attack wins 19 gold 33% of the time."
    )
    finish = finished(give(put(state, 0, "3,2", "3,1"), 1, SEVEN_PIECES), "dig; tile piece8")
    assert story.tally(finish, 1)[0].tip.startswith("7 at the start")


def test_a_lost_fight_is_told_as_a_miss():
    fought = play(beside_prey(), "attack 1 2; roll 1; roll 3")[0]
    assert str(STORY.tell(fought).text) == "Anne attacked Max. Needed 4+, rolled 1 and 3: a miss."


def test_the_log_tells_a_trip_where_it_lands_or_stops():
    trip = ["sail 9,4", "walk 10,4", "walk 9,4", "sail 8,4", "sail 8,5"]
    state = started()
    lines = [STORY.tell(event) for move in trip for event in state.play(move)]
    assert [str(line.text) for line in lines if line] == [
        "Anne went ashore at Jungle Isle.",
        "Anne sailed to the waters off Skull Rock.",
    ]


def test_a_hint_names_its_whole_step_and_what_it_pays():
    view = give(put(started(), 0, "7,2"), 0, "ruby ruby silk").view(0)
    moves = ["sail 6,2", "sell ruby", "sell silk"]
    assert STORY.step(view, moves) == "Go to the north market and sell rubies and silk"
    assert str(STORY.reason(view, moves)) == "That pays 26 gold, 16 more than unsold."


def test_a_hint_that_only_moves_says_what_it_brings_near():
    view, moves = ashore().view(0), ["walk 3,1", "end"]
    assert STORY.step(view, moves) == "Walk to another spot. End the turn"
    assert str(STORY.reason(view, moves)).startswith("Next turn, an open spot is right there")


def test_the_lesson_teaches_the_house_rules_and_sending_the_ship_alone():
    lesson = Lesson(shipped("saves") / "lessons", "corsairs")
    rules = GAMES["corsairs"].rules(2, HOUSE)
    assert lesson.match.view(0).rules == rules
    assert any(f"chests of **{rules.chest_gold} gold**" in step.say for step in lesson.steps)
    assert any(step.button == "move-ship" for step in lesson.steps)


@without_pictures()
def test_the_gold_button_or_else_a_click_plays_each_step_of_the_lesson(tmp_path):
    with running(tmp_path) as robot:
        robot.app.navigator.start_lesson("corsairs")
        scene = robot.stack.scene
        for number, step in enumerate(scene.lesson.steps, 1):
            robot.wait()
            robot.settle()
            for _ in range(2):
                gold = [control for control in robot.controls if control.primary]
                if scene.lesson.number < number and gold:
                    robot.use(gold[0])
                elif scene.lesson.number < number:
                    robot.press(f"space:{step.moves[-1].split()[1]}")
            assert scene.lesson.number == number, step.say


def test_the_most_rs_start():
    rule = PRESENTATION.start_rule
    assert rule.starter(["Anne", "Mary", "Roger", "Barry"]) == 2
    assert rule.remark("Roger") == "2 R"


def finished(state, moves):
    happened = [event for move in moves.split("; ") for event in state.play(move)]
    assert isinstance(happened[-1], events.Finished)
    return Finish(state.view(ALL), happened, state.scores(), state.winners())


def feats(finish, seat):
    return {feat.id for feat in PRESENTATION.achievements if feat.is_earned(finish, seat)}


def test_selling_stealing_and_ending_well_earn_their_feats():
    state = put(give(at_market("ruby ruby ruby"), 1, SEVEN_PIECES), 1, "6,2")
    state.gold[0] = 20
    moves = "sell ruby; attack 1 1; roll 6; steal piece1; walk 6,1; dig; tile piece8"
    finish = finished(state, moves)
    assert feats(finish, 0) == {"market-day", "light-fingers", "sold-out", "last-word"}
    assert feats(finish, 1) == set()


def test_two_chests_earn_a_feat_and_a_losing_last_dig_earns_none():
    state = put(give(started(), 1, SEVEN_PIECES), 0, "6,0")
    raids = "attack galleon 1; roll 6; rum; end; end; sail 7,0; sail 8,0; attack galleon 1; roll 5"
    assert feats(finished(state, f"{raids}; walk 8,1; dig; tile piece8"), 0) == {"spanish-gold"}


def test_the_tally_shows_each_unsold_good_at_half_its_value():
    state = give(give(ashore(), 0, "ruby ruby spice"), 1, SEVEN_PIECES)
    parts = STORY.tally(finished(state, "dig; tile piece8"), 0)
    assert [part[:2] for part in parts] == [
        (0, "gold"),
        (2, "1 spice"),
        (8, "2 rubies"),
        (8, "1 piece"),
    ]

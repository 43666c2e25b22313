"""Playing Quarreling Corsairs on its table, by click, drag and key."""

from copy import deepcopy

import pygame
import pytest

from game.rules.corsairs.atoll import SPACE_NAMED
from game.tables.corsairs.layout import CELLS
from game.ui.geometry import PLAY_AREA
from tests.corsairs_support import (
    HOUSE,
    ashore,
    at_market,
    beside_prey,
    ends,
    give,
    marked,
    named,
    put,
    started,
)
from tests.driving import LONG_NAMES, layout_faults
from tests.support import play
from tests.tables.corsairs_sitting import Sitting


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


def crowded_market():
    """Seats 0 and 1 are moored at the market, between the other two. Captain 0 is ashore."""
    state = put(put(put(started(4, options=HOUSE), 0, "6,2", "6,1"), 1, "6,2"), 2, "7,2")
    return give(give(put(state, 3, "5,2"), 1, "silk"), 3, "ruby")


def test_a_figure_that_lies_over_a_neighbouring_space_still_stands_for_its_own():
    sitting = Sitting(crowded_market())
    assert not CELLS[SPACE_NAMED["6,2"]].holds(sitting.focus.find("ship:1").box.centre)
    assert sitting.click("ship:1").drag("ship:0", "space:6,3").steps == [["walk 6,2"], ["sail 6,3"]]


def test_a_figure_dropped_on_another_goes_to_that_ones_space():
    assert Sitting(crowded_market()).drag("captain:0", "ship:1").steps == [["walk 6,2"]]


def test_a_click_on_a_cost_goes_where_the_cost_leads():
    sitting = Sitting(crowded_market())
    reach = sitting.table.display.selection.captain_reach
    for space in reach.cost_boxes:
        assert sitting.click(f"cost:{named([space])}").steps[-1] == list(reach.trips[space].moves)
    assert len(sitting.steps) > 3


def gold_button(state):
    return [action.id for action in Sitting(state).table.actions() if action.primary]


def test_an_unarmed_pirate_beside_prey_is_led_to_the_rum_if_there_is_time_to_attack():
    state = beside_prey(points=0)
    assert gold_button(state) == ["rum"] and "rum" in str(Sitting(state).table.prompt())
    state.actions = 1
    assert gold_button(state) == []


def test_enter_does_not_spend_the_turns_attack_on_a_lone_ships_one_die():
    state = put(beside_prey(), 0, "4,4", "6,2")
    assert gold_button(beside_prey()) == ["attack"] and gold_button(state) == []
    assert str(Sitting(state).table.prompt()) == "Attack Max (50%), or move on."

"""What the atoll shows: the reach, the plates, the markets, a journey, a fight and the recap."""

from itertools import pairwise
from math import dist

import pygame
import pytest
from pygame import Surface

from game.match.record import Seat
from game.rules.corsairs.atoll import DOCKS, NEIGHBOURS, SPACE_NAMED, SPACES, WATER
from game.rules.corsairs.atoll import NAMES as SPACE_NAMES
from game.tables.corsairs import PRESENTATION, layout
from game.tables.corsairs.drawing import figures
from game.tables.corsairs.drawing.bright_water import draw_bright_water
from game.tables.corsairs.layout import CENTRES
from game.tables.corsairs.stances import Figure
from game.tables.table import Host
from game.ui import art
from game.ui.canvas import Canvas
from game.ui.effects import Effects
from game.ui.motion import Timeline
from game.ui.placement import SMALLEST
from game.ui.sound import Speaker
from tests.corsairs_support import HOUSE, ashore, give, named, put, started
from tests.driving import LONG_NAMES, NAMES, layout_faults, without_pictures
from tests.support import play

STORY = PRESENTATION.story(NAMES, started().rules)


def table_of(state, viewer=0, names=NAMES):
    seats = [Seat(names[seat], "human", seat) for seat in range(state.players)]
    return PRESENTATION.table(Host(seats, None, Speaker(), Effects()), state.view(viewer))


def drawn(table, text_size=1.0):
    c = Canvas.for_window(Surface(SMALLEST))
    c.text_size = text_size
    with without_pictures():
        table.draw(c)
    return c


def frames(table, state, moves, seconds=1 / 60):
    """Animate a step as the screen does, stopping at each frame."""
    beats = [(state.play(move), state.view(0)) for move in moves.split("; ")]
    to_come, timeline = [event for events, _ in beats for event in events], Timeline()
    for events, after in beats:
        for event in events:
            table.upcoming = to_come = to_come[1:]
            timeline.play(table.animate(event, after))
            while timeline.is_playing:
                yield
                timeline.advance(seconds)
        table.show(after)


def reach_of(state):
    table = table_of(state)
    table.ask(state.moves())
    return table.display.selection.captain_reach


def test_the_bright_water_is_exactly_the_water_within_reach():
    spaces = frozenset(reach_of(started(then="rum")).trips)
    c = Canvas(art.blank((960, 540)), 0.5)
    draw_bright_water(c, spaces)
    picture = c.finish()
    lit = {space for space in SPACES if picture.get_at(c.to_pixel(CENTRES[space])).a}
    assert lit == spaces & WATER


def test_a_cost_is_shown_only_where_an_action_would_be_left_to_use():
    state = give(give(put(started(), 1, "7,4"), 0, "ruby"), 1, "silk")
    state.actions = 3
    reach = reach_of(state)
    assert SPACE_NAMED["6,2"] in reach.trips
    assert (named(reach.errands), named(reach.fights)) == ("10,4", "7,4")
    state.actions, state.points[0] = 2, 0
    assert not reach_of(state).fights


def test_a_plate_shows_gold_and_pieces_and_counts_the_hidden_goods():
    state = give(started(), 1, "piece1 piece2 ruby idol silk")
    plate = [t.text for t in drawn(table_of(state)).written if layout.NAME_TAGS[1].overlaps(t.box)]
    assert {str(state.gold[1] + 16), "+ 3 tiles"} <= set(plate)


def test_the_text_size_reaches_plates_costs_and_the_panel():
    state = give(started(), 1, "piece1 ruby")
    table = table_of(state)
    table.ask(state.moves())
    small, large = ({t.text: t.box.h for t in drawn(table, size).written} for size in (1, 1.5))
    assert all(large[text] > small[text] * 1.1 for text in ("12", "+ 1 tile", "3", "5 left"))


@pytest.mark.parametrize("market", [0, 1])
def test_no_crowd_on_or_beside_a_market_hides_its_stalls(market):
    def stalls(table, stances):
        c, table.display.stances = Canvas(art.blank((480, 400)), 0.5), stances
        figures.draw_figures(c, table.display, table.seats)
        return c.finish().subsurface(c.to_rect(figures.stalls_of(stances[itself])))

    itself, dock = Figure("market", market), DOCKS[market]
    for space in (dock, *NEIGHBOURS[dock]):
        for visitors in (1, 4):
            state = started(4, options=HOUSE)
            for seat in range(visitors):
                put(
                    state, seat, SPACE_NAMES[space] if space in WATER else "6,4", SPACE_NAMES[space]
                )
            table = table_of(state)
            stances = table.display.stances
            crowded, alone = stalls(table, stances), stalls(table, {itself: stances[itself]})
            solid = pygame.mask.from_surface(alone, 245)
            same = pygame.mask.from_threshold(crowded, "black", (3, 3, 3, 255), alone)
            # The rest is the awnings' soft edge.
            assert solid.overlap_area(same, (0, 0)) > 0.96 * solid.count() > 300


@pytest.mark.parametrize("beside", ["5,2", "7,2"])
def test_a_ship_moors_on_the_side_of_a_market_where_no_neighbour_hides_it(beside):
    stances = table_of(put(put(started(), 0, "6,2"), 1, beside)).display.stances
    assert dist(stances[Figure("ship", 0)].at, stances[Figure("ship", 1)].at) > 112


def test_a_lessons_outline_goes_round_a_ships_mast():
    state = started()
    table = table_of(state)
    table.ask(state.moves())
    [outline] = [control.box for control in drawn(table).controls if control.id == "figures:8,4"]
    ship = art.sprite_box("corsairs/ship-0").moved(*table.display.stances[Figure("ship", 0)].at)
    assert outline.encloses(ship.inset(4))


def test_a_trip_is_one_journey_that_never_stops_or_jumps():
    state = started()
    table, captain = table_of(state), Figure("captain", 0)
    trip = frames(table, state, "sail 8,3; sail 9,3; walk 10,3; walk 10,4")
    places = [table.display.stances[captain].at for _ in trip]
    strides = [dist(*pair) for pair in pairwise([*places, table.display.stances[captain].at])]
    assert len(places) < 60 and min(strides[:-1]) > 0 and max(strides) < 30
    assert list(frames(table, state, "walk 10,5")), "the next trip is shown too"


def fight_frames(rolls, names=NAMES):
    state = give(put(started(), 0, "4,4"), 1, "silk piece1")
    state.points[0] = 3
    table = table_of(state, names=names)
    moves = "; ".join(["attack 1 3", *(f"roll {roll}" for roll in rolls)])
    return (table for _ in frames(table, state, moves, 0.2))


def test_a_fight_shows_one_die_at_a_time_with_the_chance_that_is_left():
    verdicts = ["3 dice: 88%", "2 dice: 75%", "Last die: 50%", "Hit!"]
    shown = [t.text for table in fight_frames([1, 3, 6]) for t in drawn(table).written]
    assert [text for text in dict.fromkeys(shown) if text in verdicts] == verdicts


def test_the_wait_for_a_die_does_not_tell_how_it_will_land():
    def frames_in_doubt(rolls):
        fights = (table.display.fight for table in fight_frames(rolls))
        return sum(fight.dice_left > 0 for fight in fights if fight)

    assert frames_in_doubt([1, 3, 6]) == frames_in_doubt([1, 3, 2])


def test_a_fight_fits_the_largest_text_and_has_no_tips_from_the_board_over_it():
    c = drawn(next(t for t in fight_frames([1, 1, 1], LONG_NAMES) if t.display.fight), 1.5)
    assert layout_faults(c) == []
    assert not [control for control in c.controls if control.id.startswith("space:")]


def test_a_fights_stage_never_covers_its_space():
    assert not any(layout.fight_stage(at).overlaps(layout.CELLS[at]) for at in SPACES)


def test_the_recap_names_a_robbery_for_its_victim_and_drops_the_trips_round_it():
    state = give(put(started(), 1, "7,4"), 1, "ruby")
    moves = "sail 7,4; attack 1 1; roll 6; steal ruby; sail 6,4; end; sail 8,4; sail 9,4; end"
    robbery, trip = STORY.recap([event.seen_by(1) for event in play(state, moves)])
    assert (str(robbery.line.text), robbery.victims) == ("Anne robbed Max of a ruby.", (1,))
    assert str(trip.line.text) == "Max went to the waters off Jungle Isle."
    assert robbery.weight > trip.weight


def test_the_recap_sums_up_a_turns_digs():
    happened = play(ashore(), "dig; tile silk; walk 3,1; dig; tile ruby; end")
    assert [str(news.line.text) for news in STORY.recap(happened)] == ["Anne dug up 2 tiles."]


def test_a_rule_gets_its_tip_when_it_matters():
    def tips_at(state):
        return [tip.id for tip in STORY.rule_tips(state.view(0))]

    alone = give(put(started(then="rum"), 0, "4,4", "2,4"), 1, "silk")
    unarmed = give(started(), 0, "silk")
    unarmed.points[0] = 0
    assert tips_at(started()) == []
    assert (tips_at(alone), tips_at(unarmed)) == (["corsairs-lone-ship"], ["corsairs-unarmed"])

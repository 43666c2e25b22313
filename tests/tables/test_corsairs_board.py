"""What the atoll shows: the map, the reach, the plates, crowds, a journey and a fight."""

from itertools import combinations, pairwise, product
from math import dist

import pygame
import pytest
from pygame import Surface

from game.match.record import Seat
from game.rules.corsairs.atoll import DOCKS, NEIGHBOURS, SPACE_NAMED, SPACES, SPOTS, WATER
from game.rules.corsairs.atoll import NAMES as SPACE_NAMES
from game.rules.corsairs.rules import ROUTES
from game.tables.corsairs import PRESENTATION, layout, stances, tips
from game.tables.corsairs.drawing import figures
from game.tables.corsairs.drawing.bright_water import draw_bright_water
from game.tables.corsairs.footprints import chest_count_box, footprints_of
from game.tables.corsairs.layout import CELLS, CENTRES
from game.tables.corsairs.stances import Figure
from game.tables.table import Host
from game.ui import art
from game.ui.canvas import Canvas
from game.ui.effects import Effects
from game.ui.focus import Focus
from game.ui.motion import Timeline
from game.ui.placement import SMALLEST
from game.ui.sound import Speaker
from tests.corsairs_support import (
    HOUSE,
    ashore,
    ends,
    give,
    named,
    put,
    started,
)
from tests.driving import LONG_NAMES, NAMES, layout_faults, without_pictures
from tests.support import play
from tests.tables.corsairs_sitting import Sitting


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
        return c.finish().subsurface(c.to_rect(stances[itself].place(layout.MARKET_STALLS)))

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
    [outline] = [it.box for it in drawn(table).controls if it.id == "outline:8,4:ship:0"]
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


def test_a_hole_counts_down_the_viewers_turns():
    state, spot, waits = ashore(), SPACE_NAMED["2,1"], []
    play(state, "dig; tile silk")
    for _ in range(5):
        view = state.view(0)
        waits.append(tips.turns_closed(view, view.opening_turn(spot)))
        play(state, ends(2))
    assert waits == [4, 3, 2, 1, 0]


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


@pytest.mark.parametrize("raiders", [1, 2, 3, 4])
def test_a_galleons_count_of_chests_hides_no_raider(raiders):
    state = started(4, options=HOUSE)
    for seat in range(raiders):
        put(state, seat, "3,2")
    display = table_of(state).display
    count = chest_count_box(display.stances[Figure("galleon", 0)])
    ships = [it for it in footprints_of(display.view, display.stances) if it.figure.kind == "ship"]
    assert all(count.within(ship.solid).area < 0.15 * ship.solid.area for ship in ships)


def test_costs_keep_off_the_ships_round_a_market():
    state = put(put(put(started(4, options=HOUSE), 0, "6,2", "6,1"), 1, "6,2"), 2, "5,2")
    table = table_of(give(give(state, 1, "silk"), 2, "ruby"))
    table.ask(state.moves())
    boxes = table.display.selection.captain_reach.cost_boxes
    ships = [
        it for it in footprints_of(table.view, table.display.stances) if it.figure.kind == "ship"
    ]
    for name, ship in product(("5,2", "6,2"), ships):
        assert boxes[SPACE_NAMED[name]].within(ship.solid).area < 0.1 * ship.solid.area


def test_no_tip_comes_up_where_the_pointer_was_left_while_rivals_play():
    def tip_at(space):
        focus = Focus()
        focus.by_keys, focus.focused_id = True, f"space:{space}"
        table_of(ashore()).draw(c := Canvas.for_window(Surface(SMALLEST), focus))
        return next(control.tip for control in c.controls if control.id == focus.focused_id)

    assert not tip_at("2,1") and tip_at("3,1")


def test_a_fight_names_its_stake_as_the_viewer_knows_it():
    state = give(started(), 1, "silk")
    stakes = [str(tips.about_prize(state.view(viewer), 1)) for viewer in (0, 1)]
    assert stakes == ["At stake: a tile", "At stake: some silk"]

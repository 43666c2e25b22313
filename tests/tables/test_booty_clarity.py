"""Booty's table is quick to use and easy to read: stacks, Undo, odds, and nothing in the way."""

from itertools import product
from statistics import fmean

import pytest

from game.rules.booty.events import Hit, Wrecked
from game.rules.booty.moves import Order
from game.rules.booty.pieces import AFT, BOW, FORE, SAIL, SECTIONS, STERN
from game.rules.booty.plans import deployments_behind
from game.scenes.play.lesson import LessonScene
from game.tables.booty import layout
from game.tables.booty.display import Display
from game.tables.booty.drawing import arcs
from game.tables.booty.odds import shot_odds
from game.tables.booty.story import BootyStory
from game.ui import tips
from game.ui.geometry import PLAY_AREA
from tests.booty_support import IDLE, aim, battle, deploy, rolls, ship
from tests.driving import NAMES, match_of, running, sit, without_pictures
from tests.support import play
from tests.tables.booty_desk import GUNS, Desk, aiming, second_round


@pytest.fixture(autouse=True, scope="module")
def _nothing_is_painted():
    with without_pictures():
        yield


@pytest.mark.parametrize(
    "move_stack",
    [
        lambda desk: desk.drag("section:0:fore", "gauge:0:bow"),
        lambda desk: desk.click("gauge:0:fore", "section:0:bow"),
        lambda desk: desk.keys("45"),
    ],
    ids=["drag", "clicks", "keys"],
)
def test_a_whole_stack_moves_at_once(move_stack):
    desk = Desk(second_round())
    move_stack(desk)
    assert desk.confirm() == deploy("sail stern bow stern aft bow")


def test_all_hands_go_to_one_section():
    desk = Desk(battle(ship(), ship()))
    desk.keys("a3")
    assert desk.confirm() == deploy("sail " * 6)


def test_all_shots_at_a_section_move_at_once():
    desk = Desk(aiming(ship(), ship()))
    desk.keys("113")
    desk.drag("volley:1:bow", "gauge:1:stern")
    assert desk.confirm() == aim(1, "sail stern stern")


def test_one_choice_aims_a_whole_side_and_each_further_one_splits_it():
    desk = Desk(aiming(*[ship()] * 3))
    desk.click("section:1:bow", "section:2:aft", "section:1:stern")
    assert desk.confirm() == [*aim(1, "stern stern bow"), *aim(2, "aft aft aft")]


def test_a_choice_never_moves_a_shot_that_was_aimed_by_itself():
    desk = Desk(aiming(ship(), ship()))
    desk.drag("cannon:sail", "section:1:stern")
    desk.click("section:1:bow")
    assert desk.confirm() == aim(1, "bow stern bow")


def test_a_sections_tip_gives_the_odds_of_all_that_a_click_would_aim():
    desk = Desk(aiming(ship(), ship(stern=6)))
    promise = str(desk["gauge:1:stern"].tip).splitlines()[-1]
    desk.click("section:1:stern")
    draft = desk.table.display.draft
    odds = [draft.odds(gun, STERN) for gun in draft.guns]
    damage, chance = sum(each.mean_damage for each in odds), odds[0].wreck_chance
    assert promise == (
        f"3 shots would do {damage:.1f} damage on average, for a {chance:.0%} chance to wreck it."
    )


def test_undo_takes_back_a_hints_layout_and_then_each_placement(tmp_path):
    with running(tmp_path) as robot:
        table = sit(robot, match_of("booty", players=["human", "easy"])).animator.table
        draft, plans = table.display.draft, []
        for change in (
            lambda: robot.press("gauge:0:aft"),
            lambda: robot.press("gauge:0:bow"),
            lambda: table.suggest(deploy(GUNS)),
        ):
            plans.append(draft.plan)
            change()
        for plan in reversed(plans):
            assert draft.plan != plan
            robot.press("undo")
            assert draft.plan == plan
        assert robot.stack.scene.focus.find("undo").why_not


def test_undo_takes_back_an_aim_and_a_change_of_the_spared_ship():
    desk = Desk(aiming(*[ship()] * 4))
    desk.keys("1")
    draft, place = desk.table.display.draft, desk["gauge:3:bow"].box
    before = draft.aims
    desk.keys("2sc")
    for _ in range(3):
        assert draft.aims != before
        desk.table.take_back()
    desk.table.update(1)
    desk.draw()
    assert (draft.aims, desk["gauge:3:bow"].box) == (before, place)


@pytest.mark.parametrize("number", [1, 22], ids=["calm", "storm"])
def test_the_odds_are_those_of_every_hidden_crew_and_every_roll(number):
    ships = ship(), ship("gunner swabbie cook", aft=7, fore=0)
    plans = deploy(GUNS, "stern aft - bow - - cook")
    view = battle(*ships, number=number, moves=plans).view(0)
    # The enemy aims at our gunner, as the odds take him to.
    orders = [*aim(1, "aft aft bow"), *aim(0, "fore fore", "sail aft")]
    damages, wrecks = [], []
    for hidden in deployments_behind(view.musters[1], ships[1]):
        aimed = battle(*ships, number=number, moves=[*deploy(GUNS), *hidden.moves(), *orders])
        for faces in product(range(1, 7), range(1, 9)):
            state = aimed.copy()
            events = [event for move in rolls(*faces, 1, 1, 1) for event in state.play(move)]
            damages.append(next(event.damage for event in events if isinstance(event, Hit)))
            wrecks.append(
                any(isinstance(e, Wrecked) and (e.seat, e.section) == (1, AFT) for e in events)
            )
    plan = [Order(FORE, 1, AFT), Order(SAIL, 1, AFT), Order(AFT, 1, BOW)]
    assert 0 < fmean(wrecks) < 1
    assert shot_odds(view, 0, plan[0], plan) == pytest.approx((fmean(damages), fmean(wrecks)))


def test_the_odds_do_not_depend_on_who_is_under_the_cloaks():
    def tags(hidden):
        desk = Desk(battle(ship(), ship(aft=6), moves=deploy(GUNS, hidden)))
        desk.keys("444")
        return desk.draw(), str(desk["shot:1:aft"].tip)

    assert tags("fore aft bow aft bow bow") == tags("fore bow aft bow aft bow")


@pytest.mark.parametrize("table", layout.BY_PLAYERS.values(), ids=list(map(str, layout.BY_PLAYERS)))
def test_no_sum_tag_or_list_covers_a_crew_however_it_stands(table):
    covers = [*table.sum_rows, *(b.loss(section) for b in table.berths for section in SECTIONS)]
    covers += [berth.tags for berth in table.berths[1:]]
    assert not any(table.crew_list.overlaps(table.berths[0].crew_box(s, 6)) for s in SECTIONS)
    for berth, section, head_count in product(table.berths, SECTIONS, range(1, 7)):
        crew = berth.crew_box(section, head_count)
        assert not any(crew.overlaps(cover) for cover in covers)
        assert crew.y > PLAY_AREA.y - 8


@pytest.mark.parametrize(("players", "seat"), [(2, 0), (2, 1), (4, 1), (4, 3)])
def test_a_sections_tip_leaves_the_section_in_view(players, seat):
    desk = Desk(aiming(*[ship()] * players))
    gauge = desk[f"gauge:{seat}:sail"]
    desk.focus.point_at(gauge.box.centre)
    desk.draw()
    section, before = desk[f"section:{seat}:sail"].box, len(desk.canvas.written)
    tips.explain(desk.canvas, gauge)
    written = desk.canvas.written[before:]
    assert written
    assert not any(text.box.overlaps(section) for text in written)


def test_no_aim_crosses_the_spared_ship_whichever_it_is():
    desk = Desk(aiming(*[ship()] * 4))
    draft, vessels, seen = desk.table.display.draft, desk.table.display.vessels, set()
    for _ in range(3):
        seen.add(draft.spared)
        spared = vessels[draft.spared].berth
        ship_box = spared.card.joined(spared.crew_box(SAIL, 6)._replace(y=PLAY_AREA.y))
        for gun, target in product(draft.guns, SECTIONS):
            berth = vessels[gun.enemy].berth
            muzzle, tag = vessels[0].berth.muzzle(gun.cannon), berth.tag(gun.cannon).centre
            path = [
                *arcs.rise(muzzle, tag, berth.climb),
                *arcs.fall(tag, berth.gun(target), berth.climb),
            ]
            assert not any(map(ship_box.holds, path))
        desk.keys("s")
    assert seen == {1, 2, 3}


def test_the_ships_stay_where_they_were_aimed_at():
    desk = Desk(aiming(*[ship()] * 4))
    desk.keys("s111111")
    places = [vessel.berth for vessel in desk.table.display.vessels]
    play(desk.state, desk.confirm())
    desk.animator.rest(desk.state.view(0))
    assert [vessel.berth for vessel in desk.table.display.vessels] == places


def test_the_ships_stay_where_they_are_when_the_person_sinks_and_looks_on():
    state = aiming(ship(fore=1), *[ship()] * 3, own=IDLE)
    desk = Desk(state)
    desk.keys("s11")
    places = desk.table.display.berths(desk.table.display.draft.aims)
    play(state, desk.confirm())
    while state.round == 1:
        # Rivals spare the last ship on offer and fire at the fore, and every die rolls its best.
        moves = state.moves()
        state.play(next((move for move in moves if move.endswith("fore")), moves[-1]))
    assert not state.is_in(0)
    onlookers = Display(desk.table.display.seats, near_seat=0)
    onlookers.rebuild(state.view(None))
    assert onlookers.berths() == places


def test_the_first_wreck_drifts_to_the_back():
    desk, was_adrift = Desk(aiming(ship(), ship(), ship(), ship(fore=1))), []
    back, moves = desk.table.display.vessels[2].berth, []
    for seat, spared in enumerate((2, 0, 0, 0)):
        moves.append(f"spare {spared}")
        for enemy in sorted({0, 1, 2, 3} - {seat, spared}):
            moves += aim(enemy, "fore - -" if (seat, enemy) == (0, 3) else "- - -")
    desk.watch(
        [*moves, *rolls(6)],
        on_frame=lambda: was_adrift.append(desk.table.display.vessels[3].adrift != (0, 0)),
    )
    assert any(was_adrift)
    assert desk.table.display.vessels[3].berth == back


def test_a_heavy_hit_stays_in_a_list_of_sums_that_overflows():
    desk, last_sums = Desk(aiming(*[ship()] * 3), None), []
    orders = [m for s in range(3) for e in range(3) if e != s for m in aim(e, "sail aft stern")]

    def note_sums():
        if desk.table.display.cannonade:
            last_sums[:] = [text.text for text in desk.canvas.written if " = " in text.text]

    desk.watch([*orders, *rolls(6, *[5] * 17)], 0.5, note_sums)
    assert len(last_sums) < 12
    assert "Sail  6 + 3 − 3 defence = 6" in last_sums


def test_blocked_shots_fly_as_one_volley_before_the_hits():
    desk, flights = Desk(aiming(ship(), ship()), None), []

    def note_flight():
        if cannonade := desk.table.display.cannonade:
            flying = cannonade.fire_times.keys() - cannonade.loaded.keys()
            flights.append({(shot.seat, shot.section) for shot in flying})

    orders = [*aim(1, "stern stern stern"), *aim(0, "sail sail sail")]
    desk.watch([*orders, *rolls(6, 1, 1, 1, 1, 6)], 0.2, note_flight)
    assert next(filter(None, flights)) == {(0, SAIL), (0, AFT), (1, FORE), (1, SAIL)}
    assert {(1, AFT)} in flights


@pytest.mark.parametrize("players", [2, 4])
def test_buttons_keep_their_places_and_enter_waits_for_every_shot(players):
    def buttons():
        return [(each.id, each.width or each.label) for each in desk.table.actions()]

    desk = Desk(aiming(*[ship()] * players))
    first = buttons()
    desk.keys("1c")
    for _ in range(min(2, players - 1)):
        assert desk.confirm() == []
        desk.keys("1")
        assert buttons() == first
    assert desk.confirm()


def test_the_text_size_reaches_the_odds_and_the_names():
    def heights(text_size):
        desk = Desk(aiming(*[ship()] * 4), text_size=text_size)
        desk.keys("5")
        return {each.text: each.box.h for each in desk.canvas.written}

    usual, largest = heights(1), heights(1.5)
    for text in ("0%", "Aft", "Max", "d6", "Spared"):
        assert largest[text] > 1.15 * usual[text], text


def test_the_recap_tells_each_ships_losses_and_no_single_shot():
    state = aiming(ship(), ship(bow=2))
    orders = [*aim(1, "bow bow stern"), *aim(0, "sail sail sail")]
    events = [e for move in [*orders, *rolls(6, 8, 6, 1, 1, 5)] for e in state.play(move)]
    news = BootyStory(NAMES, state.rules).recap(events)
    assert [(str(each.line.text), each.victims) for each in news] == [
        ("Anne lost 3 hull to Max.", (0,)),
        ("Max lost 6 hull to Anne.", (1,)),
        ("Max lost the bow, with 5 of the crew.", (1,)),
    ]


def test_later_rules_get_a_tip_that_points_at_something():
    def due(state):
        story = BootyStory(NAMES, state.rules)
        found, desk = story.rule_tips(state.view(0)), Desk(state)
        assert all(desk[tip.control] for tip in found)
        return [tip.id for tip in found]

    assert due(battle(*[ship()] * 4)) == due(aiming(ship(), ship())) == []
    assert due(aiming(*[ship()] * 3)) == ["booty-two-sides"]
    assert due(aiming(*[ship()] * 4)) == ["booty-spare", "booty-two-sides"]
    assert due(battle(ship(aft=9), ship(), number=16)) == ["booty-repair", "booty-storm"]
    tiebreak = battle(*[ship()] * 3, number=16, options={"hull-tiebreak": True})
    assert due(tiebreak) == ["booty-storm", "booty-tiebreak"]


def test_the_lessons_gold_button_is_the_step_taught_and_its_sum_of_defence_is_true(tmp_path):
    def gold():
        return [control.id for control in robot.controls if control.primary and control.is_live]

    with running(tmp_path) as robot:
        robot.stack.start(scene := LessonScene(robot.app, "booty"))
        robot.wait()
        aft = str(scene.focus.find("gauge:0:aft").tip)
        assert "1 sail + 1 bow and stern + 1 mate + 1 navigator = 4" in aft
        while step := scene.lesson.step:
            if step.moves:
                assert gold() == []
                robot.press("hint")
            assert gold() == ["confirm" if step.moves else "read-on"]
            robot.press(*gold())
            while not scene.is_choosing:
                robot.wait(30)
            robot.wait()
            assert scene.lesson.step is not step

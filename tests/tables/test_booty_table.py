"""Deploying, aiming and the reveal at the table of Hands Off Me Booty!"""

from copy import deepcopy
from itertools import islice
from random import Random

import pytest

from game.rules import ALL, GAMES
from game.tables.booty import PRESENTATION
from game.tables.booty.story import BootyStory
from game.tables.story import Finish
from tests.booty_support import (
    HELD_FIRE,
    IDLE,
    aim,
    battle,
    deploy,
    deployment,
    doomed_fleet,
    rolls,
    ship,
)
from tests.driving import LONG_NAMES, NAMES, layout_faults, match_of, running, screen_text, sit
from tests.tables.booty_desk import GUNS, Desk, aiming, second_round


def test_numbers_place_the_crew_one_after_another():
    desk = Desk(battle(ship(), ship()))
    desk.keys("314124")
    assert desk.confirm() == deploy(GUNS)


def test_ready_names_those_who_are_still_ashore():
    desk = Desk(battle(ship(), ship()))
    desk.keys("3141")
    assert desk.confirm() == []
    assert desk.refusal == "Still to be placed: swabbie and cook."


@pytest.mark.parametrize(
    "move_gunner",
    [
        lambda desk: desk.drag("crew:0:gunner", "section:0:aft"),
        lambda desk: desk.drag("list:gunner", "gauge:0:aft"),
        lambda desk: desk.click("crew:0:gunner", "section:0:aft"),
        lambda desk: desk.click("crew:0:gunner", "crew:0:swabbie"),
        lambda desk: desk.click("crew:0:cook", "crew:0:gunner", "section:0:aft"),
        lambda desk: desk.keys("g2"),
    ],
    ids=["drag", "drag from the list", "clicks", "click a figure there", "second thought", "keys"],
)
def test_a_deployment_starts_from_last_rounds_places(move_gunner):
    desk = Desk(second_round())
    move_gunner(desk)
    assert desk.confirm() == deploy("sail stern aft stern aft fore")


def test_defence_and_cannons_follow_the_draft():
    desk = Desk(second_round())
    assert "d6+2" in desk.draw()
    desk.keys("n4k1")
    assert "d6+2" not in desk.draw()
    assert "1 sail + 1 bow and stern + 1 navigator = 3" in str(desk["gauge:0:fore"].tip)
    assert "Rolls a d6 + 1 gunner" in str(desk["gauge:0:fore"].tip)


def test_nobody_is_placed_on_a_wreck_or_in_the_sea():
    desk = Desk(battle(ship(aft=0), ship()))
    desk.click("section:0:aft")
    assert desk.refusal == "That section is destroyed."
    for place in ("section:0:aft", "gauge:1:bow"):
        desk.drag("list:captain", place)
        assert "ashore" in desk["list:captain"].label


def test_the_mate_is_asked_whom_to_cover_only_if_there_is_a_choice():
    one_dead = Desk(battle(ship("gunner"), ship()))
    one_dead.keys("33333")
    assert one_dead.confirm()[-1] == "cover gunner"
    two_dead = Desk(battle(ship("gunner cook"), ship()))
    two_dead.keys("3333")
    assert two_dead.confirm() == []
    two_dead.click("list:cook")
    assert two_dead.confirm() == deploy("sail sail - sail sail - cook")


def test_a_plan_that_a_save_cut_short_is_finished_as_it_began():
    desk = Desk(battle(ship(), ship(), moves=deploy(GUNS)[:2]))
    desk.keys("c")
    assert desk.refusal
    desk.keys("4124")
    assert desk.confirm() == deploy(GUNS)[2:]
    desk = Desk(battle(ship(), ship(), moves=[*deploy(GUNS, IDLE), "aim fore 1 bow"]))
    desk.keys("c555")
    assert desk.confirm() == aim(1, "stern stern", "sail aft")


@pytest.mark.parametrize(
    "take_aim",
    [
        lambda desk: desk.keys("143"),
        lambda desk: desk.click("section:1:bow", "gauge:1:aft", "section:1:sail"),
        lambda desk: [
            desk.drag("cannon:fore", "section:1:sail"),
            desk.drag("shot:1:aft", "section:1:bow"),
            desk.drag("shot:1:sail", "section:1:stern"),
            desk.drag("target:1:sail", "section:1:aft"),
        ],
    ],
    ids=["keys", "clicks", "drags"],
)
def test_each_cannon_is_aimed(take_aim):
    desk = Desk(aiming(ship(), ship()))
    take_aim(desk)
    assert desk.confirm() == aim(1, "sail aft bow")


def test_a_tag_shows_the_damage_that_public_facts_allow():
    desk = Desk(aiming(ship(), ship()))
    desk.keys("551")
    # Nobody is near the stern. On the bow, the mate, navigator and cook have to be together.
    assert "0–4 damage" in str(desk["shot:1:aft"].tip)
    assert "0–7 damage" in str(desk["shot:1:sail"].tip)
    assert "0–2 damage" in str(desk["shot:1:fore"].tip)
    assert desk["shot:1:aft"].label.endswith("at the stern, 1.7 damage on average, 0% to wreck")


def test_a_duel_allows_no_held_shot():
    desk = Desk(aiming(ship(), ship()))
    desk.keys("x")
    assert desk.confirm() == []
    assert desk.refusal == "Aim 3 more shots first."


def test_one_of_three_enemies_is_spared_and_shots_may_be_held():
    desk = Desk(aiming(*[ship()] * 4))
    desk.click("section:2:bow")
    assert "sparing" in desk.refusal
    desk.keys("x1s")
    desk.click("section:2:stern")
    assert desk.confirm() == ["spare 3", *aim(1, "bow bow -"), *aim(2, "stern stern stern")]


def test_last_rounds_aims_can_be_repeated():
    state = second_round()
    for move in deploy(GUNS, IDLE):
        state.play(move)
    desk = Desk(state)
    desk.keys("a")
    assert desk.confirm() == aim(1, "aft aft aft")


def test_last_rounds_enemy_crew_can_be_looked_up():
    desk = Desk(second_round())
    assert "Here last round: captain." in str(desk["gauge:1:fore"].tip)
    desk.keys("p")
    assert "In round 1" in desk.draw()
    assert desk["confirm"].why_not
    desk.keys("\r")
    assert "In round 1" not in desk.draw()
    assert desk.played == []


def test_the_reveal_shows_each_sum_and_then_what_came_of_it():
    state = aiming(ship(aft=9), ship(fore=3))
    state.round = 21
    orders = [*aim(1, "stern fore stern"), *aim(0, "sail sail sail")]
    seen = Desk(state, None).watch([*orders, *rolls(6, 8, 1, 1, 1, 1)], 0.3)
    story = [
        "4 shots cannot get past the defence.",
        "Sail  1 − 2 defence = 0",
        "Anne hits Max.",
        "Stern  6 + 2 gunner + 1 cook − 2 defence = 7",
        "Fore  8 + 1 captain − 4 defence = 5",
        "Max’s fore is destroyed!",
        "The storm takes 1 hull from every section.",
        "The crews make repairs.",
        "Max loses the captain.",
        "Max’s ship goes down with its captain.",
    ]
    assert [text for text in seen if text in story] == story


def test_a_round_in_which_every_shot_is_held_is_still_revealed():
    desk, known = Desk(aiming(*[ship()] * 3), None), []
    desk.watch(HELD_FIRE, on_frame=lambda: known.append(desk.table.display.vessels[1].plan))
    assert deployment(IDLE) in known


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_most_crowded_deck_and_the_longest_casualty_list_fit(players):
    rivals = [ship("mate gunner navigator swabbie cook", bow=0)] * (players - 1)
    crews = deploy("stern " * 6, *["fore - - - - -"] * (players - 1))
    for moves in (crews[:5], crews):
        state = battle(ship(), *rivals, number=22, moves=moves)
        for text_size in (1, 1.5):
            assert layout_faults(Desk(state, names=LONG_NAMES, text_size=text_size).canvas) == []


def test_skipping_to_the_result_is_offered_only_once_the_ship_has_been_seen_to_sink(tmp_path):
    crews = deploy(*[IDLE] * 3)
    held = [*aim(1, "- - -"), *aim(2, "- - -")]
    volleys = [*aim(0, "fore fore fore"), *aim(2, "- - -"), *aim(0, "fore fore fore")]
    match = match_of("booty", crews, ["human", "easy", "easy"])
    with running(tmp_path) as robot:
        scene = sit(robot, match)
        first = [*held, *volleys, *aim(1, "- - -"), *rolls(8, 6, 6, 8, 6, 6)]
        match.follow([*first, *crews, *first])
        scene.loop.show_new_moves()
        while scene.animator.is_playing:
            robot.wait(2)
            assert scene.animator.table.display.vessels[
                0
            ].sunk or "to the result" not in screen_text(robot)
        robot.wait()
        assert "Skip to the result" in screen_text(robot)


@pytest.mark.parametrize("players", [2, 4])
def test_drawing_changes_nothing(players):
    def assert_drawing_is_pure(desk):
        before = deepcopy(desk.animator.table.display)
        assert desk.draw() == desk.draw()
        assert desk.animator.table.display == before

    deploying, aimed = Desk(battle(*[ship()] * players)), Desk(aiming(*[ship()] * players))
    for desk, keys in ((deploying, "31"), (aimed, "14")):
        desk.keys(keys)
        assert_drawing_is_pure(desk)
    watching, rng = Desk(aiming(*[ship()] * players), None), Random(0)
    state, table = watching.state, watching.animator.table
    while state.round == 1:
        events = state.play(state.random_move(rng))
    table.upcoming = events[1:]
    for motion in islice(table.animate(events[0], state.view(None)), 9):
        if motion.update:
            motion.update(0.5)
        assert_drawing_is_pure(watching)
        if motion.update:
            motion.update(1)


def test_the_table_shows_the_rules_in_force():
    options = {"duel-hull": 9, "duel-storm": 8, "duel-mate": "own-section"}
    desk = Desk(battle(ship(sail=9), ship(), number=3, options=options))
    assert "Storm in round 8" in desk.draw()
    assert "9 of 9 hull" in str(desk["gauge:0:sail"].tip)
    assert desk["list:mate"].label.endswith("Guards his own section")
    assert "next to it" not in str(desk["list:mate"].tip)


def finish(state, moves):
    events = [event for move in moves for event in state.play(move)]
    return Finish(state.view(ALL), events, state.scores(), state.winners())


def earned(finished, seat):
    return {feat.id for feat in PRESENTATION.achievements if feat.is_earned(finished, seat)}


def test_the_ship_with_the_most_hull_is_seen_and_said_to_go_down_last():
    desk = Desk(doomed_fleet(), None)
    assert "Most hull sinks last" in desk.draw()
    story = [
        "The ships of Mabel and Anne go down.",
        "Max has the most hull left, goes down last and wins!",
    ]
    assert [text for text in desk.watch(HELD_FIRE, 0.5) if text in story] == story
    state = doomed_fleet()
    finished, story = finish(state, HELD_FIRE), BootyStory(NAMES, state.rules)
    assert str(story.ending(finished)) == (
        "Max went down last in round 25, with 20 hull left to Anne’s 19."
    )
    assert [story.fate(finished, seat) for seat in (0, 1)] == ["Sunk, round 25", "Last to sink"]


def test_feats_and_boasts_go_to_the_ship_that_did_them():
    state = aiming(ship(bow=0), ship(fore=1), own="fore stern fore stern aft fore")
    finished = finish(
        state, [*aim(1, "stern fore aft"), *aim(0, "stern " * 3), *rolls(7, 6, 1, 1, 1, 1)]
    )
    assert earned(finished, 0) == {"heavy-shot", "ironsides", "hats-off", "all-hands"}
    assert earned(finished, 1) == set()
    boasts = BootyStory(NAMES, state.rules).highlights(finished)
    assert [(str(boast.text), boast.seat) for boast in boasts] == [
        ("Anne hit Max’s stern for 10 damage.", 0),
        ("Anne blocked 3 shots.", 0),
    ]


def test_a_plain_win_earns_no_feat():
    state = battle(ship(), ship(sail=0, aft=0, stern=1), moves=deploy(GUNS, IDLE))
    moves = [*aim(1, "stern " * 3), *aim(0, "bow", "fore"), *rolls(1, 1, 1, 6)]
    finished = finish(state, moves)
    assert (finished.winners, earned(finished, 0)) == ([0], set())


@pytest.mark.parametrize(("rounds", "is_earned"), [(6, False), (7, True)])
def test_shipshape_takes_twenty_hull_of_repairs(rounds, is_earned):
    crew = "stern stern stern stern aft aft"
    volleys = [*aim(1, "bow bow bow"), *aim(0, "aft aft aft"), *rolls(1, 1, 1, 1, 1, 6)]
    finished = finish(battle(ship(aft=9), ship()), [*deploy(crew, IDLE), *volleys] * rounds)
    assert ("shipshape" in earned(finished, 0)) is is_earned


def test_a_hint_is_put_into_words_with_a_true_reason():
    view, story = aiming(ship(), ship(fore=4)).view(0), BootyStory(NAMES, GAMES["booty"].rules(2))
    moves = aim(1, "fore fore aft")
    assert story.step(view, moves) == "Fire at Max’s fore ×2 and aft"
    assert str(story.reason(view, moves)) == (
        "Max’s fore may lose all 4 of its hull. The captain stands there."
    )

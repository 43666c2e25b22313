"""The table of Die Race 2000."""

from copy import deepcopy
from unittest.mock import patch

import pygame
import pytest

from game.rules import ALL
from game.rules.die_race.pieces import Tank
from game.tables.die_race import PRESENTATION
from game.tables.die_race.odds import average_sprint
from game.tables.event_animator import EventAnimator
from game.tables.game_log import tell
from game.tables.story import finish_of
from game.ui import art
from game.ui.canvas import Canvas
from game.ui.sound import Speaker
from tests.driving import (
    InstantWorker,
    layout_faults,
    match_of,
    running,
    screen_text,
    sit,
    still,
    without_pictures,
)
from tests.every_motion import draw_every_motion
from tests.races import BOMB, HOLD, SEAT_0_WINS, SPRINT_SIX

SPECIAL = {"special-dice": True}
HEATS = {"heats": 3}
ROLLED = HOLD * 6 + "draw; die fuel; sprint; roll 1; roll 3; roll 3; roll 5"


def test_average_sprints_are_the_known_values():
    averages = [round(average_sprint(Tank(fuel=dice)), 3) for dice in range(1, 9)]
    assert averages == [3.5, 10.111, 18.917, 30.111, 43.769, 59.859, 78.266, 98.883]


def test_nitrous_counts_as_showing_the_value_picked():
    assert average_sprint(Tank(nitrous=1)) == 6
    assert average_sprint(Tank(fuel=1, nitrous=1)) == pytest.approx(
        2 * (6 + 6 + 6 + 8 + 10 + 12) / 6
    )


def test_the_longest_sprint_is_preselected_and_another_can_be_picked(tmp_path):
    with running(tmp_path) as robot:
        match = sit(robot, match_of("die-race", ROLLED)).match
        assert "Move 24" in screen_text(robot)
        robot.press("die:0")
        assert "Move 4" in screen_text(robot)
        robot.key(pygame.K_5)
        robot.key(pygame.K_RETURN)
        assert match.record.moves[-1] == "pick 5"


def test_enter_neither_holds_nor_sprints_and_each_takes_one_press(tmp_path):
    with running(tmp_path) as robot, without_pictures():
        match = sit(robot, match_of("die-race", "draw; die fuel")).match
        robot.key(pygame.K_RETURN)
        assert len(match.record.moves) == 2
        assert "Sprint or Hold" in str(robot.stack.notice)
        for press, move in (("choice:0", "hold"), ("choice:1", "sprint"), ("hold", "hold")):
            match = sit(robot, match_of("die-race", "draw; die fuel")).match
            robot.press(press)
            assert match.record.moves[2] == move


def test_dynamite_is_thrown_at_the_tank_that_is_clicked(tmp_path):
    with running(tmp_path) as robot:
        match = match_of("die-race", HOLD * 3 + "draw; die dynamite", ["human"] * 3, SPECIAL)
        sit(robot, match)
        robot.press("tank:2")
        robot.press("confirm")
        assert match.record.moves[-1] == "blast 2"


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_the_biggest_tank_and_six_values_fit(tmp_path, size):
    rolls = "".join(f"roll {die % 6 + 1};" for die in range(18))
    match = match_of("die-race", HOLD * 34 + "draw; die fuel; sprint;" + rolls)
    assert layout_faults(still(tmp_path, match, size=size).canvas) == []


def test_a_step_with_no_choice_needs_no_press_unless_it_was_just_loaded(tmp_path):
    with running(tmp_path) as robot, without_pictures():
        match = sit(robot, match_of("die-race", "draw; die fuel")).match
        robot.press("sprint")
        robot.settle()
        assert [move.split()[0] for move in match.record.moves[2:6]] == [
            "sprint",
            "roll",
            "pick",
            "draw",
        ]
        match = sit(robot, match_of("die-race", HOLD)).match
        robot.wait(5)
        assert match.record.moves[-1] == "hold"


def test_the_buttons_keep_their_places_through_a_turn():
    rows = []
    for moves in ("", "draw; die fuel", HOLD + "draw; die dynamite", ROLLED):
        match = match_of("die-race", moves, options=SPECIAL)
        table = table_at(match, len(match.history))
        table.ask(match.view(match.actor).legal)
        actions = table.actions()
        assert all(bool(action.moves) != bool(action.why_not) for action in actions)
        rows.append(tuple((action.key, action.width) for action in actions))
    assert len(set(rows)) == 1
    assert [key for key, width in rows[0] if width] == ["S", "D", ""]


def recap(moves, players=3):
    match = match_of("die-race", moves, ["human"] * players, SPECIAL)
    news = PRESENTATION.story_for(match.record).recap([event for _, event in match.events(ALL)])
    return [(str(item.line.text), item.victims) for item in news]


def test_the_recap_tells_what_came_of_each_turn_and_who_suffered():
    assert recap(HOLD * 2 + SPRINT_SIX) == [
        ("Mabel sprinted to 6.", ()),
        ("Anne and Max held.", ()),
    ]
    assert recap(HOLD + BOMB) == [("Max drew bomb 1: all fuel was lost.", (0,))]
    assert recap(HOLD + "draw; die dynamite; blast 0")[0][1] == (0,)


@pytest.mark.parametrize(
    ("moves", "options", "tips"),
    [
        ("draw; die fuel", SPECIAL, []),
        ("draw; die nitrous", SPECIAL, ["die-race-nitrous"]),
        (BOMB * 2 + "draw; die solar", SPECIAL | HEATS, ["die-race-solar", "die-race-heats"]),
        (BOMB * 2 + "draw; die fuel", {}, ["die-race-tie"]),
    ],
)
def test_a_rule_gets_its_tip_when_it_matters(moves, options, tips):
    match = match_of("die-race", moves, options=options)
    story = PRESENTATION.story_for(match.record)
    assert [tip.id for tip in story.rule_tips(match.view(match.actor))] == tips


def test_dynamite_can_be_shown_emptying_the_only_tank_that_it_could_hit():
    moves = "draw; die fuel; hold; draw; die dynamite; blast 0"
    assert draw_every_motion(match_of("die-race", moves, options={"special-dice": True}), 0)


def test_the_results_explain_a_win_by_the_tie_rule():
    match = match_of("die-race", BOMB * 3)
    ending = PRESENTATION.story_for(match.record).ending(finish_of(match))
    assert str(ending) == "First place was tied at 0, so Anne wins for drawing the last bomb."


def test_the_highlights_are_the_longest_sprint_and_a_costly_bomb():
    def highlights(moves):
        match = match_of("die-race", moves + BOMB * 3)
        found = PRESENTATION.story_for(match.record).highlights(finish_of(match))
        return [str(highlight.text) for highlight in found]

    assert highlights(HOLD) == []
    assert highlights(ROLLED + "; pick 3;") == [
        "Anne got 24 spaces from 4 dice.",
        "Max lost 3 dice at once.",
    ]


def earned(moves, seat=0, options=None):
    finish = finish_of(match_of("die-race", moves, options=options))
    return {feat.id for feat in PRESENTATION.achievements if feat.is_earned(finish, seat)}


def test_achievements_are_earned_by_their_feats_alone():
    big = HOLD * 8 + "draw; die fuel; sprint;" + "roll 4;" * 5 + "pick 4;" + BOMB * 3
    assert earned(big) == {"full-tank", "ton-up", "clean-getaway", "on-fumes"}
    assert earned(big, seat=1) == set()
    assert earned(SEAT_0_WINS) == {"on-fumes"}
    sprint = "draw; die fuel; sprint; roll {0}; roll {0}; pick {0};"
    chase = HOLD * 3 + sprint.format(5) + BOMB * 2 + HOLD * 2 + sprint.format(6) + BOMB
    assert "late-charge" in earned(chase)


def test_a_hat_trick_takes_the_longest_run_in_each_of_three_heats():
    heat = SPRINT_SIX + BOMB * 3
    assert "hat-trick" in earned(heat * 3, options=HEATS)
    assert "hat-trick" not in earned(heat * 2 + BOMB * 3, options=HEATS)


def test_a_late_charge_is_counted_from_the_last_heat():
    sprint = HOLD * 2 + "draw; die fuel; sprint; roll {0}; roll {0}; pick {0};"
    early = BOMB + sprint.format(5) + BOMB + HOLD + sprint.format(6) + BOMB * 7
    late = BOMB + sprint.format(5) + BOMB * 7 + HOLD + sprint.format(6) + BOMB
    assert "late-charge" not in earned(early, options=HEATS)
    assert "late-charge" in earned(late, options=HEATS)


def drawn(table):
    c = Canvas.for_window(art.blank((192, 108)))
    table.draw(c)
    return c


def table_at(match, at):
    return EventAnimator(match, match.view_at(at, ALL), Speaker()).table


def texts_during_last_move(match):
    """What the table says at the end of each of its motions."""
    at = len(match.history) - 1
    table = table_at(match, at)
    for event in match.history[at].events:
        for motion in table.animate(event, match.view(ALL)):
            if motion.update:
                motion.update(1)
            yield [written.text for written in drawn(table).written]


def test_the_chart_shows_the_drivers_own_nitrous_growing():
    match = match_of("die-race", "draw; die nitrous", options=SPECIAL)
    texts = [written.text for written in drawn(table_at(match, 2)).written]
    assert "16" in texts and "10" not in texts[texts.index("Average sprint") :]


def test_dynamite_with_no_target_says_so():
    match = match_of("die-race", "draw; die dynamite", options=SPECIAL)
    table = table_at(match, 1)
    with patch.object(table.effects, "rising") as rising:
        list(table.animate(match.history[1].events[0], match.view(ALL)))
    assert rising.call_args.args[0] == "Nobody to blast"


def test_the_list_of_targets_stays_true_while_dynamite_goes_off():
    match = match_of("die-race", HOLD * 3 + "draw; die dynamite; blast 0", options=SPECIAL)
    frames = list(texts_during_last_move(match))
    assert len(frames) == 2
    assert all("loses 1 of 2" in texts for texts in frames)


def test_the_last_bomb_of_a_heat_is_counted_before_the_bag_is_refilled():
    frames = list(texts_during_last_move(match_of("die-race", BOMB * 6, options=HEATS)))
    counts = [next(text for text in texts if text.startswith("Bombs")) for texts in frames]
    assert list(dict.fromkeys(counts)) == ["Bombs: 2 of 3", "Bombs: 3 of 3", "Bombs: 0 of 3"]
    assert "Third ends the heat" in frames[0]
    assert "Third ends the race" in frames[-1]


def test_every_motion_between_heats_can_be_drawn():
    moves = "draw; die solar; hold;" + SPRINT_SIX + BOMB * 9
    assert draw_every_motion(match_of("die-race", moves, options=SPECIAL | HEATS), 0) > 60


@pytest.mark.parametrize("moves", ["", "draw; die fuel", HOLD + "draw; die dynamite", ROLLED])
def test_drawing_twice_changes_nothing(moves):
    match = match_of("die-race", moves, options=SPECIAL)
    table = table_at(match, len(match.history))
    table.ask(match.view(match.actor).legal)
    before = deepcopy(table.display)
    assert drawn(table).written == drawn(table).written
    assert table.display == before


def test_heats_are_named_in_the_log_the_status_line_and_the_results():
    moves = SPRINT_SIX + HOLD + BOMB * 3 + SPRINT_SIX * 2 + BOMB * 6
    match = match_of("die-race", moves, options=HEATS)
    story, log = PRESENTATION.story_for(match.record), [line.strip() for line in tell(match)]
    assert "Bomb 1 of 3 went off. Max lost 1 die." in log
    at = log.index("Heat 1 ended with Anne 6 ahead.")
    assert log[at + 1 : at + 3] == [
        "Max starts heat 2 with a full bag.",
        "Heat 2, turn 1",
    ]
    assert story.status(match.view_at(0, ALL)) == "Heat 1 of 3 · Turn 1 · Draw"
    parts = story.tally(finish_of(match), 0)
    assert [part[:2] for part in parts] == [(6, "Heat 1"), (6, "Heat 2"), (0, "Heat 3")]


def hint(moves, move, players=2, options=None):
    match = match_of("die-race", moves, ["human"] * players, options)
    return str(PRESENTATION.story_for(match.record).reason(match.view(match.actor), [move]))


@pytest.mark.parametrize(
    ("players", "options", "is_exact"),
    [(2, {}, True), (2, HEATS, True), (2, SPECIAL, False), (3, {}, False)],
)
def test_advice_is_called_exact_only_in_a_plain_duel(players, options, is_exact):
    assert ("exact" in hint("draw; die fuel", "hold", players, options)) == is_exact


@pytest.mark.parametrize(
    ("bombs", "words"), [(1, "chance of a bomb"), (5, "the heat ends"), (8, "the race ends")]
)
def test_a_hint_to_sprint_says_what_the_next_bomb_would_end(bombs, words):
    assert words in hint(BOMB * bombs + "draw; die fuel", "sprint", options=HEATS)


def test_a_solar_cell_is_at_stake_only_when_the_next_bomb_is_the_third():
    assert "risks" not in hint("draw; die solar", "sprint", options=SPECIAL)
    assert "risks about 4" in hint(BOMB * 2 + "draw; die solar", "sprint", options=SPECIAL)


def test_nitrous_is_never_said_to_be_rolled():
    moves = "draw; die nitrous; hold; draw; die nitrous; sprint; pick 6;"
    log = tell(match_of("die-race", moves + "draw; die fuel; sprint; roll 2", options=SPECIAL))
    assert "  Max sprinted on Nitrous alone." in log
    assert "  Anne sprinted with 1 Nitrous and rolled 2." in log


def test_the_longest_hint_fits_the_smallest_window(tmp_path):
    with running(tmp_path) as robot:
        robot.app.worker, robot.stack.text_size = InstantWorker(), 1.5
        sit(robot, match_of("die-race", BOMB * 2 + HOLD * 20 + "draw; die fuel"))
        robot.key(pygame.K_h)
        robot.wait(1)
        assert "the race ends is 23%. This advice is exact." in screen_text(robot)
        assert layout_faults(robot.stack.canvas) == []


@pytest.mark.parametrize(
    ("game", "moves", "texts"),
    [
        ("die-race", SPRINT_SIX, ["6", "10%", "Average sprint", "Anne"]),
        ("castle", "card walls; card stairwell;" * 5, ["0", "<1%", "Deck 68", "5 cards"]),
    ],
)
@without_pictures()
def test_the_text_size_reaches_scores_odds_and_labels(tmp_path, game, moves, texts):
    heights = []
    for text_size in (1, 1.5):
        canvas = still(tmp_path, match_of(game, moves), 0, (1024, 640), text_size).canvas
        assert layout_faults(canvas) == []
        heights.append({written.text: written.box.h for written in canvas.written})
    assert [text for text in texts if heights[1][text] < 1.2 * heights[0][text]] == []

"""The Last Castle in words: the log, hints, results and achievements."""

from dataclasses import replace

import pytest

from game.rules import GAMES
from game.rules.castle import events
from game.rules.castle.pieces import Chapel, card_set
from game.tables.castle import PRESENTATION
from game.tables.story import Finish, finish_of
from tests.castle_support import DRAW_TWO, LAST_DEATHS, turn
from tests.tables.castle_games import DRAWN, OFFERED, THREE_FLOORS, game

STORY = PRESENTATION.story(["Anne", "Max"], GAMES["castle"].rules(2))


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

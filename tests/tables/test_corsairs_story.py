"""Quarreling Corsairs in words: the log, hints, the recap, tips, the tally and achievements."""

from game.rules import ALL
from game.rules.corsairs import events
from game.tables.corsairs import PRESENTATION
from game.tables.story import Finish
from tests.corsairs_support import (
    HOUSE,
    SEVEN_PIECES,
    ashore,
    at_market,
    beside_prey,
    give,
    put,
    started,
)
from tests.driving import NAMES
from tests.support import play
from tests.tables.corsairs_sitting import Sitting

STORY = PRESENTATION.story(NAMES, started().rules)


def finished(state, moves):
    happened = [event for move in moves.split("; ") for event in state.play(move)]
    assert isinstance(happened[-1], events.Finished)
    return Finish(state.view(ALL), happened, state.scores(), state.winners())


def feats(finish, seat):
    return {feat.id for feat in PRESENTATION.achievements if feat.is_earned(finish, seat)}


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


def test_the_most_rs_start():
    rule = PRESENTATION.start_rule
    assert rule.starter(["Anne", "Mary", "Roger", "Barry"]) == 2
    assert rule.remark("Roger") == "2 R"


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


def test_the_coach_tells_a_persons_click_by_what_it_led_to():
    view = put(started(options=HOUSE), 0, "4,2").view(0)
    raid, dig = ["sail 3,2"], ["walk 3,1", "dig"]
    assert STORY.step(view, raid) == "Sail to the galleon"
    assert str(STORY.objection(view, raid, dig)).endswith("attack that fails 30% of the time.")
    assert str(STORY.objection(view, dig[:1], [*raid, "attack galleon 1"])).endswith("single tile.")


def test_the_highlights_are_the_best_sale_and_whoever_raided_or_stole_most():
    state = put(give(at_market("ruby ruby silk"), 1, SEVEN_PIECES), 1, "6,2")
    thefts = "attack 1 1; roll 6; steal piece1; rum; end; end; end; end; attack 1 1; roll 6"
    finish = finished(state, f"sell ruby; {thefts}; steal piece2; walk 6,1; dig; tile piece8")
    assert [(it.title, str(it.text)) for it in STORY.highlights(finish)] == [
        ("Richest sale", "Anne sold 2 rubies for 22 gold."),
        ("Master thief", "Anne stole 2 tiles."),
    ]

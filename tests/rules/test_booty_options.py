"""What each of Booty's options changes, and at which tables."""

import pytest

from game.rules.booty import GAME
from game.rules.booty.effects import ShipStats, total
from game.rules.booty.events import Storm
from game.rules.booty.moves import parse_move
from game.rules.booty.pieces import SECTIONS, STERN
from game.rules.core import finishing_places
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
from tests.support import play, random_moves

HOUSE = GAME.presets["house"]
MISSES = [*aim(1, "bow bow bow"), *aim(0, "bow bow bow"), *rolls(*[1] * 6)]


def defences(vessel, crew, players, options):
    stats = ShipStats(vessel, deployment(crew), GAME.rules(players, options))
    return [total(stats.defence(section)) for section in SECTIONS]


def test_house_leaves_the_duel_as_designed():
    assert GAME.rules(2, HOUSE) == GAME.rules(2)
    assert [GAME.preset_name(HOUSE, players) for players in (2, 3, 4)] == [
        "classic",
        "house",
        "house",
    ]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("option", GAME.options, ids=lambda option: option.name)
def test_an_option_changes_the_rules_at_just_the_tables_that_it_names(option, players):
    other = next(value for value in option.values if value != option.default)
    is_changed = GAME.rules(players, {option.name: other}) != GAME.rules(players)
    assert is_changed == option.applies_to(players)


def test_a_section_begins_with_the_chosen_hull_and_is_repaired_no_higher():
    state = GAME.start(2, {"duel-hull": 9})
    assert state.scores() == [45, 45]
    play(state, deploy(IDLE, "fore bow bow bow stern bow") + aim(1, "bow stern bow"))
    play(state, aim(0, "bow bow bow") + rolls(1, 3, 1, 1, 1, 1))
    assert state.ships[1].hull[STERN] == 9


@pytest.mark.parametrize(("number", "losses"), [(9, []), (10, [1]), (12, [3])])
def test_the_storm_breaks_in_the_chosen_round(number, losses):
    state = battle(ship(), ship(), number=number, options={"duel-storm": 10})
    events = play(state, deploy(IDLE, IDLE) + MISSES)
    assert [event.damage for event in events if isinstance(event, Storm)] == losses


def test_an_early_storm_is_foretold_five_rounds_ahead():
    states = [battle(ship(), ship(), number=n, options={"duel-storm": 10}) for n in (4, 5)]
    assert [state.view(0).is_storm_near for state in states] == [False, True]


@pytest.mark.parametrize(("vessel", "defence"), [(ship(), 2), (ship(bow=0), 1), (ship(stern=0), 1)])
def test_paired_ends_give_a_fleet_the_duels_defence(vessel, defence):
    assert defences(vessel, "- - - - - -", 3, {"paired-ends": True}) == [defence] * 5


@pytest.mark.parametrize(
    ("crew", "expected"),
    [("- sail - - - -", [2, 2, 3, 2, 2]), ("- bow - - - bow", [4, 2, 2, 2, 2])],
)
def test_the_mate_can_be_kept_to_his_own_section(crew, expected):
    assert defences(ship(), crew, 2, {"duel-mate": "own-section"}) == expected


def test_the_defence_behind_a_muster_follows_the_rules():
    def beside_the_crew(options):
        state = battle(ship(), ship(), moves=deploy(IDLE, "sail " * 6), options=options)
        return state.view(0).defence_range(1, SECTIONS[1])

    assert beside_the_crew({}) == (4, 4)
    assert beside_the_crew({"duel-mate": "own-section"}) == (2, 2)


@pytest.mark.parametrize(
    ("sterns", "has_tiebreak", "winners", "places"),
    [
        ((14, 15, 12), True, [1], [2, 1, 3]),
        ((15, 12, 15), True, [0, 2], [1, 3, 1]),
        ((14, 15, 12), False, [0, 1, 2], [1, 1, 1]),
    ],
)
def test_the_most_hull_goes_down_last(sterns, has_tiebreak, winners, places):
    state = doomed_fleet(sterns, has_tiebreak)
    play(state, HELD_FIRE)
    assert state.winners() == winners
    assert finishing_places(state.ranking_scores(), winners) == places


def test_hull_never_outranks_a_ship_that_lasted_longer():
    frail = ship(**dict.fromkeys(map(str, SECTIONS), 2))
    ships = ship(fore=1), frail, frail
    state = battle(*ships, number=21, moves=deploy(*[IDLE] * 3), options={"hull-tiebreak": True})
    play(state, [*HELD_FIRE, *deploy(IDLE, IDLE), *aim(2, "bow bow bow"), *aim(1, "bow bow bow")])
    play(state, rolls(*[1] * 6))
    assert state.scores()[0] > max(state.scores()[1:])
    assert state.winners() == [1, 2]


def test_a_parsed_move_is_spelled_as_it_was():
    moves = set(random_moves("booty", 4, seed=0))
    verbs = {move.split()[0] for move in moves}
    assert verbs == {
        "deploy",
        "cover",
        "spare",
        "aim",
        "hold",
        "roll",
    }
    assert all(str(parse_move(move)) == move for move in moves)

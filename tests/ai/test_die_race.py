"""The Die Race opponents: the odds, the exact solution and the playouts built on it."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

from game.ai import choose
from game.ai.core import LEVELS
from game.ai.die_race import judge, win_chances
from game.ai.die_race.odds import mean_sprint, sprint_odds
from game.ai.die_race.playouts import playout_chances, playout_wins
from game.ai.rogues import ROGUES
from game.rules import CHANCE
from game.rules.die_race.pieces import Bag, Tank, longest, sprints
from game.rules.die_race.view import Phase
from tests.support import play, played


def deciding(bag, tanks, distances, special_dice=False, heats=1):
    """Seat 0 has to hold or sprint, in the first heat."""
    state = played("die-race", [], len(tanks), {"special-dice": special_dice, "heats": heats})
    state.phase, state.bag = Phase.DECIDE, bag
    state.tanks, state.distances = list(tanks), list(distances)
    return state


def brute_force(start):
    """Seat 0's chance, by expectimax over the real rules, up to the end of the heat."""
    states = {}

    def visit(state):
        key = (state.heat, state.phase, state.driver, state.bag, *state.tanks, *state.distances)
        key += tuple(sorted(state.rolls))
        states[key] = state
        return chance(key)

    @cache
    def chance(key):
        state = states[key]
        if state.actor is None or state.heat > start.heat:
            return win_chances(state)[0]
        outcomes = {}
        for move in state.moves():
            after = state.copy()
            after.apply(move)
            outcomes[move] = visit(after)
        if state.actor == CHANCE:
            return sum(odds * outcomes[move] for move, odds in state.odds().items())
        return (max if state.actor == 0 else min)(outcomes.values())

    return visit(start)


def test_mean_sprints_are_the_known_values():
    known = [3.5, 10.111, 18.917, 30.111, 43.769, 59.859, 78.266, 98.883]
    assert [mean_sprint(Tank(dice)) for dice in range(1, 9)] == pytest.approx(known, abs=5e-4)


@pytest.mark.parametrize(
    ("tank", "rolls"),
    [(Tank(4), ()), (Tank(2, 1, 2), ()), (Tank(nitrous=1), ()), (Tank(4, 0, 1), (2, 2))],
)
def test_sprint_odds_agree_with_counting_every_roll(tank, rolls):
    throws = list(product(range(1, 7), repeat=tank.rolled - len(rolls)))
    counts = Counter(longest(sprints(tank, rolls + throw)).spaces for throw in throws)
    counted = {spaces: count / len(throws) for spaces, count in counts.items()}
    assert dict(zip(*sprint_odds(tank, rolls), strict=True)) == pytest.approx(counted)


def test_with_perfect_play_seat_0_wins_the_known_share():
    assert win_chances(played("die-race", []))[0] == pytest.approx(0.53555, abs=5e-6)


@pytest.mark.parametrize(
    ("bag", "dice", "distances", "then"),
    [
        (Bag(2, 2), (2, 1), (10, 18), ""),
        (Bag(2, 3), (1, 1), (20, 20), ""),
        (Bag(1, 4), (1, 2), (9, 4), "hold"),
        (Bag(1, 2), (3, 1), (0, 21), "sprint; roll 4"),
    ],
)
@pytest.mark.parametrize("heats", [1, 3])
def test_the_solution_agrees_with_expectimax_over_the_rules(bag, dice, distances, then, heats):
    state = deciding(bag, [Tank(count) for count in dice], distances, heats=heats)
    play(state, then)
    assert win_chances(state)[0] == pytest.approx(brute_force(state), abs=1e-5)


@pytest.mark.parametrize("moves", ["", "draw; die fuel", "draw; die fuel; sprint; roll 6"])
def test_playouts_of_two_players_agree_with_the_solution(moves):
    state = played("die-race", moves)
    share = np.mean(playout_wins(state, 20_000, seed=1)[0])
    assert share == pytest.approx(win_chances(state)[0], abs=0.012)


def test_playouts_give_a_tie_to_whoever_draws_the_last_bomb():
    state = deciding(Bag(0, 2), [Tank(1), Tank(), Tank()], (30, 0, 30))
    play(state, "hold")
    assert win_chances(state) == [0, 1, 0]


def test_playouts_keep_solar_cells_through_a_bomb():
    chances = {}
    for tank in Tank(fuel=2), Tank(solar=2):
        state = deciding(Bag(2, 3), [tank, Tank()], (0, 9), special_dice=True)
        play(state, "hold; draw; die bomb")
        chances[tank] = win_chances(state)[0]
    assert chances[Tank(fuel=2)] < 0.1 < 0.25 < chances[Tank(solar=2)]


@pytest.mark.parametrize("players", [2, 3])
def test_expert_holds_when_no_sprint_could_catch_up(players):
    tanks, distances = [Tank(3)] + [Tank()] * (players - 1), (0, 60, 0)[:players]
    view = deciding(Bag(7, 2), tanks, distances).view(0)
    assert choose(view, "normal") == ["sprint"]
    assert choose(view, "expert") == ["hold"]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_sprints_when_only_bombs_are_left(level):
    view = deciding(Bag(0, 2), [Tank(2), Tank()], (0, 5)).view(0)
    assert {choose(view, level, seed)[0] for seed in range(20)} == {"sprint"}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_picks_the_longest_sprint(level):
    state = deciding(Bag(20, 4), [Tank(3), Tank()], (0, 0))
    play(state, "sprint; roll 4; roll 6; roll 4")
    assert choose(state.view(0), level) == ["pick 4"]


def test_expert_blasts_the_rival_who_can_catch_it():
    state = deciding(Bag(4, 2), [Tank(), Tank(3), Tank(4)], (150, 135, 0), special_dice=True)
    state.phase = Phase.BLAST
    assert choose(state.view(0), "normal") == ["blast 2"]
    assert choose(state.view(0), "expert") == ["blast 1"]


@pytest.mark.parametrize("players", [2, 3])
def test_a_short_pick_is_judged_by_what_it_cost(players):
    state = deciding(Bag(0, 2), [Tank(2)] + [Tank()] * (players - 1), (0, 5, 0)[:players])
    play(state, "sprint; roll 1; roll 6")
    verdict = judge(state.view(0), ["pick 1"], Random(0))
    assert (verdict.chance, verdict.best, verdict.best_chance) == (0, ("pick 6",), 1)


def leading_by(lead, heat, players=2):
    """Seat 0 is about to start that heat of three."""
    state = played("die-race", [], players, {"heats": 3})
    state.heat, state.distances[0] = heat, lead
    return state


@pytest.mark.parametrize("players", [2, 4])
def test_a_lead_is_worth_less_the_more_heats_are_left(players):
    first, second, last = (win_chances(leading_by(30, heat, players))[0] for heat in (1, 2, 3))
    assert 1 / players + 0.1 < first < second - 0.02 < last - 0.04


def test_the_last_heat_is_a_classic_race():
    assert win_chances(leading_by(0, heat=3)) == win_chances(played("die-race", []))


@pytest.mark.parametrize("heat", [1, 2])
@pytest.mark.parametrize("lead", [-30, 0, 10, 60, 100])
def test_the_formula_for_later_heats_is_near_the_solution(heat, lead):
    state = leading_by(lead, heat)
    estimate = playout_chances(state, 4_000, seed=1)[0].mean()
    assert estimate == pytest.approx(win_chances(state)[0], abs=0.04)


@pytest.mark.parametrize("players", [2, 3])
def test_expert_does_not_gamble_from_behind_while_heats_are_left(players):
    tanks, distances = [Tank(3)] + [Tank()] * (players - 1), (0, 60, 0)[:players]
    assert choose(deciding(Bag(7, 2), tanks, distances, heats=3).view(0), "expert") == ["sprint"]


@pytest.mark.parametrize("lead", [-30, 10])
def test_playouts_of_three_heats_agree_with_the_solution(lead):
    state = leading_by(lead, heat=1)
    share = playout_wins(state, 10_000, seed=1)[0].mean()
    assert share == pytest.approx(win_chances(state)[0], abs=0.015)


@pytest.mark.parametrize("players", [3, 4])
def test_the_chances_do_not_jump_when_a_heat_begins(players):
    state = leading_by(10, heat=2, players=players)
    state.bag = Bag(fuel=0, bomb=2)
    before = win_chances(state)
    play(state, "draw; die bomb")
    assert win_chances(state) == pytest.approx(before, abs=0.03)


def sprints_of(rogue, level, state, tries=12):
    return sum(choose(state.view(0), level, seed, rogue) == ["sprint"] for seed in range(tries))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 3])
def test_barnacle_sprints_with_a_tank_that_rusty_holds(level, players):
    state = deciding(Bag(30, 4), [Tank(2), Tank(1), Tank(1)][:players], [0] * players)
    assert sprints_of("barnacle", level, state, 4) > sprints_of("rusty", level, state, 4)


@pytest.mark.parametrize(
    ("rogue", "dice", "deficit", "move"),
    [
        ("mad-meg", (2, 2), 5, "sprint"),
        ("mad-meg", (2, 2), 15, "hold"),
        ("flash", (3, 3), 0, "hold"),
        ("dame-ledger", (3, 3), 0, "hold"),
        ("vesper", (3, 4), 0, "hold"),
        ("vesper", (3, 2), 0, "sprint"),
    ],
)
def test_a_rogue_has_a_reason_of_their_own_to_hold_or_sprint(rogue, dice, deficit, move):
    state = deciding(Bag(30, 4), [Tank(it) for it in dice], [0, deficit])
    assert choose(state.view(0), "normal", 0, rogue) == [move]


def test_pip_is_of_two_minds_in_one_position():
    state = deciding(Bag(30, 4), [Tank(3), Tank(3)], [0, 30])
    assert 0 < sprints_of("pip", "normal", state) < 12


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(("rogue", "victim"), [("mad-meg", 1), ("vesper", 2), ("dame-ledger", 3)])
def test_dynamite_goes_to_the_leader_the_fullest_tank_or_the_emptiest(level, rogue, victim):
    tanks = [Tank(), Tank(2), Tank(3), Tank(1)]
    state = deciding(Bag(20, 4), tanks, [0, 30, 10, 10], special_dice=True)
    state.phase = Phase.BLAST
    assert choose(state.view(0), level, 0, rogue) == [f"blast {victim}"]


@pytest.mark.parametrize("rogue", ROGUES)
def test_no_habit_makes_hard_throw_a_race_away(rogue):
    must_hold = deciding(Bag(10, 2), [Tank(3), Tank()], [0, 55])
    must_sprint = deciding(Bag(1, 2), [Tank(4), Tank()], [0, 5])
    assert sprints_of(rogue, "hard", must_hold, 3) == 0
    assert sprints_of(rogue, "hard", must_sprint, 3) == 3

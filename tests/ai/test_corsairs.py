"""The opponent for Quarreling Corsairs, in positions that have one sensible answer."""

from itertools import combinations
from random import Random

import pytest

from game.ai import choose, corsairs
from game.ai.core import LEVELS
from game.ai.corsairs import routes
from game.ai.corsairs.beliefs import Beliefs, with_good
from game.rules import CHANCE
from game.rules.corsairs.components import GOODS, PIECES
from game.rules.corsairs.trips import trips
from game.thinking.contest import LevelPlayer, play_game
from tests.corsairs_support import HOUSE, SEVEN_PIECES, ashore, ends, give, marked, put, started
from tests.support import play, played, random_moves

every_level = pytest.mark.parametrize("level", LEVELS)
above_easy = pytest.mark.parametrize("level", LEVELS[1:])


def turn_of(state, level):
    """Play the mover's whole turn, with the first outcome of every chance."""
    turn, moves = state.turn, []
    while state.turn == turn and state.actor is not None:
        step = (
            state.moves()[:1] if state.actor == CHANCE else choose(state.view(state.actor), level)
        )
        play(state, step)
        moves += step
    return moves


def beside_the_cross(gold):
    """Seat 0 is to move, one step from the X, against a score of 68."""
    state = marked("3,1")
    play(state, ends(2))
    state.gold[0] = gold
    return state


def test_routes_are_as_short_as_the_rules_allow():
    for start in range(0, len(routes.POSITIONS), 211):
        for trip in trips(routes.POSITIONS[start], 5)[::7]:
            path, position = routes.path(start, routes.NUMBER[trip.end]), start
            for move in path:
                position = routes.STEPS[position][move]
            assert (routes.POSITIONS[position], len(path)) == (trip.end, trip.cost)


def test_a_found_good_adds_its_whole_premium_to_at_most_six_stacks():
    stacks = ()
    for found in range(1, 10):
        stacks = with_good(stacks, 4.5)
        assert (sum(stacks), len(stacks)) == (pytest.approx(4.5 * found), min(found, 6))


def test_a_game_is_ever_less_likely_to_last():
    beliefs = Beliefs(started().view(0))
    chances = [beliefs.unfinished_after(digs) for digs in range(40)]
    assert chances == sorted(chances, reverse=True)
    assert (chances[7], chances[32]) == (1, 0)


@every_level
def test_a_captain_on_an_open_spot_digs(level):
    assert "dig" in turn_of(ashore(), level)


@every_level
def test_no_whole_turn_is_idled_away_on_a_closed_spot(level):
    state = ashore()
    play(state, ["rum", "dig", "tile ruby", "walk 3,1", "dig", "tile silk", *ends(5)])
    assert "dig" in turn_of(state, level)


@every_level
def test_the_last_tiles_are_fetched_from_across_the_map(level):
    state = put(put(started(), 0, "9,5"), 1, "9,5")
    give(state, 1, " ".join(GOODS * 4 + PIECES[:6]))
    state.holds[1], state.chests = (), [0, 0]
    for _ in range(3):
        turn_of(state, level)
        play(state, ends(state.actor == 1))
    assert state.holds[0]


@every_level
def test_the_x_is_dug_to_win_and_left_alone_to_lose(level):
    ahead, behind = beside_the_cross(gold=70), beside_the_cross(gold=40)
    turn_of(ahead, level)
    turn_of(behind, level)
    assert ahead.winners() == [0]
    assert behind.actor == 1


@every_level
@pytest.mark.parametrize(("leaders_gold", "winners"), [(97, None), (94, [0])])
def test_the_x_is_dug_in_a_crowd_only_if_that_beats_the_leader(level, leaders_gold, winners):
    """The X brings seat 0 to 95. Seat 1's hidden goods are no reason to doubt seat 2's score."""
    state = give(put(started(3, options=HOUSE), 0, "2,2", "2,1"), 1, SEVEN_PIECES)
    give(state, 1, "spice spice spice spice")
    play(state, ["dig", "tile silk", "mark 3,1", *ends(3)])
    state.gold = [85, 20, leaders_gold]
    turn_of(put(put(state, 1, "10,6"), 2, "6,4"), level)
    assert (state.winners() if state.actor is None else None) == winners


def test_the_x_is_not_dug_for_a_tie_that_fewer_pieces_would_lose():
    state = marked("3,1")
    play(state, ends(2))
    state.holds = [(), PIECES[:7]]
    state.gold = [52, 4]
    turn_of(put(state, 1, "10,6"), "hard")
    assert state.winners() != [1]


@every_level
def test_a_leader_crosses_the_map_for_the_x(level):
    state = put(put(beside_the_cross(gold=120), 0, "9,5"), 1, "10,6")
    for _ in range(2):
        turn_of(state, level)
        play(state, ends(state.actor == 1))
    assert state.winners() == [0]


@above_easy
def test_goods_are_sold_before_the_x_if_that_decides_the_game(level):
    state = give(put(marked("5,1"), 0, "6,2"), 0, "ruby ruby")
    play(state, ends(2))
    state.gold[0] = 40
    assert "sell ruby" in turn_of(state, level)
    assert state.winners() == [0]


@every_level
def test_the_last_turn_is_spent_selling(level):
    state = give(put(started(then=ends(46)), 0, "6,4"), 0, "ruby ruby pearl pearl idol")
    turn_of(state, level)
    assert state.holds[0] == ()


@above_easy
def test_a_rich_neighbour_is_robbed(level):
    state = give(put(started(then="rum; end; end"), 1, "8,4"), 1, "piece1 piece2")
    assert "attack 1 3" in turn_of(state, level)


@above_easy
def test_of_two_neighbours_the_leader_is_robbed(level):
    for leader in (1, 2):
        state = put(put(started(3, then=["rum", *ends(3)]), 1, "6,2"), 2, "6,2")
        give(give(state, 1, "piece1"), 2, "piece2").gold[leader] = 30
        assert f"attack {leader} 3" in turn_of(state, level)


@above_easy
def test_a_galleon_alongside_is_raided(level):
    state = put(started(then="rum; end; end"), 0, "8,0")
    assert "attack galleon 3" in turn_of(state, level)


@pytest.mark.parametrize(("level", "players"), [("easy", 2), ("normal", 3), ("hard", 2)])
def test_no_step_comes_back_to_where_it_was_with_nothing_done(level, players):
    state, visited = played("corsairs", [], players), []
    for move in play_game(state.copy(), [LevelPlayer(level)] * players, seed=3):
        seat, turn = state.turn % players, state.turn
        visited = visited or [(state.ships[seat], state.captains[seat])]
        state.play(move)
        visited.append((state.ships[seat], state.captains[seat]))
        if move.startswith(("sail", "walk")):
            assert all(first != second for first, second in combinations(visited, 2))
        if state.turn != turn or not move.startswith(("sail", "walk")):
            visited = []
    assert not state.view(None).buried_pieces


def first_steps(level, players, options):
    view = started(players, options=options).view(0)
    return {tuple(choose(view, level, seed)) for seed in range(12)}


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_a_crowd_that_starts_together_opens_in_many_ways(level):
    landings = {step[-2] for step in first_steps(level, 3, HOUSE) if step[-1] == "dig"}
    assert len(landings) >= 3


@pytest.mark.parametrize(("players", "options"), [(2, HOUSE), (3, None)])
def test_no_whim_sways_a_duel_or_pirates_who_start_apart(players, options):
    """Only the best opening is played, or its mirror image."""
    assert len(first_steps("hard", players, options)) <= 2


def test_experts_own_step_is_judged_faultless():
    view = started().view(0)
    verdict = corsairs.judge(view, choose(view, "expert"), Random(0))
    assert verdict.chance == pytest.approx(verdict.best_chance)


def test_ending_the_game_while_behind_is_judged_a_blunder():
    view = put(beside_the_cross(gold=56), 1, "10,6").view(0)
    verdict = corsairs.judge(view, ["walk 3,1", "dig"], Random(0))
    assert verdict.chance < verdict.best_chance / 2


def test_every_kind_of_move_can_be_judged():
    state = give(
        give(put(put(started(then="rum"), 0, "6,0", "6,2"), 1, "6,2"), 1, "silk"),
        0,
        "ruby idol piece1",
    )
    view = state.view(0)
    for step in [*([move] for move in view.legal), ["sell idol", "sell ruby", "walk 5,1", "dig"]]:
        verdict = corsairs.judge(view, step, Random(0))
        assert 0 < verdict.chance <= verdict.best_chance < 1
    wasted = corsairs.judge(view, ["end"], Random(0))
    assert wasted.chance < wasted.best_chance


def test_the_pirate_who_can_win_at_the_x_is_the_favourite():
    assert corsairs.win_chances(beside_the_cross(gold=70))[0] > 0.9
    assert corsairs.win_chances(beside_the_cross(gold=30))[0] < 0.1


def test_chances_can_be_given_in_the_middle_of_any_action():
    state = played("corsairs", [], 3)
    for move in random_moves("corsairs", 3, seed=1):
        assert sum(corsairs.win_chances(state)) == pytest.approx(1)
        state.apply(move)


@every_level
def test_a_galleon_in_the_lagoon_is_raided(level):
    state = put(started(then="rum; end; end", options=HOUSE), 0, "5,3")
    assert "attack galleon 3" in turn_of(state, level)


@pytest.mark.parametrize(("gold", "is_raided"), [(8, False), (20, True)])
def test_the_gold_in_a_chest_decides_whether_a_raid_is_worth_the_trip(gold, is_raided):
    state = put(started(then="rum; end; end", options={**HOUSE, "chest-gold": gold}), 0, "8,4")
    assert ("attack galleon 3" in turn_of(state, "hard")) == is_raided


@pytest.mark.parametrize("route", ["rim", "lagoon"])
def test_a_short_guard_starts_no_endless_feud(route):
    state = played("corsairs", [], 2, {**HOUSE, "galleon-route": route})
    moves = play_game(state, [LevelPlayer("normal")] * 2, seed=0)
    assert sum(move.startswith("steal") for move in moves) < 10
    assert not state.view(None).buried_pieces


def test_the_coach_faults_passing_a_galleon_by_under_house_rules():
    view = put(started(then="rum; end; end", options=HOUSE), 0, "5,2").view(0)
    verdict = corsairs.judge(view, ["sail 5,3", "sail 6,4", "end"], Random(0))
    assert verdict.is_mistake and verdict.best == ("attack galleon 3",)

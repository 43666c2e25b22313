import pytest

from game.rules.die_race.events import Blasted, Exploded, Finished, HeatBegan, HeatEnded
from game.rules.die_race.moves import Pick, parse_move
from game.rules.die_race.pieces import Bag, Tank
from tests.support import play, played, random_moves

HOLD = "draw; die fuel; hold;"
BOMB = "draw; die bomb;"


def race(moves, players=2):
    return played("die-race", moves, players)


def special_race(moves, players=2):
    return played("die-race", moves, players, {"special-dice": True})


def dash(value):
    return f"draw; die fuel; sprint; roll {value}; pick {value};"


def test_a_turn_starts_with_a_draw_by_the_odds_of_the_bag():
    assert race("").moves() == ["draw"]
    assert race("draw").odds() == {"die fuel": 36 / 40, "die bomb": 4 / 40}
    assert race(HOLD + BOMB + "draw").odds() == {"die fuel": 35 / 38, "die bomb": 3 / 38}


def test_fuel_joins_the_tank_and_holding_passes_the_turn():
    state = race("draw; die fuel", players=3)
    assert state.moves() == ["hold", "sprint"]
    play(state, "hold")
    assert (state.actor, state.tanks[0]) == (1, Tank(fuel=1))


def test_a_sprint_is_value_times_dice_showing_it_times_dice_rolled():
    state = race(HOLD * 6 + "draw; die fuel; sprint; roll 1; roll 3; roll 3; roll 5")
    assert state.moves() == ["pick 1", "pick 3", "pick 5"]
    play(state, "pick 3")
    assert state.scores() == [24, 0]
    assert state.tanks == [Tank(), Tank(fuel=3)]
    assert state.bag.fuel == 29


def test_a_bomb_empties_every_tank_and_ends_the_turn():
    state = race(HOLD * 3)
    assert play(state, BOMB)[-1] == Exploded(seat=1, number=1, losses=(2, 1))
    assert (state.actor, state.tanks) == (0, [Tank(), Tank()])


def test_third_bomb_ends_the_race():
    state = race(dash(2) + BOMB * 2)
    assert state.winners() == []
    assert play(state, BOMB)[-1] == Finished(winner=0, by_tie_rule=False)
    assert (state.actor, state.winners()) == (None, [0])


def test_a_tie_for_first_goes_to_whoever_drew_the_last_bomb_wherever_they_stand():
    state = race(dash(5) + dash(5) + dash(1) + BOMB * 2, players=3)
    assert play(state, BOMB)[-1] == Finished(winner=2, by_tie_rule=True)
    assert (state.scores(), state.winners()) == ([5, 5, 1], [2])


def test_distance_has_no_cap():
    state = race(HOLD * 10 + "draw; die fuel; sprint;" + "roll 6;" * 6 + "pick 6")
    assert (state.scores(), state.actor) == ([216, 0], 1)


def test_only_bombs_are_left_when_the_fuel_runs_out():
    assert race(HOLD * 36 + "draw").odds() == {"die bomb": 1}


def test_special_dice_replace_six_fuel_dice():
    assert special_race("").bag == Bag(fuel=30, bomb=4, nitrous=2, solar=2, dynamite=2)


def test_nitrous_is_not_rolled_but_shows_any_value():
    state = special_race(HOLD * 2 + "draw; die nitrous; sprint; roll 4")
    assert state.moves() == [f"pick {value}" for value in range(1, 7)]
    other = state.copy()
    play(state, "pick 4")
    play(other, "pick 6")
    assert (state.scores()[0], other.scores()[0]) == (4 * 2 * 2, 6 * 1 * 2)


def test_a_tank_of_nitrous_alone_sprints_without_a_roll():
    assert special_race("draw; die nitrous; sprint; pick 6").scores() == [6, 0]


def test_only_solar_survives_a_bomb_and_it_rolls_like_fuel():
    state = special_race("draw; die solar; hold; draw; die nitrous; hold;" + HOLD + BOMB)
    assert state.tanks == [Tank(solar=1), Tank()]
    play(state, "draw; die fuel; sprint; roll 2; roll 2; pick 2")
    assert (state.scores(), state.tanks[0]) == ([8, 0], Tank())


def test_dynamite_names_a_rival_with_dice_and_then_the_drawer_decides():
    state = special_race(HOLD + HOLD + dash(1) + "draw; die dynamite", players=3)
    assert state.moves() == ["blast 1"]
    assert play(state, "blast 1") == [Blasted(seat=0, victim=1, lost=1)]
    assert (state.moves(), state.tanks[0]) == (["hold", "sprint"], Tank(fuel=1))


def test_dynamite_with_no_target_and_no_dice_ends_the_turn():
    state = special_race("draw; die dynamite")
    assert (state.actor, state.moves()) == (1, ["draw"])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (Tank(fuel=5), Tank(fuel=2)),
        (Tank(fuel=1, solar=2, nitrous=1), Tank(solar=1, nitrous=1)),
        (Tank(solar=1, nitrous=2), Tank(nitrous=1)),
    ],
)
def test_dynamite_takes_half_rounded_up_fuel_then_solar_then_nitrous(before, after):
    assert before.blasted() == after


def test_bomb_risk_over_several_draws():
    assert Bag(fuel=12, bomb=3).bomb_risk() == pytest.approx(0.2)
    assert Bag(fuel=12, bomb=3).bomb_risk(2) == pytest.approx(1 - 12 / 15 * 11 / 14)
    assert Bag(fuel=1, bomb=2).bomb_risk(4) == 1


def heats(moves, players=2):
    return played("die-race", moves, players, {"heats": 3, "special-dice": True})


def test_a_new_heat_refills_the_bag_and_empties_every_tank_but_keeps_the_distance():
    state = heats(dash(4) + "draw; die solar; hold;" + BOMB * 2)
    assert play(state, BOMB)[-2:] == [HeatEnded(1, distances=(4, 0)), HeatBegan(2, starter=1)]
    assert (state.bag, state.tanks) == (heats("").bag, [Tank(), Tank()])
    assert (state.heat, state.turn, state.scores(), state.winners()) == (2, 1, [4, 0], [])


@pytest.mark.parametrize(("turns", "starter"), [(0, 3), (1, 0), (2, 1)])
def test_the_seat_after_the_last_bomb_starts_the_next_heat(turns, starter):
    assert heats(dash(1) * turns + BOMB * 3, players=4).actor == starter


def test_three_heats_are_won_on_total_distance_at_the_ninth_bomb():
    state = heats(dash(6) + BOMB * 3 + dash(1) + dash(2) + BOMB * 3 + dash(2) + BOMB * 2)
    assert state.actor is not None
    assert play(state, BOMB)[-1] == Finished(winner=0, by_tie_rule=False)
    assert state.scores() == [7, 4]


def test_only_the_last_heat_breaks_a_tie():
    state = heats(BOMB * 8, players=4)
    assert state.winners() == []
    assert play(state, BOMB)[-1] == Finished(winner=0, by_tie_rule=True)


def test_every_move_is_spelled_as_it_is_parsed():
    moves = random_moves("die-race", 3, 0, {"heats": 3, "special-dice": True})
    assert [str(parse_move(move)) for move in moves] == moves
    assert len({type(parse_move(move)) for move in moves}) == 7
    assert parse_move("pick 4") == Pick(4)


@pytest.mark.parametrize("text", ["", "pick", "pick four", "die water", "hold 2"])
def test_a_string_that_is_no_move_is_refused(text):
    with pytest.raises(ValueError, match=r"not a|invalid"):
        parse_move(text)

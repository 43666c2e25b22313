"""What a view of The Last Castle hides, remembers and works out."""

from random import Random

import pytest

from game.rules import ALL, CHANCE
from game.rules.castle.pieces import CARDS, CHAPEL, Phase
from game.rules.castle.view import BuildBar, Lockout, Obstacle, TakeBar
from tests.castle_support import JUNK, LAST_DEATHS, ROOMS, TOWER, dealt, raised, turn
from tests.support import play, played, random_moves, seen


def deal(*hands):
    return "".join(f"card {card};" for hand in hands for card in hand.split())


@pytest.mark.parametrize(
    "pair",
    [
        pytest.param([deal(hand, ROOMS) for hand in (TOWER, JUNK)], id="a dealt hand"),
        pytest.param(
            [deal(TOWER, ROOMS) + turn(card, "discard walls") for card in ("chapel", "armory")],
            id="a drawn card",
        ),
        pytest.param(
            [deal(hand, ROOMS) + LAST_DEATHS + "decline; decline" for hand in (TOWER, JUNK)],
            id="whether a seat could have begun the Mausoleum",
        ),
    ],
)
def test_twin_games_look_the_same_at_every_move(pair):
    first, second = played("castle", []), played("castle", [])
    for move, twin_move in zip(*(moves.split(";") for moves in pair), strict=True):
        happened, twin_happened = play(first, move), play(second, twin_move)
        for viewer in (1, None):
            assert seen(happened, viewer) == seen(twin_happened, viewer)
            assert first.view(viewer) == second.view(viewer)
    assert first.view(0) != second.view(0)


def test_a_taken_card_is_remembered_until_its_name_is_played():
    state = dealt(TOWER, ROOMS, then=turn("kitchen") + "take; discard garden")
    assert state.view(0).known == ((), ("kitchen",))
    assert all("kitchen" in state.view(0).sample(Random(n)).hands[1] for n in range(20))
    play(state, turn("armory") + turn("walls", "discard kitchen"))
    assert state.view(0).known == ((), ())


def test_the_whole_discard_pile_is_public():
    state = dealt(TOWER, ROOMS, then=turn("armory") + turn("walls"))
    assert state.view(None).discards == ("armory", "walls")


def test_an_obstacle_names_its_cause():
    view = raised(1).view(0)
    assert view.obstacle(0, "walls") is None
    assert view.obstacle(0, "stairwell") == Obstacle(BuildBar.ALREADY_BUILT)
    assert view.obstacle(0, "infirmary").missing == ("walls", "staircase", "ladys-tower")
    assert view.obstacle(1, "chapel") == Obstacle(BuildBar.NEEDS_LEVEL, ("stairwell",))
    view = raised(1, turn("armory", "chapel 1")).view(0)
    assert view.obstacle(0, "garden") == Obstacle(BuildBar.ABOVE_CHAPEL)
    assert view.obstacle(0, "chapel") == Obstacle(BuildBar.CHAPEL_STANDS)
    view = raised(1, LAST_DEATHS + "mausoleum").view(0)
    assert view.obstacle(0, "chapel") == Obstacle(BuildBar.MAUSOLEUM_BEGUN)


def test_a_bar_on_taking_names_its_cause():
    assert dealt(TOWER, ROOMS).view(0).take_bar(0) is TakeBar.PILE_EMPTY
    swaps = "take; discard garden;" + turn("walls") + "take; discard larder"
    view = dealt(TOWER, ROOMS, then=turn("armory") + swaps).view(0)
    assert (view.take_bar(0), view.take_bar(1)) == (None, TakeBar.SWAPPED_TWICE)


@pytest.mark.parametrize("seed", range(6))
def test_bars_obstacles_and_floors_agree_with_the_rules(seed):
    state = played("castle", [])
    for move in random_moves("castle", 2, seed):
        view, seat = state.view(ALL), state.actor
        if view.phase is Phase.GET:
            assert (view.take_bar(seat) is None) == ("take" in state.moves())
        if view.phase is Phase.PLAY:
            for card in set(CARDS) & set(view.hands[seat]):
                build = "chapel 1" if card == CHAPEL else f"build {card}"
                assert (view.obstacle(seat, card) is None) == (build in state.moves())
        assert [sum(floor.points for floor in view.floors(s)) for s in (0, 1)] == state.scores()
        state.play(move)


def test_a_chapel_beside_two_towers_is_counted_once():
    both = turn("ladys-tower", "build ladys-tower") + turn("walls") + turn("walls", "chapel 4")
    assert [floor.points for floor in raised(4, both).view(None).floors(0)] == [1, 2, 3, 12, 4]


def test_a_lockout_is_all_that_a_castle_lacks_above_the_chapel():
    view = raised(4).view(0)
    assert [lockout.points for lockout in view.lockouts(3)] == [28, 32]
    assert "lords-tower" not in view.lockouts(3)[0].cards
    assert view.lockouts(4) == [Lockout((), 0)] * 2


def test_the_last_turns_are_listed_in_order():
    state = dealt(TOWER, ROOMS, JUNK, then=LAST_DEATHS)
    assert state.view(None).last_turns() == ()
    play(state, "mausoleum;" + turn("walls"))
    assert state.view(None).last_turns() == (1, 2, 0)


def chance_of_the_end(state, draws):
    """Work the risk out the long way, through the rules' own odds."""
    if state.phase is Phase.MAUSOLEUM_QUESTION:
        return 1
    if not draws:
        return 0
    state = state.copy()
    if state.actor != CHANCE:
        state.play("draw")
    death, spared = state.odds()["card architect"], state.copy()
    state.play("card architect")
    spared.play(spared.moves()[0])
    spared.play(spared.moves()[-1])
    return death * chance_of_the_end(state, draws) + (1 - death) * chance_of_the_end(
        spared, draws - 1
    )


@pytest.mark.parametrize("deaths", range(4))
def test_the_risk_of_the_end_follows_the_odds(deaths):
    state = dealt(TOWER, ROOMS, then="draw;" + "card architect;" * deaths)
    assert state.view(None).end_risk(2) == pytest.approx(chance_of_the_end(state, draws=4))
    assert state.view(None).end_risk(40) == 1

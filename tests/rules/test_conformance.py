"""What every registered game must do, at every player count and with every option."""

import pickle
from random import Random

import pytest

from game.rules import ALL, CHANCE, GAMES, IllegalMove
from game.rules.core import IllegalSetup
from tests.support import every_game, every_setup, play, played, random_moves, seen
from tests.twins import every_secret_setup, twins


def positions(game, players, options, seed, every=1):
    """Walk through a random game, stopping at every `every`th position and the last."""
    state = played(game, [], players, options)
    for index, move in enumerate(random_moves(game, players, seed, options)):
        if index % every == 0:
            yield state
        state.play(move)
    yield state


def viewers(players):
    return [*range(players), None, ALL]


@every_setup
def test_random_games_end_with_scores_and_winners(game, players, options):
    for seed in range(4):
        state = played(game, random_moves(game, players, seed, options), players, options)
        assert state.actor is None
        assert state.moves() == []
        assert len(state.scores()) == players
        assert state.winners() == sorted(set(state.winners()))
        assert state.winners()
        assert set(state.winners()) <= set(range(players))


@every_setup
def test_moves_are_distinct_and_odds_sum_to_one(game, players, options):
    for state in positions(game, players, options, seed=1):
        moves = state.moves()
        assert len(set(moves)) == len(moves)
        assert moves == state.copy().moves()
        assert all(move == " ".join(move.lower().split()) for move in moves)
        if state.actor is not None:
            assert moves
            assert state.winners() == []
        if state.actor == CHANCE:
            assert list(state.odds()) == moves
            assert sum(state.odds().values()) == pytest.approx(1)
            assert min(state.odds().values()) > 0


@every_setup
def test_an_illegal_move_changes_nothing(game, players, options):
    vocabulary = sorted(set(random_moves(game, players, 3, options)))
    rng = Random(0)
    for state in positions(game, players, options, seed=2, every=5):
        before, legal = state.view(ALL), state.moves()
        for move in ["", "dance", *rng.choices(vocabulary, k=4)]:
            if move not in legal:
                with pytest.raises(IllegalMove):
                    state.play(move)
        assert state.view(ALL) == before


@every_setup
def test_copies_and_views_are_independent(game, players, options):
    rng = Random(0)
    for state in positions(game, players, options, seed=4, every=11):
        views = [state.view(viewer) for viewer in viewers(players)]
        frozen = pickle.loads(pickle.dumps(views))
        for twin in (state.copy(), views[0].sample(rng)):
            for _ in range(40):
                if twin.actor is not None:
                    twin.play(twin.random_move(rng))
        assert [state.view(viewer) for viewer in viewers(players)] == views == frozen
        assert [hash(view) for view in views] == [hash(view) for view in frozen]


@every_setup
def test_the_fast_path_and_a_replay_reach_the_same_state(game, players, options):
    checked, fast = (played(game, [], players, options) for _ in range(2))
    for move in random_moves(game, players, 5, options):
        checked.play(move)
        fast.apply(move)
        assert fast.view(ALL) == checked.view(ALL)
        assert fast.view(0) == checked.view(0)
    assert (fast.scores(), fast.winners()) == (checked.scores(), checked.winners())


@every_setup
def test_a_sample_of_a_view_gives_the_same_view(game, players, options):
    rng = Random(0)
    for state in positions(game, players, options, seed=6, every=7):
        for viewer in viewers(players):
            view = state.view(viewer)
            assert view.sample(rng).view(viewer) == view


@every_setup
def test_a_sample_can_be_played_to_its_end(game, players, options):
    rng = Random(0)
    for state in positions(game, players, options, seed=7, every=67):
        sample = state.view(rng.choice(viewers(players))).sample(rng)
        while sample.actor is not None:
            sample.apply(sample.random_move(rng))
        assert sample.winners()


@every_setup
def test_only_the_seat_to_move_has_moves(game, players, options):
    for state in positions(game, players, options, seed=8, every=3):
        for viewer in viewers(players):
            view = state.view(viewer)
            is_to_move = viewer is not None and viewer == state.actor
            assert view.moves() == (state.moves() if is_to_move else [])
            assert (view.seat, view.actor, view.game) == (viewer, state.actor, game)


@every_setup
def test_review_sees_every_event_whole(game, players, options):
    events = play(played(game, [], players, options), random_moves(game, players, 9, options))
    assert seen(events, ALL) == events
    assert pickle.loads(pickle.dumps(events)) == events


@every_game
def test_a_wrong_setup_is_refused(game):
    rules = GAMES[game]
    fewest, most = rules.players[0], rules.players[-1]
    for wrong in (
        {"players": fewest - 1},
        {"players": most + 1},
        {"players": fewest, "options": {"jetpacks": True}},
        {"players": fewest, "edition": rules.edition + 1},
        *({"players": fewest, "options": {option.name: "yes"}} for option in rules.options),
    ):
        with pytest.raises(IllegalSetup):
            rules.start(**wrong)
    with pytest.raises(ValueError, match="no seat"):
        rules.start(fewest).view(fewest)


@every_secret_setup
def test_twin_games_give_the_same_view(game, players, options):
    pairs = [
        (seat, pair)
        for seat in range(players)
        for seed in range(2)
        for pair in twins(game, players, seat, seed, options=options)
    ]
    assert len(pairs) >= players, "events give a secret away: twins can be told apart"
    for seat, pair in pairs:
        first, second = (played(game, moves, players, options) for moves in pair)
        assert first.view(seat) == second.view(seat)
        assert first.view(None) == second.view(None)

"""Helpers for setting positions up, shared by all the tests."""

from itertools import product
from random import Random

import pytest

from game.rules import GAMES


def played(game, moves, players=2, options=None):
    """The state after `moves`: a list, or one string with a semicolon between moves."""
    state = GAMES[game].start(players=players, options=options or {})
    play(state, moves)
    return state


def play(state, moves):
    """Play `moves` (as for `played`) and return all their events."""
    if isinstance(moves, str):
        moves = [move.strip() for move in moves.split(";") if move.strip()]
    return [event for move in moves for event in state.play(move)]


def random_moves(game, players, seed, options=None):
    """Every move of one random game."""
    state, rng, moves = played(game, [], players, options), Random(seed), []
    while state.actor is not None:
        assert len(moves) < 50_000, "a random game has to fit in a save"
        moves.append(state.random_move(rng))
        state.apply(moves[-1])
    return moves


def seen(events, seat):
    return [known for event in events if (known := event.seen_by(seat)) is not None]


def _setups():
    for game in GAMES.values():
        for players, values in product(
            game.players, product([False, True], repeat=len(game.options))
        ):
            options = dict(zip(game.options, values, strict=True))
            name = "-".join([game.id, str(players), *(name for name in options if options[name])])
            yield pytest.param(game.id, players, options, id=name)


every_setup = pytest.mark.parametrize(("game", "players", "options"), list(_setups()))
every_game = pytest.mark.parametrize("game", list(GAMES))

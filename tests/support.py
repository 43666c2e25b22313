"""Helpers for setting positions up, shared by all the tests."""

from itertools import product
from random import Random

import pytest

from game.rules import GAMES
from game.rules.options import Switch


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


def sampled_options(game, rng):
    return {option.name: rng.choice(option.values) for option in GAMES[game].options}


def busiest_options(game):
    """The preselected rules, with every switch on."""
    switches = [option.name for option in GAMES[game].options if isinstance(option, Switch)]
    return GAMES[game].recommended_options | dict.fromkeys(switches, True)


def _setups():
    """Each preset at each table, every option at either end of its values, and a random mix."""
    for game in GAMES.values():
        for players, preset in product(game.players, game.presets):
            yield pytest.param(
                game.id, players, game.presets[preset], id=f"{game.id}-{players}-{preset}"
            )
        mixes = {
            "first": {option.name: option.values[0] for option in game.options},
            "last": {option.name: option.values[-1] for option in game.options},
            "sampled": sampled_options(game.id, Random(0)),
        }
        for players, name in zip(reversed(game.players), mixes, strict=False):
            yield pytest.param(game.id, players, mixes[name], id=f"{game.id}-{players}-{name}")


SETUPS = list(_setups())
every_setup = pytest.mark.parametrize(("game", "players", "options"), SETUPS)
every_game = pytest.mark.parametrize("game", list(GAMES))

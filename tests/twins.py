"""Twin games: two move lists that differ only in something that one seat may not know."""

from random import Random

import pytest

from game.rules import ALL, GAMES
from tests.support import SETUPS, played, random_moves, seen

GAMES_WITH_SECRETS = [
    game.id for game in GAMES.values() if game.start(game.players[0]).is_private()
]


every_secret_setup = pytest.mark.parametrize(
    ("game", "players", "options"),
    [setup for setup in SETUPS if setup.values[0] in GAMES_WITH_SECRETS],
)


def twins(game, players, seat, seed, count=4, options=None):
    """Up to `count` pairs of move lists that `seat` saw as the same, ending on its turn."""
    moves, rng = random_moves(game, players, seed, options), Random(seed)
    state, forks = played(game, [], players, options), []
    for index, move in enumerate(moves):
        before = state.copy()
        events = state.play(move)
        if seen(events, seat) != seen(events, ALL):
            forks.append((index, before))
    rng.shuffle(forks)
    pairs = []
    for index, before in forks:
        others = [move for move in before.moves() if move != moves[index]]
        if not others:
            continue
        twin = [rng.choice(others), *moves[index + 1 :]]
        if length := _last_common_turn(before, moves[index:], twin, seat):
            pairs.append((moves[: index + length], moves[:index] + twin[:length]))
        if len(pairs) == count:
            break
    return pairs


def _last_common_turn(start, moves, twin_moves, seat):
    """How many moves lead to the seat's last turn before the two games look different to it."""
    state, twin, length = start.copy(), start.copy(), 0
    for number, (move, twin_move) in enumerate(zip(moves, twin_moves, strict=True), 1):
        if twin_move not in twin.moves():
            break
        if seen(state.play(move), seat) != seen(twin.play(twin_move), seat):
            break
        if state.actor == seat and state.view(ALL) != twin.view(ALL):
            length = number
    return length

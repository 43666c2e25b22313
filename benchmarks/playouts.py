"""Random playouts through the public interface, beside OpenSpiel's Python block dominoes."""

import time
from collections import Counter
from functools import partial
from random import Random

import pyspiel
from open_spiel.python import games as _registers_python_games  # noqa: F401

from game.rules import CHANCE, GAMES

ROUNDS = 10
SECONDS_A_ROUND = 0.2
YARDSTICK = "python_block_dominoes"


def ours(game: str, rng: Random) -> int:
    state, moves = GAMES[game].start(GAMES[game].players[0]), 0
    while state.actor is not None:
        if state.actor == CHANCE:
            odds = state.odds()
            state.play(rng.choices(list(odds), list(odds.values()))[0])
        else:
            state.play(rng.choice(state.moves()))
        moves += 1
    return moves


def theirs(game: pyspiel.Game, rng: Random) -> int:
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
        moves += 1
    return moves


def main() -> None:
    playouts = {YARDSTICK: partial(theirs, pyspiel.load_game(YARDSTICK))}
    playouts |= {game: partial(ours, game) for game in GAMES}
    rng, moves, seconds = Random(0), Counter(), Counter()
    # In turns, since the machine's speed drifts.
    for _ in range(ROUNDS):
        for name, playout in playouts.items():
            start = time.process_time()
            while time.process_time() - start < SECONDS_A_ROUND:
                moves[name] += playout(rng)
            seconds[name] += time.process_time() - start
    rates = {name: moves[name] / seconds[name] for name in playouts}
    for name, rate in rates.items():
        print(f"{name:24}{rate:9,.0f} moves/s{rate / rates[YARDSTICK]:7.2f}×")


if __name__ == "__main__":
    main()

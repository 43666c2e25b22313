"""Fits what a ship of Booty is worth, by self-play, and rewrites `game/ai/booty/weights.py`.

Each generation plays with the weights of the one before. A position's target is not the game's
result but the solved value of its round, corrected by what the later rounds found, which takes
out nearly all the luck of the dice.
"""

import argparse
from collections import defaultdict
from itertools import islice
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.tuning import FIRST_FRESH_SEED
from benchmarks.tuning.softmax import Cases, fit
from game.ai.booty import solver_for, weights
from game.ai.booty.levels import Level
from game.ai.booty.round_model import RoundModel
from game.ai.booty.worth import Worth, features
from game.ai.numeric import softmax
from game.rules.booty import GAME
from game.rules.booty.pieces import CREW, Phase, Ship
from game.rules.booty.rules import BootyRules
from game.rules.booty.state import Booty
from game.rules.booty.view import BootyView
from game.thinking.contest import play_game

SOLVER: Final = Level(
    shortlist=1,
    throws=12,
    iterations=24,
    deploy_temperature=0.04,
    aim_temperature=0.04,
    worst_blunder=1.0,
    reads_habits=False,
)
EXPLORATION: Final = (0.0, 0.1, 0.4)
"""A game's chance of a random move in a plan, which brings the ships that poor play leaves."""
LOOKAHEAD: Final = 0.7
"""The share of a later round's correction that is passed back to the round before it."""
REMEMBERED_GENERATIONS: Final = 4


class Position(NamedTuple):
    ships: tuple[Ship, ...]
    target: NDArray
    """Each seat's share of the win."""


class Course(NamedTuple):
    tables: tuple[BootyRules, ...]
    """The rules of its games, taken in turn."""
    generations: int
    games: int
    """How many more there are in each generation than in the last."""
    ridge: float
    """The pull toward the starting weights."""


COURSES: Final = {
    "DUEL": Course(tables=(GAME.rules(2),), generations=10, games=10, ridge=0.05),
    "MELEE": Course(tables=tuple(map(GAME.rules, (3, 3, 4))), generations=5, games=4, ridge=0.2),
}
"""`MELEE` starts from `DUEL`, since its games cost several times as much."""


def first_guess() -> NDArray:
    """Weights under which a ship is worth about a tenth of its hull, less a little for the dead."""
    rng = Random(0)
    ships = [
        Ship(tuple(rng.randint(0, 15) for _ in range(5)), CREW[: rng.randint(1, 6)])
        for _ in range(2000)
    ]
    ships = [ship for ship in ships if ship.is_afloat]
    worths = [(sum(s.hull) - 75) / 10 - s.wrecks + (len(s.crew) - 6) / 2 for s in ships]
    rows = features(ships).astype(float)
    return np.linalg.solve(rows.T @ rows + np.eye(rows.shape[1]), rows.T @ worths)


def self_play(rules: BootyRules, worth: Worth, seed: int) -> list[Position]:
    players = rules.players
    solved: dict[int, Position] = {}
    exploration = Random(seed).choice(EXPLORATION)

    def player(view: BootyView, rng: Random) -> list[str]:
        plans = solver_for(RoundModel(view, SOLVER, rng, worth))
        if view.phase is Phase.DEPLOY and not view.deployments[view.seat].moves():
            position = solved.setdefault(view.round, Position(view.ships, np.zeros(players)))
            position.target[view.seat] = plans.best()[1]
        moves = view.moves_for(plans.sample())
        if rng.random() < exploration:
            return _varied(view, moves, rng)
        return moves

    play_game(Booty(rules), [player] * players, seed)
    positions, correction = [], 0.0
    for ships, chances in reversed(solved.values()):
        target = chances / chances.sum() + LOOKAHEAD * correction
        correction = target - softmax(np.array([worth.of(ship) for ship in ships]))
        positions.append(Position(ships, target))
    return positions


def _varied(view: BootyView, moves: list[str], rng: Random) -> list[str]:
    """The plan with about half of its posts or targets changed at random."""
    state, varied = view.sample(rng), []
    for move in moves:
        is_kept = move in state.moves() and rng.random() < 0.5
        varied.append(move if is_kept else state.random_move(rng))
        state.apply(varied[-1])
    return varied


def cases(positions: list[Position]) -> list[Cases]:
    """Of the ships afloat, a table for each number of them."""
    tables = defaultdict(list)
    for ships, target in positions:
        seats = [seat for seat, ship in enumerate(ships) if ship.is_afloat]
        tables[len(seats)].append((features(ships)[seats].astype(float), target[seats]))
    return [tuple(np.array(part).T for part in zip(*t, strict=True)) for t in tables.values()]


def tune(start: NDArray, course: Course) -> NDArray:
    tables, generations, games, ridge = course
    result, memory, unused_seeds = start, [], iter(range(FIRST_FRESH_SEED))
    for generation in range(generations):
        worth = Worth(result)
        # Early weights are soon outgrown, so the later generations get most of the games.
        seeds = list(islice(unused_seeds, games * (generation + 1)))
        memory.append([p for s in seeds for p in self_play(tables[s % len(tables)], worth, s)])
        errors = [
            target - softmax(np.array([worth.of(ship) for ship in ships]))
            for ships, target in memory[-1]
        ]
        error = np.sqrt(np.mean(np.concatenate(errors) ** 2))
        print(f"generation {generation}: {len(errors)} positions, error {error:.4f}", flush=True)
        recent = [position for batch in memory[-REMEMBERED_GENERATIONS:] for position in batch]
        result = np.array(fit(cases(recent), result, start, ridge, longest_step=1))
    return result


def write(tuned: dict[str, NDArray]) -> None:
    lines = ['"""Weights for `worth.features`, written by `python -m benchmarks.tuning.booty`."""']
    lines += ["", "from typing import Final", "", "# fmt: off"]
    for name, values in tuned.items():
        rows = [values[start : start + 10] for start in range(0, len(values), 10)]
        body = ["    " + " ".join(f"{value:.3f}," for value in row) for row in rows]
        lines += [f"{name}: Final = (", *body, ")"]
    Path(weights.__file__).write_text("\n".join([*lines, "# fmt: on", ""]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", choices=list(COURSES))
    name = parser.parse_args().weights
    tuned = {each: np.array(getattr(weights, each)) for each in COURSES}
    tuned[name] = tune(first_guess() if name == "DUEL" else tuned["DUEL"], COURSES[name])
    write(tuned)


if __name__ == "__main__":
    main()

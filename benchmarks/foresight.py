"""Whether a likely event is already in the estimate, on fresh games of self-play.

The estimate before a roll or a card should be the mean of those after it, by their odds. And
choosing to roll should gain the chooser little, since that move was there to be made.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Final

import numpy as np

from benchmarks.running import Setup, game_parser, parse_with_setup, run_all
from game.ai import opponent_for
from game.ai.core import LEVELS
from game.rules.core import CHANCE, State
from game.thinking.contest import LevelPlayer, Player, play_game

Estimate = Callable[[State], list[float]]

CHOICE: Final = "(choice)"
MOST_OUTCOMES: Final = 48
"""A deck with more kinds of card is sampled, which adds a little to its gaps."""


def gap_at_chance(state: State, estimate: Estimate, most_outcomes: int = MOST_OUTCOMES) -> float:
    """The most by which a seat's chance differs from its mean after chance's move."""
    odds = state.odds()
    moves = Random(0).sample(list(odds), min(most_outcomes, len(odds)))
    afters = [estimate(_after(state, move)) for move in moves]
    mean = np.average(afters, axis=0, weights=[odds[move] for move in moves])
    return float(np.abs(mean - estimate(state)).max())


def gain_by_choice(before: State, after: State, estimate: Estimate) -> float:
    """What the moves that led up to chance's seem to have gained their maker."""
    assert before.actor is not None
    return max(0.0, estimate(after)[before.actor] - estimate(before)[before.actor])


def positions(setup: Setup, player: Player, seed: int) -> list[State]:
    """Every position of one game but the last."""
    found = [setup.start()]
    for move in play_game(setup.start(), [player] * setup.players, seed)[:-1]:
        found.append(_after(found[-1], move))
    return found


def gaps(setup: Setup, player: Player, per_kind: int, seed: int) -> dict[str, list[float]]:
    """By the first word of chance's moves. The last of each kind, often decisive, is included."""
    estimate, states = opponent_for(setup.game).win_chances, positions(setup, player, seed)
    cases: dict[str, list[Callable[[], float]]] = defaultdict(list)
    before = states[0]
    for state in states:
        if state.actor == CHANCE:
            cases[state.moves()[0].split()[0]].append(partial(gap_at_chance, state, estimate))
            if before.actor != CHANCE:
                cases[CHOICE].append(partial(gain_by_choice, before, state, estimate))
        if state.actor != before.actor:
            before = state
    sample = Random(seed).sample
    return {
        kind: [case() for case in (*sample(earlier, min(per_kind - 1, len(earlier))), last)]
        for kind, (*earlier, last) in cases.items()
    }


def report(by_game: Sequence[dict[str, list[float]]]) -> str:
    lines = [f"{'Points':10}{'Mean':>7}{'95%':>7}{'Worst':>7}{'Cases':>7}"]
    for kind in sorted({kind for game in by_game for kind in game}):
        points = 100 * np.array([gap for game in by_game for gap in game.get(kind, ())])
        figures = points.mean(), np.quantile(points, 0.95), points.max()
        lines.append(f"{kind:10}{''.join(f'{each:7.1f}' for each in figures)}{len(points):7}")
    return "\n".join(lines)


def _after(state: State, move: str) -> State:
    after = state.copy()
    after.apply(move)
    return after


def main() -> None:
    parser = game_parser(__doc__)
    parser.add_argument("--level", choices=LEVELS, default="normal", help="plays every seat")
    parser.add_argument("--per-kind", type=int, default=4, help="positions from each game")
    args, setup = parse_with_setup(parser)
    play = partial(gaps, setup, LevelPlayer(args.level, args.effort), max(1, args.per_kind))
    games = run_all(play, range(args.seed, args.seed + args.games), args.jobs)
    print(f"{setup}: {args.games} games of {args.level} against itself")
    print(report(games))


if __name__ == "__main__":
    main()

"""Whether fighting pays in Corsairs: a level that may not raid, or rob, against itself."""

from dataclasses import asdict, dataclass
from random import Random
from typing import Final

from benchmarks.arena import duel
from benchmarks.running import add_json_option, game_parser, parse_with_setup, write_json
from game.ai.core import LEVELS
from game.ai.corsairs.levels import strategy_for
from game.rules.corsairs.view import CorsairsView

WEIGHT_OF: Final = {"raid": "chest", "rob": "theft"}
"""The planner leaves out an errand that gains nothing, so a weight of 0 forbids it."""


@dataclass(frozen=True, slots=True, repr=False)
class Forbidden:
    """A level that plans as well as ever, without one kind of attack."""

    level: str
    attack: str
    effort: float = 1.0

    def __call__(self, view: CorsairsView, rng: Random) -> list[str]:
        strategy = strategy_for(self.level, view.rules).scaled(self.effort)
        overrides = {**strategy.overrides, WEIGHT_OF[self.attack]: 0.0}
        return strategy._replace(overrides=overrides)(view, rng)

    def __repr__(self) -> str:
        return f"{self.level} forbidden to {self.attack}"


def main() -> None:
    parser = game_parser(__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("attack", choices=list(WEIGHT_OF), help="what the first player may not do")
    add_json_option(parser)
    args, setup = parse_with_setup(parser)
    if setup.game != "corsairs":
        parser.error("this benchmark is for corsairs only")
    first = Forbidden(args.level, args.attack, args.effort)
    result = duel(
        setup, first, args.level, args.games, seed=args.seed, effort=args.effort, jobs=args.jobs
    )
    print(result)
    write_json(args.json, asdict(result))


if __name__ == "__main__":
    main()

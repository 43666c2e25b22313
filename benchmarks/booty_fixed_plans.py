"""Searches for one deployment and aim of Booty that beats Expert when played every round.

Plans are bred against the scripted player, which is cheap, and then raced against Expert. The
winner meets Expert on fresh seeds. Then it and the plans that the breeding started from each meet
Expert with and without its reading of habits, on the same dice, which shows what that is worth.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import count, islice
from random import Random
from statistics import mean, stdev
from typing import Final, NamedTuple, Self

from benchmarks.running import add_json_option, run_all, write_json
from benchmarks.scripted import booty as scripted
from benchmarks.tuning import FIRST_FRESH_SEED
from game.ai.booty import solver_for
from game.ai.booty.levels import BY_NAME
from game.ai.booty.round_model import RoundModel
from game.rules.booty import GAME
from game.rules.booty.moves import Order
from game.rules.booty.pieces import (
    AFT,
    BOW,
    CANNONS,
    CREW,
    FORE,
    SAIL,
    SECTIONS,
    STERN,
    WRECKS_TO_SINK,
    Phase,
    Section,
    Ship,
)
from game.rules.booty.plans import Aims, Deployment
from game.rules.booty.view import BootyView
from game.thinking.contest import (
    Fixture,
    LevelPlayer,
    Player,
    WinShare,
    fixtures,
    play_fixture,
    win_share,
)

GENERATIONS: Final = 8
BROOD: Final = 24
PARENTS: Final = 6
BREEDING_GAMES: Final = 16
FIRST_HEAT_GAMES: Final = 4
FIRST_READ_ROUND: Final = 3
"""Before this round no plan has been seen to repeat."""
HULL_WORTH_A_WIN: Final = 45
"""Wins are too rare to rank plans by, so how near the rival came to sinking counts too."""


class FixedPlan(NamedTuple):
    posts: tuple[Section, ...]
    """By crew member."""
    targets: tuple[Section, ...]
    """By cannon."""
    refuges: tuple[Section, ...] = (SAIL, FORE, AFT, BOW, STERN)
    """The first that stands replaces a destroyed post."""
    next_targets: tuple[Section, ...] = (FORE, AFT, BOW, STERN, SAIL)
    """The first that stands replaces a destroyed target."""

    def __call__(self, view: BootyView, rng: Random) -> list[str]:
        ship, enemy = view.ships[view.actor], 1 - view.actor
        if view.phase is Phase.DEPLOY:
            posts = [_standing(ship, [post, *self.refuges]) for post in self.posts]
            living = tuple(posts[crew] if crew in ship.crew else None for crew in CREW)
            return view.moves_for(Deployment(living, max(ship.covers, default=None)))
        orders = [
            Order(cannon, enemy, _standing(view.ships[enemy], [target, *self.next_targets]))
            for cannon, target in zip(CANNONS, self.targets, strict=True)
            if cannon in ship.cannons
        ]
        return view.moves_for(Aims(None, tuple(orders)))

    def mutated(self, rng: Random) -> Self:
        field = rng.choice(["posts", *self._fields])
        sections = list(getattr(self, field))
        if field in ("refuges", "next_targets"):
            rng.shuffle(sections)
        else:
            index, section = rng.randrange(len(sections)), rng.choice(SECTIONS)
            old, moves_together = sections[index], rng.random() < 0.4
            sections = [section if moves_together and s is old else s for s in sections]
            sections[index] = section
        return self._replace(**{field: tuple(sections)})

    def described(self) -> dict[str, str]:
        return {field: " ".join(map(str, value)) for field, value in self._asdict().items()}


ARCHETYPES: Final = (
    FixedPlan((SAIL,) * 6, (FORE,) * 3),
    FixedPlan((SAIL,) * 6, (SAIL,) * 3),
    FixedPlan((FORE, FORE, FORE, FORE, SAIL, FORE), (BOW,) * 3),
    FixedPlan((FORE, SAIL, AFT, FORE, FORE, FORE), (SAIL,) * 3),
    FixedPlan((BOW, BOW, SAIL, BOW, SAIL, BOW), (SAIL,) * 3),
    FixedPlan((BOW, AFT, SAIL, STERN, SAIL, BOW), (AFT,) * 3),
)
"""Fortresses, gun crews and turtles, from which the breeding starts."""


class Ending(NamedTuple):
    """One game, from the fixed plan's side."""

    share: float
    shortfall: int
    """The hull left on the rival's three weakest sections, or 0 if it sank."""
    rounds: int
    dealt: float
    """The hull that the rival lost in a mean round, once the plan had been seen to repeat."""
    taken: float
    """The same for the plan's own ship."""


@dataclass(frozen=True, slots=True)
class Mean:
    value: float
    margin: float
    """Half of the 95% interval."""

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        return cls(mean(values), 1.96 * stdev(values) / len(values) ** 0.5)

    def __str__(self) -> str:
        return f"{self.value:.2f} ± {self.margin:.2f}"


@dataclass(frozen=True, slots=True)
class Comparison:
    """One field of `Ending`, against Expert with and without its reading of habits."""

    reading: float
    forgetful: float
    difference: Mean
    """Paired game by game."""

    def __str__(self) -> str:
        return f"{self.reading:.2f} with habits, {self.forgetful:.2f} without: {self.difference}"


@dataclass(frozen=True, slots=True)
class Record:
    games: int
    wins: WinShare
    shortfall: Mean
    rounds: float

    def __str__(self) -> str:
        return (
            f"wins {self.wins} of {self.games} games, in {self.rounds:.1f} rounds, and ends "
            f"{self.shortfall} hull short of sinking its rival"
        )


def forgetful_expert(view: BootyView, rng: Random) -> list[str]:
    level = BY_NAME["expert"]._replace(reads_habits=False)
    return view.moves_for(solver_for(RoundModel(view, level, rng)).sample())


def bred(rng: Random, seeds: Iterator[int]) -> list[FixedPlan]:
    """The last generation's plans, best first."""
    plans = list(ARCHETYPES)
    for _ in range(GENERATIONS):
        parents = plans[:PARENTS]
        brood = dict.fromkeys([*parents, *(rng.choice(parents).mutated(rng) for _ in range(BROOD))])
        games = _fresh_fixtures(BREEDING_GAMES, seeds)
        fitness = {p: _fitness([_play(p, scripted.choose, game) for game in games]) for p in brood}
        plans = sorted(brood, key=lambda plan: -fitness[plan])
    return plans


def raced(plans: Sequence[FixedPlan], seeds: Iterator[int], jobs: int) -> FixedPlan:
    """Each heat against Expert drops the worse half and is twice as long as the last."""
    endings: dict[FixedPlan, list[Ending]] = {plan: [] for plan in plans}
    left, length = list(endings), FIRST_HEAT_GAMES
    while len(left) > 1:
        games = _fresh_fixtures(length, seeds)
        for plan in left:
            endings[plan] += run_all(partial(_play, plan, LevelPlayer("expert")), games, jobs)
        left = sorted(left, key=lambda plan: -_fitness(endings[plan]))[: len(left) // 2]
        length *= 2
    return left[0]


def record(plan: FixedPlan, games: Sequence[Fixture], jobs: int) -> Record:
    endings = run_all(partial(_play, plan, LevelPlayer("expert")), games, jobs)
    shares, shortfalls, rounds, _, _ = zip(*endings, strict=True)
    return Record(len(games), win_share(shares), Mean.of(shortfalls), mean(rounds))


def compared(
    plans: Sequence[FixedPlan], games: Sequence[Fixture], jobs: int
) -> dict[str, Comparison]:
    """By field of `Ending`, over every plan in every game."""
    reading, forgetful = (
        [ending for plan in plans for ending in run_all(partial(_play, plan, rival), games, jobs)]
        for rival in (LevelPlayer("expert"), forgetful_expert)
    )
    comparisons = {}
    for field in Ending._fields:
        ours, others = ([getattr(e, field) for e in endings] for endings in (reading, forgetful))
        differences = [one - other for one, other in zip(ours, others, strict=True)]
        comparisons[field] = Comparison(mean(ours), mean(others), Mean.of(differences))
    return comparisons


def _standing(ship: Ship, choices: Sequence[Section]) -> Section:
    return next(section for section in choices if ship.hull[section])


def _fresh_fixtures(games: int, seeds: Iterator[int]) -> list[Fixture]:
    return [Fixture(seed, seed % 2) for seed in islice(seeds, games)]


def _play(plan: FixedPlan, rival: Player, fixture: Fixture) -> Ending:
    state = GAME.start(2)
    share = play_fixture(state, [plan, rival], fixture).shares[0]
    ours, theirs = fixture.by_entrant(state.ships)
    shortfall = sum(sorted(theirs.hull)[:WRECKS_TO_SINK]) if theirs.is_afloat else 0
    read_rounds = state.history[FIRST_READ_ROUND - 1 :] or state.history
    taken, dealt = (
        (sum(before.hull) - sum(after.hull)) / len(read_rounds)
        for before, after in zip(
            fixture.by_entrant(read_rounds[0].ships), (ours, theirs), strict=True
        )
    )
    return Ending(share, shortfall, state.round, dealt, taken)


def _fitness(endings: Sequence[Ending]) -> float:
    return mean(ending.share - ending.shortfall / HULL_WORTH_A_WIN for ending in endings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=10, help="bred plans in the race")
    parser.add_argument("--games", type=int, default=200, help="for the best plan")
    parser.add_argument("--pairs", type=int, default=30, help="games a plan, in comparing")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    add_json_option(parser)
    args = parser.parse_args()
    seeds = count()
    entrants = [*bred(Random(0), seeds)[: args.entrants], *ARCHETYPES]
    best = raced(entrants, seeds, args.jobs)
    print("The best fixed plan:", best.described())
    result = record(best, fixtures(args.games, 2, FIRST_FRESH_SEED), args.jobs)
    print(f"  against Expert it {result}")

    plans = list(dict.fromkeys([best, *ARCHETYPES]))
    comparisons = compared(plans, fixtures(args.pairs, 2, FIRST_FRESH_SEED), args.jobs)
    print(f"{len(plans)} fixed plans against Expert, in {len(plans) * args.pairs} pairs of games:")
    for field, comparison in comparisons.items():
        print(f"  {field}: {comparison}")
    habits = {field: asdict(comparison) for field, comparison in comparisons.items()}
    write_json(
        args.json,
        {
            "plan": best.described(),
            "expert": asdict(result),
            "habits": {"plans": len(plans), "pairs": len(plans) * args.pairs, **habits},
        },
    )


if __name__ == "__main__":
    main()

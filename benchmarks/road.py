"""Proves the Road's challenges: how often a computer in the player's seat meets each goal."""

import argparse
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from random import Random
from types import ModuleType

import msgspec

from benchmarks.puzzle_search import SOLVER, PuzzleSearch
from benchmarks.running import add_json_option, write_json
from benchmarks.tuning import FIRST_FRESH_SEED
from game.ai import choose
from game.catalogue import module_name
from game.match.match import Match
from game.modes.road.challenges import Challenge, islands
from game.modes.road.judging import end_if_due, stars_earned
from game.thinking.contest import LevelPlayer, Player

_Aimer = Callable[[Match], list[str]]


def attempt(challenge: Challenge, aimer: _Aimer, seed: int) -> Match:
    match = challenge.start(SOLVER, seed)
    while not match.is_over:
        seat = match.seats[match.actor]
        if seat.is_person:
            match.step(aimer(match))
        else:
            view = match.view(match.actor)
            match.step(choose(view, seat.player, match.decision_seed(), seat.rogue))
        end_if_due(challenge, match)
    return match


def aimer_for(player: str | Player) -> _Aimer:
    player = LevelPlayer.named(player) if isinstance(player, str) else player

    def step(match: Match) -> list[str]:
        view = match.view(match.actor)
        return view.moves() if len(view.legal) == 1 else player(view, Random(match.decision_seed()))

    return step


def prove(challenge: Challenge, tries: int, seed: int) -> dict[str, object]:
    """Each goal's rate is that of whoever aims at it."""

    def successes(aimer: _Aimer) -> Counter[int]:
        matches = (attempt(challenge, aimer, seed + number) for number in range(tries))
        return Counter(goal for match in matches for goal in stars_earned(challenge, match))

    proof: dict[str, object] = {"tries": tries}
    players, by_player = _named_players(challenge), {}
    if challenge.answer:
        search = _search_for(challenge)
        proof["answer"], proof["next best"] = (round(it, 3) for it in search.compare_answer())
        if not players:
            players, by_player = (
                [search] * 3,
                {search: successes(lambda it: [search.best_move(it)])},
            )
    players = players or ["expert"] * 3
    for player in {*players, "easy"} - by_player.keys():
        by_player[player] = successes(aimer_for(player))
    proof["stars"] = [round(by_player[it][goal] / tries, 3) for goal, it in enumerate(players)]
    proof["easy"] = round(by_player["easy"][0] / tries, 3)
    return proof


def _search_for(challenge: Challenge) -> PuzzleSearch:
    aiming = _aiming(challenge)
    if limit := getattr(aiming, "PUZZLE_LIMITS", {}).get(challenge.id):
        until = challenge.until | limit
        challenge = msgspec.structs.replace(challenge, until=until, goals=challenge.goals[:1])
    return PuzzleSearch(challenge, getattr(aiming, "puzzle_odds", None))


def _named_players(challenge: Challenge) -> list[str | Player]:
    aiming = _aiming(challenge)
    return list(aiming.PLAYERS.get(challenge.id, ())) if aiming else []


def _aiming(challenge: Challenge) -> ModuleType | None:
    name = module_name("benchmarks.aiming", challenge.game)
    return import_module(name) if find_spec(name) else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("island", choices=list(islands()))
    parser.add_argument("--stop", action="append", metavar="ID", help="by default, all")
    parser.add_argument("--tries", type=int, default=60)
    parser.add_argument("--seed", type=int, default=FIRST_FRESH_SEED)
    add_json_option(parser)
    args, proofs = parser.parse_args(), {}
    for challenge in islands()[args.island]:
        if not args.stop or challenge.id in args.stop:
            proofs[challenge.id] = prove(challenge, args.tries, args.seed)
            print(f"{challenge.id:28}", proofs[challenge.id], flush=True)
    write_json(args.json, proofs)


if __name__ == "__main__":
    main()

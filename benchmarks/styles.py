"""Each rogue against plain rivals: their habits, and their share of the wins."""

from functools import partial
from importlib import import_module

from benchmarks.playtests import PlayedGame, PlayedMove, Share
from benchmarks.running import (
    Setup,
    add_json_option,
    game_parser,
    parse_with_setup,
    run_all,
    write_json,
)
from game.ai.core import LEVELS
from game.ai.rogues import ROGUES
from game.catalogue import module_name
from game.thinking.contest import Fixture, LevelPlayer, fixtures, play_fixture, win_share

_PLAIN = "plain"


def _play(
    setup: Setup, player: LevelPlayer, rival: LevelPlayer, fixture: Fixture
) -> tuple[float, dict[str, Share]]:
    entrants, state = [player] + [rival] * (setup.players - 1), setup.start()
    outcome = play_fixture(setup.start(), entrants, fixture)
    history = [PlayedMove(state.copy(), move, state.play(move)) for move in outcome.moves]
    habits = import_module(module_name("benchmarks.habits", setup.game)).habits
    return outcome.shares[0], habits(PlayedGame(history, state), fixture.rotation)


def main() -> None:
    parser = game_parser(__doc__)
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--rival", choices=LEVELS, default="normal")
    parser.add_argument("--rogue", action="append", choices=[_PLAIN, *ROGUES], help="default: all")
    add_json_option(parser)
    args, setup = parse_with_setup(parser)
    print(f"{setup}: {args.level} against {args.rival}, {args.games} games each")
    report = {}
    for rogue in args.rogue or [_PLAIN, *ROGUES]:
        player = LevelPlayer(args.level, args.effort, None if rogue == _PLAIN else rogue)
        play = partial(_play, setup, player, LevelPlayer(args.rival, args.effort))
        played = run_all(play, fixtures(args.games, setup.players, args.seed), args.jobs)
        shares, games = zip(*played, strict=True)
        sums = {
            name: [*map(sum, zip(*(it[name] for it in games), strict=True))] for name in games[0]
        }
        rates = {name: part / whole if whole else 0.0 for name, (part, whole) in sums.items()}
        wins = win_share(shares)
        report[rogue] = {"games": args.games, "wins": wins.share, **rates}
        print(f"{rogue:12} wins {wins}", *(f"{name} {rates[name]:.3g}" for name in rates), sep="; ")
    write_json(args.json, report)


if __name__ == "__main__":
    main()

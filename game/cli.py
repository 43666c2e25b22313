"""The command line: its grammar, and how it reports a fault."""

import argparse
import errno
import multiprocessing
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NoReturn

from game import __version__
from game.commands import arguments, replay, window
from game.commands.arguments import BadCommand
from game.commands.rule_arguments import add_rule_arguments, chosen_options
from game.profile.folders import StorageError
from game.text.direction import without_isolates
from game.thinking.processes import make_streams_safe

PROGRAM: Final = "rogues-table"

_COMMANDS: Final = ("play", "replay", "simulate", "screenshot", "self-test")
_FROM_LAUNCHER: Final = "--from-launcher"
"""A Linux desktop gives the app streams that nobody reads."""
_BAD_INPUT: Final = 2
_INTERRUPTED: Final = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadCommand(message)


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    has_console = sys.stderr is not None
    make_streams_safe()
    try:
        status = _run(sys.argv[1:] if argv is None else list(argv), has_console)
        sys.stdout.flush()
    except (BadCommand, StorageError) as error:
        return _refuse(str(error))
    except OSError as error:
        if error.filename:
            return _refuse(f"{error.filename}: {error.strerror}.")
        # Python flushes again on exit, so give it somewhere to.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0 if _is_closed_pipe(error) else _refuse(f"{error.strerror or error}.")
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _refuse(cause: str) -> int:
    line = "".join(c if c.isprintable() else "?" for c in without_isolates(cause))
    print(f"{PROGRAM}: {line}", file=sys.stderr)
    return _BAD_INPUT


def _is_closed_pipe(error: OSError) -> bool:
    is_windows_kind = sys.platform == "win32" and error.errno == errno.EINVAL
    return is_windows_kind or isinstance(error, BrokenPipeError)


def _run(words: list[str], has_console: bool) -> int:
    if words[:1] == [_FROM_LAUNCHER]:
        words, has_console = words[1:], False
    wishes, others = _language_parser().parse_known_args(words)
    language = wishes.language or ""
    if len(others) == 1 and others[0] not in _COMMANDS and not others[0].startswith("-"):
        return window.open_file(Path(others[0]), has_console, language)
    try:
        args = _parser().parse_args(words)
    except SystemExit:  # --help or --version has been answered.
        return 0
    match args.command:
        case "play":
            options = chosen_options(args.game, args.rules, args.option)
            return window.play(args.game, args.seats, options, args.seed, language)
        case "replay":
            return replay.run(args.file, args.json, language)
        case "simulate":
            # Its process pool and progress bar would only slow the window's start.
            from game.commands import simulate

            options = chosen_options(args.game, args.rules, args.option)
            return simulate.run(
                args.game, args.seats, options, args.games, args.seed, args.save, args.json
            )
        case "screenshot":
            return window.screenshot(args.file, args.out, args.move, args.seat, args.size, language)
        case "self-test":
            return window.self_test()
        case _:
            return window.menu(language)


def _language_parser() -> _Parser:
    parser = _Parser(add_help=False, allow_abbrev=False)
    parser.add_argument(
        "--language", type=arguments.language, metavar="CODE", help=arguments.LANGUAGE_LIST
    )
    return parser


def _parser() -> argparse.ArgumentParser:
    worded = [_language_parser()]
    parser = _Parser(
        parents=worded,
        prog=PROGRAM,
        usage="%(prog)s [--language CODE] [FILE]\n       %(prog)s COMMAND ...",
        description="Tabletop games. With no command, opens the menu or the saved game FILE.",
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog=PROGRAM)

    play = commands.add_parser("play", parents=worded, help="go straight to a table")
    _add_table_arguments(play, example="human,hard or human,hard:mad-meg")
    play.add_argument("--seed", type=int, metavar="N", help="fixes the dice and cards")

    story = commands.add_parser("replay", parents=worded, help="print the story of a saved game")
    story.add_argument("file", type=Path, metavar="FILE")
    story.add_argument("--json", action="store_true", help="print only the result, as JSON")

    contest = commands.add_parser("simulate", help="play computers against each other")
    _add_table_arguments(contest, example="expert,hard")
    contest.add_argument("--games", type=arguments.game_count, required=True, metavar="N")
    contest.add_argument("--seed", type=int, default=0, metavar="N", help="the first game's seed")
    contest.add_argument("--save", type=Path, metavar="DIR", help="keep every game in this folder")
    contest.add_argument("--json", action="store_true", help="print the shares as JSON")

    shot = commands.add_parser(
        "screenshot", parents=worded, help="draw a saved game's table, with no display"
    )
    shot.add_argument("file", type=Path, metavar="FILE")
    shot.add_argument("out", type=Path, metavar="OUT.png")
    shot.add_argument("--move", type=int, metavar="N", help="after N moves; by default, all")
    shot.add_argument("--seat", type=int, metavar="S", help="as this seat sees it, from 0")
    shot.add_argument("--size", type=arguments.size, default="1920x1080", metavar="WxH")

    commands.add_parser("self-test", help="play each game through the real screens")
    return parser


def _add_table_arguments(parser: argparse.ArgumentParser, example: str) -> None:
    parser.add_argument("game", type=arguments.game, metavar="GAME", help=arguments.GAME_LIST)
    parser.add_argument("--seats", type=arguments.players, required=True, help=f"such as {example}")
    add_rule_arguments(parser)

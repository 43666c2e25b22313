"""`--rules` and `--option`, which choose the rules that a command plays by."""

from argparse import ArgumentParser
from collections.abc import Sequence

from game.commands.arguments import BadCommand
from game.match.documents import quoted
from game.match.validation import tidy
from game.rules import GAMES
from game.rules.core import IllegalSetup
from game.rules.definition import CLASSIC
from game.rules.options import OptionValue


def add_rule_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules", type=tidy, default=CLASSIC, metavar="classic|house", help="by default, classic"
    )
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="changes one rule of the preset; may be repeated",
    )


def chosen_options(game_id: str, preset: str, changes: Sequence[str]) -> dict[str, OptionValue]:
    """The preset's options, with each `NAME=VALUE` of `changes` applied."""
    game = GAMES[game_id]
    if preset not in game.presets:
        raise BadCommand(
            f"argument --rules: {game_id} has no rules {quoted(preset)}; "
            f"it has {' and '.join(game.presets)}"
        )
    options = game.presets[preset]
    for change in changes:
        name, _, value = change.partition("=")
        try:
            options[tidy(name)] = game.option(tidy(name)).parse(value)
        except IllegalSetup as error:
            raise BadCommand(f"argument --option: {error}") from None
    return options

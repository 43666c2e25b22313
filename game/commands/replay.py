"""`replay`: the story of a saved game, or its result for another program."""

import json
from pathlib import Path

from game.commands.arguments import saved_match
from game.match.record import Record
from game.rules import GAMES
from game.rules.definition import CLASSIC, HOUSE
from game.text import tr
from game.text.direction import without_isolates
from game.text.languages import ENGLISH, use_language


def run(file: Path, as_json: bool, language: str) -> int:
    match = saved_match(file)
    if as_json:
        result = {
            "game": match.game_id,
            "moves": len(match.history),
            "over": match.is_over,
            "scores": match.scores(),
            "winners": match.winners(),
        }
        print(json.dumps(result))
    else:
        from game.tables.game_log import tell

        use_language(language or ENGLISH)
        title, *story = tell(match)
        print(without_isolates("\n".join([title, *_changed_rules(match.record), *story])))
    return 0


def _changed_rules(record: Record) -> list[str]:
    """A heading, and each rule that is not Classic."""
    game, players = GAMES[record.game], len(record.seats)
    preset_name = game.preset_name(record.options, players)
    if preset_name == CLASSIC:
        return []
    changed = game.changed_options(record.options, players)
    return [
        tr("House rules") if preset_name == HOUSE else tr("Custom rules"),
        *(f"  {game.option(name).rule(value)}" for name, value in changed.items()),
    ]

"""`replay`: the story of a saved game, or its result for another program."""

import json
from pathlib import Path

from game.commands.arguments import saved_match
from game.text.direction import without_isolates


def run(file: Path, as_json: bool) -> int:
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

        print(without_isolates("\n".join(tell(match))))
    return 0

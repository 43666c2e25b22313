"""Which saved games were played last. Their times cannot say, since a clock may be put back."""

import json
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Final

from game.match.documents import BadDocument, parse_document
from game.match.validation import typed
from game.profile.folders import read_limited

_MOST_GAMES: Final = 50


class PlayOrder:
    """Only a convenience: if its file is lost or cannot be written, the games' times are used."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / ".recent.json"

    def read(self) -> dict[str, str]:
        """By file name, the latest first: the preset that each game is played by.

        The menu names the rules from this, since working them out would load the game.
        """
        try:
            games: dict[str, str] = typed(
                parse_document(read_limited(self._path)), dict[str, str], {}
            )
        except (OSError, BadDocument):
            return {}
        return games

    def put_first(self, name: str, preset_name: str) -> None:
        games = self.read()
        if next(iter(games.items()), None) == (name, preset_name):
            return
        games.pop(name, None)
        latest = {name: preset_name} | dict(islice(games.items(), _MOST_GAMES - 1))
        with suppress(OSError):
            self._path.write_text(json.dumps(latest), "ascii")

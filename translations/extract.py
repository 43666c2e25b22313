"""Gathers every English text: from the source, the data files and the rulebooks."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from game import __version__
from game.catalogue import CATALOGUE
from game.rules.clip.cards import IN_A_SENTENCE
from game.tables.rulebook import chapters

ROOT: Final = Path(__file__).parent.parent
_COLOUR: Final = re.compile("#[0-9A-F]{6}")

KEYWORDS: Final[dict[str, Any]] = {
    **dict.fromkeys(("tr", "say", "Message"), (1,)),
    **dict.fromkeys(("tr_n", "say_n", "Plural"), (1, 2)),
    **dict.fromkeys(("about", "line"), (2,)),
    **dict.fromkeys(("about_n", "line_n"), (2, 3)),
    "tr_in": ((1, "c"), 2),
}
"""The functions that translate, with the places of their templates among the arguments."""

TEXT_KEYS: Final = {
    "say",
    "wrong",
    "name",
    "joke",
    "description",
    "phrase",
    "punchline",
    "title",
    "label",
    "comment",
    "handle",
    "noise",
    "before",
    "after",
    "gloat",
    "situation",
    "idea",
    "counter",
}
"""The keys of lessons, decks and Clip's videos whose values are shown to a player."""


def gather() -> Catalog:
    catalogue = Catalog(project="rogues-table", version=__version__)
    for path, line, message, comments, context in extract_from_dir(
        ROOT / "game", keywords=KEYWORDS, comment_tags=("Translators:",), strip_comment_tags=True
    ):
        if isinstance(message, str) and _COLOUR.fullmatch(message):
            continue  # A canvas has a `line` too.
        where = [(f"game/{path}", line)]
        catalogue.add(message, locations=where, auto_comments=comments, context=context)
    for source, text in (*_data_texts(), *_rulebook_texts()):
        if text:
            catalogue.add(text, locations=[(source, 1)])
    for source, data in _data_files():
        for card in data.get("card", ()):
            if card.get("phrase") == card["name"]:
                catalogue.add(card["name"], locations=[(source, 1)], context=IN_A_SENTENCE)
    return catalogue


def _data_files() -> Iterator[tuple[str, dict[str, Any]]]:
    for path in sorted([*ROOT.glob("game/**/*.toml"), *ROOT.glob("saves/lessons/*.toml")]):
        yield path.relative_to(ROOT).as_posix(), tomllib.loads(path.read_text(encoding="utf-8"))


def _data_texts() -> Iterator[tuple[str, str]]:
    return ((source, text) for source, data in _data_files() for text in _texts_in(data))


def _texts_in(value: object, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for inner_key, inner in value.items():
            yield from _texts_in(inner, inner_key)
    elif isinstance(value, list):
        for item in value:
            yield from _texts_in(item, key)
    elif isinstance(value, str) and key in TEXT_KEYS:
        yield value


def _rulebook_texts() -> Iterator[tuple[str, str]]:
    for game_id in CATALOGUE:
        source = f"docs/rules/{game_id}.md"
        for chapter in chapters(game_id):
            yield source, chapter.title
            for block in chapter.blocks:
                yield source, block.markdown
                yield from ((source, picture.caption) for picture in block.pictures)

"""A game's rules, read from the same Markdown page that the manual shows.

A page gives the Classic rules. A paragraph that ends in `<!-- option: NAME, NAME -->` is one that
those options change, and the rule in force is shown beneath it.
"""

import re
from functools import cache
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Final, NamedTuple

from markdown_it import MarkdownIt

from game.text import Rich, Span
from game.ui.assets import shipped

_MARKDOWN: Final = MarkdownIt()
_PICTURE: Final = re.compile(r"!\[(.*?)\]\((.*?)\)")
_STRESS_MARK: Final = re.compile(r"\*\*?")
_ANCHOR: Final = re.compile(r"<!-- option: (.*?) -->")


class Picture(NamedTuple):
    sprite: str
    caption: str


class Block(NamedTuple):
    """A paragraph or a list item. Pictures stand beside its text, or in a row if it has none."""

    markdown: str
    """Its words alone, in English: what a translator is given."""
    pictures: tuple[Picture, ...] = ()
    marker: str = ""
    """A list item's number or bullet."""
    is_heading: bool = False
    options: tuple[str, ...] = ()
    """The names of the options that change it."""


class Chapter(NamedTuple):
    title: str
    blocks: list[Block]


@cache
def chapters(game_id: str) -> list[Chapter]:
    """One for each second-level heading; what comes before the first is for the manual alone."""
    source = (shipped("docs/rules") / f"{game_id}.md").read_text(encoding="utf-8")
    found: list[Chapter] = []
    marker = ""
    for before, token in pairwise(_MARKDOWN.parse(source)):
        if token.type == "list_item_open":
            marker = token.info or "•"
        elif token.type == "inline" and before.tag == "h2":
            found.append(Chapter(token.content, []))
        elif token.type == "inline" and found:
            found[-1].blocks.append(_block(token.content, marker, before.tag == "h3"))
            marker = ""
    return found


@cache
def rich_text(markdown: str) -> Rich:
    """Not by Markdown's own rules, under which stress cannot end in punctuation before Chinese."""
    pieces = enumerate(_STRESS_MARK.split(markdown))
    return Rich(tuple(Span(piece, number % 2 == 1) for number, piece in pieces if piece))


def _block(content: str, marker: str, is_heading: bool) -> Block:
    pictures = tuple(Picture(_sprite(path), caption) for caption, path in _PICTURE.findall(content))
    options = tuple(name.strip() for names in _ANCHOR.findall(content) for name in names.split(","))
    words = " ".join(_ANCHOR.sub("", _PICTURE.sub("", content)).split())
    return Block(words, pictures, marker, is_heading, options)


def _sprite(source: str) -> str:
    path = PurePosixPath(source)
    return f"{path.parent.name}/{path.stem}"

"""A game's rules, read from the same Markdown page that the manual shows."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from game.text import Rich, Span
from game.ui.assets import shipped

if TYPE_CHECKING:
    from markdown_it.token import Token


class Picture(NamedTuple):
    sprite: str
    caption: str


class Block(NamedTuple):
    """A paragraph or a list item. Pictures stand beside its text, or in a row if it has none."""

    text: Rich
    pictures: tuple[Picture, ...]
    marker: str
    """A list item's number or bullet."""
    is_heading: bool = False


class Chapter(NamedTuple):
    title: str
    blocks: list[Block]


@cache
def chapters(game_id: str) -> list[Chapter]:
    """One for each second-level heading; what comes before the first is for the manual alone."""
    from markdown_it import MarkdownIt

    source = (shipped("docs/rules") / f"{game_id}.md").read_text(encoding="utf-8")
    tokens = MarkdownIt().parse(source)
    found: list[Chapter] = []
    marker = ""
    for before, token in pairwise(tokens):
        if token.type == "list_item_open":
            marker = token.info or "•"
        elif token.type == "inline" and before.tag == "h2":
            found.append(Chapter(token.content, []))
        elif token.type == "inline" and found:
            children = token.children or []
            text, pictures = Rich(tuple(_spans(children))), tuple(_pictures(children))
            found[-1].blocks.append(Block(text, pictures, marker, before.tag == "h3"))
            marker = ""
    return found


def _spans(children: "list[Token]") -> Iterator[Span]:
    is_strong, has_begun = False, False
    for child in children:
        if child.type in ("strong_open", "strong_close", "em_open", "em_close"):
            is_strong = child.nesting > 0
        elif child.type in ("text", "code_inline", "softbreak"):
            text = " " if child.type == "softbreak" else child.content
            if text := text if has_begun else text.lstrip():
                has_begun = True
                yield Span(text, is_strong)


def _pictures(children: "list[Token]") -> Iterator[Picture]:
    for child in children:
        if child.type == "image":
            source = PurePosixPath(str(child.attrs["src"]))
            yield Picture(f"{source.parent.name}/{source.stem}", child.content)

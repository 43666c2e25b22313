"""The JSON in which all of the player's files are kept: bytes to plain values, and back."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, Final

import msgspec

from game.text import tr

MAX_BYTES: Final = 2 * 1024 * 1024
MAX_DEPTH: Final = 16

Document = dict[str, Any]

_QUOTE_LENGTH: Final = 40
_EXACT_FLOATS: Final = 2**53
_ENCODE: Final = json.JSONEncoder(ensure_ascii=False).encode
_TOP_LEVEL: Final = msgspec.json.Decoder(dict[str, msgspec.Raw])


class BadDocument(ValueError):
    """The bytes are not a JSON object within the limits."""


def parse_document(data: bytes, limit: int = MAX_BYTES) -> Document:
    """A JSON object in UTF-8 or UTF-16, with or without a BOM."""
    if len(data) > limit:
        raise BadDocument(tr("The file is too large: the limit is {size} MB.", size=limit // 2**20))
    try:
        document = json.loads(data, parse_float=_number)
    except json.JSONDecodeError as error:
        raise BadDocument(_syntax_problem(error)) from None
    except UnicodeDecodeError:
        raise BadDocument(tr("The file is not UTF-8 or UTF-16 text.")) from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise BadDocument(tr("The file holds a number that is too long.")) from None
    if not isinstance(document, dict):
        raise BadDocument(tr("The file does not hold a JSON object."))
    if _is_deeper_than(document, MAX_DEPTH):
        raise _too_deep()
    return document


def skim_document(data: bytes, skipped: Collection[str]) -> Document:
    """As `parse_document`, but several times quicker by leaving the `skipped` lists empty."""
    decode = msgspec.json.Decoder(float_hook=_number).decode
    if len(data) <= MAX_BYTES:
        # msgspec takes plain UTF-8 only. Anything else, faults included, goes the slow way.
        with suppress(ValueError, RecursionError):
            return {
                key: [] if key in skipped else decode(raw)
                for key, raw in _TOP_LEVEL.decode(data).items()
            }
    return parse_document(data)


def dump_document(document: Mapping[str, Any], tall: Collection[str] = ()) -> bytes:
    """UTF-8 with a key to a line. The lists named in `tall` get a line for each item."""
    lines = []
    for key, value in document.items():
        if key in tall and value:
            text = "[\n    " + ",\n    ".join(map(_ENCODE, value)) + "\n  ]"
        else:
            text = json.dumps(value, ensure_ascii=False)
        lines.append(f"  {json.dumps(key, ensure_ascii=False)}: {text}")
    # A lone surrogate in a key that we only pass on comes out as its JSON escape.
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")


def quoted(value: object) -> str:
    """A value from a file, made short and safe enough for a one-line message."""
    text = json.dumps(value, ensure_ascii=False)
    if len(text) > _QUOTE_LENGTH:
        text = text[:_QUOTE_LENGTH] + "..."
    return "".join(character if character.isprintable() else "?" for character in text)


def _number(text: str) -> float:
    """Some programs write every number with a point, so 7.0 is read as 7."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < _EXACT_FLOATS else number


def _syntax_problem(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return tr("The file is empty.")
    if text.startswith("{") and not text.endswith("}"):
        return tr(
            "The file is cut off or damaged: its JSON breaks off at line {line}.", line=error.lineno
        )
    return tr(
        "The file is not valid JSON at line {line}, column {column}.",
        line=error.lineno,
        column=error.colno,
    )


def _too_deep() -> BadDocument:
    return BadDocument(tr("The file is nested more than {depth} deep.", depth=MAX_DEPTH))


def _is_deeper_than(container: Document | list[Any], depth: int) -> bool:
    if depth == 0:
        return True
    items = container.values() if isinstance(container, dict) else container
    if {dict, list}.isdisjoint(map(type, items)):
        return False
    return any(_is_deeper_than(item, depth - 1) for item in items if isinstance(item, dict | list))

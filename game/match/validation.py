"""Turns JSON documents into typed values: one pass tidies what people type, then msgspec checks."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Annotated, Any, Final, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import inspect

from game.match.documents import Document

_S = TypeVar("_S", bound=msgspec.Struct)
_Tidier = Callable[[Any], Any]

MISSING: Final = msgspec.UNSET


class BadField(ValueError):
    """A required field is `MISSING` or of the wrong type. The caller puts that into words."""

    def __init__(self, key: str, value: object) -> None:
        super().__init__(key)
        self.key, self.value = key, value


class Validated(NamedTuple, Generic[_S]):
    value: _S
    broken: list[str]
    """The optional fields that were not valid, and have their defaults."""
    unknown: Document


def tidy(text: str) -> str:
    """A word or a move without its capitals and stray spaces."""
    return " ".join(text.lower().split())


def tidied_by(tidier: Callable[[Any], object], kind: type = str) -> msgspec.Meta:
    """An annotation: a value of this `kind` passes through `tidier` before it is checked."""
    return msgspec.Meta(
        extra={"tidier": lambda value: tidier(value) if isinstance(value, kind) else value}
    )


Word = Annotated[str, tidied_by(tidy)]
"""An id, in which letter case and stray spaces make no difference."""


def split_keys(document: Document, names: Collection[str]) -> tuple[Document, Document]:
    """The entries that have one of `names`, however it is typed, and all the others."""
    known: Document = {}
    unknown: Document = {}
    for key, value in document.items():
        if key in names:
            known[key] = value
        elif (name := tidy(key)) in names and name not in document:
            known[name] = value
        else:
            unknown[key] = value
    return known, unknown


def typed(value: object, kind: Any, default: Any = None) -> Any:
    """`value` as a `kind`, or `default` if any part of it is not valid."""
    try:
        return msgspec.convert(_tidier_for(kind)(value), kind)
    except (msgspec.ValidationError, UnicodeError):
        return default


def validated(document: Document, kind: type[_S]) -> Validated[_S]:
    """`document` as a `kind`, in which one broken optional field costs no other."""
    known, unknown = split_keys(document, kind.__struct_encode_fields__)
    if (whole := typed(known, kind)) is not None:
        return Validated(whole, [], unknown)
    required = {}
    for field in msgspec.structs.fields(kind):
        if field.required:
            value = required[field.encode_name] = known.get(field.encode_name, MISSING)
            if value is MISSING or typed(value, field.type, MISSING) is MISSING:
                raise BadField(field.encode_name, value)
    broken = [key for key in known if typed(required | {key: known[key]}, kind) is None]
    good = {key: value for key, value in known.items() if key not in broken}
    return Validated(typed(good, kind), broken, unknown)


@cache
def _tidier_for(kind: Any) -> _Tidier:
    return _tidier(inspect.type_info(kind))


def _tidier(kind: inspect.Type) -> _Tidier:
    """What tidies a value that should be of this type, and leaves any other value as it is."""
    match kind:
        case inspect.Metadata(extra={"tidier": tidier}):
            return tidier  # type: ignore[no-any-return]
        case inspect.ListType() | inspect.VarTupleType():
            each = _tidier(kind.item_type)
            return lambda value: list(map(each, value)) if isinstance(value, list) else value
        case inspect.StructType():
            return _object_tidier([kind])
        case inspect.UnionType():
            structs = [each for each in kind.types if isinstance(each, inspect.StructType)]
            return _object_tidier(structs) if structs else _tidier(kind.types[0])
    return lambda value: value


def _object_tidier(kinds: list[inspect.StructType]) -> _Tidier:
    fields = {field.encode_name: _tidier(field.type) for kind in kinds for field in kind.fields}
    fields |= {kind.tag_field: _tidier_for(Word) for kind in kinds if kind.tag_field}

    def tidy_object(value: object) -> object:
        if not isinstance(value, dict):
            return value
        return {key: fields[key](item) for key, item in split_keys(value, fields)[0].items()}

    return tidy_object

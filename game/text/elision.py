"""French drops the e of "de" and "que" before a vowel, so a template depends on its fields."""

import re
from collections.abc import Mapping
from typing import Final

_BEFORE_FIELD: Final = re.compile(r"\b([dD]|[qQ]u)e (?=(?:\*\*)?\{(\w+)\})")
_VOWELS: Final = frozenset("aàâäeéèêëiîïoôöuùûüæœ")
"""H and Y can go either way, and "de Hugo" is never wrong."""


def elided(template: str, fields: Mapping[str, object]) -> str:
    """Such as "Au tour d’{who}" for Anne, and "Au tour de {who}" for Max."""

    def shortened(word: re.Match[str]) -> str:
        initial = str(fields.get(word[2], ""))[:1].lower()
        return f"{word[1]}’" if initial in _VOWELS else word[0]

    return _BEFORE_FIELD.sub(shortened, template)

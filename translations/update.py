"""Bring each language's `.po` up to date with the English, and compile it for the game."""

from io import BytesIO
from pathlib import Path
from typing import Final

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.text.languages import CATALOGUES, ENGLISH, LANGUAGES
from translations.extract import gather

TRANSLATED: Final = [code for code in LANGUAGES if code != ENGLISH]


def po_path(code: str) -> Path:
    return Path(__file__).parent / f"{code}.po"


def read(code: str) -> Catalog:
    """An empty one for a language that has just been added."""
    if not po_path(code).exists():
        header = f"# Rogues' Table in {LANGUAGES[code].name}. See docs/translating.md."
        return Catalog(
            code,
            header_comment=header,
            project="rogues-table",
            version="1",
            msgid_bugs_address="-",
            last_translator="-",
            language_team="-",
            fuzzy=False,
        )
    with po_path(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(code: str, catalogue: Catalog) -> None:
    with po_path(code).open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    CATALOGUES.mkdir(exist_ok=True)
    (CATALOGUES / f"{code}.mo").write_bytes(compiled(read(code)))


def compiled(catalogue: Catalog) -> bytes:
    write_mo(data := BytesIO(), catalogue)
    return data.getvalue()


def untranslated(catalogue: Catalog) -> list[str]:
    def has_every_form(string: object) -> bool:
        return all(string) if isinstance(string, tuple | list) else bool(string)

    return [str(each.id) for each in catalogue if each.id and not has_every_form(each.string)]


def main() -> None:
    english = gather()
    for code in TRANSLATED:
        catalogue = read(code)
        catalogue.update(english, no_fuzzy_matching=True, update_creation_date=False)
        write(code, catalogue)
        print(f"{code}: {len(untranslated(catalogue))} of {len(catalogue)} texts are untranslated")


if __name__ == "__main__":
    main()

"""The file of known players. Whatever is wrong with it, every good entry is kept."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Final, TypeAlias

import msgspec

from game.match.documents import Document
from game.match.record import FACES, clean_name
from game.match.seat_format import Name
from game.match.validation import BadField, tidied_by, typed, validated
from game.profile.document_file import DocumentFile
from game.profile.players import COLOURS, KnownPlayer, KnownPlayers
from game.profile.sectioned_file import SectionedFile
from game.text import Message, tr, tr_n

Change: TypeAlias = Callable[[KnownPlayers], object]

_SECTIONS: Final = {"group": list, "players": list}


def _names(items: list[object]) -> list[str]:
    return [name for item in items if isinstance(item, str) and (name := clean_name(item))]


class _SavedPlayer(msgspec.Struct):
    name: Name
    face: Annotated[int, msgspec.Meta(ge=0, lt=FACES)] = 0
    colour: Annotated[int, msgspec.Meta(ge=0, lt=COLOURS)] = 0
    former_names: Annotated[list[str], tidied_by(_names, list)] = []


class PlayersFile:
    """Entries that this version cannot read stay in the file as they are."""

    def __init__(self, path: Path, add_unlisted: Change) -> None:
        """`add_unlisted` adds the people who so far appear only in other files."""
        self._file = DocumentFile(path, Message("The players could not be read."))
        damaged = Message("The players’ “{key}” cannot be read, and is set aside.")
        self._sections = SectionedFile(self._file, _SECTIONS, damaged)
        self._add_unlisted = add_unlisted
        self.unsaved: list[Change] = []
        """Each is made to the file as it is then, which keeps another window's changes."""

    @property
    def notice(self) -> str:
        return self._file.notice

    def load(self) -> KnownPlayers:
        return self._parse(self._sections.read())[0]

    def save(self) -> None:
        with self._sections.editing() as document:
            players, unread = self._parse(document)
            document["group"] = [player.name for player in players.group]
            document["players"] = [*map(_entry, players), *unread]
        self.unsaved.clear()

    def _parse(self, document: Document) -> tuple[KnownPlayers, list[object]]:
        """The players as they are now, and the entries that could not be read."""
        by_name: dict[str, KnownPlayer] = {}
        unread = []
        for entry in document["players"]:
            if (player := self._player(entry)) and player.name not in by_name:
                by_name[player.name] = player
            else:
                unread.append(entry)
        if unread:
            self._file.notice = tr_n(
                "{count} of the players cannot be read, and is left out.",
                "{count} of the players cannot be read, and are left out.",
                len(unread),
            )
        players = KnownPlayers(by_name.values(), _names(document["group"]))
        for change in (self._add_unlisted, *self.unsaved):
            change(players)
        return players, unread

    def _player(self, entry: object) -> KnownPlayer | None:
        with suppress(BadField):
            saved, broken, unknown = validated(typed(entry, dict, {}), _SavedPlayer)
            if broken:
                self._file.notice = tr(
                    "These entries for {who} were not valid and were reset: {names}.",
                    who=saved.name,
                    names=", ".join(broken),
                )
            if saved.name:
                former = tuple(saved.former_names)
                return KnownPlayer(saved.name, saved.face, saved.colour, former, unknown)
        return None


def _entry(player: KnownPlayer) -> Document:
    former = {"former_names": list(player.former_names)} if player.former_names else {}
    return {
        "name": player.name,
        "face": player.face,
        "colour": player.colour,
        **former,
        **player.extra,
    }

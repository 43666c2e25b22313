"""The one list of games: what the menu shows of each, without loading any of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Final, NamedTuple, TypeVar, cast

from game.text import Message, tr

_T = TypeVar("_T")


class Progress(NamedTuple):
    """How far a game has come. A save keeps this, so that any language can show it."""

    kind: str
    number: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class GameInfo:
    id: str
    """With `_` for `-`, it also names the game's folders in `rules`, `ai` and `tables`."""
    players: range
    edition: int = 1
    """The latest edition of its rules and cards. Every earlier one stays playable."""
    title: Message
    cover_title: Message
    """The title in the two lines that it takes on the box."""
    blurb: Message
    duration: tuple[int, int]
    """The fewest and the most minutes that a game usually takes."""
    colour: str
    """Of the box's sides."""
    menu_place: int
    progress_labels: Mapping[str, Message]
    """By the kind of `Progress`."""

    @property
    def minutes(self) -> str:
        fewest, most = self.duration
        if fewest == most:
            return tr("{minutes} min", minutes=most)
        return tr("{fewest}–{most} min", fewest=fewest, most=most)

    def progress_label(self, progress: Progress) -> str:
        return self.progress_labels[progress.kind].tr(number=progress.number)


_ROUND: Final = Message("Round {number}")

CATALOGUE: Final[Mapping[str, GameInfo]] = {
    info.id: info
    for info in (
        GameInfo(
            id="die-race",
            players=range(2, 5),
            title=Message("Die Race 2000"),
            cover_title=Message("Die Race\n2000"),
            blurb=Message("Hoard fuel dice and sprint before a bomb empties your tank."),
            duration=(10, 10),
            colour="#5A2650",
            menu_place=0,
            progress_labels={
                "turn": Message("Turn {number}"),
                "heat-1": Message("Heat 1, turn {number}"),
                "heat-2": Message("Heat 2, turn {number}"),
                "heat-3": Message("Heat 3, turn {number}"),
            },
        ),
        GameInfo(
            id="booty",
            players=range(2, 5),
            title=Message("Hands Off Me Booty!"),
            cover_title=Message("Hands Off\nMe Booty!"),
            blurb=Message("Hide your crew, read theirs, and fire a broadside."),
            duration=(15, 15),
            colour="#125462",
            menu_place=2,
            progress_labels={"round": _ROUND},
        ),
        GameInfo(
            id="castle",
            players=range(2, 5),
            title=Message("The Last Castle"),
            cover_title=Message("The Last\nCastle"),
            blurb=Message("Raise the finest castle before the king’s last architect dies."),
            duration=(25, 25),
            colour="#1C4468",
            menu_place=1,
            progress_labels={"round": _ROUND, "mausoleum": Message("Mausoleum round")},
        ),
        GameInfo(
            id="corsairs",
            players=range(2, 5),
            title=Message("Quarreling Corsairs"),
            cover_title=Message("Quarreling\nCorsairs"),
            blurb=Message("Dig up an atoll, rob your rivals and raid Spanish galleons."),
            duration=(30, 30),
            colour="#6A1A2A",
            menu_place=3,
            progress_labels={"round": _ROUND},
        ),
        GameInfo(
            id="clip",
            players=range(3, 7),
            title=Message("One Clip Wonder"),
            cover_title=Message("One Clip\nWonder"),
            blurb=Message("Chain crazy stunts into videos and race to a million hits."),
            duration=(5, 20),
            colour="#4A2070",
            menu_place=4,
            progress_labels={"video": Message("Video {number}")},
        ),
    )
}


def menu_order() -> list[GameInfo]:
    return sorted(CATALOGUE.values(), key=lambda info: info.menu_place)


def module_name(package: str, game_id: str) -> str:
    """A game's own module or folder in `package`."""
    return f"{package}.{game_id.replace('-', '_')}"


class LazyRegistry(Mapping[str, _T]):
    """One value from each game's folder in a package, imported when it is first asked for."""

    def __init__(self, package: str, attribute: str) -> None:
        self._package, self._attribute = package, attribute
        self._loaded: dict[str, _T] = {}

    def __getitem__(self, game_id: str) -> _T:
        if game_id not in self._loaded:
            module = import_module(module_name(self._package, CATALOGUE[game_id].id))
            self._loaded[game_id] = cast(_T, getattr(module, self._attribute))
        return self._loaded[game_id]

    def __contains__(self, game_id: object) -> bool:
        return game_id in CATALOGUE

    def __iter__(self) -> Iterator[str]:
        return iter(CATALOGUE)

    def __len__(self) -> int:
        return len(CATALOGUE)

    def __repr__(self) -> str:
        return repr(dict(self))

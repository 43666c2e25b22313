"""All that the screens need to know of a game, besides its rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.match.record import Seat
from game.tables.cards import Card
from game.tables.story import Finish, Story
from game.tables.table import Host, Table


class OptionCard(NamedTuple):
    title: str
    note: str
    icon: str


class StartRule(NamedTuple):
    """A game's own way to pick who starts, offered at set-up in place of a random one."""

    label: str
    starter: Callable[[Sequence[str]], int]
    """From the players' names."""
    remark: Callable[[str], str]
    """What is shown beside a name."""


class Achievement(NamedTuple):
    id: str
    """Kept in players' statistics, so it never changes."""
    title: str
    task: str
    emoji: str
    is_earned: Callable[[Finish[Any], int], bool]


class Exhibit(NamedTuple):
    """A card in the card browser."""

    deck: str
    name: str
    text: str
    """All that it says, for searching and for reading aloud."""
    card: Card
    close_up: Card


@dataclass(frozen=True, slots=True)
class Presentation:
    id: str
    title_lines: tuple[str, str]
    """The title as it breaks on the box."""
    blurb: str
    minutes: str
    colour: str
    """Of the box's sides."""
    table: Callable[[Host, Any], Table[Any]]
    story: Callable[[Sequence[str]], Story[Any]]
    backdrop: str
    """The sprite behind the results."""
    mascot: str
    """The sprite of a player's piece, with `{}` for the number of their colour."""
    score_unit: str
    tally_note: str
    """Says what the parts of a final score are."""
    achievements: Sequence[Achievement]
    options: Mapping[str, OptionCard] = field(default_factory=dict)
    start_rule: StartRule | None = None
    catalogue: Callable[[], Sequence[Exhibit]] | None = None
    """Every card, if the rulebook is to offer a browser for them."""

    @property
    def title(self) -> str:
        return " ".join(self.title_lines)

    def story_for(self, seats: Sequence[Seat]) -> Story[Any]:
        return self.story([seat.name for seat in seats])

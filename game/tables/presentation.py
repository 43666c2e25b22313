"""All that the screens need to know of a game, besides its rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.catalogue import CATALOGUE
from game.match.record import Record
from game.tables.cards import Card
from game.tables.story import Finish, Story
from game.tables.table import Host, Table
from game.tables.talk.occasions import OccasionReader
from game.text import Message, Plural
from game.ui.geometry import Box


class StartRule(NamedTuple):
    """A game's own way to pick who starts, offered at set-up in place of a random one."""

    label: Message
    starter: Callable[[Sequence[str]], int]
    """From the players' names."""
    remark: Callable[[str], str]
    """What is shown beside a name."""


class Achievement(NamedTuple):
    id: str
    """Kept in players' statistics, so it never changes."""
    title: Message
    task: Message
    emoji: str
    is_earned: Callable[[Finish[Any], int], bool]


class ListedCard(NamedTuple):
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
    table: Callable[[Host, Any], Table[Any]]
    story: Callable[[Sequence[str], Any], Story[Any]]
    occasions: Callable[[Any], OccasionReader]
    """Is given the rules."""
    backdrop: str
    """The sprite behind the results."""
    mascot: str
    """The sprite of a player's piece, with `{}` for the number of their colour."""
    score_label: Plural
    """Such as "12 points"."""
    tally_note: Message
    """Says what the parts of a final score are."""
    achievements: Sequence[Achievement]
    option_icons: Mapping[str, str] = field(default_factory=dict)
    """A sprite for each option, by its name."""
    secrets_area: Box | None = None
    """Where a player's secrets lie. With none, the whole table is covered between people."""
    start_rule: StartRule | None = None
    list_cards: Callable[[Any], Sequence[ListedCard]] | None = None
    """Every card under the given rules, if the rulebook is to offer a browser for them."""

    @property
    def title(self) -> str:
        return str(CATALOGUE[self.id].title)

    def story_for(self, record: Record) -> Story[Any]:
        return self.story([seat.name for seat in record.seats], record.rules())

"""The occasions that rogues react to. Each game's `occasions.py` finds them in its events."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, IntEnum, auto
from typing import Any, NamedTuple

from game.rules.core import Event


class Weight(IntEnum):
    SMALL_TALK = auto()
    """It only breaks a long silence."""
    NOTABLE = auto()
    DRAMATIC = auto()
    LAST_WORD = auto()
    """At the table it only changes a face. Its lines are for the podium."""


class Occasion(Enum):
    """Something that happened to a seat. Every line for it has to be true whenever it does."""

    # For any game.
    HELLO = "hello", "glad", Weight.NOTABLE
    WON = "won", "glad", Weight.LAST_WORD
    LOST = "lost", "cross", Weight.LAST_WORD
    LEADS = "leads", "glad", Weight.NOTABLE
    """Passed the leader, in a game whose scores are public and decide it."""
    OVERTAKEN = "overtaken", "cross", Weight.NOTABLE
    HAUL = "haul", "glad", Weight.NOTABLE
    """Scored a lot at once."""
    RIVAL_HAUL = "rival-haul", "shocked", Weight.NOTABLE
    STRIKES = "strikes", "glad", Weight.DRAMATIC
    """Did a rival harm, on purpose."""
    STRUCK = "struck", "cross", Weight.DRAMATIC
    MISSES = "misses", "cross", Weight.NOTABLE
    """Rolled dice, and got little or nothing."""
    ESCAPES = "escapes", "glad", Weight.NOTABLE
    """Was in harm's way, and lost nothing."""
    END_NEAR = "end-near", "calm", Weight.NOTABLE

    # Die Race. A fourth entry names a broader occasion, whose lines serve once these are used up.
    FULL_TANK = "full-tank", "calm", Weight.SMALL_TALK
    LONG_SPRINT = "long-sprint", "glad", Weight.DRAMATIC, "haul"
    BOMBED = "bombed", "shocked", Weight.DRAMATIC

    # Booty.
    WRECKS = "wrecks", "glad", Weight.DRAMATIC, "strikes"
    HOLED = "holed", "shocked", Weight.DRAMATIC, "struck"
    REPAIRS = "repairs", "calm", Weight.SMALL_TALK
    STORM = "storm", "shocked", Weight.DRAMATIC
    SUNK = "sunk", "shocked", Weight.DRAMATIC

    # Castle.
    ARCHITECT = "architect", "shocked", Weight.NOTABLE
    """One of the architects died."""
    TOWER = "tower", "glad", Weight.NOTABLE, "haul"
    CHAPEL = "chapel", "glad", Weight.DRAMATIC
    KITCHEN = "kitchen", "glad", Weight.SMALL_TALK
    DUNGEONS = "dungeons", "glad", Weight.SMALL_TALK
    SALVAGES = "salvages", "calm", Weight.SMALL_TALK
    """Took the top discard."""
    IDLES = "idles", "cross", Weight.SMALL_TALK
    """Discarded for three turns running."""

    # Corsairs.
    PIECE = "piece", "glad", Weight.NOTABLE
    """Dug up a piece of eight."""
    RUM = "rum", "calm", Weight.SMALL_TALK
    GALLEON = "galleon", "glad", Weight.DRAMATIC, "haul"
    SALE = "sale", "glad", Weight.NOTABLE, "haul"
    ROBBED = "robbed", "cross", Weight.DRAMATIC, "struck"

    # Clip.
    ON_CAMERA = "on-camera", "glad", Weight.SMALL_TALK
    UPSTAGED = "upstaged", "cross", Weight.SMALL_TALK
    """A rival took the camera from them."""
    WIPEOUT = "wipeout", "shocked", Weight.DRAMATIC
    KILLED = "killed", "shocked", Weight.DRAMATIC
    """It has no lines, and silences the seat: the dead do not talk."""

    def __init__(self, key: str, mood: str, weight: Weight, broader: str = "") -> None:
        self.key, self.mood, self.weight, self.broader = key, mood, weight, broader


class Cue(NamedTuple):
    seat: int
    occasion: Occasion


class OccasionReader(ABC):
    """Follows one game from its first move. It is given only what an onlooker sees."""

    def __init__(self, rules: Any) -> None:
        self.rules = rules
        self.seats = range(rules.players)
        self.turns = 0
        """How many have been taken. `read` counts them, and they set the pace of the talk."""
        self._leader: int | None = None

    @abstractmethod
    def read(self, happened: Sequence[Event]) -> Iterator[Cue]:
        """The occasions in one move's events, of which there is at least one."""

    def for_all(self, occasion: Occasion, but: Iterable[int] = ()) -> list[Cue]:
        return [Cue(seat, occasion) for seat in sorted(set(self.seats) - set(but))]

    def haul(self, seat: int, occasion: Occasion = Occasion.HAUL) -> list[Cue]:
        return [Cue(seat, occasion), *self.for_all(Occasion.RIVAL_HAUL, but=[seat])]

    def ending(self, winners: Sequence[int]) -> list[Cue]:
        won = [Cue(seat, Occasion.WON) for seat in winners]
        return won + self.for_all(Occasion.LOST, but=winners)

    def change_of_lead(self, scores: Sequence[int]) -> list[Cue]:
        """To be told of every change in the scores. Drawing level takes nobody's lead."""
        old, best = self._leader, max(scores)
        if scores.count(best) > 1:
            return []
        self._leader = new = scores.index(best)
        if old is None or old == new:
            return []
        return [Cue(new, Occasion.LEADS), Cue(old, Occasion.OVERTAKEN)]

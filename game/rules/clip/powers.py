"""When a By the Way must be revealed, and when one may be."""

from collections.abc import Collection
from enum import Enum, auto
from typing import Final, NamedTuple

from game.rules.clip.cards import OPTIONAL_POWERS, ByTheWay, Power, Use
from game.rules.clip.video import Video

Cue = Power | Use
"""What sets an automatic power off: a knack's use, and otherwise the power's own moment."""

_ONCE_A_TURN: Final = frozenset({Power.WILD, Power.BOOST, Power.ENCORE})


class Spent(NamedTuple):
    """A By the Way that was revealed, and the hits that it gained."""

    seat: int
    card: str
    hits: int


class Refusal(Enum):
    """Why a By the Way cannot be revealed."""

    AUTOMATIC = auto()
    NOT_YOUR_TURN = auto()
    USED_THIS_TURN = auto()
    SPOILER_WAITING = auto()
    YOU_OWN_NOTHING = auto()
    RIVALS_OWN_NOTHING = auto()


def cue_of(card: ByTheWay) -> Cue:
    return card.use or card.power


def refusal(
    power: Power, seat: int, video: Video, used: Collection[Power], waiting: str | None
) -> Refusal | None:
    """Why `seat` may not reveal `power` on its own turn, in which it has revealed `used`."""
    if power not in OPTIONAL_POWERS:
        return Refusal.AUTOMATIC
    if power in _ONCE_A_TURN and power in used:
        return Refusal.USED_THIS_TURN
    if power is Power.SPOILER and waiting is not None:
        return Refusal.SPOILER_WAITING
    if power is Power.SWAP and not video.owned(seat):
        return Refusal.YOU_OWN_NOTHING
    if power is Power.SWAP and not _swap_partners(seat, video):
        return Refusal.RIVALS_OWN_NOTHING
    return None


def targets(power: Power, seat: int, video: Video, players: int) -> list[int]:
    """Whom `seat` may name with `power`; empty for a power that names nobody."""
    if power is Power.AIM:
        return list(range(players))
    return _swap_partners(seat, video) if power is Power.SWAP else []


def _swap_partners(seat: int, video: Video) -> list[int]:
    return sorted({shot.owner for shot in video.shots if shot.owner is not None} - {seat})

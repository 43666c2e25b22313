"""Stock slapstick that suits any idea: where the performer and the prop are at each moment.

Places are on a set of 1040 × 520, and time runs from 0 to 1. Every gag comes to rest on a picture
that tells its story, which is all that reduced motion and the poster show.
"""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import Final, NamedTuple

from game.rules.clip.cards import Idea, Tag, Use
from game.tables.cards import Pose
from game.ui.geometry import Point


class Stance(Enum):
    STAND = auto()
    RUN = auto()
    FLAIL = auto()
    CHEER = auto()
    DAZED = auto()
    GHOST = auto()


class Key(NamedTuple):
    """A keyframe."""

    time: float
    x: float
    y: float
    angle: float = 0
    scale: float = 1
    lift: float = 0
    """How high the way to here arches."""

    @property
    def pose(self) -> Pose:
        return Pose((self.x, self.y), self.scale, self.angle)


class Gag(NamedTuple):
    performer: tuple[Key, ...]
    prop: tuple[Key, ...]
    impact: float
    """When it goes wrong."""
    sound: str
    opening: Stance = Stance.STAND
    ending: Stance = Stance.DAZED

    def stance(self, time: float) -> Stance:
        if time < self.impact:
            return self.opening
        return Stance.FLAIL if time < self.performer[-1].time else self.ending

    @property
    def point_of_impact(self) -> Point:
        return pose_at(self.prop, self.impact).at


def pose_at(keys: Sequence[Key], time: float) -> Pose:
    for start, end in pairwise(keys):
        if time < end.time:
            share = max(0, time - start.time) / (end.time - start.time)
            return start.pose.towards(end.pose, share, end.lift)
    return keys[-1].pose


def _shaking(start: float, end: float, x: float, y: float) -> list[Key]:
    steps = round((end - start) / 0.025)
    return [Key(start + 0.025 * step, x + 9 * (-1) ** step, y) for step in range(steps)]


# fmt: off
_CHASE: Final = Gag(
    (Key(0, 200, 270), Key(0.12, 380, 270, lift=36), Key(0.24, 540, 270, lift=36),
     Key(0.3, 580, 270), Key(0.5, 740, 240, -12, lift=150)),
    (Key(0, -160, 290), Key(0.15, 110, 290, lift=70), Key(0.3, 420, 290, 12, lift=70),
     Key(0.42, 300, 280, 6, lift=40)),
    0.3, "hit", Stance.RUN, Stance.FLAIL,
)
_RIDE: Final = Gag(
    (Key(0, -140, 210), Key(0.16, 130, 210, lift=16), Key(0.3, 380, 210, -12, lift=16),
     Key(0.56, 760, 270, 360, lift=90)),
    (Key(0, -140, 370), Key(0.16, 130, 370, lift=16), Key(0.3, 380, 370, -12, lift=16),
     Key(0.42, 300, 290, 24, lift=60)),
    0.3, "wreck", Stance.CHEER,
)
_BLAST: Final = Gag(
    (Key(0, 820, 270), Key(0.1, 680, 270, lift=20), Key(0.2, 540, 270, -12, lift=20),
     Key(0.32, 540, 270, -12), Key(0.58, 770, 270, 360, lift=330)),
    (*_shaking(0, 0.3, 310, 310), Key(0.32, 310, 300, 0, 0.9), Key(0.37, 300, 270, 0, 1.2),
     Key(0.44, 300, 280, -6)),
    0.32, "explosion",
)
_DROP: Final = Gag(
    (Key(0, 900, 270), Key(0.1, 780, 270, lift=24), Key(0.2, 680, 270, lift=24),
     Key(0.3, 680, 270), Key(0.34, 690, 340, 12), Key(0.48, 740, 270, lift=40)),
    (Key(0.18, 660, -190), Key(0.3, 660, 20), Key(0.52, 300, 290, -12, lift=130)),
    0.3, "thud",
)
_SWING: Final = Gag(
    (Key(0, 600, 270), Key(0.28, 600, 270), Key(0.36, 720, 220, 48),
     Key(0.52, 770, 270, lift=50)),
    (Key(0.1, -180, 160, -48), Key(0.28, 470, 290, 12, lift=-60),
     Key(0.46, 300, 280, -6, lift=70)),
    0.28, "hit", Stance.CHEER,
)
_GULP: Final = Gag(
    (Key(0, 660, 270), *_shaking(0.2, 0.34, 660, 270), Key(0.35, 660, 270),
     Key(0.58, 750, 270, lift=300)),
    (Key(0, 300, 290), Key(0.06, 300, 290), Key(0.2, 650, 200, 0, 0.1, 110),
     Key(0.35, 650, 200, 0, 0.1), Key(0.5, 300, 280, -6, lift=110)),
    0.35, "splash",
)
_HAUNT: Final = Gag(
    (Key(0, 900, 270), Key(0.12, 740, 270, lift=16), Key(0.24, 600, 270, lift=16),
     Key(0.3, 600, 270), Key(0.5, 760, 220, 24, lift=90)),
    (Key(0, 310, 700), Key(0.22, 310, 480), Key(0.3, 330, 240, 0, 1.2), Key(0.42, 300, 250, -6)),
    0.3, "thunder", ending=Stance.FLAIL,
)
_ZAP: Final = Gag(
    (Key(0, 820, 270), Key(0.12, 660, 270, lift=20), Key(0.24, 520, 270, lift=20),
     *_shaking(0.26, 0.46, 530, 240), Key(0.58, 760, 270, lift=90)),
    (Key(0, 300, 290), *_shaking(0.24, 0.46, 300, 290), Key(0.48, 300, 280, -6)),
    0.26, "dynamite",
)
_DANCE: Final = Gag(
    (Key(0, 620, 270, -12), Key(0.1, 740, 270, 12, lift=50), Key(0.2, 620, 270, -12, lift=50),
     Key(0.3, 540, 270, -12, lift=50), Key(0.54, 760, 270, 360, lift=120)),
    (Key(0, 260, 290), Key(0.1, 340, 290, lift=40), Key(0.2, 260, 290, lift=40),
     Key(0.3, 370, 290, 12, lift=40), Key(0.42, 300, 280, -6)),
    0.3, "hit", Stance.CHEER,
)
_LEAP: Final = Gag(
    (Key(0, -150, 270), Key(0.12, 40, 270), Key(0.28, 300, 110, 24, lift=70),
     Key(0.54, 760, 270, 360, lift=90)),
    (Key(0, 310, 310), Key(0.28, 310, 310), Key(0.34, 320, 320, 12), Key(0.44, 300, 290, -6)),
    0.28, "wreck", Stance.RUN,
)
FINALE: Final = Gag(
    (Key(0, 620, 270), Key(0.2, 620, 270), Key(0.42, 740, 260, lift=150)),
    (Key(0, 300, 270, 0, 0.1), Key(0.08, 300, 270, 0, 0.1), Key(0.2, 310, 270, 0, 1.2),
     Key(0.28, 300, 270, -6)),
    0.2, "applause", ending=Stance.CHEER,
)
# fmt: on

_BY_TAG: Final = {
    Tag.ANIMAL: ("backyard", _CHASE),
    Tag.VEHICLE: ("street", _RIDE),
    Tag.FIRE: ("street", _BLAST),
    Tag.TOOL: ("backyard", _DROP),
    Tag.BODY: ("backyard", _SWING),
    Tag.FOOD: ("kitchen", _GULP),
    Tag.OCCULT: ("graveyard", _HAUNT),
    Tag.SCIENCE: ("lab", _ZAP),
    Tag.SHOWBIZ: ("stage", _DANCE),
    Tag.PLACE: ("street", _LEAP),
}
_TRIUMPHS: Final = frozenset({Use.SKILLZ, Use.PUBLICITY})


def set_of(idea: Idea) -> str:
    """The sprite behind it. With two tags, the first picks the gag and the second the set."""
    return f"clip/set-{_BY_TAG[idea.tags[-1]][0]}"


def gag_of(idea: Idea) -> Gag:
    """The performer pulls it off if the idea leads only to Mad skillz or Publicity."""
    gag = _BY_TAG[idea.tags[0]][1]
    return gag._replace(ending=Stance.CHEER) if _TRIUMPHS.issuperset(idea.right) else gag

"""What is on show. Animations change it bit by bit, and drawing only reads it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Final, NamedTuple, Self

from game.match.record import Seat
from game.rules.clip.phases import Phase
from game.rules.clip.video import Video
from game.rules.clip.view import Cards, ClipView
from game.tables.cards import Hand, Pose
from game.tables.clip import layout
from game.tables.clip.odds import Odds, next_flip
from game.tables.clip.screenplay.comments import Comment
from game.tables.clip.screenplay.gags import Stance
from game.tables.clip.screenplay.scenes import Scene, Screenplay
from game.text import Text
from game.ui.geometry import Point, clamp, lerp
from game.ui.motion import SMOOTH

VOW_SECONDS: Final = 300

_GLIDE_RATE: Final = 14
_COMMENT_GAP: Final = 0.25
_COMMENT_ARRIVAL: Final = 0.08
"""Both are shares of a scene."""


@dataclass(slots=True)
class Film:
    """How the strip that shows the chain is scrolled and lit."""

    first: float = 0.0
    """The place in the chain that shows in the leftmost frame."""
    wanted: float = 0.0
    """Where `first` is gliding to."""
    limit: int = 0
    is_gliding: bool = False
    """Time is passing, so a scroll can glide instead of jumping."""
    lit: tuple[int, ...] = ()
    alpha: float = 1.0
    subtitle_shown: float = 1.0
    """How far the newest clip's joke has risen into its place."""

    def load(self, video: Video, *, is_open: bool) -> None:
        """Show the end of the chain, unless a person has scrolled this same chain back."""
        limit = layout.scroll_limit(len(video.shots), is_open=is_open)
        if limit != self.limit:
            self.first = self.wanted = self.limit = limit
        self.lit, self.alpha, self.is_gliding = (), 1.0, False

    def scroll_to(self, first: float) -> None:
        self.wanted = clamp(first, 0, self.limit)
        if not self.is_gliding:
            self.first = self.wanted

    def scroll_by(self, frames: float) -> None:
        self.scroll_to(round(self.wanted + frames))

    def glide(self, seconds: float) -> bool:
        """Returns whether it moved."""
        self.is_gliding, gap = True, self.wanted - self.first
        step = gap * (1 - math.exp(-_GLIDE_RATE * seconds))
        self.first = self.wanted if abs(gap) < 0.005 else self.first + step
        return bool(gap)

    def pose(self, place: int) -> Pose:
        return Pose(layout.shot(place, self.first).centre)


@dataclass(slots=True)
class Scoreboard:
    """The plaques' numbers and badges, which trail behind the view while they are animated."""

    banks: list[float]
    pending: list[float]
    camera: float
    """The seat that has the badge; a fraction while it slides."""
    dealer: float

    @classmethod
    def of(cls, view: ClipView) -> Self:
        pending = [float(view.pending(seat)) for seat in range(view.players)]
        return cls([float(bank) for bank in view.banks], pending, view.video.star, view.dealer)


class Check(Enum):
    """How far an outcome of a Guess What has been checked."""

    UNTRIED = auto()
    TRYING = auto()
    FAILED = auto()
    MET = auto()


class FaceUp(NamedTuple):
    """A Guess What in the slot."""

    card: str
    checks: tuple[Check, ...] = ()
    is_forecast: bool = False
    """A spoiler turned it up, and the checks are those of a flip made now."""
    is_after_play: bool = False
    """They take the selected idea as played."""


class Forecast(NamedTuple):
    """The odds of the next flip."""

    odds: Odds
    star: int
    idea: str = ""
    """The selected idea that they take as played."""
    last: tuple[str, int] | None = None
    """The video's latest Guess What, and the outcome that was met."""


Slot = FaceUp | Forecast
"""What lies in the Guess What slot."""


class Spotlight(NamedTuple):
    """A flip at centre stage."""

    card: FaceUp | None = None
    """None while it is on its way."""
    stance: Stance = Stance.STAND


class Playback(NamedTuple):
    """A moment of a finished video."""

    screenplay: Screenplay
    chapter: int = 0
    time: float = 0.0
    """Within the scene, from 0 to 1."""
    has_ended: bool = False
    """The sums stay whole, whichever scene is looked at again."""

    @property
    def scene(self) -> Scene:
        return self.screenplay.scenes[self.chapter]

    @property
    def is_finale(self) -> bool:
        return self.chapter == len(self.screenplay.scenes) - 1

    @property
    def counted(self) -> float:
        """The share of the scene's hits that have come in. They start at its impact."""
        return clamp((self.time - self.scene.gag.impact) / (0.9 - self.scene.gag.impact))

    @property
    def counted_place(self) -> int:
        """How far along the chain the players' sums have come."""
        return self.screenplay.clips if self.has_ended else self.scene.place - (not self.counted)

    @property
    def hits(self) -> int:
        before = self.screenplay.scenes[self.chapter - 1].total if self.chapter else 0
        return round(lerp(before, self.scene.total, SMOOTH(self.counted)))

    @property
    def comments(self) -> tuple[list[Comment], float]:
        """Those posted so far, and how far the newest has slid in."""
        posted = [
            each for scene in self.screenplay.scenes[: self.chapter] for each in scene.comments
        ]
        arrival = 1.0
        for turn, comment in enumerate(self.scene.comments):
            age = self.time - self.scene.gag.impact - _COMMENT_ARRIVAL - turn * _COMMENT_GAP
            if age > 0:
                posted.append(comment)
                arrival = clamp(age / _COMMENT_ARRIVAL)
        return posted, arrival


@dataclass(slots=True)
class Display:
    seats: Sequence[Seat]
    view: ClipView
    """An animation edits it on the way to the next one."""
    film: Film = field(default_factory=Film)
    ideas: Hand = field(
        default_factory=lambda: Hand(layout.HAND, layout.IDEA_SIZE[0], gap=24, fan=1.4)
    )
    secrets: Hand = field(default_factory=lambda: Hand(layout.SECRETS, layout.TILE_SIZE[0]))
    passing: Hand = field(
        default_factory=lambda: Hand(
            layout.PASSING, layout.LARGE_SECRET_SIZE[0], gap=70, zooms=False
        )
    )
    """The two By the Ways of which one is to be passed."""
    scoreboard: Scoreboard = field(init=False)
    slot: Slot | None = None
    """None while a card is turning over there."""
    spotlight: Spotlight | None = None
    is_filming: bool = True
    playback: Playback | None = None
    vow_left: float = VOW_SECONDS
    caption: Text = ""

    def show(self, view: ClipView) -> None:
        """Make everything agree with `view`, at rest."""
        self.view, self.caption, self.playback, self.vow_left = view, "", None, VOW_SECONDS
        self.is_filming = view.ending is None
        self.film.load(view.video, is_open=self.is_filming)
        self.scoreboard, self.spotlight = Scoreboard.of(view), None
        self.slot = resting_slot(view)
        secrets = secret_ids(view.secrets[self.holder])
        self.ideas.hold(idea_ids(view.hands[self.holder]))
        self.secrets.hold(() if self.is_passing else secrets)
        self.passing.hold(secrets if self.is_passing else ())

    def show_scene(self, index: int) -> None:
        if self.playback:
            self.playback = self.playback._replace(chapter=index)

    def edit(self, **changes: Any) -> None:
        """Bring part of the view up to date in the middle of a move."""
        self.view = replace(self.view, **changes)

    def edit_video(self, **changes: Any) -> None:
        self.edit(video=self.view.video._replace(**changes))

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def hands(self) -> tuple[Hand, Hand, Hand]:
        return self.ideas, self.secrets, self.passing

    @property
    def holder(self) -> int:
        """Whose cards are in front: the viewer's, and for an onlooker the mover's."""
        seat = self.view.seat
        return seat if seat is not None and seat >= 0 else self.view.turn

    @property
    def is_passing(self) -> bool:
        """Whether the By the Ways lie large in the middle of the table."""
        view = self.view
        return view.phase in (Phase.DEAL_SECRETS, Phase.PASS) and self.holder == view.seat

    def spot(self, place: int) -> Point:
        """Where a shot can be seen: in its frame, or else on the timeline."""
        at = self.film.pose(place).at
        segment = layout.timeline_segment(place, len(self.view.video.shots))
        return at if layout.FILM.holds(at) else segment.centre


def resting_slot(view: ClipView, video: Video | None = None, idea: str = "") -> Slot:
    """What the next flip may do to `video`, or else to the present one. `idea` has just been added.

    It is a spoiler's card if one is waiting, and the last card flipped once the game is over.
    """
    video = video or view.video
    if card := view.waiting:
        met = len(video.with_flip(card).checks(view.decks.guess_whats[card])) - 1
        return FaceUp(card, checks_down_to(met), is_forecast=True, is_after_play=bool(idea))
    last = (video.flipped[-1], video.met) if video.flipped else None
    if last and view.ending:
        return FaceUp(last[0], checks_down_to(last[1]))
    return Forecast(next_flip(view, video), video.star, idea, last)


def checks_down_to(index: int, last: Check = Check.MET) -> tuple[Check, ...]:
    return (*[Check.FAILED] * index, last)


def idea_ids(cards: Cards) -> list[str]:
    """The ids of the cards' controls. A hidden card is known by its place."""
    return [f"idea:{card or index}" for index, card in enumerate(cards)]


def secret_ids(cards: Cards) -> list[str]:
    return [f"secret:{card or index}" for index, card in enumerate(cards)]


def card_of(control_id: str) -> str | None:
    """The card that one of those ids stands for, or None if it is hidden."""
    card = control_id.partition(":")[2]
    return None if card.isdigit() else card

"""What a rogue's traits mean in One Clip Wonder, as hits added to the worth of a turn."""

from collections.abc import Sequence
from typing import Final

from game.ai.rogues import Style
from game.rules.clip.cards import HAZARDS, Power
from game.rules.clip.moves import Verb, parse_move
from game.rules.clip.video import Video
from game.rules.clip.view import ClipView

_CAMERA: Final = 80_000
_POINT_OF_WINCE: Final = 10_000
_HAZARD: Final = 45_000
_FIGHT: Final = 45_000
_GRUDGE: Final = 30_000
_NARROW_END: Final = 55_000
_SET_UP: Final = 120_000
_SHARE_OF_HITS: Final = 0.6


def liking(view: ClipView, style: Style, moves: Sequence[str]) -> float:
    """What the style would pay to make these moves of a turn. It is 0 in plain play."""
    seat, video, hits = view.turn, view.video, 0.0
    for verb, card, target in map(parse_move, moves):
        if verb is Verb.PLAY:
            hits += _liking_for_play(view, style, video, card)
            video = video.after_play(seat, card)
        elif target is not None and view.decks.secrets[card].power is Power.AIM:
            video = video._replace(star=target, aimed=True)
            if target != seat and _owns_hazard(video, target):
                hits += style.spite * _SET_UP + _liking_for_fight(view, style, target)
        elif target is not None:
            video = video.after_swap(seat, target)
            hits += _liking_for_fight(view, style, target)
    return hits + style.flair * _CAMERA * ((video.star == seat) - (view.video.star == seat))


def _liking_for_play(view: ClipView, style: Style, video: Video, card: str) -> float:
    idea = view.decks.ideas[card]
    hits = (
        style.flair * _POINT_OF_WINCE * idea.wince
        + style.patience * _SHARE_OF_HITS * idea.hits
        + style.spite * _NARROW_END * (len(idea.right) == 1)
    )
    if not HAZARDS.isdisjoint(idea.tags):
        hits += style.daring * _HAZARD
    # With the bar at 0, nobody has claimed the camera in this round.
    if video.takes_camera(card) and video.bar and video.star != view.turn:
        hits += _liking_for_fight(view, style, video.star)
    return hits


def _liking_for_fight(view: ClipView, style: Style, rival: int) -> float:
    """A grudge is against whoever had the camera when the last video ended."""
    stole_the_show = bool(view.videos) and view.videos[-1].star == rival
    return style.aggression * _FIGHT + style.grudge * _GRUDGE * stole_the_show


def _owns_hazard(video: Video, seat: int) -> bool:
    return any(video.shots[place].owner == seat for place in video.places_of(*HAZARDS))

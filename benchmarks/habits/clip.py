"""The habits that tell the rogues apart in One Clip Wonder.

A habit of playing is counted only on turns when the hand offered both kinds of idea.
"""

from collections.abc import Callable

from benchmarks.playtests import PlayedGame, Share
from game.rules.clip.cards import HAZARDS, Idea
from game.rules.clip.events import Flipped
from game.rules.clip.moves import Verb, parse_move
from game.rules.clip.state import Clip


def habits(played: PlayedGame, seat: int) -> dict[str, Share]:
    plays = [
        (before, before.rules.decks.ideas[parse_move(move).card], _playable(before))
        for before, move, _ in played.history
        if before.actor == seat and parse_move(move).verb is Verb.PLAY
    ]

    def preference(has_kind: Callable[[Clip, Idea], bool]) -> Share:
        chosen = [
            has_kind(state, idea)
            for state, idea, offered in plays
            if len({has_kind(state, other) for other in offered}) > 1
        ]
        return Share(sum(chosen), len(chosen))

    stars = [it.star for move in played.history for it in move.events if isinstance(it, Flipped)]
    return {
        "is the star at a flip": Share(stars.count(seat), len(stars)),
        "plays the highest Wince": preference(_has_highest_wince),
        "plays a hazard": preference(lambda _, idea: not HAZARDS.isdisjoint(idea.tags)),
        "outbids a rival for the camera": preference(_outbids),
        "leaves only one use to link to": preference(lambda _, idea: len(idea.right) == 1),
    }


def _playable(state: Clip) -> list[Idea]:
    moves = map(parse_move, state.moves())
    return [state.rules.decks.ideas[move.card] for move in moves if move.verb is Verb.PLAY]


def _has_highest_wince(state: Clip, idea: Idea) -> bool:
    return idea.wince == max(other.wince for other in _playable(state))


def _outbids(state: Clip, idea: Idea) -> bool:
    video = state.video
    return video.bar > 0 and video.star != state.turn and video.takes_camera(idea.id)

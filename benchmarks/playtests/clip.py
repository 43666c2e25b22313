"""One Clip Wonder: how long a game lasts, how it ends, and how often a hand can be played."""

from itertools import pairwise
from typing import Final

from benchmarks.playtests import Figures, PlayedGame, Share
from game.rules.clip.phases import GameEnd, Phase

USUAL_VIDEOS: Final = range(3, 7)


def figures(played: PlayedGame) -> Figures:
    # Straight after the draw, so that a wild does not count.
    playable = [
        any(map(after.video.links, after.hands[after.turn]))
        for (before, *_), (after, *_) in pairwise(played.history)
        if before.phase is Phase.DRAW
    ]
    videos = len(played.end.videos)
    return {
        "videos": videos,
        "games of 3 to 6 videos": videos in USUAL_VIDEOS,
        "turns with a playable idea": Share(sum(playable), len(playable)),
        "ended by a death": played.end.ending is GameEnd.DEATH,
        "ended by empty decks": played.end.ending is GameEnd.EMPTY_DECKS,
    }

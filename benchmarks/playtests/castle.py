"""The Last Castle: how much of a game is building, and what the chapel does to it."""

from benchmarks.playtests import Figures, PlayedGame, Share
from game.rules.castle.events import Built, ChapelPlaced, Discarded
from game.rules.castle.pieces import TOP_LEVEL


def figures(played: PlayedGame) -> Figures:
    """A turn is one card played. Placing the chapel is a turn, but does not count as building."""
    events = (event for move in played.history for event in move.events)
    turns = [event for event in events if isinstance(event, Built | ChapelPlaced | Discarded)]
    chapel = played.end.chapel
    return {
        "turns": len(turns),
        "turns that build": Share(sum(isinstance(turn, Built) for turn in turns), len(turns)),
        **{
            f"chapel on level {level}": chapel is not None and chapel.level == level
            for level in range(1, TOP_LEVEL + 1)
        },
        "mausoleum": played.end.mausoleum is not None,
    }

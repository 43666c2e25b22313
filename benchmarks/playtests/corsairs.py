"""Quarreling Corsairs: its length, where the gold comes from, and how soon the fighting starts."""

from typing import Final

from benchmarks.playtests import Figures, PlayedGame, Share
from game.rules.corsairs.events import Dug, Fought, Plundered, Repaired

OPENING_ROUNDS: Final = 5


def figures(played: PlayedGame) -> Figures:
    end = played.end
    events = [(move.before.round, event) for move in played.history for event in move.events]
    fights = [(round_, event) for round_, event in events if isinstance(event, Fought)]
    robberies = [round_ for round_, fight in fights if fight.attack.victim is not None]
    chests = [event.gold for _, event in events if isinstance(event, Plundered)]
    repairs = sum(event.gold for _, event in events if isinstance(event, Repaired))
    diggers = [event.seat for _, event in events if isinstance(event, Dug)]
    is_capped = bool(end.view(None).buried_pieces)
    earned = sum(end.scores()) - sum(end.rules.start_gold)
    return {
        "rounds": end.round,
        "ended by the round limit": is_capped,
        "won by the last digger": not is_capped and diggers[-1] in end.winners(),
        "gold from galleons, less repairs": Share(sum(chests) - repairs, earned),
        "chests taken": Share(len(chests), len(chests) + sum(end.chests)),
        "raids tried": len(fights) - len(robberies),
        "robberies tried": len(robberies),
        "a fight in rounds 1-5": any(round_ <= OPENING_ROUNDS for round_, _ in fights),
        "a robbery tried in rounds 1-5": any(round_ <= OPENING_ROUNDS for round_ in robberies),
    }

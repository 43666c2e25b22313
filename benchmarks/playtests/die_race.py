"""What a playtest counts in Die Race 2000."""

from itertools import pairwise

from benchmarks.playtests import Figures, PlayedGame, Share
from game.rules.die_race.events import Drew, Exploded, Finished, HeatEnded, Sprinted


def figures(played: PlayedGame) -> Figures:
    events = [event for move in played.history for event in move.events]
    sprints = [event.sprint for event in events if isinstance(event, Sprinted)]
    sprinted = sum(sprint.dice for sprint in sprints)
    bombed = sum(sum(event.losses) for event in events if isinstance(event, Exploded))
    [finished] = [event for event in events if isinstance(event, Finished)]
    leaders = [_leader(move.before.distances) for move in played.history]
    found: Figures = {
        "turns": sum(isinstance(event, Drew) for event in events),
        "sprints": len(sprints),
        "lead changes": sum(a != b for a, b in pairwise(s for s in leaders if s is not None)),
        "tank dice lost to bombs": Share(bombed, bombed + sprinted),
        "won by the tie rule": finished.by_tie_rule,
    }
    if heats := [event for event in events if isinstance(event, HeatEnded)]:
        found["won by the first heat's leader"] = _leader(heats[0].distances) == finished.winner
    return found


def _leader(distances: tuple[int, ...]) -> int | None:
    best = max(distances)
    return distances.index(best) if distances.count(best) == 1 else None

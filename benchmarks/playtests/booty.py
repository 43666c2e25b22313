"""How long a battle lasts, and whether gunfire or the storm decides it."""

from typing import Final

from benchmarks.playtests import Figures, PlayedGame, PlayedMove, Share
from game.rules.booty.events import Hit, Sank, Wrecked
from game.rules.booty.pieces import CAPTAIN, WRECKS_TO_SINK

LAST_BRISK_ROUND: Final = 17


def figures(played: PlayedGame) -> Figures:
    end = played.end
    hits = [event for move in played.history for event in move.events if isinstance(event, Hit)]
    first_sinking = next(m for m in played.history if any(isinstance(e, Sank) for e in m.events))
    return {
        "rounds": end.round,
        f"over by round {LAST_BRISK_ROUND}": end.round <= LAST_BRISK_ROUND,
        "round of the first sinking": first_sinking.before.round,
        "a ship sinks in round 1": first_sinking.before.round == 1,
        "gunfire sinks the first ship": sank_by_gunfire(first_sinking),
        "first ship sinks before the storm": first_sinking.before.round < end.rules.storm_round,
        "over before the storm": end.round < end.rules.storm_round,
        "the last ships sink together": not end.afloat,
        "shared win": len(end.winners()) > 1,
        "shots that do damage": Share(sum(hit.damage > 0 for hit in hits), len(hits)),
    }


def sank_by_gunfire(last_roll: PlayedMove) -> bool:
    """Whether this round's shots sank a ship without the help of this round's storm."""
    state = last_roll.before
    wrecks = [e for e in last_roll.events if isinstance(e, Wrecked) and not e.by_storm]
    for seat in state.afloat:
        lost = [wreck.section for wreck in wrecks if wreck.seat == seat]
        kills_captain = state.deployments[seat].posts[CAPTAIN] in lost
        if kills_captain or state.ships[seat].wrecks + len(lost) >= WRECKS_TO_SINK:
            return True
    return False

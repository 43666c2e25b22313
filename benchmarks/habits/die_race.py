"""The habits that tell the rogues apart in Die Race 2000."""

from typing import Final

from benchmarks.playtests import PlayedGame, Share
from game.ai.die_race.odds import mean_sprint
from game.rules.die_race.moves import StartSprint
from game.rules.die_race.state import DieRace
from game.rules.die_race.view import Phase

_BIG_TANK: Final = 5
_SMALL_TANK: Final = 2


def habits(played: PlayedGame, seat: int) -> dict[str, Share]:
    choices = [
        (before, move == str(StartSprint()))
        for before, move, _ in played.history
        if before.phase is Phase.DECIDE and before.actor == seat
    ]
    tanks = [before.tanks[seat].size for before, sprinted in choices if sprinted]
    small = [(state, it) for state, it in choices if state.tanks[seat].size <= _SMALL_TANK]
    overtaking = [sprinted for state, sprinted in small if _could_overtake(state, seat)]
    outgunned = [sprinted for state, sprinted in choices if _is_outgunned(state, seat)]
    return {
        "sprints a race": Share(len(tanks), 1),
        "sprints with five dice or more": Share(sum(it >= _BIG_TANK for it in tanks), len(tanks)),
        "snatches the lead with a small tank": Share(sum(overtaking), len(overtaking)),
        "sprints while a rival has more dice": Share(sum(outgunned), len(outgunned)),
    }


def _could_overtake(state: DieRace, seat: int) -> bool:
    lead = max(far for rival, far in enumerate(state.distances) if rival != seat)
    return 0 <= lead - state.distances[seat] < mean_sprint(state.tanks[seat])


def _is_outgunned(state: DieRace, seat: int) -> bool:
    return state.tanks[seat].size < max(tank.size for tank in state.tanks)

"""The habits that tell the rogues apart in Hands Off Me Booty!"""

from itertools import pairwise

from benchmarks.playtests import PlayedGame, Share
from game.rules.booty.events import Round
from game.rules.booty.pieces import CANNONS, CAPTAIN, COOK, GUNNER, SAIL


def habits(played: PlayedGame, seat: int) -> dict[str, Share]:
    rounds = [fought for fought in played.end.history if fought.ships[seat].is_afloat]
    captains = [fought.deployments[seat].posts[CAPTAIN] for fought in rounds]
    shots = [(shot, fought) for fought in rounds for shot in fought.shots if shot.seat == seat]
    return {
        "captain on a cannon": _share([post in CANNONS for post in captains]),
        "captain changes post": _share([old != new for old, new in pairwise(captains)]),
        "biggest broadside": _share([_is_biggest_broadside(fought, seat) for fought in rounds]),
        "shots at the captain": _share(
            [shot.target == it.deployments[shot.enemy].posts[CAPTAIN] for shot, it in shots]
        ),
        "shots at a standing sail": _share(
            [shot.target == SAIL for shot, it in shots if it.ships[shot.enemy].hull[SAIL]]
        ),
    }


def _is_biggest_broadside(fought: Round, seat: int) -> bool:
    """Captain, gunner and cook share a cannon, and all fire at one section of each enemy."""
    posts = fought.deployments[seat].posts
    targets = {(shot.enemy, shot.target) for shot in fought.shots if shot.seat == seat}
    is_massed = len(targets) == len({enemy for enemy, _ in targets})
    return is_massed and posts[CAPTAIN] == posts[GUNNER] == posts[COOK] in CANNONS


def _share(flags: list[bool]) -> Share:
    return Share(sum(flags), len(flags))

"""Short ways to write positions of Booty."""

from game.rules.booty import GAME
from game.rules.booty.pieces import CREW, Crew, Section, Ship
from game.rules.booty.plans import Deployment
from tests.support import play

IDLE = "fore bow bow bow bow bow"
"""A crew that leaves the sail, aft and stern with no more than the ship's own defence."""


def deployment(text):
    """From each crew member's section in order, `-` for the dead, and then any cover."""
    words = text.upper().split()
    posts = tuple(None if word == "-" else Section[word] for word in words[: len(CREW)])
    return Deployment(posts, Crew[words[-1]] if len(words) > len(CREW) else None)


def deploy(*texts):
    return [move for text in texts for move in deployment(text).moves()]


def aim(enemy, targets, cannons="fore sail aft"):
    """One broadside; `-` holds a shot."""
    return [
        f"hold {cannon} {enemy}" if target == "-" else f"aim {cannon} {enemy} {target}"
        for cannon, target in zip(cannons.split(), targets.split(), strict=True)
    ]


def rolls(*faces):
    return [f"roll {face}" for face in faces]


def ship(dead="", **hulls):
    hull = tuple(hulls.get(str(section), 15) for section in Section)
    return Ship(hull, tuple(crew for crew in CREW if str(crew) not in dead.split()))


def battle(*ships, number=1, moves=(), options=None):
    """A round that begins with these ships: damage would take many rounds of moves to set up."""
    state = GAME.start(len(ships), options)
    state.ships, state.round = ships, number - 1
    state._begin_round()
    play(state, moves)
    return state


HELD_FIRE = [m for seat in range(3) for e in range(3) if e != seat for m in aim(e, "- - -")]
"""Every aim of three whole ships."""


def doomed_fleet(sterns=(14, 15, 12), has_tiebreak=True):
    """Three ships, about to aim, which this round's storm leaves with only bow and stern."""
    ships = [ship(fore=5, sail=5, aft=5, stern=stern) for stern in sterns]
    crews, options = deploy(*["fore " * 6] * 3), {"hull-tiebreak": has_tiebreak}
    return battle(*ships, number=25, moves=crews, options=options)

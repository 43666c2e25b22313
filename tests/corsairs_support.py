"""Setting up positions in Quarreling Corsairs."""

from game.rules import GAMES
from game.rules.core import without_one
from game.rules.corsairs.atoll import NAMES, SPACE_NAMED
from game.rules.corsairs.components import GOODS, sorted_hold
from game.rules.corsairs.ledger import GROUND, Entry
from tests.support import play, played

SEVEN_PIECES = " ".join(f"piece{number}" for number in range(1, 8))
HOUSE = GAMES["corsairs"].presets["house"]


def started(players=2, then="", options=None):
    """Seat 0 is to move. Each seat has the card of its own number: 0 is spice, pearl and ruby."""
    state = played("corsairs", [f"card {seat}" for seat in range(players)], players, options)
    play(state, then)
    return state


def put(state, seat, ship, captain=None):
    state.ships[seat], state.captains[seat] = SPACE_NAMED[ship], SPACE_NAMED[captain or ship]
    return state


def give(state, seat, items):
    """Move undug tiles to a hold: out of the bag, and when that is empty off the last spots."""
    for item in items.split():
        state.buried = without_one(state.buried, item)
        state.holds[seat] = sorted_hold(*state.holds[seat], item)
        if item in GOODS:
            state.ledger += (Entry(GROUND, seat, item),)
        if state.bag:
            state.bag -= 1
        else:
            state.opens.popitem()
    return state


def ashore(players=2):
    """Seat 0 has five actions and stands on the spot 2,1, beside its ship."""
    return put(started(players), 0, "2,2", "2,1")


def at_market(items="spice silk silk ruby ruby piece1"):
    return give(put(started(), 0, "6,2"), 0, items)


def beside_prey(points=3):
    state = give(put(started(), 0, "4,4"), 1, "silk")
    state.points[0] = points
    return state


def marked(spot="3,1"):
    """Seat 0 has just dug a silk at 2,1 and emptied the bag; seat 1 holds seven pieces."""
    state = give(ashore(), 1, f"{SEVEN_PIECES} spice spice spice spice")
    play(state, f"dig; tile silk; mark {spot}")
    return state


def ends(turns):
    return ["end"] * turns


def starting(state, verb):
    """What follows `verb` in each legal move that begins with it."""
    return {move.removeprefix(f"{verb} ") for move in state.moves() if move.startswith(verb)}


def named(spaces):
    return " ".join(NAMES[space] for space in spaces)

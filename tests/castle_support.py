"""Setting up positions in The Last Castle from lists of moves."""

from tests.support import play, played

TOWER = "stairwell walls staircase lords-tower chapel"
ROOMS = "kitchen scullery larder dungeons garden"
JUNK = "armory map-room infirmary music-room ball-room"
LAST_DEATHS = "draw;" + "card architect;" * 4
HOUSE = {"lowest-chapel": 3}
DRAW_TWO = {"draw-two": True}


def dealt(*hands, then="", options=None):
    """The state after dealing `hands`, each five names with spaces between, and playing `then`."""
    deal = [f"card {card}" for hand in hands for card in hand.split()]
    state = played("castle", deal, players=len(hands), options=options)
    play(state, then)
    return state


def turn(drawn, move=None):
    """The moves of a turn that draws `drawn` and plays `move`, by default discarding it."""
    return f"draw; card {drawn}; {move or f'discard {drawn}'};"


def raised(levels, then="", rival=ROOMS, options=None):
    """Seat 0 was dealt `TOWER`, has built its first `levels` cards, and is to move."""
    spares = ["kitchen", "scullery", "larder", "dungeons"]
    rounds = (
        turn(spare, f"build {card}") + turn(spare)
        for spare, card in zip(spares[:levels], TOWER.split(), strict=False)
    )
    return dealt(TOWER, rival, then="".join(rounds) + then, options=options)

"""Attempts at the Road's challenges."""

from random import Random

import msgspec

from game.match.record import HUMAN, Seat
from game.modes.road.challenges import Goal, islands
from game.modes.road.judging import has_ended

ANNE = Seat("Anne", HUMAN, 1)


def played_at_random(challenge, person=ANNE):
    match, rng = challenge.start(person, seed=1), Random(0)
    while not has_ended(challenge, match):
        match.step([rng.choice(match.view(match.actor).legal)])
    return match


def race_with_goals(*scores, **changes):
    """The first stop as a whole race, in which each goal asks for a score."""
    goals = tuple(Goal("Score.", at_least={"score": score}) for score in scores)
    plain = {"goals": goals, "until": {}, "moves": (), "counter": ""}
    return msgspec.structs.replace(islands()["die-race"][0], **plain | changes)

"""What Booty's Expert learns from the revealed rounds, and what it does about it."""

from random import Random

import pytest

from game.ai import choose
from game.ai.booty import solver_for
from game.ai.booty.habits import habits_of
from game.ai.booty.levels import Level
from game.ai.booty.round_model import RoundModel
from game.ai.booty.sparing import chances_to_spare
from game.rules.booty.effects import total
from game.rules.booty.pieces import BOW, STERN
from tests.booty_support import aim, battle, deploy, deployment, rolls, ship
from tests.support import play

FORTRESS = "sail sail sail sail sail sail"
BOW_TURTLE = "bow bow bow bow bow bow"
STERN_TURTLE = "stern stern stern stern stern stern"


def after_harmless_rounds(*rivals_plans):
    """Seat 1 has played these deployments and targets, and every die has shown 1."""
    state = battle(ship(), ship())
    for crew, target in rivals_plans:
        play(state, deploy(BOW_TURTLE, crew) + aim(1, "fore fore fore"))
        play(state, aim(0, f"{target} {target} {target}") + rolls(*[1] * 6))
    return state


def after_sparing(rounds):
    """Each round gives the hull of three ships' bows, whom seat 3 spared, and who spared it.

    A round in which it spared None is left unplayed.
    """
    state = battle(*[ship()] * 4)
    for bows, spared, friend in rounds:
        state.ships = (*(ship(bow=bow) for bow in bows), ship())
        if spared is None:
            break
        play(state, deploy(*[FORTRESS] * 4))
        for seat in range(3):
            play(state, ["spare 3" if seat == friend else f"spare {(seat + 1) % 3}"])
            play_on(state)
        play(state, [f"spare {spared}"])
        play_on(state)
        play_on(state)
    return state


def play_on(state):
    """The actor aims at the bow, or the dice all show 1."""
    actor = state.actor
    while state.actor == actor:
        state.play(state.moves()[0])


def drawn(state, level, seed):
    return solver_for(RoundModel(state.view(0), level, Random(seed))).sample()


def test_trust_in_a_habit_grows_with_repeats_and_falls_at_a_change():
    same, other = (BOW_TURTLE, "stern"), (STERN_TURTLE, "bow")
    once, thrice, broken = (
        habits_of(after_harmless_rounds(*plans).view(0), rival=1, seat=0)
        for plans in ([same], [same] * 3, [same, same, same, other])
    )
    assert (thrice.deployment, thrice.targets) == (deployment(BOW_TURTLE), (STERN,) * 3)
    assert (broken.deployment, broken.targets) == (deployment(STERN_TURTLE), (BOW,) * 3)
    assert max(once.deployment_trust, broken.deployment_trust) < 0.5 < thrice.deployment_trust < 1
    assert max(once.target_trust, broken.target_trust) < 0.5 < thrice.target_trust < 1


@pytest.mark.parametrize("target", ["fore", "aft"])
def test_expert_guards_the_section_that_a_rival_always_aims_at(target):
    state = after_harmless_rounds(*[(FORTRESS, target)] * 4)
    state.ships = (ship(), ship())
    for moves in [choose(state.view(0), "expert", seed) for seed in range(5)]:
        assert sum(move.endswith(target) for move in moves) >= 3


def test_a_repeated_plan_loses_more_exchanges_to_an_expert_that_has_read_it():
    state = after_harmless_rounds(*[(FORTRESS, "stern")] * 3)
    state.ships = (ship(), ship())
    view = state.view(0)
    theirs = view.stats(1, deployment(FORTRESS))

    def damage(by, at, target):
        guns = [by.cannon(section) for section in ship().cannons]
        defence = total(at.defence(target))
        return sum(
            max(0, face + 1 + gun.bonus - defence) / gun.die
            for gun in guns
            for face in range(gun.die)
        )

    def mean_gain(level):
        all_stats = [view.stats(0, drawn(state, level, seed)) for seed in range(6)]
        return (
            sum(damage(stats, theirs, BOW) - damage(theirs, stats, STERN) for stats in all_stats)
            / 6
        )

    assert mean_gain(Level()) > mean_gain(Level(reads_habits=False)) + 2


def test_a_rival_who_follows_the_captain_about_is_expected_to_go_on():
    def trust(*targets):
        state = after_harmless_rounds(*[(FORTRESS, target) for target in targets])
        return habits_of(state.view(0), rival=1, seat=0).captain_trust

    assert trust("stern", "fore", "aft") < 0.1 < 0.7 < trust("bow", "bow", "bow")


LOW_0, LOW_1, LOW_2 = (9, 12, 15), (15, 9, 12), (12, 15, 9)


@pytest.mark.parametrize(
    ("seen", "expected"),
    [
        ([(LOW_0, 0, 0), (LOW_1, 1, 2), (LOW_0, 0, 1)], 2),
        ([(LOW_0, 2, 1), (LOW_1, 0, 1), (LOW_0, 2, 0)], 1),
        ([(LOW_0, 0, 1), (LOW_1, 0, 2), (LOW_2, 0, 1), (LOW_1, 0, 1)], 0),
        ([(LOW_0, 1, 2), (LOW_0, 2, 1), (LOW_0, 1, 2), (LOW_1, 2, 0)], 0),
    ],
    ids=["fires on the leaders", "picks on the weak", "keeps a feud", "takes revenge"],
)
def test_whom_a_rival_will_spare_is_learnt_from_whom_it_has_spared(seen, expected):
    view = after_sparing([*seen, (LOW_2, None, None)]).view(0)
    assert chances_to_spare(view, 3, view.history)[expected] > 0.7
    assert chances_to_spare(view, 3, ())[expected] == pytest.approx(1 / 3)

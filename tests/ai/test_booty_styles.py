"""Positions in which the rogues of Booty part from plain play, or from each other."""

import pytest

from game.ai import choose
from game.ai.rogues import ROGUES
from tests.booty_support import IDLE, aim, battle, deploy, rolls, ship

BIG_GUN = "sail fore sail aft aft sail"
AT_THE_HELM = "bow fore aft stern stern aft"
TRIES = 6


def times(state, rogue, *starts):
    """How many of the rogue's moves, over several tries, start in one of these ways."""
    plans = [choose(state.view(0), "hard", seed, rogue) for seed in range(TRIES)]
    return sum(move.startswith(starts) for plan in plans for move in plan)


def shots_at(state, rogue, section):
    return times(state, rogue, *aim(1, f"{section} {section} {section}"))


@pytest.mark.parametrize(("bold", "wary"), [("rusty", "barnacle"), ("mad-meg", "dame-ledger")])
def test_the_bold_put_their_captain_on_a_cannon_and_the_wary_at_the_helm(bold, wary):
    state, helm = battle(ship(), ship()), ("deploy captain bow", "deploy captain stern")
    assert times(state, bold, *helm) < TRIES / 2 < times(state, wary, *helm)


@pytest.mark.parametrize(
    ("keen", "other", "section"), [("rusty", "barnacle", "bow"), ("vesper", None, "sail")]
)
def test_rusty_goes_for_the_captain_and_vesper_for_the_sail(keen, other, section):
    state = battle(ship(), ship(), moves=deploy(BIG_GUN, AT_THE_HELM))
    assert shots_at(state, keen, section) >= shots_at(state, other, section) + TRIES


@pytest.mark.parametrize("attacker", [1, 3])
def test_meg_never_spares_the_ship_that_hurt_her(attacker):
    moves = [*deploy(*([IDLE] * 4)), "spare 1", *aim(2, "- - -"), *aim(3, "- - -")]
    for seat in (1, 2, 3):
        spared, other = (enemy for enemy in (1, 2, 3) if enemy != seat)
        at_meg = aim(0, "- stern -" if seat == attacker else "- - -")
        moves += [f"spare {spared}", *at_meg, *aim(other, "- - -")]
    state = battle(*[ship()] * 4, moves=[*moves, *rolls(6), *deploy(*[IDLE] * 4)])
    assert times(state, "mad-meg", f"spare {attacker}") == 0
    assert times(state, None, f"spare {attacker}") > 0


@pytest.mark.parametrize("rogue", ROGUES)
def test_no_style_leaves_the_captain_on_a_section_that_is_about_to_fall(rogue):
    view = battle(ship(fore=1, sail=2, aft=1), ship()).view(0)
    assert choose(view, "normal", 0, rogue)[0] in ("deploy captain bow", "deploy captain stern")

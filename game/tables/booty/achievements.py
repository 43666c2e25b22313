"""Booty's achievements."""

from game.rules.booty.events import Hit, Repaired, Sank
from game.rules.booty.pieces import CREW
from game.rules.booty.view import BootyView
from game.tables.presentation import Achievement
from game.tables.story import Finish
from game.text import Message


def _hit_for_ten(finish: Finish[BootyView], seat: int) -> bool:
    return any(hit.shot.seat == seat and hit.damage >= 10 for hit in finish.every(Hit))


def _blocked_a_round(finish: Finish[BootyView], seat: int) -> bool:
    for fought in finish.view.history:
        fired = zip(fought.shots, fought.rolls, strict=True)
        taken = [shot.damage(roll) for shot, roll in fired if shot.enemy == seat]
        if len(taken) >= 3 and not any(taken):
            return True
    return False


def _mended_twenty(finish: Finish[BootyView], seat: int) -> bool:
    repairs = (repair for repair in finish.every(Repaired) if repair.seat == seat)
    return sum(repair.hull_after - repair.hull_before for repair in repairs) >= 20


def _killed_a_captain(finish: Finish[BootyView], seat: int) -> bool:
    for sinking in finish.every(Sank):
        last = next(r for r in reversed(finish.view.history) if r.ships[sinking.seat].is_afloat)
        post = last.deployments[sinking.seat].captains_post
        has_hit = any(
            (shot.seat, shot.enemy, shot.target) == (seat, sinking.seat, post) and shot.damage(roll)
            for shot, roll in zip(last.shots, last.rolls, strict=True)
        )
        if sinking.lost_captain and has_hit:
            return True
    return False


def _kept_all_hands(finish: Finish[BootyView], seat: int) -> bool:
    ship = finish.view.ships[seat]
    return seat in finish.winners and ship.crew == CREW and ship.wrecks > 0


ACHIEVEMENTS = (
    Achievement(
        "heavy-shot",
        Message("Heavy Shot"),
        Message("Do 10 damage with one shot."),
        "💥",
        _hit_for_ten,
    ),
    Achievement(
        "ironsides",
        Message("Ironsides"),
        Message("Block every shot of a round in which three or more come at you."),
        "🛡️",
        _blocked_a_round,
    ),
    Achievement(
        "shipshape",
        Message("Shipshape"),
        Message("Repair 20 hull in one battle."),
        "🔨",
        _mended_twenty,
    ),
    Achievement(
        "hats-off",
        Message("Hats Off"),
        Message("Shoot a section out from under its captain."),
        "🎩",
        _killed_a_captain,
    ),
    Achievement(
        "all-hands",
        Message("All Hands"),
        Message("Win with a section destroyed but all six crew alive."),
        "⚓",
        _kept_all_hands,
    ),
)

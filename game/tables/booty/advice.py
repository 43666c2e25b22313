"""A plan in a line, and a fact of the position that speaks for it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import reduce
from statistics import fmean
from typing import Final

from game.rules.booty.effects import Cannon, total
from game.rules.booty.pieces import CAPTAIN, WRECKS_TO_SINK, Phase, Section
from game.rules.booty.plans import Aims, Deployment
from game.rules.booty.view import BootyView
from game.tables.booty import words
from game.tables.booty.words import SECTION_NAMES
from game.text import Message, Text, joined, listed, say, say_n, tr

_CAPTAINS_HULL: Final = Message("The captain would stand on {new} hull, not {old}.")
_FIREPOWER: Final = Message("Your cannons would average {new} before defence, not {old}.")
_WEAK_SPOT: Final = Message("Your damaged {section} would have {new} defence, not {old}.")
_CAPTAINS_DEFENCE: Final = Message("The captain would have {new} defence, not {old}.")
_REPAIRS: Final = Message("You would repair up to {new} hull, not {old}.")


def step(view: BootyView, moves: Sequence[str], names: Sequence[str]) -> str:
    if view.phase is Phase.DEPLOY:
        return tr("Put {places}", places=words.places(_deployment(view, moves)))
    aims = _aims(view, moves)
    enemies = list(dict.fromkeys(enemy for _, enemy, target in aims.orders if target is not None))
    match [(names[enemy], _targets(aims, enemy)) for enemy in enemies]:
        case [(enemy, sections)]:
            return tr("Fire at {enemy}’s {sections}", enemy=enemy, sections=sections)
        case [(enemy, sections), (other, other_sections)]:
            return tr(
                "Fire at {enemy}’s {sections}, and at {other}’s {other_sections}",
                enemy=enemy,
                sections=sections,
                other=other,
                other_sections=other_sections,
            )
    if aims.orders or aims.spared is None:
        return tr("Hold fire")
    return tr("Spare {enemy}", enemy=names[aims.spared])


def reason(view: BootyView, moves: Sequence[str], names: Sequence[str]) -> Text:
    assert view.actor is not None
    if view.phase is Phase.DEPLOY:
        return _deployment_reason(view, view.actor, _deployment(view, moves))
    return _aims_reason(view, view.actor, _aims(view, moves), names)


def objection(
    view: BootyView, made: Sequence[str], better: Sequence[str], names: Sequence[str]
) -> Text:
    """The figures in which the better plan beats the one that was made."""
    seat = view.actor
    assert seat is not None
    if view.phase is Phase.DEPLOY:
        gains = _gains(view, seat, _deployment(view, made), _deployment(view, better))
        return joined(gains) if gains else reason(view, better, names)
    own, best = (sum(_mean_damage(view, seat, _aims(view, m)).values()) for m in (made, better))
    heavier = say("It does about **{new} damage, not {old}**.", new=round(best), old=round(own))
    return joined([heavier if best - own >= 1 else "", reason(view, better, names)])


def _targets(aims: Aims, enemy: int) -> str:
    """Such as "fore ×2 and aft"."""
    shots = Counter(at for _, whose, at in aims.orders if whose == enemy and at is not None)
    return listed(
        f"{SECTION_NAMES[at]} ×{count}" if count > 1 else SECTION_NAMES[at]
        for at, count in shots.items()
    )


def _gains(view: BootyView, seat: int, made: Deployment, better: Deployment) -> list[str]:
    """A sentence for each of the two figures that improve most, if any do."""
    ship, plans = view.ships[seat], (made, better)
    all_stats, weakest = (
        [view.stats(seat, p) for p in plans],
        min(ship.standing, key=ship.hull.__getitem__),
    )
    posts = [_captains_post(plan) for plan in plans]
    is_weak = ship.hull[weakest] < view.rules.hull and weakest != posts[-1]
    figures = {
        _CAPTAINS_HULL: [ship.hull[post] for post in posts],
        _FIREPOWER: [
            round(sum(_mean_roll(stats.cannon(section)) for section in ship.cannons))
            for stats in all_stats
        ],
        _WEAK_SPOT: [total(stats.defence(weakest)) * is_weak for stats in all_stats],
        _CAPTAINS_DEFENCE: [
            total(stats.defence(post)) for stats, post in zip(all_stats, posts, strict=True)
        ],
        _REPAIRS: [
            sum(
                min(total(stats.repair(at)), view.rules.hull - ship.hull[at])
                for at in ship.standing
            )
            for stats in all_stats
        ],
    }
    gains = [(sentence, old, new) for sentence, (old, new) in figures.items() if new > old]
    gains.sort(key=lambda gain: gain[1] - gain[2])
    section = SECTION_NAMES[weakest]
    return [sentence.tr(old=old, new=new, section=section) for sentence, old, new in gains[:2]]


def _captains_post(plan: Deployment) -> Section:
    post = plan.posts[CAPTAIN]
    assert post is not None
    return post


def _mean_roll(cannon: Cannon) -> float:
    return (cannon.die + 1) / 2 + cannon.bonus


def _mean_damage(view: BootyView, seat: int, aims: Aims) -> dict[tuple[int, Section], float]:
    """By enemy and section, averaged over the defences that its hidden crew may give."""
    damage: dict[tuple[int, Section], float] = defaultdict(float)
    for section, enemy, target in aims.orders:
        if target is not None:
            cannon, (low, high) = (
                view.stats(seat).cannon(section),
                view.defence_range(enemy, target),
            )
            damage[enemy, target] += fmean(
                max(0, roll + cannon.bonus - defence)
                for roll in range(1, cannon.die + 1)
                for defence in range(low, high + 1)
            )
    return damage


def _deployment(view: BootyView, moves: Sequence[str]) -> Deployment:
    assert view.actor is not None
    return reduce(Deployment.after, moves, view.deployments[view.actor] or Deployment())


def _aims(view: BootyView, moves: Sequence[str]) -> Aims:
    assert view.actor is not None
    return reduce(Aims.after, moves, view.aims[view.actor] or Aims())


def _deployment_reason(view: BootyView, seat: int, plan: Deployment) -> Text:
    ship, stats, post = view.ships[seat], view.stats(seat, plan), _captains_post(plan)
    cover = {"defence": total(stats.defence(post)), "hull": ship.hull[post]}
    if post in ship.cannons:
        return say(
            "The captain fires a **{roll}**, behind **{defence} defence** and {hull} hull.",
            roll=words.roll_of(stats.cannon(post)),
            **cover,
        )
    return say(
        "The captain **guards the whole ship**, behind **{defence} defence** and {hull} hull.",
        **cover,
    )


def _aims_reason(view: BootyView, seat: int, aims: Aims, names: Sequence[str]) -> Text:
    most: Counter[tuple[int, Section]] = Counter()
    for cannon, enemy, target in aims.orders:
        if target is not None:
            most[enemy, target] += view.damage_range(seat, cannon, enemy, target).high
    if not most:
        return tr("A rival who stays afloat keeps firing at the others.")
    if not any(most.values()):
        return tr("No shot can get through, but a gunner who is aimed at does 1 less damage.")
    enemy, target = max(most, key=lambda key: most[key] / view.ships[key[0]].hull[key[1]])
    hull, damage = view.ships[enemy].hull[target], most[enemy, target]
    fields = {"who": names[enemy], "section": SECTION_NAMES[target], "hull": hull}
    if damage < hull:
        loss = say(
            "{who}’s {section} may lose **up to {damage}** of its {hull} hull.",
            damage=damage,
            **fields,
        )
    else:
        loss = say("{who}’s {section} may lose **all {hull}** of its hull.", **fields)
    return joined([loss, _why_target(view, enemy, target)])


def _why_target(view: BootyView, enemy: int, target: Section) -> Text:
    ship, muster = view.ships[enemy], view.musters[enemy]
    assert muster is not None
    defences = {section: sum(view.defence_range(enemy, section)) for section in ship.standing}
    if muster.captain is target:
        return say("The **captain** stands there.")
    if ship.wrecks == WRECKS_TO_SINK - 1:
        return say("One more wreck **sinks the ship**.")
    if defences[target] == min(defences.values()) < max(defences.values()):
        return say("No section looks **less defended**.")
    if count := muster.counts[target]:
        return say_n(
            "**{count} of the crew** stands there.", "**{count} of the crew** stand there.", count
        )
    if target in ship.cannons:
        return say("It carries **a cannon**.")
    return say("It is **a place to shelter** the captain.")

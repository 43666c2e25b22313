"""A plan in a line, and a fact of the position that speaks for it."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from game.rules.booty.effects import total
from game.rules.booty.pieces import WRECKS_TO_SINK, Phase, Section
from game.rules.booty.plans import Aims, Deployment
from game.rules.booty.view import BootyView
from game.tables.booty import words
from game.tables.booty.words import SECTION_NAMES
from game.text import Text, joined, listed, say, say_n, tr


def step(view: BootyView, moves: Sequence[str], names: Sequence[str]) -> str:
    if view.phase is Phase.DEPLOY:
        return tr("Put {places}", places=words.places(deployment_after(view, moves)))
    aims = aims_after(view, moves)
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
        return _deployment_reason(view, view.actor, deployment_after(view, moves))
    return aims_reason(view, view.actor, aims_after(view, moves), names)


def _targets(aims: Aims, enemy: int) -> str:
    """Such as "fore ×2 and aft"."""
    shots = Counter(at for _, whose, at in aims.orders if whose == enemy and at is not None)
    return listed(
        f"{SECTION_NAMES[at]} ×{count}" if count > 1 else SECTION_NAMES[at]
        for at, count in shots.items()
    )


def deployment_after(view: BootyView, moves: Sequence[str]) -> Deployment:
    assert view.actor is not None
    return reduce(Deployment.after, moves, view.deployments[view.actor] or Deployment())


def aims_after(view: BootyView, moves: Sequence[str]) -> Aims:
    assert view.actor is not None
    return reduce(Aims.after, moves, view.aims[view.actor] or Aims())


def _deployment_reason(view: BootyView, seat: int, plan: Deployment) -> Text:
    ship, stats, post = view.ships[seat], view.stats(seat, plan), plan.captains_post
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


def aims_reason(view: BootyView, seat: int, aims: Aims, names: Sequence[str]) -> Text:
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
    return joined([loss, why_target(view, enemy, target)])


def why_target(view: BootyView, enemy: int, target: Section) -> Text:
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

"""A plan in a line, and a fact of the position that speaks for it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import reduce
from statistics import fmean

from game.rules.booty.effects import Cannon, total
from game.rules.booty.pieces import CAPTAIN, WRECKS_TO_SINK, Phase, Section
from game.rules.booty.plans import Aims, Deployment
from game.rules.booty.view import BootyView
from game.tables.booty import words
from game.text import Text, joined, listed, say
from game.ui.words import counted, sentence_case


def step(view: BootyView, moves: Sequence[str], names: Sequence[str]) -> str:
    if view.phase is Phase.DEPLOY:
        return sentence_case(words.places(_deployment(view, moves)))
    aims = _aims(view, moves)
    shots = Counter((enemy, target) for _, enemy, target in aims.orders if target is not None)
    volleys = [
        f"{names[enemy]}’s "
        + listed(
            f"{at} ×{n}" if n > 1 else at for (whose, at), n in shots.items() if whose == enemy
        )
        for enemy in dict.fromkeys(enemy for enemy, _ in shots)
    ]
    if volleys:
        return f"Fire at {', and at '.join(volleys)}"
    return "Hold fire" if aims.orders or aims.spared is None else f"Spare {names[aims.spared]}"


def reason(view: BootyView, moves: Sequence[str], names: Sequence[str]) -> Text:
    assert view.actor is not None
    if view.phase is Phase.DEPLOY:
        return _for_deployment(view, view.actor, _deployment(view, moves))
    return _for_aims(view, view.actor, _aims(view, moves), names)


def objection(
    view: BootyView, made: Sequence[str], better: Sequence[str], names: Sequence[str]
) -> Text:
    """The figures in which the better plan beats the one that was made."""
    seat = view.actor
    assert seat is not None
    if view.phase is Phase.DEPLOY:
        gains = _gains(view, seat, _deployment(view, made), _deployment(view, better))
        return (
            say("That way {gains}.", gains="; and ".join(gains))
            if gains
            else reason(view, better, names)
        )
    own, best = (sum(_mean_damage(view, seat, _aims(view, m)).values()) for m in (made, better))
    text = "It does about **{best:.0f} damage, not {own:.0f}**."
    heavier = say(text, best=best, own=own) if best - own >= 1 else ""
    return joined([heavier, reason(view, better, names)])


def _gains(view: BootyView, seat: int, made: Deployment, better: Deployment) -> list[str]:
    """The two most telling, at most."""
    ship, plans = view.ships[seat], (made, better)
    rigs, weakest = (
        [view.rig(seat, p) for p in plans],
        min(ship.standing, key=ship.hull.__getitem__),
    )
    posts = [_post(plan) for plan in plans]
    is_weak = ship.hull[weakest] < view.rules.hull and weakest != posts[-1]
    figures = {
        "the captain stands on {new} hull, not {old}": [ship.hull[post] for post in posts],
        "your cannons average {new} before defence, not {old}": [
            round(sum(_mean_roll(rig.cannon(section)) for section in ship.cannons)) for rig in rigs
        ],
        f"your weak {weakest} has {{new}} defence, not {{old}}": [
            total(rig.defence(weakest)) * is_weak for rig in rigs
        ],
        "the captain has {new} defence, not {old}": [
            total(rig.defence(post)) for rig, post in zip(rigs, posts, strict=True)
        ],
        "the swabbie mends up to {new} hull, not {old}": [
            sum(min(total(rig.repair(at)), view.rules.hull - ship.hull[at]) for at in ship.standing)
            for rig in rigs
        ],
    }
    gains = [(old - new, text.format(old=old, new=new)) for text, (old, new) in figures.items()]
    return [text for shortfall, text in sorted(gains)[:2] if shortfall < 0]


def _post(plan: Deployment) -> Section:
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
            cannon, (low, high) = view.rig(seat).cannon(section), view.defence_range(enemy, target)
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


def _for_deployment(view: BootyView, seat: int, plan: Deployment) -> Text:
    ship, rig, post = view.ships[seat], view.rig(seat, plan), _post(plan)
    if post in ship.cannons:
        text = "The captain fires a **{roll}**,"
    else:
        text = "The captain guards **all by +{guard}**,"
    return say(
        text + " behind **{defence} defence** and {hull} hull.",
        roll=words.roll_of(rig.cannon(post)),
        guard=rig.effects_of(CAPTAIN)[0].amount,
        defence=total(rig.defence(post)),
        hull=ship.hull[post],
    )


def _for_aims(view: BootyView, seat: int, aims: Aims, names: Sequence[str]) -> Text:
    most: Counter[tuple[int, Section]] = Counter()
    for cannon, enemy, target in aims.orders:
        if target is not None:
            most[enemy, target] += view.damage_range(seat, cannon, enemy, target).high
    if not most:
        return "A rival who stays afloat keeps firing at the others."
    if not any(most.values()):
        return "None of it can get through, but a gunner who is aimed at fires for 1 less."
    enemy, target = max(most, key=lambda key: most[key] / view.ships[key[0]].hull[key[1]])
    ship, muster = view.ships[enemy], view.musters[enemy]
    assert muster is not None
    defences = {section: sum(view.defence_range(enemy, section)) for section in ship.standing}
    heads = muster.counts[target]
    if muster.captain is target:
        why = "and the **captain** stands there"
    elif ship.wrecks == WRECKS_TO_SINK - 1:
        why = "and one more wreck **sinks the ship**"
    elif defences[target] == min(defences.values()) < max(defences.values()):
        why = "and no section looks **less defended**"
    elif heads:
        why = "with **{heads}** on it"
    else:
        why = "and losing it costs them **{use}**"
    loss = (
        "**up to {damage}** of its {hull}"
        if most[enemy, target] < ship.hull[target]
        else "**all {hull}** of its"
    )
    return say(
        "{who}’s {target} may lose " + loss + " hull, " + why + ".",
        who=names[enemy],
        target=target,
        damage=most[enemy, target],
        hull=ship.hull[target],
        heads=counted(heads, "hand"),
        use="a cannon" if target in ship.cannons else "a place to hide",
    )

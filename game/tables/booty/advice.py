"""A plan in a line, and a fact of the position that speaks for it."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from game.rules.booty.effects import total
from game.rules.booty.pieces import CAPTAIN, WRECKS_TO_SINK, Phase, Section
from game.rules.booty.plans import Aims, Deployment
from game.rules.booty.view import BootyView
from game.tables.booty import words
from game.ui.words import Text, counted, listed, say


def step(view: BootyView, moves: Sequence[str], names: Sequence[str]) -> str:
    if view.phase is Phase.DEPLOY:
        places = words.places(_deployment(view, moves))
        return places[0].upper() + places[1:]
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


def _deployment(view: BootyView, moves: Sequence[str]) -> Deployment:
    assert view.actor is not None
    return reduce(Deployment.after, moves, view.deployments[view.actor] or Deployment())


def _aims(view: BootyView, moves: Sequence[str]) -> Aims:
    assert view.actor is not None
    return reduce(Aims.after, moves, view.aims[view.actor] or Aims())


def _for_deployment(view: BootyView, seat: int, plan: Deployment) -> Text:
    ship, rig, post = view.ships[seat], view.rig(seat, plan), plan.posts[CAPTAIN]
    assert post is not None
    best = max(
        (rig.cannon(section) for section in ship.cannons), key=lambda gun: gun.die + 2 * gun.bonus
    )
    text = "The captain has **{defence} defence** and {hull} hull"
    text += "; the best cannon rolls **{roll}**." if best.bonus else "."
    return say(
        text, defence=total(rig.defence(post)), hull=ship.hull[post], roll=words.roll_of(best)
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
    return say(
        "{who}’s {target} may lose **{damage} of {hull}** hull, " + why + ".",
        who=names[enemy],
        target=target,
        damage=min(most[enemy, target], ship.hull[target]),
        hull=ship.hull[target],
        heads=counted(heads, "hand"),
        use="a cannon" if target in ship.cannons else "a place to hide",
    )

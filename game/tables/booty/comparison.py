"""The coach's objection to a plan: it and the better one, on the points where they differ most."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from game.rules.booty.effects import IDLE, total
from game.rules.booty.pieces import GUNNER, WRECKS_TO_SINK, Phase, Section
from game.rules.booty.plans import Aims, Deployment
from game.rules.booty.view import BootyView
from game.tables.booty import advice
from game.tables.booty.odds import chance_to_take, shot_odds
from game.tables.booty.words import CREW_NAMES, SECTION_NAMES
from game.text import Message, Text, joined, percent, say, tr

_Target = tuple[int, Section]

_TELLING_CHANCE: Final = 0.05
"""Odds that differ by less than this are not given as a reason."""
# What a certainty of each counts for beside a point of damage, to put the differences in order.
_SINKING: Final = 40
_WRECK: Final = 10

_FIREPOWER: Final = Message("Your cannons would average **{new}, not {old}**, before defence.")
_CAPTAINS_DEFENCE: Final = Message("The captain would have **{new} defence, not {old}**.")
_CAPTAINS_HULL: Final = Message("The captain would stand on **{new} hull, not {old}**.")
_REPAIRS: Final = Message("You would repair up to **{new} hull, not {old}**.")
_DEFENCE: Final = Message("Your {section} would have **{new} defence, not {old}**.")
_CAPTAINS_RISK: Final = Message(
    "A full broadside would kill the captain **{new} of the time, not {old}**."
)
_SECTIONS_RISK: Final = Message(
    "A full broadside would wreck your {section} **{new} of the time, not {old}**."
)
_CREWS_RISK: Final = Message(
    "At worst, a full broadside would kill crew **{new} of the time, not {old}**."
)
_SINKS: Final = Message("It sinks {who} **{new} of the time, not {old}**.")
_WRECKS: Final = Message("It wrecks {who}’s {section} **{new} of the time, not {old}**.")


class _Gain(NamedTuple):
    weight: float
    text: Text


class _Harm(NamedTuple):
    """What some cannons do to one section."""

    damage: float = 0
    wrecks: float = 0


def objection(
    view: BootyView, made: Sequence[str], better: Sequence[str], names: Sequence[str]
) -> Text:
    assert view.actor is not None
    if view.phase is Phase.DEPLOY:
        plans = [advice.deployment_after(view, moves) for moves in (made, better)]
        return _between_deployments(view, view.actor, *plans)
    own, best = (advice.aims_after(view, moves) for moves in (made, better))
    return _between_aims(view, view.actor, own, best, names)


def _between_deployments(view: BootyView, seat: int, own: Deployment, best: Deployment) -> Text:
    gains = [_best_protection(view, seat, own, best), *_other_gains(view, seat, own, best)]
    texts = [gain.text for gain in sorted(gains, key=lambda gain: -gain.weight) if gain.weight > 0]
    if not texts:
        return tr("Guns, defence and repairs are no better. It only suits the likely shots.")
    busy = {effect.job for effect in view.stats(seat, best).effects if effect.kind is not IDLE}
    idle = [e.job for e in view.stats(seat, own).effects if e.kind is IDLE and e.job in busy]
    if idle:
        texts.insert(0, tr("Your {crew} had nothing to do.", crew=CREW_NAMES[idle[0]]))
    return joined(texts[:2])


def _best_protection(view: BootyView, seat: int, own: Deployment, best: Deployment) -> _Gain:
    """Defence, hull and risk tell of one thing, so only the most telling of them is given."""
    ship, plans = view.ships[seat], (own, best)
    posts = [plan.captains_post for plan in plans]
    defences = [{at: total(view.stats(seat, p).defence(at)) for at in ship.standing} for p in plans]
    risks = [{at: _risk(view, seat, at, each[at]) for at in each} for each in defences]
    captains = [risk[post] for risk, post in zip(risks, posts, strict=True)]
    crews = [
        max(risk[at] for at in risk if p.crew_on(at)) for risk, p in zip(risks, plans, strict=True)
    ]
    gains = [
        _lower_risk(_CAPTAINS_RISK, _SINKING, *captains),
        _lower_risk(_CREWS_RISK, _WRECK, *crews),
        _more(_CAPTAINS_DEFENCE, 1, defences[0][posts[0]], defences[1][posts[1]]),
        _more(_CAPTAINS_HULL, 0.3, ship.hull[posts[0]], ship.hull[posts[1]]),
    ]
    for at in ship.standing:
        section, weight = SECTION_NAMES[at], 0.9 - ship.hull[at] / view.rules.hull / 2
        gains.append(
            _lower_risk(_SECTIONS_RISK, _WRECK, risks[0][at], risks[1][at], section=section)
        )
        gains.append(_more(_DEFENCE, weight, defences[0][at], defences[1][at], section=section))
    return max(gains, key=lambda gain: gain.weight)


def _other_gains(view: BootyView, seat: int, own: Deployment, best: Deployment) -> Iterator[_Gain]:
    ship, all_stats = view.ships[seat], [view.stats(seat, plan) for plan in (own, best)]
    guns = ([stats.cannon(at) for at in ship.cannons] for stats in all_stats)
    old, new = (round(sum((gun.die + 1) / 2 + gun.bonus for gun in each)) for each in guns)
    yield _more(_FIREPOWER, 1, old, new)
    old, new = (
        sum(min(total(stats.repair(at)), view.rules.hull - ship.hull[at]) for at in ship.standing)
        for stats in all_stats
    )
    yield _more(_REPAIRS, 0.7, old, new)


def _risk(view: BootyView, seat: int, section: Section, defence: int) -> float:
    """That it is wrecked, if the worst enemy turns all of last round's guns on it."""
    hull = view.ships[seat].hull[section] - view.storm
    batteries = (
        [
            view.stats(enemy, view.last_deployment(enemy)).cannon(at)
            for at in view.ships[enemy].cannons
        ]
        for enemy in view.enemies(seat)
    )
    return max(chance_to_take(hull, guns, defence) for guns in batteries)


def _between_aims(view: BootyView, seat: int, own: Aims, best: Aims, names: Sequence[str]) -> Text:
    old, new = _harms(view, seat, own), _harms(view, seat, best)
    if not new:
        return advice.aims_reason(view, seat, best, names)
    gains = []
    for (enemy, at), harm in new.items():
        who, sinks = names[enemy], _sinks(view, enemy, at)
        if sinks:
            before = max(
                (h.wrecks for (e, s), h in old.items() if e == enemy and _sinks(view, e, s)),
                default=0,
            )
        else:
            before = old.get((enemy, at), _Harm()).wrecks
        if harm.wrecks - before >= _TELLING_CHANCE:
            text = (_SINKS if sinks else _WRECKS).say(
                who=who, section=SECTION_NAMES[at], new=percent(harm.wrecks), old=percent(before)
            )
            gains.append(_Gain((harm.wrecks - before) * (_SINKING if sinks else _WRECK), text))
    own_sum, best_sum = (round(sum(harm.damage for harm in each.values())) for each in (old, new))
    heavier = say("It does about **{new} damage, not {old}**.", new=best_sum, old=own_sum)
    if gains or best_sum > own_sum:
        likeliest = max(gains, key=lambda gain: gain.weight).text if gains else ""
        return joined([likeliest, heavier if best_sum > own_sum else ""])
    return _for_target(view, old, new, names)


def _for_target(
    view: BootyView, old: dict[_Target, _Harm], new: dict[_Target, _Harm], names: Sequence[str]
) -> Text:
    """The damage is no heavier, so it has to be better placed."""
    enemy, at = max(new, key=lambda t: (new[t].damage - old.get(t, _Harm()).damage, t not in old))
    fields = {"who": names[enemy], "section": SECTION_NAMES[at]}
    before, after = round(old.get((enemy, at), _Harm()).damage), round(new[enemy, at].damage)
    why = _why_there(view, enemy, at, is_new=(enemy, at) not in old)
    if after <= before:
        shift = say(
            "It turns more fire on **{who}’s {section}**, for much the same damage.", **fields
        )
        return joined([shift, why])
    shift = say(
        "It puts about **{new} damage on {who}’s {section}, not {old}**.",
        new=after,
        old=before,
        **fields,
    )
    return joined([shift, why])


def _why_there(view: BootyView, enemy: int, at: Section, is_new: bool) -> Text:
    ship, muster = view.ships[enemy], view.musters[enemy]
    may_man_it = GUNNER in ship.crew and at in ship.cannons and muster and muster.counts[at]
    if is_new and may_man_it and not _sinks(view, enemy, at):
        return tr("If the gunner stands there, being aimed at costs him 1 damage.")
    return advice.why_target(view, enemy, at)


def _sinks(view: BootyView, enemy: int, section: Section) -> bool:
    muster = view.musters[enemy]
    has_captain = muster is not None and muster.captain is section
    return has_captain or view.ships[enemy].wrecks == WRECKS_TO_SINK - 1


def _harms(view: BootyView, seat: int, aims: Aims) -> dict[_Target, _Harm]:
    """By the odds that the table shows."""
    harms: dict[_Target, _Harm] = {}
    for order in aims.orders:
        if order.target is not None:
            odds, target = shot_odds(view, seat, order, aims.orders), (order.enemy, order.target)
            damage = harms.get(target, _Harm()).damage + odds.mean_damage
            harms[target] = _Harm(damage, odds.wreck_chance)
    return harms


def _more(sentence: Message, weight: float, old: int, new: int, **fields: object) -> _Gain:
    return _Gain(weight * (new - old), sentence.say(old=old, new=new, **fields))


def _lower_risk(
    sentence: Message, weight: float, old: float, new: float, **fields: object
) -> _Gain:
    text = sentence.say(old=percent(old), new=percent(new), **fields)
    return _Gain(weight * (old - new) * (old - new >= _TELLING_CHANCE), text)

"""The coach's objection to a step: it and the better one, on the point where they differ."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.corsairs.atoll import DOCKS, is_one_island
from game.rules.corsairs.components import ACTIONS, points_after_rum
from game.rules.corsairs.moves import END, RUM, DeclareAttack, Dig
from game.rules.corsairs.trips import Leg, legs_of, trips
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import advice, names
from game.text import Text, joined, percent, say, say_n, tr, tr_n


class _Step(NamedTuple):
    moves: Sequence[str]
    last: Leg
    sales: int
    premium: int
    """What its sales add to the score."""

    @property
    def attack(self) -> DeclareAttack | None:
        return self.last.move if isinstance(self.last.move, DeclareAttack) else None

    @property
    def digs(self) -> bool:
        return isinstance(self.last.move, Dig)


def objection(
    view: CorsairsView, made: Sequence[str], better: Sequence[str], players: Sequence[str]
) -> Text:
    own, best, why = _step(view, made), _step(view, better), advice.reason(view, better)
    if advice.digs_the_x(view, own.last) and view.lead_with_last_piece()[0] <= 0:
        return say("The last piece ends the game, and was **not sure to win** it.")
    if advice.digs_the_x(view, best.last):
        return joined([why, tr("You left it in the ground.")])
    if own.attack and best.attack:
        difference = _between_attacks(view, own.attack, best.attack, players)
        return difference or _between_approaches(view, own, best) or why
    if own.digs and best.digs:
        return _between_digs(view, own, best) or _between_approaches(view, own, best) or why
    if not (best.attack or best.digs or best.premium > own.premium):
        why = _between_places(view, own, best, players) or why
    elif not (own.attack or own.digs or own.sales or END in made):
        return joined([why, _against_travelling(view, own, best)])
    return joined([why, _shortcoming(view, own, best)])


def _step(view: CorsairsView, moves: Sequence[str]) -> _Step:
    pirate = view.pirates[view.mover]
    sales = [sale for sale in pirate.sales() if sale.move in moves]
    last = legs_of(pirate.position, moves)[-1]
    return _Step(moves, last, len(sales), sum(sale.premium for sale in sales))


def _against_travelling(view: CorsairsView, own: _Step, best: _Step) -> Text:
    """For a step that only moved or drank, where the better one dug, sold or attacked.

    A person's click is a step of its own, so it is told by what they could do next.
    """
    end, actions_left = own.last.end, view.actions - len(own.moves)
    if not actions_left:
        return tr("You neither dug, sold nor attacked.")
    if attacks := view.attacks_after(end, drinks=own.moves.count(RUM) + actions_left - 1):
        risk = percent(1 - attacks[-1].chance)
        return say("Your way led to an attack that fails **{risk}** of the time.", risk=risk)
    if view.is_open(end.captain):
        return _between_digs(view, own, best) if best.digs else tr("Your way led to a single tile.")
    if view.pirates[view.mover].goods and not set(end).isdisjoint(DOCKS):
        return "" if best.sales else tr("The market could have waited.")
    return tr("There was nothing to dig, sell or attack where you went.")


def _shortcoming(view: CorsairsView, own: _Step, best: _Step) -> Text:
    """What was wrong with the thing that only this step did."""
    if own.attack:
        risk = percent(1 - advice.attack_chance(view, own.attack))
        return say("Your attack was **{risk}** likely to fail.", risk=risk)
    if selling := _against_selling(view, own, best):
        return selling
    if own.digs and best.attack and best.attack.victim is not None:
        return tr("Unlike your dig, it also sets a rival back.")
    if own.digs:
        return tr("Your dig brought a single tile.")
    if END in own.moves and (unused := view.actions - len(own.moves) + 1) > 1:
        return say_n(
            "You left **{count} action** unused.", "You left **{count} actions** unused.", unused
        )
    return ""


def _against_selling(view: CorsairsView, own: _Step, best: _Step) -> Text:
    if own.sales <= best.sales:
        return ""
    if (gain := own.premium - best.premium) <= 0:
        return say("Selling added **nothing** to your score.")
    if not view.rounds_left:
        return say("Your sale gained **{gold} gold**.", gold=gain)
    return say("Your sale gained **{gold} gold**, but could have waited.", gold=gain)


def _between_attacks(
    view: CorsairsView, own: DeclareAttack, best: DeclareAttack, players: Sequence[str]
) -> Text:
    old, new = (percent(advice.attack_chance(view, attack)) for attack in (own, best))
    if own.victim != best.victim:
        return joined(_prize(view, attack, players) for attack in (best, own))
    if best.dice > own.dice:
        return say(
            "With {dice} it wins **{new} of the time, not {old}**.",
            dice=names.dice(best.dice),
            new=new,
            old=old,
        )
    if best.dice < own.dice:
        return say(
            "With only {dice} it still wins **{new}** of the time, against {old}, and spends less.",
            dice=names.dice(best.dice),
            new=new,
            old=old,
        )
    return ""


def _prize(view: CorsairsView, attack: DeclareAttack, players: Sequence[str]) -> Text:
    chance = percent(advice.attack_chance(view, attack))
    if attack.victim is None:
        gold = view.rules.chest_gold
        return say(
            "The galleon gives up **{gold} gold** {chance} of the time.", gold=gold, chance=chance
        )
    return say_n(
        "{who} gives up **their only tile** {chance} of the time.",
        "{who} gives up **one of {count} tiles** {chance} of the time.",
        view.pirates[attack.victim].tiles,
        who=players[attack.victim],
        chance=chance,
    )


def _between_digs(view: CorsairsView, own: _Step, best: _Step) -> Text:
    old, new = (advice.open_spots_beside(view, step.last.end.captain) for step in (own, best))
    if new <= old or is_one_island(own.last.end.captain, best.last.end.captain):
        return ""
    return say_n(
        "That island has **{count} more spot** to dig next, and yours had {old}.",
        "That island has **{count} more spots** to dig next, and yours had {old}.",
        new,
        old=old,
    )


def _between_approaches(view: CorsairsView, own: _Step, best: _Step) -> Text:
    """For two steps that end in the same kind of dig or attack."""
    if len(best.moves) < len(own.moves):
        quicker = say_n(
            "It gets there in **{count} action, not {old}**.",
            "It gets there in **{count} actions, not {old}**.",
            len(best.moves),
            old=len(own.moves),
        )
        return joined([quicker, _against_selling(view, own, best)])
    if best.premium > own.premium:
        return say(
            "It also sells on the way, for **{gold} gold** more.", gold=best.premium - own.premium
        )
    return _nearer(view, own, best)


def _between_places(view: CorsairsView, own: _Step, best: _Step, players: Sequence[str]) -> Text:
    """For a better step that only prepares the next turn."""
    if not view.rounds_left:
        return ""
    robbers = [seat for seat in _robbers(view, own) if seat not in _robbers(view, best)]
    if not (nearer := _nearer(view, own, best)) and robbers:
        return say("It stops **out of {who}’s reach**, and yours did not.", who=players[robbers[0]])
    points = view.pirates[view.mover].points
    old, new = (points_after_rum(points, step.moves.count(RUM)) for step in (own, best))
    rum = tr_n(
        "Rum gives you {count} die to attack with, not {old}.",
        "Rum gives you {count} dice to attack with, not {old}.",
        new,
        old=old,
    )
    return nearer or (rum if new > old else _between_spots_in_reach(view, own, best))


def _between_spots_in_reach(view: CorsairsView, own: _Step, best: _Step) -> Text:
    spots = view.spots_open_next_turn()
    old, new = (
        len(spots & {trip.end.captain for trip in trips(step.last.end, ACTIONS - 1)})
        for step in (own, best)
    )
    if new <= old:
        return say("It is no nearer to anything yet, but **pays off in later turns**.")
    return say_n(
        "Next turn, you can reach **{count} spot to dig, not {old}**.",
        "Next turn, you can reach **{count} spots to dig, not {old}**.",
        new,
        old=old,
    )


def _robbers(view: CorsairsView, step: _Step) -> list[int]:
    """The rivals who could reach the mover where a step ends, with an action left to attack."""
    if not view.pirates[view.mover].tiles or view.is_on_guard(view.mover):
        return []
    return [
        seat
        for seat, rival in enumerate(view.pirates)
        if seat != view.mover
        if any(set(trip.end) & set(step.last.end) for trip in trips(rival.position, ACTIONS - 1))
    ]


def _nearer(view: CorsairsView, own: _Step, best: _Step) -> Text:
    """Whatever the better step brings nearer by the most, counting the actions that are left."""
    old, new = (
        {
            aim: max(0, cost - (0 if END in step.moves else view.actions - len(step.moves)))
            for aim, cost in advice.distances(view, step.last.end).items()
        }
        for step in (own, best)
    )
    gains = {aim: old[aim] - cost for aim, cost in new.items() if old.get(aim, cost) > cost}
    if not gains:
        beyond = [aim for aim in new if aim not in old and 0 < new[aim] <= ACTIONS]
        if not beyond:
            return ""
        return say(
            "Next turn, **{aim} is {near} away**, instead of more than a turn.",
            aim=beyond[0],
            near=names.actions(new[beyond[0]]),
        )
    aim = advice.THE_X if advice.THE_X in gains else max(gains, key=gains.__getitem__)
    if not new[aim]:
        far = names.actions(old[aim])
        return say("Next turn, **{aim} is right there**, instead of {far} away.", aim=aim, far=far)
    near = names.actions(new[aim])
    return say(
        "Next turn, **{aim} is {near} away**, instead of {far}.", aim=aim, near=near, far=old[aim]
    )

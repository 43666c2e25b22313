"""The coach's objection to a move: it and the better one, side by side."""

from collections.abc import Sequence
from typing import Final

from game.rules.die_race.moves import Blast, Hold, Move, Pick, StartSprint
from game.rules.die_race.pieces import Die, sprint_for
from game.rules.die_race.view import RaceView
from game.tables.die_race import advice, phrases
from game.tables.die_race.odds import average_sprint, chance_to_go_beyond
from game.tables.story import lead_of
from game.text import Message, Text, joined, percent, say, say_n

_LONG_SHOT: Final = 0.25
"""A sprint that takes the lead less often than this is faulted for that."""

_BOMB_COMES_FIRST: Final = Message(
    "Holding adds {gain}, but a bomb comes first **{risk}** of the time."
)
_HEAT_ENDS_FIRST: Final = Message(
    "Holding adds {gain}, but the heat ends first **{risk}** of the time."
)
_RACE_ENDS_FIRST: Final = Message(
    "Holding adds {gain}, but the race ends first **{risk}** of the time."
)


def objection(view: RaceView, made: Move, better: Move, names: Sequence[str]) -> Text:
    match made, better:
        case StartSprint(), Hold():
            return _against_sprinting(view)
        case Hold(), StartSprint():
            return _against_holding(view)
        case Blast(own), Blast(victim):
            return _against_target(view, own, victim, names)
        case Pick(own), Pick(value):
            spaces, own_spaces = (sprint_for(v, view.tank, view.rolls).spaces for v in (value, own))
            return say_n(
                "It moves you **{count} space, not {old}**.",
                "It moves you **{count} spaces, not {old}**.",
                spaces,
                old=own_spaces,
            )
    return advice.reason(view, better, names)


def _against_sprinting(view: RaceView) -> Text:
    tanks, gap = (view.tank, view.tank.plus(Die.FUEL)), -lead_of(view.distances, view.driver)
    safety = percent(1 - view.holding_risk())
    now, later = (chance_to_go_beyond(tank, gap) for tank in tanks)
    if gap > 0 and now < _LONG_SHOT < later:
        return say(
            "From {gap} behind, one more die takes the lead **{later} of the time, not {now}**."
            " Waiting for it is {safety} safe.",
            gap=gap,
            later=percent(later),
            now=percent(now),
            safety=safety,
        )
    gain = say(
        "One more die would average **{later} spaces, not {now}**."
        " Waiting for it is {safety} safe.",
        now=round(average_sprint(tanks[0])),
        later=round(average_sprint(tanks[1])),
        safety=safety,
    )
    return joined([advice.own_standing(view) if gap > 0 else "", gain])


def _against_holding(view: RaceView) -> Text:
    now = say_n(
        "A sprint banks about **{count} space** and starts a new tank.",
        "A sprint banks about **{count} spaces** and starts a new tank.",
        round(average_sprint(view.tank)),
    )
    danger = _BOMB_COMES_FIRST
    if view.bombs_drawn + 1 == view.rules.last_bomb:
        danger = _RACE_ENDS_FIRST if view.is_last_heat else _HEAT_ENDS_FIRST
    gain = round(average_sprint(view.tank.plus(Die.FUEL))) - round(average_sprint(view.tank))
    return joined([now, danger.say(gain=gain, risk=percent(view.holding_risk()))])


def _against_target(view: RaceView, own: int, victim: int, names: Sequence[str]) -> Text:
    own_harm, harm = (advice.harm_of_blast(view, seat) for seat in (own, victim))
    if harm > own_harm:
        return say(
            "It takes about **{new}** off {who}’s next sprint, and only {old} off {other}’s.",
            new=harm,
            old=own_harm,
            who=names[victim],
            other=names[own],
        )
    return joined(phrases.standing(names[seat], view.distances, seat) for seat in (victim, own))

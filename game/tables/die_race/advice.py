"""Why a move is a good one, in a line or two, for a hint."""

from collections.abc import Sequence
from typing import Final

from game.rules.die_race.moves import Blast, Hold, Move, Pick, StartSprint
from game.rules.die_race.pieces import Die, longest, sprint_for
from game.rules.die_race.view import RaceView
from game.tables.die_race import phrases
from game.tables.die_race.odds import average_sprint
from game.tables.story import lead_of
from game.text import Plural, Text, joined, percent, say, say_n, tr

_BOMB_MAY_COME: Final = Plural(
    "Holding risks about {count} space: the chance of a bomb is **{risk}**.",
    "Holding risks about {count} spaces: the chance of a bomb is **{risk}**.",
)
_HEAT_MAY_END: Final = Plural(
    "Holding risks about {count} space: the chance that the heat ends is **{risk}**.",
    "Holding risks about {count} spaces: the chance that the heat ends is **{risk}**.",
)
_RACE_MAY_END: Final = Plural(
    "Holding risks about {count} space: the chance that the race ends is **{risk}**.",
    "Holding risks about {count} spaces: the chance that the race ends is **{risk}**.",
)
_NOTHING_AT_STAKE: Final = Plural(
    "A sprint now averages **{count} space**.", "A sprint now averages **{count} spaces**."
)


def reason(view: RaceView, move: Move, names: Sequence[str]) -> Text:
    match move:
        case Hold():
            return _for_holding(view)
        case StartSprint():
            return joined([own_standing(view), _for_sprinting(view)])
        case Blast(victim):
            rival = phrases.standing(names[victim], view.distances, victim)
            return joined([rival, _for_blasting(view, victim)])
        case Pick(value):
            return _for_picking(view, value)
        case _:
            return tr("Every turn begins with a draw.")


def own_standing(view: RaceView) -> Text:
    lead = lead_of(view.distances, view.driver)
    if lead > 0:
        return say("You are **{gap} ahead**.", gap=lead)
    return say("You are **{gap} behind**.", gap=-lead) if lead else tr("You share the lead.")


def _for_holding(view: RaceView) -> Text:
    now, later = average_sprint(view.tank), average_sprint(view.tank.plus(Die.FUEL))
    gain = say(
        "One more die lifts your average sprint from **{now} to {later}**. The risk of a bomb is"
        " {risk}.",
        now=round(now),
        later=round(later),
        risk=percent(view.holding_risk()),
    )
    is_out_of_reach = now < -lead_of(view.distances, view.driver)
    return joined([own_standing(view), gain]) if is_out_of_reach else gain


def _for_sprinting(view: RaceView) -> Text:
    spaces, risk = average_sprint(view.tank), percent(view.holding_risk())
    is_last_bomb_next = view.bombs_drawn + 1 == view.rules.last_bomb
    if is_last_bomb_next:
        return (_RACE_MAY_END if view.is_last_heat else _HEAT_MAY_END).say(round(spaces), risk=risk)
    # Solar Fuel Cells survive a bomb, so a tank of them has nothing at stake.
    if stake := round(spaces - average_sprint(view.tank.bombed())):
        return _BOMB_MAY_COME.say(stake, risk=risk)
    return _NOTHING_AT_STAKE.say(round(spaces))


def harm_of_blast(view: RaceView, victim: int) -> int:
    """The spaces that Dynamite takes off a rival's average sprint."""
    tank = view.tanks[victim]
    return round(average_sprint(tank) - average_sprint(tank.blasted()))


def _for_blasting(view: RaceView, victim: int) -> Text:
    return say_n(
        "This takes about **{count} space** off their next sprint.",
        "This takes about **{count} spaces** off their next sprint.",
        harm_of_blast(view, victim),
    )


def _for_picking(view: RaceView, value: int) -> Text:
    sprint = sprint_for(value, view.tank, view.rolls)
    if sprint.spaces == longest(view.sprints()).spaces:
        return say("No value goes further: **{sum}**.", sum=phrases.sprint_sum(sprint))
    return say("It moves you **{sum}**.", sum=phrases.sprint_sum(sprint))

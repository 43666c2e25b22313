"""Why a move is a good one, in a line or two: for hints and the coach."""

from collections.abc import Sequence

from game.rules.die_race.moves import Blast, Hold, Move, Pick, StartSprint
from game.rules.die_race.pieces import Die, longest, sprint_for
from game.rules.die_race.view import RaceView
from game.tables.die_race import phrases
from game.tables.die_race.odds import average_sprint
from game.tables.story import lead_of
from game.text import Text, joined, percent, say, say_n, tr


def reason(view: RaceView, move: Move, names: Sequence[str]) -> Text:
    match move:
        case Hold():
            return _for_holding(view)
        case StartSprint():
            return joined([_own_standing(view), _for_sprinting(view)])
        case Blast(victim):
            rival = phrases.standing(names[victim], view.distances, victim)
            return joined([rival, _for_blasting(view, victim)])
        case Pick(value):
            return _for_picking(view, value)
        case _:
            return tr("Every turn begins with a draw.")


def _own_standing(view: RaceView) -> Text:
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
    return joined([_own_standing(view), gain]) if is_out_of_reach else gain


def _for_sprinting(view: RaceView) -> Text:
    stake, risk = average_sprint(view.tank), percent(view.holding_risk())
    if view.bombs_drawn + 1 < view.rules.last_bomb:
        stake -= average_sprint(view.tank.bombed())
        danger = say("The risk of a bomb before you can sprint again is **{risk}**.", risk=risk)
    elif view.is_last_heat:
        danger = say("If you hold, the risk that the race ends first is **{risk}**.", risk=risk)
    else:
        danger = say("If you hold, the risk that the heat ends first is **{risk}**.", risk=risk)
    if not round(stake):
        return say_n(
            "A sprint now averages **{count} space**.",
            "A sprint now averages **{count} spaces**.",
            round(average_sprint(view.tank)),
        )
    cost = say_n(
        "That would cost you about {count} space.",
        "That would cost you about {count} spaces.",
        round(stake),
    )
    return joined([danger, cost])


def _for_blasting(view: RaceView, victim: int) -> Text:
    tank = view.tanks[victim]
    return say_n(
        "This takes about **{count} space** off their next sprint.",
        "This takes about **{count} spaces** off their next sprint.",
        round(average_sprint(tank) - average_sprint(tank.blasted())),
    )


def _for_picking(view: RaceView, value: int) -> Text:
    sprint = sprint_for(value, view.tank, view.rolls)
    if sprint.spaces == longest(view.sprints()).spaces:
        return say("No value goes further: **{sum}**.", sum=phrases.sprint_sum(sprint))
    return say("It moves you **{sum}**.", sum=phrases.sprint_sum(sprint))

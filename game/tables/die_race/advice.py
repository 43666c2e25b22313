"""The fact of a race that speaks for a move."""

from game.rules.die_race.pieces import Die, longest
from game.rules.die_race.rules import LAST_BOMB
from game.rules.die_race.view import RaceView
from game.tables.die_race.odds import average_sprint, holding_risk
from game.tables.story import lead_of, standing
from game.text import Text, percent, say
from game.ui.words import counted


def reason(view: RaceView, move: str) -> Text:
    verb, _, number = move.partition(" ")
    match verb:
        case "hold":
            return _for_holding(view)
        case "sprint":
            return _for_sprinting(view)
        case "blast":
            target = view.tanks[int(number)]
            loss = average_sprint(target) - average_sprint(target.blasted())
            text = "They are {place}, and it takes about **{loss}** off their sprint."
            return say(text, place=standing(view.distances, int(number)), loss=_spaces(loss))
        case "pick":
            [sprint] = [each for each in view.sprints() if each.value == int(number)]
            is_longest = sprint.spaces == longest(view.sprints()).spaces
            text = "No value goes further: " if is_longest else "It moves "
            return say(text + "**{s.value} × {s.showing} × {s.dice} = {s.spaces}**.", s=sprint)
    return "Every turn begins with a draw."


def _for_holding(view: RaceView) -> Text:
    tank, lead = view.tanks[view.driver], lead_of(view.distances, view.driver)
    now, later = average_sprint(tank), average_sprint(tank.plus(Die.FUEL))
    text = "Another die lifts your usual sprint from **{now:.0f} to {later:.0f}**"
    if now < -lead:
        text = "You are **{behind} behind**. " + text
    text += ", and a bomb is {risk} likely."
    return say(text, behind=-lead, now=now, later=later, risk=percent(holding_risk(view)))


def _for_sprinting(view: RaceView) -> Text:
    return say(
        "You are {place}. Holding risks about {stake}, and {bomb} is **{risk} likely**.",
        place=standing(view.distances, view.driver),
        stake=_spaces(average_sprint(view.tanks[view.driver])),
        risk=percent(holding_risk(view)),
        bomb="the last bomb" if view.bombs_drawn == LAST_BOMB - 1 else "a bomb",
    )


def _spaces(mean: float) -> str:
    return counted(round(mean), "space")

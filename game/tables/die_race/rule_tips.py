"""The rules that the lesson does not reach, each for the moment when it first matters."""

from game.rules.die_race.view import Phase, RaceView
from game.tables.story import RuleTip
from game.text import say


def rule_tips(view: RaceView) -> list[RuleTip]:
    if view.phase is not Phase.DECIDE:
        return []
    tips, tank = [], f"tank:{view.driver}"
    if view.tank.nitrous:
        text = say("**Nitrous** is not rolled: it counts as showing whatever value you pick.")
        tips.append(RuleTip("die-race-nitrous", text, tank))
    if view.tank.solar:
        text = say("A **Solar Fuel Cell** rolls like fuel, and stays in your tank after a bomb.")
        tips.append(RuleTip("die-race-solar", text, tank))
    if view.bombs_drawn + 1 < view.rules.last_bomb:
        return tips
    if not view.is_last_heat:
        text = say("The next bomb ends **only this heat**. Every vehicle keeps its distance.")
        tips.append(RuleTip("die-race-heats", text, "bombs"))
    elif view.distances.count(max(view.distances)) > 1:
        text = say("If the last bomb finds first place **tied**, whoever drew it wins.")
        tips.append(RuleTip("die-race-tie", text, "bombs"))
    return tips

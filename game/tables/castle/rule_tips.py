"""The rules that the lesson does not reach, each for the moment when it first matters."""

from game.rules.castle.pieces import Phase
from game.rules.castle.view import CastleView, TakeBar
from game.tables.story import RuleTip
from game.text import say


def rule_tips(view: CastleView) -> list[RuleTip]:
    if view.phase is Phase.KEEP:
        text = say("**Keep one** of the two. A rival may take the other from the pile.")
        return [RuleTip("castle-keep-one", text, "offer:1")]
    if view.phase is Phase.GET and view.take_bar(view.current) is TakeBar.SWAPPED_TWICE:
        text = say("You took and then discarded twice in a row, so this time you **have to draw**.")
        return [RuleTip("castle-swapped-twice", text, "pile")]
    if view.phase is Phase.PLAY and view.taken and view.obstacle(view.current, view.taken):
        text = say("A card that you have just taken **cannot go straight back** on the pile.")
        return [RuleTip("castle-just-taken", text, f"card:{view.taken}")]
    return []

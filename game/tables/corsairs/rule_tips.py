"""Rules that the lesson does not reach, for the first time that each matters."""

from collections.abc import Iterator

from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import tips
from game.tables.story import RuleTip
from game.text import say


def rule_tips(view: CorsairsView) -> Iterator[RuleTip]:
    pirate = view.pirates[view.mover]
    if pirate.points > 1 and view.attacks() and all(each.dice == 1 for each in view.attacks()):
        text = say("A ship that fights **without its captain** rolls only one die.")
        yield RuleTip("corsairs-lone-ship", text, "attack")
    if pirate.tiles and not pirate.points:
        text = say("With **no attack points** you are easier to rob: a thief needs only a 3.")
        yield RuleTip("corsairs-unarmed", text, "rum")
    if pirate.pieces and not view.why_not_sell():
        text = say("A **piece of eight** scores 8, sold or not. Sold, it is safe from thieves.")
        yield RuleTip("corsairs-selling-pieces", text, "sell")
    if len(view.buried_pieces) == 1 and view.cross is None:
        text = say("One piece is left, and until the bag is empty **any dig may end the game**.")
        yield RuleTip("corsairs-last-piece", text, "pieces")
    if tips.deadline(view):
        text = say(
            "The game **ends after round {last}**, even if pieces are still buried.",
            last=view.rules.last_round,
        )
        yield RuleTip("corsairs-last-round", text)

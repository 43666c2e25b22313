"""What the bottom bar says and offers in each phase."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.castle.pieces import CHAPEL, LEVEL, TOP_LEVEL, Chapel, Phase
from game.tables.castle import words
from game.tables.castle.words import name, points
from game.text import Text, joined, say
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.tables.castle.table import CastleTable

_PICK_FIRST = "Pick a card first: click it, or press its number."
JUST_TAKEN = "You may not discard a card of the name that you have just taken."


def prompt(table: "CastleTable") -> Text:
    view = table.view
    if view.phase is Phase.PLAY:
        return _play_prompt(table)
    if "mausoleum" in table.moves:
        return say("**Begin the Mausoleum?** You get two more turns, and each rival gets one.")
    if view.phase is Phase.MAUSOLEUM_QUESTION:
        return say("You hold **no chapel card**, so you cannot begin the Mausoleum.")
    text = "**Draw** a card" if view.deck_size else "The deck is empty: **go on**"
    if "take" in table.moves:
        text += ", or **take** the {top}"
        if view.obstacle(view.current, view.discards[-1]) is None:
            text += ", which fits your castle"
    if view.last_turns().count(view.current) == 1:
        text += ". This is your last turn"
    top = name(view.discards[-1]) if view.discards else ""
    return say(text + ".", top=top)


def actions(table: "CastleTable") -> list[Action]:
    view = table.view

    def action(label: str, move: str, key: str, why_not: Text) -> Action:
        return Action(
            label,
            partial(table.commit, move),
            key,
            primary=move == table.selected,
            why_not="" if move in table.moves else why_not,
            id=f"action:{move.split()[0]}",
        )

    if view.phase is Phase.GET:
        bar = view.take_bar(view.current)
        offered = [
            action("Take", "take", "T", words.TAKE_BARS[bar] if bar else ""),
            action("Draw" if view.deck_size else "Go on", "draw", "W", ""),
        ]
    elif view.phase is Phase.MAUSOLEUM_QUESTION:
        offered = [
            action("Begin it", "mausoleum", "M", "Only a chapel card can begin the Mausoleum."),
            action("Decline", "decline", "N", ""),
        ]
    else:
        card = table.picked_card
        why_not = words.why_not_build(view, view.current, card) if card else _PICK_FIRST
        offered = [action("Discard", f"discard {card}", "D", JUST_TAKEN if card else _PICK_FIRST)]
        if table.selected.startswith(CHAPEL):
            if view.height(view.current) > 1:
                offered.append(Action("Next level", table.next_level, "N"))
            offered.append(action("Place", table.selected, "B", ""))
        else:
            offered.append(action("Build", table.best_use(card, may_discard=False), "B", why_not))
    return sorted(offered, key=lambda each: each.primary)


def _play_prompt(table: "CastleTable") -> Text:
    view, card = table.view, table.picked_card
    verb, _, argument = table.previewed.partition(" ")
    if not card:
        if any(move.startswith(CHAPEL) for move in table.moves):
            return say("**Pick a card:** place the chapel, or discard one.")
        return say("Nothing fits your castle yet. **Pick a card** to discard.")
    if verb == "build":
        text = "Build the **{card}** for {worth}, or pick another card."
        return say(text, card=name(card), worth=points(LEVEL[card]))
    if verb == CHAPEL:
        level = int(argument)
        text = "Place the chapel on **level {level}** for {worth}."
        effect = "Nobody can then build higher." if level < TOP_LEVEL else "It locks nothing out."
        worth = points(Chapel(view.current, level).points)
        return joined([say(text, level=level, worth=worth), effect])
    why_not = words.why_not_build(view, view.current, card)
    if f"discard {card}" not in table.moves:
        return joined([why_not, "You have just taken it, so pick another card."])
    if why_not:
        return joined([why_not, "Discard it, or pick another card."])
    return say("Discard the **{card}**, though you could build it?", card=name(card))

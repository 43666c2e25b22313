"""What the bottom bar says and offers in each phase."""

from functools import partial
from typing import Final

from game.rules.castle.moves import (
    BeginMausoleum,
    Build,
    Decline,
    Discard,
    Draw,
    Move,
    PlaceChapel,
    Reject,
    Take,
)
from game.rules.castle.pieces import LEVEL, TOP_LEVEL, Chapel, Phase
from game.rules.castle.view import CastleView
from game.tables.castle import words
from game.tables.castle.advice import is_last_turn
from game.tables.castle.selection import Selection
from game.tables.castle.words import name
from game.text import Text, joined, say, say_n, tr, tr_in
from game.ui.buttons import Action

_WIDEST: Final = 256
_WIDTHS: Final = {"take": 206, "draw": 216}


def prompt(view: CastleView, selection: Selection) -> Text:
    if selection.is_browsing:
        return tr("These cards have been discarded.")
    if view.phase is Phase.PLAY:
        return _play_prompt(view, selection)
    if view.phase is Phase.KEEP:
        return _keep_prompt(view, selection)
    if BeginMausoleum() in selection.moves:
        return say("**Begin the Mausoleum?** You get two more turns, and each rival gets one.")
    if view.phase is Phase.MAUSOLEUM_QUESTION:
        return say("You hold **no chapel card**, so you cannot begin the Mausoleum.")
    warning = tr("This is your last turn.") if is_last_turn(view) else ""
    return joined([_get_prompt(view, selection), warning])


def actions(view: CastleView, selection: Selection) -> list[Action]:
    if selection.is_browsing:
        return [
            Action(
                tr("Back to the table"), selection.toggle_browser, primary=True, id="action:back"
            )
        ]
    button = partial(_button, selection)
    if view.phase is Phase.MAUSOLEUM_QUESTION:
        why_not = tr("Only a chapel card can begin the Mausoleum.")
        return [
            button("mausoleum", tr("Begin it"), BeginMausoleum(), "M", why_not),
            button("decline", tr("Decline"), Decline(), "N"),
        ]
    # The same four places all through a turn: two to get a card, and two to play one.
    draw = tr_in("take a card from the deck", "Draw") if view.deck_size else tr("Go on")
    has_card = "" if view.phase is Phase.GET else tr("You have already had your card this turn.")
    return [
        button("take", tr("Take"), Take(), "T", has_card or words.why_not_take(view)),
        button("draw", draw, Draw(), "W", has_card),
        *_play_actions(view, selection),
    ]


def _button(
    selection: Selection, slot: str, label: str, move: Move | None, key: str, why_not: Text = ""
) -> Action:
    is_legal = move in selection.moves
    # With nothing picked, neither of the last two has a move. The very last answers Enter.
    is_gold = move == selection.selected and (move, slot) != (None, "discard")
    return Action(
        label,
        partial(selection.commit, move),
        key,
        primary=is_gold,
        why_not="" if is_legal else why_not,
        id=f"action:{slot}",
        width=_WIDTHS.get(slot, _WIDEST),
        moves=(str(move),) if is_legal else (),
    )


def _play_actions(view: CastleView, selection: Selection) -> list[Action]:
    button, selected = partial(_button, selection), selection.selected
    card = selection.picked_card if view.phase is Phase.PLAY else ""
    if view.phase is Phase.GET:
        not_yet = tr("First draw a card, or take the top discard.")
    elif view.phase is Phase.KEEP and selected:
        not_yet = tr("First keep one of the two cards.")
    else:
        not_yet = tr("Pick a card first: click it, or press its number.")
    just_taken = tr("You may not discard the card that you have just taken, or a copy of it.")
    move, why_not = (Discard(card), just_taken) if card else (None, not_yet)
    discard = button("discard", tr_in("put a card on the pile", "Discard"), move, "D", why_not)
    if view.phase is Phase.KEEP:
        return [discard, button("keep", tr("Keep"), selected, "K", not_yet)]
    if isinstance(selected, PlaceChapel):
        place = tr_in("put the chapel on a level", "Place")
        return [discard, button("chapel", place, selected, "B")]
    build = selection.build_move(card) if card else None
    why_not_build = words.why_not_build(view, view.current, card) if card else not_yet
    return [discard, button("build", tr("Build"), build, "B", why_not_build)]


def _get_prompt(view: CastleView, selection: Selection) -> Text:
    if Take() not in selection.moves:
        if not view.deck_size:
            return say("The deck is empty: **go on**.")
        return (
            say("**Draw** two cards and keep one.") if view.offers_two else say("**Draw** a card.")
        )
    top, fits = name(view.discards[-1]), view.obstacle(view.current, view.discards[-1]) is None
    if not view.deck_size:
        choice = say("The deck is empty: **go on**, or **take** the {card}.", card=top)
    elif view.offers_two:
        choice = say("**Draw** two cards and keep one, or **take** the {card}.", card=top)
    else:
        choice = say("**Draw** a card, or **take** the {card}.", card=top)
    return joined([choice, tr("That card fits your castle.") if fits else ""])


def _keep_prompt(view: CastleView, selection: Selection) -> Text:
    move = selection.previewed
    if not isinstance(move, Reject):
        return say("**Pick the card to keep.** The other goes on the discard pile.")
    kept = view.kept_by_rejecting(move.card)
    if kept == move.card:
        return say(
            "You drew the **{card}** twice. Keep one, and the other goes on the pile.",
            card=name(kept),
        )
    return say(
        "Keep the **{kept}**, and put the {other} on the pile.",
        kept=name(kept),
        other=name(move.card),
    )


def _play_prompt(view: CastleView, selection: Selection) -> Text:
    card = selection.picked_card
    if not card:
        if any(isinstance(move, PlaceChapel) for move in selection.moves):
            return say("**Pick a card:** place the chapel, or discard one.")
        return say("Nothing fits your castle yet. **Pick a card** to discard.")
    match selection.previewed:
        case Build():
            return say_n(
                "Build the **{card}** for {count} point, or pick another card.",
                "Build the **{card}** for {count} points, or pick another card.",
                LEVEL[card],
                card=name(card),
            )
        case PlaceChapel(level):
            return _chapel_prompt(Chapel(view.current, level))
    why_not = words.why_not_build(view, view.current, card)
    if Discard(card) not in selection.moves:
        return joined([why_not, tr("You have just taken this card, so pick another.")])
    if why_not:
        return joined([why_not, tr("Discard this card?")])
    return say("You could build the **{card}** now. Discard anyway?", card=name(card))


def _chapel_prompt(chapel: Chapel) -> Text:
    offer = say_n(
        "Place the chapel on **level {level}** for {count} point.",
        "Place the chapel on **level {level}** for {count} points.",
        chapel.points,
        level=chapel.level,
    )
    if chapel.level == TOP_LEVEL:
        return joined([offer, tr("It locks nothing out.")])
    return joined([offer, tr("Nobody can then build higher.")])

"""The fact that speaks for a hinted move. It comes from the asker's own view."""

from game.rules.castle.pieces import CHAPEL, LEVEL, NEEDS, STOREY_OF, TOP_LEVEL, Chapel
from game.rules.castle.view import CastleView
from game.tables.castle import words
from game.tables.castle.words import name, names, points
from game.tables.story import standing
from game.text import Text, joined, percent, say


def reason(view: CastleView, move: str) -> Text:
    verb, _, card = move.partition(" ")
    match verb:
        case "draw":
            return _for_drawing(view)
        case "take":
            return _for_taking(view, view.discards[-1])
        case "build":
            return _for_building(view, card)
        case "discard":
            return _for_discarding(view, card)
        case "chapel":
            return _for_the_chapel(view, int(card))
        case "mausoleum":
            text = "You are {standing}, and get **two more turns** to each rival’s one."
            return say(text, standing=_standing(view))
    if "mausoleum" not in view.legal:
        return "You hold no chapel card."
    text = "You are **{standing}**, and another round lets every rival build."
    return say(text, standing=_standing(view))


def objection(view: CastleView, made: str, better: str) -> Text:
    against, (verb, _, card) = _against(view, made, better), better.partition(" ")
    is_enough = against and verb == "discard"
    return joined([against, _why_unwanted(view, card) if is_enough else reason(view, better)])


def _against(view: CastleView, made: str, better: str) -> Text:
    verb, _, card = made.partition(" ")
    if verb == "take":
        return "Taking gave up a fresh card."
    if verb == "chapel" and not better.startswith("chapel"):
        own = view.lockouts(int(card))[view.current].points
        return (
            say("The chapel locked **{own}** out of your castle.", own=points(own)) if own else ""
        )
    if verb != "discard":
        return ""
    if not view.last_turns() and _fits_next_player(view, card):
        return say("The next player could **take and build** the {card}.", card=name(card))
    if card == CHAPEL or _is_spare(view, card):
        return ""
    text = "You gave up your only {card}, worth **{worth}**"
    text += " and the way to its rooms." if words.is_level_card(card) else "."
    return say(text, card=name(card), worth=points(LEVEL[card]))


def _is_spare(view: CastleView, card: str) -> bool:
    return words.is_useless(view, view.current, card) or _hand(view).count(card) > 1


def _fits_next_player(view: CastleView, card: str) -> bool:
    return card != CHAPEL and view.obstacle((view.current + 1) % view.players, card) is None


def _denial(view: CastleView, deed: str) -> Text:
    """For taking or covering the pile's top card, if the next player is after it."""
    if not view.discards or view.last_turns():
        return ""
    top, rival = view.discards[-1], (view.current + 1) % view.players
    if _fits_next_player(view, top):
        want = "could take and build"
    elif words.is_level_card(top) and not words.is_useless(view, rival, top):
        want = "still needs"
    else:
        return ""
    text = "It **{deed} the {card}**, which the next player {want}."
    return say(text, deed=deed, card=name(top), want=want)


def _hand(view: CastleView) -> tuple[str, ...]:
    return view.hands[view.current] or ()


def _fits(view: CastleView, card: str) -> bool:
    return card != CHAPEL and view.obstacle(view.current, card) is None


def _standing(view: CastleView, gain: int = 0) -> str:
    scores = [view.score(seat) for seat in range(view.players)]
    scores[view.current] += gain
    return standing(scores, view.current)


def _for_drawing(view: CastleView) -> Text:
    if bar := view.take_bar(view.current):
        return words.TAKE_BARS[bar]
    if not view.deck_size:
        return "The deck is empty, so this leaves your hand and the pile as they are."
    top, unseen = view.discards[-1], view.unseen()
    share = sum(_fits(view, card) for card in unseen) / max(1, len(unseen))
    pile: Text = ""
    if words.is_useless(view, view.current, top) or (top != CHAPEL and top in _hand(view)):
        pile = say("You have no use for the {card} on the pile.", card=name(top))
    elif view.obstacle(view.current, top):
        pile = say("You cannot build the {card} on the pile now.", card=name(top))
    elif top != CHAPEL and LEVEL[top] < TOP_LEVEL:
        text = "The {card} on the pile scores only {worth}."
        pile = say(text, card=name(top), worth=points(LEVEL[top]))
    odds = say("**{share}** of the unseen cards fit your castle now.", share=percent(share))
    return joined([pile, odds if share or not pile else ""])


def _for_taking(view: CastleView, card: str) -> Text:
    if words.is_useless(view, view.current, card) or card in _hand(view):
        if view.mausoleum is not None:
            return "No card from the deck is likely to do better."
        calm = say("It leaves the deck alone, so **no architect can die** on your turn.")
        return _denial(view, "removes") or calm
    if card == CHAPEL:
        use = "the Mausoleum" if view.chapel else "the chapel or the Mausoleum"
        return say("It gives you the choice of **{use}**.", use=use)
    if obstacle := view.obstacle(view.current, card):
        text = "It will score **{worth}** once you have built the {missing}."
        return say(text, worth=points(LEVEL[card]), missing=names(obstacle.missing))
    return say("It **fits your castle** now, for {worth}.", worth=points(LEVEL[card]))


def _for_building(view: CastleView, card: str) -> Text:
    worth, hand = points(LEVEL[card]), dict.fromkeys(_hand(view))
    freed = [held for held in hand if NEEDS.get(held) == card and LEVEL[held] <= view.ceiling]
    if view.last_turns().count(view.current) == 1:
        return say("It adds **{worth}** on your last turn.", worth=worth)
    if freed:
        text = "It scores {worth} and makes room for your **{freed}**."
        return say(text, worth=worth, freed=names(freed))
    if words.is_level_card(card):
        text = "It scores {worth} and **opens {count} rooms**."
        return say(text, worth=worth, count=len(STOREY_OF[card].rooms))
    if any(_fits(view, held) and LEVEL[held] > LEVEL[card] for held in hand):
        return say("It scores **{worth}**, and you keep your better cards for later.", worth=worth)
    return say("It scores **{worth}**, and no room in your hand scores more now.", worth=worth)


def _why_unwanted(view: CastleView, card: str) -> Text:
    if words.is_useless(view, view.current, card):
        return words.why_not_build(view, view.current, card)
    if _is_spare(view, card):
        return say("You hold **another** {card}.", card=name(card))
    if card != CHAPEL and LEVEL[card] == min(LEVEL.get(held, TOP_LEVEL) for held in _hand(view)):
        text = "The {card} is your cheapest card, at **{worth}**."
        return say(text, card=name(card), worth=points(LEVEL[card]))
    return words.why_not_build(view, view.current, card) or "Your other cards promise more."


def _for_discarding(view: CastleView, card: str) -> Text:
    own = _why_unwanted(view, card)
    if view.last_turns() or card == CHAPEL:
        return own
    if waiting := [held for held in _hand(view) if held != card and _fits(view, held)]:
        later = say("Your {card} can be built later.", card=name(waiting[0]))
        is_covered = view.discards[-1:] != (card,)
        return joined([(is_covered and _denial(view, "covers")) or own, later])
    is_safe = not _fits_next_player(view, card)
    return joined([own, "The next player cannot build that card now." if is_safe else ""])


def _for_the_chapel(view: CastleView, level: int) -> Text:
    gain = Chapel(view.current, level).points
    if level == TOP_LEVEL:
        return say("It scores **{worth}**, the most that a chapel can.", worth=points(gain))
    denied = [lockout.points for lockout in view.lockouts(level)]
    own = denied.pop(view.current)
    text = "It leaves you **{standing}**, and locks out {own} for you, and {rivals}."
    rivals = (
        f"at least {min(denied)} for each rival" if denied[1:] else f"{denied[0]} for your rival"
    )
    return say(text, standing=_standing(view, gain), own=own, rivals=rivals)

"""The reasons that hints give for a move. They use only the mover's own view."""

from game.rules.castle.moves import (
    BeginMausoleum,
    Build,
    Discard,
    Draw,
    Move,
    PlaceChapel,
    Reject,
    Take,
)
from game.rules.castle.pieces import (
    CHAPEL,
    LEVEL,
    NEEDS,
    STOREY_OF,
    TOP_LEVEL,
    Chapel,
    is_level_card,
)
from game.rules.castle.view import CastleView
from game.tables.castle import words
from game.tables.castle.words import name, names, points
from game.tables.story import lead_of
from game.text import Text, joined, percent, say, say_n, tr, tr_n


def reason(view: CastleView, move: Move) -> Text:
    match move:
        case Draw():
            return _for_drawing(view)
        case Take():
            return _for_taking(view, view.discards[-1])
        case Reject(card):
            return _for_keeping(view, view.kept_by_rejecting(card), card)
        case Build(card):
            return _for_building(view, card)
        case Discard(card):
            return _for_discarding(view, card)
        case PlaceChapel(level):
            return _for_the_chapel(view, level)
        case BeginMausoleum():
            return joined(
                [_standing(view), say("You get **two more turns**, and each rival gets one.")]
            )
    if CHAPEL not in _hand(view):
        return tr("You hold no chapel card.")
    return joined([_standing(view), tr("Another round would let every rival build.")])


def holds(view: CastleView, card: str) -> bool:
    return card in _hand(view)


def share_that_fits(view: CastleView) -> float:
    """Of the unseen cards, those that the mover could build at once."""
    unseen = view.unseen()
    return sum(_fits(view, card) for card in unseen) / max(1, len(unseen))


def _hand(view: CastleView) -> tuple[str, ...]:
    return view.hands[view.current] or ()


def is_spare(view: CastleView, card: str) -> bool:
    """For a card that is in the hand."""
    return view.is_useless(view.current, card) or _hand(view).count(card) > 1


def _fits(view: CastleView, card: str) -> bool:
    return card != CHAPEL and view.obstacle(view.current, card) is None


def is_last_turn(view: CastleView) -> bool:
    return view.last_turns().count(view.current) == 1


def next_player(view: CastleView) -> int:
    return (view.current + 1) % view.players


def helps_next_player(view: CastleView, card: str) -> bool:
    """Whether they could build it at once. In the Mausoleum round they may have no turn left."""
    fits = card != CHAPEL and view.obstacle(next_player(view), card) is None
    return fits and not view.last_turns()


def denial(view: CastleView) -> Text:
    """Why the next player must not get the pile's top card, if they are after it."""
    if not view.discards or view.last_turns():
        return ""
    top = view.discards[-1]
    if helps_next_player(view, top):
        return say(
            "This **keeps the {card} from the next player**, who could build that card now.",
            card=name(top),
        )
    if is_level_card(top) and not view.is_useless(next_player(view), top):
        return say(
            "This **keeps the {card} from the next player**, who still needs that card.",
            card=name(top),
        )
    return ""


def _standing(view: CastleView) -> Text:
    lead = lead_of(view.scores(), view.current)
    if lead > 0:
        return say_n("You are **{count} point ahead**.", "You are **{count} points ahead**.", lead)
    if lead < 0:
        return say_n(
            "You are **{count} point behind**.", "You are **{count} points behind**.", -lead
        )
    return say("You are **tied for first**.")


def _for_drawing(view: CastleView) -> Text:
    if why_not := words.why_not_take(view):
        return why_not
    if not view.deck_size:
        return tr("The deck is empty, so this leaves your hand and the pile as they are.")
    top, share = view.discards[-1], share_that_fits(view)
    pile: Text = ""
    if view.is_useless(view.current, top) or (top != CHAPEL and top in _hand(view)):
        pile = tr("You have no use for the {card} on the pile.", card=name(top))
    elif view.obstacle(view.current, top):
        pile = tr("You cannot build the {card} on the pile now.", card=name(top))
    elif top != CHAPEL and LEVEL[top] < TOP_LEVEL:
        pile = tr_n(
            "The {card} on the pile would score only {count} point.",
            "The {card} on the pile would score only {count} points.",
            LEVEL[top],
            card=name(top),
        )
    odds = say("**{share}** of the unseen cards fit your castle now.", share=percent(share))
    return joined([pile, odds if share or not pile else ""])


def _for_taking(view: CastleView, card: str) -> Text:
    if not view.is_useless(view.current, card) and card not in _hand(view):
        return _use_of(view, card)
    if view.mausoleum is not None:
        return tr("No card from the deck is likely to do better.")
    return denial(view) or say(
        "This leaves the deck alone, so **no architect can die** on your turn."
    )


def _use_of(view: CastleView, card: str) -> Text:
    """What a new card would bring, given that it can still score."""
    if card == CHAPEL and view.chapel:
        return say("With a chapel card you can begin **the Mausoleum**.")
    if card == CHAPEL:
        return say("A chapel card gives you the choice of **the chapel or the Mausoleum**.")
    if obstacle := view.obstacle(view.current, card):
        return say_n(
            "The {card} will score **{count} point** once you have built the {missing}.",
            "The {card} will score **{count} points** once you have built the {missing}.",
            LEVEL[card],
            card=name(card),
            missing=names(obstacle.missing),
        )
    return say_n(
        "You can **build the {card} now**, for {count} point.",
        "You can **build the {card} now**, for {count} points.",
        LEVEL[card],
        card=name(card),
    )


def _for_keeping(view: CastleView, kept: str, rejected: str) -> Text:
    if kept == rejected:
        return tr("The two cards are the same.")
    if not view.is_useless(view.current, kept) and kept not in _hand(view):
        return _use_of(view, kept)
    if helps_next_player(view, kept):
        return say("The next player could **take and build** the {card}.", card=name(kept))
    if view.is_useless(view.current, rejected) or rejected in _hand(view):
        return tr("You need neither card.")
    return say("This **keeps the {card} off the pile**.", card=name(kept))


def _for_building(view: CastleView, card: str) -> Text:
    worth, hand = LEVEL[card], dict.fromkeys(_hand(view))
    freed = [held for held in hand if NEEDS.get(held) == card and LEVEL[held] <= view.ceiling]
    if is_last_turn(view):
        return say_n(
            "This adds **{count} point** on your last turn.",
            "This adds **{count} points** on your last turn.",
            worth,
        )
    if freed:
        return say_n(
            "This scores {count} point and makes room for your **{freed}**.",
            "This scores {count} points and makes room for your **{freed}**.",
            worth,
            freed=names(tuple(freed)),
        )
    if is_level_card(card):
        return say_n(
            "This scores {points} and **opens {count} room**.",
            "This scores {points} and **opens {count} rooms**.",
            len(STOREY_OF[card].rooms),
            points=points(worth),
        )
    if any(_fits(view, held) and LEVEL[held] > worth for held in hand):
        return say_n(
            "This scores **{count} point**, and you keep your better cards for later.",
            "This scores **{count} points**, and you keep your better cards for later.",
            worth,
        )
    return say_n(
        "This scores **{count} point**, and no room in your hand scores more now.",
        "This scores **{count} points**, and no room in your hand scores more now.",
        worth,
    )


def why_unwanted(view: CastleView, card: str) -> Text:
    if view.is_useless(view.current, card):
        return words.why_not_build(view, view.current, card)
    if is_spare(view, card):
        return say("You hold **another copy** of the {card}.", card=name(card))
    if card != CHAPEL and LEVEL[card] == min(LEVEL.get(held, TOP_LEVEL) for held in _hand(view)):
        return say_n(
            "Your cheapest card is the {card}, at **{count} point**.",
            "Your cheapest card is the {card}, at **{count} points**.",
            LEVEL[card],
            card=name(card),
        )
    return words.why_not_build(view, view.current, card) or tr("Your other cards promise more.")


def _for_discarding(view: CastleView, card: str) -> Text:
    own = why_unwanted(view, card)
    if view.last_turns() or card == CHAPEL:
        return own
    if waiting := [held for held in _hand(view) if held != card and _fits(view, held)]:
        later = tr("Your {card} can be built later.", card=name(waiting[0]))
        is_covered = view.discards[-1:] != (card,)
        return joined([(is_covered and denial(view)) or own, later])
    if helps_next_player(view, card):
        return own
    return joined([own, tr("The next player cannot build that card now.")])


def _for_the_chapel(view: CastleView, level: int) -> Text:
    gain = Chapel(view.current, level).points
    if level == TOP_LEVEL:
        return say_n(
            "This scores **{count} point**, the most that a chapel can.",
            "This scores **{count} points**, the most that a chapel can.",
            gain,
        )
    denied = [lockout.points for lockout in view.lockouts(level)]
    own = denied.pop(view.current)
    if denied[1:]:
        cost = tr(
            "It locks out {own} for you, and at least {rivals} for each rival.",
            own=points(own),
            rivals=min(denied),
        )
    else:
        cost = tr(
            "It locks out {own} for you, and {rival} for your rival.",
            own=points(own),
            rival=denied[0],
        )
    return joined([standing_after(lead_of(view.scores(), view.current) + gain), cost])


def standing_after(lead: int) -> Text:
    if lead > 0:
        return say("This puts you **{count} ahead**.", count=lead)
    if lead < 0:
        return say("This leaves you **{count} behind**.", count=-lead)
    return say("This leaves you **tied for first**.")

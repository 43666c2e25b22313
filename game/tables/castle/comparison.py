"""The coach's objection to a move: it and the better one, on the point where they differ."""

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
from game.rules.castle.pieces import CHAPEL, LEVEL, TOP_LEVEL, Chapel, is_level_card
from game.rules.castle.view import CastleView
from game.tables.castle import advice
from game.tables.castle.words import name, points
from game.tables.story import lead_of
from game.text import Text, joined, percent, say, say_n, tr, tr_n


def objection(view: CastleView, made: Move, better: Move) -> Text:
    why = advice.reason(view, better)
    match made, better:
        case Draw(), Take():
            return _against_drawing(view, why)
        case Take(), Draw() if view.offers_two:
            return joined([why, tr("Drawing gives you a choice of two.")])
        case Build(own), Build(card):
            return _against_building(view, own, card, why)
        case Discard(own), Discard(card):
            return joined([_against_discarding(view, own, card), advice.why_unwanted(view, card)])
        case Reject(own), Reject(card):
            return joined([why, _against_keeping(view, card, own)])
        case PlaceChapel(), _:
            return _against_chapel(view, made, better, why)
        case _, PlaceChapel(level):
            return _for_chapel(view, made, level)
        case Discard(), Build():
            return joined([why, tr("A discard scores nothing.")])
        case _, BeginMausoleum():
            return say(
                "Beginning it gives you **two more turns to each rival’s one**. Declining ends the"
                " game, or leaves that edge to a rival."
            )
    return why


def _against_drawing(view: CastleView, why: Text) -> Text:
    top = view.discards[-1]
    if not view.is_useless(view.current, top) and not advice.holds(view, top):
        if top == CHAPEL or view.obstacle(view.current, top):
            unseen = view.unseen()
            share = percent(unseen.count(top) / max(1, len(unseen)))
            return joined([why, tr("A draw finds another copy {share} of the time.", share=share)])
        share = percent(advice.share_that_fits(view))
        return joined(
            [why, tr("A fresh card can be built at once {share} of the time.", share=share)]
        )
    if view.mausoleum is not None or not view.deck_size or advice.denial(view):
        return why
    return say(
        "Taking the {card} **leaves the deck alone**. Its top card is an architect {risk} of the"
        " time, which brings the end nearer.",
        card=name(top),
        risk=percent(view.architects_alive / view.deck_size),
    )


def _against_building(view: CastleView, own: str, card: str, why: Text) -> Text:
    if is_level_card(card) and not is_level_card(own) and not advice.is_last_turn(view):
        opens_nothing = tr_n(
            "Building the {card} scores {count} point and opens nothing.",
            "Building the {card} scores {count} points and opens nothing.",
            LEVEL[own],
            card=name(own),
        )
        return joined([why, opens_nothing])
    if LEVEL[card] > LEVEL[own]:
        return say("It scores **{new}, not {old}**.", new=points(LEVEL[card]), old=LEVEL[own])
    if advice.is_last_turn(view):
        return why
    return joined([why, tr("Your {card} can be built later.", card=name(own))])


def _against_discarding(view: CastleView, own: str, card: str) -> Text:
    if advice.helps_next_player(view, own) and not advice.helps_next_player(view, card):
        return say("The next player could **take and build** the {card}.", card=name(own))
    if advice.is_spare(view, own):
        rival = advice.next_player(view)
        if view.is_useless(rival, card) and not view.is_useless(rival, own):
            return say("The next player **still needs** the {card}.", card=name(own))
        return ""
    if own == CHAPEL:
        return say("You gave up your only **chapel card**.")
    if is_level_card(own):
        return say_n(
            "You gave up your only {card}, worth **{count} point** and a whole level of rooms.",
            "You gave up your only {card}, worth **{count} points** and a whole level of rooms.",
            LEVEL[own],
            card=name(own),
        )
    return say_n(
        "You gave up your only {card}, worth **{count} point**.",
        "You gave up your only {card}, worth **{count} points**.",
        LEVEL[own],
        card=name(own),
    )


def _against_keeping(view: CastleView, kept: str, rejected: str) -> Text:
    if view.is_useless(view.current, kept) or advice.holds(view, kept):
        return tr("You had no use for the {card}.", card=name(kept))
    if kept in (CHAPEL, rejected):
        return ""
    if view.obstacle(view.current, kept):
        return tr("The {card} cannot be built yet.", card=name(kept))
    return tr("Building the {card} scores {points}.", card=name(kept), points=points(LEVEL[kept]))


def _against_chapel(view: CastleView, made: PlaceChapel, better: Move, why: Text) -> Text:
    if isinstance(better, PlaceChapel) and better.level < made.level:
        return _for_chapel(view, made, better.level)
    if isinstance(better, PlaceChapel):
        new, old = (Chapel(view.current, move.level).points for move in (better, made))
        why = say("It scores **{new}, not {old}**.", new=points(new), old=old)
    if not (locked := view.lockouts(made.level)[view.current].points):
        return joined([why, tr("The chapel could have waited.")])
    cost = say_n(
        "Your chapel locked **{count} point** out of your own castle.",
        "Your chapel locked **{count} points** out of your own castle.",
        locked,
    )
    return joined([why, cost])


def _for_chapel(view: CastleView, made: Move, level: int) -> Text:
    """A low chapel is good for what it leaves the rivals to build."""
    gain = Chapel(view.current, level).points
    own_level = made.level if isinstance(made, PlaceChapel) else TOP_LEVEL
    new, old = _open_to_rivals(view, level), _open_to_rivals(view, own_level)
    if new >= old:
        scored = LEVEL[made.card] if isinstance(made, Build) else 0
        return say("It scores **{new}, not {old}**.", new=points(gain), old=scored)
    limit = say("A rival has at most **{new} left to build, not {old}**.", new=points(new), old=old)
    return joined([advice.standing_after(lead_of(view.scores(), view.current) + gain), limit])


def _open_to_rivals(view: CastleView, ceiling: int) -> int:
    """The most points that any rival could still build."""
    unbuilt, locked = view.lockouts(0), view.lockouts(ceiling)
    rivals = (seat for seat in range(view.players) if seat != view.current)
    return max(unbuilt[seat].points - locked[seat].points for seat in rivals)

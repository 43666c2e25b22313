"""Captions for the moments that changed the chances to win most."""

from game.rules.castle import events
from game.rules.castle.view import CastleView
from game.tables.castle.words import name
from game.tables.story import Moment, Story, lead_of
from game.text import Text, joined, say


def turning_point(story: Story[CastleView], moment: Moment[CastleView]) -> Text:
    view = moment.view
    if deaths := moment.every(events.ArchitectDied):
        return joined([_death(view, deaths[-1].number), _standing(story, view, moment.gainer)])
    match moment.events:
        case [events.Drew(seat, str(card))] if seat == moment.loser:
            if view.is_useless(seat, card) or (view.hands[seat] or ()).count(card) > 1:
                return story.about(
                    seat, "{who} drew a **useless card**, the {card}.", card=name(card)
                )
            return story.about(seat, "{who} drew **only the {card}**.", card=name(card))
        case [*_, events.Offered(seat)] if view.offered[1:]:
            first, second = (name(card) for card in view.offered if card)
            return story.about(
                seat, "{who} drew the **{first}** and the **{second}**.", first=first, second=second
            )
        case [events.Discarded(seat, card), *_] if not moment.helped(seat):
            taker = (seat + 1) % view.players
            if taker == moment.gainer and not view.is_useless(taker, card):
                return story.about(
                    seat,
                    "{who} discarded the **{card}** to {taker}.",
                    card=name(card),
                    taker=story.names[taker],
                )
        case [events.Built(seat, card), *_]:
            return story.about(seat, "{who} built the **{card}**.", card=name(card))
        case [events.ChapelPlaced(seat, level), *_]:
            return story.about(seat, "{who} put the **chapel on level {level}**.", level=level)
        case [events.MausoleumBegun(seat), *_]:
            return story.about(seat, "{who} **began the Mausoleum**.")
    return story.caption(moment.events[0]) if moment.events else ""


def _death(view: CastleView, number: int) -> Text:
    if number == view.rules.architects:
        return say("**The last architect died.**")
    return say("**Architect {number} died.**", number=number)


def _standing(story: Story[CastleView], view: CastleView, seat: int) -> Text:
    lead = lead_of(view.scores(), seat)
    if lead > 0:
        return story.about(seat, "{who} led by {count}.", count=lead)
    if lead < 0:
        return story.about(seat, "{who} trailed by {count}.", count=-lead)
    return story.about(seat, "{who} shared the lead.")

"""What turned a game of castles."""

from game.rules.castle import events
from game.rules.castle.pieces import ARCHITECTS
from game.rules.castle.view import CastleView
from game.tables.castle.words import is_useless, name
from game.tables.story import Moment, Story, standing
from game.text import Text, say


def turning_point(story: Story[CastleView], moment: Moment[CastleView]) -> Text:
    view, gainer = moment.view, moment.gainer
    if deaths := moment.every(events.ArchitectDied):
        number, scores = deaths[-1].number, [view.score(seat) for seat in range(view.players)]
        who = "The last architect" if number == ARCHITECTS else f"Architect {number}"
        text = "**{who} died** with {gainer} {standing}."
        return say(text, who=who, gainer=story.names[gainer], standing=standing(scores, gainer))
    match moment.events:
        case [events.Drew(seat, str(card))] if seat == moment.loser:
            if is_useless(view, seat, card) or (view.hands[seat] or ()).count(card) > 1:
                text = "{who} drew a **spare {card}**."
            else:
                text = "{who} drew **only the {card}**."
            return story.about(seat, text, card=name(card))
        case [events.Discarded(seat, card), *_] if not moment.helped(seat):
            taker = (seat + 1) % view.players
            if taker == gainer and not is_useless(view, taker, card):
                text = "{who} discarded the **{card}** to {taker}."
                return story.about(seat, text, card=name(card), taker=story.names[taker])
        case [events.Built(seat, card), *_]:
            return story.about(seat, "{who} built the **{card}**.", card=name(card))
        case [events.ChapelPlaced(seat, level), *_]:
            return story.about(seat, "{who} put the **chapel on level {n}**.", n=level)
        case [events.MausoleumBegun(seat), *_]:
            return story.about(seat, "{who} **began the Mausoleum**.")
    return story.caption(moment.events[0]) if moment.events else ""

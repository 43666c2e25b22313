"""An animation for each event: a generator that changes only the `Display`."""

from game.rules.castle import events
from game.rules.castle.pieces import Phase
from game.rules.castle.view import CastleView
from game.rules.core import Event
from game.tables.castle.animations import card_flights, ceremonies, construction
from game.tables.castle.display import Display
from game.tables.table import Host
from game.ui.motion import Animation


def animate(display: Display, host: Host, event: Event, after: CastleView) -> Animation:
    match event:
        case events.Dealt(seat, card):
            yield from card_flights.deal(display, host, seat, card, after)
            if after.phase is not Phase.DEAL:
                display.view = after
                yield from ceremonies.shuffle_in_architects(display, host)
        case events.Drew(seat, card):
            yield from card_flights.draw(display, host, seat, card, after)
        case events.Offered(seat, card):
            yield from card_flights.offer(display, host, seat, card, after)
        case events.Kept(seat, card):
            yield from card_flights.keep(display, host, seat, card, after)
        case events.Rejected(seat, card):
            yield from card_flights.reject(display, host, seat, card, after)
        case events.DrewNothing():
            yield from card_flights.find_deck_empty(host)
        case events.Took(seat, card):
            yield from card_flights.take(display, host, seat, card, after)
        case events.Discarded(seat, card):
            yield from card_flights.discard(display, host, seat, card, after)
        case events.Built():
            yield from construction.build(display, host, event, after)
        case events.ChapelPlaced():
            yield from construction.place_chapel(display, host, event, after)
        case events.ArchitectDied(_, number):
            yield from ceremonies.bury(display, host, number, after)
        case events.Declined(seat):
            yield from ceremonies.decline_mausoleum(display, host, seat)
        case events.MausoleumBegun(seat):
            yield from ceremonies.begin_mausoleum(display, host, seat, after)
        case events.Finished(_, winners):
            yield from ceremonies.celebrate(display, host, winners, after)

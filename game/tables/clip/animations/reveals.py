"""By the Ways being revealed, and what their powers do."""

from functools import partial

from game.rules.clip import events
from game.rules.clip.cards import Power
from game.rules.clip.powers import Spent
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.cards import Pose, fly
from game.tables.clip import layout
from game.tables.clip.animations.common import catch_up, gain, narration, tell, turn_over
from game.tables.clip.animations.lookahead import draw_both_sides
from game.tables.clip.display import Display, resting_slot, secret_ids
from game.tables.clip.faces.parts import neon
from game.tables.clip.faces.secrets import large_secret
from game.tables.clip.layout import CYAN, PLAIN
from game.tables.table import Host
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import between
from game.ui.motion import Animation, Motion, together, with_prewarming


def animate(display: Display, host: Host, event: Event, after: ClipView) -> Animation:
    match event:
        case events.Revealed(seat):
            yield from _hold_up(display, host, event, 0.4 if seat == display.view.seat else 1.1)
        case events.Triggered():
            display.film.lit = display.view.video.places_of(*event.cause.ideas)
            yield from _hold_up(display, host, event, 1.4)
            display.film.lit = ()
        case events.Aimed(_, _, star):
            host.speaker.play("shutter")
            display.edit_video(star=star, aimed=True)
            yield catch_up(display, 0.45)
        case events.Swapped():
            yield from _swap(display, host, event)
        case events.Spoiled():
            tell(display, event)
            yield from turn_over(display, host, resting_slot(after))
            yield Motion(0.7)


def _hold_up(
    display: Display, host: Host, event: events.Revealed | events.Triggered, seconds: float
) -> Animation:
    """Show the card large, with the reason under it, and send its hits to its holder."""
    seat, card = event.seat, large_secret(display.view.decks.secrets[event.card])
    why = narration(display, event)
    home = layout.at_plaque(seat, len(display.seats), 0.1)
    held_up = layout.REVEALED_BESIDE_FILM if display.film.lit else layout.REVEALED_SECRET

    def show(c: Canvas, _t: float) -> None:
        card.draw(c, held_up)
        note = layout.REVEAL_NOTE
        c.new_layer()
        neon(c, note, 20, CYAN)
        widgets.medal(c, display.seats[seat].colour, (note.x + 52, note.cy), 30)
        with c.enlarged():
            c.paragraph(why, note.part(98, 8, note.w - 118, 80), PLAIN.but(28), middle=True)

    display.caption = ""
    is_public = seat != display.view.seat
    if is_public and isinstance(event, events.Revealed):
        # It opens a move, so nothing has looked ahead to it.
        yield with_prewarming(Motion(0.25), partial(draw_both_sides, display.view, event.card))
    start, closing = _take_secret(display, seat, event.card)
    host.speaker.play("card-flip")
    back = large_secret(None) if is_public else None
    rising = together(fly(card, start, held_up, 0.3, turns_from=back), closing)
    yield with_prewarming(rising, lambda c: show(c, 0))
    host.speaker.play("blocked" if event.power is Power.SHIELD else "chime")
    yield Motion(seconds, show)
    display.edit(spent=(*display.view.spent, Spent(seat, event.card, event.hits)))
    yield together(fly(card, held_up, home, 0.3), gain(display, host, [seat], event.hits))


def _take_secret(display: Display, seat: int, card: str) -> tuple[Pose, Motion]:
    """Take a card out of the view. Returns where it was, and the rest closing up."""
    view, hand = display.view, display.secrets
    held = view.secrets[seat]
    index = held.index(card) if card in held else len(held) - 1 - held[::-1].index(None)
    rest = held[:index] + held[index + 1 :]
    display.edit(secrets=(*view.secrets[:seat], rest, *view.secrets[seat + 1 :]))
    if seat != display.holder:
        return layout.at_plaque(seat, view.players, 0.1), Motion(0)
    start = hand.take(secret_ids(held)[index])
    return start._replace(scale=0.45), hand.sort(secret_ids(rest))


def _swap(display: Display, host: Host, event: events.Swapped) -> Animation:
    video = display.view.video
    mine, theirs = (display.spot(at) for at in (event.given_place, event.taken_place))

    def cross(c: Canvas, t: float) -> None:
        widgets.medal(c, display.seats[event.seat].colour, between(mine, theirs, t, 110), 40)
        widgets.medal(c, display.seats[event.target].colour, between(theirs, mine, t, -110), 40)

    tell(display, event)
    display.film.lit = (event.given_place, event.taken_place)
    host.speaker.play("whoosh")
    yield Motion(0.55, cross)
    host.speaker.play("token")
    display.edit(video=video.after_swap(event.seat, event.target))
    yield together(catch_up(display), Motion(0.4))

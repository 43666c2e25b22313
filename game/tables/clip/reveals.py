"""What the By the Ways look like when they are revealed."""

from typing import TYPE_CHECKING

from game.rules.clip import events
from game.rules.clip.cards import Power
from game.rules.clip.powers import Spent
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.cards import Pose, fly
from game.tables.clip import faces, flips, layout, look, studio
from game.tables.clip.holdings import holder, ids
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box, between
from game.ui.motion import Animation, Motion, together

if TYPE_CHECKING:
    from game.tables.clip.table import ClipTable


def animate(table: "ClipTable", event: Event, after: ClipView) -> Animation:
    match event:
        case events.Revealed(seat):
            yield from _hold_up(table, event, 0.5 if seat == table.view.seat else 1.6)
        case events.Triggered():
            table.film.lit = table.view.video.places_of(*event.cause.ideas)
            yield from _hold_up(table, event, 2.0)
            table.film.lit = ()
        case events.Aimed(_, _, star):
            table.sound("shutter")
            table.edit_video(star=star, aimed=True)
            yield table.cast.catch_up(table.view, 0.45)
        case events.Swapped():
            yield from _swap(table, event)
        case events.Spoiled():
            table.caption = table.story.caption(event)
            yield from flips.turn_over(table, studio.guess_what_card(after, table.odds))
            yield Motion(1.0)


def _hold_up(
    table: "ClipTable", event: events.Revealed | events.Triggered, seconds: float
) -> Animation:
    """Show the card large, with the reason under it, and send its hits to its holder."""
    seat, card, why = event.seat, faces.large_secret(event.card), table.story.caption(event)
    start, closing = _take_secret(table, seat, event.card)
    home = layout.at_plaque(seat, len(table.seats), 0.1)
    is_public = seat != table.view.seat

    def show(c: Canvas, _t: float) -> None:
        card.draw(c, layout.SPOTLIGHT)
        note = Box.around((layout.SPOTLIGHT.at[0], 848), 960, 96)
        look.neon(c, note, 20, look.CYAN)
        widgets.medal(c, table.seats[seat].colour, (note.x + 52, note.cy), 30)
        c.paragraph(why, note.part(98, 8, note.w - 118, 80), look.PLAIN.but(28), middle=True)

    table.caption = ""
    table.sound("card-flip")
    back = faces.large_secret(None) if is_public else None
    yield together(fly(card, start, layout.SPOTLIGHT, 0.35, turns_from=back), closing)
    table.sound("blocked" if event.power is Power.SHIELD else "chime")
    yield Motion(seconds, show)
    yield fly(card, layout.SPOTLIGHT, home, 0.3)
    table.edit(spent=(*table.view.spent, Spent(seat, event.card, event.hits)))
    yield flips.gain(table, [seat], event.hits)


def _take_secret(table: "ClipTable", seat: int, card: str) -> tuple[Pose, Motion]:
    """Take a card out of the view. Returns where it was, and the rest closing up."""
    view, hand = table.view, table.holdings.secrets
    held = view.secrets[seat]
    index = held.index(card) if card in held else len(held) - 1 - held[::-1].index(None)
    rest = held[:index] + held[index + 1 :]
    table.edit(secrets=(*view.secrets[:seat], rest, *view.secrets[seat + 1 :]))
    if seat != holder(view):
        return layout.at_plaque(seat, view.players, 0.1), Motion(0)
    start = hand.take(ids("secret", held)[index])
    return start._replace(scale=0.45), hand.sort(ids("secret", rest))


def _swap(table: "ClipTable", event: events.Swapped) -> Animation:
    video = table.view.video
    mine, theirs = (table.film.spot(video, at) for at in (event.given_place, event.taken_place))

    def cross(c: Canvas, t: float) -> None:
        widgets.medal(c, table.seats[event.seat].colour, between(mine, theirs, t, 110), 40)
        widgets.medal(c, table.seats[event.target].colour, between(theirs, mine, t, -110), 40)

    table.caption = table.story.caption(event)
    table.film.lit = (event.given_place, event.taken_place)
    table.sound("whoosh")
    yield Motion(0.7, cross)
    table.sound("token")
    table.edit(video=video.after_swap(event.seat, event.target))
    yield together(table.cast.catch_up(table.view), Motion(0.6))

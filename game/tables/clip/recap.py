"""What happened since a player's last turn, in a few short lines."""

from collections.abc import Sequence

from game.rules.clip import events
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.clip.wording import name_of, short_hits
from game.tables.story import Line, News, Story
from game.text import say


def recap(story: Story[ClipView], happened: Sequence[Event]) -> list[News]:
    """Of a video that is over, only the wipeouts, the deaths and the payout are still news."""
    ends = [index for index, event in enumerate(happened) if isinstance(event, events.Scored)]
    start = ends[-1] if ends else 0
    lasting = [e for e in happened[:start] if isinstance(e, events.WipedOut | events.Died)]
    news = (_of_turn(story, e) or _of_flip(story, e) for e in (*lasting, *happened[start:]))
    return [each for each in news if each]


def _of_turn(story: Story[ClipView], event: Event) -> News | None:
    decks = story.rules.decks
    match event:
        case events.Played(seat, idea) if event.star != event.old_star:
            name = name_of(decks.ideas[idea])
            line = story.line(seat, "{who} **took the camera** with {name}.", name=name)
            return News(line, (event.old_star,), 2)
        case events.Played(seat, idea, hits=hits):
            name, worth = name_of(decks.ideas[idea]), short_hits(hits)
            return News(story.line(seat, "{who} chained {name} for {hits}.", name=name, hits=worth))
        case events.Revealed(seat, hits=hits) | events.Triggered(seat, hits=hits):
            line = story.line(seat, "{who} got {hits} from a By the Way.", hits=short_hits(hits))
            return News(line if isinstance(event, events.Revealed) else _for_all(line), weight=1)
        case events.Aimed(seat, old_star, star):
            return _as_logged(story, event, tuple(sorted({old_star, star} - {seat})), 3)
        case events.Swapped(seat, target, taken=taken):
            name, other = name_of(decks.ideas[taken]), story.names[target]
            line = story.line(seat, "{who} **took {name}** from {other}.", name=name, other=other)
            return News(line, (target,), 4)
    return None


def _of_flip(story: Story[ClipView], event: Event) -> News | None:
    match event:
        case events.WipedOut(seat, _, hits, shielded=False) if hits:
            line = story.line(seat, "{who} **wiped out** and lost {hits}.", hits=short_hits(hits))
            return News(line, (seat,), 5)
        case events.WipedOut(seat, shielded=True):
            return News(_for_all(story.line(seat, "{who} **shrugged off** a wipeout.")), weight=3)
        case events.Died(seats):
            return _as_logged(story, event, seats, 6)
        case events.Bonus() | events.Shared() | events.Doubled() | events.Banned():
            logged = story.tell(event)
            return News(_for_all(logged), weight=3) if logged else None
        case events.Scored():
            return News(_best_paid(story, event), weight=4)
    return None


def _best_paid(story: Story[ClipView], event: events.Scored) -> Line:
    totals, number = [each.total for each in event.earnings], event.number
    best, hits = totals.index(max(totals)), short_hits(max(totals))
    if totals.count(totals[best]) > 1:
        return Line(None, say("Video {number} was a tie at **{hits}**.", number=number, hits=hits))
    return story.line(best, "{who} led video {number} with **{hits}**.", number=number, hits=hits)


def _for_all(line: Line) -> Line:
    """A recap leaves out the reader's own lines as their own doing, which a windfall is not."""
    return line._replace(seat=None)


def _as_logged(
    story: Story[ClipView], event: Event, victims: tuple[int, ...], weight: int
) -> News | None:
    line = story.tell(event)
    return News(line, victims, weight) if line else None

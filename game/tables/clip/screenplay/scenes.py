"""A scored hand, cut into a video: its scenes, and the sum that each player banks."""

from typing import Final, NamedTuple

from game.rules.clip import events
from game.rules.clip.cards import Card, EffectKind, Use
from game.rules.clip.video import Tally, Video
from game.tables.clip.screenplay.comments import Comment, closing_comments, comment_on, noise_of
from game.tables.clip.screenplay.gags import FINALE, Gag, Stance, gag_of, set_of
from game.tables.clip.screenplay.material import last_outcome
from game.tables.clip.screenplay.titles import Title, title_of
from game.tables.clip.wording import joke_of, name_of
from game.text import Text, joined, stressed, tr, translate

MOST_CLIPS: Final = 6


class Scene(NamedTuple):
    card: Card
    """The prop: an idea, or the Guess What that ended the video."""
    place: int
    """In the chain. The finale comes one after its end."""
    owner: int | None
    performer: int
    set: str
    gag: Gag
    noise: str
    use: Use
    """Its icons fly out at the impact."""
    subtitle: Text
    wince: int
    hits: int
    """What this scene adds."""
    total: int
    """The hits so far, with those of any clips that were left out."""
    comments: tuple[Comment, ...]


class Term(NamedTuple):
    """One part of a player's sum."""

    card: Card | None
    """None for the Guess Whats' bonuses."""
    hits: int
    place: int
    """It is counted once the video has come this far."""
    label: str


class Screenplay(NamedTuple):
    number: int
    title: Title
    star: int
    clips: int
    """The length of the whole chain."""
    scenes: tuple[Scene, ...]
    sums: tuple[tuple[Term, ...], ...]
    banks: tuple[int, ...]

    @property
    def hits(self) -> int:
        return self.scenes[-1].total


def screenplay_of(event: events.Scored, names: list[str]) -> Screenplay:
    video = event.video
    clips = [_clip(video, tally) for tally in _highlights(video)]
    return Screenplay(
        number=event.number,
        title=title_of(video, event.earlier),
        star=video.star,
        clips=len(video.shots),
        scenes=(*clips, _finale(event, clips[-1], names[video.star])),
        sums=tuple(_terms(video, earnings) for earnings in event.earnings),
        banks=tuple(earnings.bank for earnings in event.earnings),
    )


def _highlights(video: Video) -> list[Tally]:
    """Everybody's most painful clip, and then the most painful of the rest."""
    by_pain = sorted(video.tallies(), key=lambda tally: -video.decks.ideas[tally.idea].wince)
    best = {tally.owner: tally for tally in reversed(by_pain) if tally.owner is not None}
    return sorted(sorted(by_pain, key=lambda tally: tally not in best.values())[:MOST_CLIPS])


def _clip(video: Video, tally: Tally) -> Scene:
    idea = video.decks.ideas[tally.idea]
    so_far = video.tallies()[: tally.place + 1]
    return Scene(
        card=idea,
        place=tally.place,
        owner=tally.owner,
        performer=video.star if tally.owner is None else tally.owner,
        set=set_of(idea),
        gag=gag_of(idea),
        noise=noise_of(idea),
        use=idea.right[0],
        subtitle=joke_of(idea),
        wince=idea.wince,
        hits=0 if tally.owner is None else tally.hits,
        total=sum(each.hits for each in so_far if each.owner is not None),
        comments=(comment_on(idea, video),),
    )


def _finale(event: events.Scored, last: Scene, star: str) -> Scene:
    """The star meets the last Guess What. If the ideas ran out first, the last one bows again."""
    video, total = event.video, sum(earnings.total for earnings in event.earnings)
    finale = last._replace(
        place=len(video.shots),
        owner=None,
        performer=video.star,
        gag=FINALE,
        noise=tr("CUT!"),
        use=Use.PUBLICITY,
        wince=0,
        hits=total - last.total,
        total=total,
        comments=closing_comments(video, event.earlier, star),
    )
    if (outcome := last_outcome(video)) is None:
        return finale
    card = video.decks.guess_whats[video.flipped[-1]]
    kinds = {effect.kind for effect in outcome.effects}
    if EffectKind.FATAL in kinds:
        gag = FINALE._replace(ending=Stance.GHOST, sound="knell")
        finale = finale._replace(gag=gag, noise=tr("R.I.P."), use=Use.ACCIDENT)
    elif EffectKind.WIPEOUT in kinds and not video.owned(video.star):  # Else it was shrugged off.
        gag = FINALE._replace(ending=Stance.DAZED, sound="wreck")
        finale = finale._replace(gag=gag, noise=tr("WIPEOUT!"), use=Use.ACCIDENT)
    subtitle = joined([translate(card.description), stressed(translate(outcome.punchline))])
    return finale._replace(card=card, subtitle=subtitle)


def _terms(video: Video, earnings: events.Earnings) -> tuple[Term, ...]:
    decks, end = video.decks, len(video.shots)
    terms = [
        Term(decks.ideas[tally.idea], tally.hits, tally.place, _label(video, tally))
        for tally in earnings.ideas
    ]
    for spent in earnings.secrets:
        card = decks.secrets[spent.card]
        terms.append(Term(card, spent.hits, end, name_of(card)))
    if earnings.bonuses:
        terms.append(Term(None, earnings.bonuses, end, tr("Guess Whats")))
    return tuple(terms)


def _label(video: Video, tally: Tally) -> str:
    name = name_of(video.decks.ideas[tally.idea])
    if tally.banned:
        return tr("{name} (banned)", name=name)
    return tr("{name} (doubled)", name=name) if tally.doubled else name

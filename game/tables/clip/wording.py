"""Names, hits and ideas in words, built from the same data that the rules run on."""

from collections.abc import Iterable
from typing import Final

from game.rules.clip.cards import (
    HAZARDS,
    IN_A_SENTENCE,
    ByTheWay,
    Card,
    Idea,
    Tag,
    Use,
)
from game.rules.clip.decks import Decks
from game.rules.clip.video import Video
from game.text import (
    Message,
    Text,
    abbreviated,
    cached_per_language,
    listed,
    listed_or,
    say,
    tr,
    translate,
)

USE_NAMES: Final = {
    Use.PUBLICITY: Message("Publicity"),
    Use.ANATOMY: Message("Anatomy"),
    Use.STUNT: Message("Stunts"),
    Use.ACCIDENT: Message("Accidents"),
    Use.SKILLZ: Message("Mad skillz"),
    Use.MINDBLOWER: Message("Mind blowers"),
}
TAG_NAMES: Final = {
    Tag.FIRE: Message("fire"),
    Tag.VEHICLE: Message("vehicle"),
    Tag.ANIMAL: Message("animal"),
    Tag.BODY: Message("body"),
    Tag.FOOD: Message("food"),
    Tag.OCCULT: Message("occult"),
    Tag.SCIENCE: Message("science"),
    Tag.PLACE: Message("place"),
    Tag.TOOL: Message("tool"),
    Tag.SHOWBIZ: Message("showbiz"),
}


def name_of(card: Card) -> str:
    return translate(card.name)


def phrase_of(idea: Idea) -> str:
    """Such as "a Hammer". "Gravity" is also a name, but other languages give it an article."""
    if idea.phrase == idea.name:
        return translate(idea.phrase, IN_A_SENTENCE)
    return translate(idea.phrase)


def short_hits(hits: int) -> str:
    """Such as "60k" or "1.5M"."""
    return abbreviated(hits, in_millions=hits >= 1_000_000) if hits else "0"


def any_use(uses: Iterable[Use]) -> str:
    return listed_or(USE_NAMES[use] for use in uses)


def all_uses(uses: Iterable[Use]) -> str:
    return listed(USE_NAMES[use] for use in uses)


def subject_name(decks: Decks, subject: str) -> str:
    """The name of the idea, tag or use that a Guess What refers to."""
    if subject in decks.ideas:
        return name_of(decks.ideas[subject])
    return str(TAG_NAMES[Tag(subject)] if subject in TAG_NAMES else USE_NAMES[Use(subject)])


def latest_idea(video: Video, seat: int) -> str:
    """What a seat would give up in a swap, with its hits."""
    shot = video.shots[video.owned(seat)[-1]]
    hits = short_hits(video.worth(shot.idea, shot.boosted))
    return tr("{name} ({hits})", name=name_of(video.decks.ideas[shot.idea]), hits=hits)


def changed_worth(video: Video, idea: str, boosted: bool) -> Text:
    """The sum behind an idea's hits; empty if it scores what is printed on it."""
    if video.is_banned(idea):
        return say("Banned: it scores **nothing** in this video.")
    if boosted or video.is_doubled(idea):
        hits = video.decks.ideas[idea].hits
        return say("Doubled: {hits} × 2 = **{twice}**.", hits=hits, twice=2 * hits)
    return ""


def effect_on_camera(video: Video, seat: int, idea: str) -> str:
    """What playing an idea does to the camera, in a few words."""
    if video.star == seat:
        return tr("You stay on camera")
    return tr("Takes the camera") if video.takes_camera(idea) else tr("You stay off camera")


def doubled(decks: Decks, subject: str) -> Text:
    name = subject_name(decks, subject)
    if subject in decks.ideas:
        return say("In this video, **{name} scores double**.", name=name)
    return say("In this video, **{tag} ideas score double**.", tag=name)


def banned(decks: Decks, subject: str) -> Text:
    name = subject_name(decks, subject)
    if subject in decks.ideas:
        return say("In this video, **{name} scores nothing**.", name=name)
    return say("In this video, **{tag} ideas score nothing**.", tag=name)


@cached_per_language
def joke_of(idea: Idea) -> Text:
    return say("**{name}:** {joke}", name=name_of(idea), joke=translate(idea.joke))


@cached_per_language
def idea_text(idea: Idea) -> str:
    tags = (
        tr("{tag} (hazard)", tag=TAG_NAMES[tag]) if tag in HAZARDS else TAG_NAMES[tag]
        for tag in idea.tags
    )
    return tr(
        "{name}. {hits} hits, Wince {wince}, {tags}. Top: {top}. Right: {right}.",
        name=name_of(idea),
        hits=idea.hits,
        wince=idea.wince,
        tags=listed(tags),
        top=all_uses(idea.top),
        right=all_uses(idea.right),
    )


def tag_and_use(card: ByTheWay) -> dict[str, Message | str]:
    """A fan's tag and a knack's use, as the fields of a sentence."""
    return {
        "tag": TAG_NAMES[card.tag] if card.tag else "",
        "use": USE_NAMES[card.use] if card.use else "",
    }

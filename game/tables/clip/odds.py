"""What the next Guess What may do, counted over the cards that are left."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.clip.cards import EffectKind
from game.rules.clip.rules import LAST_FLIP
from game.rules.clip.video import Video
from game.rules.clip.view import ClipView
from game.text import Text, cached_per_language, joined, percent, say, tr


class Odds(NamedTuple):
    """Each is a number of cards, out of `cards`."""

    cards: int
    bonus: int
    wipeout: int
    death: int
    ending: int

    def chance(self, count: int) -> float:
        return count / max(1, self.cards)

    def rows(self) -> list[tuple[str, int]]:
        return [
            (tr("A bonus for the star"), self.bonus),
            (tr("The star is wiped out"), self.wipeout),
            (tr("The star dies"), self.death),
            (tr("The video ends"), self.ending),
        ]


@cached_per_language
def odds_in_words(odds: Odds) -> Text:
    lines = (
        say(
            "{title}: {count} of {cards} = **{chance}**",
            title=title,
            count=count,
            cards=odds.cards,
            chance=percent(odds.chance(count)),
        )
        for title, count in odds.rows()
    )
    return joined(lines, "\n")


@lru_cache(16)
def next_flip(view: ClipView, video: Video | None = None) -> Odds:
    """The odds if the flip finds `video`, or else the present one."""
    kinds = [{effect.kind for effect in outcome.effects} for outcome in view.forecast(video)]

    def having(*wanted: EffectKind) -> int:
        return sum(not each.isdisjoint(wanted) for each in kinds)

    is_last = len(view.video.flipped) + 1 >= LAST_FLIP
    return Odds(
        cards=len(kinds),
        bonus=having(EffectKind.BONUS),
        wipeout=having(EffectKind.WIPEOUT),
        death=having(EffectKind.FATAL),
        ending=len(kinds) if is_last else having(EffectKind.CUT, EffectKind.FATAL),
    )

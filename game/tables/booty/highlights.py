"""A finished battle's boasts, for the cards beside the podium."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from game.rules.booty.events import Hit
from game.rules.booty.view import BootyView
from game.tables.booty.words import SECTION_NAMES
from game.tables.story import Finish, Highlight, Story
from game.text import tr

_FEWEST_BLOCKS: Final = 3
"""Fewer are nothing to boast of."""


def highlights(story: Story[BootyView], finish: Finish[BootyView]) -> Iterator[Highlight]:
    hits = finish.every(Hit)
    if damaging := [hit for hit in hits if hit.damage]:
        hit = max(damaging, key=lambda hit: hit.damage)
        text = story.about(
            hit.shot.seat,
            "{who} hit {enemy}’s {section} for **{damage} damage**.",
            enemy=story.names[hit.shot.enemy],
            section=SECTION_NAMES[hit.shot.target],
            damage=hit.damage,
        )
        yield Highlight(tr("Heaviest shot"), text, hit.shot.seat)
    blocks = Counter(hit.shot.enemy for hit in hits if not hit.damage)
    if max(blocks.values(), default=0) >= _FEWEST_BLOCKS:
        [(seat, count)] = blocks.most_common(1)
        text = story.about_n(
            seat, "{who} blocked **{count} shot**.", "{who} blocked **{count} shots**.", count
        )
        yield Highlight(tr("Best defence"), text, seat)

"""Describes a turning point by the worst that happened to the ship whose chance fell most."""

from collections import Counter
from typing import Final

from game.rules.booty.events import Died, Finished, Hit, Repaired, Revealed, Sank, Storm, Wrecked
from game.rules.booty.view import BootyView
from game.tables.booty import words
from game.tables.booty.words import SECTION_NAMES, THE_SECTIONS
from game.tables.story import Moment, Story
from game.text import Text, listed, say

_MOST_NAMED: Final = 2
"""More dead than this are counted, to keep the line short."""
_MAIN_SHARE: Final = 0.6
"""A section that took this much of a round's damage stands for it all."""


def turning_point(story: Story[BootyView], moment: Moment[BootyView]) -> Text:
    if moment.has(Revealed) and not moment.has(Hit, Storm, Repaired):
        return _plans_revealed(story, moment)
    seat, sinkings = moment.loser, moment.every(Sank)
    for end in moment.every(Finished):
        if end.last_down is not None:
            return story.caption(end)
    if len(sinkings) > 1:
        return say("{who} **sank together**.", who=story.listed(each.seat for each in sinkings))
    if sinkings:
        return story.caption(sinkings[0])
    if deaths := [death for death in moment.every(Died) if death.seat == seat]:
        death = max(deaths, key=lambda each: len(each.crew))
        section = THE_SECTIONS[death.section]
        if len(death.crew) <= _MOST_NAMED:
            crew = words.the_crew(death.crew)
            return story.about(
                seat, "{who} lost **{crew}** on {section}.", crew=crew, section=section
            )
        return story.about_n(
            seat,
            "{who} lost **{count} crewmate** on {section}.",
            "{who} lost **{count} crewmates** on {section}.",
            len(death.crew),
            section=section,
        )
    if wrecks := [wreck.section for wreck in moment.every(Wrecked) if wreck.seat == seat]:
        sections = listed(THE_SECTIONS[section] for section in wrecks)
        return story.about(seat, "{who} **lost {sections}**.", sections=sections)
    return _hull_lost(story, moment)


def _plans_revealed(story: Story[BootyView], moment: Moment[BootyView]) -> Text:
    """The shots are counted at their odds from here, before any die is rolled."""
    fought, seat = moment.every(Revealed)[0].round, moment.loser
    guns = Counter(shot.target for shot in fought.shots if shot.enemy == seat)
    if not guns:
        return story.about(moment.gainer, "{who} **outguessed** the others.")
    [(at, count)] = guns.most_common(1)
    if at is fought.deployments[seat].captains_post:
        return story.about_n(
            seat,
            "{count} gun took aim at {who}’s **captain**.",
            "{count} guns took aim at {who}’s **captain**.",
            count,
        )
    return story.about_n(
        seat,
        "{count} gun took aim at {who}’s **{section}**.",
        "{count} guns took aim at {who}’s **{section}**.",
        count,
        section=SECTION_NAMES[at],
    )


def _hull_lost(story: Story[BootyView], moment: Moment[BootyView]) -> Text:
    seat = moment.loser
    hull = moment.view.ships[seat].hull
    # Read backwards, so that each section keeps the hull that it had before its first hit.
    before = {
        hit.shot.target: hit.hull_before
        for hit in reversed(moment.every(Hit))
        if hit.shot.enemy == seat and hit.hull_before > hull[hit.shot.target]
    }
    if not before:
        return story.about(moment.gainer, "{who}’s ship **came through** the round.")
    at = min(before, key=lambda section: hull[section] / before[section])
    lost = sum(before[section] - hull[section] for section in before)
    if before[at] - hull[at] < _MAIN_SHARE * lost:
        return story.about_n(
            seat,
            "{who} lost **{hull} hull** from {count} section.",
            "{who} lost **{hull} hull** from {count} sections.",
            len(before),
            hull=lost,
        )
    return story.about(
        seat,
        "{who}’s {section} fell from **{before} hull to {after}**.",
        section=SECTION_NAMES[at],
        before=before[at],
        after=hull[at],
    )

"""What turned a battle: the worst that befell the ship whose chance fell most."""

from typing import Final

from game.rules.booty.events import Died, Hit, Sank, Wrecked
from game.rules.booty.view import BootyView
from game.tables.booty import words
from game.tables.story import Moment, Story
from game.text import Text, listed, say

_MAIN_SHARE: Final = 0.6
"""A section that took this much of a round's damage stands for it all."""


def turning_point(story: Story[BootyView], moment: Moment[BootyView]) -> Text:
    seat, sinkings = moment.loser, moment.every(Sank)
    if len(sinkings) > 1:
        return say("{who} **sank together**.", who=story.listed(each.seat for each in sinkings))
    if sinkings:
        return story.caption(sinkings[0])
    if deaths := [death for death in moment.every(Died) if death.seat == seat]:
        death = max(deaths, key=lambda each: len(each.crew))
        crew = words.the_crew(death.crew) if len(death.crew) < 3 else f"{len(death.crew)} hands"
        return story.about(seat, "{who} lost the {at} and **{crew}**.", at=death.section, crew=crew)
    if wrecks := [wreck.section for wreck in moment.every(Wrecked) if wreck.seat == seat]:
        return story.about(seat, "{who} **lost the {at}**.", at=listed(wrecks))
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
        text = "{who} lost **{lost} hull** over {count} sections."
        return story.about(seat, text, lost=lost, count=len(before))
    text = "{who}’s {at} fell from **{before} hull to {after}**."
    return story.about(seat, text, at=at, before=before[at], after=hull[at])

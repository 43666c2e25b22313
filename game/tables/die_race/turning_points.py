"""Names the event that moved the chances to win, for the coach's list of turning points."""

from game.rules.die_race.events import Drew, Exploded, Rolled, Sprinted
from game.rules.die_race.pieces import Die, longest
from game.rules.die_race.view import Phase, RaceView
from game.tables.die_race import phrases
from game.tables.story import Moment, Story, lead_of
from game.text import Text


def turning_point(story: Story[RaceView], moment: Moment[RaceView]) -> Text:
    match moment.events:
        case [_, Exploded() as bomb, *_]:
            return _bomb(story, moment, bomb)
        case [Rolled() as roll]:
            return _roll(story, moment, roll)
        case [Sprinted(seat, sprint)]:
            return story.about_n(
                seat,
                "{who} chose to move only **{count} space**.",
                "{who} chose to move only **{count} spaces**.",
                sprint.spaces,
            )
        case [Drew(seat, Die.FUEL), *_]:
            return story.about(seat, "{who} drew fuel, and **no bomb** came.")
    return story.caption(moment.events[0]) if moment.events else ""


def _roll(story: Story[RaceView], moment: Moment[RaceView], roll: Rolled) -> Text:
    spaces, dice = longest(moment.view.sprints()).spaces, phrases.dice(roll.tank.size)
    if moment.helped(roll.seat):
        return story.about_n(
            roll.seat,
            "{who} got **{count} space** from {dice}.",
            "{who} got **{count} spaces** from {dice}.",
            spaces,
            dice=dice,
        )
    return story.about_n(
        roll.seat,
        "{who} got **only {count} space** from {dice}.",
        "{who} got **only {count} spaces** from {dice}.",
        spaces,
        dice=dice,
    )


def _bomb(story: Story[RaceView], moment: Moment[RaceView], bomb: Exploded) -> Text:
    """A bomb burns fuel, ends a turn and shortens the race. Any of them may be what mattered."""
    view, gainer, number = moment.view, moment.gainer, bomb.number
    lost, lead = bomb.losses[moment.loser], lead_of(view.distances, gainer)
    if lost > bomb.losses[gainer] + (lead > 0):
        return story.about_n(
            moment.loser,
            "Bomb {number} cost {who} **{count} die**.",
            "Bomb {number} cost {who} **{count} dice**.",
            lost,
            number=number,
        )
    if view.phase is Phase.OVER:
        if lead > 0:
            return story.about(gainer, "The race ended with {who} **{gap} ahead**.", gap=lead)
        return story.about(gainer, "The last bomb gave {who} the win by the **tie rule**.")
    if lead <= 0:
        return story.about(bomb.seat, "Bomb {number} cost {who} **a turn**.", number=number)
    if number == view.rules.last_bomb:
        return story.about(
            gainer, "Heat {heat} ended with {who} **{gap} ahead**.", heat=view.heat - 1, gap=lead
        )
    return story.about(
        gainer, "Bomb {number} went off with {who} **{gap} ahead**.", number=number, gap=lead
    )

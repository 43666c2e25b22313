"""What turned a race."""

from game.rules.die_race.events import Drew, Exploded, Rolled, Sprinted
from game.rules.die_race.pieces import longest
from game.rules.die_race.rules import LAST_BOMB
from game.rules.die_race.view import RaceView
from game.tables.story import Moment, Story, lead_of
from game.text import Text, say
from game.ui.words import dice


def turning_point(story: Story[RaceView], moment: Moment[RaceView]) -> Text:
    match moment.events:
        case [_, Exploded() as bomb, *_]:
            return _bomb(story, moment, bomb)
        case [Rolled(seat, tank)]:
            text = (
                "{who} sprinted **{spaces}**"
                if moment.helped(seat)
                else "{who} sprinted **only {spaces}**"
            )
            spaces = longest(moment.view.sprints()).spaces
            return story.about(seat, text + " with {dice}.", spaces=spaces, dice=dice(tank.size))
        case [Sprinted(seat, sprint)]:
            text = "{who} picked a sprint of only **{spaces}**."
            return story.about(seat, text, spaces=sprint.spaces)
        case [Drew(seat, "fuel"), *_]:
            return story.about(seat, "{who} drew fuel, and **no bomb** came.")
    return story.caption(moment.events[0]) if moment.events else ""


def _bomb(story: Story[RaceView], moment: Moment[RaceView], bomb: Exploded) -> Text:
    """A bomb burns fuel, ends a turn and shortens the race. Any of them may be what mattered."""
    name = "The last bomb" if bomb.number == LAST_BOMB else f"Bomb {bomb.number}"
    lost, lead = bomb.losses[moment.loser], lead_of(moment.view.distances, moment.gainer)
    if lost > bomb.losses[moment.gainer] + (lead > 0):
        text = "{name} cost {loser} **{lost}**."
    elif lead > 0:
        text = "{name} came with {gainer} **{lead} ahead**."
    elif bomb.number == LAST_BOMB:
        text = "{name} gave {gainer} the win by the **tie rule**."
    else:
        text = "{name} cost {drawer} **the turn**."
    loser, gainer, drawer = (story.names[s] for s in (moment.loser, moment.gainer, bomb.seat))
    return say(
        text, name=name, loser=loser, gainer=gainer, drawer=drawer, lost=dice(lost), lead=lead
    )

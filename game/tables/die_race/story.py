"""A race in words."""

from collections.abc import Sequence
from typing import Final

from game.catalogue import Progress
from game.rules.core import Event
from game.rules.die_race.events import Blasted, Drew, Exploded, Finished, Held, Rolled, Sprinted
from game.rules.die_race.pieces import Sprint, Tank
from game.rules.die_race.rules import LAST_BOMB
from game.rules.die_race.view import Phase, RaceView
from game.tables.die_race import advice
from game.tables.die_race.turning_points import turning_point
from game.tables.story import Finish, Line, Moment, Part, Story
from game.text import Text, listed, percent, say
from game.ui.words import counted, dice

DIE_NAMES: Final = {
    "fuel": "fuel",
    "bomb": "a bomb",
    "nitrous": "Nitrous",
    "solar": "a Solar Fuel Cell",
    "dynamite": "Dynamite",
}
_PHASE_NAMES: Final = {
    Phase.DRAW: "Draw",
    Phase.IN_BAG: "Draw",
    Phase.BLAST: "Dynamite",
    Phase.DECIDE: "Hold or sprint",
    Phase.ROLL: "Sprint",
    Phase.PICK: "Sprint",
    Phase.OVER: "Race over",
}


def sum_of(sprint: Sprint) -> str:
    return f"{sprint.value} × {sprint.showing} × {sprint.dice} = {sprint.spaces}"


def sum_in_words(sprint: Sprint) -> Text:
    return say(
        "Value **{s.value}** × **{s.showing}** showing it × **{s.dice}** rolled = **{s.spaces}**",
        s=sprint,
    )


def contents(tank: Tank) -> str:
    kinds = zip(tank, ("fuel", "Solar", "Nitrous"), strict=True)
    return listed(f"{count} {kind}" for count, kind in kinds if count) or "nothing"


class RaceStory(Story[RaceView]):
    def tell(self, event: Event) -> Line | None:
        match event:
            case Drew(seat, kind):
                return self.line(seat, "{who} drew **{die}**.", die=DIE_NAMES[kind])
            case Exploded(_, number, losses):
                costs = [f"{self.names[s]} {dice(lost)}" for s, lost in enumerate(losses) if lost]
                text = "**Bomb {n} of {last}** cost {costs}."
                return Line(
                    None, say(text, n=number, last=LAST_BOMB, costs=listed(costs) or "nothing")
                )
            case Blasted(seat, victim, lost):
                text = "{who} blew **{lost}** out of {victim}’s tank."
                return self.line(seat, text, lost=dice(lost), victim=self.names[victim])
            case Held(seat, count):
                return self.line(seat, "{who} held **{dice}**.", dice=dice(count))
            case Rolled(seat, tank, values):
                shown = ", ".join([*map(str, values), *["Nitrous"] * tank.nitrous])
                return self.line(seat, "{who} sprinted and rolled **{shown}**.", shown=shown)
            case Sprinted(seat, sprint, start):
                text = "{who} moved **{sum}**, to {end}."
                return self.line(seat, text, sum=sum_of(sprint), end=start + sprint.spaces)
            case Finished(winner, by_tie_rule):
                how = " by the tie rule" if by_tie_rule else ""
                return self.line(winner, "{who} **won the race**{how}.", how=how)
        return None

    def progress(self, view: RaceView) -> Progress:
        return Progress("turn", view.turn)

    def status(self, view: RaceView) -> str:
        return f"{self.progress_label(view)} · {_PHASE_NAMES[view.phase]}"

    def public_scores(self, view: RaceView) -> Sequence[int | None]:
        return view.distances

    def position(self, view: RaceView) -> list[Text]:
        return [
            *(
                f"{name} is at {distance}, with {contents(tank)} in the tank."
                for name, distance, tank in zip(self.names, view.distances, view.tanks, strict=True)
            ),
            f"{view.bombs_drawn} of {LAST_BOMB} bombs have gone off.",
            f"The bag holds {dice(view.bag.size)}.",
            f"The bomb risk is {percent(view.bag.bomb_risk())}.",
            *(f"Value {s.value} moves {s.spaces}." for s in view.sprints()),
        ]

    def step(self, view: RaceView, moves: Sequence[str]) -> str:
        verb, _, number = moves[0].partition(" ")
        match verb:
            case "hold":
                return f"Hold {dice(view.tanks[view.driver].size)}"
            case "sprint":
                return f"Sprint with {dice(view.tanks[view.driver].size)}"
            case "blast":
                return f"Blast {self.names[int(number)]}"
            case "pick":
                return f"Pick {number}"
        return "Draw a die"

    def reason(self, view: RaceView, moves: Sequence[str]) -> Text:
        return advice.reason(view, moves[0])

    def is_exact(self, view: RaceView) -> bool:
        return view.rules.is_plain_duel

    def turning_point(self, moment: Moment[RaceView]) -> Text:
        return turning_point(self, moment)

    def ending(self, finish: Finish[RaceView]) -> Text:
        if not finish.margin:
            text = "First place was **tied at {best}**, so {who} wins for drawing the third bomb."
        else:
            text = "The third bomb ended the race with {who} **{lead}** ahead."
        best, lead = max(finish.scores), counted(finish.margin, "space")
        return self.about(finish.winners[0], text, best=best, lead=lead)

    def tally(self, finish: Finish[RaceView], seat: int) -> list[Part]:
        return [
            Part(event.sprint.spaces, dice(event.sprint.dice), sum_in_words(event.sprint))
            for event in finish.every(Sprinted)
            if event.seat == seat
        ]

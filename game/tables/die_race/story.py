"""A race in words: the log, the status line, speech, hints and the results."""

from collections.abc import Sequence
from typing import Final

from game.catalogue import Progress
from game.rules.core import Event
from game.rules.die_race.events import (
    Blasted,
    Drew,
    Exploded,
    Finished,
    HeatBegan,
    HeatEnded,
    Held,
    Rolled,
    Sprinted,
)
from game.rules.die_race.moves import Blast, Hold, Pick, StartSprint, parse_move
from game.rules.die_race.pieces import Die, Sprint
from game.rules.die_race.rules import RaceRules
from game.rules.die_race.view import Phase, RaceView
from game.tables.die_race import advice, comparison, phrases
from game.tables.die_race.heats import sprints_by_heat
from game.tables.die_race.highlights import highlights
from game.tables.die_race.recap import recap
from game.tables.die_race.rule_tips import rule_tips
from game.tables.die_race.turning_points import turning_point
from game.tables.story import Finish, Highlight, Line, Moment, News, Part, RuleTip, Story, lead_of
from game.text import Message, Text, joined, listed, percent, say, tr, tr_n

_DRAWS: Final = {
    Die.FUEL: Message("{who} drew **fuel**."),
    Die.BOMB: Message("{who} drew **a bomb**."),
    Die.NITROUS: Message("{who} drew **Nitrous**."),
    Die.SOLAR: Message("{who} drew **a Solar Fuel Cell**."),
    Die.DYNAMITE: Message("{who} drew **Dynamite**."),
}


class RaceStory(Story[RaceView]):
    rules: RaceRules

    def tell(self, event: Event) -> Line | None:
        match event:
            case Drew(seat, kind):
                return Line(seat, _DRAWS[kind].say(who=self.names[seat]))
            case Exploded():
                return Line(None, self._explosion(event))
            case Blasted(seat, victim, lost):
                return self.line_n(
                    seat,
                    "{who} blew **{count} die** out of {victim}’s tank.",
                    "{who} blew **{count} dice** out of {victim}’s tank.",
                    lost,
                    victim=self.names[victim],
                )
            case Held(seat, dice):
                return self.line_n(
                    seat, "{who} held **{count} die**.", "{who} held **{count} dice**.", dice
                )
            case Rolled():
                return self._roll(event)
            case Sprinted(seat, sprint, start=0):
                return self.line(seat, "{who} moved **{sum}**.", sum=phrases.sprint_sum(sprint))
            case Sprinted(seat, sprint, start):
                moved, end = phrases.sprint_sum(sprint), start + sprint.spaces
                return self.line(seat, "{who} moved **{sum}**, to {end}.", sum=moved, end=end)
            case HeatEnded():
                return Line(None, self._end_of_heat(event))
            case HeatBegan(heat, starter):
                return self.line(
                    starter, "{who} starts **heat {heat}** with a full bag.", heat=heat
                )
            case Finished(winner, by_tie_rule=True):
                return self.line(winner, "{who} **won the race** by the tie rule.")
            case Finished(winner):
                return self.line(winner, "{who} **won the race**.")
        return None

    def recap(self, events: Sequence[Event]) -> list[News]:
        return recap(self, events)

    def rule_tips(self, view: RaceView) -> list[RuleTip]:
        return rule_tips(view)

    def progress(self, view: RaceView) -> Progress:
        return Progress("turn" if self.rules.heats == 1 else f"heat-{view.heat}", view.turn)

    def status(self, view: RaceView) -> str:
        parts = [self._heat(view), tr("Turn {number}", number=view.turn), _phase_name(view.phase)]
        return str(joined(parts, " · "))

    def public_scores(self, view: RaceView) -> Sequence[int | None]:
        return view.distances

    def position(self, view: RaceView) -> list[Text]:
        return [
            *(self._vehicle(view, seat) for seat in range(self.rules.players)),
            tr_n(
                "{count} of {last} bombs has gone off.",
                "{count} of {last} bombs have gone off.",
                view.bombs_drawn,
                last=self.rules.last_bomb,
            ),
            tr("The bag holds {dice}.", dice=phrases.dice(view.bag.size)),
            tr("The bomb risk is {risk}.", risk=percent(view.bag.bomb_risk())),
            *(
                tr("Value {value} moves {spaces}.", value=sprint.value, spaces=sprint.spaces)
                for sprint in view.sprints()
            ),
        ]

    def step(self, view: RaceView, moves: Sequence[str]) -> str:
        match parse_move(moves[0]):
            case Hold():
                return tr_n("Hold {count} die", "Hold {count} dice", view.tank.size)
            case StartSprint():
                return tr_n("Sprint with {count} die", "Sprint with {count} dice", view.tank.size)
            case Blast(victim):
                return tr("Blast {who}", who=self.names[victim])
            case Pick(value):
                return tr("Pick {value}", value=value)
            case _:
                return tr("Draw a die")

    def reason(self, view: RaceView, moves: Sequence[str]) -> Text:
        fact = advice.reason(view, parse_move(moves[0]), self.names)
        # Nobody needs telling that the only move, or the longest sprint, is sure to be right.
        if view.phase is Phase.DECIDE and self.is_exact(view):
            return joined([fact, tr("This advice is exact.")])
        return fact

    def objection(self, view: RaceView, made: Sequence[str], better: Sequence[str]) -> Text:
        return comparison.objection(view, parse_move(made[0]), parse_move(better[0]), self.names)

    def is_exact(self, view: RaceView) -> bool:
        return self.rules.is_plain_duel

    def turning_point(self, moment: Moment[RaceView]) -> Text:
        return turning_point(self, moment)

    def ending(self, finish: Finish[RaceView]) -> Text:
        [winner] = finish.winners
        if not finish.margin:
            return self.about(
                winner,
                "First place was **tied at {best}**, so {who} wins for drawing the last bomb.",
                best=max(finish.scores),
            )
        return self.about_n(
            winner,
            "The last bomb ended the race with {who} **{count} space** ahead.",
            "The last bomb ended the race with {who} **{count} spaces** ahead.",
            finish.margin,
        )

    def tally(self, finish: Finish[RaceView], seat: int) -> list[Part]:
        """The sprints of a single heat, or else the heats."""
        heats = sprints_by_heat(finish, seat)
        if len(heats) > 1:
            return [_heat_part(heat, sprints) for heat, sprints in enumerate(heats, 1)]
        return [
            Part(sprint.spaces, phrases.dice(sprint.dice), phrases.explained_sprint_sum(sprint))
            for sprint in heats[0]
        ]

    def highlights(self, finish: Finish[RaceView]) -> list[Highlight]:
        return list(highlights(self, finish))

    def _roll(self, event: Rolled) -> Line:
        seat, values = event.seat, listed(event.values)
        if not event.tank.nitrous:
            return self.line(seat, "{who} sprinted and rolled **{values}**.", values=values)
        if not event.values:
            return self.line(seat, "{who} sprinted on **Nitrous alone**.")
        return self.line_n(
            seat,
            "{who} sprinted with **{count} Nitrous** and rolled **{values}**.",
            "{who} sprinted with **{count} Nitrous** and rolled **{values}**.",
            event.tank.nitrous,
            values=values,
        )

    def _explosion(self, event: Exploded) -> Text:
        bomb = say(
            "**Bomb {number} of {last}** went off.", number=event.number, last=self.rules.last_bomb
        )
        losses = [
            self.about_n(seat, "{who} lost {count} die.", "{who} lost {count} dice.", lost)
            for seat, lost in enumerate(event.losses)
            if lost
        ]
        return joined([bomb, *(losses or [tr("Nobody lost any dice.")])])

    def _end_of_heat(self, event: HeatEnded) -> Text:
        leader = event.distances.index(max(event.distances))
        if lead := lead_of(event.distances, leader):
            return self.about(
                leader, "Heat {heat} ended with {who} **{gap} ahead**.", heat=event.heat, gap=lead
            )
        return say("Heat {heat} ended with first place **tied**.", heat=event.heat)

    def _heat(self, view: RaceView) -> str:
        if self.rules.heats == 1:
            return ""
        return tr("Heat {heat} of {heats}", heat=view.heat, heats=self.rules.heats)

    def _vehicle(self, view: RaceView, seat: int) -> Text:
        at, tank = view.distances[seat], view.tanks[seat]
        if not tank.size:
            return self.about(seat, "{who} is at {at}, with an empty tank.", at=at)
        dice = phrases.contents(tank)
        return self.about(seat, "{who} is at {at}, with {dice} in the tank.", at=at, dice=dice)


def _phase_name(phase: Phase) -> str:
    match phase:
        case Phase.DRAW | Phase.IN_BAG:
            return phrases.draw_label()
        case Phase.BLAST:
            return tr("Dynamite")
        case Phase.DECIDE:
            return tr("Hold or sprint")
        case Phase.ROLL | Phase.PICK:
            return phrases.sprint_label()
        case Phase.OVER:
            return tr("Race over")


def _heat_part(heat: int, sprints: Sequence[Sprint]) -> Part:
    tip = joined(map(phrases.explained_sprint_sum, sprints), "\n") or tr("No sprint in this heat.")
    return Part(sum(sprint.spaces for sprint in sprints), tr("Heat {heat}", heat=heat), tip)

"""A battle in words."""

from collections.abc import Sequence
from typing import Final

from game.catalogue import Progress
from game.rules.booty.events import (
    Died,
    Disclosed,
    Finished,
    Hit,
    Mustered,
    Repaired,
    RoundBegan,
    Sank,
    Storm,
    Wrecked,
)
from game.rules.booty.pieces import CREW, SECTIONS, Phase
from game.rules.booty.rules import BootyRules
from game.rules.booty.view import BootyView
from game.rules.core import Event
from game.tables.booty import advice, words
from game.tables.booty.turning_points import turning_point
from game.tables.story import Finish, Line, Moment, Part, Story
from game.text import Text, listed, say
from game.ui.words import counted

_PHASE_NAMES: Final = {
    Phase.DEPLOY: "Deploy",
    Phase.AIM: "Aim",
    Phase.FIRE: "Fire",
    Phase.OVER: "Battle over",
}


class BootyStory(Story[BootyView]):
    rules: BootyRules

    def tell(self, event: Event) -> Line | None:
        match event:
            case Mustered(musters):
                hats = [
                    f"{name}’s {muster.captain}"
                    for name, muster in zip(self.names, musters, strict=True)
                    if muster
                ]
                return Line(None, say("**Captains were sighted** on {hats}.", hats=listed(hats)))
            case Disclosed():
                return self._disclosure(event)
            case Hit(shot, _, damage):
                verb = "hit" if damage else "glanced off"
                return self.line(
                    shot.seat,
                    "{who}’s {cannon} cannon {verb} {enemy}’s {target}: **{sum} = {damage}**.",
                    cannon=shot.section,
                    verb=verb,
                    enemy=self.names[shot.enemy],
                    target=shot.target,
                    sum=words.hit_sum(event),
                    damage=damage,
                )
            case Wrecked(seat, section, by_storm):
                how = " by the storm" if by_storm else ""
                return self.line(seat, "{who}’s **{at} was destroyed**{how}.", at=section, how=how)
            case Storm(damage):
                return Line(None, say("**The storm** took {n} hull from every section.", n=damage))
            case Repaired(seat, section, _, before, after):
                text = "{who}’s crew **repaired {n} hull** on the {at}."
                return self.line(seat, text, n=after - before, at=section)
            case Died(seat, section, crew):
                text = "{who} lost **{crew}** with the {at}."
                return self.line(seat, text, crew=words.the_crew(crew), at=section)
            case Sank(seat):
                return self.line(seat, "{who}’s ship **sank**, {why}.", why=words.fate(event))
            case RoundBegan(number) if number == self.rules.storm_warning_round:
                return Line(
                    None,
                    say(
                        "**The sky darkened:** a storm breaks in round {n}.",
                        n=self.rules.storm_round,
                    ),
                )
            case Finished(winners, all_sank):
                who = self.listed(winners)
                text = "{who} **shared the win**." if all_sank else "{who} **kept the booty**."
                return Line(None if all_sank else winners[0], say(text, who=who))
        return None

    def progress(self, view: BootyView) -> Progress:
        return Progress("round", view.round)

    def status(self, view: BootyView) -> str:
        return f"{self.progress_label(view)} · {_PHASE_NAMES[view.phase]}"

    def public_scores(self, view: BootyView) -> Sequence[int | None]:
        return [sum(ship.hull) for ship in view.ships]

    def position(self, view: BootyView) -> list[Text]:
        lines: list[Text] = []
        for seat, name in enumerate(self.names):
            lines += _ship_in_words(view, seat, name)
        if view.storm:
            lines.append(f"The storm takes {view.storm} hull from every section this round.")
        elif view.is_storm_near:
            lines.append(f"A storm breaks in round {self.rules.storm_round}.")
        return lines

    def step(self, view: BootyView, moves: Sequence[str]) -> str:
        return advice.step(view, moves, self.names)

    def reason(self, view: BootyView, moves: Sequence[str]) -> Text:
        return advice.reason(view, moves, self.names)

    def objection(self, view: BootyView, made: Sequence[str], better: Sequence[str]) -> Text:
        return advice.objection(view, made, better, self.names)

    def turning_point(self, moment: Moment[BootyView]) -> Text:
        return turning_point(self, moment)

    def ending(self, finish: Finish[BootyView]) -> Text:
        who, last = self.listed(finish.winners), finish.every(Sank)[-1]
        if not finish.view.afloat:
            text = "{who} **sank together** in round {n}, and share the win."
            return say(text, who=who, n=finish.view.round)
        text = "{loser}’s ship sank in round {n} {why}, leaving {who} **the last afloat**."
        return say(
            text, loser=self.names[last.seat], n=finish.view.round, why=words.fate(last), who=who
        )

    def tally(self, finish: Finish[BootyView], seat: int) -> list[Part]:
        hull = finish.view.ships[seat].hull
        return [
            Part(hull[section], str(section), f"The {section} had {hull[section]} hull left.")
            for section in SECTIONS
        ]

    def _disclosure(self, event: Disclosed) -> Line:
        spared = event.aims.spared
        mercies = [] if spared is None else [f"spared {self.names[spared]}"]
        if held := sum(order.target is None for order in event.aims.orders):
            mercies.append(f"held {counted(held, 'shot')}")
        text = "**{who}** had {places}" + (". {who} {mercies}." if mercies else ".")
        return self.line(
            event.seat, text, places=words.places(event.deployment), mercies=listed(mercies)
        )


def _ship_in_words(view: BootyView, seat: int, name: str) -> list[Text]:
    ship, plan, muster = view.ships[seat], view.deployments[seat], view.musters[seat]
    if not ship.is_afloat:
        return [f"{name}’s ship has sunk."]
    hulls = listed(f"{section} {ship.hull[section] or 'destroyed'}" for section in SECTIONS)
    lines: list[Text] = [f"{name}’s hull: {hulls}."]
    if dead := [crew for crew in CREW if crew not in ship.crew]:
        lines.append(f"Dead: {words.the_crew(dead)}.")
    if plan and (places := words.places(plan)):
        lines.append(f"Crew: {places}.")
    elif muster:
        heads = listed(
            f"{n} on the {at}" for at, n in zip(SECTIONS, muster.counts, strict=True) if n
        )
        lines.append(f"Heads: {heads}. The captain is on the {muster.captain}.")
    return lines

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
    last_round_fought,
)
from game.rules.booty.options import HULL_TIEBREAK
from game.rules.booty.pieces import CREW, SECTIONS, Phase
from game.rules.booty.rules import BootyRules
from game.rules.booty.view import BootyView
from game.rules.core import Event
from game.tables.booty import advice, comparison, words
from game.tables.booty.highlights import highlights
from game.tables.booty.recap import recap
from game.tables.booty.rule_tips import rule_tips
from game.tables.booty.turning_points import turning_point
from game.tables.booty.words import SECTION_NAMES, THE_SECTIONS
from game.tables.story import Finish, Highlight, Line, Moment, News, Part, RuleTip, Story
from game.text import Message, Text, joined, listed, say, tr

_PHASE_NAMES: Final = {
    Phase.DEPLOY: Message("Deploy"),
    Phase.AIM: Message("Aim"),
    Phase.FIRE: Message("Fire"),
    Phase.OVER: Message("Battle over"),
}


class BootyStory(Story[BootyView]):
    rules: BootyRules

    def tell(self, event: Event) -> Line | None:
        match event:
            case Mustered():
                return self._sighting(event)
            case Disclosed():
                return self._disclosure(event)
            case Hit():
                return self._hit(event)
            case Wrecked(seat, section, by_storm):
                name = SECTION_NAMES[section]
                if by_storm:
                    return self.line(
                        seat, "The storm **destroyed {who}’s {section}**.", section=name
                    )
                return self.line(seat, "{who}’s **{section} was destroyed**.", section=name)
            case Storm(damage):
                text = say("**The storm** took {hull} hull from every section.", hull=damage)
                return Line(None, text)
            case Repaired(seat, section, _, before, after):
                return self.line(
                    seat,
                    "{who}’s crew **repaired {hull} hull** on {section}.",
                    hull=after - before,
                    section=THE_SECTIONS[section],
                )
            case Died(seat, section, crew):
                return self.line(
                    seat,
                    "{who} lost **{crew}** on {section}.",
                    crew=words.the_crew(crew),
                    section=THE_SECTIONS[section],
                )
            case Sank(seat, lost_captain=True):
                return self.line(seat, "{who}’s ship **went down** with its captain.")
            case Sank(seat, wrecks=wrecks):
                return self.line_n(
                    seat,
                    "{who}’s ship **sank**, with {count} section destroyed.",
                    "{who}’s ship **sank**, with {count} sections destroyed.",
                    wrecks,
                )
            case RoundBegan(number) if number == self.rules.storm_warning_round:
                text = say(
                    "**The sky darkened.** A storm will break in round {number}.",
                    number=self.rules.storm_round,
                )
                return Line(None, text)
            case Finished(last_down=int(seat)):
                return self.line(seat, "{who} **went down last**, and kept the booty.")
            case Finished(winners, all_sank=True):
                return Line(None, say("{who} **shared the win**.", who=self.listed(winners)))
            case Finished(winners):
                return self.line(winners[0], "{who} **kept the booty**.")
        return None

    def recap(self, events: Sequence[Event]) -> list[News]:
        return recap(self, events)

    def rule_tips(self, view: BootyView) -> list[RuleTip]:
        return list(rule_tips(view))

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
            lines.append(
                tr("The storm takes {hull} hull from every section this round.", hull=view.storm)
            )
        elif view.is_storm_near:
            lines.append(tr("A storm breaks in round {number}.", number=self.rules.storm_round))
        if view.is_storm_near and self.rules.has_hull_tiebreak:
            lines.append(HULL_TIEBREAK.on.tr())
        return lines

    def step(self, view: BootyView, moves: Sequence[str]) -> str:
        return advice.step(view, moves, self.names)

    def reason(self, view: BootyView, moves: Sequence[str]) -> Text:
        return advice.reason(view, moves, self.names)

    def objection(self, view: BootyView, made: Sequence[str], better: Sequence[str]) -> Text:
        return comparison.objection(view, made, better, self.names)

    def turning_point(self, moment: Moment[BootyView]) -> Text:
        return turning_point(self, moment)

    def ending(self, finish: Finish[BootyView]) -> Text:
        who, last, number = self.listed(finish.winners), finish.every(Sank)[-1], finish.view.round
        if not finish.view.afloat and len(finish.winners) == 1:
            runner_up = finish.every(Sank)[-2].seat
            return say(
                "{who} **went down last** in round {number}, with {hull} hull left to {loser}’s"
                " {less}.",
                who=who,
                number=number,
                hull=finish.scores[last.seat],
                loser=self.names[runner_up],
                less=finish.scores[runner_up],
            )
        if not finish.view.afloat:
            return say(
                "{who} **sank together** in round {number}, and share the win.",
                who=who,
                number=number,
            )
        fields = {"who": who, "loser": self.names[last.seat], "number": number}
        if last.lost_captain:
            return say(
                "{loser}’s captain went down in round {number}, leaving {who} **the last afloat**.",
                **fields,
            )
        return say(
            "{loser}’s ship broke up in round {number}, leaving {who} **the last afloat**.",
            **fields,
        )

    def highlights(self, finish: Finish[BootyView]) -> list[Highlight]:
        return list(highlights(self, finish))

    def fate(self, finish: Finish[BootyView], seat: int) -> str:
        if seat in finish.view.afloat:
            return ""
        if any(end.last_down == seat for end in finish.every(Finished)):
            return tr("Last to sink")
        return tr("Sunk, round {number}", number=last_round_fought(finish.view.history, seat))

    def tally(self, finish: Finish[BootyView], seat: int) -> list[Part]:
        return [
            Part(
                hull,
                SECTION_NAMES[section].tr(),
                tr("{hull} hull was left on {section}.", hull=hull, section=THE_SECTIONS[section]),
            )
            for section, hull in zip(SECTIONS, finish.view.ships[seat].hull, strict=True)
        ]

    def _sighting(self, event: Mustered) -> Line:
        places = listed(
            tr("{who}’s {section}", who=name, section=SECTION_NAMES[muster.captain])
            for name, muster in zip(self.names, event.musters, strict=True)
            if muster
        )
        return Line(None, say("**Captains were sighted** on {places}.", places=places))

    def _disclosure(self, event: Disclosed) -> Line:
        seat, aims = event.seat, event.aims
        sentences = [
            self.about(seat, "**{who}** had {places}.", places=words.places(event.deployment))
        ]
        if aims.spared is not None:
            sentences.append(
                self.about(seat, "{who} spared {enemy}.", enemy=self.names[aims.spared])
            )
        if held := sum(order.target is None for order in aims.orders):
            sentences.append(
                self.about_n(seat, "{who} held {count} shot.", "{who} held {count} shots.", held)
            )
        return Line(seat, joined(sentences))

    def _hit(self, hit: Hit) -> Line:
        shot = hit.shot
        fields = {
            "cannon": words.CANNON_NAMES[shot.section],
            "enemy": self.names[shot.enemy],
            "section": SECTION_NAMES[shot.target],
            "sum": words.hit_sum(hit),
            "damage": hit.damage,
        }
        if hit.damage:
            return self.line(
                shot.seat,
                "{who}’s {cannon} hit {enemy}’s {section}: **{sum} = {damage}**.",
                **fields,
            )
        return self.line(
            shot.seat,
            "{who}’s {cannon} glanced off {enemy}’s {section}: **{sum} = {damage}**.",
            **fields,
        )


def _ship_in_words(view: BootyView, seat: int, name: str) -> list[Text]:
    ship, plan, muster = view.ships[seat], view.deployments[seat], view.musters[seat]
    if not ship.is_afloat:
        return [tr("{who}’s ship has sunk.", who=name)]
    hulls = listed(
        tr("{section} {hull}", section=SECTION_NAMES[section], hull=hull)
        if hull
        else tr("{section} destroyed", section=SECTION_NAMES[section])
        for section, hull in zip(SECTIONS, ship.hull, strict=True)
    )
    lines: list[Text] = [tr("{who}’s hull: {sections}.", who=name, sections=hulls)]
    if dead := [crew for crew in CREW if crew not in ship.crew]:
        lines.append(tr("Dead: {crew}.", crew=words.the_crew(dead)))
    if plan and (places := words.places(plan)):
        lines.append(tr("Crew: {places}.", places=places))
    elif muster:
        counts = listed(
            tr("{count} on {section}", count=count, section=THE_SECTIONS[section])
            for section, count in zip(SECTIONS, muster.counts, strict=True)
            if count
        )
        lines.append(tr("Crew: {places}.", places=counts))
        lines.append(tr("The captain is on {section}.", section=THE_SECTIONS[muster.captain]))
    return lines

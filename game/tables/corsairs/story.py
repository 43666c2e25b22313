"""A game on the atoll in words."""

from collections.abc import Sequence

from game.catalogue import Progress
from game.rules.core import Event
from game.rules.corsairs import events
from game.rules.corsairs.atoll import DOCKS, NAMES, SPOTS, is_one_island
from game.rules.corsairs.components import GOODS, Phase, score_of, stacks_in
from game.rules.corsairs.rules import CorsairsRules, Galleon
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import advice, comparison, names, tips
from game.tables.corsairs.highlights import highlights
from game.tables.corsairs.recap import recap
from game.tables.corsairs.rule_tips import rule_tips
from game.tables.corsairs.turning_points import turning_point
from game.tables.story import Finish, Highlight, Line, Moment, News, Part, RuleTip, Story
from game.text import Text, joined, listed, say, tr, tr_n


class CorsairsStory(Story[CorsairsView]):
    rules: CorsairsRules

    def tell(self, event: Event) -> Line | None:
        match event:
            case events.Dealt(seat, int(card)):
                goods = names.wish_list(card)
                return self.line(seat, "{who} drew a wish list of **{goods}**.", goods=goods)
            case events.Sailed() | events.Walked():
                return self._tell_travel(event)
            case events.Dug(seat, spot, item):
                tile, island = names.one(item), names.place(spot)
                return self.line(
                    seat, "{who} dug up **{tile}** on {island}.", tile=tile, island=island
                )
            case events.Marked(spot):
                return Line(None, tips.about_mark(spot))
            case events.Drank(seat, _, points):
                return self.line_n(
                    seat,
                    "{who} drank rum to reach **{count} attack point**.",
                    "{who} drank rum to reach **{count} attack points**.",
                    points,
                )
            case events.Sold():
                return self._tell_sale(event)
            case events.Fought():
                return self._tell_fight(event)
            case events.Stole(seat, victim, item):
                return self.line(
                    seat,
                    "{who} stole **{tile}** from {victim}, who went on guard.",
                    tile=names.one(item),
                    victim=self.names[victim],
                )
            case events.Plundered(seat, gold=gold, chests_left=0):
                return self.line(
                    seat,
                    "{who} plundered the last chest, **{gold} gold**, and the galleon sailed away.",
                    gold=gold,
                )
            case events.Plundered(seat, gold=gold):
                return self.line(seat, "{who} plundered a chest of **{gold} gold**.", gold=gold)
            case events.Repaired(seat, gold) if gold:
                return self.line(seat, "{who} paid **{gold} gold** for repairs.", gold=gold)
            case events.Rested(seat, unused):
                return self.line_n(
                    seat,
                    "{who} ended the turn with {count} action to spare.",
                    "{who} ended the turn with {count} actions to spare.",
                    unused,
                )
            case events.Finished(winners, scores):
                who, total = self.listed(winners), scores[winners[0]].total
                if len(winners) > 1:
                    return Line(
                        None,
                        say("{who} **shared the win with {total} gold**.", who=who, total=total),
                    )
                return Line(None, say("{who} **won with {total} gold**.", who=who, total=total))
        return None

    def recap(self, events: Sequence[Event]) -> list[News]:
        return recap(self, events)

    def rule_tips(self, view: CorsairsView) -> list[RuleTip]:
        return list(rule_tips(view))

    def progress(self, view: CorsairsView) -> Progress:
        return Progress("round", view.round)

    def status(self, view: CorsairsView) -> str:
        when = self.progress_label(view)
        if tips.deadline(view):
            when = tr("Round {number} of {last}", number=view.round, last=self.rules.last_round)
        if view.phase is Phase.OVER:
            note = tr("Game over")
        elif view.bag:
            note = tr_n("{count} tile in the bag", "{count} tiles in the bag", view.bag)
        else:
            note = tr("The bag is empty")
        return str(joined([when, note], " · "))

    def public_scores(self, view: CorsairsView) -> Sequence[int | None]:
        ranges = [pirate.score_range() for pirate in view.pirates]
        return [least if least == most else None for least, most in ranges]

    def position(self, view: CorsairsView) -> list[Text]:
        spots = listed(names.exact_place(spot) for spot in SPOTS if view.is_open(spot))
        lines = [
            self.about_n(
                view.mover,
                "{who} has {count} action left.",
                "{who} has {count} actions left.",
                view.actions,
            ),
            *(self._describe_pirate(view, seat) for seat in range(view.players)),
            *map(_describe_galleon, view.galleons()),
            tr("Open spots: {spots}.", spots=spots) if spots else tr("No spot is open."),
            tr_n(
                "{count} of the 8 pieces has been dug.",
                "{count} of the 8 pieces have been dug.",
                len(view.dug_pieces),
            ),
        ]
        if view.cross is not None:
            lines.append(tr("The X is on {island}.", island=names.exact_place(view.cross)))
        return lines

    def step(self, view: CorsairsView, moves: Sequence[str]) -> str:
        return advice.describe_step(view, moves, self.names)

    def reason(self, view: CorsairsView, moves: Sequence[str]) -> Text:
        return advice.reason(view, moves)

    def objection(self, view: CorsairsView, made: Sequence[str], better: Sequence[str]) -> Text:
        return comparison.objection(view, made, better, self.names)

    def turning_point(self, moment: Moment[CorsairsView]) -> Text:
        return turning_point(self, moment)

    def highlights(self, finish: Finish[CorsairsView]) -> list[Highlight]:
        return list(highlights(self, finish))

    def ending(self, finish: Finish[CorsairsView]) -> Text:
        who, best = self.listed(finish.winners), max(finish.scores)
        if finish.view.buried_pieces:
            cause = tr("Time ran out after round {number}.", number=self.rules.last_round)
        else:
            cause = tr("The eighth piece ended the game.")
        if len(finish.winners) > 1:
            result = say("{who} were **level** on gold and on pieces.", who=who)
        elif not finish.margin:
            result = say(
                "It was **tied at {best}**, and {who} held more pieces.", who=who, best=best
            )
        else:
            result = say("{who} was **{lead} gold** ahead.", who=who, lead=finish.margin)
        return joined([cause, result])

    def tally(self, finish: Finish[CorsairsView], seat: int) -> list[Part]:
        pirate = finish.view.pirates[seat]
        sources = tr(
            "{start} at the start + {sold} from sales + {raided} from galleons"
            " − {repairs} for repairs",
            start=self.rules.start_gold[seat],
            sold=sum(e.sale.gold for e in finish.every(events.Sold) if e.seat == seat),
            raided=sum(e.gold for e in finish.every(events.Plundered) if e.seat == seat),
            repairs=sum(e.gold for e in finish.every(events.Repaired) if e.seat == seat),
        )
        parts = [Part(pirate.gold, tr("gold"), sources)]
        for item, count in stacks_in(pirate.hold or ()).items():
            each = score_of(0, (item,)).total
            if item in GOODS:
                tip = tr("Unsold, so at half its value: {count} × {each}", count=count, each=each)
                parts.append(Part(count * each, names.stack(item, count), tip))
            else:
                parts.append(Part(count * each, names.pieces(count), f"{count} × {each}"))
        return parts

    def _tell_travel(self, event: events.Sailed | events.Walked) -> Line | None:
        """A trip is told where it lands or stops, and not space by space."""
        is_landing = isinstance(event, events.Walked) and event.start == event.ship
        if event.actions_left and not is_landing and event.end not in DOCKS:
            return None
        seat, place = event.seat, names.place(event.end)
        match event:
            case events.Sailed(with_captain=True):
                return self.line(seat, "{who} sailed to {place}.", place=place)
            case events.Sailed():
                return self.line(seat, "{who} sent the ship to {place}.", place=place)
            case events.Walked() if event.end == event.ship:
                return self.line(seat, "{who} went back aboard.")
        if is_one_island(event.start, event.end):
            return self.line(seat, "{who} walked to another spot on {island}.", island=place)
        if is_landing:
            return self.line(seat, "{who} went ashore at {place}.", place=place)
        return self.line(seat, "{who} walked on to {place}.", place=place)

    def _tell_sale(self, event: events.Sold) -> Line:
        seat, sale = event.seat, event.sale
        tiles = names.stack(sale.item, sale.tiles)
        if not sale.bonus:
            return self.line(
                seat, "{who} sold {tiles} for **{gold} gold**.", tiles=tiles, gold=sale.gold
            )
        return self.line(
            seat,
            "{who} sold {tiles} for **{gold} gold**, including a bonus of {bonus}.",
            tiles=tiles,
            gold=sale.gold,
            bonus=sale.tiles * sale.bonus,
        )

    def _tell_fight(self, event: events.Fought) -> Line:
        seat, victim = event.seat, event.attack.victim
        if victim is None:
            attack = self.about(seat, "{who} attacked a galleon.")
        else:
            attack = self.about(seat, "{who} attacked {victim}.", victim=self.names[victim])
        rolls, target = listed(event.rolls), event.attack.target
        if event.won:
            roll = say("Needed {target}+, rolled {rolls}: **a hit**.", target=target, rolls=rolls)
        else:
            roll = say("Needed {target}+, rolled {rolls}: **a miss**.", target=target, rolls=rolls)
        return Line(seat, joined([attack, roll]))

    def _describe_pirate(self, view: CorsairsView, seat: int) -> Text:
        pirate = view.pirates[seat]
        belongings = self.about(
            seat,
            "{who} has {gold} gold and {points}, and holds {hold}.",
            gold=pirate.gold,
            points=names.attack_points(pirate.points),
            hold=tips.hold_contents(view, seat),
        )
        ship, captain = map(names.exact_place, pirate.position)
        if pirate.is_aboard:
            where = tr("Ship and captain: {ship}.", ship=ship)
        else:
            where = tr("Ship: {ship}. Captain: {captain}.", ship=ship, captain=captain)
        wishes = "" if pirate.card is None else tips.about_wish_list(pirate.card)
        return joined([belongings, where, wishes, tips.about_guard(view, seat)])


def _describe_galleon(galleon: Galleon) -> str:
    return tr_n(
        "A galleon with {count} chest is at {space}, bound for {next}.",
        "A galleon with {count} chests is at {space}, bound for {next}.",
        galleon.chests,
        space=NAMES[galleon.space],
        next=NAMES[galleon.course[-1]],
    )

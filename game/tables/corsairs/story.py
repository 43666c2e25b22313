"""A game on the atoll in words."""

from collections.abc import Sequence

from game.catalogue import Progress
from game.rules.core import Event
from game.rules.corsairs import events
from game.rules.corsairs.atoll import DOCKS, NAMES
from game.rules.corsairs.components import CARDS, GOODS, Phase, score_of
from game.rules.corsairs.rules import CorsairsRules
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import advice, names, notes
from game.tables.corsairs.names import place
from game.tables.corsairs.turning_points import turning_point
from game.tables.story import Finish, Line, Moment, Part, Story
from game.text import Text, joined, listed, say
from game.ui.words import counted


class CorsairsStory(Story[CorsairsView]):
    rules: CorsairsRules

    def tell(self, event: Event) -> Line | None:
        match event:
            case events.Dealt(seat, card) if card is not None:
                text = "{who} drew a wish list of **{goods}**."
                return self.line(seat, text, goods=listed(CARDS[card]))
            case events.Sailed() | events.Walked():
                return self._tell_travel(event)
            case events.Dug(seat, spot, item):
                text = "{who} dug up **{find}** on {at}."
                return self.line(seat, text, find=names.tile(item), at=place(spot))
            case events.Marked(spot):
                text = "**X marks the spot:** the last piece lies on {at}."
                return Line(None, say(text, at=place(spot)))
            case events.Drank(seat, _, points):
                return self.line(seat, "{who} drank rum, up to **{n} attack points**.", n=points)
            case events.Sold(seat, _, sale):
                text = "{who} sold {tiles} for **{gold} gold**{why}."
                why = f" ({sale.value} + {sale.bonus} each)" if sale.bonus else ""
                sold = names.tiles(sale.item, sale.tiles)
                return self.line(seat, text, tiles=sold, gold=sale.gold, why=why)
            case events.Fought(seat, _, attack, rolls):
                return self.line(
                    seat,
                    "{who} attacked {victim}, needed {n}+ and rolled {rolls}: **{result}**.",
                    victim="a galleon" if attack.victim is None else self.names[attack.victim],
                    n=attack.target,
                    rolls=", ".join(map(str, rolls)),
                    result="a hit" if event.won else "beaten off",
                )
            case events.Stole(seat, victim, item):
                text = "{who} stole **{tile}** from {victim}, who went on guard."
                return self.line(seat, text, tile=names.tile(item), victim=self.names[victim])
            case events.Plundered():
                last = "" if event.chests_left else ", and the empty galleon sailed away"
                text = "{who} plundered a chest of **{gold} gold**{last}."
                return self.line(event.seat, text, gold=event.gold, last=last)
            case events.Repaired(seat, gold) if gold:
                return self.line(seat, "{who} paid **{gold} gold** for repairs.", gold=gold)
            case events.Rested(seat, unused):
                text = "{who} ended the turn with {unused} to spare."
                return self.line(seat, text, unused=counted(unused, "action"))
            case events.Finished(winners, scores):
                who, total = self.listed(winners), scores[winners[0]].total
                return Line(None, say("{who} **won with {total}**.", who=who, total=total))
        return None

    def progress(self, view: CorsairsView) -> Progress:
        return Progress("round", view.round)

    def status(self, view: CorsairsView) -> str:
        if view.phase is Phase.OVER:
            return f"{self.progress_label(view)} · Game over"
        bag = f"{counted(view.bag, 'tile')} in the bag" if view.bag else "The bag is empty"
        limit = f" of {self.rules.last_round}" if notes.deadline(view) else ""
        return f"{self.progress_label(view)}{limit} · {bag}"

    def public_scores(self, view: CorsairsView) -> Sequence[int | None]:
        ranges = [pirate.score_range() for pirate in view.pirates]
        return [least if least == most else None for least, most in ranges]

    def position(self, view: CorsairsView) -> list[Text]:
        open_spots = [spot for spot, opens in view.opens if opens <= view.turn]
        return [
            f"{self.names[view.mover]}: {counted(view.actions, 'action')} left.",
            *(self._describe(view, seat) for seat in range(view.players)),
            *(
                f"A galleon with {counted(galleon.chests, 'chest')} is at {NAMES[galleon.space]},"
                f" bound for {NAMES[galleon.course[-1]]}."
                for galleon in view.galleons()
            ),
            f"Open spots: {listed(map(_whereabouts, open_spots)) or 'none'}.",
            f"{len(view.dug_pieces)} of the 8 pieces have been dug.",
            *([] if view.cross is None else [f"The X is on {_whereabouts(view.cross)}."]),
        ]

    def step(self, view: CorsairsView, moves: Sequence[str]) -> str:
        return advice.order(view, moves, self.names)

    def reason(self, view: CorsairsView, moves: Sequence[str]) -> Text:
        return advice.reason(view, moves)

    def objection(self, view: CorsairsView, made: Sequence[str], better: Sequence[str]) -> Text:
        return advice.objection(view, made, better)

    def turning_point(self, moment: Moment[CorsairsView]) -> Text:
        return turning_point(self, moment)

    def ending(self, finish: Finish[CorsairsView]) -> Text:
        who = self.listed(finish.winners)
        cause = (
            f"Round {self.rules.last_round}" if finish.view.buried_pieces else "The eighth piece"
        )
        if len(finish.winners) > 1:
            text = "{cause} ended the game with {who} **level** on gold and on pieces."
        elif not finish.margin:
            text = "{cause} ended the game **tied at {best}**, and {who} held more pieces."
        else:
            text = "{cause} ended the game with {who} **{lead} gold** ahead."
        return say(text, cause=cause, who=who, best=max(finish.scores), lead=finish.margin)

    def tally(self, finish: Finish[CorsairsView], seat: int) -> list[Part]:
        pirate = finish.view.pirates[seat]
        sold = sum(e.sale.gold for e in finish.every(events.Sold) if e.seat == seat)
        raided = sum(e.gold for e in finish.every(events.Plundered) if e.seat == seat)
        repairs = sum(e.gold for e in finish.every(events.Repaired) if e.seat == seat)
        start = pirate.gold - sold - raided + repairs
        sources = f"{start} at the start + {sold} from sales + {raided} from galleons"
        parts = [Part(pirate.gold, "gold", f"{sources} − {repairs} for repairs")]
        for item, count in names.stacks(pirate.hold or ()).items():
            each = score_of(0, (item,)).total
            if item in GOODS:
                tip = f"Unsold, so at half its value: {count} × {each}"
                parts.append(Part(count * each, names.tiles(item, count), tip))
            else:
                parts.append(Part(count * each, counted(count, "piece"), f"{count} × {each}"))
        return parts

    def _tell_travel(self, event: events.Sailed | events.Walked) -> Line | None:
        """A trip is told where it lands or stops, and not space by space."""
        is_landing = isinstance(event, events.Walked) and event.start == event.ship
        if event.actions_left and not is_landing and event.end not in DOCKS:
            return None
        if isinstance(event, events.Walked) and event.end == event.ship:
            text = "{who} went back aboard."
        elif isinstance(event, events.Sailed):
            text = "{who} sailed to {at}." if event.with_captain else "{who} sent the ship to {at}."
        elif names.is_one_island(event.start, event.end):
            text = "{who} walked to another spot on {at}."
        else:
            text = "{who} went ashore at {at}." if is_landing else "{who} walked on to {at}."
        return self.line(event.seat, text, at=place(event.end))

    def _describe(self, view: CorsairsView, seat: int) -> Text:
        pirate = view.pirates[seat]
        captain = "aboard" if pirate.is_aboard else f"at {_whereabouts(pirate.captain)}"
        wishes = "" if pirate.card is None else f"Wish list: {listed(CARDS[pirate.card])}."
        facts = (
            f"{self.names[seat]}: {pirate.gold} gold, {counted(pirate.points, 'attack point')},"
            f" holding {notes.about_hold(view, seat)}. The ship is at {_whereabouts(pirate.ship)},"
            f" and the captain is {captain}."
        )
        return joined([facts, wishes, notes.about_guard(view, seat)])


def _whereabouts(space: int) -> str:
    return f"{place(space)} ({NAMES[space]})"

"""The Last Castle in words: the log, the status line, hints and results."""

from collections.abc import Sequence
from typing import Final

from game.catalogue import Progress
from game.rules.castle import events
from game.rules.castle.moves import (
    BeginMausoleum,
    Build,
    Decline,
    Discard,
    PlaceChapel,
    Reject,
    Take,
    parse_move,
)
from game.rules.castle.pieces import CHAPEL, Phase
from game.rules.castle.rules import CastleRules
from game.rules.castle.view import CastleView
from game.rules.core import Event
from game.tables.castle import advice, comparison, words
from game.tables.castle.highlights import highlights
from game.tables.castle.recap import recap
from game.tables.castle.rule_tips import rule_tips
from game.tables.castle.turning_points import turning_point
from game.tables.castle.words import name, names, points
from game.tables.story import Finish, Highlight, Line, Moment, News, Part, RuleTip, Story
from game.text import Text, joined, percent, say_n, tr, tr_n

_RISK_ROUNDS: Final = 3


class CastleStory(Story[CastleView]):
    rules: CastleRules

    def tell(self, event: Event) -> Line | None:
        match event:
            case events.Drew(seat, None):
                return self.line(seat, "{who} drew a card.")
            case events.Drew(seat, str(card)) | events.Offered(seat, str(card)):
                return self.line(seat, "{who} drew the **{card}**.", card=name(card))
            case events.Kept(seat, None):
                return self.line(seat, "{who} drew two cards and kept one.")
            case events.Kept(seat, str(card)):
                return self.line(seat, "{who} kept the **{card}**.", card=name(card))
            case events.Rejected(seat, card):
                return self.line(seat, "{who} put the **{card}** on the pile.", card=name(card))
            case events.DrewNothing(seat):
                return self.line(seat, "{who} found the deck empty.")
            case events.ArchitectDied(seat, number):
                return self._death(seat, number)
            case events.Took(seat, card):
                return self.line(seat, "{who} took the **{card}** from the pile.", card=name(card))
            case events.Built():
                return self._building(event)
            case events.ChapelPlaced(seat, level, worth, score):
                return self.line_n(
                    seat,
                    "{who} placed the **chapel on level {level}** for {count} point,"
                    " and now has {score}.",
                    "{who} placed the **chapel on level {level}** for {count} points,"
                    " and now has {score}.",
                    worth,
                    level=level,
                    score=score,
                )
            case events.Discarded(seat, card):
                return self.line(seat, "{who} discarded the **{card}**.", card=name(card))
            case events.Declined(seat):
                return self.line(seat, "{who} did not begin the Mausoleum.")
            case events.MausoleumBegun(seat, turns):
                return self.line_n(
                    seat,
                    "{who} **began the Mausoleum**, adding {count} last turn.",
                    "{who} **began the Mausoleum**, adding {count} last turns.",
                    len(turns),
                )
            case events.Finished(scores, winners):
                return self._result(winners, max(scores))
        return None

    def recap(self, events: Sequence[Event]) -> list[News]:
        return list(recap(self, events))

    def rule_tips(self, view: CastleView) -> list[RuleTip]:
        return rule_tips(view)

    def progress(self, view: CastleView) -> Progress:
        if view.mausoleum is not None:
            return Progress("mausoleum")
        return Progress("round", (view.turn - 1) // view.players + 1)

    def status(self, view: CastleView) -> str:
        if view.phase is Phase.DEAL:
            return tr("Dealing")
        return str(joined([self.progress_label(view), _news(view)], " · "))

    def public_scores(self, view: CastleView) -> Sequence[int | None]:
        return view.scores()

    def position(self, view: CastleView) -> list[Text]:
        lines = [line for seat in range(view.players) for line in self._seat_position(view, seat)]
        if offered := tuple(card for card in view.offered if card):
            lines.append(tr("Just drawn: {cards}.", cards=names(offered)))
        if view.chapel:
            lines.append(
                tr(
                    "The chapel stands on level {level}: nobody may build higher.",
                    level=view.chapel.level,
                )
            )
        lines.append(
            tr_n("The deck has {count} card.", "The deck has {count} cards.", view.deck_size)
        )
        if view.discards:
            lines.append(
                tr_n(
                    "The discard pile has {count} card, the {top}.",
                    "The discard pile has {count} cards, with the {top} on top.",
                    len(view.discards),
                    top=name(view.discards[-1]),
                )
            )
        else:
            lines.append(tr("The discard pile is empty."))
        return [*lines, self._time_left(view)]

    def step(self, view: CastleView, moves: Sequence[str]) -> str:
        match parse_move(moves[0]):
            case Take():
                return tr("Take the {card}", card=name(view.discards[-1]))
            case Reject(card):
                return tr("Keep the {card}", card=name(view.kept_by_rejecting(card)))
            case Build(card):
                return tr("Build the {card}", card=name(card))
            case Discard(card):
                return tr("Discard the {card}", card=name(card))
            case PlaceChapel(level):
                return tr("Place the chapel on level {level}", level=level)
            case BeginMausoleum():
                return tr("Begin the Mausoleum")
            case Decline():
                return tr("Decline the Mausoleum")
        if not view.deck_size:
            return tr("Go on without a card")
        return tr("Draw two cards") if view.offers_two else tr("Draw a card")

    def reason(self, view: CastleView, moves: Sequence[str]) -> Text:
        return advice.reason(view, parse_move(moves[0]))

    def objection(self, view: CastleView, made: Sequence[str], better: Sequence[str]) -> Text:
        return comparison.objection(view, parse_move(made[0]), parse_move(better[0]))

    def turning_point(self, moment: Moment[CastleView]) -> Text:
        return turning_point(self, moment)

    def ending(self, finish: Finish[CastleView]) -> Text:
        has_mausoleum, best = finish.view.mausoleum is not None, max(finish.scores)
        if not finish.margin and has_mausoleum:
            return say_n(
                "The Mausoleum was finished with first place **tied at {count} point**.",
                "The Mausoleum was finished with first place **tied at {count} points**.",
                best,
            )
        if not finish.margin:
            return say_n(
                "The last architect died with first place **tied at {count} point**.",
                "The last architect died with first place **tied at {count} points**.",
                best,
            )
        if has_mausoleum:
            return self.about_n(
                finish.winners[0],
                "The Mausoleum was finished, and {who} won by **{count} point**.",
                "The Mausoleum was finished, and {who} won by **{count} points**.",
                finish.margin,
            )
        return self.about_n(
            finish.winners[0],
            "The last architect died, and {who} won by **{count} point**.",
            "The last architect died, and {who} won by **{count} points**.",
            finish.margin,
        )

    def tally(self, finish: Finish[CastleView], seat: int) -> list[Part]:
        parts = [
            Part(words.floor_points(floor), name(floor.storey.card), words.floor_sum(floor))
            for floor in finish.view.floors(seat)
        ]
        if (chapel := finish.view.chapel) and chapel.seat == seat:
            parts.append(
                Part(chapel.points, name(CHAPEL), words.chapel_sum(chapel.level, chapel.points))
            )
        return parts

    def highlights(self, finish: Finish[CastleView]) -> list[Highlight]:
        return list(highlights(self, finish))

    def _death(self, seat: int, number: int) -> Line:
        dead, alive = words.architect_name(number), self.rules.architects - number
        if not alive:
            return self.line(seat, "{who} drew the last architect: **{dead} died**.", dead=dead)
        return self.line_n(
            seat,
            "{who} drew an architect: **{dead} died**, and {count} is left.",
            "{who} drew an architect: **{dead} died**, and {count} are left.",
            alive,
            dead=dead,
        )

    def _building(self, built: events.Built) -> Line:
        if built.score == built.points:
            return self.line_n(
                built.seat,
                "{who} built the **{card}** for {count} point.",
                "{who} built the **{card}** for {count} points.",
                built.points,
                card=name(built.card),
            )
        return self.line_n(
            built.seat,
            "{who} built the **{card}** for {count} point, and now has {score}.",
            "{who} built the **{card}** for {count} points, and now has {score}.",
            built.points,
            card=name(built.card),
            score=built.score,
        )

    def _result(self, winners: Sequence[int], best: int) -> Line:
        if not winners[1:]:
            return self.line_n(
                winners[0],
                "{who} **won** with {count} point.",
                "{who} **won** with {count} points.",
                best,
            )
        shared = say_n(
            "{winners} **shared the win** with {count} point each.",
            "{winners} **shared the win** with {count} points each.",
            best,
            winners=self.listed(winners),
        )
        return Line(None, shared)

    def _seat_position(self, view: CastleView, seat: int) -> list[Text]:
        if built := names(view.built(seat)):
            castle = self.about(
                seat,
                "{who}: {points}, with {built} built.",
                points=points(view.score(seat)),
                built=built,
            )
        else:
            castle = self.about(seat, "{who} has built nothing yet.")
        if hand := view.hands[seat]:
            return [castle, tr("In hand: {cards}.", cards=names(hand))]
        if known := view.known[seat]:
            return [castle, tr("Known to be in hand: {cards}.", cards=names(known))]
        return [castle]

    def _time_left(self, view: CastleView) -> Text:
        if view.last_turns():
            return tr("The last turns go to {players}.", players=self.listed(view.last_turns()))
        if not view.architects_alive:
            return tr("All the architects have died.")
        alive = tr_n(
            "{count} architect is left.", "{count} architects are left.", view.architects_alive
        )
        risk = tr_n(
            "The chance that the game ends within {count} round is {risk}.",
            "The chance that the game ends within {count} rounds is {risk}.",
            _RISK_ROUNDS,
            risk=percent(view.end_risk(_RISK_ROUNDS)),
        )
        return joined([alive, risk])


def _news(view: CastleView) -> str:
    if view.phase is Phase.OVER:
        return tr("Game over")
    if view.mausoleum is not None:
        return words.turns_left(len(view.last_turns()))
    if not view.architects_alive:
        return tr("The last architect is dead")
    if view.chapel:
        return tr("Chapel on level {level}", level=view.chapel.level)
    if view.phase is Phase.KEEP:
        return tr("Keep a card")
    return tr("Play a card") if view.phase is Phase.PLAY else tr("Get a card")

"""A game of castles in words."""

from collections.abc import Sequence

from game.catalogue import Progress
from game.rules.castle import events
from game.rules.castle.pieces import ARCHITECTS, Phase
from game.rules.castle.view import CastleView
from game.rules.core import Event
from game.tables.castle import advice, words
from game.tables.castle.turning_points import turning_point
from game.tables.castle.words import ARCHITECT_NAMES, name, names, points
from game.tables.story import Finish, Line, Moment, Part, Story
from game.text import Text, percent, say
from game.ui.words import counted


class CastleStory(Story[CastleView]):
    def tell(self, event: Event) -> Line | None:
        match event:
            case events.Drew(seat, None):
                return self.line(seat, "{who} drew a card.")
            case events.Drew(seat, str(card)):
                return self.line(seat, "{who} drew the **{card}**.", card=name(card))
            case events.DrewNothing(seat):
                return self.line(seat, "{who} found the deck empty.")
            case events.ArchitectDied(seat, number):
                text = "{who} drew an architect: **{dead} died**, {left}."
                alive = ARCHITECTS - number
                left = f"leaving {alive}" if alive else "the last of them"
                return self.line(seat, text, dead=ARCHITECT_NAMES[number - 1], left=left)
            case events.Took(seat, card):
                return self.line(seat, "{who} took the **{card}** from the pile.", card=name(card))
            case events.Built(seat, card, worth, score):
                text = "{who} built the **{card}** for {worth}, making {score}."
                return self.line(seat, text, card=name(card), worth=points(worth), score=score)
            case events.ChapelPlaced(seat, level, worth, score):
                text = "{who} placed the **chapel on level {level}** for {worth}, making {score}."
                return self.line(seat, text, level=level, worth=points(worth), score=score)
            case events.Discarded(seat, card):
                return self.line(seat, "{who} discarded the **{card}**.", card=name(card))
            case events.Declined(seat):
                return self.line(seat, "{who} began no Mausoleum.")
            case events.MausoleumBegun(seat, turns):
                text = "{who} **began the Mausoleum**: {count} turns were left."
                return self.line(seat, text, count=len(turns))
            case events.Finished(scores, winners):
                text = "{who} **{won}** with {best}."
                won = "shared the win" if winners[1:] else "won"
                line = say(text, who=self.listed(winners), won=won, best=points(max(scores)))
                return Line(None if winners[1:] else winners[0], line)
        return None

    def progress(self, view: CastleView) -> Progress:
        if view.mausoleum is not None:
            return Progress("mausoleum")
        return Progress("round", (view.turn - 1) // view.players + 1)

    def status(self, view: CastleView) -> str:
        if view.phase is Phase.OVER:
            news = "Game over"
        elif view.mausoleum is not None:
            news = f"{counted(len(view.last_turns()), 'turn')} left"
        elif view.graveyard == ARCHITECTS:
            news = "The last architect is dead"
        elif view.chapel:
            news = f"Chapel on level {view.chapel.level}"
        else:
            news = "Play a card" if view.phase is Phase.PLAY else "Get a card"
        return "Dealing" if view.phase is Phase.DEAL else f"{self.progress_label(view)} · {news}"

    def public_scores(self, view: CastleView) -> Sequence[int | None]:
        return [view.score(seat) for seat in range(view.players)]

    def position(self, view: CastleView) -> list[Text]:
        lines: list[Text] = []
        for seat, who in enumerate(self.names):
            built = names(view.built(seat)) or "nothing"
            lines.append(f"{who}: {points(view.score(seat))}, with {built} built.")
            if hand := view.hands[seat]:
                lines.append(f"In hand: {names(hand)}.")
            elif view.known[seat]:
                lines.append(f"Known to be in hand: {names(view.known[seat])}.")
        if view.chapel:
            lines.append(f"The chapel stands on level {view.chapel.level}: nobody builds higher.")
        top = f", with the {name(view.discards[-1])} on top" if view.discards else ""
        lines.append(f"The deck holds {view.deck_size}, and the pile {len(view.discards)}{top}.")
        lines.append(f"{view.graveyard} of {ARCHITECTS} architects have died.")
        if view.last_turns():
            lines.append(f"The last turns go to {self.listed(view.last_turns())}.")
        elif view.graveyard < ARCHITECTS:
            lines.append(f"The last is {percent(view.end_risk(3))} likely to die within 3 rounds.")
        return lines

    def step(self, view: CastleView, moves: Sequence[str]) -> str:
        verb, _, card = moves[0].partition(" ")
        match verb:
            case "take":
                return f"Take the {name(view.discards[-1])}"
            case "build" | "discard":
                return f"{verb.title()} the {name(card)}"
            case "chapel":
                return f"Place the chapel on level {card}"
            case "mausoleum":
                return "Begin the Mausoleum"
            case "decline":
                return "Begin no Mausoleum"
        return "Draw a card" if view.deck_size else "Go on without a card"

    def reason(self, view: CastleView, moves: Sequence[str]) -> Text:
        return advice.reason(view, moves[0])

    def objection(self, view: CastleView, made: Sequence[str], better: Sequence[str]) -> Text:
        return advice.objection(view, made[0], better[0])

    def turning_point(self, moment: Moment[CastleView]) -> Text:
        return turning_point(self, moment)

    def ending(self, finish: Finish[CastleView]) -> Text:
        has_mausoleum = finish.view.mausoleum is not None
        end = "The Mausoleum was finished" if has_mausoleum else "The last architect died"
        if not finish.margin:
            best = points(max(finish.scores))
            return say("{end} with first place **tied at {best}**.", end=end, best=best)
        text = "{end}, and {who} won by **{lead}**."
        return self.about(finish.winners[0], text, end=end, lead=points(finish.margin))

    def tally(self, finish: Finish[CastleView], seat: int) -> list[Part]:
        parts = [
            Part(words.floor_points(floor), name(floor.storey.card), words.floor_sum(floor))
            for floor in finish.view.floors(seat)
        ]
        if (chapel := finish.view.chapel) and chapel.seat == seat:
            parts.append(
                Part(chapel.points, "Chapel", words.chapel_sum(chapel.level, chapel.points))
            )
        return parts

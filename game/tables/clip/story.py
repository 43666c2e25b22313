"""A shoot in words."""

from collections.abc import Sequence
from typing import Final

from game.catalogue import Progress
from game.rules.clip import events
from game.rules.clip.cards import EffectKind, Power
from game.rules.clip.decks import BY_THE_WAYS, GUESS_WHATS, IDEAS
from game.rules.clip.phases import GameEnd, HandEnd, Phase
from game.rules.clip.rules import LAST_FLIP
from game.rules.clip.seats import left_of
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.clip import advice, wording
from game.tables.clip.titles import title_of
from game.tables.clip.turning_points import turning_point
from game.tables.clip.wording import thousands
from game.tables.story import Finish, Line, Moment, Part, Story
from game.text import Text, joined, listed, say
from game.ui.words import counted, sentence_case

_HAND_ENDS: Final = {
    HandEnd.CUT: "**Cut!** The video ended.",
    HandEnd.FATAL: "Somebody finally **turned the camera off**.",
    HandEnd.FLAT_BATTERY: "The **battery went flat**, and the video ended.",
    HandEnd.NO_IDEAS: "The crew **ran out of ideas**, and the video ended.",
}
_GAME_ENDS: Final = {
    GameEnd.TARGET: "{who} reached **a million hits**.",
    GameEnd.DEATH: "A death **ended the game**, with {who} in the lead.",
    GameEnd.EMPTY_DECKS: "The **decks ran out**, with {who} in the lead.",
}
_POWERS: Final = {
    Power.WILD: "to play any idea",
    Power.BOOST: "to double this turn’s idea",
    Power.ENCORE: "to take another turn",
    Power.AIM: "to aim the camera",
    Power.SWAP: "to swap ideas",
    Power.SPOILER: "to turn up the next Guess What",
}


class ClipStory(Story[ClipView]):
    def tell(self, event: Event) -> Line | None:
        return self._tell_of_turn(event) or self._tell_of_flip(event) or self._tell_of_end(event)

    def progress(self, view: ClipView) -> Progress:
        return Progress("video", view.hand_number)

    def status(self, view: ClipView) -> str:
        if view.ending:
            phase = "The vow" if view.phase is Phase.VOW else "Game over"
            return f"{self.progress_label(view)} · {phase}"
        return f"{self.progress_label(view)} · first to 1,000,000 hits"

    def public_scores(self, view: ClipView) -> Sequence[int | None]:
        return view.banks

    def position(self, view: ClipView) -> list[Text]:
        video, names = view.video, self.names
        lines: list[Text] = [
            f"{name}: {view.banks[seat]:,} hits banked, and {view.pending(seat):,} in this video."
            for seat, name in enumerate(names)
        ]
        lines += [f"{names[seat]} died." for seat in view.dead]
        if view.ending:
            return lines
        lines.append(f"Dealer: {names[view.dealer]}. On camera: {names[video.star]}.")
        if video.shots:
            chain = (
                f"{IDEAS[idea].name} ({'nobody' if owner is None else names[owner]})"
                for idea, owner, _, _ in video.shots
            )
            lines += [
                f"The chain: {', '.join(chain)}.",
                f"The next clip needs {wording.uses(video.loose_end)}.",
                f"The Wince to beat is {video.bar}.",
                f"{counted(LAST_FLIP - len(video.flipped), 'flip')} left.",
            ]
        for labels, change in ((video.doubled, "double"), (video.banned, "nothing")):
            lines += [f"Now {wording.scoring_change(label, change)}." for label in labels]
        if view.waiting:
            lines.append(joined(["Coming up:", wording.guess_what_text(GUESS_WHATS[view.waiting])]))
        for name, ideas, secrets in zip(names, view.hands, view.secrets, strict=True):
            known = [wording.idea_text(IDEAS[idea]) for idea in ideas if idea]
            known += [wording.secret_text(BY_THE_WAYS[card]) for card in secrets if card]
            lines += [f"Held by {name}:", *known] if known else []
        return lines

    def step(self, view: ClipView, moves: Sequence[str]) -> str:
        return sentence_case(", then ".join(self._order(view, move) for move in moves))

    def reason(self, view: ClipView, moves: Sequence[str]) -> Text:
        return advice.reason(view, moves, self.names)

    def objection(self, view: ClipView, made: Sequence[str], better: Sequence[str]) -> Text:
        return advice.objection(view, made, better, self.names)

    def turning_point(self, moment: Moment[ClipView]) -> Text:
        return turning_point(self, moment)

    def ending(self, finish: Finish[ClipView]) -> Text:
        view, (first, second, *_) = finish.view, finish.view.ranking()
        if len(view.dead) == view.players:
            text = "Everybody died. " + (
                "**{count}** kept the vow of silence."
                if any(view.vows)
                else "Nobody kept silent, so **the most hits** won."
            )
            return say(text, count=counted(sum(view.vows), "ghost"))
        if view.vows:
            text = (
                "{who} died famous, and **kept the vow of silence**."
                if view.vows[0]
                else "{who} died famous but **spoke**, so the win went to {next}."
            )
        elif view.banks[first] == view.banks[second]:
            text = "First place was **tied**, and a tie goes to the last star, then leftwards."
        elif view.dead:
            text = "{dead} died on camera, which left {who} **{lead:,} hits** ahead."
        elif view.ending is GameEnd.TARGET:
            text = "{who} reached a million in {videos}, **{lead:,} hits** ahead."
        else:
            text = "The decks ran out with {who} **{lead:,} hits** ahead."
        return say(
            text,
            who=self.names[first],
            next=self.names[second],
            dead=self.listed(view.dead),
            lead=view.banks[first] - view.banks[second],
            videos=counted(len(view.videos), "video"),
        )

    def tally(self, finish: Finish[ClipView], seat: int) -> list[Part]:
        parts = []
        for scored in finish.every(events.Scored):
            takings = scored.takings[seat]
            sources = (
                ("ideas", sum(tally.hits for tally in takings.ideas)),
                ("By the Ways", sum(spent.hits for spent in takings.secrets)),
                ("Guess Whats", takings.bonuses),
            )
            terms = " + ".join(f"{thousands(hits)} from {name}" for name, hits in sources if hits)
            tip = joined([f"“{title_of(scored.video)}”", terms], "\n")
            parts.append(Part(takings.total, f"Video {scored.number}", tip))
        return parts

    def _tell_of_turn(self, event: Event) -> Line | None:
        match event:
            case events.HandBegan(number, dealer):
                return self.line(dealer, "{who} dealt **video {number}**.", number=number)
            case events.Passed(seat, card, receiver):
                name = BY_THE_WAYS[card].name if card else "a By the Way"
                text = "{who} passed **{name}** to {other}."
                return self.line(seat, text, name=name, other=self.names[receiver])
            case events.Received(seat, str(card), giver):
                text = "{who} got **{name}** from {other}."
                return self.line(seat, text, name=BY_THE_WAYS[card].name, other=self.names[giver])
            case events.Started(idea):
                return Line(None, say("The video opened on **{idea}**.", idea=IDEAS[idea].phrase))
            case events.Reshuffled():
                return Line(None, "The discards became the deck.")
            case events.Played(seat, idea):
                how = f" by {wording.uses(event.links, 'and')}" if event.links else ""
                camera = ", and **took the camera**" if event.star != event.old_star else ""
                text = "{who} chained **{name}**{how} for {hits}" + camera + "."
                return self.line(
                    seat, text, name=IDEAS[idea].name, how=how, hits=thousands(event.hits)
                )
            case events.Discarded(seat, idea):
                return self.line(seat, "{who} discarded **{name}**.", name=IDEAS[idea].name)
            case events.Revealed(seat, card, power, hits):
                text = "{who} revealed **{name}** {why}, and gained {hits}."
                name = BY_THE_WAYS[card].name
                return self.line(seat, text, name=name, why=_POWERS[power], hits=thousands(hits))
            case events.Triggered(seat, card, _, hits):
                text = "**{name}** paid {who} **{hits}** {why}."
                name, why = BY_THE_WAYS[card].name, self._cause(event)
                return self.line(seat, text, name=name, why=why, hits=thousands(hits))
            case events.Aimed(seat, _, star):
                return self.line(
                    seat,
                    "{who} locked the camera on **{star}**.",
                    star="themselves" if star == seat else self.names[star],
                )
            case events.Swapped(seat, target, given, _, taken):
                text = "{who} gave {other} **{given}** and took **{taken}**."
                given, taken = IDEAS[given].name, IDEAS[taken].name
                return self.line(seat, text, other=self.names[target], given=given, taken=taken)
            case events.Spoiled(seat, card):
                text = "{who} turned up **{name}** for the next flip."
                return self.line(seat, text, name=GUESS_WHATS[card].name)
        return None

    def _tell_of_flip(self, event: Event) -> Line | None:
        match event:
            case events.Flipped(card, number):
                text, guess_what = "Flip {number} was **{name}**: “{line}”", GUESS_WHATS[card]
                line = guess_what.outcomes[event.met].punchline
                return Line(None, say(text, number=number, name=guess_what.name, line=line))
            case events.Bonus(seat, hits):
                return self.line(seat, "{who} gained **{hits}** as the star.", hits=thousands(hits))
            case events.Shared(hits):
                return Line(None, say("Everybody gained **{hits}**.", hits=thousands(hits)))
            case events.Doubled(subject) | events.Banned(subject):
                change = "double" if isinstance(event, events.Doubled) else "nothing"
                rule = wording.scoring_change(subject, change)
                return Line(None, say("In this video, **{rule}**.", rule=rule))
            case events.WipedOut(seat, places, hits, shielded):
                text = (
                    "{who} **shrugged off** a wipeout, keeping"
                    if shielded
                    else "{who} **wiped out**, losing"
                )
                ideas = counted(len(places), "idea")
                return self.line(
                    seat, text + " {ideas} worth {hits}.", ideas=ideas, hits=thousands(hits)
                )
            case events.Died(_, True):
                return Line(None, say("**Everybody died.**"))
            case events.Died(seats):
                return self.line(seats[0], "{who} **died on camera**.")
        return None

    def _tell_of_end(self, event: Event) -> Line | None:
        match event:
            case events.HandEnded(reason):
                return Line(None, say(_HAND_ENDS[reason]))
            case events.Scored(_, video, takings):
                paid = zip(self.names, takings, strict=True)
                shares = listed(
                    f"{name} {thousands(each.total)}" for name, each in paid if each.total
                )
                text = "**“{title}”** paid {shares}."
                return Line(None, say(text, title=title_of(video), shares=shares or "nothing"))
            case events.GameEnded(reason, ranking):
                return self.line(ranking[0], _GAME_ENDS[reason])
            case events.Vowed(seat, silent):
                return self.line(seat, "{who} **kept silent**." if silent else "{who} **spoke**!")
            case events.Finished(winners):
                return Line(None, say("**{who}** won.", who=self.listed(winners)))
        return None

    def _cause(self, event: events.Triggered) -> str:
        """Why an automatic power went off."""
        card, cause = BY_THE_WAYS[event.card], event.cause
        ideas = listed(IDEAS[idea].name for idea in cause.ideas)
        other = "" if cause.seat is None else self.names[cause.seat]
        kinds = [effect.kind for effect in cause.outcome.effects] if cause.outcome else []
        match event.power:
            case Power.FAN:
                return f"for owning {counted(len(cause.ideas), f'{card.tag} idea')}: {ideas}"
            case Power.KNACK if card.use:
                return f"for linking {ideas} by {wording.USE_NAMES[card.use]}"
            case Power.STUMPER:
                return f"because {other} discarded instead of following {ideas}"
            case Power.MEDIC:
                return f"because a {'death' if EffectKind.FATAL in kinds else 'wipeout'} came up"
            case Power.SHIELD:
                return "for being the star at a flip with no star bonus"
        return "for ending the video as the star"

    def _order(self, view: ClipView, move: str) -> str:
        """It never ends in a By the Way's name, which may bring its own punctuation."""
        match move.split():
            case ["play" | "discard" as verb, idea]:
                return f"{verb} {IDEAS[idea].name}"
            case ["pass", card]:
                receiver = self.names[left_of(view.turn, view.players)]
                return f"pass {BY_THE_WAYS[card].name} to {receiver}"
            case ["reveal", card]:
                return f"reveal {BY_THE_WAYS[card].name} now"
            case ["reveal", card, target]:
                whom = "yourself" if int(target) == view.turn else self.names[int(target)]
                return f"use {BY_THE_WAYS[card].name} on {whom}"
        return "keep silent" if move == "silence" else "speak"

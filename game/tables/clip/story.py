"""One Clip Wonder in words: the log, the status, hints and the results."""

from collections.abc import Iterator, Sequence
from typing import Final

from game.catalogue import Progress
from game.rules.clip import events
from game.rules.clip.cards import EffectKind, Power
from game.rules.clip.moves import Move, Verb, parse_move
from game.rules.clip.phases import GameEnd, HandEnd, Phase
from game.rules.clip.rules import LAST_FLIP, ClipRules
from game.rules.clip.seats import left_of
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.clip import advice, wording
from game.tables.clip.screenplay.titles import title_of
from game.tables.clip.turning_points import turning_point
from game.tables.clip.wording import name_of, short_hits
from game.tables.story import Finish, Highlight, Line, Moment, Part, Story
from game.text import Message, Text, joined, listed, say, say_n, tr, translate

_HAND_ENDS: Final = {
    HandEnd.CUT: Message("**Cut!** The video ended."),
    HandEnd.FATAL: Message("Somebody finally **turned the camera off**."),
    HandEnd.FLAT_BATTERY: Message("The **battery went flat**, and the video ended."),
    HandEnd.NO_IDEAS: Message("The crew **ran out of ideas**, and the video ended."),
}
_GAME_ENDS: Final = {
    GameEnd.TARGET: Message("{who} reached **{goal} hits**."),
    GameEnd.DEATH: Message("A death **ended the game**, with {who} in the lead."),
    GameEnd.EMPTY_DECKS: Message("The **decks ran out**, with {who} in the lead."),
}
_REVEALS: Final = {
    Power.WILD: Message("{who} revealed **{name}** to play any idea, and gained {hits}."),
    Power.BOOST: Message(
        "{who} revealed **{name}** to double this turn’s idea, and gained {hits}."
    ),
    Power.ENCORE: Message("{who} revealed **{name}** to take another turn, and gained {hits}."),
    Power.AIM: Message("{who} revealed **{name}** to aim the camera, and gained {hits}."),
    Power.SWAP: Message("{who} revealed **{name}** to swap ideas, and gained {hits}."),
    Power.SPOILER: Message(
        "{who} revealed **{name}** to turn up the next Guess What, and gained {hits}."
    ),
}
_TRIGGERS: Final = {
    Power.FAN: Message("**{name}** paid {who} **{hits}** for owning {ideas}."),
    Power.KNACK: Message("**{name}** paid {who} **{hits}** for linking {ideas} by {use}."),
    Power.STUMPER: Message(
        "**{name}** paid {who} **{hits}** because {other} discarded instead of following {ideas}."
    ),
    Power.HAM: Message("**{name}** paid {who} **{hits}** for ending the video as the star."),
    Power.MEDIC: Message("**{name}** paid {who} **{hits}** for being there at a wipeout."),
    Power.SHIELD: Message(
        "**{name}** paid {who} **{hits}** for being the star at a flip with no star bonus."
    ),
}
_MEDIC_AT_DEATH: Final = Message("**{name}** paid {who} **{hits}** for being there at a death.")
_PLAYS: Final = {
    (True, True): Message(
        "{who} chained **{name}** by {uses} for {hits}, and **took the camera**."
    ),
    (True, False): Message("{who} chained **{name}** by {uses} for {hits}."),
    (False, True): Message("{who} chained **{name}** for {hits}, and **took the camera**."),
    (False, False): Message("{who} chained **{name}** for {hits}."),
}
"""By whether the idea linked, and whether it moved the camera."""


def _title(event: events.Scored) -> str:
    return str(title_of(event.video, event.earlier))


class ClipStory(Story[ClipView]):
    rules: ClipRules

    def tell(self, event: Event) -> Line | None:
        return self._tell_of_turn(event) or self._tell_of_flip(event) or self._tell_of_end(event)

    def progress(self, view: ClipView) -> Progress:
        return Progress("video", view.hand_number)

    def status(self, view: ClipView) -> str:
        number = view.hand_number
        if view.phase is Phase.VOW:
            return tr("Video {number} · The vow", number=number)
        if view.ending:
            return tr("Video {number} · Game over", number=number)
        goal = self.rules.hits_to_win
        return tr("Video {number} · first to {goal} hits", number=number, goal=goal)

    def public_scores(self, view: ClipView) -> Sequence[int | None]:
        return view.banks

    def position(self, view: ClipView) -> list[Text]:
        lines = [
            self.about(
                seat,
                "{who}: {banked} hits banked, and {pending} in this video.",
                banked=view.banks[seat],
                pending=view.pending(seat),
            )
            for seat in range(view.players)
        ]
        lines += [self.about(seat, "{who} died.") for seat in view.dead]
        if view.ending:
            return lines
        return [*lines, *self._describe_video(view), *self._describe_hands(view)]

    def step(self, view: ClipView, moves: Sequence[str]) -> str:
        first, *later = map(parse_move, moves)
        return str(joined([self._order(view, first), *(self._then(view, m) for m in later)], ". "))

    def reason(self, view: ClipView, moves: Sequence[str]) -> Text:
        return advice.reason(view, moves, self.names)

    def objection(self, view: ClipView, made: Sequence[str], better: Sequence[str]) -> Text:
        return advice.objection(view, made, better, self.names)

    def turning_point(self, moment: Moment[ClipView]) -> Text:
        return turning_point(self, moment)

    def ending(self, finish: Finish[ClipView]) -> Text:
        view = finish.view
        first, second, *_ = view.ranking()
        lead = view.banks[first] - view.banks[second]
        if view.vows:
            return self._ending_by_vow(view, first, second)
        if not lead:
            return say("First place was **tied**, and a tie goes to the last star, then leftwards.")
        if view.dead:
            return self.about(
                first,
                "{dead} died on camera, which left {who} **{lead} hits** ahead.",
                dead=self.listed(view.dead),
                lead=lead,
            )
        if view.ending is GameEnd.TARGET:
            return self.about_n(
                first,
                "{who} reached {goal} hits in {count} video, and won by **{lead}**.",
                "{who} reached {goal} hits in {count} videos, and won by **{lead}**.",
                len(view.videos),
                goal=self.rules.hits_to_win,
                lead=lead,
            )
        return self.about(first, "The decks ran out with {who} **{lead} hits** ahead.", lead=lead)

    def tally(self, finish: Finish[ClipView], seat: int) -> list[Part]:
        parts = []
        for scored in finish.every(events.Scored):
            earnings = scored.earnings[seat]
            sources = (
                (Message("{hits} from ideas"), sum(tally.hits for tally in earnings.ideas)),
                (Message("{hits} from By the Ways"), sum(each.hits for each in earnings.secrets)),
                (Message("{hits} from Guess Whats"), earnings.bonuses),
            )
            terms = " + ".join(label.tr(hits=short_hits(hits)) for label, hits in sources if hits)
            tip = joined([tr("“{title}”", title=_title(scored)), terms], "\n")
            parts.append(Part(earnings.total, tr("Video {number}", number=scored.number), tip))
        return parts

    def highlights(self, finish: Finish[ClipView]) -> list[Highlight]:
        """The game's videos, each with its star."""
        return [
            Highlight(
                tr(
                    "Video {number} · {hits}",
                    number=scored.number,
                    hits=short_hits(sum(earnings.total for earnings in scored.earnings)),
                ),
                _title(scored),
                scored.video.star,
            )
            for scored in finish.every(events.Scored)
        ]

    def _idea(self, idea: str) -> str:
        return name_of(self.rules.decks.ideas[idea])

    def _secret(self, card: str) -> str:
        return name_of(self.rules.decks.secrets[card])

    def _describe_video(self, view: ClipView) -> Iterator[Text]:
        video, decks = view.video, view.decks
        yield self.about(
            view.dealer, "Dealer: {who}. On camera: {star}.", star=self.names[video.star]
        )
        if video.shots:
            chain = (
                tr("{name} (nobody)", name=self._idea(idea))
                if owner is None
                else tr("{name} ({who})", name=self._idea(idea), who=self.names[owner])
                for idea, owner, _, _ in video.shots
            )
            yield tr("The chain: {clips}.", clips=listed(chain))
            yield tr("The next clip needs {uses}.", uses=wording.any_use(video.loose_end))
            yield tr("The Wince to beat is {bar}.", bar=video.bar)
            yield say_n("{count} flip left.", "{count} flips left.", LAST_FLIP - len(video.flipped))
        yield from (wording.doubled(decks, subject) for subject in video.doubled)
        yield from (wording.banned(decks, subject) for subject in video.banned)
        if view.waiting:
            card = decks.guess_whats[view.waiting]
            yield joined([tr("Coming up:"), wording.guess_what_text(decks, card)])

    def _describe_hands(self, view: ClipView) -> Iterator[Text]:
        for seat in range(view.players):
            known = [wording.idea_text(view.decks.ideas[idea]) for idea in view.known_ideas(seat)]
            known += map(wording.secret_text, view.known_secrets(seat))
            if known:
                yield self.about(seat, "Held by {who}:")
                yield from known

    def _ending_by_vow(self, view: ClipView, first: int, second: int) -> Text:
        if len(view.dead) < view.players:
            if view.vows[0]:
                return self.about(first, "{who} died famous, and **kept the vow of silence**.")
            return self.about(
                first,
                "{who} died famous but **spoke**, so the win went to {other}.",
                other=self.names[second],
            )
        if not any(view.vows):
            return say("Everybody died. Nobody kept silent, so **the most hits** won.")
        return say_n(
            "Everybody died. **{count} ghost** kept the vow of silence.",
            "Everybody died. **{count} ghosts** kept the vow of silence.",
            sum(view.vows),
        )

    def _tell_of_turn(self, event: Event) -> Line | None:
        match event:
            case events.HandBegan(number, dealer):
                return self.line(dealer, "{who} dealt **video {number}**.", number=number)
            case events.Passed(seat, str(card), receiver):
                name, other = self._secret(card), self.names[receiver]
                return self.line(
                    seat, "{who} passed **{name}** to {other}.", name=name, other=other
                )
            case events.Passed(seat, None, receiver):
                other = self.names[receiver]
                return self.line(seat, "{who} passed **a By the Way** to {other}.", other=other)
            case events.Received(seat, str(card), giver):
                name, other = self._secret(card), self.names[giver]
                return self.line(seat, "{who} got **{name}** from {other}.", name=name, other=other)
            case events.Started(idea):
                phrase = translate(self.rules.decks.ideas[idea].phrase)
                return Line(None, say("The video opened on **{phrase}**.", phrase=phrase))
            case events.Reshuffled():
                return Line(None, tr("The discards became the deck."))
            case events.Played(seat, idea, _, links):
                text = _PLAYS[bool(links), event.star != event.old_star].say(
                    who=self.names[seat],
                    name=self._idea(idea),
                    uses=wording.all_uses(links),
                    hits=short_hits(event.hits),
                )
                return Line(seat, text)
            case events.Discarded(seat, idea):
                return self.line(seat, "{who} discarded **{name}**.", name=self._idea(idea))
        return self._tell_of_power(event)

    def _tell_of_power(self, event: Event) -> Line | None:
        match event:
            case events.Revealed(seat, card, power, hits):
                who, name = self.names[seat], self._secret(card)
                return Line(seat, _REVEALS[power].say(who=who, name=name, hits=short_hits(hits)))
            case events.Triggered(seat):
                return Line(seat, self._trigger(event))
            case events.Aimed(seat, _, star) if star == seat:
                return self.line(seat, "{who} locked the camera on **themselves**.")
            case events.Aimed(seat, _, star):
                return self.line(
                    seat, "{who} locked the camera on **{star}**.", star=self.names[star]
                )
            case events.Swapped(seat, target, given, _, taken):
                return self.line(
                    seat,
                    "{who} gave {other} **{given}** and took **{taken}**.",
                    other=self.names[target],
                    given=self._idea(given),
                    taken=self._idea(taken),
                )
            case events.Spoiled(seat, card):
                name = name_of(self.rules.decks.guess_whats[card])
                return self.line(seat, "{who} turned up **{name}** for the next flip.", name=name)
        return None

    def _trigger(self, event: events.Triggered) -> Text:
        """An automatic power, and why it went off."""
        card, cause = self.rules.decks.secrets[event.card], event.cause
        effects = cause.outcome.effects if cause.outcome else ()
        is_fatal = any(effect.kind is EffectKind.FATAL for effect in effects)
        is_medic_at_death = event.power is Power.MEDIC and is_fatal
        return (_MEDIC_AT_DEATH if is_medic_at_death else _TRIGGERS[event.power]).say(
            name=name_of(card),
            who=self.names[event.seat],
            hits=short_hits(event.hits),
            ideas=listed(map(self._idea, cause.ideas)),
            other="" if cause.seat is None else self.names[cause.seat],
            **wording.tag_and_use(card),
        )

    def _tell_of_flip(self, event: Event) -> Line | None:
        decks = self.rules.decks
        match event:
            case events.Flipped(card, number):
                text = say(
                    "Flip {number} was **{name}**: “{punchline}”",
                    number=number,
                    name=name_of(decks.guess_whats[card]),
                    punchline=translate(decks.guess_whats[card].outcomes[event.met].punchline),
                )
                return Line(None, text)
            case events.Bonus(seat, hits):
                return self.line(
                    seat, "{who} gained **{hits}** as the star.", hits=short_hits(hits)
                )
            case events.Shared(hits):
                return Line(None, say("Everybody gained **{hits}**.", hits=short_hits(hits)))
            case events.Doubled(subject):
                return Line(None, wording.doubled(decks, subject))
            case events.Banned(subject):
                return Line(None, wording.banned(decks, subject))
            case events.WipedOut(seat, places, hits, shielded=True):
                return self.line_n(
                    seat,
                    "{who} **shrugged off** a wipeout, keeping {count} idea worth {hits}.",
                    "{who} **shrugged off** a wipeout, keeping {count} ideas worth {hits}.",
                    len(places),
                    hits=short_hits(hits),
                )
            case events.WipedOut(seat, places, hits):
                return self.line_n(
                    seat,
                    "{who} **wiped out**, losing {count} idea worth {hits}.",
                    "{who} **wiped out**, losing {count} ideas worth {hits}.",
                    len(places),
                    hits=short_hits(hits),
                )
            case events.Died(everyone=True):
                return Line(None, say("**Everybody died.**"))
            case events.Died(seats):
                return self.line(seats[0], "{who} **died on camera**.")
        return None

    def _tell_of_end(self, event: Event) -> Line | None:
        match event:
            case events.HandEnded(reason):
                return Line(None, _HAND_ENDS[reason].say())
            case events.Scored():
                return Line(None, self._payout(event))
            case events.GameEnded(reason, (first, *_)):
                who, goal = self.names[first], self.rules.hits_to_win
                return Line(first, _GAME_ENDS[reason].say(who=who, goal=goal))
            case events.Vowed(seat, silent=True):
                return self.line(seat, "{who} **kept silent**.")
            case events.Vowed(seat):
                return self.line(seat, "{who} **spoke**!")
            case events.Finished(winners):
                who = self.listed(winners)
                return Line(
                    None,
                    say_n("**{who}** won.", "**{who}** shared the win.", len(winners), who=who),
                )
        return None

    def _payout(self, event: events.Scored) -> Text:
        title = _title(event)
        shares = [
            # Translators: one of the {shares} that a video paid, such as "Anne 310k".
            tr("{who} {hits}", hits=short_hits(earnings.total), who=name)
            for name, earnings in zip(self.names, event.earnings, strict=False)
            if earnings.total
        ]
        if not shares:
            return say("**“{title}”** paid nothing.", title=title)
        return say("**“{title}”** paid {shares}.", title=title, shares=listed(shares))

    def _order(self, view: ClipView, move: Move) -> str:
        """It never ends in a By the Way's name, which may bring its own punctuation."""
        match move:
            case Move(Verb.PLAY, idea):
                return tr("Play {name}", name=self._idea(idea))
            case Move(Verb.DISCARD, idea):
                return tr("Discard {name}", name=self._idea(idea))
            case Move(Verb.PASS, card):
                receiver = self.names[left_of(view.turn, view.players)]
                return tr("Pass {name} to {who}", name=self._secret(card), who=receiver)
            case Move(Verb.REVEAL, card, None):
                return tr("Reveal {name} now", name=self._secret(card))
            case Move(Verb.REVEAL, card, view.turn):
                return tr("Use {name} on yourself", name=self._secret(card))
            case Move(Verb.REVEAL, card, int(target)):
                return tr("Use {name} on {who}", name=self._secret(card), who=self.names[target])
        return tr("Keep silent") if move.verb is Verb.SILENCE else tr("Speak")

    def _then(self, view: ClipView, move: Move) -> str:
        """The order for a move that follows a reveal."""
        match move:
            case Move(Verb.PLAY, idea):
                return tr("Then play {name}", name=self._idea(idea))
            case Move(Verb.DISCARD, idea):
                return tr("Then discard {name}", name=self._idea(idea))
        return self._order(view, move)

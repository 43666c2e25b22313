"""One Clip Wonder in words: the status, the position, hints and the results."""

from collections.abc import Iterator, Sequence

from game.catalogue import Progress
from game.rules.clip import events
from game.rules.clip.moves import Move, Verb, parse_move
from game.rules.clip.phases import GameEnd, Phase
from game.rules.clip.rules import LAST_FLIP, ClipRules
from game.rules.clip.seats import left_of
from game.rules.clip.view import ClipView
from game.rules.core import Event
from game.tables.clip import advice, comparison, outcome_wording, power_wording, wording
from game.tables.clip.log_lines import line_of, video_title
from game.tables.clip.recap import recap
from game.tables.clip.rule_tips import rule_tips
from game.tables.clip.turning_points import turning_point
from game.tables.clip.wording import name_of, short_hits
from game.tables.story import Finish, Highlight, Line, Moment, News, Part, RuleTip, Story
from game.text import Message, Text, joined, listed, say, say_n, tr


class ClipStory(Story[ClipView]):
    rules: ClipRules

    def tell(self, event: Event) -> Line | None:
        return line_of(self, event)

    def recap(self, events: Sequence[Event]) -> list[News]:
        return recap(self, events)

    def rule_tips(self, view: ClipView) -> list[RuleTip]:
        return list(rule_tips(view))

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
        return comparison.objection(view, made, better, self.names)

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
            tip = joined([tr("“{title}”", title=video_title(scored)), terms], "\n")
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
                video_title(scored),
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
            yield joined([tr("Coming up:"), outcome_wording.guess_what_text(decks, card)])

    def _describe_hands(self, view: ClipView) -> Iterator[Text]:
        for seat in range(view.players):
            known = [wording.idea_text(view.decks.ideas[idea]) for idea in view.known_ideas(seat)]
            known += map(power_wording.secret_text, view.known_secrets(seat))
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

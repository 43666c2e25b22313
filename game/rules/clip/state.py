"""The course of a game: deals, turns and the vow."""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from random import Random
from typing import Final, Self

from game.rules.clip import events, flip, sampling, scoring, secrecy
from game.rules.clip.cards import Power
from game.rules.clip.moves import SILENCE, SPEAK, Verb, parse_move, spell_move
from game.rules.clip.phases import HandEnd, Phase
from game.rules.clip.piles import Piles
from game.rules.clip.position import Position
from game.rules.clip.powers import refusal, targets
from game.rules.clip.rules import IDEAS_DEALT, SECRETS_DEALT, ClipRules
from game.rules.clip.seats import left_of, ranking, turn_order
from game.rules.clip.video import Shot, Video
from game.rules.clip.view import ClipView
from game.rules.core import CHANCE, Log, Viewer, without_one

_GUESS_WHAT_PHASES: Final = (Phase.FLIP, Phase.SPOILER)


class Clip(Position):
    __slots__ = ()

    def __init__(self, rules: ClipRules) -> None:
        self.rules, self.players = rules, rules.players
        self.piles = Piles(rules.decks.ideas, rules.decks.secrets, rules.decks.guess_whats)
        self.banks = [0] * self.players
        self.videos, self.ending, self.dead, self.vows = (), None, (), ()
        self.clear_seats()
        self._begin_hand(dealer=self.players - 1)

    @classmethod
    def sampled_from(cls, view: ClipView, rng: Random) -> Self:
        state = object.__new__(cls)
        sampling.fill_in(state, view, rng)
        return state

    def scores(self) -> list[int]:
        return self.banks.copy()

    def is_private(self) -> bool:
        return self.ending is None

    def odds(self) -> dict[str, float]:
        if self.actor != CHANCE:
            return {}
        verb, deck = self._deck_in_use()
        return dict.fromkeys(self._draws(verb, deck), 1 / len(deck))

    def random_move(self, rng: Random) -> str:
        if self.actor != CHANCE:
            return rng.choice(self.moves())
        verb, deck = self._deck_in_use()
        return self.rules.decks.moves[verb][rng.choice(deck)]

    def apply(self, move: str, log: Log = None) -> None:
        verb, card, target = parse_move(move)
        if method := _CARD_MOVES.get(verb):
            method(self, card, log)
        elif verb is Verb.REVEAL:
            self._reveal(card, target, log)
        else:
            self._vow(verb is Verb.SILENCE, log)

    def _is_legal(self, move: str) -> bool:
        if self.actor != CHANCE or not isinstance(move, str):
            return super()._is_legal(move)
        verb, deck = self._deck_in_use()
        try:
            its_verb, card, target = parse_move(move)
        except ValueError:
            return False
        return its_verb is verb and target is None and card in deck

    def _seat_moves(self, seat: int) -> list[str]:
        if self.phase is Phase.PASS:
            return [spell_move(Verb.PASS, card) for card in self.secrets[seat]]
        if self.phase is Phase.VOW:
            return [SILENCE, SPEAK]
        hand, last, is_wild = self.hands[seat], self.video.shots[-1].idea, Power.WILD in self.used
        links, spelled = self.rules.decks.links, self.rules.decks.moves
        play, discard = spelled[Verb.PLAY], spelled[Verb.DISCARD]
        plays = [play[idea] for idea in hand if is_wild or links(last, idea)]
        return plays + [discard[idea] for idea in hand] + self._reveals(seat)

    def _reveals(self, seat: int) -> list[str]:
        moves: list[str] = []
        for card in self.secrets[seat]:
            power = self.rules.decks.secrets[card].power
            if refusal(power, seat, self.video, self.used, self.waiting) is None:
                named: Sequence[int | None] = targets(power, seat, self.video, self.players)
                moves += [spell_move(Verb.REVEAL, card, target) for target in named or [None]]
        return moves

    def _deck_in_use(self) -> tuple[Verb, list[str]]:
        if self.phase is Phase.DEAL_SECRETS:
            return Verb.SECRET, self.piles.secrets
        if self.phase in _GUESS_WHAT_PHASES:
            return Verb.EVENT, self.piles.guess_whats
        return Verb.IDEA, self.piles.ideas

    def _draws(self, verb: Verb, deck: list[str]) -> Sequence[str]:
        """`itemgetter` is twice as quick as a loop, but does not wrap a single result."""
        moves: Sequence[str] = itemgetter(*deck)(self.rules.decks.moves[verb])
        return [moves] if isinstance(moves, str) else moves

    def _chance_weights(self) -> dict[str, int]:
        return dict.fromkeys(self._draws(*self._deck_in_use()), 1)

    def _view(self, seat: Viewer, legal: tuple[str, ...]) -> ClipView:
        return secrecy.view_of(self, seat, legal)

    def _winners(self) -> list[int]:
        return scoring.winners(self)

    def _begin_hand(self, dealer: int) -> None:
        self.dealer, self.turn = dealer, left_of(dealer, self.players)
        self.video = Video(self.rules.decks, star=dealer)
        self.phase, self.actor = Phase.DEAL_SECRETS, CHANCE

    def _move_left(self) -> bool:
        """Go on to the next seat. Returns whether everybody has had their go."""
        was_dealer = self.turn == self.dealer
        self.turn = left_of(self.turn, self.players)
        return was_dealer

    def _deal_secret(self, card: str, log: Log) -> None:
        if log is not None:
            if not any(self.secrets):
                log.append(events.HandBegan(len(self.videos) + 1, self.dealer))
            log.append(events.SecretDealt(self.turn, card))
        self.piles.secrets.remove(card)
        self.secrets[self.turn] += (card,)
        if len(self.secrets[self.turn]) == SECRETS_DEALT and self._move_left():
            self.phase, self.actor = Phase.PASS, self.turn

    def _pass(self, card: str, log: Log) -> None:
        seat = self.turn
        self.secrets[seat] = without_one(self.secrets[seat], card)
        self.passes[seat] = card
        if log is not None:
            log.append(events.Passed(seat, card, left_of(seat, self.players)))
        if self._move_left():
            self._deliver_passes(log)
        else:
            self.actor = self.turn

    def _deliver_passes(self, log: Log) -> None:
        for giver in turn_order(self.dealer, self.players):
            card, receiver = self.passes[giver], left_of(giver, self.players)
            assert card is not None
            self.secrets[receiver] += (card,)
            if log is not None:
                log.append(events.Received(receiver, card, giver))
        self.phase, self.actor = Phase.DEAL_IDEAS, CHANCE

    def _take_idea(self, idea: str, log: Log) -> None:
        self.piles.ideas.remove(idea)
        if self.phase is Phase.DRAW:
            self.hands[self.turn] += (idea,)
            self.phase, self.actor = Phase.TURN, self.turn
            if log is not None:
                log.append(events.Drew(self.turn, idea))
        elif self.phase is Phase.DEAL_IDEAS:
            self.hands[self.turn] += (idea,)
            if log is not None:
                log.append(events.IdeaDealt(self.turn, idea))
            if len(self.hands[self.turn]) == IDEAS_DEALT and self._move_left():
                self.phase = Phase.STARTER
        else:
            self.video = Video(self.rules.decks, star=self.dealer, shots=(Shot(idea),))
            if log is not None:
                log.append(events.Started(idea, self.dealer))
            self._begin_turn(log)

    def _begin_turn(self, log: Log) -> None:
        if not self.piles.ideas:
            if not self.piles.discards:
                self._end_hand(HandEnd.NO_IDEAS, log)
                return
            self.piles.reshuffle()
            if log is not None:
                log.append(events.Reshuffled(len(self.piles.ideas)))
        self.phase, self.actor = Phase.DRAW, CHANCE

    def _reveal(self, card: str, target: int | None, log: Log) -> None:
        power, hits = self.rules.decks.secrets[card].power, self.spend(self.turn, card)
        self.used += (power,)
        if log is not None:
            log.append(events.Revealed(self.turn, card, power, hits, target))
        if power is Power.SPOILER:
            self.phase, self.actor = Phase.SPOILER, CHANCE
        elif target is not None:
            (self._aim if power is Power.AIM else self._swap)(target, log)

    def _aim(self, target: int, log: Log) -> None:
        if log is not None:
            log.append(events.Aimed(self.turn, self.video.star, target))
        self.video = self.video._replace(star=target, aimed=True)

    def _swap(self, target: int, log: Log) -> None:
        seat, video = self.turn, self.video
        self.video = video.after_swap(seat, target)
        if log is not None:
            mine, theirs = video.owned(seat)[-1], video.owned(target)[-1]
            given, taken = video.shots[mine].idea, video.shots[theirs].idea
            log.append(events.Swapped(seat, target, given, mine, taken, theirs))

    def _play(self, idea: str, log: Log) -> None:
        seat, before, boosted = self.turn, self.video, Power.BOOST in self.used
        self.hands[seat] = without_one(self.hands[seat], idea)
        self.video = video = before.after_play(seat, idea, boosted)
        links = video.shots[-1].links
        if log is not None:
            shot = (idea, len(before.shots), links, boosted, video.worth(idea, boosted))
            camera = (before.star, video.star, before.bar, video.bar)
            log.append(events.Played(seat, *shot, *camera))
        self.trigger(seat, links, events.Cause((idea,)), log)
        self._end_turn(log)

    def _discard(self, idea: str, log: Log) -> None:
        seat, last = self.turn, self.video.shots[-1]
        self.hands[seat] = without_one(self.hands[seat], idea)
        self.piles.discards += (idea,)
        if log is not None:
            log.append(events.Discarded(seat, idea))
        if last.owner is not None and last.owner != seat:
            cause = events.Cause((last.idea,), seat)
            self.trigger(last.owner, (Power.STUMPER,), cause, log)
        self._end_turn(log)

    def _end_turn(self, log: Log) -> None:
        has_encore, self.used = Power.ENCORE in self.used, ()
        if has_encore or not self._move_left():
            self._begin_turn(log)
        elif self.waiting is not None:
            self._flip(self.waiting, log)
        else:
            self.phase, self.actor = Phase.FLIP, CHANCE

    def _turn_up(self, card: str, log: Log) -> None:
        self.piles.guess_whats.remove(card)
        if self.phase is Phase.FLIP:
            self._flip(card, log)
            return
        self.waiting = card
        self.phase, self.actor = Phase.TURN, self.turn
        if log is not None:
            log.append(events.Spoiled(self.turn, card))

    def _flip(self, card: str, log: Log) -> None:
        if reason := flip.resolve(self, card, log):
            self._end_hand(reason, log)
        else:
            self._begin_turn(log)

    def _end_hand(self, reason: HandEnd, log: Log) -> None:
        if log is not None:
            log.append(events.HandEnded(reason))
        scoring.bank_hand(self, log)
        self.ending = scoring.game_end(self)
        if self.ending is None:
            self._begin_hand(left_of(self.dealer, self.players))
            return
        if log is not None:
            order = ranking(self.banks, self.video.star)
            log.append(events.GameEnded(self.ending, order, scoring.vowing(self)))
        self._ask_for_vow(log)

    def _vow(self, silent: bool, log: Log) -> None:
        self.vows += (silent,)
        if log is not None:
            log.append(events.Vowed(self.turn, silent))
        self._ask_for_vow(log)

    def _ask_for_vow(self, log: Log) -> None:
        if undecided := scoring.vowing(self)[len(self.vows) :]:
            self.turn = undecided[0]
            self.phase, self.actor = Phase.VOW, self.turn
            return
        self.phase, self.actor = Phase.OVER, None
        if log is not None:
            log.append(events.Finished(tuple(self._winners())))


_CARD_MOVES: Final[Mapping[Verb, Callable[[Clip, str, Log], None]]] = {
    Verb.SECRET: Clip._deal_secret,
    Verb.IDEA: Clip._take_idea,
    Verb.EVENT: Clip._turn_up,
    Verb.PASS: Clip._pass,
    Verb.PLAY: Clip._play,
    Verb.DISCARD: Clip._discard,
}
"""The method for each move that only names a card. A table is quicker than `match` on an enum."""

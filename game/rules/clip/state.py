"""The course of a game: deals, turns and the vow."""

from collections.abc import Sequence
from operator import itemgetter
from random import Random
from typing import Final, Self

from game.rules.clip import events, flip, scoring, secrecy
from game.rules.clip.cards import BY_THE_WAYS, GUESS_WHATS, IDEAS, Power
from game.rules.clip.pieces import (
    IDEAS_DEALT,
    SECRETS_DEALT,
    GameEnd,
    HandEnd,
    Phase,
    Spent,
    left_of,
    ranking,
    turn_order,
)
from game.rules.clip.piles import Piles
from game.rules.clip.powers import Cue, cue_of, refusal, targets
from game.rules.clip.video import Shot, Video, links_between
from game.rules.clip.view import ClipView
from game.rules.core import CHANCE, Log, State, Viewer, without_one

_GUESS_WHAT_PHASES: Final = (Phase.FLIP, Phase.SPOILER)

_DECKS: Final = {"secret": BY_THE_WAYS, "idea": IDEAS, "event": GUESS_WHATS}
DRAW_MOVES: Final = {verb: {card: f"{verb} {card}" for card in _DECKS[verb]} for verb in _DECKS}
"""A draw has up to 108 moves, so spelling them afresh would be most of a playout's time."""


def _draws(verb: str, deck: list[str]) -> Sequence[str]:
    """`itemgetter` is twice as quick as a loop, but gives a lone result bare."""
    moves: Sequence[str] = itemgetter(*deck)(DRAW_MOVES[verb])
    return [moves] if isinstance(moves, str) else moves


class Clip(State):
    """The fields are described on `ClipView`."""

    __slots__ = (
        "banks", "dead", "dealer", "ending", "gains", "hands", "passes", "phase", "piles",
        "ruled_out", "secrets", "spent", "turn", "used", "video", "videos", "vows", "waiting",
    )  # fmt: skip

    def __init__(self, players: int, piles: Piles | None = None) -> None:
        self.players = players
        self.piles = piles or Piles(IDEAS, BY_THE_WAYS, GUESS_WHATS)
        self.banks = [0] * players
        self.videos: tuple[Video, ...] = ()
        self.ending: GameEnd | None = None
        self.dead: tuple[int, ...] = ()
        self.vows: tuple[bool, ...] = ()
        self.clear_seats()
        self._begin_hand(dealer=players - 1)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.players, twin.actor, twin.phase = self.players, self.actor, self.phase
        twin.dealer, twin.turn, twin.piles = self.dealer, self.turn, self.piles.copy()
        twin.video, twin.videos, twin.waiting = self.video, self.videos, self.waiting
        twin.hands, twin.secrets = self.hands.copy(), self.secrets.copy()
        twin.passes, twin.ruled_out = self.passes.copy(), self.ruled_out.copy()
        twin.gains, twin.banks = self.gains.copy(), self.banks.copy()
        twin.spent, twin.used = self.spent, self.used
        twin.ending, twin.dead, twin.vows = self.ending, self.dead, self.vows
        return twin

    def scores(self) -> list[int]:
        return self.banks.copy()

    def is_private(self) -> bool:
        return self.ending is None

    def odds(self) -> dict[str, float]:
        if self.actor != CHANCE:
            return {}
        verb, deck = self._deck_in_use()
        return dict.fromkeys(_draws(verb, deck), 1 / len(deck))

    def random_move(self, rng: Random) -> str:
        if self.actor != CHANCE:
            return rng.choice(self.moves())
        verb, deck = self._deck_in_use()
        return DRAW_MOVES[verb][rng.choice(deck)]

    def apply(self, move: str, log: Log = None) -> None:
        verb, _, card = move.partition(" ")
        match verb:
            case "idea":
                self._take_idea(card, log)
            case "play":
                self._play(card, log)
            case "discard":
                self._discard(card, log)
            case "event":
                self._turn_up(card, log)
            case "secret":
                self._deal_secret(card, log)
            case "pass":
                self._pass(card, log)
            case "reveal":
                card, _, target = card.partition(" ")
                self._reveal(card, int(target) if target else None, log)
            case "silence" | "speak":
                self._vow(verb == "silence", log)

    def clear_seats(self) -> None:
        """Forget all that lasts for one hand only."""
        self.hands: list[tuple[str, ...]] = [()] * self.players
        self.secrets: list[tuple[str, ...]] = [()] * self.players
        self.passes: list[str | None] = [None] * self.players
        self.ruled_out: list[frozenset[Cue]] = [frozenset()] * self.players
        self.gains = [0] * self.players
        self.spent: tuple[Spent, ...] = ()
        self.used: tuple[Power, ...] = ()
        self.waiting: str | None = None

    def trigger(self, seat: int, cues: tuple[Cue, ...], cause: events.Cause, log: Log) -> bool:
        """Reveal the seat's automatic powers that have these `cues`. Returns whether it had any."""
        self.ruled_out[seat] = self.ruled_out[seat].union(cues)
        fired = [card for card in self.secrets[seat] if cue_of(card) in cues]
        for card in fired:
            hits = self.spend(seat, card)
            if log is not None:
                log.append(events.Triggered(seat, card, BY_THE_WAYS[card].power, hits, cause))
        return bool(fired)

    def spend(self, seat: int, card: str, times: int = 1) -> int:
        """Give up a By the Way for its hits, and return them."""
        hits = BY_THE_WAYS[card].hits * times
        self.secrets[seat] = without_one(self.secrets[seat], card)
        self.gains[seat] += hits
        self.spent += (Spent(seat, card, hits),)
        return hits

    def _is_legal(self, move: str) -> bool:
        if self.actor != CHANCE or not isinstance(move, str):
            return super()._is_legal(move)
        verb, deck = self._deck_in_use()
        its_verb, _, card = move.partition(" ")
        return its_verb == verb and card in deck

    def _seat_moves(self, seat: int) -> list[str]:
        if self.phase is Phase.PASS:
            return [f"pass {card}" for card in self.secrets[seat]]
        if self.phase is Phase.VOW:
            return ["silence", "speak"]
        hand, last, is_wild = self.hands[seat], self.video.shots[-1].idea, Power.WILD in self.used
        plays = [f"play {idea}" for idea in hand if is_wild or links_between(last, idea)]
        return plays + [f"discard {idea}" for idea in hand] + self._reveals(seat)

    def _reveals(self, seat: int) -> list[str]:
        moves: list[str] = []
        for card in self.secrets[seat]:
            power = BY_THE_WAYS[card].power
            if refusal(power, seat, self.video, self.used, self.waiting) is None:
                named = targets(power, seat, self.video, self.players)
                moves += [f"reveal {card} {target}" for target in named] or [f"reveal {card}"]
        return moves

    def _deck_in_use(self) -> tuple[str, list[str]]:
        if self.phase is Phase.DEAL_SECRETS:
            return "secret", self.piles.secrets
        if self.phase in _GUESS_WHAT_PHASES:
            return "event", self.piles.guess_whats
        return "idea", self.piles.ideas

    def _chance_weights(self) -> dict[str, int]:
        return dict.fromkeys(_draws(*self._deck_in_use()), 1)

    def _view(self, seat: Viewer, legal: tuple[str, ...]) -> ClipView:
        return secrecy.view_of(self, seat, legal)

    def _winners(self) -> list[int]:
        return scoring.winners(self)

    def _begin_hand(self, dealer: int) -> None:
        self.dealer, self.turn = dealer, left_of(dealer, self.players)
        self.video = Video(star=dealer)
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
            self.video = Video(star=self.dealer, shots=(Shot(idea),))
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
        power, hits = BY_THE_WAYS[card].power, self.spend(self.turn, card)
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

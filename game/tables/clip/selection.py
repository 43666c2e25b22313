"""Input: the card and the target that a person has selected, and the moves that they make."""

import math
from collections.abc import Sequence
from typing import Final

from game.rules.clip.cards import Power
from game.rules.clip.moves import SILENCE, Move, Verb, parse_move, spell_move
from game.rules.clip.phases import Phase
from game.rules.clip.powers import Refusal
from game.rules.clip.seats import left_of
from game.rules.clip.view import ClipView
from game.tables.clip import layout, wording
from game.tables.clip.display import Display, Slot, card_of, resting_slot
from game.tables.table import Host
from game.text import Message, Text, say
from game.ui.geometry import Point

_REFUSALS: Final = {
    Refusal.AUTOMATIC: Message("This one reveals itself when its moment comes."),
    Refusal.NOT_YOUR_TURN: Message("It can be revealed only on your own turn."),
    Refusal.USED_THIS_TURN: Message("You have already used that power this turn."),
    Refusal.SPOILER_WAITING: Message("The next Guess What is already turned up."),
    Refusal.YOU_OWN_NOTHING: Message("You own no idea in the chain to swap."),
    Refusal.RIVALS_OWN_NOTHING: Message("No other player owns an idea in the chain."),
}


class Selection:
    def __init__(self, display: Display, host: Host) -> None:
        self.display, self._host = display, host
        self.card = ""
        """An idea or a By the Way."""
        self.target: int | None = None
        self.remark: Text = ""
        """Why the last drag came to nothing."""
        self._is_discarding = False
        self._is_own_pick = False
        """The person selected the card, so another press on it confirms."""
        self._rest_of_hint: Sequence[str] = ()

    @property
    def view(self) -> ClipView:
        return self.display.view

    @property
    def idea(self) -> str:
        return self.card if self.card in self.view.decks.ideas else ""

    @property
    def secret(self) -> str:
        return self.card if self.card in self.view.decks.secrets else ""

    @property
    def targets(self) -> list[int]:
        is_power = self.secret and self.view.phase is Phase.TURN
        return self.view.targets(self.card) if is_power else []

    @property
    def revealable(self) -> list[str]:
        """The By the Ways that may be revealed now."""
        view = self.view
        return [card.id for card in view.known_secrets(view.turn) if not view.refusal(card.id)]

    @property
    def is_discard_due(self) -> bool:
        """Whether Enter discards: only if nothing else can be done, or if a hint says so."""
        return self._is_discarding or not (self.view.playable() or self.revealable)

    @property
    def move(self) -> Move:
        """What confirming the selection would do."""
        if self.view.phase is Phase.PASS:
            return Move(Verb.PASS, self.card)
        if self.secret:
            return Move(Verb.REVEAL, self.card, self.target)
        is_play = self.can_play(self.card) and not self._is_discarding
        return Move(Verb.PLAY if is_play else Verb.DISCARD, self.card)

    @property
    def slot(self) -> Slot:
        """The next flip, as it would stand once the selection was confirmed."""
        view, (verb, card, target) = self.view, self.move
        if verb is Verb.PLAY:
            return resting_slot(view, view.video.after_play(view.turn, card), card)
        if verb is not Verb.REVEAL or target is None:
            return resting_slot(view)
        if view.decks.secrets[card].power is Power.AIM:
            return resting_slot(view, view.video._replace(star=target))
        return resting_slot(view, view.video.after_swap(view.turn, target))

    def begin(self) -> None:
        """Start on a new decision, with the next move of a hint that is being followed."""
        self.reset()
        if self._rest_of_hint and self._rest_of_hint[0] in self.view.legal:
            self.suggest(self._rest_of_hint)

    def reset(self) -> None:
        """On a turn, select the likeliest idea, or a wild if no idea links without it."""
        view, card = self.view, ""
        if view.phase is Phase.TURN:
            wilds = [
                each for each in self.revealable if view.decks.secrets[each].power is Power.WILD
            ]
            card = wilds[0] if wilds and not view.playable() else self._likeliest_idea()
        self.select(card)
        self._is_own_pick = False

    def put_secret_back(self) -> None:
        self.select(self._likeliest_idea())
        self._is_own_pick = False

    def select(self, card: str) -> None:
        self.card, self.target, self.remark = card, None, ""
        self._is_discarding, self._is_own_pick = False, True
        if len(targets := self.targets) == 1:
            self.target = targets[0]

    def suggest(self, moves: Sequence[str]) -> None:
        verb, card, target = parse_move(moves[0])
        self.select(card)
        self.target, self._is_discarding, self._rest_of_hint = target, verb is Verb.DISCARD, moves

    def make(self, verb: Verb, card: str = "", target: int | None = None) -> None:
        move, hint = spell_move(verb, card, target), self._rest_of_hint
        self._rest_of_hint = hint[1:] if hint and hint[0] == move else ()
        self._host.commit([move])

    def discard(self) -> None:
        self.make(Verb.DISCARD, self.idea)

    def press(self, card: str) -> None:
        """The first press selects, and another confirms."""
        if card != self.card or not self._is_own_pick:
            self.select(card)
        elif self._is_legal(*self.move):
            self.make(*self.move)

    def press_seat(self, seat: int) -> None:
        if seat == self.target:
            self.make(Verb.REVEAL, self.card, seat)
        else:
            self.target = seat

    def drop_idea(self, idea: str, at: Point) -> None:
        if layout.DISCARD_DROP_ZONE.holds(at):
            self._attempt(Verb.DISCARD, idea)
        elif layout.FILM.holds(at):
            self._attempt(Verb.PLAY, idea)
        else:
            self.select(idea)

    def drop_secret(self, secret: str, at: Point) -> None:
        seat = layout.seat_at(at, self.view.players)
        if seat is not None or layout.FILM.holds(at):
            self._attempt(Verb.REVEAL, secret, seat if self.view.targets(secret) else None)
        else:
            self.select(secret)

    def drop_pass(self, secret: str, at: Point) -> None:
        view = self.view
        if layout.seat_at(at, view.players) == left_of(view.turn, view.players):
            self._attempt(Verb.PASS, secret)
        else:
            self.select(secret)

    def update(self, seconds: float) -> bool:
        """Real time passes. Returns whether anything that is drawn has changed."""
        return self._select_dragged() | self._count_vow_down(seconds)

    def can_play(self, idea: str) -> bool:
        return self._is_legal(Verb.PLAY, idea)

    def why_not(self, card: str) -> Text:
        """Why a card cannot be played or revealed."""
        view = self.view
        if view.phase is Phase.PASS or self.can_play(card):
            return ""
        if card in view.decks.secrets:
            refusal = view.refusal(card)
            return str(_REFUSALS[refusal]) if refusal else ""
        name, uses = wording.name_of(view.decks.ideas[card]), wording.any_use(view.video.loose_end)
        return say("{name} has no **{uses}** on top.", name=name, uses=uses)

    def why_not_again(self, idea: str) -> Text:
        """Why a second press does nothing. The first may select any idea, to be discarded."""
        return self.why_not(idea) if idea == self.card and self._is_own_pick else ""

    def _likeliest_idea(self) -> str:
        """The playable one with the most hits, or else the cheapest."""
        view, worth = self.view, self.view.video.worth
        if playable := view.playable():
            return max(playable, key=worth)
        return min(view.known_ideas(view.turn), key=worth)

    def _is_legal(self, verb: Verb, card: str, target: int | None = None) -> bool:
        return spell_move(verb, card, target) in self.view.legal

    def _attempt(self, verb: Verb, card: str, target: int | None = None) -> None:
        """Make the move that a drag stands for. If there is none, select the card and say why."""
        if self._is_legal(verb, card, target):
            self.make(verb, card, target)
            return
        self.select(card)
        self.remark = self.why_not(card)
        if self.remark:
            self._host.speaker.play("refuse")

    def _select_dragged(self) -> bool:
        """A card in the air is selected, so that the preview and the targets are its own."""
        for hand in self.display.hands:
            if hand.dragged and (card := card_of(hand.dragged[0])) and card != self.card:
                self.select(card)
                return True
        return False

    def _count_vow_down(self, seconds: float) -> bool:
        display = self.display
        if self.view.phase is not Phase.VOW:
            return False
        shown, display.vow_left = math.ceil(display.vow_left), max(0.0, display.vow_left - seconds)
        if not display.vow_left:
            self._host.commit([SILENCE])
        return math.ceil(display.vow_left) != shown

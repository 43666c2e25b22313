"""Input: the card and the move that a person has selected, and what presses and drags do."""

from collections.abc import Sequence
from typing import Final

from game.rules.castle.moves import (
    BeginMausoleum,
    Build,
    Decline,
    Discard,
    Draw,
    Move,
    PlaceChapel,
    Reject,
    parse_move,
)
from game.rules.castle.pieces import CHAPEL, LEVEL, Phase
from game.tables.cards import Look
from game.tables.castle import layout, words
from game.tables.castle.display import Display
from game.tables.table import Host
from game.text import tr
from game.ui.geometry import Point

_READING_SECONDS: Final = 2.0


class Selection:
    def __init__(self, display: Display, host: Host) -> None:
        self._display, self._host = display, host
        self.moves: list[Move] = []
        """The legal moves while a person is choosing; otherwise empty."""
        self.picked = ""
        """The id of the selected card, in the hand or on the tray."""
        self.selected: Move | None = None
        """What the primary button stands for. It may be illegal, and the button then says why."""
        self.drag: Point | None = None
        """Where the picked card is held, while it is dragged."""
        self.is_browsing = False
        self._waited = 0.0

    @property
    def picked_card(self) -> str:
        return self._card(self.picked) if self.picked else ""

    @property
    def previewed(self) -> Move | None:
        """The selected move, or the one that letting go of a dragged card would make."""
        move = self._move_at(self.drag) if self.drag else None
        return move if move in self.moves else self.selected

    @property
    def is_forced(self) -> bool:
        """A draw with nothing to take instead, or keeping one of two cards that are alike."""
        view = self._display.view
        if view.phase is Phase.KEEP:
            return len(self.moves) == 1 and self._is_only_person
        return view.phase is Phase.GET and not view.discards

    @property
    def _is_only_person(self) -> bool:
        """At a shared screen, skipping a question would tell the others what is in the hand."""
        return sum(seat.is_person for seat in self._host.seats) == 1

    def look_of(self, move: Move) -> Look:
        """Of the card or the pile that stands for a move."""
        if move not in self.moves:
            return Look.PLAIN
        return Look.SELECTED if move == self.selected else Look.LIT

    def reset(self, moves: Sequence[str]) -> None:
        self.moves = [parse_move(move) for move in moves]
        self.picked, self.selected, self.drag, self._waited = "", None, None, 0.0
        if self.moves:
            self.select(self._default_move())

    def select(self, move: Move | None) -> None:
        self.selected, self.is_browsing = move, False
        card, cards = self._card_of(move), self._display.tray_cards or self._display.hand_cards
        if card != self.picked_card:
            first_copy = next((card_id for card_id in cards if cards[card_id] == card), "")
            self.picked = self._display.last_picked = first_copy

    def commit(self, move: Move | None) -> None:
        self._host.commit([str(move)])

    def choose(self, move: Move) -> None:
        """The first press selects, and another confirms."""
        if move == self.selected:
            self.commit(move)
        else:
            self.select(move)

    def press_card(self, card_id: str) -> None:
        """A second press builds it or keeps it, but never discards it."""
        if card_id == self.picked and not isinstance(self.selected, Discard):
            self.commit(self.selected)
        else:
            self._pick(card_id)

    def drag_card(self, card_id: str, pointer: Point | None) -> None:
        if pointer and self.moves and self._display.view.phase in (Phase.KEEP, Phase.PLAY):
            self._pick(card_id)
        elif self.drag and self.moves:
            # A drag that came to nothing must not leave the card one click from the pile.
            self.select(self._default_move())
        self.drag = pointer if self.picked else None

    def drop_card(self, card_id: str, pointer: Point) -> None:
        self._pick(card_id)
        display, move = self._display, self._move_at(pointer)
        if move in self.moves:
            self.commit(move)
        elif isinstance(move, Discard):
            self._host.refuse(tr("Just taken"), pointer)
        elif move:
            self._host.refuse(words.note_for(display.view, display.home, self.picked_card), pointer)

    def build_move(self, card: str) -> Move:
        """What adding `card` to the castle would be, legal or not. A chapel goes on top."""
        view = self._display.view
        return PlaceChapel(view.height(view.current)) if card == CHAPEL else Build(card)

    def toggle_browser(self) -> None:
        self.is_browsing = not self.is_browsing

    def decline_when_read(self, seconds: float) -> bool:
        """After a pause, decline for a lone person with no chapel card. True once that is done."""
        self._waited += seconds
        has_no_choice = self._is_only_person and self.moves == [Decline()]
        is_due = has_no_choice and self._waited >= _READING_SECONDS
        if is_due:
            self.commit(Decline())
        return is_due

    def _card(self, card_id: str) -> str:
        return self._display.tray_cards.get(card_id) or self._display.hand_cards[card_id]

    def _card_of(self, move: Move | None) -> str:
        match move:
            case Build(card) | Discard(card):
                return card
            case Reject(card):
                return self._display.view.kept_by_rejecting(card)
            case PlaceChapel():
                return CHAPEL
        return ""

    def _pick(self, card_id: str) -> None:
        self.picked = self._display.last_picked = card_id
        card = self._card(card_id)
        if card_id in self._display.tray_cards:
            self.selected = self._keeping(card)
        else:
            build = self.build_move(card)
            self.selected = build if build in self.moves else Discard(card)

    def _keeping(self, card: str) -> Reject:
        # Each of the two is what stays when the other goes.
        return Reject(self._display.view.kept_by_rejecting(card))

    def _default_move(self) -> Move | None:
        """What Enter plays. It never gives up a card that could score, or a chance to play."""
        view = self._display.view
        if view.phase is Phase.GET:
            return Draw()
        if view.phase is Phase.MAUSOLEUM_QUESTION:
            if BeginMausoleum() not in self.moves:
                return Decline()
            return BeginMausoleum() if view.score(view.current) < max(view.scores()) else None
        if view.phase is Phase.KEEP and len(self.moves) == 1:
            return self.moves[0]
        if builds := [move for move in self.moves if isinstance(move, Build)]:
            return max(builds, key=lambda move: (move.card == view.taken, LEVEL[move.card]))
        if any(isinstance(move, PlaceChapel) for move in self.moves):
            return None
        partings = (move for move in self.moves if isinstance(move, Discard | Reject))
        return next((move for move in partings if view.is_useless(view.current, move.card)), None)

    def _move_at(self, pointer: Point) -> Move | None:
        """What dropping the picked card here would ask for."""
        display, card = self._display, self.picked_card
        plot, is_offered = display.plots[display.home], self.picked in display.tray_cards
        if layout.PILE_DROP_ZONE.holds(pointer):
            return Reject(card) if is_offered else Discard(card)
        if is_offered:
            is_kept = layout.HAND_BESIDE_TRAY.holds(pointer) or plot.box.holds(pointer)
            return self._keeping(card) if is_kept else None
        if not plot.box.holds(pointer):
            return None
        if card != CHAPEL:
            return Build(card)
        level = max(plot.level_at(pointer), display.view.rules.lowest_chapel)
        return PlaceChapel(min(level, display.view.height(display.home)))

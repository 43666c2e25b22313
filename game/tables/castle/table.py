"""The castles' table: what is drawn, and what a click or a drag does."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.rules.castle.pieces import CHAPEL, LEVEL, Phase
from game.rules.castle.view import CastleView
from game.rules.core import Event
from game.tables.cards import Hand, Held, Look
from game.tables.castle import animations, chapel, faces, hands, layout, piles, prompts, words
from game.tables.castle.faces import HIDDEN
from game.tables.castle.graveyard import draw_graveyard
from game.tables.castle.hands import card_of
from game.tables.castle.sites import draw_sites
from game.tables.table import Host, Table
from game.text import Text, joined
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import Animation
from game.ui.widgets import Action

_READING_SECONDS: Final = 2.0


class CastleTable(Table[CastleView]):
    def __init__(self, host: Host, view: CastleView) -> None:
        self.home = hands.home_seat(view, host.seats)
        self.plots = layout.plots(view.players, self.home)
        self.hand = Hand(layout.HAND, layout.CARD_W, gap=14, fan=3)
        self.is_browsing = False
        self.last_picked = ""
        """Outlives the choice, so that of two copies the chosen one is seen to leave."""
        super().__init__(host, view)

    def settle(self) -> None:
        view = self.view
        self.card_ids = hands.card_ids(view, self.home)
        self.hand.hold(self.card_ids)
        self.scores = [float(view.score(seat)) for seat in range(view.players)]
        self.deck_size = view.deck_size
        self.picked = ""
        """The id of the selected card."""
        self.selected = ""
        """The move that the primary button stands for."""
        self.drag: Point | None = None
        self._waited = 0.0
        if self.moves:
            self.suggest([self._likeliest_move()])

    @property
    def picked_card(self) -> str:
        return card_of(self.picked) if self.picked else ""

    @property
    def previewed(self) -> str:
        """The selected move, or the one that letting go of a dragged card would make."""
        move = self.drag and self._move_at(self.picked_card, self.drag)
        return move if move and move in self.moves else self.selected

    def draw(self, c: Canvas) -> None:
        self._follow_drag(c)
        draw_sites(c, self)
        piles.draw_deck(c, self)
        piles.draw_pile(c, self)
        draw_graveyard(c, self.view, self.seats)
        self.hand.draw(c, self._held)
        if self.is_browsing:
            piles.draw_browser(c, self)

    def prompt(self) -> Text:
        return "These cards have been discarded." if self.is_browsing else prompts.prompt(self)

    def actions(self) -> list[Action]:
        if self.is_browsing:
            return [Action("Back to the table", self.browse, primary=True)]
        return prompts.actions(self)

    def animate(self, event: Event, after: CastleView) -> Animation:
        return animations.animate(self, event, after)

    def suggest(self, moves: Sequence[str]) -> None:
        self.selected, self.is_browsing = moves[0], False
        verb, _, argument = self.selected.partition(" ")
        card = CHAPEL if verb == CHAPEL else argument
        if card != self.picked_card:
            self.picked = self.last_picked = f"card:{card}" if card else ""

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        # At a shared screen, skipping the question would tell the others what is in the hand.
        is_alone = sum(seat.is_person for seat in self.seats) == 1
        if is_alone and list(self.moves) == ["decline"] and self._waited >= _READING_SECONDS:
            self.commit("decline")
            return True
        return self.hand.update(seconds)

    def choose(self, move: str) -> None:
        """The first press selects, and another confirms."""
        if move == self.selected:
            self.commit(move)
        else:
            self.suggest([move])

    def best_use(self, card: str, *, may_discard: bool = True) -> str:
        if card == CHAPEL:
            move = f"chapel {self.view.height(self.view.current)}"
        else:
            move = f"build {card}"
        return f"discard {card}" if may_discard and move not in self.moves else move

    def next_level(self) -> None:
        level = int(self.selected.split()[1]) - 1
        self.selected = f"chapel {level}" if level else self.best_use(CHAPEL)

    def browse(self) -> None:
        self.is_browsing = not self.is_browsing

    def _likeliest_move(self) -> str:
        """Nothing that could still score is ever offered for discarding unasked."""
        view = self.view
        if view.phase is Phase.GET:
            return "draw"
        if view.phase is Phase.MAUSOLEUM_QUESTION:
            is_losing = view.score(view.current) < max(self.scores)
            return "mausoleum" if is_losing and "mausoleum" in self.moves else "decline"
        plays = [move.split() for move in self.moves]
        if fitting := [card for verb, card in plays if verb == "build"]:
            best = max(fitting, key=lambda card: (card == view.taken, LEVEL[card]))
            return f"build {best}"
        spare = [
            card
            for verb, card in plays
            if verb == "discard" and words.is_useless(view, view.current, card)
        ]
        return f"discard {spare[0] if spare else ''}"

    def _held(self, card_id: str) -> Held:
        view, card = self.view, card_of(card_id)
        if card == HIDDEN:
            return Held(faces.BACK, "A hidden card")
        obstacle = view.obstacle(self.home, card)
        note, why_not = words.note(card, obstacle), words.why_not_build(view, self.home, card)
        label, zoom = f"{words.name(card)}, {note}", faces.face(card, note).zoom(faces.ZOOM)
        tip = joined([words.about(card), why_not], "\n")
        if not self.moves or view.phase is not Phase.PLAY:
            look = Look.LIT if card == CHAPEL and "mausoleum" in self.moves else Look.PLAIN
            press = partial(self.choose, "mausoleum") if look is Look.LIT else None
            return Held(faces.face(card, note), label, look, press, tip=tip, zoom=zoom)
        key, is_picked = str(self.card_ids.index(card_id) + 1), card_id == self.picked
        return Held(
            faces.face(card, note, key),
            label,
            Look.SELECTED if is_picked else Look.DIMMED if obstacle else Look.LIT,
            partial(self._press_card, card_id),
            key=key,
            tip=words.about(card) if is_picked else tip,
            why_not=why_not if is_picked else "",
            drop=partial(self._drop, card_id),
            zoom=zoom,
        )

    def _pick(self, card_id: str) -> None:
        self.picked = self.last_picked = card_id
        self.selected = self.best_use(card_of(card_id))

    def _press_card(self, card_id: str) -> None:
        """A second press builds it, but never discards it."""
        if card_id == self.picked and not self.selected.startswith("discard"):
            self.commit(self.selected)
        else:
            self._pick(card_id)

    def _follow_drag(self, c: Canvas) -> None:
        self.drag = None
        for card_id in self.card_ids if self.moves else ():
            if pointer := c.focus.grip(card_id):
                self.drag = pointer
                self._pick(card_id)

    def _move_at(self, card: str, pointer: Point) -> str:
        plot = self.plots[self.home]
        if layout.PILE.inset(-30).holds(pointer):
            return f"discard {card}"
        if not plot.box.holds(pointer):
            return ""
        if card == CHAPEL:
            return f"chapel {chapel.level_at(plot, pointer, self.view.height(self.home))}"
        return f"build {card}"

    def _drop(self, card_id: str, pointer: Point) -> None:
        self._pick(card_id)
        move = self._move_at(card_of(card_id), pointer)
        if move in self.moves:
            self.commit(move)
        elif move.startswith("discard"):
            self.host.refuse("Just taken", pointer)
        elif move:
            card = self.picked_card
            self.host.refuse(words.note(card, self.view.obstacle(self.home, card)), pointer)

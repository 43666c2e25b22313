"""Questions about players: which one, what they are called, and how they look."""

from collections.abc import Callable, Iterable
from functools import partial

from game.match.names import name_key
from game.match.record import NAME_LENGTH, Seat, clean_name
from game.profile.players import KnownPlayer
from game.scenes.common.app import App
from game.scenes.common.dialog import card
from game.scenes.common.player_widgets import look_picker, player_button, player_grid
from game.scenes.common.screen import Overlay, form_sheet
from game.scenes.common.spelling import SpellingScene
from game.text import Text, joined, tr
from game.ui import palette
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.forms import Entry
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Form
from game.ui.typeset import INKED, NOTE


def by_name(players: Iterable[KnownPlayer]) -> list[KnownPlayer]:
    return sorted(players, key=lambda player: name_key(player.name))


class ChoosePlayerScene(Overlay):
    def __init__(
        self,
        app: App,
        title: str,
        players: Iterable[KnownPlayer],
        choose: Callable[[KnownPlayer], object],
    ) -> None:
        """It closes before `choose` is called."""
        super().__init__(app)
        self._title, self._players, self._choose = title, by_name(players), choose
        self._form = Form("players")

    def announcement(self) -> Text:
        return self._title

    def draw(self, c: Canvas) -> None:
        players = player_grid(self._players, 4, self._draw_player)
        form_sheet(c, self._form, players, 1500, self._title, "", [self.back()])

    def _draw_player(self, player: KnownPlayer, c: Canvas, box: Box) -> None:
        player_button(c, box, player, partial(self._close_with, player))

    def _close_with(self, player: KnownPlayer) -> None:
        self.stack.pop()
        self._choose(player)


class NameScene(Overlay):
    """Asks for a name that no other player answers to."""

    def __init__(
        self, app: App, title: str, accept: Callable[[str], object], of: KnownPlayer | None = None
    ) -> None:
        """It closes before `accept` is called."""
        super().__init__(app)
        self._title, self._accept, self._player = title, accept, of
        self._players = app.profile.players()
        self._entry = Entry("name", tr("Name"), of.name if of else "", NAME_LENGTH)
        self.focus.focused_id = self._entry.id

    @property
    def _clash(self) -> str:
        name = clean_name(self._entry.text)
        other = self._players.find(name)
        if other is None or other == self._player:
            return ""
        if name_key(other.name) == name_key(name):
            return tr("There is already a player called {who}.", who=other.name)
        return tr("That is a former name of {who}, and holds their records.", who=other.name)

    def announcement(self) -> Text:
        return joined([self._title, self._clash], "\n")

    def draw(self, c: Canvas) -> None:
        why_not = self._clash if clean_name(self._entry.text) else tr("Type a name first.")
        accept = Action(tr("OK"), self._close_with_name, primary=True, why_not=why_not, id="ok")
        room = card(c, self._title, 150, [self.back(tr("Cancel")), accept])
        self._entry.draw(c, room._replace(h=68), spell=self._spell)
        c.paragraph(self._clash, room.part(0, 80, room.w, 80), INKED.but(24, palette.RED_INK))

    def _spell(self) -> None:
        self.stack.push(SpellingScene(self.app, self._entry))

    def _close_with_name(self) -> None:
        self.stack.pop()
        self._accept(clean_name(self._entry.text))


class LookScene(Overlay):
    """Choosing a face and a colour from a seat at set-up."""

    def __init__(
        self,
        app: App,
        look: Callable[[], Seat],
        choose: Callable[[int, int], object],
        remark: Callable[[], str],
    ) -> None:
        super().__init__(app)
        self._look, self._choose, self._remark = look, choose, remark
        self._form = Form("look")

    def announcement(self) -> Text:
        return joined([tr("Face and colour of {who}", who=self._look().name), self._remark()], "\n")

    def draw(self, c: Canvas) -> None:
        seat = self._look()
        remark = self._remark() or tr("The face and the colour are kept for every game.")
        # Of a fixed height, so that a remark moves nothing under the pointer.
        note = Fixed(76, lambda c, box: c.paragraph(remark, box, NOTE.but(24), middle=True))
        form = Column([look_picker(seat, self._choose), note])
        form_sheet(c, self._form, form, 1200, seat.name, "", [self.done(tr("Done"))])

"""A game in one screen: the first page of its rulebook."""

from game.rules.options import Options
from game.scenes.common.app import App
from game.scenes.common.screen import form_sheet
from game.scenes.common.story_cards import draw_parchment
from game.scenes.rulebook.rulebook import RulebookScene
from game.text import Text, joined
from game.ui import palette
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.layout import Column, Framed, Paragraph
from game.ui.typeset import LABEL


class SummaryScene(RulebookScene):
    def __init__(
        self,
        app: App,
        game_id: str,
        options: Options,
        players: int,
        note: str,
        actions: list[Action],
    ) -> None:
        """The arguments are those of `Navigator.show_summary`."""
        super().__init__(app, game_id, options, players)
        self._note, self._ways_on = note, actions

    def announcement(self) -> Text:
        return joined([self._table.title, self._note, *self.description()], "\n")

    def draw(self, c: Canvas) -> None:
        rules = Action(self._rules_name, self._show_rules, "R", id="rules")
        _title, *blocks = self._page_items()
        page = Framed(Column(blocks, 20), draw_parchment, (40, 32))
        content = Column([Paragraph(self._note, LABEL.but(26, palette.GOLD)), page])
        actions = [self.back(), rules, *self._ways_on]
        form_sheet(c, self._form, content, 1500, self._table.title, "", actions)

    def _show_rules(self) -> None:
        self.app.navigator.show_rules(self._table.id, self._options, self._players)

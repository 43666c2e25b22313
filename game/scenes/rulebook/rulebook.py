"""The rulebook on screen: the designer's rules, with the rule in force beneath any that differs."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from game.rules import GAMES
from game.rules.options import Option, Options
from game.scenes.common.app import App
from game.scenes.common.rule_names import RULE_NAMES
from game.scenes.common.screen import Overlay, sheet
from game.scenes.rulebook.card_browser import CardBrowserScene
from game.scenes.rulebook.page_items import block_item, rule_in_force, title_item
from game.tables.registry import TABLES
from game.tables.rulebook import Block, Chapter, chapters, rich_text
from game.text import Text, tr, translate
from game.ui import palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Column, Form, Item
from game.ui.typeset import LABEL

_SHEET: Final = Box(110, 28, 1700, 1026)
_CONTENTS_WIDTH: Final = 340


class RulebookScene(Overlay):
    def __init__(self, app: App, game_id: str, options: Options, players: int | None) -> None:
        super().__init__(app)
        game, self._table = GAMES[game_id], TABLES[game_id]
        self._options, self._players = game.complete_options(options), players
        tables = game.players if players is None else [players]
        changed = {name for count in tables for name in game.changed_options(options, count)}
        self._changed = [option for option in game.options if option.name in changed]
        self._rules = game.rules(tables[-1], options)
        self._rules_name = str(RULE_NAMES[game.preset_name(options, tables[-1])])
        self._chapters = list(chapters(game_id))
        self._titles = [translate(chapter.title) for chapter in self._chapters]
        if self._changed:
            every_change = Block("", options=tuple(changed))
            self._chapters.insert(1, Chapter("", [every_change]))
            self._titles.insert(1, self._rules_name)
        self._open = 0
        self._form = Form("page", tr("The page"))
        self.focus.focused_id = "page"

    def announcement(self) -> Text:
        return tr("Rules: {chapter}", chapter=self._titles[self._open])

    def description(self) -> list[Text]:
        texts: list[Text] = []
        for block in self._chapters[self._open].blocks:
            texts.append(rich_text(translate(block.markdown)))
            for option in self._changing(block):
                texts += [self._mark(option), option.rule(self._options[option.name])]
        return texts

    def draw(self, c: Canvas) -> None:
        note = tr("A ruling is our answer where the designer left a point open")
        room = sheet(c, _SHEET, self._table.title, note, self._actions())
        self._draw_contents(c, room._replace(w=_CONTENTS_WIDTH))
        page = room.part(_CONTENTS_WIDTH + 24, 0, room.w - _CONTENTS_WIDTH - 24, room.h)
        widgets.panel(c, page, light=True)
        self._form.draw(c, page.inset(36, 28), Column(list(self._page_items()), 20))

    def _actions(self) -> list[Action]:
        at_first = "" if self._open else tr("This is the first page.")
        at_last = tr("This is the last page.") if self._open == len(self._chapters) - 1 else ""
        back, on = (partial(self._turn_to, self._open + step) for step in (-1, 1))
        cards = [Action(tr("Cards"), self._browse, "C", id="cards")]
        return [
            *(cards if self._table.list_cards else []),
            Action(tr("Previous"), back, "←", why_not=at_first, id="previous"),
            Action(tr("Next"), on, "→", why_not=at_last, id="next"),
            self.done(),
        ]

    def _draw_contents(self, c: Canvas, box: Box) -> None:
        rows = box._replace(h=min(box.h, 72 * len(self._titles))).rows(len(self._titles), 8)
        for index, (title, row) in enumerate(zip(self._titles, rows, strict=True)):
            turn = partial(self._turn_to, index)
            touch = c.control(Control(f"chapter:{index}", row, title, turn, is_button=True))
            is_open = index == self._open
            if is_open or touch.hovered:
                c.box(row, palette.PARCHMENT_FILL if is_open else palette.SLATE, 14)
            c.text(title, row.inset(20, 6), LABEL.but(26, palette.INK if is_open else None))

    def _page_items(self) -> Iterator[Item]:
        yield title_item(self._titles[self._open])
        for block in self._chapters[self._open].blocks:
            yield block_item(block)
            for option in self._changing(block):
                icon = self._table.option_icons[option.name]
                rule = option.rule(self._options[option.name])
                # The list of changes has no text of the designer's for them to stand beside.
                classic = (
                    ""
                    if block.markdown
                    else tr("Classic: {rule}", rule=option.rule(option.default))
                )
                yield rule_in_force(icon, self._mark(option), rule, classic)

    def _changing(self, block: Block) -> list[Option]:
        return [option for option in self._changed if option.name in block.options]

    def _mark(self, option: Option) -> str:
        """Says whose rule it is, and where it holds if that is not at every table."""
        if option.is_designers:
            return tr("In this game: {option}", option=option.title)
        if self._players is None and (players := option.players):
            return tr(
                "Our house rule for {players} players: {option}",
                players="–".join(dict.fromkeys(map(str, (players[0], players[-1])))),
                option=option.title,
            )
        return tr("Our house rule: {option}", option=option.title)

    def _browse(self) -> None:
        if self._table.list_cards:
            self.stack.push(CardBrowserScene(self.app, self._table.list_cards(self._rules)))

    def _turn_to(self, index: int) -> None:
        self._open = index
        self._form.scroll_to_top()
        self.stack.speaker.play("page")

"""The rulebook on screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Final

from game.rules import GAMES
from game.rules.core import Rules
from game.scenes.common.screen import Overlay, sheet
from game.scenes.rulebook.card_browser import CardBrowserScene
from game.tables.presentation import ListedCard
from game.tables.registry import TABLES
from game.tables.rulebook import Block, chapters, rich_text
from game.text import Text, translate
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.scroll import BAR_ROOM, Scroller
from game.ui.typeset import HEADING, INKED, LABEL, Style
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.app import App

_TEXT: Final = INKED.but(27)
_SUBHEADING: Final = HEADING.but(colour=palette.INK)
_CAPTION: Final = Style(22, palette.FADED_INK, Face.SEMIBOLD)
_ICON: Final = 76
_GALLERY: Final = 190
_GAP: Final = 20


class RulebookScene(Overlay):
    def __init__(self, app: "App", game_id: str) -> None:
        super().__init__(app)
        self._title, self._chapters = TABLES[game_id].title, chapters(game_id)
        self._list_cards = TABLES[game_id].list_cards
        self._rules = GAMES[game_id].rules(GAMES[game_id].players[0])
        self._open = 0
        self._scroller = Scroller("page")
        self.focus.focused_id = "page"

    def announcement(self) -> Text:
        return f"Rules: {self._chapters[self._open].title}"

    def description(self) -> list[Text]:
        return [rich_text(translate(block.markdown)) for block in self._chapters[self._open].blocks]

    def draw(self, c: Canvas) -> None:
        last = len(self._chapters) - 1
        actions = [
            Action(
                "Previous",
                partial(self._turn_to, self._open - 1),
                "←",
                why_not="" if self._open else "This is the first page.",
            ),
            Action(
                "Next",
                partial(self._turn_to, self._open + 1),
                "→",
                why_not="This is the last page." if self._open == last else "",
            ),
            Action("Close", self.stack.pop, "Esc", primary=True),
        ]
        if self._list_cards:
            actions.insert(0, Action("Cards", partial(self._browse, self._list_cards), "C"))
        note = "A ruling is our answer where the designer left a point open"
        room = sheet(c, Box(110, 28, 1700, 1026), self._title, note, actions)
        self._draw_contents(c, room._replace(w=340))
        page = room.part(364, 0, room.w - 364, room.h)
        widgets.panel(c, page, light=True)
        self._draw_page(c, page.part(40, 22, page.w - 54, page.h - 44))

    def _draw_contents(self, c: Canvas, box: Box) -> None:
        rows = box._replace(h=min(box.h, 72 * len(self._chapters))).rows(len(self._chapters), 8)
        for index, (chapter, row) in enumerate(zip(self._chapters, rows, strict=True)):
            turn = partial(self._turn_to, index)
            touch = c.control(Control(f"chapter:{index}", row, chapter.title, turn, is_button=True))
            is_open = index == self._open
            if is_open or touch.hovered:
                c.box(row, palette.PARCHMENT_FILL if is_open else palette.SLATE, 14)
            c.text(chapter.title, row.inset(20, 6), LABEL.but(26, palette.INK if is_open else None))

    def _draw_page(self, c: Canvas, box: Box) -> None:
        chapter, width = self._chapters[self._open], box.w - BAR_ROOM
        heights = [_height(c, block, width) for block in chapter.blocks]
        with self._scroller.showing(c, box, 72 + sum(heights) + _GAP * len(heights), "The page"):
            c.text(chapter.title, box.part(0, 0, width, 56), _SUBHEADING.but(40))
            y = box.y + 72
            for block, height in zip(chapter.blocks, heights, strict=True):
                _draw_block(c, block, Box(box.x, y, width, height))
                y += height + _GAP

    def _browse(self, list_cards: Callable[[Rules], Sequence[ListedCard]]) -> None:
        self.stack.push(CardBrowserScene(self.app, list_cards(self._rules)))

    def _turn_to(self, index: int) -> None:
        self._open, self._scroller.top = index, 0
        self.stack.speaker.play("page")


def _indent(block: Block) -> float:
    return _ICON + 28 if block.pictures else 54 if block.marker else 0


def _height(c: Canvas, block: Block, width: float) -> float:
    if not block.markdown:
        return _GALLERY
    style = _SUBHEADING if block.is_heading else _TEXT
    return max(
        c.measure(rich_text(translate(block.markdown)), style, width - _indent(block))[1] + 6,
        _ICON if block.pictures else 0,
    )


def _draw_block(c: Canvas, block: Block, box: Box) -> None:
    if not block.markdown:
        for picture, cell in zip(block.pictures, box.columns(len(block.pictures), 16), strict=True):
            c.sprite_in(picture.sprite, cell._replace(h=cell.h - 44))
            c.text(picture.caption, Box(cell.x, cell.bottom - 36, cell.w, 36), _CAPTION, "centre")
        return
    if block.pictures:
        c.sprite_in(block.pictures[0].sprite, Box(box.x, box.cy - _ICON / 2, _ICON + 8, _ICON))
    elif block.marker.isdigit():
        c.circle((box.x + 19, box.y + 17), 19, palette.INK)
        with c.enlarged(False):
            c.text(block.marker, Box(box.x, box.y + 3, 38, 28), LABEL, "centre")
    elif block.marker:
        c.circle((box.x + 22, box.y + 18), 6, palette.BRONZE)
    indent, style = _indent(block), _SUBHEADING if block.is_heading else _TEXT
    c.paragraph(
        rich_text(translate(block.markdown)),
        box.part(indent, 0, box.w - indent, box.h),
        style,
        middle=True,
    )

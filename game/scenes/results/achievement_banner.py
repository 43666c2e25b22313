"""The banner beside the podium that names the achievements which a game has just earned."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from game.tables.presentation import Achievement
from game.text import Text, joined, listed, tr, tr_n
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Framed, Item, Paragraph, Row
from game.ui.typeset import BODY, LABEL, NAME

_CLOTH: Final = ("#B52F45", "#7A1C32")
_TAIL: Final = 40
_CAPTION: Final = LABEL.but(22, palette.LIT)


class NewAchievement(NamedTuple):
    achievement: Achievement
    names: Sequence[str]

    @property
    def spoken(self) -> Text:
        title, who = self.achievement.title, listed(self.names)
        news = tr("New achievement for {who}: {title}.", who=who, title=title)
        return joined([news, str(self.achievement.task)])


def achievement_banner(earned: Sequence[NewAchievement]) -> Item:
    caption = Paragraph(
        tr_n("New achievement", "New achievements", len(earned)), _CAPTION, "centre"
    )
    if len(earned) == 1:
        entries = [_entry(earned[0], _alone(earned[0], caption))]
    else:
        entries = [caption, *(_entry(each, _in_a_list(each)) for each in earned)]
    tail = Fixed(_TAIL - 24, lambda _c, _box: None)
    return Framed(Column([*entries, tail], 14), _draw_cloth, (46, 42))


def _alone(new: NewAchievement, caption: Item) -> Item:
    words = [
        Paragraph(str(new.achievement.title), NAME.but(38), "centre"),
        Paragraph(listed(new.names), LABEL.but(26, palette.GOLD), "centre"),
        Paragraph(str(new.achievement.task), BODY.but(22), "centre"),
    ]
    return Column([Fixed(148, partial(_draw_rosette, new)), caption, *words], 8)


def _in_a_list(new: NewAchievement) -> Item:
    words = [
        Paragraph(str(new.achievement.title), NAME.but(26)),
        Paragraph(listed(new.names), LABEL.but(22, palette.GOLD)),
    ]
    return Row([Fixed(76, partial(_draw_rosette, new)), Column(words, 4, middle=True)], [76], 12)


def _entry(new: NewAchievement, item: Item) -> Item:
    def offer(c: Canvas, box: Box) -> None:
        label = tr("{title}: {who}", title=new.achievement.title, who=listed(new.names))
        c.control(
            Control(f"earned:{new.achievement.id}", box, label, tip=str(new.achievement.task))
        )

    return Framed(item, offer, (0, 0))


def _draw_rosette(new: NewAchievement, c: Canvas, box: Box) -> None:
    c.sprite_in("victory/rosette", box)
    c.emoji(new.achievement.emoji, box.centre, box.h * 0.42)


def _draw_cloth(c: Canvas, box: Box) -> None:
    def outline(cloth: Box) -> list[tuple[float, float]]:
        notch = cloth.cx, cloth.bottom - _TAIL
        left, right = (cloth.x, cloth.bottom), (cloth.right, cloth.bottom)
        return [(cloth.x, cloth.y), left, notch, right, (cloth.right, cloth.y)]

    cloth = box.part(20, 12, box.w - 40, box.h - 12)
    c.polygon(outline(cloth), _CLOTH)
    c.line(outline(cloth.part(12, 0, cloth.w - 24, cloth.h - 15)), "#F0C768", 3)
    c.sprite_in("victory/banner-rod", box._replace(h=28), stretch=True)

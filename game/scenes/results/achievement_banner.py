"""The banner beside the podium that names the achievements which a game has just earned."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from game.match.record import Seat
from game.tables.portrait import portrait
from game.tables.presentation import Achievement
from game.text import Text, joined, listed, stressed, tr, tr_n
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
    seats: Sequence[Seat]

    @property
    def who(self) -> str:
        return listed(seat.name for seat in self.seats)

    @property
    def spoken(self) -> Text:
        title, who = self.achievement.title, self.who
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
        _earners(new, is_centred=True),
        Paragraph(str(new.achievement.task), BODY.but(22), "centre"),
    ]
    return Column([Fixed(148, partial(_draw_rosette, new)), caption, *words], 8)


def _in_a_list(new: NewAchievement) -> Item:
    words = [
        Paragraph(str(new.achievement.title), NAME.but(26)),
        _earners(new, is_centred=False),
    ]
    return Row([Fixed(76, partial(_draw_rosette, new)), Column(words, 4, middle=True)], [76], 12)


def _earners(new: NewAchievement, *, is_centred: bool) -> Item:
    """One line: their names, or their faces where several names would not fit."""
    style = LABEL.but(26 if is_centred else 22, palette.GOLD)

    def draw(c: Canvas, box: Box) -> None:
        if len(new.seats) == 1 or c.measure(new.who, style)[0] <= box.w:
            c.text(new.who, box, style, "centre" if is_centred else "left", may_cut=True)
            return
        pitch = min(box.h + 4, box.w / len(new.seats))
        left = box.cx - pitch * len(new.seats) / 2 if is_centred else box.x
        for index, seat in enumerate(new.seats):
            portrait(c, seat, (left + pitch * (index + 0.5), box.cy), pitch / 2 - 2)

    return Fixed(38, draw)


def _entry(new: NewAchievement, item: Item) -> Item:
    def offer(c: Canvas, box: Box) -> None:
        label = tr("{title}: {who}", title=new.achievement.title, who=new.who)
        tip = joined([stressed(new.who), str(new.achievement.task)], "\n")
        c.control(Control(f"earned:{new.achievement.id}", box, label, tip=tip))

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

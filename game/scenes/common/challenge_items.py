"""What the Road's screens say of a challenge: its rival's words, its goals and their stars."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Final

from game.catalogue import CATALOGUE
from game.modes.road.challenges import FINALE, Challenge, Goal
from game.modes.road.measures import FINAL_MEASURES, Run, measure
from game.modes.road.progress import place_of
from game.rules.core import View
from game.text import Text, joined, tr, translate
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box, Point
from game.ui.layout import Column, Fixed, Framed, Item, Paragraph, Row
from game.ui.typeset import INKED, Style

_QUOTE: Final = Style(24, palette.INK, Face.ITALIC)
_BUBBLE: Final = "#FFFDF6"
_STRIP: Final = "#E3D1A6"


def island_title(island: str) -> str:
    return tr("The Admiral’s Fortress") if island == FINALE else str(CATALOGUE[island].title)


def whereabouts(challenge: Challenge) -> str:
    island, position = place_of(challenge)
    if island == FINALE:
        return tr("The finale · {title}", title=CATALOGUE[challenge.game].title)
    return tr("{title} · stop {number}", title=island_title(island), number=position + 1)


def draw_star(c: Canvas, centre: Point, size: float, *, is_won: bool) -> None:
    c.sprite_in("chart/star" if is_won else "chart/star-empty", Box.around(centre, size, size))


def quote_item(words: str, *, points_up: bool) -> Item:
    """A speech bubble, whose tail points up or else to the left."""

    def bubble(c: Canvas, box: Box) -> None:
        c.shadow(box.moved(0, 3), 16, 3, alpha=0.3)
        c.box(box, _BUBBLE, 16)
        x, y = (box.cx, box.y + 1) if points_up else (box.x + 1, box.cy)
        tail = ((-12, 0), (0, -13), (12, 0)) if points_up else ((0, -12), (-15, 0), (0, 12))
        c.polygon([(x + dx, y + dy) for dx, dy in tail], _BUBBLE)

    return Framed(Paragraph(tr("“{words}”", words=words), _QUOTE, "centre"), bubble, (14, 10))


def goal_tally(goal: Goal, run: Run[View], *, is_over: bool) -> str:
    """What the goal has counted, where that is one figure and no secret."""
    name, *others = dict.fromkeys(goal.measures)
    is_secret = name in FINAL_MEASURES and not is_over
    if others or is_secret or max({**goal.at_least, **goal.at_most}.values()) < 2:
        return ""
    return tr("(You: {count})", count=measure(name, run))


def goals_item(challenge: Challenge, met: Collection[int], notes: Sequence[str] = ()) -> Item:
    """A strip for each goal. `notes` follow their texts, in order."""

    def star(index: int, c: Canvas, box: Box) -> None:
        draw_star(c, box.centre, 44, is_won=index in met)

    def strip(c: Canvas, box: Box) -> None:
        c.box(box, _STRIP, 12)

    rows = []
    for index, text in enumerate(_goal_texts(challenge, notes)):
        style = INKED._replace(size=24, face=Face.REGULAR if index else Face.BOLD)
        parts: list[Item] = [Fixed(44, partial(star, index)), Paragraph(text, style, middle=True)]
        rows.append(Framed(Row(parts, [44], 10), strip, (10, 6)))
    return Column(rows, 8)


def goals_in_words(challenge: Challenge, met: Collection[int], notes: Sequence[str] = ()) -> Text:
    lines = (
        tr("Star won: {goal}", goal=text) if index in met else tr("For a star: {goal}", goal=text)
        for index, text in enumerate(_goal_texts(challenge, notes))
    )
    return joined(lines, "\n")


def _goal_texts(challenge: Challenge, notes: Sequence[str]) -> list[Text]:
    pairs = zip(challenge.goals, notes or [""] * len(challenge.goals), strict=True)
    return [joined([translate(goal.say), note]) for goal, note in pairs]

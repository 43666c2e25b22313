"""Guess Whats: in the slot where their outcomes are checked, close up, and face down."""

from enum import Enum, auto
from functools import partial
from typing import Final

from game.rules.clip.cards import GuessWhat, Outcome
from game.rules.clip.decks import GUESS_WHATS
from game.tables.cards import Card
from game.tables.clip import faces, look, wording
from game.tables.clip.look import BOLD, JOKE, LIME, PLAIN, SOFT, TITLE, VOID
from game.tables.clip.odds import Odds
from game.text import percent
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.typeset import Style

SLOT_SIZE: Final = (436, 468)

_FILL: Final = ("#16303A", "#15123A")
_ROW: Final = "#0C0A26"
_RULE: Final = Style(21, SOFT, Face.REGULAR, accent=LIME)


class Check(Enum):
    """How far an outcome has been looked at."""

    UNTRIED = auto()
    TRYING = auto()
    FAILED = auto()
    MET = auto()


def checks_down_to(index: int, last: Check = Check.MET) -> tuple[Check, ...]:
    return (*[Check.FAILED] * index, last)


def in_slot(card_id: str, checks: tuple[Check, ...] = (), heading: str = "GUESS WHAT!") -> Card:
    paint = partial(_paint_in_slot, GUESS_WHATS[card_id], checks, heading)
    return Card(("clip", card_id, checks, heading), *SLOT_SIZE, paint, 20)


def large(card_id: str) -> Card:
    paint = partial(_paint_large, GUESS_WHATS[card_id])
    return Card(("clip", card_id, "large"), 540, 640, paint, 24)


def tile(card_id: str) -> Card:
    return Card(("clip", card_id), *faces.TILE_SIZE, partial(_paint_tile, GUESS_WHATS[card_id]), 16)


def face_down(odds: Odds) -> Card:
    """The deck, with what its top card may do."""
    rows = tuple((title, percent(chance)) for title, chance in odds.rows())
    return Card(("clip", "odds", rows), *SLOT_SIZE, partial(_paint_face_down, rows), 20)


def _frame(c: Canvas, heading: str, height: float = 44, radius: float = 20) -> None:
    look.neon(c, c.bounds, radius, LIME, _FILL)
    strip = faces.banner(c, height, radius, LIME)
    room = strip.part(radius, 0, strip.w - radius - 10, height)
    used = c.text(heading, room, BOLD.but(height * 0.56, VOID))
    for stripe in range(4):
        x = strip.right - 52 - 28 * stripe
        if x > used.right + 4:
            c.polygon([(x, height), (x + 22, 0), (x + 36, 0), (x + 14, height)], VOID)


def _headline(c: Canvas, card: GuessWhat, box: Box) -> None:
    centre = box.x + box.h * 0.55, box.cy
    c.glow(centre, box.h * 0.55, box.h * 0.5, LIME, 0.5)
    look.sticker(c, card, centre, box.h * 0.68, -4)
    words = Box(box.x + box.h * 1.08, box.y + 6, box.w - box.h * 1.08 - 12, box.h - 12)
    c.paragraph(card.name, words._replace(h=words.h - 54), TITLE.but(box.h / 4.1), middle=True)
    c.paragraph(card.description, Box(words.x, words.bottom - 54, words.w, 54), JOKE, middle=True)


def _paint_in_slot(card: GuessWhat, checks: tuple[Check, ...], heading: str, c: Canvas) -> None:
    _frame(c, heading)
    _headline(c, card, Box(4, 46, 432, 132))
    rows = Box(10, 180, 416, 278).rows(len(card.outcomes), 5)
    for index, (outcome, row) in enumerate(zip(card.outcomes, rows, strict=True)):
        _outcome(c, outcome, index, row, checks[index] if index < len(checks) else Check.UNTRIED)


def _outcome(c: Canvas, outcome: Outcome, index: int, row: Box, check: Check) -> None:
    is_met, mark = check is Check.MET, (row.x + 26, row.cy)
    edge = look.WHITE if check is Check.TRYING else None
    c.box(row, ("#DBFF7A", LIME) if is_met else _ROW, 12, edge=edge, width=3)
    if check in (Check.MET, Check.FAILED):
        c.sprite("clip/tick" if is_met else "clip/cross", mark, 0.92)
    else:
        _number(c, index, mark)
    failed = "#A79ED0" if check is Check.FAILED else None
    lines = (
        (outcome.punchline, BOLD.but(23, failed)),
        (wording.conditions_in_brief(outcome), _RULE.but(colour=failed)),
        (wording.effects_in_brief(outcome), BOLD.but(21, failed or LIME)),
    )
    for number, (text, style) in enumerate(lines):
        line = Box(row.x + 52, row.cy - 40 + 27 * number, row.w - 58, 26)
        c.text(text, line, style.but(colour=VOID) if is_met else style, may_cut=True)


def _number(c: Canvas, index: int, centre: tuple[float, float]) -> None:
    c.circle(centre, 18, look.DUSK)
    c.text(index + 1, Box.around(centre, 30, 30), BOLD, "centre")


def _paint_large(card: GuessWhat, c: Canvas) -> None:
    _frame(c, "GUESS WHAT!", 50, 24)
    _headline(c, card, Box(8, 54, 528, 156))
    rows = Box(12, 214, 516, 414).rows(len(card.outcomes), 6)
    for index, (outcome, row) in enumerate(zip(card.outcomes, rows, strict=True)):
        c.box(row, _ROW, 14)
        _number(c, index, (row.x + 28, row.cy))
        rule, style, width = wording.outcome_in_full(outcome), _RULE.but(23), row.w - 66
        height = min(row.h - 46, c.measure(rule, style, width)[1])
        top = row.cy - (height + 34) / 2
        c.text(outcome.punchline, Box(row.x + 56, top, width, 28), BOLD.but(25))
        c.paragraph(rule, Box(row.x + 56, top + 34, width, height), style)


def _paint_tile(card: GuessWhat, c: Canvas) -> None:
    _frame(c, "GUESS WHAT!", 36, 16)
    c.glow((107, 98), 76, 56, LIME, 0.5)
    look.sticker(c, card, (107, 98), 86, -4)
    faces.card_name(c, card.name, Box(8, 156, 198, 62), TITLE.but(28))


def _paint_face_down(rows: tuple[tuple[str, str], ...], c: Canvas) -> None:
    _frame(c, "GUESS WHAT?")
    for angle, x in ((-9, 22), (5, 54)):
        c.sprite("clip/back-event", (x, 70 - angle), 0.48, angle=angle)
    c.text("The next flip", Box(168, 66, 256, 40), TITLE.but(32))
    note = "comes after the dealer’s turn. As things stand:"
    c.paragraph(note, Box(168, 110, 256, 80), JOKE)
    for (title, chance), row in zip(rows, Box(10, 206, 416, 252).rows(len(rows), 5), strict=True):
        c.box(row, _ROW, 12)
        c.text(title, row.part(18, 0, 290, row.h), PLAIN.but(24))
        c.text(chance, row.inset(18, 0), TITLE.but(32, LIME), "right")

"""Guess Whats: in the slot where their outcomes are checked, close up, and face down."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.match.record import Seat
from game.rules.clip.cards import GuessWhat, Outcome
from game.rules.clip.decks import Decks
from game.tables.cards import Card
from game.tables.clip import layout, outcome_wording
from game.tables.clip.display import Check, Display, FaceUp, Forecast, Slot
from game.tables.clip.faces.parts import banner, card_name, neon, sticker
from game.tables.clip.layout import BOLD, DUSK, JOKE, LIME, PLAIN, SOFT, TITLE, VOID, WHITE
from game.tables.clip.outcome_wording import is_bad_news
from game.tables.clip.wording import name_of
from game.text import Text, percent, say, tr, translate
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.typeset import Style

_RULE: Final = Style(21, SOFT, Face.REGULAR, accent=LIME)


def slot_face(display: Display, slot: Slot) -> Card:
    decks = display.view.decks
    basis = forecast_basis(decks, display.seats, slot)
    paint = partial(_paint_slot, decks, slot, basis)
    return Card(("clip", decks, slot, basis), *layout.SLOT_SIZE, paint, 20)


@cached_draw
def draw_slot(c: Canvas, decks: Decks, slot: Slot, box: Box, basis: Text = "") -> None:
    """As `slot_face` looks, but part by part: a change then repaints a row, not the whole card."""
    card = c.magnified(box.w / layout.SLOT_SIZE[0], (box.x, box.y))
    card.bounds, card.text_size = Box(0, 0, *layout.SLOT_SIZE), c.text_size
    _paint_slot(decks, slot, basis, card)


def forecast_basis(decks: Decks, seats: Sequence[Seat], slot: Slot | None) -> Text:
    """What the odds take for granted, if the slot shows any."""
    if not isinstance(slot, Forecast):
        return ""
    who = seats[slot.star].name
    if not slot.idea:
        return say("The next flip, with **{who}** on camera:", who=who)
    name = name_of(decks.ideas[slot.idea])
    return say("The next flip, with {name} played and **{who}** on camera:", name=name, who=who)


def large_guess_what(decks: Decks, card: GuessWhat) -> Card:
    paint = partial(_paint_large, decks, card)
    return Card(("clip", decks, card.id, "large"), *layout.LARGE_GUESS_WHAT_SIZE, paint, 24)


def small_guess_what(card: GuessWhat) -> Card:
    return Card(("clip", card), *layout.TILE_SIZE, partial(_paint_small, card), 16)


def _draw_frame(c: Canvas, heading: str, height: float = 44, radius: float = 20) -> None:
    neon(c, c.bounds, radius, LIME, layout.GUESS_WHAT_FILL)
    strip = banner(c, height, radius, LIME)
    room = strip.part(radius, 0, strip.w - radius - 10, height)
    used = c.text(heading, room, BOLD.but(height * 0.56, VOID))
    for stripe in range(4):
        x = strip.right - 52 - 28 * stripe
        if x > used.right + 4:
            c.polygon([(x, height), (x + 22, 0), (x + 36, 0), (x + 14, height)], VOID)


def _draw_headline(c: Canvas, card: GuessWhat, box: Box) -> None:
    centre = box.x + box.h * 0.55, box.cy
    c.glow(centre, box.h * 0.55, box.h * 0.5, LIME, 0.5)
    sticker(c, card, centre, box.h * 0.68, -4)
    words = Box(box.x + box.h * 1.08, box.y + 6, box.w - box.h * 1.08 - 12, box.h - 12)
    c.paragraph(name_of(card), words._replace(h=words.h - 54), TITLE.but(box.h / 4.1), middle=True)
    c.paragraph(
        translate(card.description), Box(words.x, words.bottom - 54, words.w, 54), JOKE, middle=True
    )


def _paint_slot(decks: Decks, slot: Slot, basis: Text, c: Canvas) -> None:
    if isinstance(slot, FaceUp):
        _paint_face_up(decks, slot, c)
    else:
        _paint_forecast(decks, slot, basis, c)


def _paint_face_up(decks: Decks, slot: FaceUp, c: Canvas) -> None:
    card, checks = decks.guess_whats[slot.card], slot.checks
    forecast = tr("AFTER THIS PLAY") if slot.is_after_play else tr("IF IT FLIPPED NOW")
    _draw_frame(c, forecast if slot.is_forecast else tr("GUESS WHAT!"))
    _draw_headline(c, card, Box(4, 46, 432, 132))
    rows = Box(10, 180, 416, 278).rows(len(card.outcomes), 5)
    for index, (outcome, row) in enumerate(zip(card.outcomes, rows, strict=True)):
        check = checks[index] if index < len(checks) else Check.UNTRIED
        _draw_outcome(c, decks, outcome, index, row, check)


def _draw_outcome(
    c: Canvas, decks: Decks, outcome: Outcome, index: int, row: Box, check: Check
) -> None:
    is_met, mark = check is Check.MET, (row.x + 26, row.cy)
    edge = WHITE if check is Check.TRYING else None
    met_fill = layout.MET_BAD_OUTCOME_FILL if is_bad_news(outcome) else layout.MET_OUTCOME_FILL
    c.box(row, met_fill if is_met else layout.OUTCOME_FILL, 12, edge=edge, width=3)
    if check in (Check.MET, Check.FAILED):
        c.sprite("clip/tick" if is_met else "clip/cross", mark, 0.92)
    else:
        _draw_number(c, index, mark)
    failed = layout.FAILED_OUTCOME_TEXT if check is Check.FAILED else None
    lines = (
        (translate(outcome.punchline), BOLD.but(23, failed)),
        (outcome_wording.conditions_in_brief(decks, outcome), _RULE.but(colour=failed)),
        (
            outcome_wording.effects_in_brief(decks, outcome),
            BOLD.but(21, failed or _colour_of(outcome)),
        ),
    )
    for place, (text, style) in enumerate(lines):
        line = Box(row.x + 52, row.cy - 40 + 27 * place, row.w - 58, 26)
        c.text(text, line, style.but(colour=VOID) if is_met else style, may_cut=True)


def _colour_of(outcome: Outcome) -> str:
    return palette.BAD if is_bad_news(outcome) else LIME


def _draw_number(c: Canvas, index: int, centre: tuple[float, float]) -> None:
    c.circle(centre, 18, DUSK)
    c.text(index + 1, Box.around(centre, 30, 30), BOLD, "centre")


def _paint_large(decks: Decks, card: GuessWhat, c: Canvas) -> None:
    _draw_frame(c, tr("GUESS WHAT!"), 50, 24)
    _draw_headline(c, card, Box(8, 54, 528, 156))
    rows = Box(12, 214, 516, 414).rows(len(card.outcomes), 6)
    for index, (outcome, row) in enumerate(zip(card.outcomes, rows, strict=True)):
        c.box(row, layout.OUTCOME_FILL, 14)
        _draw_number(c, index, (row.x + 28, row.cy))
        rule, style, width = (
            outcome_wording.outcome_in_full(decks, outcome),
            _RULE.but(23),
            row.w - 66,
        )
        height = min(row.h - 46, c.measure(rule, style, width)[1])
        top = row.cy - (height + 34) / 2
        c.text(translate(outcome.punchline), Box(row.x + 56, top, width, 28), BOLD.but(25))
        c.paragraph(rule, Box(row.x + 56, top + 34, width, height), style)


def _paint_small(card: GuessWhat, c: Canvas) -> None:
    _draw_frame(c, tr("GUESS WHAT!"), 36, 16)
    c.glow((107, 98), 76, 56, LIME, 0.5)
    sticker(c, card, (107, 98), 86, -4)
    card_name(c, name_of(card), Box(8, 156, 198, 62), TITLE.but(28))


def _paint_forecast(decks: Decks, forecast: Forecast, basis: Text, c: Canvas) -> None:
    _draw_frame(c, tr("GUESS WHAT?"))
    if forecast.last:
        card, met = forecast.last
        _draw_last_flip(c, decks, decks.guess_whats[card], met)
    else:
        for angle, x in ((-9, 30), (5, 58)):
            c.sprite("clip/back-event", (x, 60 - angle), 0.36, angle=angle)
        note = tr("One flips after the dealer’s turn.")
        c.paragraph(note, Box(150, 56, 274, 110), JOKE.but(24), middle=True)
    with c.enlarged():
        c.paragraph(basis, Box(18, 174, 404, 64), PLAIN, middle=True, may_cut=True)
    odds = forecast.odds
    dangers = (False, odds.wipeout, odds.death, False)
    rows = Box(10, 240, 416, 218).rows(len(dangers), 5)
    for (title, count), is_danger, row in zip(odds.rows(), dangers, rows, strict=True):
        colour = palette.BAD if is_danger else LIME
        c.box(row, layout.OUTCOME_FILL, 12)
        with c.enlarged():
            chance = percent(odds.chance(count))
            used = c.text(chance, row.inset(14, 0), TITLE.but(32, colour), "right")
            words = Box(row.x + 14, row.cy - 17, used.x - row.x - 22, 34)
            c.text(title, words, PLAIN.but(24))


def _draw_last_flip(c: Canvas, decks: Decks, card: GuessWhat, met: int) -> None:
    box, outcome = Box(10, 52, 416, 118), card.outcomes[met]
    c.box(box, layout.OUTCOME_FILL, 12, alpha=0.6)
    sticker(c, card, (box.x + 48, box.cy), 64, -4)
    lines = (
        (tr("Last flip: {name}", name=name_of(card)), _RULE.but(22)),
        (translate(outcome.punchline), BOLD),
        (outcome_wording.effects_in_brief(decks, outcome), BOLD.but(colour=_colour_of(outcome))),
    )
    for (text, style), row in zip(lines, box.part(96, 10, 314, 98).rows(3), strict=True):
        c.text(text, row, style, may_cut=True)

"""Each player's hits from the video, as a sum that grows while it plays."""

from collections.abc import Sequence
from typing import Final

from game.match.record import Seat
from game.tables.clip import layout
from game.tables.clip.display import Playback
from game.tables.clip.faces.parts import neon, round_icon
from game.tables.clip.layout import BOLD, PLAIN, SOFT, SUMS, TITLE, VOID
from game.tables.clip.screenplay.scenes import Term
from game.tables.clip.wording import short_hits
from game.tables.portrait import portrait
from game.text import Text, cached_per_language, joined, say, tr
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box

_NARROW: Final = 400
"""On a plate narrower than this, the sum runs under the portrait."""
_ICON: Final = 30
_PLUS: Final = 18


def draw_sums(c: Canvas, playback: Playback, seats: Sequence[Seat]) -> None:
    play = playback.screenplay
    for index, (seat, box) in enumerate(zip(seats, SUMS.columns(len(seats), 16), strict=True)):
        terms = tuple(term for term in play.sums[index] if term.place <= playback.counted_place)
        label = tr("{who}, {hits} hits", who=seat.name, hits=sum(term.hits for term in terms))
        tip = sum_in_words(play.sums[index], play.banks[index])
        c.control(Control(f"sum:{index}", box, label, tip=tip, radius=18))
        _draw_plate(c, box, seat, terms, index == playback.scene.performer)


@cached_per_language
def sum_in_words(terms: tuple[Term, ...], bank: int) -> Text:
    parts = (tr("{name} {hits}", name=term.label, hits=short_hits(term.hits)) for term in terms)
    total = sum(term.hits for term in terms)
    addition = say("This video: {terms} = **{sum}**", terms=" + ".join(parts), sum=total)
    return joined([addition if terms else "", say("Banked: **{hits}**", hits=bank)], "\n")


@cached_draw
def _draw_plate(c: Canvas, box: Box, seat: Seat, terms: tuple[Term, ...], is_lit: bool) -> None:
    if is_lit:
        neon(c, box, 18, layout.LIT_PLAQUE)
    else:
        edge = palette.mix(palette.SEAT_COLOURS[seat.colour], VOID, 0.35)
        c.box(box, layout.PANEL_FILL, 18, edge=edge)
    is_narrow = box.w < _NARROW
    radius = 24 if is_narrow else 44
    portrait(c, seat, (box.x + radius + 3, box.y + (25 if is_narrow else box.h / 2)), radius)
    top = box.part(2 * radius + 14, 4, box.w - 2 * radius - 26, 48)
    total = f"= {short_hits(sum(term.hits for term in terms))}"
    with c.enlarged():
        share = 0.42 if is_narrow else 0.6  # Large text must leave the name its room.
        room = top.part(top.w * (1 - share), 0, top.w * share, top.h)
        used = c.text(total, room, TITLE.but(27 if is_narrow else 36, palette.GOLD), "right")
    name = top._replace(w=used.x - top.x - 6)
    c.text(seat.name, name, BOLD.but(24) if is_narrow else TITLE, may_cut=True)
    left = box.x + 12 if is_narrow else top.x
    _draw_terms(c, terms, Box(left, box.bottom - 42, box.right - 8 - left, 34))


def _draw_terms(c: Canvas, terms: tuple[Term, ...], row: Box) -> None:
    """If they do not all fit, the first few ideas share one term, behind a fan of their icons."""
    for shared in range(1, len(terms) + 1):
        groups = [terms[:shared], *((term,) for term in terms[shared:])]
        widths = [c.measure(_hits(group), BOLD)[0] for group in groups]
        spare = row.w - sum(widths) - len(groups) * (_ICON + 3 + _PLUS) + _PLUS
        if spare >= 8 * (shared - 1):
            break
    x = row.x
    for group, width in zip(groups, widths, strict=True) if terms else ():
        if x > row.x:
            c.text("+", Box(x, row.y, _PLUS, row.h), PLAIN.but(colour=SOFT), "centre")
            x += _PLUS
        step = min(20, spare / max(1, len(group) - 1))
        for index, term in enumerate(group):
            round_icon(c, term.card, (x + _ICON / 2 + index * step, row.cy), _ICON / 2)
        x += _ICON + 3 + step * (len(group) - 1)
        x = c.text(_hits(group), Box(x, row.y, width + 2, row.h), BOLD).right


def _hits(terms: Sequence[Term]) -> str:
    return short_hits(sum(term.hits for term in terms))

"""The meters over the film, and the legend of the uses beside the hand."""

from functools import partial
from typing import Final, NamedTuple

from game.rules.clip.cards import Power, Use
from game.rules.clip.rules import LAST_FLIP
from game.rules.clip.video import Video
from game.rules.clip.view import ClipView
from game.tables.clip import layout, wording
from game.tables.clip.drawing.scenery import recording_lamp
from game.tables.clip.faces.parts import use_icon
from game.tables.clip.layout import (
    BOLD,
    CYAN,
    DUSK,
    LIME,
    PLAIN,
    QUIET,
    RECORDING_RED,
    USE_COLOURS,
    VIOLET,
    VOID,
    WARNING,
    WHITE,
)
from game.tables.clip.odds import Odds, next_flip, odds_in_words
from game.tables.clip.screenplay.titles import title_of
from game.text import Message, Text, cached_per_language, joined, say, say_n, tr, tr_n
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box

_HIGHEST_WINCE: Final = 9
_LISTED_VIDEOS: Final = 8
_POWERS_IN_FORCE: Final = {
    Power.WILD: Message("Any idea"),
    Power.BOOST: Message("Next idea ×2"),
    Power.ENCORE: Message("Encore"),
}


class _Modifier(NamedTuple):
    """A double, a ban or a power that is in force."""

    id: str
    label: str
    colour: str
    tip: Text


def draw_meters(c: Canvas, view: ClipView) -> None:
    with c.enlarged():
        _draw_recording_light(c, view, layout.RECORDING_LIGHT)
        _draw_readings(c, view)


@cached_draw
def draw_legend(c: Canvas, loose_end: tuple[Use, ...]) -> None:
    tip = tr(
        "The six uses. An idea links if a use on its top is also on the right of the last clip."
    )
    c.control(Control("legend", layout.LEGEND, tr("The six uses"), tip=tip))
    c.box(layout.LEGEND, VOID, 16, edge=VIOLET, width=1.5, alpha=0.9)
    for use, row in zip(Use, layout.LEGEND.inset(8).rows(len(Use)), strict=True):
        use_icon(c, use, (row.x + 18, row.cy), 32)
        lit = BOLD.but(colour=palette.lighter(USE_COLOURS[use], 0.2))
        room = Box(row.x + 40, row.cy - 14.5, row.w - 35, 29)
        with c.enlarged():
            c.text(str(wording.USE_NAMES[use]), room, lit if use in loose_end else PLAIN)


@cached_draw
def _draw_readings(c: Canvas, view: ClipView) -> None:
    _draw_wince_meter(c, view.video, layout.WINCE_METER)
    _draw_modifiers(c, _modifiers(view), layout.MODIFIERS)
    _draw_battery(c, view, layout.BATTERY)


def _draw_recording_light(c: Canvas, view: ClipView, box: Box) -> None:
    label = tr("Video {number}", number=view.hand_number)
    c.control(Control("recording", box, label, tip=_videos_so_far(view.videos)))
    lamp = box.x + 14, box.cy
    c.circle(lamp, 9, DUSK)
    if not view.ending:
        c.ambient(partial(recording_lamp, centre=lamp))
    c.text(tr("END") if view.ending else tr("REC"), box.part(32, 0, 68, box.h), BOLD)


@cached_per_language
def _videos_so_far(videos: tuple[Video, ...]) -> Text:
    if not videos:
        return tr("Our first video!")
    titles = [
        say("**{number}.** {title}", number=place, title=str(title_of(video, videos[: place - 1])))
        for place, video in enumerate(videos, 1)
    ]
    return joined([tr("Our videos so far:"), *titles[-_LISTED_VIDEOS:]], "\n")


def _draw_wince_meter(c: Canvas, video: Video, box: Box) -> None:
    bar = say("The bar is **{bar}**, the highest Wince played since the last flip.", bar=video.bar)
    rule = (
        tr("A higher Wince takes the camera, but not while it is locked on.")
        if video.aimed
        else tr("A higher Wince takes the camera.")
    )
    label = tr("Wince to beat: {bar}", bar=video.bar)
    c.control(Control("bar", box, label, tip=joined([bar, rule])))
    _draw_wince_steps(c, tr("Wince to beat"), video.bar, box)


@cached_draw
def _draw_wince_steps(c: Canvas, title: str, bar: int, box: Box) -> None:
    left = c.text(title, box._replace(w=200), QUIET).right + 8
    c.text(bar, Box(left, box.y - 4, 30, box.h + 8), BOLD.but(30), "centre")
    for step in range(_HIGHEST_WINCE):
        height, hot = 10 + 2 * step, palette.mix(WARNING, RECORDING_RED, step / 8)
        cell = Box(left + 38 + 17 * step, box.bottom - 5 - height, 13, height)
        c.box(cell, hot if step < bar else DUSK, 3)


def _modifiers(view: ClipView) -> list[_Modifier]:
    video, decks, found = view.video, view.decks, []
    for subject in dict.fromkeys(video.doubled):
        label = tr("{subject} ×2", subject=wording.subject_name(decks, subject))
        found.append(_Modifier(f"doubled:{subject}", label, LIME, wording.doubled(decks, subject)))
    for subject in dict.fromkeys(video.banned):
        label = tr("{subject} banned", subject=wording.subject_name(decks, subject))
        found.append(
            _Modifier(f"banned:{subject}", label, palette.BAD, wording.banned(decks, subject))
        )
    for power in filter(_POWERS_IN_FORCE.get, view.used):
        label, tip = str(_POWERS_IN_FORCE[power]), tr("A By the Way, for this turn.")
        found.append(_Modifier(f"power:{power}", label, CYAN, tip))
    return found


def _draw_modifiers(c: Canvas, modifiers: list[_Modifier], box: Box) -> None:
    widths = [c.measure(modifier.label, BOLD)[0] + 24 for modifier in modifiers]
    squeeze, x = min(1.0, box.w / (sum(widths) + 8 * len(widths) + 1)), box.x
    for modifier, width in zip(modifiers, widths, strict=True):
        chip = Box(x, box.y + 2, width * squeeze, box.h - 4)
        c.control(Control(modifier.id, chip, modifier.label, tip=modifier.tip))
        c.box(chip, modifier.colour, 15)
        c.text(modifier.label, chip.inset(8, 0), BOLD.but(colour=VOID), "centre", may_cut=True)
        x = chip.right + 8 * squeeze


def _draw_battery(c: Canvas, view: ClipView, box: Box) -> None:
    left = LAST_FLIP - len(view.video.flipped)
    label = tr_n("{count} flip left", "{count} flips left", left)
    odds = next_flip(view) if left and not view.ending else None
    c.control(Control("battery", box, label, tip=_battery_tip(left, odds)))
    c.text(tr("Flips left"), box._replace(w=150), QUIET, "right")
    c.cached_layer(("clip battery", left), box.part(160, 4, 106, 28), partial(_paint_battery, left))


@cached_per_language
def _battery_tip(left: int, odds: Odds | None) -> Text:
    flips = say_n(
        "**{count} flip left** before the battery is flat.",
        "**{count} flips left** before the battery is flat.",
        left,
    )
    if odds is None:
        return flips
    return joined([flips, tr("The next one, as things stand:"), odds_in_words(odds)], "\n")


def _paint_battery(left: int, c: Canvas) -> None:
    c.box(Box(0, 0, 98, 28), None, 6, edge=WHITE, width=2.5)
    c.box(Box(100, 8, 5, 12), WHITE, 2)
    for cell in range(LAST_FLIP):
        charged = LIME if left > 1 else palette.BAD
        c.box(Box(5.5 + 18 * cell, 5, 15, 18), charged if cell < left else DUSK, 2)

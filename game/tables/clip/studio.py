"""The fittings around the film: its meters, the legend, the piles and the Guess What slot."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.rules.clip.cards import Power, Use
from game.rules.clip.decks import GUESS_WHATS, IDEAS
from game.rules.clip.rules import LAST_FLIP
from game.rules.clip.video import Video
from game.rules.clip.view import ClipView
from game.tables.cards import Card, Pose
from game.tables.clip import faces, guess_faces, layout, look, wording
from game.tables.clip.layout import GUESS_WHAT, METERS
from game.tables.clip.look import BOLD, DUSK, LIME, PLAIN, QUIET, VOID, WHITE
from game.tables.clip.odds import Odds
from game.tables.clip.titles import title_of
from game.text import Text, joined, listed, say
from game.ui import palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.words import counted

_HIGHEST_WINCE: Final = 9
_POWERS_IN_FORCE: Final = {
    Power.WILD: "Any idea",
    Power.BOOST: "Next idea ×2",
    Power.ENCORE: "Encore",
}


def draw_meters(c: Canvas, view: ClipView, odds: Odds) -> None:
    _draw_recording(c, view, METERS._replace(w=84))
    _draw_bar(c, view.video, METERS.part(104, 0, 340, METERS.h))
    _draw_changes(c, view, METERS.part(464, 0, 710, METERS.h))
    _draw_battery(c, view, odds, METERS.part(1186, 0, 214, METERS.h))


def draw_legend(c: Canvas, loose_end: tuple[Use, ...]) -> None:
    tip = "The six uses. An idea links if a use on its top is also on the right of the last clip."
    c.control(Control("legend", layout.LEGEND, "The six uses", tip=tip))
    _draw_uses(c, loose_end)


@cached_draw
def _draw_uses(c: Canvas, loose_end: tuple[Use, ...]) -> None:
    c.box(layout.LEGEND, VOID, 16, edge=look.VIOLET, width=1.5, alpha=0.9)
    for use, row in zip(Use, layout.LEGEND.inset(8).rows(len(Use)), strict=True):
        look.use_icon(c, use, (row.x + 18, row.cy), 32)
        lit = BOLD.but(colour=palette.lighter(look.USE_COLOURS[use], 0.2))
        name = row.part(42, 0, row.w - 38, row.h)
        c.text(wording.USE_NAMES[use], name, lit if use in loose_end else PLAIN)


def draw_piles(c: Canvas, view: ClipView, discard: Callable[[], object] | None) -> None:
    left = f"{counted(view.ideas_left, 'idea')} in the deck"
    deck = Control("deck", layout.DECK, left, tip=f"{left}. Each turn begins with a draw.")
    _draw_pile(c, deck, faces.back("idea") if view.ideas_left else None, str(view.ideas_left))
    names = listed(IDEAS[idea].name for idea in view.discards)
    tip = f"Discarded: {names}." if names else "Nothing has been discarded in this video."
    discards = Control(
        "discards", layout.DISCARDS, "Discards", discard, tip=tip, focusable=not discard
    )
    _draw_pile(c, discards, faces.idea(view.discards[-1]) if names else None, "Bin")


def guess_what_card(view: ClipView, odds: Odds) -> Card:
    """What lies in the slot at rest: a spoiler's card, the latest one flipped, or the deck."""
    video = view.video
    if view.waiting:
        met = len(video.with_flip(view.waiting).checks(GUESS_WHATS[view.waiting])) - 1
        return guess_faces.in_slot(
            view.waiting, guess_faces.checks_down_to(met), "IF IT FLIPPED NOW"
        )
    if video.flipped:
        return guess_faces.in_slot(video.flipped[-1], guess_faces.checks_down_to(video.met))
    return guess_faces.face_down(odds)


def draw_guess_what(c: Canvas, view: ClipView, odds: Odds, card: Card | None) -> None:
    control = Control("guess-what", GUESS_WHAT, "The next Guess What", radius=20)
    if shown := view.waiting or next(reversed(view.video.flipped), None):
        control.label = wording.guess_what_text(GUESS_WHATS[shown])
        control.zoom = faces.close_up(guess_faces.large(shown))
    else:
        control.tip = odds.in_words()
    c.control(control)
    if card:
        card.draw(c, Pose(GUESS_WHAT.centre))


def _draw_pile(c: Canvas, control: Control, top: Card | None, label: str) -> None:
    box = control.box
    c.control(control)
    c.box(box, VOID, 8, edge=look.SOFT, dash=7, alpha=0.6)
    if top:
        top.draw(c, layout.on_pile(box))
    tab = Box.around((box.cx, box.bottom + 2), 60, 28)
    c.box(tab, VOID, 14, edge=look.VIOLET)
    c.text(label, tab, BOLD, "centre")


def _draw_recording(c: Canvas, view: ClipView, box: Box) -> None:
    titles = [
        say("**{number}.** {title}", number=number, title=title_of(video))
        for number, video in enumerate(view.videos, 1)
    ]
    tip = joined(["Our videos so far:", *titles[-8:]], "\n") if titles else "Our first video!"
    c.control(Control("recording", box, f"Video {view.hand_number}", tip=tip))
    if not view.ending:
        c.glow((box.x + 14, box.cy), 24, 24, "#FF2E63", 0.7)
    c.circle((box.x + 14, box.cy), 9, DUSK if view.ending else "#FF2E63")
    c.text("END" if view.ending else "REC", box.part(32, 0, 52, box.h), BOLD)


def _draw_bar(c: Canvas, video: Video, box: Box) -> None:
    tip = say(
        "The bar is **{bar}**, the highest Wince played since the last flip. A higher Wince takes"
        " the camera{unless}.",
        bar=video.bar,
        unless=", but not while it is locked on" if video.aimed else "",
    )
    c.control(Control("bar", box, f"Wince to beat: {video.bar}", tip=tip))
    c.cached_layer(("clip bar", video.bar), box, partial(_paint_bar, video.bar))


def _paint_bar(bar: int, c: Canvas) -> None:
    box = c.bounds
    c.text("Wince to beat", box._replace(w=150), QUIET)
    c.text(bar, box.part(148, 0, 28, box.h), BOLD.but(30), "centre")
    for step in range(_HIGHEST_WINCE):
        height, hot = 10 + 2 * step, palette.mix(look.WARNING, "#FF2E63", step / 8)
        cell = Box(box.x + 184 + 17 * step, box.bottom - 4 - height, 13, height)
        c.box(cell, hot if step < bar else DUSK, 3)


def _draw_changes(c: Canvas, view: ClipView, box: Box) -> None:
    """The doubles, bans and powers that are in force."""
    video, changes = view.video, list[tuple[str, str, str]]()
    for labels, short, change, colour in (
        (video.doubled, "×2", "double", LIME),
        (video.banned, "banned", "nothing", palette.BAD),
    ):
        for label in dict.fromkeys(labels):
            tip = f"In this video, {wording.scoring_change(label, change)}."
            changes.append((f"{wording.subject(label)} {short}", colour, tip))
    for power in filter(_POWERS_IN_FORCE.get, view.used):
        changes.append((_POWERS_IN_FORCE[power], look.CYAN, "A By the Way, for this turn."))
    widths = [c.measure(text, BOLD)[0] + 24 for text, _, _ in changes]
    squeeze, x = min(1.0, box.w / (sum(widths) + 8 * len(widths) + 1)), box.x
    for (text, colour, tip), width in zip(changes, widths, strict=True):
        chip = Box(x, box.y + 2, width * squeeze, box.h - 4)
        c.control(Control(f"change:{text}", chip, text, tip=tip))
        c.box(chip, colour, 15)
        c.text(text, chip.inset(8, 0), BOLD.but(colour=VOID), "centre", may_cut=True)
        x = chip.right + 8 * squeeze


def _draw_battery(c: Canvas, view: ClipView, odds: Odds, box: Box) -> None:
    left = LAST_FLIP - len(view.video.flipped)
    label = f"{counted(left, 'flip')} left"
    tip: list[Text] = [say("**{label}** before the battery is flat.", label=label)]
    if left and not view.ending:
        tip += [say("The next one, as things stand:"), odds.in_words()]
    c.control(Control("battery", box, label, tip=joined(tip, "\n")))
    c.text("Flips left", box._replace(w=100), QUIET, "right")
    c.cached_layer(("clip battery", left), box.part(110, 3, 106, 28), partial(_paint_battery, left))


def _paint_battery(left: int, c: Canvas) -> None:
    c.box(Box(0, 0, 98, 28), None, 6, edge=WHITE, width=2.5)
    c.box(Box(100, 8, 5, 12), WHITE, 2)
    for cell in range(LAST_FLIP):
        charged = LIME if left > 1 else palette.BAD
        c.box(Box(5.5 + 18 * cell, 5, 15, 18), charged if cell < left else DUSK, 2)

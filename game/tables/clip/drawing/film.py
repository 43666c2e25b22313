"""The chain as a strip of film, with a timeline under it that shows the whole video."""

import math
from functools import cache, partial
from random import Random
from typing import Final

from pygame import Surface

from game.rules.clip.cards import Idea, Power, Use
from game.rules.clip.moves import Verb
from game.rules.clip.video import Video
from game.rules.clip.view import ClipView
from game.tables.cards import Look, Pose
from game.tables.clip import layout, wording
from game.tables.clip.display import Display, Film
from game.tables.clip.drawing.scenery import chasing_lights, spark
from game.tables.clip.faces.ideas import large_idea, shot_face
from game.tables.clip.faces.parts import sticker, use_icon
from game.tables.clip.layout import (
    CYAN,
    FILM,
    FRAME_PITCH,
    FRAMES_IN_SIGHT,
    PLAIN,
    QUIET,
    TIMELINE,
    TITLE,
    USE_COLOURS,
    WHITE,
)
from game.tables.clip.odds import next_flip, odds_in_words
from game.tables.clip.selection import Selection
from game.tables.clip.wording import name_of
from game.text import Text, cached_per_language, joined, say, tr
from game.ui import art, buttons, palette, widgets
from game.ui.cache import PICTURES
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box, Point, polar
from game.ui.keys import key_label

_WIRE_BEND: Final = 14
_WAVEFORM_PITCH: Final = 7


def draw_film(c: Canvas, display: Display, selection: Selection | None) -> None:
    film, video = display.film, display.view.video
    strip = FILM._replace(x=c.bounds.x, w=FILM.right + 40 - c.bounds.x)
    c.control(Control("film", FILM, tr("The chain"), scroll=film.scroll_by, focusable=False))
    start = math.floor(film.first + (strip.x - 20) / FRAME_PITCH)
    places = range(start, math.ceil(film.first) + FRAMES_IN_SIGHT + 1)
    with c.clipped(strip):
        _draw_blank_frames(c, places, film.first)
    with c.clipped(strip._replace(w=strip.w - 40)), c.enlarged():
        c.ambient(partial(chasing_lights, first=film.first))
        if display.is_filming and video.shots:
            _draw_next_frame(c, display, selection)
        filled = [place for place in places if 0 <= place < len(video.shots)]
        for place in filled if film.alpha == 1 else ():
            _draw_links(c, video, place, layout.shot(place, film.first))
        for place in filled:
            _draw_shot(c, display, place)
    _draw_timeline(c, display, strip.x)
    _draw_arrows(c, film)
    if display.is_filming and video.shots:
        joke = wording.joke_of(video.decks.ideas[video.shots[-1].idea])
        with c.enlarged():
            _draw_subtitle(c, joke, film.subtitle_shown)


@cached_draw
def _draw_subtitle(c: Canvas, joke: Text, shown: float) -> None:
    """The newest clip's joke."""
    room, style = layout.SUBTITLE, PLAIN.but(28)._replace(accent=layout.WARNING)
    y = room.cy + (0 if c.reduced_motion else 24 * (1 - shown))
    # Larger text grows only as far as the band's height lets it.
    width = c.measure(joke, style)[0] * min(1, 1.11 / c.text_size)
    band = Box.around((room.cx, y), min(room.w, width + 48), room.h)
    c.box(band, layout.VOID, band.h / 2, edge=layout.PINK, alpha=shown)
    c.text(joke, band.inset(18, 0), style, "centre", may_cut=True, alpha=shown)


@cached_draw
def _draw_blank_frames(c: Canvas, places: range, first: float) -> None:
    for place in places:
        c.blit(_blank_frame(c), (layout.shot(place, first).cx + 8, FILM.cy))


def _draw_shot(c: Canvas, display: Display, place: int) -> None:
    film, video = display.film, display.view.video
    shot, box = video.shots[place], layout.shot(place, film.first)
    if box.x - 30 > FILM.right or box.right + 30 < c.bounds.x:
        return
    owner = None if shot.owner is None else display.seats[shot.owner]
    credit = owner.name if owner else tr("Wiped out") if place else tr("Starter")
    if box.overlaps(FILM):
        c.control(_shot_control(video, place, box, credit))
    resting = Look.DIMMED if place and not owner else Look.PLAIN
    appearance = Look.SELECTED if place in film.lit else resting
    colour = owner.colour if owner else None
    _draw_credited_card(c, video, place, box, appearance, credit, colour, film.alpha)


@cached_draw
def _draw_credited_card(
    c: Canvas,
    video: Video,
    place: int,
    box: Box,
    look: Look,
    credit: str,
    colour: int | None,
    alpha: float,
) -> None:
    shot_face(video, place).draw(c, Pose(box.centre), look, alpha=alpha)
    row = Box(box.x + 6, box.bottom, box.w - 12, 32)
    style = QUIET if colour is None else QUIET.but(colour=WHITE)
    used = c.text(credit, row, style, "centre", may_cut=True, alpha=alpha)
    if colour is not None:
        widgets.emblem(c, colour, (used.x - 18, row.cy), 22, alpha)
    if video.shots[place].owner == video.star:
        c.sprite("clip/on-camera", (used.right + 20, row.cy), 0.32, alpha=alpha)


def _shot_control(video: Video, place: int, box: Box, credit: str) -> Control:
    shot = video.shots[place]
    idea = video.decks.ideas[shot.idea]
    label = tr(
        "Clip {number}, {credit}: {text}",
        number=place + 1,
        credit=credit,
        text=wording.idea_text(idea),
    )
    tip = (
        tr("Nobody owns it, so it scores for nobody.")
        if shot.owner is None
        else wording.changed_worth(video, shot.idea, shot.boosted)
    )
    zoom = large_idea(idea).zoom(1)
    return Control(f"shot:{shot.idea}", _with_margins(box), label, tip=tip, zoom=zoom, radius=16)


def _draw_links(c: Canvas, video: Video, place: int, box: Box) -> None:
    shot, ideas = video.shots[place], video.decks.ideas
    for use in shot.links:
        right, top = ideas[video.shots[place - 1].idea].right, ideas[shot.idea].top
        _draw_wire(c, box, use, right.index(use), top.index(use), place)


def _draw_wire(c: Canvas, card: Box, use: Use, right: int, top: int, place: int) -> None:
    box = card.part(-100, -44, 264, 160)
    c.cached_layer(("wire", use, right, top), box, partial(_paint_wire, use, right, top))
    with c.shifted(box.x, box.y):
        c.ambient(partial(spark, wire=_wire_path(right, top), colour=USE_COLOURS[use], place=place))


def _draw_next_frame(c: Canvas, display: Display, selection: Selection | None) -> None:
    """The empty frame at the end of the chain, with the selected idea if that can fill it."""
    view, loose = display.view, display.view.video.loose_end
    box, colour = layout.shot(len(view.video.shots), display.film.first), USE_COLOURS[loose[0]]
    if not box.overlaps(FILM):
        return
    is_wild = Power.WILD in view.used
    needs = tr("Any idea") if is_wild else wording.any_use(loose)
    label = (
        tr("The next clip can be any idea.")
        if is_wild
        else tr("The next clip needs {uses}.", uses=needs)
    )
    control, idea = Control("next-clip", _with_margins(box), label, radius=16), ""
    if selection and selection.can_play(selection.card):
        idea = selection.card
        control.press = partial(selection.make, Verb.PLAY, idea)
        control.tip = _odds_after(view, idea, tuple(display.names))
    touch = c.control(control)
    c.box(box, colour, 16, alpha=0.25 if touch.active and idea else 0.1)
    c.box(box, None, 16, edge=colour, width=3, dash=11)
    for index, use in enumerate(loose):
        _draw_wire(c, box, use, index, index, len(view.video.shots))
    _draw_needs(c, box, loose, needs, view.decks.ideas[idea] if idea else None)
    if idea:
        row = Box(box.x - 34, box.bottom, box.w + 68, 32)
        verdict = wording.effect_on_camera(view.video, view.turn, idea)
        c.text(verdict, row, QUIET.but(colour=palette.GOLD), "centre")


@cached_draw
def _draw_needs(c: Canvas, box: Box, loose: tuple[Use, ...], needs: str, idea: Idea | None) -> None:
    colour = USE_COLOURS[loose[0]]
    for index, use in enumerate(loose):
        x, y = layout.top_port(index)
        use_icon(c, use, (box.x + x, box.y + y), lit=True)
    middle = box.cx, box.y + 84
    if idea:
        sticker(c, idea, middle, 76, -6)
    else:
        c.box(Box.around(middle, 56, 9), colour, 4)
        c.box(Box.around(middle, 9, 56), colour, 4)
    # Translators: a heading over the uses, or over "Any idea".
    c.text(tr("Next clip needs"), box.part(6, 132, box.w - 12, 32), PLAIN, "centre")
    style = TITLE.but(30 if len(loose) == 1 else 26, palette.lighter(colour, 0.3))
    c.paragraph(needs, box.part(6, 166, box.w - 12, 66), style, "centre", middle=True)


@cached_per_language
def _odds_after(view: ClipView, idea: str, names: tuple[str, ...]) -> Text:
    """The odds of the next flip, if this play were the last thing to happen before it."""
    after = view.video.after_play(view.turn, idea)
    heading = say(
        "The next flip, with {name} played and **{who}** on camera:",
        name=name_of(view.decks.ideas[idea]),
        who=names[after.star],
    )
    return joined([heading, odds_in_words(next_flip(view, after))], "\n")


def _draw_timeline(c: Canvas, display: Display, left: float) -> None:
    film, video = display.film, display.view.video
    segment = partial(layout.timeline_segment, shots=len(video.shots))
    c.veil(layout.TIMELINE_FILL, 1, TIMELINE._replace(x=left, w=TIMELINE.right + 40 - left))
    for place, shot in enumerate(video.shots):
        colour = None if shot.owner is None else display.seats[shot.owner].colour
        wince = video.decks.ideas[shot.idea].wince
        _draw_waveform(c, shot.idea, wince, colour, segment(place), film.alpha)
    for place in film.lit:
        c.box(segment(place), None, 8, edge=palette.HOT, width=3)
    if not film.limit:
        return

    def slide(pointer: Point) -> None:
        film.scroll_to((pointer[0] - TIMELINE.x) / segment(0).w - FRAMES_IN_SIGHT / 2)

    c.control(Control("timeline", TIMELINE, tr("Wind the film"), slide=slide, focusable=False))
    window = segment(film.first)
    c.box(window._replace(w=window.w * FRAMES_IN_SIGHT), None, 8, edge=CYAN, width=2.5)


def _draw_arrows(c: Canvas, film: Film) -> None:
    def draw(action_id: str, label: str, icon: str, key: str, direction: int, x: float) -> None:
        press = partial(film.scroll_by, direction * (FRAMES_IN_SIGHT - 2))
        tip = tr("{label} (key {key})", label=label, key=key_label(key))
        action = buttons.Action(label, press, key, icon=icon, tip=tip, id=action_id)
        buttons.round_button(c, action, (x, FILM.bottom - 96), 22)

    if film.wanted > 0:
        draw("earlier-clips", tr("Earlier clips"), "clip/arrow-back", "[", -1, FILM.x + 26)
    if film.wanted < film.limit:
        draw("later-clips", tr("Later clips"), "clip/arrow", "]", 1, FILM.right - 22)


def _blank_frame(c: Canvas) -> Surface:
    """Without an alpha channel, since it covers a third of the window."""
    size = c.to_size(*art.sprite_box("clip/frame")[2:])

    def make() -> Surface:
        frame = Surface(size)
        frame.blit(art.load_sprite("clip/frame", size))
        return frame

    return PICTURES.get(("clip frame", size), make)


def _with_margins(card: Box) -> Box:
    """A card with its uses and the line under it."""
    return card.inset(-16, -22)


@cached_draw
def _draw_waveform(
    c: Canvas, idea: str, wince: int, colour: int | None, box: Box, alpha: float
) -> None:
    """A shot's sound wave, as loud as its Wince, after its owner's emblem."""

    def paint(p: Canvas) -> None:
        noise, tint = (
            Random(idea),
            layout.OWNERLESS if colour is None else palette.SEAT_COLOURS[colour],
        )
        for x in range(3, round(p.bounds.w), _WAVEFORM_PITCH):
            height = 4 + 2 * round(noise.random() * (2 + wince))
            p.box(Box.around((x, p.bounds.cy), 3.5, height), tint, 1.5)

    left = box.x + (5 if colour is None else 29)
    shown = box._replace(x=left, w=_WAVEFORM_PITCH * ((box.right - 3 - left) // _WAVEFORM_PITCH))
    if colour is not None:
        widgets.emblem(c, colour, (box.x + 16, box.cy), 20, alpha)
    # Painted at its widest and cut short, so that a longer chain needs no new pictures.
    with c.clipped(shown):
        c.cached_layer(
            ("clip waveform", idea, wince, colour),
            shown._replace(w=layout.timeline_segment(0, 0).w),
            paint,
            alpha=alpha,
        )


@cache
def _wire_path(right: int, top: int) -> list[Point]:
    """From a right use to a top use of the next card, whose corner is at (100, 44)."""
    start = 100 + layout.right_port(right)[0] - FRAME_PITCH, 44 + layout.right_port(right)[1]
    end = 100 + layout.top_port(top)[0], 44 + layout.top_port(top)[1]
    # A wire to a later use goes over the top of the earlier ones.
    x, y = 50 + 18 * right, 13 if top else end[1]
    points = [start, *_bend((x - _WIRE_BEND, start[1] - _WIRE_BEND), 90, 0)]
    points += _bend((x + _WIRE_BEND, y + _WIRE_BEND), 180, 270)
    points += [*_bend((end[0] - _WIRE_BEND, y + _WIRE_BEND), 270, 360), end] if top else [end]
    return points


def _paint_wire(use: Use, right: int, top: int, c: Canvas) -> None:
    points, colour = _wire_path(right, top), USE_COLOURS[use]
    for tint, width, alpha in ((colour, 18, 0.15), (colour, 12, 0.25), (colour, 7, 1)):
        c.line(points, tint, width, alpha=alpha)
    c.line(points, WHITE, 2.4)


def _bend(centre: Point, start: float, end: float) -> list[Point]:
    return [polar(centre, _WIRE_BEND, start + (end - start) * step / 6) for step in range(7)]

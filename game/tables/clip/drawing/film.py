"""The chain as a strip of film, with a frame for the next idea and the newest joke under it."""

import math
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.match.record import Seat
from game.rules.clip.cards import Idea, Power, Use
from game.rules.clip.moves import Verb
from game.rules.clip.video import Video
from game.rules.clip.view import ClipView
from game.tables.cards import Card, Look, Pose
from game.tables.clip import layout, wording
from game.tables.clip.display import Display, Film, Forecast
from game.tables.clip.drawing.scenery import chasing_lights
from game.tables.clip.drawing.timeline import draw_timeline
from game.tables.clip.drawing.wires import draw_wires, loose_wires, wires_to
from game.tables.clip.faces.guess_whats import forecast_basis
from game.tables.clip.faces.ideas import large_idea, shot_face
from game.tables.clip.faces.parts import sticker, use_icon
from game.tables.clip.layout import (
    FILM,
    FRAME_PITCH,
    FRAMES_IN_SIGHT,
    PLAIN,
    QUIET,
    TITLE,
    USE_COLOURS,
    WHITE,
)
from game.tables.clip.odds import next_flip, odds_in_words
from game.tables.clip.selection import Selection
from game.text import Text, cached_per_language, joined, tr
from game.ui import art, buttons, palette, widgets
from game.ui.cache import PICTURES
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control, Zoom
from game.ui.geometry import Box
from game.ui.keys import key_label


class _ShownShot(NamedTuple):
    """All that stays the same about a clip while the film scrolls."""

    face: Card
    credit: str
    label: Text
    tip: Text
    zoom: Zoom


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
        filled = range(max(0, places.start), min(places.stop, len(video.shots)))
        for place in filled if film.alpha == 1 else ():
            draw_wires(c, wires_to(video, place), film.first)
        _draw_shots(c, video, tuple(display.seats), filled, film.first, film.lit, film.alpha)
    draw_timeline(c, display)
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


@cached_draw
def _draw_shots(
    c: Canvas,
    video: Video,
    seats: tuple[Seat, ...],
    places: range,
    first: float,
    lit: tuple[int, ...],
    alpha: float,
) -> None:
    for place in places:
        box = layout.shot(place, first)
        if box.x - 30 > FILM.right or box.right + 30 < c.bounds.x:
            continue
        shot = video.shots[place]
        owner = None if shot.owner is None else seats[shot.owner]
        face, credit, label, tip, zoom = _describe_shot(video, place, owner)
        if box.overlaps(FILM):
            area = _with_margins(box)
            c.control(Control(f"shot:{shot.idea}", area, label, tip=tip, zoom=zoom, radius=16))
        resting = Look.DIMMED if place and not owner else Look.PLAIN
        face.draw(c, Pose(box.centre), Look.SELECTED if place in lit else resting, alpha=alpha)
        colour = owner.colour if owner else None
        _draw_credit(c, box, credit, colour, shot.owner == video.star, alpha)


@cached_draw
def _draw_credit(
    c: Canvas, card: Box, credit: str, colour: int | None, is_star: bool, alpha: float
) -> None:
    row = Box(card.x + 6, card.bottom, card.w - 12, 32)
    style = QUIET if colour is None else QUIET.but(colour=WHITE)
    used = c.text(credit, row, style, "centre", may_cut=True, alpha=alpha)
    if colour is not None:
        widgets.emblem(c, colour, (used.x - 18, row.cy), 22, alpha)
    if is_star:
        c.sprite("clip/on-camera", (used.right + 20, row.cy), 0.32, alpha=alpha)


@cached_per_language
def _describe_shot(video: Video, place: int, owner: Seat | None) -> _ShownShot:
    shot = video.shots[place]
    idea = video.decks.ideas[shot.idea]
    credit = owner.name if owner else tr("Wiped out") if place else tr("Starter")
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
    return _ShownShot(shot_face(video, place), credit, label, tip, large_idea(idea).zoom(1))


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
        control.tip = _odds_after(view, idea, tuple(display.seats))
    touch = c.control(control)
    c.box(box, colour, 16, alpha=0.25 if touch.active and idea else 0.1)
    c.box(box, None, 16, edge=colour, width=3, dash=11)
    draw_wires(c, loose_wires(view.video), display.film.first)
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
def _odds_after(view: ClipView, idea: str, seats: tuple[Seat, ...]) -> Text:
    """The odds of the next flip, if this play were the last thing to happen before it."""
    after = view.video.after_play(view.turn, idea)
    forecast = Forecast(next_flip(view, after), after.star, idea)
    return joined([forecast_basis(view.decks, seats, forecast), odds_in_words(forecast.odds)], "\n")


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

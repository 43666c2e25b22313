"""The panels under the film: the last video, the vow of silence, and the note on passing."""

import math
from functools import partial

from game.rules.clip.cards import Idea
from game.rules.clip.seats import left_of
from game.tables.clip import layout
from game.tables.clip.display import VOW_SECONDS, Display
from game.tables.clip.faces.parts import neon, sticker
from game.tables.clip.layout import (
    BOLD,
    CYAN,
    LIME,
    PINK,
    PLAIN,
    QUIET,
    SOFT,
    TITLE,
    VIOLET,
    VOID,
    WIDE_PANEL,
)
from game.tables.clip.screenplay.titles import title_of
from game.text import listed, number, say, tr
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box


def draw_finale(c: Canvas, display: Display) -> None:
    """The last video stays on the panel, with everybody's hits added up."""
    view = display.view
    winners = listed(display.seats[seat].name for seat in view.winners)
    note = say("That’s a wrap! The fame goes to **{who}**.", who=winners) if view.winners else ""
    title, total = str(title_of(view.video, view.videos[:-1])), layout.VIDEO_HITS
    label = tr("Video {number}: {title}", number=view.hand_number, title=title)
    ideas = (view.decks.ideas[shot.idea] for shot in view.video.shots)
    still = view.hand_number, title, max(ideas, key=lambda idea: idea.wince)
    c.control(Control("playback", WIDE_PANEL, label, radius=22))
    c.cached_layer(("clip finale", still), WIDE_PANEL.inset(-24), partial(_paint_finale, *still))
    c.text(note, layout.VIDEO_NOTE, PLAIN.but(26, SOFT), may_cut=True)
    c.text(number(sum(view.banks)), total, BOLD.but(64, LIME), "right")
    c.text(tr("hits on the channel"), total.part(0, 74, total.w, 30), QUIET.but(24), "right")


def draw_vow(c: Canvas, display: Display) -> None:
    view, seconds_left = display.view, math.ceil(display.vow_left)
    who, clock = display.seats[view.turn].name, f"{seconds_left // 60}:{seconds_left % 60:02}"
    if len(view.dead) == view.players:
        rule = say(
            "The dead do not talk. **{who}** shares the win by saying nothing for five minutes.",
            who=who,
        )
    else:
        rule = say(
            "The dead do not talk. **{who}** keeps the win by saying nothing for five minutes.",
            who=who,
        )
    c.control(Control("vow", WIDE_PANEL, tr("{time} of silence to go", time=clock), radius=22))
    neon(c, WIDE_PANEL, 22, CYAN)
    c.emoji("🤐", (WIDE_PANEL.x + 120, WIDE_PANEL.cy), 130)
    c.text(tr("The vow of silence"), layout.VOW_TITLE, TITLE.but(46))
    c.paragraph(rule, layout.VOW_TEXT, PLAIN.but(28), middle=True)
    widgets.gauge(c, layout.VOW_GAUGE, seconds_left / VOW_SECONDS, CYAN)
    c.text(clock, layout.VOW_CLOCK, BOLD.but(104), "right")


def draw_passing_note(c: Canvas, display: Display) -> None:
    view, box = display.view, layout.PASSING_NOTE
    note = say(
        "The card that you pick goes to **{left}**. One comes to you from **{right}**.",
        left=display.seats[left_of(view.turn, view.players)].name,
        right=display.seats[view.turn - 1].name,
    )
    c.box(box, VOID, 18, edge=VIOLET, alpha=0.9)
    with c.enlarged():
        c.paragraph(note, box.inset(16, 4), PLAIN.but(26), "centre", middle=True)


def _paint_finale(video_number: int, title: str, highlight: Idea, c: Canvas) -> None:
    box = c.bounds.inset(24)
    neon(c, box, 22, PINK)
    still = Box.around((box.x + 120, box.cy), 196, 160)
    c.sprite_in(f"clip/scene-{highlight.tags[0]}", still)
    sticker(c, highlight, still.centre, 100, -6)
    c.text(
        tr("NOW SHOWING · VIDEO {number}", number=video_number), box.part(236, 16, 600, 28), QUIET
    )
    room = box.part(236, 48, 1260, 106)
    if c.measure(title, TITLE.but(36))[0] < room.w:
        c.text(title, room, TITLE.but(50))
    else:
        c.paragraph(title, room, TITLE.but(40), middle=True)

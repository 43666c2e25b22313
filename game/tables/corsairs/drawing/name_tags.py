"""What everybody knows of each pirate, in a corner of the board."""

from collections.abc import Sequence
from typing import Final

from game.match.record import Seat
from game.rules.corsairs.components import ACTIONS, Phase
from game.rules.corsairs.view import CorsairsView, Pirate
from game.tables.corsairs import layout, names, tips
from game.tables.corsairs.layout import NAME_TAGS
from game.tables.portrait import mood_of, portrait_in_mood
from game.text import Text, joined, say, tr, tr_n
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import HEADING, LABEL, NAME, NOTE

_NAME: Final = NAME.but(26)


def draw_name_tags(c: Canvas, view: CorsairsView, seats: Sequence[Seat]) -> None:
    words = _words(c, view, tuple(seats))
    for seat, player in enumerate(seats):
        is_mover = seat == view.mover and view.phase not in (Phase.DEAL, Phase.OVER)
        actions, guard = view.actions if is_mover else None, tips.turns_guarded(view, seat)
        label, tip = words[seat]
        c.control(Control(f"plaque:{player.colour}", NAME_TAGS[seat], label, tip=tip, radius=18))
        _draw_tag(
            c, NAME_TAGS[seat], player, view.pirates[seat], actions, guard, mood_of(c, player)
        )


@cached_draw
def _words(_c: Canvas, view: CorsairsView, seats: tuple[Seat, ...]) -> list[tuple[str, Text]]:
    """Kept from frame to frame, since wording them costs more than drawing the tags."""
    return [_label_and_tip(view, seat, player) for seat, player in enumerate(seats)]


def _label_and_tip(view: CorsairsView, seat: int, player: Seat) -> tuple[str, Text]:
    pirate = view.pirates[seat]
    label = tr(
        "{who}: {standing} in gold and pieces, {tiles} of goods, {points}",
        who=player.name,
        standing=pirate.standing,
        tiles=names.tiles(pirate.goods),
        points=names.attack_points(pirate.points),
    )
    defence = say("A thief needs **{target} or more**.", target=view.target_against(seat))
    lines = [
        say("**Hold:** {contents}.", contents=tips.hold_contents(view, seat)),
        tips.about_guard(view, seat) or defence,
        tips.about_score(view, seat),
    ]
    return label, joined(lines, "\n")


@cached_draw
def _draw_tag(
    c: Canvas, box: Box, player: Seat, pirate: Pirate, actions: int | None, guard: int, mood: str
) -> None:
    """`actions` are given for the pirate whose turn it is."""
    if actions is None:
        c.shadow(box.moved(0, 6), 18)
        rim = palette.mix(palette.SEAT_COLOURS[player.colour], palette.NIGHT, 0.35)
        c.box(box, palette.PANEL_FILL, 18, edge=rim)
    else:
        widgets.halo(c, box, 18, 0.8)
        c.box(box, palette.PANEL_FILL, 18, edge=palette.LIT, width=3)
    face = box.part(*layout.TAG_FACE_PART)
    portrait_in_mood(c, player, face.centre, face.w / 2, mood)
    room = box.part(*layout.TAG_NAME_PART)
    # The plainer face is narrower, which saves "The Admiral" in a small window.
    c.text(player.name, room, _NAME if c.fits(player.name, room, _NAME) else LABEL, may_cut=True)
    _draw_state(c, box.part(*layout.TAG_STATE_PART), pirate.points, actions)
    line = box.part(*layout.TAG_STANDING_PART)
    left = c.text(pirate.standing, line._replace(w=84), HEADING.but(32)).right + 8
    right = line.right - (38 if guard else 0)
    goods = tr_n("+ {count} tile", "+ {count} tiles", pirate.goods)
    style = LABEL.but(22) if pirate.goods else NOTE
    c.text(goods, Box(left, line.y + 4, right - left, line.h - 6), style)
    if guard:
        c.sprite("corsairs/shield", shield := (line.right - 14, line.cy - 1), 0.85)
        c.text(guard, Box.around(shield, 24, 28), LABEL.but(22), "centre")


def _draw_state(c: Canvas, line: Box, points: int, actions: int | None) -> None:
    c.sprite_in("corsairs/cutlass", line.part(2, 2, 26, 28))
    c.text(points, line.part(32, 0, 26, line.h), LABEL.but(22))
    if actions is not None:
        for index in range(ACTIONS):
            colour = palette.HOT if index < actions else palette.SLATE
            c.circle((line.right - 76 + index * 16, line.cy), 6, colour)

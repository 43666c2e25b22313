"""What everybody knows of each pirate, in a corner of the board."""

from collections.abc import Sequence
from typing import Final

from game.match.record import Seat
from game.rules.corsairs.components import ACTIONS, Phase
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import names, tips
from game.tables.corsairs.layout import NAME_TAGS
from game.text import joined, say, tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import LABEL, NAME

_MARGIN: Final = 26
"""Room round a tag for its halo and its row of actions."""


def draw_name_tags(c: Canvas, view: CorsairsView, seats: Sequence[Seat]) -> None:
    for seat, player in enumerate(seats):
        _offer(c, view, seat, player)
        _draw_tag(c, view, seat, player)


def _offer(c: Canvas, view: CorsairsView, seat: int, player: Seat) -> None:
    pirate = view.pirates[seat]
    label = tr(
        "{who}: {gold} gold, {tiles}, {points}",
        who=player.name,
        gold=pirate.gold,
        tiles=names.tiles(pirate.tiles),
        points=names.attack_points(pirate.points),
    )
    defence = say("A thief needs **{target} or more**.", target=view.target_against(seat))
    lines = [
        say("**Hold:** {contents}.", contents=tips.hold_contents(view, seat)),
        tips.about_guard(view, seat) or defence,
        tips.about_score(view, seat),
    ]
    c.control(Control(f"pirate:{seat}", NAME_TAGS[seat], label, tip=joined(lines, "\n"), radius=18))


def _draw_tag(c: Canvas, view: CorsairsView, seat: int, player: Seat) -> None:
    pirate, guard = view.pirates[seat], tips.turns_guarded(view, seat)
    is_mover = seat == view.mover and view.phase not in (Phase.DEAL, Phase.OVER)
    actions = view.actions if is_mover else None
    counts = (
        ("coin", pirate.gold, 28),
        ("sack", pirate.tiles, 114),
        ("cutlass", pirate.points, 184),
    )

    def paint(p: Canvas) -> None:
        box = p.bounds.inset(_MARGIN)
        if is_mover:
            widgets.halo(p, box, 18, 0.8)
        widgets.panel(p, box)
        widgets.emblem(p, player.colour, (box.x + 30, box.y + 30), 30)
        room = box.part(54, 12, box.w - (100 if guard else 66), 36)
        p.text(player.name, room, NAME.but(26), may_cut=True)
        for sprite, count, x in counts:
            p.sprite_in(f"corsairs/{sprite}", Box.around((box.x + x, box.y + 70), 29, 32))
            p.text(count, box.part(x + 18, 55, 50, 30), LABEL)
        if guard:
            p.sprite("corsairs/shield", shield := (box.right - 26, box.y + 29))
            p.text(guard, Box.around(shield, 24, 28), LABEL.but(22), "centre")
        if actions is not None:
            p.box(Box.around((box.cx, box.bottom), 112, 22), palette.WELL, 11, edge=palette.LIT)
            for index in range(ACTIONS):
                colour = palette.HOT if index < actions else palette.SLATE
                p.circle((box.cx + (index - 2) * 20, box.bottom), 6, colour)

    key = ("corsairs tag", player.name, player.colour, counts, guard, actions)
    c.cached_layer(key, NAME_TAGS[seat].inset(-_MARGIN), paint)

"""The landscape: each player's castle, name plate and hand."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.castle.pieces import Phase
from game.rules.castle.view import CastleView
from game.tables.castle import building, chapel, hands, words
from game.tables.castle.building import Castle
from game.tables.castle.layout import SLOTS
from game.tables.plaque import plaque
from game.text import joined
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.words import counted

if TYPE_CHECKING:
    from game.tables.castle.table import CastleTable


def draw_sites(c: Canvas, table: "CastleTable") -> None:
    view, move = table.view, table.previewed
    verb, _, argument = move.partition(" ")
    level = int(argument) if verb == "chapel" else None
    ready = () if level else tuple(m.split()[1] for m in table.moves if m.startswith("build"))
    c.backdrop(f"castle/land-{view.players}")
    for seat in sorted(range(view.players), key=lambda seat: seat == table.home):
        castle = Castle.of(view, seat, table.seats[seat].colour)
        if seat == view.current:
            castle = castle._replace(ready=ready)
            if level:
                castle = castle._replace(chapel_level=level, has_labels=False)
        _draw_site(c, table, seat, castle._replace(ceiling=level or view.ceiling))
    plot = table.plots[view.current]
    for card in ready:
        label, press = f"Build the {words.name(card)}", partial(table.choose, f"build {card}")
        c.control(Control(f"slot:{card}", plot.place(SLOTS[card]), label, press, focusable=False))
    if verb == "build":
        building.draw_gain(c, plot, argument)
    elif level:
        chapel.draw_levels(c, view, plot, level, table.choose)
        for site, player, lockout in zip(
            table.plots, table.seats, view.lockouts(level), strict=True
        ):
            chapel.draw_lockout(c, site, player.colour, lockout)


def _draw_site(c: Canvas, table: "CastleTable", seat: int, castle: Castle) -> None:
    view, plot, player = table.view, table.plots[seat], table.seats[seat]
    built = words.names(view.built(seat)) or "nothing"
    zoom = castle.zoom() if plot.scale < 1 else None
    c.control(Control(f"castle:{player.colour}", plot.box, f"{player.name}: {built}", zoom=zoom))
    castle.draw(c, plot)
    is_active = seat == view.current and view.phase not in (Phase.DEAL, Phase.OVER)
    tip = joined(words.score_sum(view, seat), "\n")
    score = round(table.scores[seat])
    plaque(c, plot.plaque, player, score, active=is_active, tag=_turns_left(view, seat), tip=tip)
    if seat != table.home:
        hands.draw_small_hand(c, plot, player, hands.seen_hand(view, seat))


def _turns_left(view: CastleView, seat: int) -> str:
    if not view.last_turns():
        return ""
    left = view.last_turns().count(seat)
    return f"{counted(left, 'turn')} left" if left else "Finished"

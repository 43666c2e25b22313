"""Draws the landscape: each player's castle, name plate and hand."""

from functools import partial

from game.rules.castle.moves import Build, PlaceChapel
from game.rules.castle.pieces import Phase
from game.rules.castle.view import CastleView
from game.tables.castle import words
from game.tables.castle.display import Display, seen_hand, tray_cards
from game.tables.castle.drawing import building, chapel_preview
from game.tables.castle.drawing.building import Castle
from game.tables.castle.drawing.rival_hands import draw_small_hand
from game.tables.castle.drawing.scenery import draw_castle_life, draw_evening
from game.tables.castle.layout import SLOTS
from game.tables.castle.selection import Selection
from game.tables.plaque import plaque
from game.text import joined, tr
from game.ui.canvas import Canvas
from game.ui.controls import Control


def draw_sites(c: Canvas, display: Display, selection: Selection) -> None:
    view, move = display.view, selection.previewed
    level = move.level if isinstance(move, PlaceChapel) else None
    ready = () if level else tuple(m.card for m in selection.moves if isinstance(m, Build))
    c.backdrop(f"castle/land-{view.players}")
    c.ambient(draw_evening)
    for seat in sorted(range(view.players), key=lambda seat: seat == display.home):
        castle = Castle.of(view, seat, display.seats[seat].colour)
        if seat == view.current:
            castle = castle._replace(ready=ready)
            if level:
                castle = castle._replace(chapel_level=level, has_labels=False)
        _draw_site(c, display, seat, castle._replace(ceiling=level or view.ceiling))
    plot = display.plots[view.current]
    for card in ready:
        label = tr("Build the {card}", card=words.name(card))
        press = partial(selection.choose, Build(card))
        c.control(Control(f"slot:{card}", plot.place(SLOTS[card]), label, press, focusable=False))
    if isinstance(move, Build):
        building.draw_gain(c, plot, move.card)
    elif level:
        chapel_preview.draw_levels(c, view, plot, level, selection.choose)
        for site, player, lockout in zip(
            display.plots, display.seats, view.lockouts(level), strict=True
        ):
            chapel_preview.draw_lockout(c, site, player.colour, lockout)


def _draw_site(c: Canvas, display: Display, seat: int, castle: Castle) -> None:
    view, plot, player = display.view, display.plots[seat], display.seats[seat]
    if built := words.names(view.built(seat)):
        label = tr("{who}: {cards}", who=player.name, cards=built)
    else:
        label = tr("{who} has built nothing yet.", who=player.name)
    zoom = castle.zoom() if plot.scale < 1 else None
    c.control(Control(f"castle:{player.colour}", plot.box, label, zoom=zoom))
    castle.draw(c, plot)
    c.magnified(plot.scale, plot.origin).ambient(partial(draw_castle_life, castle))
    is_active = seat == view.current and view.phase not in (Phase.DEAL, Phase.OVER)
    tip = joined(words.score_sum(view, seat), "\n")
    score = round(display.scores[seat])
    plaque(c, plot.plaque, player, score, active=is_active, tag=_turns_left(view, seat), tip=tip)
    if seat != display.home:
        draw_small_hand(c, plot, player, [*tray_cards(view, seat).values(), *seen_hand(view, seat)])


def _turns_left(view: CastleView, seat: int) -> str:
    if not view.last_turns():
        return ""
    left = view.last_turns().count(seat)
    return words.turns_left(left) if left else tr("Finished")

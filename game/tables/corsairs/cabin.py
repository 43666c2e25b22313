"""The panel beside the chart: one pirate's actions, hold and card, and the pieces of eight."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.match.record import Seat
from game.rules.corsairs import components
from game.rules.corsairs.components import CARD_BONUS, CARDS, PIECES, VALUES, Phase, Sale
from game.rules.corsairs.view import CorsairsView, Pirate
from game.tables.corsairs import layout, names, notes, tiles
from game.tables.corsairs.layout import CARD, COIN, COIN_SCALE, HOLD
from game.tables.plaque import plaque
from game.text import Text, joined, listed, say
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Zoom
from game.ui.geometry import Box, Point, polar
from game.ui.typeset import LABEL, NAME, NOTE
from game.ui.words import counted

_TITLE: Final = NAME.but(24)
_REMARK: Final = LABEL.but(22, palette.GOLD)
_SUNK: Final = "#1E130C"


def draw_cabin(
    c: Canvas, view: CorsairsView, seats: Sequence[Seat], sell: Callable[[str], object] | None
) -> None:
    """With `sell`, a person is choosing, and the tiles in the hold can be pressed."""
    seat = layout.host_seat(view)
    pirate = view.pirates[seat]
    is_mover = seat == view.mover and view.phase is not Phase.OVER
    tag, tip = (
        "Captain aboard" if pirate.is_aboard else "Captain ashore",
        notes.about_score(view, seat),
    )
    plaque(
        c, layout.PLAQUE, seats[seat], pirate.gold, active=is_mover, tag=tag, unit="gold", tip=tip
    )
    _draw_actions(c, view.actions if is_mover else 0)
    _draw_points(c, pirate.points)
    _draw_hold(c, view, pirate, sell)
    _draw_card(c, pirate.card)
    _draw_pieces(c, view, seats)


def piece_place(piece: str, reach: float = 60) -> Point:
    return polar(COIN, reach, PIECES.index(piece) * 45 - 67.5)


def _heading(c: Canvas, line: Box, title: str, remark: str = "") -> None:
    used = c.text(title, line._replace(h=32), _TITLE)
    c.text(remark, Box(used.right + 8, line.y, line.right - used.right - 8, 32), _REMARK, "right")


def _draw_actions(c: Canvas, left: int) -> None:
    def paint(p: Canvas) -> None:
        _heading(p, p.bounds, "Actions", f"{left} left" if left else "")
        for index in range(components.ACTIONS):
            at = 22 + index * 47, 58
            p.circle(at, 21, _SUNK)
            if index < left:
                p.sprite("corsairs/action", at, 1.05)
            else:
                p.circle(at, 14, None, edge="#6A5240")

    tip = "A turn is 5 actions. Each space moved, dig, drink, sale and attack takes one."
    c.control(Control("actions", layout.ACTIONS, f"{counted(left, 'action')} left", tip=tip))
    c.cached_layer(("corsairs actions", left), layout.ACTIONS, paint)


def _draw_points(c: Canvas, points: int) -> None:
    def paint(p: Canvas) -> None:
        _heading(p, p.bounds, "Attack")
        for index in range(components.MOST_POINTS):
            x, is_held = 23 + index * 46, index < points
            p.circle((x, 58), 21, (palette.DANGER, "#8E2438") if is_held else _SUNK)
            p.sprite("corsairs/cutlass", (x, 60), 0.76, alpha=1 if is_held else 0.2)

    tip = "Each attack point rolls one die in a fight. With none left, you are easier to rob."
    c.control(Control("attack:points", layout.POINTS, counted(points, "attack point"), tip=tip))
    c.cached_layer(("corsairs points", points), layout.POINTS, paint)


def _draw_hold(
    c: Canvas, view: CorsairsView, pirate: Pirate, sell: Callable[[str], object] | None
) -> None:
    sales, line = {sale.item: sale for sale in pirate.sales()}, HOLD.part(4, -36, HOLD.w - 8, 32)
    worth = sum(sale.gold for sale in sales.values())
    seat = layout.host_seat(view)
    total = " + ".join(str(sale.gold) for sale in sales.values())
    tip = say("At a market: {total} = **{worth} gold**.", total=total, worth=worth) if sales else ""
    c.control(Control("hold", HOLD.joined(line), f"Hold: {notes.about_hold(view, seat)}", tip=tip))
    remark = f"sells for {worth}" if sales else counted(pirate.tiles, "tile")
    _heading(c, line, "Your hold" if view.seat == seat else "Hold", remark)
    c.box(HOLD, _SUNK, 12, alpha=0.8)
    if not pirate.tiles:
        c.text("Empty", HOLD, NOTE, "centre")
    elif not sales:
        pitch = min(70, (HOLD.w - 100) / pirate.tiles)
        for index, item in enumerate([*[None] * pirate.goods, *pirate.pieces]):
            tiles.draw_loose(c, item, (HOLD.x + 54 + index * pitch, HOLD.cy), 0.7)
    else:
        stacks = names.stacks(pirate.hold or ())
        slots = HOLD.inset(9, 8).columns(max(4, len(stacks)), 9 if len(stacks) < 6 else 4)
        for (item, count), slot in zip(stacks.items(), slots, strict=False):
            why_not = notes.refusal(view.why_not_sell()) if sell else ""
            _draw_stack(c, sales[item], count, slot, sell, why_not)


def about_sale(sale: Sale) -> Text:
    if sale.item in PIECES:
        return say(
            "A **piece of eight** scores 8, sold or not. Selling only keeps it from thieves."
        )
    return say(
        "**{tiles}** at a market: {sum} gold. Unsold at the end: only {half}.",
        tiles=names.tiles(sale.item, sale.tiles),
        sum=names.price_sum(sale),
        half=sale.gold - sale.premium,
    )


def _draw_stack(
    c: Canvas, sale: Sale, count: int, box: Box, sell: Callable[[str], object] | None, why_not: str
) -> None:
    def draw(canvas: Canvas, place: Box) -> None:
        price = sale.value + sale.bonus
        tiles.draw_stack(canvas, sale.item, place, count, price, is_wished=sale.bonus > 0)

    control = Control(
        f"tile:{sale.item}",
        box,
        names.tiles(sale.item, count),
        partial(sell, sale.move) if sell else None,
        tip=about_sale(sale),
        why_not=why_not,
        zoom=Zoom(170, 200, draw),
    )
    touch = c.control(control)
    if control.is_live:
        widgets.halo(c, box, 10)
    draw(c, box.moved(0, -4 if touch.active and control.is_live else 0))


def _draw_card(c: Canvas, card: int | None) -> None:
    def paint(p: Canvas) -> None:
        box = p.bounds.inset(10)
        p.sprite("corsairs/card", (box.x, box.y))
        p.text("Wish list", box.part(28, 20, 170, 34), NAME.but(26, palette.INK))
        bonus = box.part(200, 22, 170, 30)
        used = p.text(f"+{CARD_BONUS} gold each", bonus, LABEL.but(22, palette.RED_INK), "right")
        p.sprite("corsairs/star", (used.x - 16, used.cy), 0.85)
        for index, cell in enumerate(box.part(24, 56, 348, 68).columns(3)):
            p.circle(cell.centre, 34, "#C9A868", alpha=0.3)
            if card is None:
                p.text("?", cell, NAME.but(44, palette.FADED_INK), "centre")
            else:
                good, line = CARDS[card][index], cell.part(0, 66, cell.w, 28)
                p.sprite(tiles.picture(good), cell.centre, 1.05)
                p.text(good.title(), line, LABEL.but(22, palette.INK), "centre")

    goods = "three secret goods" if card is None else listed(CARDS[card])
    prices = [
        say("{good}: {value} + {bonus} = **{sum}**", **_price_terms(good))
        for good in (() if card is None else CARDS[card])
    ]
    tip = joined([f"A market pays this pirate extra for {goods}.", *prices], "\n")
    c.control(Control("card", CARD, f"Wish list: {goods}", tip=tip))
    c.cached_layer(("corsairs card", card), CARD.inset(-10), paint)


def _price_terms(good: str) -> dict[str, object]:
    value = VALUES[good]
    return {"good": good.title(), "value": value, "bonus": CARD_BONUS, "sum": value + CARD_BONUS}


def _draw_pieces(c: Canvas, view: CorsairsView, seats: Sequence[Seat]) -> None:
    box, dug = layout.PIECES, view.dug_pieces
    holders = tuple((s.name, s.colour, p.pieces) for s, p in zip(seats, view.pirates, strict=True))
    sold = len(dug) - sum(len(held) for _, _, held in holders)

    def paint(p: Canvas) -> None:
        with p.shifted(-box.x, -box.y):
            _heading(p, box, "Pieces of eight", f"{len(dug)} of 8 dug")
            p.sprite("corsairs/coin-tray", COIN, COIN_SCALE)
            for piece in dug:
                p.sprite(f"corsairs/{piece}", COIN, COIN_SCALE)
            for index, (name, colour, held) in enumerate(holders):
                for piece in held:
                    p.circle(piece_place(piece, 88), 15, palette.NIGHT)
                    widgets.emblem(p, colour, piece_place(piece, 88), 18)
                line = box.part(222, 46 + index * 35, 174, 30)
                widgets.emblem(p, colour, (line.x + 11, line.cy), 20)
                p.text(
                    name,
                    line.part(28, 0, 122, 30),
                    NOTE.but(colour=palette.PARCHMENT),
                    may_cut=True,
                )
                p.text(len(held), line, _REMARK.but(24), "right")
            p.paragraph("The eighth ends the game", box.part(226, 196, 164, 60), NOTE)

    tip = say(
        "Each scores **8** for whoever holds it. {buried} still buried, and {sold} sold.",
        buried=len(view.buried_pieces),
        sold=sold,
    )
    c.control(Control("pieces", box, f"Pieces of eight: {len(dug)} of 8 dug", tip=tip))
    c.cached_layer(("corsairs pieces", dug, holders), box, paint)

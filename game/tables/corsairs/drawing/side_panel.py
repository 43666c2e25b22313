"""The panel beside the board: one pirate's actions, hold and wish list, and the pieces of eight."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.match.record import Seat
from game.rules.corsairs.components import (
    ACTIONS,
    CARD_BONUS,
    CARDS,
    MOST_POINTS,
    VALUES,
    Hold,
    Phase,
    Sale,
    stacks_in,
)
from game.rules.corsairs.view import CorsairsView, Pirate
from game.tables.corsairs import layout, names, tips
from game.tables.corsairs.drawing import tiles
from game.tables.corsairs.layout import (
    COIN,
    COIN_SCALE,
    HOLD,
    HOLD_HEADING,
    RECESS,
    WISH_LIST,
    piece_place,
)
from game.tables.plaque import plaque
from game.text import Text, joined, say, tr, tr_in, tr_n
from game.ui import palette, widgets
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control, Zoom
from game.ui.geometry import Box
from game.ui.typeset import LABEL, NAME, NOTE

_TITLE: Final = NAME.but(24)
_REMARK: Final = LABEL.but(22, palette.GOLD)


def draw_side_panel(
    c: Canvas, view: CorsairsView, seats: Sequence[Seat], sell: Callable[[str], object] | None
) -> None:
    """With `sell`, a person is choosing, and the tiles in the hold can be pressed."""
    seat = layout.panel_seat(view)
    pirate = view.pirates[seat]
    is_mover = seat == view.mover and view.phase is not Phase.OVER
    plaque(
        c,
        layout.PLAQUE,
        seats[seat],
        pirate.gold,
        active=is_mover,
        tag=tr("Captain aboard") if pirate.is_aboard else tr("Captain ashore"),
        unit=tr("gold"),
        tip=tips.about_score(view, seat),
        control_id="purse",
    )
    _draw_actions(c, view.actions if is_mover else 0)
    _draw_points(c, pirate.points)
    _draw_hold(c, view, pirate, sell)
    _offer_wish_list(c, pirate.card)
    _draw_wish_list(c, pirate.card)
    _draw_pieces(c, view, seats)


@cached_draw
def _heading(c: Canvas, box: Box, title: str, remark: str = "") -> None:
    line = box._replace(h=40)
    used = c.text(title, line._replace(w=line.w * (0.6 if remark else 1)), _TITLE)
    if remark:
        rest = Box(used.right + 8, line.y, line.right - used.right - 8, 40)
        c.text(remark, rest, _REMARK, "right")


def _draw_actions(c: Canvas, left: int) -> None:
    def paint(p: Canvas) -> None:
        for index in range(ACTIONS):
            at = 22 + index * 47, 62
            p.circle(at, 21, RECESS)
            if index < left:
                p.sprite("corsairs/action", at, 1.05)
            else:
                p.circle(at, 14, None, edge=layout.SPENT_ACTION)

    tip = tr("A turn is 5 actions. Each space moved, dig, drink, sale and attack takes one.")
    label = tr_n("{count} action left", "{count} actions left", left)
    c.control(Control("actions", layout.ACTIONS_LEFT, label, tip=tip))
    c.cached_layer(("corsairs actions", left), layout.ACTIONS_LEFT, paint)
    remark = tr_n("{count} left", "{count} left", left) if left else ""
    _heading(c, layout.ACTIONS_LEFT, tr("Actions"), remark)


def _draw_points(c: Canvas, points: int) -> None:
    def paint(p: Canvas) -> None:
        for index in range(MOST_POINTS):
            x, is_held = 23 + index * 46, index < points
            p.circle((x, 62), 21, layout.ATTACK_POINT_FILL if is_held else RECESS)
            p.sprite("corsairs/cutlass", (x, 64), 0.76, alpha=1 if is_held else 0.2)

    tip = tr("Each attack point rolls one die in a fight. With none left, you are easier to rob.")
    c.control(Control("attack:points", layout.ATTACK_POINTS, names.attack_points(points), tip=tip))
    c.cached_layer(("corsairs points", points), layout.ATTACK_POINTS, paint)
    _heading(c, layout.ATTACK_POINTS, tr_in("attack points", "Attack"))


def _draw_hold(
    c: Canvas, view: CorsairsView, pirate: Pirate, sell: Callable[[str], object] | None
) -> None:
    sales = {sale.item: sale for sale in pirate.sales()}
    worth = sum(sale.gold for sale in sales.values())
    seat = layout.panel_seat(view)
    total = " + ".join(str(sale.gold) for sale in sales.values())
    tip = say("At a market: {total} = **{worth} gold**.", total=total, worth=worth) if sales else ""
    label = tr("Hold: {contents}", contents=tips.hold_contents(view, seat))
    c.control(Control("hold", HOLD.joined(HOLD_HEADING), label, tip=tip))
    title = tr("Your hold") if view.seat == seat else tr_in("of a ship", "Hold")
    remark = tr("sells for {gold}", gold=worth) if sales else names.tiles(pirate.tiles)
    _heading(c, HOLD_HEADING, title, remark)
    c.box(HOLD, RECESS, 12, alpha=0.8)
    if not pirate.tiles:
        c.text(tr("Empty"), HOLD, NOTE, "centre")
    elif not sales:
        pitch = min(70, (HOLD.w - 100) / pirate.tiles)
        for index, item in enumerate([*[None] * pirate.goods, *pirate.pieces]):
            tiles.draw_loose(c, item, (HOLD.x + 54 + index * pitch, HOLD.cy), 0.7)
    else:
        stacks = stacks_in(pirate.hold or ())
        slots = HOLD.inset(9, 8).columns(max(4, len(stacks)), 9 if len(stacks) < 6 else 4)
        for (item, count), slot in zip(stacks.items(), slots, strict=False):
            why_not = tips.refusal(view.why_not_sell()) if sell else ""
            _draw_stack(c, sales[item], count, slot, sell, why_not)


def _draw_stack(
    c: Canvas, sale: Sale, count: int, box: Box, sell: Callable[[str], object] | None, why_not: str
) -> None:
    def draw(canvas: Canvas, place: Box) -> None:
        price = sale.value + sale.bonus
        tiles.draw_stack(canvas, sale.item, place, count, price, is_wished=sale.bonus > 0)

    control = Control(
        f"tile:{sale.item}",
        box,
        names.stack(sale.item, count),
        partial(sell, sale.move) if sell else None,
        tip=tips.about_sale(sale),
        why_not=why_not,
        zoom=Zoom(170, 200, draw),
    )
    touch = c.control(control)
    if control.is_live:
        widgets.halo(c, box, 10)
    draw(c, box.moved(0, -4 if touch.active and control.is_live else 0))


def _offer_wish_list(c: Canvas, card: int | None) -> None:
    goods = tr("three secret goods") if card is None else names.wish_list(card)
    about = tr("A market pays this pirate extra for {goods}.", goods=goods)
    tip = joined([about, *map(_wished_price, () if card is None else CARDS[card])], "\n")
    c.control(Control("card", WISH_LIST, tr("Wish list: {goods}", goods=goods), tip=tip))


@cached_draw
def _draw_wish_list(c: Canvas, card: int | None) -> None:
    box = WISH_LIST
    c.sprite("corsairs/card", (box.x, box.y))
    c.text(tr("Wish list"), box.part(*layout.WISH_TITLE_PART), NAME.but(26, palette.INK))
    bonus, style = tr("+{gold} gold each", gold=CARD_BONUS), LABEL.but(22, palette.RED_INK)
    used = c.text(bonus, box.part(*layout.WISH_BONUS_PART), style, "right")
    c.sprite("corsairs/star", (used.x - 16, used.cy), 0.85)
    for index, cell in enumerate(box.part(*layout.WISH_GOODS_PART).columns(3)):
        c.circle(cell.centre, 34, layout.WISH_DISC, alpha=0.3)
        if card is None:
            c.text("?", cell, NAME.but(44, palette.FADED_INK), "centre")
        else:
            good, line = CARDS[card][index], cell.part(0, 64, cell.w, 34)
            c.sprite(tiles.sprite_of(good), cell.centre, 1.05)
            c.text(names.label(good), line, LABEL.but(22, palette.INK), "centre")


def _wished_price(good: str) -> Text:
    return say(
        "{good}: {value} + {bonus} = **{sum}**",
        good=names.label(good),
        value=VALUES[good],
        bonus=CARD_BONUS,
        sum=VALUES[good] + CARD_BONUS,
    )


def _draw_pieces(c: Canvas, view: CorsairsView, seats: Sequence[Seat]) -> None:
    box, dug = layout.PIECES_DUG, view.dug_pieces
    holders = tuple((s.name, s.colour, p.pieces) for s, p in zip(seats, view.pirates, strict=True))
    sold = len(dug) - sum(len(held) for _, _, held in holders)

    def paint(p: Canvas) -> None:
        with p.shifted(-box.x, -box.y):
            p.sprite("corsairs/coin-tray", COIN, COIN_SCALE)
            for piece in dug:
                p.sprite(f"corsairs/{piece}", COIN, COIN_SCALE)
            for _, colour, held in holders:
                for piece in held:
                    p.circle(piece_place(piece, 88), 15, palette.NIGHT)
                    widgets.emblem(p, colour, piece_place(piece, 88), 18)

    tip = say(
        "Each scores **8** for whoever holds it. Still buried: {buried}. Sold: {sold}.",
        buried=len(view.buried_pieces),
        sold=sold,
    )
    label = tr("Pieces of eight: {count} of 8 dug", count=len(dug))
    c.control(Control("pieces", box, label, tip=tip))
    c.cached_layer(("corsairs pieces", dug, holders), box, paint)
    _heading(c, box, tr("Pieces of eight"), tr("{count} of 8 dug", count=len(dug)))
    _draw_holders(c, holders)


@cached_draw
def _draw_holders(c: Canvas, holders: tuple[tuple[str, int, Hold], ...]) -> None:
    for line, (name, colour, held) in zip(layout.PIECE_HOLDERS, holders, strict=False):
        widgets.emblem(c, colour, (line.x + 11, line.cy), 20)
        style = NOTE.but(colour=palette.PARCHMENT)
        c.text(name, line.part(28, 0, 122, line.h), style, may_cut=True)
        c.text(len(held), line, _REMARK.but(24), "right")
    c.paragraph(tr("The eighth ends the game"), layout.PIECES_NOTE, NOTE)

"""The dialogs that open over the board: what to sell, whom to attack, and two warnings."""

from collections.abc import Callable, Sequence
from functools import partial

from game.match.record import Seat
from game.rules.corsairs.components import (
    MOST_POINTS,
    PIECE_VALUE,
    Attack,
    Sale,
    stacks_in,
)
from game.rules.corsairs.view import CorsairsView
from game.tables import dice
from game.tables.corsairs import layout, names, tips
from game.tables.corsairs.display import Dialog, Display
from game.tables.corsairs.drawing import tiles
from game.text import joined, percent, say, say_n, signed, tr, tr_n
from game.ui import buttons, palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import BODY, HEADING, LABEL, NAME, NOTE


def draw_dialog(
    c: Canvas,
    display: Display,
    seats: Sequence[Seat],
    play: Callable[[str], object],
    pick_attack: Callable[[Attack], object],
) -> None:
    view, selection = display.view, display.selection
    match selection.dialog:
        case Dialog.MARKET:
            _draw_market(c, view, play)
        case Dialog.ATTACK if selection.attack:
            _draw_attacks(c, view, seats, selection.attack, pick_attack)
        case Dialog.LAST_DIG:
            _draw_last_dig(c, view, seats)
        case Dialog.IDLE_TURN:
            _draw_idle_turn(c, view)


def _draw_market(c: Canvas, view: CorsairsView, play: Callable[[str], object]) -> None:
    pirate = view.pirates[view.mover]
    stacks = stacks_in(pirate.hold or ())
    sales = [sale for sale in pirate.sales() if sale.item in stacks]
    box = layout.market_dialog(len(sales))
    c.sprite("corsairs/dock-south", (box.cx, box.y - 30), 2)
    room = widgets.titled_panel(c, box, tr("Market"), tr("One action sells a whole stack"))
    row = Box.around(room.centre, layout.stalls_width(len(sales)), room.h)
    for index, stall in enumerate(row.columns(len(sales), layout.STALL_GAP)):
        _draw_stall(c, sales[index], stall, str(index + 1), play)


def _draw_stall(c: Canvas, sale: Sale, box: Box, key: str, play: Callable[[str], object]) -> None:
    control = Control(
        f"stall:{sale.item}",
        box,
        tr(
            "Sell {tiles} for {gold} gold", tiles=names.stack(sale.item, sale.tiles), gold=sale.gold
        ),
        partial(play, sale.move),
        key=key,
        tip=tips.about_sale(sale),
        is_button=True,
    )
    widgets.row(c, box, palette.BRASS, lit=c.control(control).active)
    price, face = sale.value + sale.bonus, box.part(*layout.STALL_TILE_PART)
    tiles.draw_stack(c, sale.item, face, sale.tiles, price, is_wished=sale.bonus > 0)
    c.text(names.label(sale.item), box.part(*layout.STALL_NAME_PART), NAME.but(26), "centre")
    c.text(names.price_sum(sale), box.part(*layout.STALL_SUM_PART), NOTE, "centre")
    c.text(signed(sale.gold), box.part(*layout.STALL_GOLD_PART), HEADING.but(42), "centre")
    buttons.keycap(c, key, (box.cx - 17, box.bottom - 30))


def _draw_attacks(
    c: Canvas,
    view: CorsairsView,
    seats: Sequence[Seat],
    picked: Attack,
    pick: Callable[[Attack], object],
) -> None:
    """A row for each victim, and in it a button for each number of dice."""
    legal = view.attacks()
    victims = list(dict.fromkeys(attack.victim for attack in legal))
    box = layout.attack_dialog(len(victims))
    room = widgets.titled_panel(c, box, tr("Piratin’"), tr("One good die is enough"))
    for victim, row in zip(victims, room.rows(len(victims), 8), strict=True):
        name = tr("The galleon") if victim is None else seats[victim].name
        sprite = "corsairs/galleon" if victim is None else f"corsairs/ship-{seats[victim].colour}"
        target = view.target_against(victim)
        widgets.row(c, row)
        c.sprite_in(sprite, row.part(10, 16, 110, row.h - 32))
        c.text(name, row.part(*layout.VICTIM_NAME_PART), NAME, may_cut=True)
        need = say("Needs a **{target} or more**.", target=target)
        stakes = joined([need, tips.about_stakes(view, victim)], "\n")
        c.paragraph(stakes, row.part(*layout.VICTIM_STAKES_PART), BODY.but(22))
        for count, cell in enumerate(
            row.part(460, 10, 610, row.h - 20).columns(MOST_POINTS, 10), 1
        ):
            attack = Attack(victim, count, target)
            control = Control(
                f"attack:{'galleon' if victim is None else victim}:{count}",
                cell,
                tr(
                    "{victim} with {dice}: {chance}",
                    victim=name,
                    dice=names.dice(count),
                    chance=percent(attack.chance),
                ),
                partial(pick, attack),
                key=str(count) if victim == picked.victim else "",
                tip=tips.about_odds(attack),
                why_not="" if attack in legal else _why_not_so_many(view, count),
            )
            _draw_dice_button(c, attack, control, is_picked=attack == picked)


def _draw_dice_button(c: Canvas, attack: Attack, control: Control, *, is_picked: bool) -> None:
    box, is_legal = control.box, control.is_live
    is_lit = c.control(control).active and is_legal
    if is_picked:
        widgets.halo(c, box.inset(3), 12, 0.7)
        c.box(box, palette.PARCHMENT_FILL, 12)
    else:
        rim = palette.BRASS if is_legal else None
        c.box(box, palette.SLATE if is_lit else palette.WELL, 12, edge=rim, width=1.5)
    for index in range(attack.dice):
        at = box.cx + (index - (attack.dice - 1) / 2) * 56, box.y + 40
        dice.die(c, attack.target, at, 68, index, body=dice.IVORY if is_legal else palette.EDGE)
    colour = palette.INK if is_picked else palette.GOLD if is_legal else layout.REFUSED_TEXT
    line = box.part(44, 72, box.w - 88, 56)
    c.text(percent(attack.chance), line, HEADING.but(36, colour), "centre")
    if control.key and is_legal:
        buttons.keycap(c, control.key, (box.x + 8, box.bottom - 26), dark=is_picked)


def _why_not_so_many(view: CorsairsView, count: int) -> str:
    if count > (points := view.pirates[view.mover].points):
        return tr_n(
            "You have only {count} attack point. Rum gives 2 more, up to 3.",
            "You have only {count} attack points. Rum gives 2 more, up to 3.",
            points,
        )
    return tr("A ship that fights without its captain rolls only one die.")


def _draw_last_dig(c: Canvas, view: CorsairsView, seats: Sequence[Seat]) -> None:
    box = layout.last_dig_dialog(view.players)
    room = widgets.titled_panel(c, box, tr("End the game?"), tr("Scores with the last piece"))
    c.paragraph(tips.losing_dig_warning(view), room.part(8, 0, room.w - 16, 84), BODY, middle=True)
    rows = room.part(0, 96, room.w, room.h - 96).rows(view.players, 6)
    for seat, (player, row) in enumerate(zip(seats, rows, strict=True)):
        gain = PIECE_VALUE if seat == view.mover else 0
        score = names.span(*(end + gain for end in view.pirates[seat].score_range()))
        last = tr("The last piece adds {gold}.", gold=gain) if gain else ""
        label = tr("{who}: {score}", who=player.name, score=score)
        tip = joined([tips.about_score(view, seat), last])
        c.control(Control(f"outlook:{seat}", row, label, tip=tip))
        widgets.row(c, row, palette.SEAT_COLOURS[player.colour], lit=seat == view.mover)
        widgets.emblem(c, player.colour, (row.x + 34, row.cy), 30)
        c.text(player.name, row.part(64, 0, 420, row.h), NAME, may_cut=True)
        c.text(score, row.part(500, 0, row.w - 520, row.h), LABEL.but(30), "right")


def _draw_idle_turn(c: Canvas, view: CorsairsView) -> None:
    room = widgets.titled_panel(c, layout.IDLE_TURN_DIALOG, tr("Pass the whole turn?"))
    text = say_n(
        "You have not used your **{count} action**.",
        "You have not used any of your **{count} actions**.",
        view.actions,
    )
    c.paragraph(text, room.inset(8, 0), BODY, middle=True)

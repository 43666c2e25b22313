"""Aiming the cannons: each shot has a tag with its damage, an arc and a target."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Final

from game.rules.booty.moves import Order
from game.rules.booty.pieces import Section
from game.rules.booty.view import BootyView, Refusal, Span
from game.tables.booty import arcs, words
from game.tables.booty.draft import PLAYED, WRECKED, Draft
from game.tables.booty.orders import Gun, Orders
from game.tables.booty.vessel import Vessel
from game.tables.table import Host
from game.text import Text, joined, say
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, Point
from game.ui.typeset import LABEL, NAME
from game.ui.widgets import Action
from game.ui.words import counted

_REFUSALS: Final = {
    Refusal.SECTION_DESTROYED: WRECKED,
    Refusal.SHIP_OUT: "That ship has sunk.",
    Refusal.SHIP_SPARED: "You are sparing this ship. Spare another to fire at it.",
    Refusal.MUST_FIRE: "With two ships left, every cannon must fire.",
}
_SMALL: Final = LABEL.but(22)
_INKED: Final = LABEL.but(22, palette.INK)


class Aiming(Draft):
    def __init__(self, host: Host, view: BootyView, vessels: list[Vessel]) -> None:
        super().__init__(host, view, vessels)
        self.orders = Orders(view, self.seat)

    def choice(self, vessel: Vessel, section: Section, control: Control) -> None:
        if vessel is self.own:
            return
        gun = self.orders.gun_for(vessel.seat)
        control.press = partial(self._aim, gun, section)
        control.why_not = self._why_not(gun, section)
        if vessel.seat == self.orders.selected.enemy:
            control.key = str(vessel.berth.left_to_right.index(section) + 1)
        if not control.why_not:
            text = "Your {cannon} cannon would do **{damage} damage**."
            outlook = say(text, cannon=gun.cannon, damage=words.span(self._damage(gun, section)))
            control.tip = joined([control.tip, outlook], "\n")

    def keys(self, vessel: Vessel) -> Mapping[Section, str]:
        return self.numbered(vessel) if vessel.seat == self.orders.selected.enemy else {}

    def at_risk(self, vessel: Vessel) -> Mapping[Section, int]:
        risks: Counter[Section] = Counter()
        for cannon, enemy, target in self.orders.aims.orders:
            if enemy == vessel.seat and target is not None:
                risks[target] += self._damage(Gun(enemy, cannon), target).high
        return risks

    def draw_under(self, c: Canvas) -> None:
        for gun in self.orders.guns:
            berth, muzzle = self.vessels[gun.enemy].berth, self.own.berth.muzzle(gun.cannon)
            tag, width = berth.tag(gun.cannon).centre, 4.4 if berth.is_far else 6.5
            rise, target = arcs.rise(muzzle, tag, berth.climb), self._shown_target(c, gun)
            if target is not None:
                arcs.draw_rise(c, rise, width)
                arcs.draw_fall(c, arcs.fall(tag, berth.gun(target), berth.climb), width)
                c.glow(muzzle, 26, 26, "#FFE9A0")
            elif gun == self.orders.selected or self._grip(c, gun):
                arcs.draw_guide(c, rise)
            pointed = self._pointed_at(c, gun)
            if pointed is not None and pointed is not target:
                arcs.draw_guide(c, arcs.fall(tag, berth.gun(pointed), berth.climb))

    def draw_over(self, c: Canvas) -> None:
        self._offer_cannons(c)
        c.new_layer()
        for gun in self.orders.guns:
            self._draw_target(c, gun)
        self._draw_shot_counts(c)
        for gun in self.orders.guns:
            self._draw_tag(c, gun)
        if self.orders.spared is not None:
            self._draw_spared(c, self.vessels[self.orders.spared])

    def prompt(self) -> Text:
        gun = self.orders.selected
        if not self.orders.unaimed:
            return say("**Drag a target** to change your aim, or fire.")
        text = "Aim your **{cannon} cannon** at a section of {enemy}’s ship."
        return say(text, cannon=gun.cannon, enemy=self.vessels[gun.enemy].player.name)

    def actions(self) -> list[Action]:
        orders, actions = self.orders, []
        if orders.may_change_spared:
            tip = "A ship has two sides, so one of three enemies is spared. This picks another."
            actions.append(Action("Spare", orders.spare_next, "S", tip=tip))
        if self.view.may_hold:
            hold = partial(self._aim, orders.selected, None)
            why_not = self._why_not(orders.selected, None)
            actions.append(
                Action("Hold", hold, "X", tip="Do not fire the lit shot.", why_not=why_not)
            )
        if len(orders.unaimed) < len(orders.guns):
            actions.append(Action("Clear", orders.clear, "C", tip="Take back all your aims."))
        elif orders.repeatable:
            actions.append(Action("Repeat", orders.repeat, "A", tip="Aim as you did last round."))
        left = len(orders.unaimed)
        why_not = f"Aim {counted(left, 'more shot')} first." if left else ""
        return [
            *actions,
            self.confirmation("Fire!", lambda: self.view.moves_for(orders.aims), why_not),
        ]

    def adopt(self, moves: Sequence[str]) -> None:
        self.orders.adopt(moves)

    def _damage(self, gun: Gun, target: Section) -> Span:
        return self.view.damage_range(self.seat, gun.cannon, gun.enemy, target)

    def _why_not(self, gun: Gun, target: Section | None) -> str:
        order = Order(gun.cannon, gun.enemy, target)
        if refusal := self.view.why_not_order(self.seat, order, self.orders.spared):
            return _REFUSALS[refusal]
        return PLAYED if self.orders.is_played(gun) else ""

    def _aim(self, gun: Gun, target: Section | None) -> None:
        self.host.speaker.play("token")
        self.orders.aim(gun, target)

    def _drop(self, cannon: Section, point: Point) -> None:
        """Whichever of a cannon's shots was dragged, it is the one at this enemy that is aimed."""
        for enemy in self.view.enemies(self.seat):
            if (target := self.vessels[enemy].berth.section_at(point)) is not None:
                if why_not := self._why_not(Gun(enemy, cannon), target):
                    self.host.refuse(why_not, point)
                else:
                    self._aim(Gun(enemy, cannon), target)
                return
        self.host.refuse("Drop it on an enemy ship.", point)

    def _grip(self, c: Canvas, gun: Gun) -> Point | None:
        """Where the pointer holds a shot that is being dragged."""
        shot = f"{gun.enemy}:{gun.cannon}"
        return c.focus.grip(f"shot:{shot}", f"target:{shot}", f"cannon:{gun.cannon}")

    def _shown_target(self, c: Canvas, gun: Gun) -> Section | None:
        if grip := self._grip(c, gun):
            under = self.vessels[gun.enemy].berth.section_at(grip)
            if under is not None and not self._why_not(gun, under):
                return under
        return self.orders.targets.get(gun)

    def _pointed_at(self, c: Canvas, gun: Gun) -> Section | None:
        """The section at which a click would aim this shot."""
        enemy = self.vessels[gun.enemy]
        is_dragging = any(self._grip(c, other) for other in self.orders.guns)
        if is_dragging or gun != self.orders.gun_for(gun.enemy):
            return None
        standing = self.view.ships[gun.enemy].standing
        return next((s for s in standing if self.is_pointed_at(c, enemy, s)), None)

    def _offer_cannons(self, c: Canvas) -> None:
        for cannon in self.view.ships[self.seat].cannons:
            select = partial(self.orders.select, Gun(self.orders.selected.enemy, cannon))
            box = Box.around(self.own.berth.on(cannon, -70), 96, 96)
            control = Control(f"cannon:{cannon}", box, f"{words.title(cannon)} cannon", select)
            control.focusable, control.drop = False, partial(self._drop, cannon)
            control.tip = words.cannon_sum(self.own.rig.cannon(cannon))
            c.control(control)

    def _draw_target(self, c: Canvas, gun: Gun) -> None:
        berth, target = self.vessels[gun.enemy].berth, self.orders.targets.get(gun)
        scale, grip = round(0.88 * berth.scale, 2), self._grip(c, gun)
        if target is not None:
            next_gun = self.orders.gun_for(gun.enemy)
            box = Box.around(berth.gun(target), 110 * scale, 110 * scale)
            label = f"Target of the {gun.cannon} cannon"
            control = Control(f"target:{gun.enemy}:{gun.cannon}", box, label, focusable=False)
            control.press, control.drop = (
                partial(self._aim, next_gun, target),
                partial(self._drop, gun.cannon),
            )
            control.why_not = self._why_not(next_gun, target)
            c.control(control)
        if (shown := self._shown_target(c, gun)) is not None:
            c.sprite("booty/target", berth.gun(shown), scale, alpha=0.45 if grip else 1)
        if grip:
            c.sprite("booty/target", grip, 0.7)

    def _draw_shot_counts(self, c: Canvas) -> None:
        shots = Counter((gun.enemy, self._shown_target(c, gun)) for gun in self.orders.guns)
        for (enemy, target), count in shots.items():
            if target is not None and count > 1:
                box = Box.around(self.vessels[enemy].berth.on(target, -50, -40), 40, 28)
                c.box(box, palette.HOT, 14, edge=palette.RED_INK)
                c.text(f"×{count}", box, _INKED, "centre")

    def _draw_tag(self, c: Canvas, gun: Gun) -> None:
        enemy, target = self.vessels[gun.enemy], self._shown_target(c, gun)
        box, is_selected = enemy.berth.tag(gun.cannon), gun == self.orders.selected
        damage = "" if target is None else words.span(self._damage(gun, target))
        state = "Held" if gun in self.orders.targets else "Aim"
        outcome = f"at the {target}, {damage} damage" if damage else state
        label = f"{words.title(gun.cannon)} cannon on {enemy.player.name}: {outcome}"
        control = Control(
            f"shot:{gun.enemy}:{gun.cannon}", box, label, partial(self.orders.select, gun)
        )
        control.tip, control.drop = self._sum(gun, target), partial(self._drop, gun.cannon)
        if gun == self.orders.following:
            control.key = "N"
        if c.control(control).active or is_selected:
            widgets.halo(c, box, 14, 1 if is_selected else 0.5)
        else:
            c.shadow(box.moved(0, 4), 14, 4)
        c.box(box, palette.PANEL_FILL, 14)
        figure = NAME.but(28 if enemy.berth.is_far else 38, palette.RED_INK)
        if enemy.berth.is_far:
            head, body = box.part(38, 0, 64, box.h), box.part(104, 3, box.w - 107, box.h - 6)
            widgets.emblem(c, enemy.colour, (box.x + 23, box.cy - 1), 24)
            c.box(body, palette.PARCHMENT_FILL, 11)
            c.text(words.title(gun.cannon), head, _SMALL, "centre")
            c.text(damage or state, body, figure if damage else _INKED, "centre")
        else:
            head, body = box._replace(h=34), box.part(3, 34, box.w - 6, box.h - 37)
            c.box(body, palette.PARCHMENT_FILL, 11)
            roll = words.roll_of(self.own.rig.cannon(gun.cannon))
            c.text(f"{words.title(gun.cannon)} cannon · {roll}", head, _SMALL, "centre")
            if damage:
                c.text(damage, body._replace(w=body.w * 0.5), figure, "right")
                c.text("damage", body.part(body.w * 0.5 + 10, 2, 100, body.h), _INKED)
            else:
                c.text("Choose a target" if is_selected else "Not aimed", body, _INKED, "centre")
        if is_selected:
            c.box(box, None, 14, edge=palette.HOT, width=4)
            x, y = box.x - 6, box.cy
            c.polygon([(x - 18, y - 13), (x, y), (x - 18, y + 13)], palette.HOT, edge=palette.WELL)
        elif control.key:
            widgets.keycap(c, control.key, (box.x - 40, box.cy))

    def _sum(self, gun: Gun, target: Section | None) -> Text:
        roll = words.cannon_sum(self.own.rig.cannon(gun.cannon))
        if target is None:
            return roll
        text = "Less the {target}’s defence of **{defence}**, that is **{damage} damage**."
        defence = words.span(self.view.defence_range(gun.enemy, target))
        damage = words.span(self._damage(gun, target))
        return joined([roll, say(text, target=target, defence=defence, damage=damage)], "\n")

    def _draw_spared(self, c: Canvas, vessel: Vessel) -> None:
        x, y = vessel.berth.sum_line(0)
        box = Box.around((x, y + 10), 190, 52)
        spare = self.orders.spare_next if self.orders.may_change_spared else None
        label = f"{vessel.player.name} is spared"
        tip = "You fire no shots at this ship. Press to spare another."
        c.control(Control("spared", box, label, spare, tip=tip, focusable=False))
        widgets.panel(c, box, light=True)
        c.sprite("booty/white-flag", (box.x + 32, box.cy), 0.62)
        c.text("Spared", box.part(58, 0, 124, box.h), NAME.but(colour=palette.INK))

"""The choices that open over the chart: what to sell, whom to attack, and whether to end it all."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import ClassVar

from game.match.record import Seat
from game.rules.corsairs.components import GOODS, MOST_POINTS, PIECE_VALUE, Attack, Sale
from game.rules.corsairs.view import CorsairsView
from game.tables import dice
from game.tables.corsairs import cabin, layout, names, notes, tiles
from game.text import Text, joined, percent, say
from game.ui import palette, widgets, words
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import BODY, HEADING, LABEL, NAME, NOTE
from game.ui.widgets import Action
from game.ui.words import counted


class Dialog(ABC):
    is_warning: ClassVar[bool] = False
    """Enter then goes back, so that a double press does no harm."""

    def __init__(
        self, view: CorsairsView, seats: Sequence[Seat], commit: Callable[..., object]
    ) -> None:
        self.view, self.seats, self.commit = view, seats, commit
        self.pirate = view.pirates[view.mover]

    @abstractmethod
    def draw(self, c: Canvas) -> None: ...

    @abstractmethod
    def prompt(self) -> Text: ...

    @abstractmethod
    def actions(self) -> list[Action]:
        """Besides the one that closes it."""


class Market(Dialog):
    def draw(self, c: Canvas) -> None:
        assert self.pirate.hold is not None
        stacks = names.stacks(self.pirate.hold)
        sales = [sale for sale in self.pirate.sales() if sale.item in stacks]
        width = 190 * len(sales) - 10
        box = layout.dialog(max(620, width + 40), 440)
        c.sprite("corsairs/dock-south", (box.cx, box.y - 30), 2)
        room = widgets.titled_panel(c, box, "Market", "One action sells a whole stack")
        stalls = Box.around(room.centre, width, room.h).columns(len(sales), 10)
        for number, (sale, stall) in enumerate(zip(sales, stalls, strict=True), 1):
            self._draw_stall(c, sale, stall, str(number))

    def prompt(self) -> Text:
        left = counted(self.view.actions, "action")
        return say("**Pick a stack to sell**, or sell all your goods. You have {left}.", left=left)

    def actions(self) -> list[Action]:
        goods = [sale for sale in self.pirate.sales() if sale.item in GOODS]
        best = sorted(goods, key=attrgetter("premium"), reverse=True)[: self.view.actions]
        gold = sum(sale.gold for sale in best)
        label = "Sell all" if len(best) == len(goods) else f"Sell {counted(len(best), 'stack')}"
        tip = say(
            "{sum} = **{gold} gold**, for {cost}. Pieces of eight stay in your hold.",
            sum=" + ".join(f"{sale.gold} for {sale.item}" for sale in best),
            gold=gold,
            cost=counted(len(best), "action"),
        )
        sell = partial(self.commit, *(sale.move for sale in best))
        if not best:
            why_not = "You have no goods. A piece scores its 8 without being sold."
            return [Action(label, sell, primary=True, why_not=why_not, id="confirm", may_cut=True)]
        return [
            Action(f"{label} for {gold}", sell, primary=True, tip=tip, id="confirm", may_cut=True)
        ]

    def _draw_stall(self, c: Canvas, sale: Sale, box: Box, key: str) -> None:
        label = f"Sell {names.tiles(sale.item, sale.tiles)} for {sale.gold} gold"
        press, tip = partial(self.commit, sale.move), cabin.about_sale(sale)
        control = Control(f"stall:{sale.item}", box, label, press, key=key, tip=tip, is_button=True)
        widgets.row(c, box, palette.BRASS, lit=c.control(control).active)
        price, face = sale.value + sale.bonus, Box(box.cx - 62, box.y + 20, 124, 146)
        tiles.draw_stack(c, sale.item, face, sale.tiles, price, is_wished=sale.bonus > 0)
        name = sale.item.title() if sale.item in GOODS else "One piece"
        c.text(name, box.part(6, 178, box.w - 12, 32), NAME.but(26), "centre")
        c.text(names.price_sum(sale), box.part(4, 214, box.w - 8, 28), NOTE, "centre")
        c.text(f"+{sale.gold}", box.part(6, 248, box.w - 12, 48), HEADING.but(42), "centre")
        widgets.keycap(c, key, (box.cx - 17, box.bottom - 30))


class Fight(Dialog):
    def __init__(
        self, view: CorsairsView, seats: Sequence[Seat], commit: Callable[..., object]
    ) -> None:
        super().__init__(view, seats, commit)
        self._attacks = view.attacks()
        self._victims = list(dict.fromkeys(attack.victim for attack in self._attacks))
        self._chosen = max(self._attacks, key=attrgetter("dice"))

    def draw(self, c: Canvas) -> None:
        box = layout.dialog(1120, 78 + 158 * len(self._victims))
        room = widgets.titled_panel(c, box, "Piratin’", "One good die is enough")
        for victim, row in zip(self._victims, room.rows(len(self._victims), 8), strict=True):
            self._draw_victim(c, victim, row)
            for count, cell in enumerate(row.part(460, 10, 610, row.h - 20).columns(3, 10), 1):
                self._draw_option(c, Attack(victim, count, self.view.target_against(victim)), cell)

    def prompt(self) -> Text:
        return say("**Choose your dice.** Each costs an attack point, win or lose.")

    def actions(self) -> list[Action]:
        label = f"Roll {words.dice(self._chosen.dice)}"
        roll = Action(
            label, partial(self.commit, self._chosen.move), primary=True, id="confirm", may_cut=True
        )
        other = Action("Next target", self._turn_to_next, "N")
        return [other, roll] if len(self._victims) > 1 else [roll]

    def _name(self, victim: int | None) -> str:
        return "The galleon" if victim is None else self.seats[victim].name

    def _turn_to_next(self) -> None:
        victim = self._victims[(self._victims.index(self._chosen.victim) + 1) % len(self._victims)]
        self._chosen = [attack for attack in self._attacks if attack.victim == victim][-1]

    def _choose(self, attack: Attack) -> None:
        """The first press selects, and another rolls."""
        if attack == self._chosen:
            self.commit(attack.move)
        else:
            self._chosen = attack

    def _draw_victim(self, c: Canvas, victim: int | None, row: Box) -> None:
        widgets.row(c, row)
        sprite = "galleon" if victim is None else f"ship-{self.seats[victim].colour}"
        c.sprite_in(f"corsairs/{sprite}", row.part(10, 16, 110, row.h - 32))
        c.text(self._name(victim), row.part(130, 16, 320, 36), NAME, may_cut=True)
        need = say("Needs a **{n} or more**.", n=self.view.target_against(victim))
        text = joined([need, notes.about_stakes(self.view, victim)], "\n")
        c.paragraph(text, row.part(130, 58, 324, 86), BODY.but(22))

    def _draw_option(self, c: Canvas, attack: Attack, box: Box) -> None:
        is_legal, is_chosen = attack in self._attacks, attack == self._chosen
        count, chance = words.dice(attack.dice), percent(attack.chance)
        control = Control(
            attack.move.replace(" ", ":"),
            box,
            f"{self._name(attack.victim)} with {count}: {chance}",
            partial(self._choose, attack),
            key=str(attack.dice) if attack.victim == self._chosen.victim else "",
            tip=notes.about_odds(attack),
            why_not="" if is_legal else self._why_not(attack),
        )
        is_lit = c.control(control).active and is_legal
        if is_chosen:
            widgets.halo(c, box.inset(3), 12, 0.7)
            c.box(box, palette.PARCHMENT_FILL, 12)
        else:
            rim = palette.BRASS if is_legal else None
            c.box(box, palette.SLATE if is_lit else palette.WELL, 12, edge=rim, width=1.5)
        for index in range(attack.dice):
            at = box.cx + (index - (attack.dice - 1) / 2) * 56, box.y + 40
            body = dice.IVORY if is_legal else palette.EDGE
            dice.die(c, attack.target, at, 68, index, body=body)
        colour = palette.INK if is_chosen else palette.GOLD if is_legal else "#93A0AA"
        c.text(chance, box.part(44, 78, box.w - 88, 44), HEADING.but(36, colour), "centre")
        if control.key and is_legal:
            widgets.keycap(c, control.key, (box.x + 8, box.bottom - 26), dark=is_chosen)

    def _why_not(self, attack: Attack) -> str:
        if attack.dice > self.pirate.points:
            have = counted(self.pirate.points, "attack point")
            return f"You have only {have}. Rum gives 2 more, up to {MOST_POINTS}."
        return "A ship that fights without its captain rolls only one die."


class LastDig(Dialog):
    """A second thought before a dig that ends the game without surely winning it."""

    is_warning = True

    def draw(self, c: Canvas) -> None:
        view = self.view
        box = layout.dialog(760, 190 + 64 * view.players)
        room = widgets.titled_panel(c, box, "End the game?", "Scores with the last piece")
        c.paragraph(notes.losing_dig(view), room.part(8, 0, room.w - 16, 84), BODY, middle=True)
        rows = room.part(0, 96, room.w, room.h - 96).rows(view.players, 6)
        for seat, (player, row) in enumerate(zip(self.seats, rows, strict=True)):
            gain = PIECE_VALUE if seat == view.mover else 0
            score = notes.span(*(end + gain for end in view.pirates[seat].score_range()))
            last = f"The last piece adds {gain}." if gain else ""
            tip = joined([notes.about_score(view, seat), last])
            c.control(Control(f"outlook:{seat}", row, f"{player.name}: {score}", tip=tip))
            widgets.row(c, row, palette.SEAT_COLOURS[player.colour], lit=seat == view.mover)
            widgets.emblem(c, player.colour, (row.x + 34, row.cy), 30)
            c.text(player.name, row.part(64, 0, 420, row.h), NAME, may_cut=True)
            c.text(score, row.part(500, 0, row.w - 520, row.h), LABEL.but(30), "right")

    def prompt(self) -> Text:
        return say("You may do better to **go back** and earn more first.")

    def actions(self) -> list[Action]:
        return [Action("Dig anyway", partial(self.commit, "dig"), "Y", id="confirm", may_cut=True)]


class IdleTurn(Dialog):
    """A press meant to skip a rival's move can land on End turn, which cannot be undone."""

    is_warning = True

    def draw(self, c: Canvas) -> None:
        room = widgets.titled_panel(c, layout.dialog(620, 190), "Pass the whole turn?")
        text = say("You have not used any of your **{n} actions**.", n=self.view.actions)
        c.paragraph(text, room.inset(8, 0), BODY, middle=True)

    def prompt(self) -> Text:
        return say("**Go back** to play, or pass.")

    def actions(self) -> list[Action]:
        return [Action("Pass", partial(self.commit, "end"), "E", id="confirm", may_cut=True)]

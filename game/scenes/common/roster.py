"""The rows in which a group takes its seats and says who is a computer."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.ai.rogues import ROGUES
from game.match.names import name_key
from game.match.record import Seat
from game.profile.players import KnownPlayer
from game.scenes.common.app import App
from game.scenes.common.choose_rogue import ChooseRogueScene
from game.scenes.common.player_dialogs import ChoosePlayerScene, LookScene
from game.scenes.common.player_widgets import COLOUR_NAMES, player_button
from game.scenes.common.seat_plan import Place, SeatPlan
from game.scenes.common.seat_widgets import player_picker
from game.scenes.common.spelling import SpellingScene
from game.tables.portrait import portrait
from game.text import Text, joined, listed, tr, tr_n
from game.ui import buttons, fonts, palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Item, Paragraph
from game.ui.typeset import HEADING, LABEL, NAME, NOTE

_OFFERED: Final = 4
"""How many buttons fit above the rows."""


class Roster:
    def __init__(
        self,
        app: App,
        plan: SeatPlan,
        mascot: str,
        remark: Callable[[str], str] | None = None,
    ) -> None:
        self._app, self._mascot, self._remark = app, mascot, remark
        self.plan = plan

    @property
    def seats(self) -> list[Seat]:
        return self.plan.seats

    @property
    def why_not(self) -> str:
        """Why these players cannot start; normally empty."""
        return next(filter(None, map(self._name_clash, self.plan.places)), "")

    @property
    def who_sits_out(self) -> str:
        """A sentence about those of the last group who have no seat; normally empty."""
        names = [player.name for player in self.plan.sitting_out]
        if not names:
            return ""
        return tr_n(
            "There is no seat for {who}, who sits this one out.",
            "There are no seats for {who}, who sit this one out.",
            len(names),
            who=listed(names),
        )

    def item(self) -> Item:
        """The known players, a row for each seat, and one that adds another while there is room."""
        plan, most = self.plan, self.plan.sizes[-1]
        height, gap = (84, 10) if most <= 4 else (68, 6)
        rows = [self._row(*each, height) for each in zip(plan.places, plan.seats, strict=True)]
        if len(rows) < most:
            rows.append(Fixed(height, self._draw_free_seat))
        return Column([Fixed(56, self._draw_heading), *rows], gap)

    def _draw_heading(self, c: Canvas, box: Box) -> None:
        c.text(tr("Players"), box.part(0, 6, 200, 44), HEADING)
        unseated, sitting_out = self.plan.unseated, self.plan.sitting_out
        if not unseated:
            c.text(tr("Name"), box.part(226, 18, 200, 34), NOTE)
            c.text(tr("Played by a person or the AI"), box.part(514, 18, 500, 34), NOTE)
            return
        cells = box.part(330, 0, box.w - 330, box.h).columns(_OFFERED, 8)
        offered = sitting_out or unseated[: _OFFERED - (len(unseated) > _OFFERED)]
        caption = tr("Sitting out:") if sitting_out else tr("Give a seat to:")
        style = LABEL.but(colour=palette.HOT) if sitting_out else NOTE
        c.text(caption, box.part(160, 11, 160, 34), style, "right")
        for player, cell in zip(offered, cells, strict=False):
            self._draw_offer(c, cell, player)
        if len(offered) < len(unseated):
            more = Action(
                tr("More players"), self._choose_player, why_not=self._why_full, id="more-players"
            )
            buttons.button(c, more, cells[-1])

    def _draw_offer(self, c: Canvas, box: Box, player: KnownPlayer) -> None:
        label, seat = tr("Give {who} a seat", who=player.name), partial(self._seat, player)
        player_button(c, box, player, seat, label=label, why_not=self._why_full)

    @property
    def _why_full(self) -> str:
        if self.plan.has_room_for_a_person:
            return ""
        return tr("Every seat has a person in it. Remove somebody first.")

    def _row(self, place: Place, seat: Seat, height: float) -> Item:
        warning, colour = self._name_clash(place), palette.BAD
        is_typed = not seat.rogue
        if not warning and is_typed and fonts.missing_letters(place.name.text):
            warning = tr(
                "There is no font for some letters of this name, so they are drawn as boxes."
            )
        if not warning and is_typed and name_key(place.typed_name) != name_key(seat.name):
            warning = tr("{old} is now called {who}.", old=place.typed_name, who=seat.name)
            colour = palette.MUTED
        item = Fixed(height, partial(self._draw_row, place, seat))
        return Column([item, Paragraph(warning, NOTE.but(colour=colour))], 4)

    def _name_clash(self, place: Place) -> str:
        """The statistics and the log know people only by name."""
        if not self.plan.has_repeated_name(place):
            return ""
        name = self.plan.seat_at(place).name
        return tr("Two players are called {who}. Give one of them another name.", who=name)

    def _draw_row(self, place: Place, seat: Seat, c: Canvas, box: Box) -> None:
        widgets.row(c, box, palette.SEAT_COLOURS[seat.colour])
        self._draw_portrait(
            c, Box.around((box.x + 46, box.cy), box.h - 12, box.h - 12), place, seat
        )
        picture = box.part(92, 8, 122, box.h - 16)
        if self._remark:
            picture = picture._replace(w=62)
            c.text(self._remark(seat.name), box.part(154, 8, 66, box.h - 16), LABEL, "centre")
        c.sprite_in(self._mascot.format(seat.colour), picture)
        line = box.inset(0, max(6, (box.h - 60) / 2))
        name = line.part(222, 0, 274, line.h)
        if seat.rogue:
            self._draw_rogue_name(c, name, place, seat.rogue)
        else:
            place.name.draw(c, name, seat.name, partial(self._spell, place))
        choose = partial(self.plan.set_player, place)
        player_picker(
            c, place.number, line.part(510, 0, line.w - 592, line.h), seat, place.player, choose
        )
        fewest = self.plan.sizes[0]
        too_few = tr_n(
            "It takes at least {count} player.", "It takes at least {count} players.", fewest
        )
        remove = Action(
            tr("Remove {who}", who=seat.name),
            partial(self.plan.places.remove, place),
            why_not=too_few if len(self.plan.places) <= fewest else "",
            icon="common/icon-cross",
            id=f"remove:{place.number}",
        )
        buttons.round_button(c, remove, (box.right - 42, box.cy))

    def _draw_rogue_name(self, c: Canvas, box: Box, place: Place, rogue: str) -> None:
        name, choose = str(ROGUES[rogue].name), partial(self._choose_rogue, place)
        label = tr("{who}. Press for another rogue.", who=name)
        control = Control(f"rogue-name:{place.number}", box, label, choose, is_button=True)
        control.tip = str(ROGUES[rogue].blurb)
        widgets.row(c, box, lit=c.control(control).active)
        c.text(name, box.part(16, 4, box.w - 62, box.h - 8), NAME)
        x, y = box.right - 26, box.cy
        c.polygon([(x - 10, y - 6), (x + 10, y - 6), (x, y + 8)], palette.GOLD)

    def _draw_portrait(self, c: Canvas, box: Box, place: Place, seat: Seat) -> None:
        if seat.is_person:
            label = tr("Face and colour of {who}", who=seat.name)
            tip: Text = joined([tr("Choose a face and a colour."), self._colour_remark(place)])
            press = partial(self._choose_look, place)
        else:
            label = tip = tr("Choose a rogue")
            press = partial(self._choose_rogue, place)
        control = Control(f"look:{place.number}", box, label, press, tip=tip, is_button=True)
        control.radius = box.h / 2
        if c.control(control).active:
            widgets.halo(c, box, box.h / 2)
        portrait(c, seat, box.centre, box.h / 2)
        if not seat.rogue:
            pencil = Box.around((box.right - 6, box.y + 10), 18, 18)
            c.circle(pencil.centre, 13, palette.WELL, edge=palette.EDGE, width=1.5)
            c.sprite_in("common/icon-pencil", pencil)

    def _colour_remark(self, place: Place) -> str:
        seat, wish = self.plan.seat_at(place), self.plan.wish_at(place).colour
        if seat.colour == wish:
            return ""
        if wish >= self.plan.sizes[-1]:
            reason = tr("This game has no pieces in the chosen colour.")
        else:
            reason = tr("Somebody else at this table has the chosen colour.")
        instead = tr("For this game only: {colour}.", colour=COLOUR_NAMES[seat.colour])
        return str(joined([reason, instead]))

    def _draw_free_seat(self, c: Canvas, box: Box) -> None:
        add = self.plan.add_computer
        control = Control("add", box, tr("Add a player"), add, key="A", is_button=True, radius=18)
        fill = palette.SLATE if c.control(control).active else None
        c.box(box, fill, 18, edge=palette.BRASS, dash=9, alpha=0.7)
        c.circle((box.x + 46, box.cy), min(29, box.h / 2 - 8), palette.BRASS_FILL)
        for w, h in ((26, 6), (6, 26)):
            c.box(Box.around((box.x + 46, box.cy), w, h), palette.INK, 3)
        line = box.inset(0, 8)
        mascot = self._mascot.format(self.plan.free_colour)
        c.sprite_in(mascot, line.part(92, 0, 122, line.h), alpha=0.5)
        used = c.text(tr("Add a player"), line.part(238, 0, 400, line.h), HEADING)
        buttons.keycap(c, "A", (used.right + 18, box.cy))
        free = self.plan.sizes[-1] - len(self.plan.places)
        note = tr_n("{count} seat still free", "{count} seats still free", free)
        c.text(note, line.part(700, 0, line.w - 728, line.h), NOTE.but(24), "right")

    def _seat(self, player: KnownPlayer) -> None:
        self.plan.seat(player)
        self._app.stack.double_press.arm()  # The next player's button is now under the pointer.

    def _spell(self, place: Place) -> None:
        self._app.stack.push(SpellingScene(self._app, place.name))

    def _choose_look(self, place: Place) -> None:
        look, choose = partial(self.plan.wish_at, place), partial(self.plan.choose_look, place)
        self._app.stack.push(
            LookScene(self._app, look, choose, partial(self._colour_remark, place))
        )

    def _choose_rogue(self, place: Place) -> None:
        self._app.stack.push(ChooseRogueScene(self._app, self.plan, place))

    def _choose_player(self) -> None:
        plan, title = self.plan, tr("Who else is playing?")
        self._app.stack.push(ChoosePlayerScene(self._app, title, plan.unseated, plan.seat))

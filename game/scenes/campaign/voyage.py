"""The Voyage between its games: the ship on the chart, with the standings beside it."""

from functools import partial
from typing import Final

from game.catalogue import CATALOGUE
from game.modes.voyage import Leg, Voyage
from game.modes.voyage_forecast import likely_length, newcomers
from game.scenes.campaign import chart
from game.scenes.campaign.finale import FinaleScene
from game.scenes.campaign.planning import PlanningScene
from game.scenes.campaign.voyage_standings import champions_sentence, points_label, standings_item
from game.scenes.common.app import App
from game.scenes.common.dialog import Dialog
from game.scenes.common.rule_names import RULE_NAMES
from game.scenes.common.screen import Screen
from game.tables.portrait import portrait
from game.text import Text, joined, listed, tr
from game.ui import bars, buttons, palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, lerp
from game.ui.layout import Column, Fixed, Form, Item, Paragraph
from game.ui.motion import Animation, Motion, Timeline
from game.ui.typeset import HEADING, INKED, LABEL

_DOTS_A_SECOND: Final = 18
_GAP: Final = 12
_SMALLEST_PICTURE: Final = 110
_TITLE: Final = HEADING.but(34, palette.INK)
_SMALL_PRINT: Final = INKED.but(22, palette.FADED_INK)


def voyage_scene(app: App) -> Screen:
    voyage = app.voyages.load()
    return VoyageScene(app, voyage) if voyage and not voyage.is_celebrated else PlanningScene(app)


class VoyageScene(Screen):
    def __init__(self, app: App, voyage: Voyage) -> None:
        super().__init__(app)
        self._voyage, self._form = voyage, Form("standings")
        self._leg = leg = voyage.next_leg
        self._to_play = [each.game for each in voyage.legs if each.points is None]
        self._newcomers = newcomers(voyage.seats, leg.game, app.profile) if leg else []
        played = [each.game for each in voyage.legs if each.points is not None]
        self._last_harbour = chart.harbour(played[-1]) if played else 0
        self._next_harbour = chart.harbour(leg.game if leg else [*chart.ISLANDS][-1])
        self.ship_at = float(self._next_harbour)
        """How far along the chart's lane."""
        self._is_finale_due = leg is None
        self._timeline = Timeline()
        if not (self.stack.reduced_motion or (leg and leg.begun)):
            self._timeline.play(self._sail())

    def announcement(self) -> Text:
        if leg := self._leg:
            port = tr("Next port: {title}", title=CATALOGUE[leg.game].title)
            return joined([port, self._facts(leg), self._status()], "\n")
        return self._status()

    def update(self, seconds: float) -> bool:
        was_sailing = self._timeline.is_playing
        self._timeline.advance(seconds * self.app.settings.speed)
        if self._is_finale_due and not self._timeline.is_playing:
            self._show_finale()
        return was_sailing

    def skip(self) -> bool:
        was_sailing = self._timeline.is_playing
        self._timeline.finish()
        return was_sailing

    def draw(self, c: Canvas) -> None:
        self._draw_chart(c)
        panel = chart.SIDE_PANEL
        widgets.panel(c, panel, light=True, radius=22)
        if leg := self._leg:
            label = tr("Resume") if leg.begun else tr("Play")
            onward = Action(label, partial(self._go, leg), primary=True, id="play-leg")
        else:
            onward = Action(tr("The finale"), self._show_finale, primary=True, id="finale")
        with c.enlarged(False):
            buttons.button(c, onward, panel.part(26, panel.h - 104, panel.w - 52, 78))
        room = panel.part(26, 28, panel.w - 52, panel.h - 152)
        self._form.draw(c, room, self._side_panel(c, room))
        plan = self._ask_to_abandon if self._leg else self._plan
        tools = [
            Action(tr("New voyage"), plan, "N", id="new-voyage"),
            Action(tr("Menu"), self.app.navigator.show_menu, "Esc", id="menu"),
        ]
        bars.top_bar(c, tr("The Voyage"), self._status(), tools)

    def _sail(self) -> Animation:
        start, end = self._last_harbour, self._next_harbour

        def move(t: float) -> None:
            self.ship_at = lerp(start, end, t)

        self.stack.speaker.play("sail")
        yield Motion(min(3, 0.6 + abs(end - start) / _DOTS_A_SECOND), update=move)

    def _status(self) -> str:
        legs = len(self._voyage.legs)
        if not self._to_play:
            return tr("Every game is played")
        return tr(
            "Game {number} of {games} · about {length} to go",
            number=legs - len(self._to_play) + 1,
            games=legs,
            length=likely_length(self._to_play),
        )

    def _facts(self, leg: Leg) -> Text:
        rules = str(RULE_NAMES[self._voyage.preset_name(leg)])
        return joined([rules, CATALOGUE[leg.game].minutes], " · ")

    def _side_panel(self, c: Canvas, room: Box) -> Item:
        """What comes next, and then the standings. A picture takes any room that is left."""
        if leg := self._leg:
            picture = f"chart/island-{leg.game}"
            news = [
                Paragraph(tr("Next port"), LABEL.but(22, palette.RED_INK), "centre"),
                Paragraph(str(CATALOGUE[leg.game].title), _TITLE, "centre"),
                Paragraph(self._facts(leg), _SMALL_PRINT, "centre"),
                Paragraph(str(CATALOGUE[leg.game].blurb), INKED.but(24), "centre"),
            ]
        else:
            picture = "common/trophy"
            news = [Paragraph(champions_sentence(self._voyage), INKED, "centre")]
        scoring = tr("A point for each rival behind you, and two more for a win")
        items: list[Item] = [
            Column(news, 6),
            Fixed(20, _draw_rule),
            standings_item(self._voyage),
            Paragraph(scoring, _SMALL_PRINT, "centre"),
        ]
        spare = room.h - Column(items, _GAP).height(c, room.w) - _GAP - 1
        if spare >= _SMALLEST_PICTURE:
            items.insert(0, Fixed(spare, lambda c, box: c.sprite_in(picture, box)))
        return Column(items, _GAP)

    def _draw_chart(self, c: Canvas) -> None:
        voyage = self._voyage
        chart.draw_sea(c)
        chart.draw_lane(c, int(self.ship_at))
        legs = {leg.game: leg for leg in voyage.legs}
        for game in CATALOGUE:
            chart.draw_island(c, game, 1 if game in legs else 0.3)
        if chart.FORTRESS in chart.ISLANDS:
            chart.draw_island(c, chart.FORTRESS)
            chart.draw_banner(c, chart.FORTRESS, tr("The finale"), is_lit=self._leg is None)
        for leg in legs.values():
            self._draw_port(c, leg)
        totals = voyage.totals()
        ship = f"corsairs/ship-{voyage.seats[totals.index(max(totals))].colour}"
        is_going_back = self._next_harbour < self._last_harbour
        chart.draw_ship(c, ship, self.ship_at, is_going_back=is_going_back)

    def _draw_port(self, c: Canvas, leg: Leg) -> None:
        title, box = str(CATALOGUE[leg.game].title), chart.island_box(leg.game)
        winners = [self._voyage.seats[seat] for seat in leg.winners]
        news = [self._facts(leg)]
        if leg.points is not None:
            news += [
                tr("{who}: {points}", who=seat.name, points=points_label(points))
                for seat, points in zip(self._voyage.seats, leg.points, strict=True)
            ]
        c.control(Control(f"island:{leg.game}", box, title, tip=joined(news, "\n"), radius=24))
        is_next = self._leg is not None and leg.game == self._leg.game
        chart.draw_banner(c, leg.game, title, is_lit=is_next)
        for index, seat in enumerate(winners):
            x = box.cx + 84 * (index - (len(winners) - 1) / 2)
            c.glow((x, box.bottom - 88), 70, 70, palette.HOT, 0.9)
            portrait(c, seat, (x, box.bottom - 88), 38)
            c.sprite("common/trophy", (x - 34, box.bottom - 48), 0.3)

    def _go(self, leg: Leg) -> None:
        """To the leg's game, by way of its summary if it is new to somebody."""
        navigator = self.app.navigator
        if not self._newcomers or leg.begun or self.app.voyages.saved_game_of(leg):
            self._play(leg)
            return
        back = Action(tr("Back to the Voyage"), navigator.show_voyage, primary=True, id="voyage")
        actions = [
            Action(
                tr("Teach me"), partial(navigator.start_lesson, leg.game, back), "T", id="teach-me"
            ),
            Action(tr("Play"), partial(self._play, leg), primary=True, id="just-play"),
        ]
        note = tr("New to {who}", who=listed(self._newcomers))
        navigator.show_summary(leg.game, leg.options, len(self._voyage.seats), note, actions)

    def _show_finale(self) -> None:
        self._is_finale_due = False
        if not self._voyage.is_celebrated:
            self._voyage.is_celebrated = True
            self.app.voyages.save(self._voyage)
        new_voyage = Action(tr("New voyage"), self._plan, primary=True, id="new-voyage")
        self.stack.push(FinaleScene(self.app, self._voyage, new_voyage))

    def _play(self, leg: Leg) -> None:
        voyages, navigator = self.app.voyages, self.app.navigator
        if match_id := voyages.saved_game_of(leg):
            navigator.resume(match_id)
        elif leg.begun:
            self._ask_to_forfeit(leg)
        else:
            navigator.play(self._voyage.match_for(leg), is_new=True)
        voyages.note_begun(leg.id)

    def _ask_to_forfeit(self, leg: Leg) -> None:
        choices = [
            Action(tr("Give it up"), partial(self._forfeit, leg), "G", id="give-it-up"),
            Action(tr("Back"), self.stack.pop, "Esc", primary=True, id="back"),
        ]
        text = tr(
            "Its saved game is gone, and a leg cannot be started again. If you exported it, drop"
            " that file on the window. If you give it up, every person scores nothing, and every"
            " computer scores a win."
        )
        self.stack.push(Dialog(self.app, tr("This leg was begun"), text, choices))

    def _forfeit(self, leg: Leg) -> None:
        self._voyage.forfeit(leg)
        self.app.voyages.save(self._voyage)
        self.app.navigator.show_voyage()

    def _ask_to_abandon(self) -> None:
        choices = [
            Action(tr("Abandon it"), self._plan, "A", id="abandon-it"),
            Action(tr("Keep it"), self.stack.pop, "Esc", primary=True, id="keep-it"),
        ]
        text = tr(
            "Setting sail on a new voyage ends this one. Its games stay among the saved games."
        )
        self.stack.push(Dialog(self.app, tr("Abandon this voyage?"), text, choices))

    def _plan(self) -> None:
        self.app.navigator.show_menu()
        self.stack.push(PlanningScene(self.app))


def _draw_rule(c: Canvas, box: Box) -> None:
    x, y = box.centre
    for left in (box.x + 14, x + 20):
        c.box(Box(left, y, box.w / 2 - 34, 1.5), palette.BRONZE, alpha=0.5)
    c.polygon([(x, y - 7), (x + 8, y), (x, y + 7), (x - 8, y)], palette.BRONZE)

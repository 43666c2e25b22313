"""The main menu: the games' boxes on the cabin table."""

from functools import partial
from typing import Final

from game.catalogue import CATALOGUE, GameInfo, menu_order
from game.profile.listing import SavedGame
from game.profile.settings import Setup
from game.scenes.common.app import App
from game.scenes.common.cabin import draw_cabin
from game.scenes.common.game_box import cover_at, draw_box, draw_facts, player_range
from game.scenes.common.rule_names import RULE_NAMES
from game.scenes.common.screen import Screen
from game.scenes.common.seat_widgets import score_line
from game.scenes.menu.road_offer import RoadOffer
from game.scenes.menu.saved_game_labels import progress_of, title_of
from game.text import (
    Text,
    joined,
    tr,
)
from game.ui import buttons, palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, clamp, lerp
from game.ui.typeset import BODY, GILT, HEADING, INKED, LABEL, NOTE

_SLIDE_SECONDS: Final = 0.25
_GAMES: Final = menu_order()
_CONTINUE: Final = Box(32, 872, 540, 176)
_ROAD_IN_CORNER: Final = Box(24, 20, 470, 108)
"""While a game to continue has its place."""


class MenuScene(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.music = "menu"
        ids = [game.id for game in _GAMES]
        self._chosen = ids.index(app.settings.last_game) if app.settings.last_game in ids else 0
        self._lag = 0.0
        """How many places the boxes still have to slide."""
        self._latest: SavedGame | None = None
        self._latest_rules = ""
        self._road = RoadOffer(app)

    @property
    def game(self) -> GameInfo:
        return _GAMES[self._chosen]

    def enter(self) -> None:
        library = self.app.profile.library
        latest = library.latest_unfinished()
        self._latest = latest if latest and latest.game in CATALOGUE else None
        self._latest_rules = library.noted_preset_name(latest.path) if latest else ""

    def update(self, seconds: float) -> bool:
        was_sliding = self._lag != 0
        step = max(1.0, abs(self._lag)) * seconds / _SLIDE_SECONDS
        self._lag -= clamp(self._lag, -step, step)
        return was_sliding

    def announcement(self) -> Text:
        return joined([str(self.game.title), str(self.game.blurb)], "\n")

    def draw(self, c: Canvas) -> None:
        draw_cabin(c)
        with c.enlarged(False):
            c.text(tr("Rogues’ Table"), Box(460, 66, 1000, 120), GILT.but(116), "centre")
            tagline = tr("Five games of bluff, luck and plunder")
            widgets.flourishes(c, c.text(tagline, Box(560, 208, 800, 38), BODY.but(28), "centre"))
        self._draw_shelf(c)
        self._draw_card(c)
        if self._latest:
            self._draw_continue(c, self._latest)
            self._road.draw(c, _ROAD_IN_CORNER.moved(c.bounds.x, c.bounds.y), is_urged=False)
        else:
            self._road.draw(c, _CONTINUE, is_urged=not self.app.settings.last_game)
        self._draw_buttons(c)

    def _draw_shelf(self, c: Canvas) -> None:
        half = len(_GAMES) / 2
        places = [
            (i - self._chosen + self._lag + half) % len(_GAMES) - half for i in range(len(_GAMES))
        ]
        for index in sorted(range(len(_GAMES)), key=lambda index: -abs(places[index])):
            game, place = _GAMES[index], places[index]
            nearness = round(clamp(1 - abs(place)), 1)
            x = 960 + 360 * place + 34 * clamp(place, -1, 1)
            front = cover_at((x, lerp(742, 784, nearness)), lerp(0.98, 1.2, nearness))
            is_chosen = index == self._chosen
            press = self._set_up if is_chosen else partial(self._turn, round(place - self._lag))
            control_id = "shelf" if is_chosen else f"box:{game.id}"
            control = Control(
                control_id, front, str(game.title), press, adjust=self._turn, radius=6
            )
            control.focusable = is_chosen
            if c.control(control).hovered or (is_chosen and not self._lag):
                c.shadow(front.inset(-8).moved(0, -8), 14, 16, "#FFC85A", 1 if is_chosen else 0.6)
            draw_box(c, game, front, (960 - x) * 0.042)
            if not place:
                c.box(front.inset(-2), None, 6, edge="#FFE9B0", width=4)
            elif abs(place) >= 1 and not self._lag:
                tag = Box.around((x, 786), 270, 48)
                c.box(tag, palette.PANEL_FILL, 24, edge="#7A6A3A", width=1.5)
                draw_facts(c, tag, player_range(game), game.minutes, palette.PARCHMENT)
        if c.focus.focused_id == "" or not c.focus.by_keys:
            for key, step in (("←", -1), ("→", 1)):
                turn = partial(self._turn, step)
                c.control(Control(key, Box(0, 0, 0, 0), key, turn, key=key, focusable=False))

    def _draw_card(self, c: Canvas) -> None:
        game, card = self.game, Box(596, 820, 728, 228)
        widgets.panel(c, card, light=True, radius=22)
        c.polygon([(940, 828), (960, 804), (980, 828)], palette.PARCHMENT_FILL[0])
        c.text(str(game.title), card.part(32, 16, 370, 48), HEADING.but(40, palette.INK))
        draw_facts(c, card.part(420, 22, 290, 40), player_range(game), game.minutes, palette.INK)
        c.paragraph(str(game.blurb), card.part(32, 66, 664, 60), INKED.but(23), middle=True)
        rules = Action(tr("Rules"), self._show_rules, "R", id="rules")
        buttons.button(
            c,
            Action(tr("Play"), self._set_up, primary=True, id="play"),
            card.part(32, 132, 280, 72),
        )
        learn = Action(
            tr("Learn"), partial(self.app.navigator.start_lesson, game.id), "T", id="learn"
        )
        buttons.button(c, learn, card.part(328, 132, 176, 72))
        buttons.button(c, rules, card.part(520, 132, 176, 72))

    def _draw_continue(self, c: Canvas, saved: SavedGame) -> None:
        game, box = CATALOGUE[saved.game], _CONTINUE
        resume = partial(self.app.navigator.open_file, saved.path)
        control = Control(
            "continue",
            box,
            tr("Continue {title}", title=game.title),
            resume,
            key="C",
            is_button=True,
        )
        if c.control(control).active:
            widgets.halo(c, box, 18, 0.7)
        widgets.panel(c, box)
        picture = box.part(16, 16, 132, 144)
        with c.clipped(picture):
            c.sprite_in(f"common/cover-{game.id}", Box(picture.x - 14, picture.y - 58, 160, 214))
        c.box(picture.inset(-1), None, 4, edge=palette.BRASS)
        heading = c.text(tr("Continue"), box.part(168, 16, 150, 44), HEADING.but(36))
        rules = Box(heading.right + 12, box.y + 26, box.right - 68 - heading.right - 12, 30)
        c.text(str(RULE_NAMES.get(self._latest_rules, "")), rules, NOTE, may_cut=True)
        buttons.keycap(c, "C", (box.right - 56, box.y + 40))
        c.text(title_of(saved), box.part(168, 64, 352, 32), LABEL.but(26), may_cut=True)
        progress, room = progress_of(saved), box.part(168, 98, 352, 28)
        is_whole = c.fits(progress, room, NOTE)
        c.text(progress if is_whole else saved.progress_label, room, NOTE, may_cut=True)
        scores = saved.summary.scores if saved.summary else ()
        score_line(c, box.part(168, 130, 356, 28), saved.seats, scores)

    def _draw_buttons(self, c: Canvas) -> None:
        navigator = self.app.navigator
        actions = [
            Action(tr("Daily"), navigator.show_daily, icon="common/icon-calendar", id="daily"),
            Action(
                tr("The Voyage"), navigator.show_voyage, icon="common/icon-compass", id="the-voyage"
            ),
            Action(
                tr("Saved games"),
                navigator.show_saved_games,
                icon="common/icon-saved",
                id="saved-games",
            ),
            Action(tr("Stats"), navigator.show_statistics, icon="common/icon-stats", id="stats"),
            Action(
                tr("Settings"), navigator.show_settings, icon="common/icon-settings", id="settings"
            ),
            Action(tr("Quit"), self.stack.start, icon="common/icon-quit", id="quit"),
        ]
        places = [box for row in Box(1372, 832, 516, 216).rows(3, 10) for box in row.columns(2, 14)]
        for action, place in zip(actions, places, strict=True):
            buttons.button(c, action, place)
        corner = Box(c.bounds.right - 624, c.bounds.y + 20, 600, 56)
        credit = Action(tr("Credits"), navigator.show_credits, id="credits")
        buttons.button_row(
            c,
            [credit, Action(tr("Controls"), navigator.toggle_controls, "F1", id="controls")],
            corner,
            12,
        )

    def _turn(self, places: int) -> None:
        self._chosen = (self._chosen + places) % len(_GAMES)
        self._lag = 0 if self.stack.reduced_motion else self._lag + places
        self.stack.speaker.play("card-slide", 0.6)

    def _set_up(self) -> None:
        self.app.navigator.show_setup(self.game.id)

    def _show_rules(self) -> None:
        """Those that set-up would preselect."""
        last = self.app.settings.setups.get(self.game.id, Setup([]))
        self.app.navigator.show_rules(self.game.id, last.usable_options(self.game.id))

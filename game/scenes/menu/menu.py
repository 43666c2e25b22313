"""The main menu: the games' boxes on the cabin table."""

from functools import partial
from typing import TYPE_CHECKING, Final

from game.catalogue import CATALOGUE, GameInfo, menu_order
from game.profile.listing import SavedGame
from game.scenes.campaign.daily import DailyScene
from game.scenes.campaign.voyage import voyage_scene
from game.scenes.common.game_box import cover_at, draw_box, draw_facts, player_range
from game.scenes.common.screen import Screen
from game.scenes.common.seat_widgets import score_line
from game.scenes.menu.about import CreditsScene
from game.scenes.menu.saved_games import SavedGamesScene, progress_of
from game.scenes.menu.settings import SettingsScene
from game.scenes.menu.setup import SetupScene
from game.scenes.play.lesson import start_lesson
from game.scenes.players.statistics import StatisticsScene
from game.scenes.rulebook.rulebook import RulebookScene
from game.text import Text
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, clamp, lerp
from game.ui.typeset import BODY, GILT, HEADING, INKED, LABEL, NOTE
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.app import App

_SLIDE_SECONDS: Final = 0.25
_GAMES: Final = menu_order()


class MenuScene(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        ids = [game.id for game in _GAMES]
        self._chosen = ids.index(app.settings.last_game) if app.settings.last_game in ids else 0
        self._lag = 0.0
        """How many places the boxes still have to slide."""
        self._latest: SavedGame | None = None

    @property
    def game(self) -> GameInfo:
        return _GAMES[self._chosen]

    def enter(self) -> None:
        latest = self.app.library.latest_unfinished()
        self._latest = latest if latest and latest.game in CATALOGUE else None

    def update(self, seconds: float) -> bool:
        was_sliding = self._lag != 0
        step = max(1.0, abs(self._lag)) * seconds / _SLIDE_SECONDS
        self._lag -= clamp(self._lag, -step, step)
        return was_sliding

    def announcement(self) -> Text:
        return f"{self.game.title}. {self.game.blurb}"

    def draw(self, c: Canvas) -> None:
        c.backdrop("common/cabin")
        with c.enlarged(False):
            c.text("Rogues’ Table", Box(460, 66, 1000, 120), GILT.but(116), "centre")
            tagline = "Five games of bluff, luck and plunder"
            widgets.flourishes(c, c.text(tagline, Box(560, 208, 800, 38), BODY.but(28), "centre"))
        self._draw_shelf(c)
        self._draw_card(c)
        if self._latest:
            self._draw_continue(c, self._latest)
        self._draw_doors(c)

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
                draw_facts(c, tag, player_range(game), str(game.minutes), palette.PARCHMENT)
        if c.focus.focused_id == "" or not c.focus.by_keys:
            for key, step in (("←", -1), ("→", 1)):
                turn = partial(self._turn, step)
                c.control(Control(key, Box(0, 0, 0, 0), key, turn, key=key, focusable=False))

    def _draw_card(self, c: Canvas) -> None:
        game, card = self.game, Box(596, 820, 728, 228)
        widgets.panel(c, card, light=True, radius=22)
        c.polygon([(940, 828), (960, 804), (980, 828)], palette.PARCHMENT_FILL[0])
        c.text(str(game.title), card.part(32, 16, 370, 48), HEADING.but(40, palette.INK))
        draw_facts(
            c, card.part(420, 22, 290, 40), player_range(game), str(game.minutes), palette.INK
        )
        c.paragraph(str(game.blurb), card.part(32, 66, 664, 60), INKED.but(23), middle=True)
        rules = Action("Rules", lambda: self.stack.push(RulebookScene(self.app, game.id)), "R")
        widgets.button(c, Action("Play", self._set_up, primary=True), card.part(32, 132, 280, 72))
        learn = Action("Learn", partial(start_lesson, self.app, game.id), "T")
        widgets.button(c, learn, card.part(328, 132, 176, 72))
        widgets.button(c, rules, card.part(520, 132, 176, 72))

    def _draw_continue(self, c: Canvas, saved: SavedGame) -> None:
        game, box = CATALOGUE[saved.game], Box(32, 872, 540, 176)
        resume = partial(self.app.open_file, saved.path)
        control = Control(
            "continue", box, f"Continue {game.title}", resume, key="C", is_button=True
        )
        if c.control(control).active:
            widgets.halo(c, box, 18, 0.7)
        widgets.panel(c, box)
        picture = box.part(16, 16, 132, 144)
        with c.clipped(picture):
            c.sprite_in(f"common/cover-{game.id}", Box(picture.x - 14, picture.y - 58, 160, 214))
        c.box(picture.inset(-1), None, 4, edge=palette.BRASS)
        c.text("Continue", box.part(168, 16, 290, 44), HEADING.but(36))
        widgets.keycap(c, "C", (box.right - 56, box.y + 40))
        c.text(
            saved.title or str(game.title), box.part(168, 64, 352, 32), LABEL.but(26), may_cut=True
        )
        c.text(progress_of(saved), box.part(168, 98, 352, 28), NOTE, may_cut=True)
        scores = saved.summary.scores if saved.summary else ()
        score_line(c, box.part(168, 130, 356, 28), saved.seats, scores)

    def _draw_doors(self, c: Canvas) -> None:
        app, push = self.app, self.stack.push
        doors = [
            Action("Daily", lambda: push(DailyScene(app)), icon="common/icon-calendar"),
            Action("The Voyage", lambda: push(voyage_scene(app)), icon="common/icon-compass"),
            Action("Saved games", lambda: push(SavedGamesScene(app)), icon="common/icon-saved"),
            Action("Stats", lambda: push(StatisticsScene(app)), icon="common/icon-stats"),
            Action("Settings", lambda: push(SettingsScene(app)), icon="common/icon-settings"),
            Action("Quit", self.stack.start, icon="common/icon-quit"),
        ]
        places = [box for row in Box(1372, 832, 516, 216).rows(3, 10) for box in row.columns(2, 14)]
        for door, place in zip(doors, places, strict=True):
            widgets.button(c, door, place)
        corner = Box(c.bounds.right - 624, c.bounds.y + 20, 600, 56)
        credit = Action("Credits", lambda: push(CreditsScene(app)))
        widgets.button_row(c, [credit, Action("Controls", app.show_controls, "F1")], corner, 12)

    def _turn(self, places: int) -> None:
        self._chosen = (self._chosen + places) % len(_GAMES)
        self._lag = 0 if self.stack.reduced_motion else self._lag + places
        self.stack.speaker.play("card-slide", 0.6)

    def _set_up(self) -> None:
        self.stack.push(SetupScene(self.app, self.game.id))

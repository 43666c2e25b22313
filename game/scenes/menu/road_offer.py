"""The menu's card for the Rogues' Road: its first stop for a newcomer, and later the next one."""

from game.modes.road.challenges import island_names, stops_of
from game.scenes.common.app import App
from game.scenes.common.challenge_items import draw_star
from game.tables.portrait import portrait
from game.text import joined, number, tr, translate
from game.ui import buttons, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import HEADING, LABEL


class RoadOffer:
    def __init__(self, app: App) -> None:
        self._show_road, self._latest = app.navigator.show_road, app.road.latest()
        next_stop = self._latest.challenge() if self._latest else None
        self._stop = next_stop or stops_of(island_names()[0])[0]

    def draw(self, c: Canvas, box: Box, *, is_urged: bool) -> None:
        """`is_urged` lights it up for a newcomer."""
        title, offer = tr("The Rogues’ Road"), self._offer(is_urged=is_urged)
        label = joined([title, offer], "\n")
        control = Control("road", box, label, self._show_road, key="G", is_button=True)
        if c.control(control).active or (is_urged and not self._latest):
            widgets.halo(c, box, 18, 0.8)
        widgets.panel(c, box)
        radius = box.h / 2 - 12
        host = self._stop.rival_seats()[0]
        portrait(c, host, (box.x + radius + 16, box.cy), radius, mood="glad", has_badge=False)
        words = box.part(2 * radius + 32, box.h / 2 - 42, box.w - 2 * radius - 48, 84)
        c.text(title, words.part(0, 0, words.w - 48, 44), HEADING.but(34))
        buttons.keycap(c, "G", (words.right - 38, words.y + 22))
        stars_room = 84 if self._latest else 0
        c.text(offer, words.part(0, 48, words.w - stars_room, 34), LABEL, may_cut=True)
        if self._latest:
            draw_star(c, (words.right - 62, words.y + 64), 30, is_won=True)
            c.text(number(self._latest.stars), words.part(words.w - 44, 48, 44, 34), LABEL)

    def _offer(self, *, is_urged: bool) -> str:
        if not self._latest:
            return tr("New here? Start with this.") if is_urged else tr("A solo campaign")
        if self._latest.has_every_star:
            return tr("Every star is yours!")
        return tr("Next: {title}", title=translate(self._stop.title))

"""The settings screen. A change takes effect at once."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Final

from game.profile.settings import SPEEDS, TEXT_SIZES
from game.scenes.common.screen import Overlay, sheet
from game.text import Text, percent
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.forms import Slider
from game.ui.geometry import SCREEN, Box
from game.ui.speech import speech_command
from game.ui.typeset import HEADING, LABEL
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.app import App

_SWITCHES: Final = (
    ("full_screen", "Full screen", "F11 or Alt+Enter does this anywhere"),
    ("reduced_motion", "Reduced motion", "No shakes or flashes"),
    ("speech", "Spoken play", "Reads the game aloud; F5 does this anywhere"),
)


class SettingsScene(Overlay):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._volume = Slider("volume", "Volume", self._set_volume)

    def announcement(self) -> Text:
        return "Settings"

    def close(self) -> None:
        self.app.save_settings()

    def draw(self, c: Canvas) -> None:
        settings = self.app.settings
        actions = [
            Action("Controls", self.app.show_controls, "F1"),
            Action("Done", self.stack.pop, "Esc", primary=True),
        ]
        room = sheet(c, Box.around(SCREEN.centre, 1240, 840), "Settings", "", actions)
        rows = room._replace(h=264).rows(3, 30)
        for title, row in zip(("Volume", "Animation", "Text size"), rows, strict=True):
            c.text(title, row._replace(w=260), HEADING)
        volume, speed, size = (row.part(280, 0, row.w - 280, row.h) for row in rows)
        self._volume.draw(c, volume.part(0, 10, volume.w - 130, volume.h - 20), settings.volume)
        c.text(
            percent(settings.volume),
            Box(volume.right - 120, volume.y, 120, volume.h),
            LABEL.but(28),
            "right",
        )
        self._pick(c, speed, "speed", SPEEDS, ("Slow", "Normal", "Fast", "Fastest"))
        self._pick(c, size, "text_size", TEXT_SIZES, [f"{size:.0%}" for size in TEXT_SIZES])
        cards = [
            card
            for row in room.part(0, 300, room.w, 252).rows(2, 20)
            for card in row.columns(2, 20)
        ]
        for (name, title, note), card in zip(_SWITCHES, cards, strict=False):
            is_on = getattr(settings, name)
            if name == "speech" and not speech_command():
                note = "No speech program was found"
            flip = partial(self._set, name, not is_on)
            widgets.switch(c, f"switch:{name}", card, title, note, is_on, flip)

    def _pick(
        self, c: Canvas, box: Box, name: str, values: Sequence[float], labels: Sequence[str]
    ) -> None:
        chosen = values.index(getattr(self.app.settings, name))
        spoken = name.replace("_", " ")
        widgets.segmented(
            c, name, box, spoken, labels, chosen, lambda at: self._set(name, values[at])
        )

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.save_settings()

    def _set_volume(self, volume: float) -> None:
        self.app.settings.volume = self.stack.speaker.volume = volume
        self.stack.speaker.play("tick")

"""The settings screen. A change takes effect at once."""

from collections.abc import Sequence
from functools import partial

from game.profile.settings import SPEEDS, TEXT_SIZES
from game.scenes.common.app import App
from game.scenes.common.screen import Overlay, form_sheet
from game.text import Text, percent, tr, tr_in
from game.text.languages import LANGUAGES
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.form_rows import labelled, picker, switch
from game.ui.forms import Slider
from game.ui.layout import Column, Fixed, Form, Item, Paragraph, Row, grid
from game.ui.typeset import LABEL


class SettingsScene(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form = Form("settings")
        self.reword()

    def reword(self) -> None:
        self._volume = Slider("volume", tr("Volume"), self._set_volume)
        self._music = Slider("music_volume", tr("Music"), self._set_music_volume)

    def announcement(self) -> Text:
        return tr("Settings")

    def close(self) -> None:
        self.app.save_settings()

    def draw(self, c: Canvas) -> None:
        speeds = [tr("Slow"), tr_in("speed", "Normal"), tr("Fast"), tr("Fastest")]
        rows = [
            self._language_row(),
            self._slider_row(self._volume, self.app.settings.volume),
            self._slider_row(self._music, self.app.settings.music_volume),
            self._picker("speed", tr("Animation"), SPEEDS, speeds),
            self._picker("text_size", tr("Text size"), TEXT_SIZES, list(map(percent, TEXT_SIZES))),
            grid(self._switches(), 2, 20),
        ]
        controls = Action(tr("Controls"), self.app.navigator.toggle_controls, "F1", id="controls")
        actions = [controls, self.done(tr("Done"))]
        form_sheet(c, self._form, Column(rows, 22), 1240, tr("Settings"), "", actions)

    def _language_row(self) -> Item:
        settings, codes = self.app.settings, ["", *LANGUAGES]

        def choose(index: int) -> None:
            settings.language, self.app.language_wishes.argument = codes[index], ""
            self.app.save_settings()

        wish = self.app.language_wishes.argument or settings.language
        names = [tr_in("language", "System"), *(each.name for each in LANGUAGES.values())]
        chosen, title = codes.index(wish) if wish in codes else 0, tr("Language")
        return labelled(title, picker("language", title, names, chosen, choose))

    def _slider_row(self, slider: Slider, volume: float) -> Item:
        track = Fixed(48, lambda c, box: slider.draw(c, box, volume))
        figure = Paragraph(percent(volume), LABEL.but(28), "right", middle=True)
        return labelled(slider.label, Row([track, figure], [None, 120]))

    def _picker(self, name: str, title: str, values: Sequence[float], labels: list[str]) -> Item:
        def choose(index: int) -> None:
            setattr(self.app.settings, name, values[index])
            self.app.save_settings()

        chosen = values.index(getattr(self.app.settings, name))
        return labelled(title, picker(name, title, labels, chosen, choose))

    def _switches(self) -> list[Item]:
        speech_note = (
            tr("No screen reader or voice was found")
            if self.app.narrator.voice.is_missing
            else tr("Reads the game aloud; F5 does this anywhere")
        )
        return [
            self._switch(
                "full_screen", tr("Full screen"), tr("F11 or Alt+Enter does this anywhere")
            ),
            self._switch("reduced_motion", tr("Reduced motion"), tr("No shakes or flashes")),
            self._switch("speech", tr("Spoken play"), speech_note),
            self._switch("hints", tr("Hints"), tr("Offers Expert’s move on request")),
            self._switch(
                "background_sound", tr("Background sound"), tr("Plays on behind other windows")
            ),
            self._switch("table_talk", tr("Table talk"), tr("Rogues make faces and remarks")),
        ]

    def _switch(self, name: str, title: str, note: str) -> Item:
        is_on = getattr(self.app.settings, name)
        return switch(name, title, note, is_on, partial(self.app.toggle_setting, name))

    def _set_volume(self, volume: float) -> None:
        self.app.settings.volume = self.stack.speaker.volume = volume
        self.stack.speaker.play("tick")

    def _set_music_volume(self, volume: float) -> None:
        self.app.settings.music_volume = self.stack.speaker.music_volume = volume

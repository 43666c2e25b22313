"""Spoken play: what is read aloud, and when a secret may be."""

from collections.abc import Callable, Sequence

from game.rules.core import Event
from game.text import Text, joined, tr
from game.ui.controls import Control
from game.ui.scene_stack import Scene, SceneStack
from game.ui.speech import Voice


class SpokenScene(Scene):
    """A scene that can be read aloud."""

    def announcement(self) -> Text:
        """What is read aloud when it comes up, and again when this changes."""
        return ""

    def description(self) -> list[Text]:
        """What is read aloud on request. By default, all that is written on the screen."""
        return [written.text for written in self.stack.canvas.written]

    def is_confidential(self) -> bool:
        """Whether others in the room must not overhear what is on it."""
        return False

    def is_public(self, control: Control) -> bool:
        """Whether a control of a confidential screen may be read aloud all the same."""
        return False

    def discreet_announcement(self) -> Text:
        """Takes the place of `announcement` while the screen is confidential."""
        return ""


class Narrator:
    def __init__(self, stack: SceneStack) -> None:
        self.voice = Voice()
        self.is_on = False
        self.may_tell_secrets = False
        """Granted by the person at a shared screen, until the screen is handed over."""
        self._is_reading_on_request = False
        self._was_voice_missing = False
        self._stack = stack
        self._heard = {"focus": "", "notice": "", "screen": ""}

    def poll(self) -> None:
        """Read out whatever has changed on the screen."""
        stack = self._stack
        if (
            self.is_on
            and stack.scenes
            and isinstance(scene := stack.scene, SpokenScene)
            and not stack.is_stale
        ):
            is_open = self.may_tell_secrets or not scene.is_confidential()
            control = scene.focus.tooltip_target
            if control is None or is_open or scene.is_public(control):
                self._follow("focus", _in_words(control), interrupts=True)
            self._follow("notice", stack.notice if is_open else "", interrupts=True)
            self._follow(
                "screen", scene.announcement() if is_open else scene.discreet_announcement()
            )
        self.voice.poll()
        if self.voice.is_missing != self._was_voice_missing:
            self._was_voice_missing = not self._was_voice_missing
            stack.refresh()
            if self._was_voice_missing:
                stack.notify(tr("No screen reader or voice was found"))

    def say(self, text: Text) -> None:
        if self.is_on:
            self.voice.say(str(text))

    def tell(self, tell: Callable[[Event], Text], events: Sequence[tuple[int, Event]]) -> None:
        for _, event in events if self.is_on else ():
            if sentence := tell(event):
                self.voice.say(str(sentence))

    def read_screen(self) -> None:
        """On request, so secrets are spoken too."""
        if isinstance(scene := self._stack.scene, SpokenScene):
            self._say_now(joined(scene.description(), "\n"))

    def read_focus(self) -> None:
        if isinstance(scene := self._stack.scene, SpokenScene):
            self._say_now(_in_words(scene.focus.tooltip_target) or scene.announcement())

    def toggle_secrets(self) -> None:
        self.may_tell_secrets = not self.may_tell_secrets
        self._say_now(
            tr("Secrets are spoken.") if self.may_tell_secrets else tr("Secrets are not spoken.")
        )

    def keep_secrets(self) -> None:
        """The screen is about to change hands: stop in mid-word if need be."""
        if self.may_tell_secrets or self._is_reading_on_request:
            self.voice.stop()
        self.may_tell_secrets = self._is_reading_on_request = False

    def _say_now(self, text: Text) -> None:
        self.voice.stop()
        self.voice.say(str(text))
        self._is_reading_on_request = True

    def _follow(self, channel: str, text: Text, *, interrupts: bool = False) -> None:
        if str(text) != self._heard[channel]:
            self._heard[channel] = str(text)
            if text and interrupts:
                self.voice.stop()
            if text:
                self.voice.say(str(text))


def _in_words(control: Control | None) -> Text:
    return joined([control.label, control.why_not, control.tip], "\n") if control else ""

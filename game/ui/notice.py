"""A message that shows over any screen for a while."""

from dataclasses import dataclass
from typing import Final

from game.text import Text
from game.ui import tips
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.geometry import clamp

_FADE_SECONDS: Final = 0.3


@dataclass(slots=True)
class Notice:
    text: Text
    is_good_news: bool = False
    refused_id: str = ""
    """The control whose `why_not` it is. It stands beside that, for as long as it is true."""
    _seconds: float = 0.0

    @property
    def seconds_left(self) -> float:
        """It stays for long enough to be read."""
        return 2.0 + len(str(self.text)) / 16 - self._seconds

    def advance(self, seconds: float) -> bool:
        """True if it looks different now."""
        self._seconds += seconds
        return self.seconds_left < _FADE_SECONDS

    def is_true(self, focus: Focus) -> bool:
        control = focus.find(self.refused_id)
        return not self.refused_id or (control is not None and control.why_not == self.text)

    def draw(self, c: Canvas) -> None:
        control = c.focus.find(self.refused_id) if self.refused_id else None
        about = control.box if control and control.box.area else None
        alpha = clamp(self.seconds_left / _FADE_SECONDS)
        tips.notice(c, self.text, alpha, is_good_news=self.is_good_news, about=about)

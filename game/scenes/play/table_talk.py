"""The rogues' faces and remarks at a table, each shown for a while. Play never waits for them."""

from typing import Final

from game.match.match import Match
from game.scenes.common.app import App
from game.tables.registry import TABLES
from game.tables.talk.bubble import Bubble
from game.tables.talk.script import Reaction, Script
from game.ui.canvas import Canvas

_MOOD_SECONDS: Final = 3.5
_REMARK_SECONDS: Final = 5.5
"""Real ones: nobody reads faster for setting the animations to Fast."""


class TableTalk:
    def __init__(self, app: App, match: Match, *, is_new: bool) -> None:
        self._app, self._match = app, match
        self._script: Script | None = None
        self._moods: dict[int, tuple[str, float]] = {}
        """By seat, with the time until which it lasts."""
        self.bubble: Bubble | None = None
        self._heard: set[str] = set()
        """The script forgets what was undone, but the player does not."""
        self._now = self._bubble_until = 0.0
        self._due: list[Reaction] = []
        if any(seat.rogue for seat in match.seats):
            self._script = Script(match, TABLES[match.game_id].occasions)
            if is_new:
                self._due.append(self._script.greeting)
            elif match.history:
                self._script.reaction_to(len(match.history) - 1)  # Now, not in mid-animation.

    @property
    def moods(self) -> dict[int, str]:
        """By the seat's colour."""
        return {self._match.seats[seat].colour: mood for seat, (mood, _) in self._moods.items()}

    def react_to(self, index: int) -> None:
        """To the move that has just been shown."""
        if self._script:
            self._due.append(self._script.reaction_to(index))

    def silence(self) -> None:
        """For good."""
        self._script = None
        self.hush()

    def hush(self) -> None:
        self._moods, self.bubble, self._due = {}, None, []

    def update(self, seconds: float) -> bool:
        """True if a face or the bubble has changed."""
        before = self.moods, self.bubble
        self._now += seconds
        if not self._app.settings.table_talk:
            self.hush()
        self._moods = {seat: it for seat, it in self._moods.items() if it[1] > self._now}
        if self._now >= self._bubble_until:
            self.bubble = None
        while self._due:
            self._show(self._due.pop(0))
        if self.bubble and self.bubble is not before[1]:
            self._app.narrator.say(self.bubble.spoken)
        return (self.moods, self.bubble) != before

    def draw(self, c: Canvas) -> None:
        if self.bubble:
            self.bubble.draw(c, f"plaque:{self.bubble.speaker.colour}")

    def _show(self, reaction: Reaction) -> None:
        for seat, mood in reaction.moods.items():
            self._moods[seat] = mood, self._now + _MOOD_SECONDS
        if (remark := reaction.remark) and remark.line not in self._heard:
            self._heard.add(remark.line)
            self.bubble = Bubble(self._match.seats[remark.seat], remark)
            self._bubble_until = self._now + _REMARK_SECONDS
            self._moods[remark.seat] = remark.occasion.mood, self._bubble_until

"""Today's challenge, and how the last days went."""

from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING, Final

from game.catalogue import CATALOGUE
from game.modes.daily import LEVEL, daily_game, daily_match
from game.scenes.common.game_box import cover_at, draw_box
from game.scenes.common.screen import Overlay, sheet
from game.tables.registry import TABLES
from game.text import Text, say
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import SCREEN, Box
from game.ui.typeset import BODY, HEADING, NOTE
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.app import App

_DAYS_SHOWN: Final = 7


class DailyScene(Overlay):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._today = app.today()
        self._game = TABLES[daily_game(self._today)]
        self._attempts = app.statistics.dailies()
        self._results = {result.id: result for result in app.statistics.results()}
        app.warn(app.statistics.notice)
        attempt = self._attempts.get(self._today.isoformat(), "")
        is_waiting = self._outcome(self._today) == "Begun" and app.has_game(attempt)
        self._unfinished = attempt if is_waiting else ""

    def announcement(self) -> Text:
        return f"Today’s challenge is {self._game.title}. {self._message()}"

    def draw(self, c: Canvas) -> None:
        today = self._today
        label = "Resume" if self._unfinished else "Practise" if self._outcome(today) else "Play"
        actions = [self.back(), Action(label, self._play, primary=True)]
        room = sheet(
            c,
            Box.around(SCREEN.centre, 1400, 780),
            "Daily challenge",
            f"{today:%A} {today.day} {today:%B %Y}",
            actions,
        )
        draw_box(c, CATALOGUE[self._game.id], cover_at((room.x + 170, room.bottom - 10), 1.13), 26)
        side = room.part(410, 0, room.w - 410, room.h)
        c.text(self._game.title, side._replace(h=60), HEADING.but(46))
        c.paragraph(self._message(), side.part(0, 80, side.w, 200), BODY.but(28))
        c.text("The last seven days", side.part(0, 300, side.w, 36), NOTE.but(24))
        for ago, cell in enumerate(side.part(0, 346, side.w, 150).columns(_DAYS_SHOWN, 10)[::-1]):
            self._draw_day(c, today - timedelta(ago), cell)

    def _draw_day(self, c: Canvas, day: date, cell: Box) -> None:
        outcome, game = self._outcome(day), TABLES[daily_game(day)]
        label = f"{day:%A}, {game.title}: {outcome or 'not played'}"
        c.control(Control(f"day:{day}", cell, label, tip=label))
        widgets.row(c, cell, lit=day == self._today)
        c.text(f"{day:%a}", cell.part(4, 6, cell.w - 8, 30), NOTE, "centre")
        c.sprite_in(f"common/cover-{game.id}", cell.inset(8, 42), alpha=1 if outcome else 0.4)
        style = NOTE.but(colour=palette.GOOD if outcome.startswith("Won") else None)
        c.text(
            outcome.split(" ")[0] or "–", cell.part(4, cell.h - 36, cell.w - 8, 30), style, "centre"
        )

    def _outcome(self, day: date) -> str:
        attempt = self._attempts.get(day.isoformat())
        if attempt not in self._results:
            return "Begun" if attempt else ""
        own = self._results[attempt].seats[0]
        return ("Won with hints" if own.hinted else "Won") if own.won else "Lost"

    def _message(self) -> Text:
        outcome = self._outcome(self._today)
        if not outcome:
            text = (
                "Everybody gets the same dice and cards today, against **{level}**."
                " Only your **first attempt** counts."
            )
            return say(text, level=LEVEL.title())
        if self._unfinished:
            return say("Your **first attempt** is waiting for you.")
        result = "was given up" if outcome == "Begun" else f"was {outcome.lower()}"
        return say(
            "Today’s attempt **{result}**. Play it again for practice, or come back tomorrow.",
            result=result,
        )

    def _play(self) -> None:
        app, today = self.app, self._today
        outcome = self._outcome(today)
        if self._unfinished:
            app.resume(self._unfinished)
            return
        match = daily_match(today, app.settings.usual_name(), is_practice=bool(outcome))
        app.pending_writes.write(today, partial(app.statistics.note_daily, today, match.record.id))
        app.play(match, is_new=True)

"""Today's challenge, and how the last days went."""

from datetime import date, timedelta
from enum import Enum
from functools import partial
from typing import Final

from game.catalogue import CATALOGUE
from game.modes.daily import LEVEL, daily_game, daily_match, daily_preset_name, is_full_strength
from game.profile.listing import describe
from game.profile.results import Outcome, Result
from game.scenes.common.app import App
from game.scenes.common.game_box import cover_at, draw_box
from game.scenes.common.rule_names import RULE_NAMES
from game.scenes.common.screen import Overlay, sheet
from game.tables.plaque import PLAYER_LABELS
from game.text import (
    Message,
    Text,
    joined,
    say,
    tr,
)
from game.text.dates import long_date, short_weekday, weekday
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import SCREEN, Box
from game.ui.typeset import BODY, HEADING, NOTE
from game.ui.widgets import Action

_DAYS_SHOWN: Final = 7


class _Outcome(Enum):
    NOT_PLAYED = Message("Not played")
    BEGUN = Message("Begun")
    GIVEN_UP = Message("Given up")
    WON = Message("Won")
    WON_WITH_HINTS = Message("Won with hints")
    ASSISTED = Message("Assisted")
    LOST = Message("Lost")


def _outcome_of(result: Result) -> _Outcome:
    match result.outcome(result.people[0]):
        case Outcome.CONCEDED:
            return _Outcome.GIVEN_UP
        case Outcome.LOST:
            return _Outcome.LOST
        case Outcome.WON if is_full_strength(result):
            return _Outcome.WON
        case Outcome.WON_WITH_HINTS if is_full_strength(result):
            return _Outcome.WON_WITH_HINTS
    return _Outcome.ASSISTED


class DailyScene(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        profile = app.profile
        self._today = profile.today()
        self._game = CATALOGUE[daily_game(self._today)]
        self._attempts = profile.statistics.dailies()
        self._results = {each.id: each for each in profile.statistics.results() if each.people}
        profile.notify_once(profile.statistics.notice)
        days = [self._today - timedelta(ago) for ago in reversed(range(_DAYS_SHOWN))]
        self._outcomes = {day: self._outcome(day) for day in days}
        self._rules = str(RULE_NAMES[daily_preset_name(self._today)])

    def announcement(self) -> Text:
        return joined(
            [
                tr("Today’s challenge: {title}", title=self._game.title),
                self._rules,
                self._message(),
            ],
            "\n",
        )

    def draw(self, c: Canvas) -> None:
        today = self._today
        labels = {_Outcome.NOT_PLAYED: tr("Play"), _Outcome.BEGUN: tr("Resume")}
        label = labels.get(self._outcomes[today], tr("Practise"))
        play = Action(label, self._play, primary=True, id="play")
        actions = [self.back(), play]
        room = sheet(
            c,
            Box.around(SCREEN.centre, 1400, 780),
            tr("Daily challenge"),
            long_date(today),
            actions,
        )
        draw_box(c, self._game, cover_at((room.x + 170, room.bottom - 10), 1.13), 26)
        side = room.part(410, 0, room.w - 410, room.h)
        c.text(str(self._game.title), side._replace(h=60), HEADING.but(46))
        c.text(self._rules, side.part(0, 62, side.w, 38), NOTE.but(24))
        c.paragraph(self._message(), side.part(0, 112, side.w, 176), BODY.but(28))
        c.text(tr("The last seven days"), side.part(0, 300, side.w, 36), NOTE.but(24))
        cells = side.part(0, 346, side.w, 150).columns(_DAYS_SHOWN, 10)
        for day, cell in zip(self._outcomes, cells, strict=True):
            self._draw_day(c, day, cell)

    def _draw_day(self, c: Canvas, day: date, cell: Box) -> None:
        outcome, game = self._outcomes[day], CATALOGUE[daily_game(day)]
        label = tr(
            "{day}, {title}: {outcome}", day=weekday(day), title=game.title, outcome=outcome.value
        )
        is_played = outcome is not _Outcome.NOT_PLAYED
        is_won = outcome in (_Outcome.WON, _Outcome.WON_WITH_HINTS)
        c.control(Control(f"day:{day}", cell, label, tip=label))
        widgets.row(c, cell, lit=day == self._today)
        c.text(short_weekday(day), cell.part(4, 6, cell.w - 8, 30), NOTE, "centre")
        c.sprite_in(f"common/cover-{game.id}", cell.inset(8, 42), alpha=1 if is_played else 0.4)
        word = str((_Outcome.WON if is_won else outcome).value) if is_played else "–"
        style = NOTE.but(colour=palette.GOOD if is_won else None)
        c.text(word, cell.part(4, cell.h - 36, cell.w - 8, 30), style, "centre")

    def _outcome(self, day: date) -> _Outcome:
        attempt = self._attempts.get(day.isoformat())
        if not attempt:
            return _Outcome.NOT_PLAYED
        if attempt in self._results:
            return _outcome_of(self._results[attempt])
        profile = self.app.profile
        if not (match_id := profile.find_match(attempt)):
            return _Outcome.GIVEN_UP
        summary = describe(profile.library.path_for(match_id)).summary
        if summary and summary.over:
            # Earlier versions kept no result of a game that the computer had finished.
            return _Outcome.ASSISTED if 0 in summary.winners else _Outcome.LOST
        return _Outcome.BEGUN

    def _message(self) -> Text:
        match self._outcomes[self._today]:
            case _Outcome.NOT_PLAYED:
                return say(
                    "Everybody gets the same dice and cards today, against **{level}**."
                    " Only your **first attempt** counts.",
                    level=PLAYER_LABELS[LEVEL],
                )
            case _Outcome.BEGUN:
                return say("Your **first attempt** is waiting for you.")
            case _Outcome.GIVEN_UP:
                result = say("You **gave up** today’s attempt.")
            case _Outcome.WON:
                result = say("You **won** today’s challenge.")
            case _Outcome.WON_WITH_HINTS:
                result = say("You **won** today’s challenge, with hints.")
            case _Outcome.ASSISTED:
                result = say("Today’s win **does not count**, since a seat was changed to get it.")
            case _Outcome.LOST:
                result = say("You **lost** today’s challenge.")
        return joined([result, tr("Play it again for practice, or come back tomorrow.")])

    def _play(self) -> None:
        app, today = self.app, self._today
        if self._outcomes[today] is _Outcome.BEGUN:
            app.navigator.resume(app.profile.find_match(self._attempts[today.isoformat()]))
            return
        is_practice = self._outcomes[today] is not _Outcome.NOT_PLAYED
        match = daily_match(today, app.settings.usual_name(), is_practice=is_practice)
        app.profile.pending_writes.write(
            today, partial(app.profile.statistics.note_daily, today, match.record.id)
        )
        app.navigator.play(match, is_new=True)

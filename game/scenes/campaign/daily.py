"""Today's challenge: whose attempt it is, and how their last days went."""

from datetime import date
from functools import partial
from typing import Final

from game.catalogue import CATALOGUE
from game.match.names import rogue_seat
from game.match.record import nameless
from game.modes.daily import LEVEL, daily_game, daily_match, daily_preset_name, daily_rogues
from game.modes.daily_history import DailyHistory, DailyOutcome
from game.profile.players import KnownPlayer
from game.profile.statistics import DailyAttempt
from game.scenes.common.app import App
from game.scenes.common.daily_report import (
    DAYS_SHOWN,
    copy_action,
    last_days,
    streak_line,
    summary,
    verdict,
)
from game.scenes.common.game_box import cover_at, draw_box
from game.scenes.common.player_dialogs import ChoosePlayerScene, NameScene
from game.scenes.common.player_widgets import player_button
from game.scenes.common.rule_names import RULE_NAMES
from game.scenes.common.screen import Overlay, sheet
from game.tables.plaque import PLAYER_LABELS
from game.tables.portrait import portrait
from game.text import Text, joined, listed, say, tr
from game.text.dates import long_date, short_weekday, weekday
from game.ui import buttons, palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import SCREEN, Box
from game.ui.typeset import BODY, HEADING, NOTE

_OFFERED: Final = 4
"""How many players have a button of their own."""


class DailyScene(Overlay):
    def __init__(self, app: App, player: KnownPlayer | None = None) -> None:
        """By default, for whoever made the last attempt."""
        super().__init__(app)
        self._today = app.profile.today()
        self._game = CATALOGUE[daily_game(self._today)]
        self._rules = str(RULE_NAMES[daily_preset_name(self._today)])
        rogues = enumerate(daily_rogues(self._today), 1)
        self._rivals = [rogue_seat(rogue, LEVEL, colour) for colour, rogue in rogues]
        if self._rivals:
            who = listed(seat.name for seat in self._rivals)
            self._rules = tr("{rules}, against {who}", rules=self._rules, who=who)
        self._history = DailyHistory(app.profile)
        players = self._history.latest_first() or [KnownPlayer(nameless(1), 0, 0)]
        self._offered = players[:_OFFERED]
        self._choose(player or players[0])

    def announcement(self) -> Text:
        title = tr("Today’s challenge: {title}", title=self._game.title)
        streak = streak_line(self._streak)
        return joined([title, self._rules, self._player.name, self._message(), streak], "\n")

    def draw(self, c: Canvas) -> None:
        box, today = Box.around(SCREEN.centre, 1400, 940), self._today
        room = sheet(c, box, tr("Daily challenge"), long_date(today), self._actions())
        self._draw_players(c, room._replace(h=130))
        draw_box(c, self._game, cover_at((room.x + 170, room.bottom - 10), 1.13), 26)
        side = room.part(410, 160, room.w - 410, room.h - 160)
        width = side.w - 108 * len(self._rivals)
        c.text(str(self._game.title), side.part(0, 0, width, 60), HEADING.but(46))
        c.text(self._rules, side.part(0, 62, width, 38), NOTE.but(24))
        for index, rival in enumerate(self._rivals):
            portrait(
                c, rival, (side.x + width + 108 * index + 58, side.y + 50), 50, has_badge=False
            )
        c.paragraph(self._message(), side.part(0, 112, side.w, 176), BODY.but(28))
        c.text(tr("The last seven days"), side.part(0, 300, 340, 36), NOTE.but(24))
        c.text(streak_line(self._streak), side.part(350, 300, side.w - 350, 36), BODY, "right")
        cells = side.part(0, 346, side.w, 150).columns(DAYS_SHOWN, 10)
        for day, cell in zip(self._outcomes, cells, strict=True):
            self._draw_day(c, day, cell)

    def _actions(self) -> list[Action]:
        history, name, today = self._history, self._player.name, self._today
        labels = {DailyOutcome.NOT_PLAYED: tr("Play"), DailyOutcome.BEGUN: tr("Resume")}
        label = labels.get(self._outcomes[today], tr("Practise"))
        actions = [self.back(), Action(tr("New player"), self._ask_for_name, "N", id="new-player")]
        if verdict(history, name, today):
            actions.append(copy_action(self.stack, history, name, today))
        else:
            actions.append(Action(tr("Learn"), self._start_lesson, "T", id="learn"))
        return [*actions, Action(label, self._play, primary=True, id="play")]

    def _draw_players(self, c: Canvas, box: Box) -> None:
        """With how each has done today."""
        has_more = len(self._history.players) > _OFFERED
        cells = box.part(0, 0, box.w, 76).columns(_OFFERED + has_more, 12)
        for player, cell in zip(self._offered, cells, strict=False):
            outcome, is_chosen = self._offered_outcomes[player], player == self._player
            how_it_went = self._summaries[player]
            label = tr("{who}: {outcome}", who=player.name, outcome=how_it_went)
            choose = partial(self._choose, player)
            player_button(c, cell, player, choose, label=label, is_chosen=is_chosen)
            style = NOTE.but(colour=palette.GOOD if outcome.is_win else None)
            c.text(how_it_went, cell.part(4, 84, cell.w - 8, 32), style, "centre")
        if has_more:
            buttons.button(
                c, Action(tr("More players"), self._ask_who, id="more-players"), cells[-1]
            )

    def _draw_day(self, c: Canvas, day: date, cell: Box) -> None:
        outcome, game = self._outcomes[day], CATALOGUE[daily_game(day)]
        label = tr(
            "{day}, {title}: {outcome}", day=weekday(day), title=game.title, outcome=outcome.value
        )
        is_played = outcome is not DailyOutcome.NOT_PLAYED
        c.control(Control(f"day:{day}", cell, label, tip=label))
        widgets.row(c, cell, lit=day == self._today)
        c.text(short_weekday(day), cell.part(4, 6, cell.w - 8, 30), NOTE, "centre")
        c.sprite_in(f"common/cover-{game.id}", cell.inset(8, 42), alpha=1 if is_played else 0.4)
        word = str((DailyOutcome.WON if outcome.is_win else outcome).value) if is_played else "–"
        style = NOTE.but(colour=palette.GOOD if outcome.is_win else None)
        c.text(word, cell.part(4, cell.h - 36, cell.w - 8, 30), style, "centre")

    def _choose(self, player: KnownPlayer) -> None:
        self._player, history = player, self._history
        if player not in self._offered:
            self._offered = [*self._offered[: _OFFERED - 1], player]
        self._offered_outcomes = {
            each: history.outcome(each.name, self._today) for each in self._offered
        }
        self._summaries = {each: summary(history, each.name, self._today) for each in self._offered}
        self._outcomes = {day: history.outcome(player.name, day) for day in last_days(self._today)}
        self._streak = history.streak(player.name, self._today)

    def _ask_who(self) -> None:
        title, players = tr("Whose attempt is it?"), self._history.players
        self.stack.push(ChoosePlayerScene(self.app, title, players, self._choose))

    def _ask_for_name(self) -> None:
        self.stack.push(NameScene(self.app, tr("New player"), self._add_player))

    def _add_player(self, name: str) -> None:
        self.app.profile.change_players(lambda players: players.add(name))
        self._history = DailyHistory(self.app.profile)
        self._offered = [each for each in self._offered if self._history.players.find(each.name)]
        if player := self._history.players.find(name):
            self._choose(player)

    def _message(self) -> Text:
        match self._outcomes[self._today]:
            case DailyOutcome.NOT_PLAYED:
                return say(
                    "Everybody gets the same dice and cards today, and the computer plays at"
                    " **{level}** level. Each player’s **first attempt** counts, so do not watch"
                    " the others first.",
                    level=PLAYER_LABELS[LEVEL],
                )
            case DailyOutcome.BEGUN:
                return say("Your **first attempt** is waiting for you.")
            case DailyOutcome.GIVEN_UP:
                result = say("You **gave up** today’s attempt.")
            case DailyOutcome.WON:
                result = say("You **won** today’s challenge.")
            case DailyOutcome.WON_WITH_HINTS:
                result = say("You **won** today’s challenge, with hints.")
            case DailyOutcome.ASSISTED:
                result = say("Today’s win **does not count**, since a seat was changed to get it.")
            case DailyOutcome.LOST:
                result = say("You **lost** today’s challenge.")
        return joined([result, tr("Play it again for practice, or come back tomorrow.")])

    def _start_lesson(self) -> None:
        def come_back() -> None:
            self.app.navigator.show_menu()
            self.stack.push(DailyScene(self.app, self._player))

        back = Action(tr("Back to the Daily"), come_back, primary=True, id="daily")
        self.app.navigator.start_lesson(self._game.id, back)

    def _play(self) -> None:
        profile, navigator, player = self.app.profile, self.app.navigator, self._player
        attempt = self._history.attempt(player.name, self._today)
        if attempt and self._outcomes[self._today] is DailyOutcome.BEGUN:
            navigator.resume(profile.find_match(attempt.id))
            return
        match = daily_match(self._today, player.seat, is_practice=attempt is not None)
        if attempt is None:
            profile.change_players(lambda known: known.add(player.name, player.face, player.colour))
            first = DailyAttempt(self._today, player.name, match.record.id)
            profile.pending_writes.write(
                first, partial(profile.statistics.add_daily_attempt, first)
            )
        navigator.play(match, is_new=True)

"""The end of a game: who won, and how the scores add up."""

from functools import partial
from typing import Final

from game.match.match import Match
from game.rules.core import ALL
from game.scenes.common.app import App
from game.scenes.common.rule_names import rules_action
from game.scenes.common.screen import Screen
from game.scenes.results.chance_chart import ChanceChart
from game.scenes.results.luck import draw_luck, draw_rolls
from game.scenes.results.mistakes import MistakesPanel
from game.scenes.results.review import ReviewScene
from game.scenes.results.standings import Standings
from game.tables.registry import TABLES
from game.tables.story import finish_of
from game.text import (
    Text,
    joined,
    listed,
    say,
    tr,
    tr_n,
)
from game.thinking.analysis import Account, Analysis, roll_counts
from game.ui import bars, palette, widgets
from game.ui.canvas import Canvas
from game.ui.effects import Effects
from game.ui.geometry import Box
from game.ui.motion import Timeline
from game.ui.typeset import BODY, GILT
from game.ui.widgets import Action

_CONFETTI_CANNONS: Final = ((420, 250), (960, 180), (1500, 250))


class ResultsScene(Screen):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match, self._game = match, TABLES[match.game_id]
        story, finish = self._game.story_for(match.record), finish_of(match)
        self._winners = [match.seats[seat] for seat in finish.winners]
        self._ending, self._status = (
            story.ending_of(match),
            tr("Game over · {progress}", progress=story.progress_label(finish.view)),
        )
        self._standings = Standings(match.seats, finish, story, self._game)
        self._effects, self._timeline = Effects(), Timeline()
        self._timeline.play(self._standings.count_up(self.stack.speaker))
        self.analysis = Analysis(match, app.worker)
        self._chart: ChanceChart | None = None
        self._mistakes: MistakesPanel | None = None
        self._accounts: list[Account] = []
        self._rolls = roll_counts(match)
        self._voyage = app.voyages.voyage_of(match)
        self._celebrate()

    @property
    def headline(self) -> str:
        names = [seat.name for seat in self._winners]
        if not names:
            return tr("Nobody wins!")
        if len(names) > 2:
            return tr_n("{count} wins!", "{count} share the win!", len(names))
        return tr_n("{who} wins!", "{who} win!", len(names), who=listed(names))

    def announcement(self) -> Text:
        return joined([self.headline, self._ending])

    def update(self, seconds: float) -> bool:
        was_moving = self._timeline.is_playing or self._effects.is_playing
        self._timeline.advance(seconds * self.app.settings.speed)
        self._effects.advance(seconds)
        return self._take_analysis() or was_moving

    def close(self) -> None:
        self.analysis.cancel()

    def skip(self) -> bool:
        was_playing = self._timeline.is_playing
        with self.stack.speaker.hushed():
            self._timeline.finish()
        return was_playing

    def draw(self, c: Canvas) -> None:
        app, match = self.app, self._match
        with c.shifted(0, -112):  # This brings the horizon up into sight, above the panels.
            c.backdrop(self._game.backdrop)
        self._draw_banner(c)
        self._standings.draw(c, Box(32, 272, 860, 404))
        with c.enlarged(False):
            self._draw_coach(c)
        self._effects.draw(c)
        actions = [
            Action(tr("Menu"), app.navigator.show_menu, "Esc", id="menu"),
            Action(tr("Review"), partial(self._review, 0), "V", id="review"),
            Action(tr("Voyage"), app.navigator.show_voyage, primary=True, id="voyage")
            if self._voyage
            else Action(
                tr("Rematch"),
                lambda: app.navigator.play(match.rematch(), is_new=True),
                primary=True,
                id="rematch",
            ),
        ]
        prompt = say("**Pick a turning point** or a mistake to see it on the table.")
        bars.bottom_bar(c, prompt if self._chart else "", actions)
        tools = [
            Action(tr("Table"), self.stack.pop, "T", id="table"),
            rules_action(app.navigator, match.record),
            Action(tr("Log"), partial(app.navigator.show_log, match, ALL), "L", id="log"),
        ]
        bars.top_bar(c, self._game.title, self._status, tools)

    def _take_analysis(self) -> bool:
        analysis = self.analysis
        has_news = analysis.collect()
        if self._chart is None and analysis.has_chances:
            self._chart = ChanceChart(self._match, analysis, self._review)
        if self._mistakes is None and analysis.is_done:
            self._mistakes = MistakesPanel(self._match, analysis, self._review)
            self._accounts = analysis.accounts()
        return has_news

    def _draw_coach(self, c: Canvas) -> None:
        room = widgets.titled_panel(
            c,
            Box(908, 272, 980, 404),
            tr("Chance to win"),
            tr("An estimate, with the turning points"),
        )
        if self._chart:
            self._chart.draw(c, room)
        if any(self._rolls):
            draw_rolls(c, Box(1576, 690, 312, 252), self._rolls)
        width = 652 if any(self._rolls) else 980
        if self._mistakes:
            self._mistakes.draw(c, Box(32, 690, 860, 252))
            draw_luck(c, Box(908, 690, width, 252), self._match.seats, self._accounts)
            return
        room = widgets.titled_panel(c, Box(32, 690, 876 + width, 252), tr("The coach"))
        if self.analysis.has_failed:
            c.text(tr("The coach could not go over this game."), room, BODY, "centre")
        else:
            c.text(tr("Going over every choice…"), room._replace(h=70), BODY, "centre")
            widgets.gauge(c, Box.around((room.cx, room.y + 96), 700, 28), self.analysis.progress)

    def _review(self, move_count: int, viewer: int = ALL) -> None:
        self.stack.push(ReviewScene(self.app, self._match, self.analysis, move_count, viewer))

    def _draw_banner(self, c: Canvas) -> None:
        colour = self._winners[0].colour if self._winners else 1
        c.sprite(f"common/ribbon-{colour}", (960, 156))
        with c.enlarged(False):
            room = Box(690, 96, 620, 92) if self._winners else Box(620, 96, 680, 92)
            used = c.text(
                self.headline,
                room,
                GILT.but(80 if len(self.headline) < 20 else 54),
                "centre",
                may_cut=True,
            )
            if self._winners:
                widgets.medal(c, colour, (used.x - 56, 144), 38)
                c.glow((300, 256), 170, 16, palette.SHADE, 0.8)
                c.sprite_in(self._game.mascot.format(colour), Box(130, 92, 340, 168))
                c.glow((1570, 170), 130, 110, palette.HOT, 0.6)
                c.sprite("common/trophy", (1570, 254), 1.14)
            width = min(1040, c.measure(self._ending, BODY.but(22))[0] + 56)
            strip = Box.around((960, 228), width, 56 if width == 1040 else 48)
            c.box(strip, palette.NIGHT, 24, edge="#F0C768")
            c.paragraph(self._ending, strip.inset(24, 2), BODY.but(22), "centre", middle=True)

    def _celebrate(self) -> None:
        has_person_lost = self._match.people and not any(s.is_person for s in self._winners)
        self.stack.speaker.play("defeat" if has_person_lost else "fanfare")
        if self._winners and not self.stack.reduced_motion:
            colours = (
                palette.HOT,
                palette.PARCHMENT,
                palette.SEAT_COLOURS[self._winners[0].colour],
            )
            for at in _CONFETTI_CANNONS:
                self._effects.scatter(
                    at, colours, 40, speed=520, gravity=380, seconds=2.2, angles=(190, 350)
                )

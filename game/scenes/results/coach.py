"""The results' second page: how the scores add up, and what the coach makes of the game."""

from functools import partial
from typing import Final

from game.match.match import Match
from game.rules.core import ALL
from game.scenes.common.app import App
from game.scenes.common.celebration import winners_headline
from game.scenes.common.rule_names import rules_action
from game.scenes.common.screen import Screen
from game.scenes.results.chance_chart import ChanceChart
from game.scenes.results.luck import draw_luck, draw_rolls
from game.scenes.results.mistakes import MistakesPanel
from game.scenes.results.review import ReviewScene
from game.scenes.results.standings import Standings
from game.tables.portrait import portrait
from game.tables.registry import TABLES
from game.tables.story import finish_of
from game.text import Text, say, tr
from game.thinking.analysis import Account, Analysis, roll_counts
from game.ui import bars, palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import Timeline
from game.ui.typeset import BODY, GILT

_WINNERS: Final = Box(48, 92, 390, 164)


class CoachScene(Screen):
    def __init__(self, app: App, match: Match, analysis: Analysis) -> None:
        """The analysis may still be under way."""
        super().__init__(app)
        self._match, self._game, self.analysis = match, TABLES[match.game_id], analysis
        story, finish = self._game.story_for(match.record), finish_of(match)
        self._winners = [match.own_seat(seat) for seat in finish.winners]
        self._ending, self._is_exact = story.ending_of(match), story.is_exact(finish.view)
        self._standings = Standings(match, story, self._game)
        self._timeline = Timeline()
        self._timeline.play(self._standings.count_up(self.stack.speaker))
        if self.stack.reduced_motion:
            self.skip()
        self._chart: ChanceChart | None = None
        self._mistakes: MistakesPanel | None = None
        self._accounts: list[Account] = []
        self._rolls = roll_counts(match)
        self._take_analysis()

    def announcement(self) -> Text:
        return tr("The coach")

    def update(self, seconds: float) -> bool:
        was_moving = self._timeline.is_playing
        self._timeline.advance(seconds * self.app.settings.speed)
        return self._take_analysis() or was_moving

    def skip(self) -> bool:
        was_playing = self._timeline.is_playing
        with self.stack.speaker.muted():
            self._timeline.finish()
        return was_playing

    def draw(self, c: Canvas) -> None:
        navigator, match = self.app.navigator, self._match
        with c.shifted(0, -112):  # This brings the horizon up into sight, above the panels.
            c.backdrop(self._game.backdrop)
        self._draw_banner(c)
        with c.enlarged(False):
            self._standings.draw(c, Box(32, 272, 860, 404))
            self._draw_coach(c)
        review = Action(tr("Review"), partial(self._review, 0), "V", primary=True, id="review")
        prompt = say("**Pick a turning point** or a mistake to see it on the table.")
        bars.bottom_bar(c, prompt if self._chart else "", [self.back(), review])
        tools = [
            rules_action(navigator, match.record),
            Action(tr("Log"), partial(navigator.show_log, match, ALL), "L", id="log"),
        ]
        bars.top_bar(c, self._game.title, tr("The coach"), tools)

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
            tr("Exact, with the turning points")
            if self._is_exact
            else tr("An estimate, with the turning points"),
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
        winners = self._winners
        c.sprite(f"common/ribbon-{winners[0].colour if winners else 1}", (960, 156))
        with c.enlarged(False):
            headline = winners_headline([seat.name for seat in winners])
            style = GILT.but(80 if len(headline) < 20 else 54)
            c.text(headline, Box(620, 96, 680, 92), style, "centre", may_cut=True)
            if winners:
                for seat, place in zip(winners, _WINNERS.columns(len(winners)), strict=True):
                    portrait(c, seat, place.centre, min(place.w, place.h) / 2 - 6)
                c.glow((1640, 170), 130, 110, palette.HOT, 0.6)
                c.sprite("common/trophy", (1640, 254), 1.14)
            width = min(1040, c.measure(self._ending, BODY.but(22))[0] + 56)
            strip = Box.around((960, 228), width, 56 if width == 1040 else 48)
            c.box(strip, palette.NIGHT, 24, edge="#F0C768")
            c.paragraph(self._ending, strip.inset(24, 2), BODY.but(22), "centre", middle=True)

"""The first page of the results: the winners on their podium, and how they got there."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Final

from game.match.match import Match
from game.rules.core import ALL
from game.scenes.common.app import App
from game.scenes.common.celebration import Celebration, winners_headline
from game.scenes.common.podium import Finisher
from game.scenes.common.rule_names import rules_action
from game.scenes.common.screen import Screen
from game.scenes.common.story_cards import HEADING_ROOM, StoryCard, StoryCards
from game.scenes.results.achievement_banner import NewAchievement, achievement_banner
from game.scenes.results.another_game import AnotherGameScene
from game.scenes.results.coach import CoachScene
from game.scenes.results.last_word import LastWord
from game.scenes.results.mode_notes import mode_notes
from game.scenes.results.review import ReviewScene
from game.scenes.results.standings import sum_of
from game.scenes.results.tonights_tally import tonights_tally
from game.scenes.results.turning_points import MOST_TURNING_POINTS, turning_points
from game.tables.registry import TABLES
from game.tables.story import finish_of
from game.tables.talk.script import last_word
from game.text import Text, joined, say, tr
from game.thinking.analysis import Analysis
from game.ui import bars
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.layout import Column, Form

_BANNER_TOP: Final = 92


class ResultsScene(Screen):
    def __init__(self, app: App, match: Match, earned: Mapping[str, Sequence[int]]) -> None:
        """The arguments are those of `Navigator.show_results`."""
        super().__init__(app)
        self._match, self._game = match, TABLES[match.game_id]
        self._story, self._finish = self._game.story_for(match.record), finish_of(match)
        self._ending = self._story.ending_of(match)
        self._status = tr(
            "Game over · {progress}", progress=self._story.progress_label(self._finish.view)
        )
        self.celebration = Celebration(
            self.stack, match.game_id, self._finishers(), self._game.mascot
        )
        self._earned = [
            NewAchievement(each, [match.own_seat(seat) for seat in earned[each.id]])
            for each in self._game.achievements
            if each.id in earned
        ]
        self._notes = mode_notes(app, match)
        self._tonight = tonights_tally(app.profile, match)
        self._is_leg_of_voyage = bool(app.voyages.voyage_of(match))
        self.analysis = Analysis(match, app.worker)
        self._moments = self._highlights()
        self._awaits_turning_points = len(self._moments) < MOST_TURNING_POINTS
        self._cards, self._news = StoryCards("moment"), Form("news")
        remark = last_word(match) if app.settings.table_talk else None
        self._last_word = LastWord(match.seats[remark.seat], remark) if remark else None

    @property
    def headline(self) -> str:
        return winners_headline(self.celebration.winners)

    def announcement(self) -> Text:
        earned = [each.spoken for each in self._earned]
        remark = self._last_word.spoken if self._last_word else ""
        return joined([self.headline, self._ending, *earned, remark])

    def description(self) -> list[Text]:
        return [
            self.announcement(),
            *self.celebration.description(),
            *(joined([card.title, card.text], "\n") for card in self._moments),
            *(note.spoken for note in self._notes),
            self._tonight.spoken if self._tonight else "",
        ]

    def update(self, seconds: float) -> bool:
        has_moved = self.celebration.update(seconds * self.app.settings.speed)
        self.analysis.collect()
        if self._awaits_turning_points and self.analysis.has_chances:
            self._awaits_turning_points = False
            self._moments += self._turning_points()[: MOST_TURNING_POINTS - len(self._moments)]
            return True
        return has_moved

    def close(self) -> None:
        self.analysis.cancel()

    def skip(self) -> bool:
        return self.celebration.skip()

    def draw(self, c: Canvas) -> None:
        navigator, match = self.app.navigator, self._match
        self.celebration.draw(c, self.headline, self._ending)
        if self.celebration.revealed:
            self._draw_sides(c)
        room = bars.bottom_bar(c, "" if self._tonight else self._prompt(), self._actions())
        if self._tonight:
            self._tonight.draw(c, room.part(-38, 0, room.w + 48, room.h))
        tools = [
            Action(tr("Table"), self.stack.pop, "T", id="table"),
            rules_action(navigator, match.record),
            Action(tr("Log"), partial(navigator.show_log, match, ALL), "L", id="log"),
        ]
        bars.top_bar(c, self._game.title, self._status, tools)

    def _draw_sides(self, c: Canvas) -> None:
        left, right = self.celebration.side_columns(c)
        self._cards.draw(c, left, tr("Moments of the game"), self._moments)
        banner = [achievement_banner(self._earned)] if self._earned else []
        top = _BANNER_TOP if banner else right.y + HEADING_ROOM
        remark = [self._last_word.item()] if self._last_word else []
        news = Column([*banner, *(note.item() for note in self._notes), *remark])
        self._news.draw(c, right._replace(y=top, h=right.bottom - top), news)

    def _prompt(self) -> Text:
        if self._match.record.people_at_start and not self.celebration.is_festive:
            return say("Not this time. The **coach** shows where it slipped away.")
        return say("Was it luck or skill? Ask the **coach**.")

    def _actions(self) -> list[Action]:
        actions = [
            Action(tr("Menu"), self.app.navigator.show_menu, "Esc", id="menu"),
            Action(tr("Coach"), self._show_coach, "C", id="coach"),
        ]
        if self._is_leg_of_voyage:
            sail_on = self.app.navigator.show_voyage
            return [*actions, Action(tr("Sail on"), sail_on, primary=True, id="voyage")]
        return [
            *actions,
            Action(tr("Another game"), self._choose_another_game, "A", id="another-game"),
            Action(tr("Rematch"), self._rematch, primary=True, id="rematch"),
        ]

    def _finishers(self) -> list[Finisher]:
        match, story, finish = self._match, self._story, self._finish
        fates = story.fates(match)
        return [
            Finisher(
                match.own_seat(seat),
                place,
                has_won=seat in finish.winners,
                note=fates[seat] or self._game.score_label.tr(finish.scores[seat]),
                is_out=not match.is_in(seat),
                tip=sum_of(story.tally(finish, seat)),
            )
            for seat, place in enumerate(match.places())
        ]

    def _highlights(self) -> list[StoryCard]:
        """Only of a game that the rules brought to its end."""
        if self._match.is_decided_by_concession or self._match.is_cut_short:
            return []
        cards = []
        for title, text, seat, picture in self._story.highlights(self._finish):
            colour = self._match.seats[seat].colour
            cards.append(
                StoryCard(title, text, picture or self._game.mascot.format(colour), colour)
            )
        return cards

    def _turning_points(self) -> list[StoryCard]:
        match, cards = self._match, []
        for turn in turning_points(match, self.analysis):
            title = self._story.progress_label(match.view_at(self.analysis.marks[turn.mark], None))
            colour, review = match.seats[turn.seat].colour, partial(self._review, turn.at)
            picture = self._game.mascot.format(colour)
            # The change names the pictured player, who may only have gained by a rival's slip.
            text = joined([turn.text, turn.change])
            cards.append(StoryCard(title, text, picture, colour, review))
        return cards

    def _review(self, move_count: int) -> None:
        self.stack.push(ReviewScene(self.app, self._match, self.analysis, move_count))

    def _show_coach(self) -> None:
        self.stack.push(CoachScene(self.app, self._match, self.analysis))

    def _choose_another_game(self) -> None:
        self.stack.push(AnotherGameScene(self.app, self._match))

    def _rematch(self) -> None:
        self.app.navigator.play(self._match.rematch(), is_new=True)

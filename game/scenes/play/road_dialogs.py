"""The cards over a Road attempt: its goals while it is paused, and its stars at the end."""

from contextlib import suppress
from functools import partial
from typing import Final

from game.match.match import Match
from game.modes.road.challenges import Challenge, all_challenges
from game.modes.road.judging import goals_met, run_of, stars_earned
from game.modes.road.measures import Run
from game.modes.road.progress import STARS_PER_STOP, RoadProgress, is_finale
from game.profile.folders import StorageError
from game.rules.core import View
from game.scenes.common.app import App
from game.scenes.common.challenge_items import (
    draw_star,
    goal_tally,
    goals_in_words,
    goals_item,
    quote_item,
)
from game.scenes.common.dialog import form_card
from game.scenes.common.screen import Overlay
from game.scenes.play.road_victory import RoadVictoryScene
from game.tables.portrait import portrait
from game.text import Text, joined, listed, say, tr, translate
from game.ui import palette
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import Box, clamp
from game.ui.layout import Column, Fixed, Form, Item, Paragraph, Row
from game.ui.motion import EASE_OUT
from game.ui.typeset import INKED

_WIDTH: Final = 1160
_STAR_SECONDS: Final = 0.4
_SMALL_PRINT: Final = INKED.but(23, palette.FADED_INK)


class _RoadCard(Overlay):
    def __init__(self, app: App, challenge: Challenge, match: Match, run: Run[View]) -> None:
        """`run` is the attempt as far as the table has shown it."""
        super().__init__(app)
        self._challenge, self._match = challenge, match
        self._run, self._player = run, match.seats[challenge.seat]
        self._form = Form("goals", tr("Goals"))

    def _tallies(self, *, is_over: bool) -> list[str]:
        return [goal_tally(goal, self._run, is_over=is_over) for goal in self._challenge.goals]

    def _retry(self, *, primary: bool = False) -> Action:
        def play() -> None:
            self.app.navigator.play(self._challenge.start(self._player), is_new=True)
            if not self._match.is_over:
                self._discard_save()

        return Action(tr("Try again"), play, "A", primary=primary, id="try-again")

    def _discard_save(self) -> None:
        """Or the menu would later offer to continue an attempt that was given up."""
        library = self.app.profile.library
        with suppress(StorageError):
            library.delete(library.path_for(self._match.record.id))

    def _to_chart(self, stop: Challenge | None) -> None:
        self.app.navigator.show_road(self._player.name, stop)


class RoadGoalsScene(_RoadCard):
    """It takes the place of the pause menu, since no seat may change hands."""

    def announcement(self) -> Text:
        return joined(
            [
                self._challenge.briefing,
                goals_in_words(self._challenge, (), self._tallies(is_over=False)),
            ],
            "\n",
        )

    def draw(self, c: Canvas) -> None:
        challenge = self._challenge
        note = tr("The other two stars count only with the first, and only if you take no hint.")
        items = [
            Paragraph(challenge.briefing, INKED),
            goals_item(challenge, (), self._tallies(is_over=False)),
            Paragraph(note, _SMALL_PRINT),
        ]
        actions = [
            Action(
                tr("Leave the table"), partial(self._to_chart, challenge), "Q", id="leave-the-table"
            ),
            Action(tr("Settings"), self.app.navigator.show_settings, "S", id="settings"),
            self._retry(),
            Action(tr("Resume"), self.stack.pop, "Esc", primary=True, id="resume"),
        ]
        form_card(c, self._form, Column(items), translate(challenge.title), actions, _WIDTH)


class RoadEndingScene(_RoadCard):
    def __init__(self, app: App, challenge: Challenge, match: Match, before: RoadProgress) -> None:
        super().__init__(app, challenge, match, run_of(challenge, match))
        self._stars, self._host = stars_earned(challenge, match), challenge.rival_seats()[0]
        self._before, self._after = before, app.road.progress(self._player.name)
        self._seconds = 0.0
        self.stack.speaker.play("fanfare" if self._stars else "defeat")
        if self.stack.reduced_motion:
            self.skip()

    def announcement(self) -> Text:
        challenge = self._challenge
        words = tr("{who}: “{words}”", who=self._host.name, words=self._hosts_words())
        goals = goals_in_words(challenge, self._stars, self._tallies(is_over=True))
        return joined([self._title(), words, goals, *self._notes()], "\n")

    def update(self, seconds: float) -> bool:
        was_moving, landed = self._is_moving(), self._seconds // _STAR_SECONDS
        self._seconds += seconds
        if was_moving and self._seconds // _STAR_SECONDS > landed:
            self.stack.speaker.play("chime", 0.7)
        return was_moving

    def skip(self) -> bool:
        was_moving, self._seconds = self._is_moving(), STARS_PER_STOP * _STAR_SECONDS
        return was_moving

    def draw(self, c: Canvas) -> None:
        challenge = self._challenge
        beside = Column(
            [Fixed(120, self._draw_stars), quote_item(self._hosts_words(), points_up=False)],
            8,
            middle=True,
        )
        items: list[Item] = [
            Row([Fixed(200, self._draw_host), beside], [210], 28),
            goals_item(challenge, self._stars, self._tallies(is_over=True)),
            *(Paragraph(note, INKED.but(25)) for note in self._notes()),
        ]
        form_card(c, self._form, Column(items), self._title(), self._actions(), _WIDTH)

    def _is_moving(self) -> bool:
        return self._seconds < len(self._stars) * _STAR_SECONDS

    def _hosts_words(self) -> str:
        challenge = self._challenge
        return translate(challenge.after if self._stars else challenge.gloat or challenge.before)

    def _title(self) -> str:
        return tr("Challenge won!") if self._stars else tr("Not this time")

    def _notes(self) -> list[Text]:
        before, after, challenge = self._before, self._after, self._challenge
        notes: list[Text] = [say("**Worth knowing:** {idea}", idea=translate(challenge.idea))]
        if self._stars and len(goals_met(challenge, self._run)) > len(self._stars):
            notes.append(tr("You took a hint, so only the first star counts."))
        opened = [it for it in all_challenges() if after.is_open(it) and not before.is_open(it)]
        if any(map(is_finale, opened)):
            notes.append(say("**The fortress’s gate is open.** The Admiral will see you now."))
        elif opened:
            titles = listed(translate(stop.title) for stop in opened)
            notes.append(say("**Now open:** {stops}", stops=titles))
        return notes

    def _actions(self) -> list[Action]:
        see = Action(tr("See the table"), self.stack.pop, "Esc", id="see-the-table")
        if self._is_triumph():
            take_seat = Action(tr("Take your seat"), self._celebrate, primary=True, id="onward")
            return [see, take_seat]
        if self._stars:
            onward = Action(
                tr("On down the Road"), partial(self._to_chart, None), primary=True, id="onward"
            )
            return [see, self._retry(), onward]
        chart = Action(
            tr("Back to the Road"), partial(self._to_chart, self._challenge), "Q", id="road"
        )
        return [see, chart, self._retry(primary=True)]

    def _is_triumph(self) -> bool:
        """A win in the finale, or the last star of all."""
        is_last_star = self._after.has_every_star and not self._before.has_every_star
        return is_last_star or (bool(self._stars) and is_finale(self._challenge))

    def _celebrate(self) -> None:
        self.stack.start(RoadVictoryScene(self.app, self._player, self._after))

    def _draw_host(self, c: Canvas, box: Box) -> None:
        mood = "shocked" if self._stars else "glad"
        portrait(c, self._host, box.centre, 100, mood=mood, has_badge=False)

    def _draw_stars(self, c: Canvas, box: Box) -> None:
        for index in range(STARS_PER_STOP):
            centre = box.cx + 128 * (index - 1), box.cy
            draw_star(c, centre, 104, is_won=False)
            grown = clamp(self._seconds / _STAR_SECONDS - index)
            if index < len(self._stars) and grown:
                draw_star(c, centre, 8 * round(1 + 13 * EASE_OUT(grown)), is_won=True)

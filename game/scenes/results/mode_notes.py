"""What the mode that a game was played in has to say on its results."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.match import Match
from game.match.record import DailyChallenge
from game.modes.daily_history import DailyHistory
from game.scenes.common.app import App
from game.scenes.common.daily_report import copy_action, streak_line, verdict
from game.scenes.common.story_cards import CARD_TEXT, CARD_TITLE, draw_parchment
from game.text import Text, joined, say_n, tr
from game.ui import buttons
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Framed, Item, Paragraph


class ModeNote(NamedTuple):
    """A card beside the podium."""

    id: str
    title: str
    lines: Sequence[Text]
    action: Action | None = None
    """A button under the lines."""

    @property
    def spoken(self) -> Text:
        return joined([self.title, *self.lines], "\n")

    def item(self) -> Item:
        def draw_card(c: Canvas, box: Box) -> None:
            c.control(Control(f"note:{self.id}", box, self.spoken, radius=16))
            draw_parchment(c, box)

        parts: list[Item] = [Paragraph(self.title, CARD_TITLE)]
        parts += [Paragraph(line, CARD_TEXT) for line in self.lines]
        if action := self.action:
            parts.append(Fixed(62, lambda c, box: buttons.button(c, action, box)))
        return Framed(Column(parts, 8), draw_card, (24, 18))


def mode_notes(app: App, match: Match) -> list[ModeNote]:
    return [note for write in (_daily, _voyage_points) if (note := write(app, match))]


def _voyage_points(app: App, match: Match) -> ModeNote | None:
    voyage = app.voyages.voyage_of(match)
    leg = voyage.leg_of(match) if voyage else None
    if voyage is None or leg is None or leg.points is None:
        return None
    earned = sorted(zip(voyage.seats, leg.points, strict=True), key=lambda pair: -pair[1])
    lines = [
        say_n("{who}: **{count} point**", "{who}: **{count} points**", points, who=seat.name)
        for seat, points in earned
    ]
    return ModeNote("voyage", tr("For the Voyage"), lines)


def _daily(app: App, match: Match) -> ModeNote | None:
    attempts = {attempt.id for attempt in app.profile.statistics.daily_attempts()}
    # The first release marked a Daily only in the statistics.
    if not (
        isinstance(match.record.challenge, DailyChallenge) or match.record.identity in attempts
    ):
        return None
    history, title = DailyHistory(app.profile), tr("Daily challenge")
    if attempt := history.attempt_that_is(match.record.identity):
        name, day = attempt.name, attempt.day
        lines = [verdict(history, name, day), streak_line(history.streak(name, day))]
        return ModeNote("daily", title, lines, copy_action(app.stack, history, name, day))
    return ModeNote("daily", title, [tr("Only a player’s first attempt counts for the Daily.")])

"""The end of a game: who won, and how the scores add up."""

from typing import TYPE_CHECKING, Final

from game.match.match import Match
from game.rules.core import ALL
from game.scenes.log import LogScene
from game.scenes.rulebook import RulebookScene
from game.scenes.screen import Screen
from game.scenes.standings import Standings
from game.tables.registry import TABLES
from game.tables.story import finish_of
from game.ui import bars, palette, widgets
from game.ui.canvas import Canvas
from game.ui.effects import Effects
from game.ui.geometry import Box
from game.ui.motion import Timeline
from game.ui.typeset import BODY, GILT
from game.ui.widgets import Action
from game.ui.words import Text, joined, listed

if TYPE_CHECKING:
    from game.scenes.app import App

_CONFETTI_CANNONS: Final = ((420, 250), (960, 180), (1500, 250))


class ResultsScene(Screen):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self._match, self._game = match, TABLES[match.game_id]
        story, finish = self._game.story_for(match.seats), finish_of(match)
        self._winners = [match.seats[seat] for seat in finish.winners]
        self._ending, self._status = story.ending(finish), f"Game over · {story.stage(finish.view)}"
        self._standings = Standings(match.seats, finish, story, self._game)
        self._effects, self._timeline = Effects(), Timeline()
        self._timeline.play(self._standings.count_up(self.stage.speaker))
        self._celebrate()

    @property
    def headline(self) -> str:
        names = [seat.name for seat in self._winners]
        if len(names) > 2:
            return f"{len(names)} share the win!"
        return (
            f"{listed(names)} {'wins' if len(names) == 1 else 'win'}!" if names else "Nobody wins!"
        )

    def announcement(self) -> Text:
        return joined([self.headline, self._ending])

    def update(self, seconds: float) -> bool:
        was_moving = self._timeline.is_playing or self._effects.is_playing
        self._timeline.advance(seconds * self.app.settings.speed)
        self._effects.advance(seconds)
        return was_moving

    def skip(self) -> bool:
        was_playing = self._timeline.is_playing
        with self.stage.speaker.hushed():
            self._timeline.finish()
        return was_playing

    def draw(self, c: Canvas) -> None:
        app, match, push = self.app, self._match, self.stage.push
        c.backdrop(self._game.backdrop)
        self._draw_banner(c)
        self._standings.draw(c, Box(32, 272, 1856, 666))
        self._effects.draw(c)
        actions = [
            Action("Menu", app.show_menu, "Esc"),
            Action("Rematch", lambda: app.play(match.rematch(), is_new=True), primary=True),
        ]
        bars.bottom_bar(c, self._ending, actions)
        tools = [
            Action("Table", self.stage.pop, "T"),
            Action("Rules", lambda: push(RulebookScene(app, match.game_id)), "R"),
            Action("Log", lambda: push(LogScene(app, match, ALL)), "L"),
        ]
        bars.top_bar(c, self._game.title, self._status, tools)

    def _draw_banner(self, c: Canvas) -> None:
        colour = self._winners[0].colour if self._winners else 1
        c.sprite(f"common/ribbon-{colour}", (960, 156))
        with c.enlarged(False):
            room = Box(690, 96, 620, 92) if self._winners else Box(620, 96, 680, 92)
            used = c.text(self.headline, room, GILT.but(80), "centre", may_cut=True)
            if self._winners:
                widgets.medal(c, colour, (used.x - 56, 144), 38)
                c.sprite_in(self._game.mascot.format(colour), Box(130, 92, 340, 168))
                c.glow((1570, 170), 130, 110, palette.HOT, 0.6)
                c.sprite("common/trophy", (1570, 254), 1.14)
            width = min(1040, c.measure(self._ending, BODY.but(22))[0] + 56)
            strip = Box.around((960, 228), width, 56 if width == 1040 else 48)
            c.box(strip, palette.NIGHT, 24, edge="#F0C768")
            c.paragraph(self._ending, strip.inset(24, 2), BODY.but(22), "centre", middle=True)

    def _celebrate(self) -> None:
        has_person_lost = self._match.people and not any(s.is_person for s in self._winners)
        self.stage.speaker.play("defeat" if has_person_lost else "fanfare")
        if self._winners and not self.stage.calm:
            colours = (
                palette.HOT,
                palette.PARCHMENT,
                palette.SEAT_COLOURS[self._winners[0].colour],
            )
            for at in _CONFETTI_CANNONS:
                self._effects.scatter(
                    at, colours, 40, speed=520, gravity=380, seconds=2.2, angles=(190, 350)
                )

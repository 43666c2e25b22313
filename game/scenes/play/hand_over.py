"""The full curtain between two people, for a game in which the table itself is the secret."""

from collections.abc import Callable

from game.match.audience import Audience
from game.match.match import Match
from game.match.press_guard import StrayPressGuard
from game.scenes.common.app import App
from game.scenes.common.rule_names import rules_action
from game.scenes.common.screen import Screen
from game.scenes.play.log import LineList
from game.tables.game_log import Logged
from game.tables.recap import recap_for
from game.tables.registry import TABLES
from game.text import Text, tr
from game.ui import bars, buttons, palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.typeset import BODY, GILT, INKED


class HandOverScene(Screen):
    def __init__(
        self,
        app: App,
        match: Match,
        audience: Audience,
        on_taken: Callable[[], object],
        pause: Callable[[], object],
    ) -> None:
        super().__init__(app)
        assert match.actor is not None
        self._match, self._audience, self._next_seat = match, audience, match.actor
        self._on_taken, self._pause = on_taken, pause
        self._game = TABLES[match.game_id]
        story = self._game.story_for(match.record)
        self._status = story.status(match.view(None))
        self._recap = recap = recap_for(match, story, match.actor, None)
        lines = [Logged(0, "", each.line) for each in recap.top(len(recap.lines))]
        self._news = LineList(match.seats, lines, from_end=False)
        self._guard = StrayPressGuard()
        self.stack.speaker.play("curtain")

    def enter(self) -> None:
        self._guard.arm()
        audience = self._audience
        is_covered = audience.holds_secrets or audience.awaiting_hand_over is not None
        if self._match.actor != self._next_seat or not is_covered:
            self.stack.pop()

    def update(self, seconds: float) -> bool:
        self._guard.advance(seconds)
        return False

    def announcement(self) -> Text:
        return tr("Pass to {who}.", who=self._match.seats[self._next_seat].name)

    def draw(self, c: Canvas) -> None:
        seat = self._match.seats[self._next_seat]
        colour = palette.SEAT_COLOURS[seat.colour]
        c.backdrop(f"common/curtain-{seat.colour}")
        c.sprite("common/wheel-frame", (960, 282), 0.9)
        c.circle((960, 282), 70, None, edge=colour, width=4.5)
        c.glow((960, 282), 66, 66, colour, 0.6)
        widgets.emblem(c, seat.colour, (960, 279), 88)
        with c.enlarged(False):
            c.text(
                tr("Pass to {who}", who=seat.name),
                Box(260, 410, 1400, 110),
                GILT.but(108),
                "centre",
                may_cut=True,
            )
        plea = c.text(
            tr("Everyone else, please look away"), Box(460, 530, 1000, 44), BODY.but(28), "centre"
        )
        widgets.flourishes(c, plea)
        take = Action(
            tr("I’m {who}", who=seat.name), self._take, primary=True, id="take-screen", may_cut=True
        )
        width = min(900, max(408, buttons.button_width(c, take)))
        buttons.button(c, take, Box(960 - width / 2, 918, width, 84))
        room = widgets.titled_panel(
            c, Box(440, 592, 1040, 306), self._recap.heading, tr("Known to everyone"), light=True
        )
        if self._news.entries:
            self._news.draw(c, room)
        else:
            c.text(tr("Nothing has happened in the open."), room, INKED, "centre")
        rules = rules_action(self.app.navigator, self._match.record)
        bars.top_bar(
            c,
            self._game.title,
            self._status,
            [rules, Action(tr("Menu"), self._pause, "Esc", id="menu")],
        )

    def _take(self) -> None:
        if self._guard.accepts_press():
            self._on_taken()
            self.stack.pop()

"""The Rogues' Road: one player's stops on the chart, and the chosen challenge beside it."""

from functools import partial
from typing import Final

from game.match.record import nameless
from game.modes.road.challenges import Challenge, all_challenges
from game.modes.road.progress import most_stars, stars_to_open, stop_before
from game.modes.voyage_forecast import newcomers
from game.profile.players import KnownPlayer
from game.scenes.campaign import chart
from game.scenes.campaign.road_map import draw_road
from game.scenes.common.app import App
from game.scenes.common.challenge_items import (
    goals_in_words,
    goals_item,
    quote_item,
    whereabouts,
)
from game.scenes.common.player_dialogs import ChoosePlayerScene, NameScene
from game.scenes.common.screen import Screen
from game.tables.plaque import PLAYER_LABELS
from game.tables.portrait import portrait
from game.text import Text, joined, listed, say, say_n, tr, translate
from game.ui import bars, buttons, palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Form, Item, Paragraph
from game.ui.typeset import HEADING, INKED, LABEL, NAME

_SMALL_PRINT: Final = INKED.but(22, palette.FADED_INK)


class RoadScene(Screen):
    def __init__(self, app: App, name: str = "", stop: Challenge | None = None) -> None:
        """By default, for whoever travelled last, at their next stop."""
        super().__init__(app)
        players, latest = app.profile.players(), app.road.latest()
        name = name or (latest.name if latest else "")
        usual = next(iter(players.group or players), KnownPlayer(name or nameless(1), 0, 0))
        self._form = Form("challenge", tr("The challenge"))
        self._choose_player(players.find(name) or usual)
        self._choose(stop or self.chosen)

    def announcement(self) -> Text:
        stop = self.chosen
        goals = goals_in_words(stop, self._progress.met(stop))
        words = tr("{who}: “{words}”", who=stop.rival_seats()[0].name, words=translate(stop.before))
        return joined([translate(stop.title), words, stop.briefing, goals, self._lock()], "\n")

    def draw(self, c: Canvas) -> None:
        draw_road(c, self._player.seat, self._progress, self.chosen, self._choose)
        panel = chart.SIDE_PANEL
        widgets.panel(c, panel, light=True, radius=22)
        label = tr("Resume") if self._saved_attempt else tr("Play")
        play = Action(label, self._go, primary=True, why_not=self._lock(), id="play")
        with c.enlarged(False):
            buttons.button(c, play, panel.part(22, panel.h - 98, panel.w - 44, 76))
        briefing = self._side_panel(is_enlarged=c.text_size > 1)
        self._form.draw(c, panel.part(20, 20, panel.w - 40, panel.h - 136), briefing)
        self._draw_top_bar(c)

    def _draw_top_bar(self, c: Canvas) -> None:
        stop, navigator = self.chosen, self.app.navigator
        rules = partial(navigator.show_rules, stop.game, stop.options, len(stop.rivals) + 1)
        tools = [
            Action(tr("Change player"), self._ask_who, "P", id="change-player"),
            Action(tr("New player"), self._ask_for_name, "N", id="new-player"),
            Action(tr("Rules"), rules, "R", id="rules"),
            Action(tr("Menu"), navigator.show_menu, "Esc", id="menu"),
        ]
        status = say(
            "**{stars}** of {most} stars · {who}",
            stars=self._progress.stars(),
            most=most_stars(),
            who=self._player.name,
        )
        has_others = len(self._players) > 1
        bars.top_bar(c, tr("The Rogues’ Road"), status, tools[not has_others :], may_cut=True)

    def _side_panel(self, *, is_enlarged: bool) -> Item:
        stop = self.chosen
        host, *others = stop.rival_seats()
        company = tr("With {who}", who=listed(seat.name for seat in others)) if others else ""
        facts = [
            str(PLAYER_LABELS[host.player]),
            company,
            tr("{minutes} min", minutes=stop.minutes),
        ]
        greeting = [Fixed(196, self._draw_host), quote_item(translate(stop.before), points_up=True)]
        task = [
            Paragraph(whereabouts(stop), LABEL.but(22, palette.RED_INK), "centre"),
            Paragraph(translate(stop.title), HEADING.but(34, palette.INK), "centre"),
            Paragraph(self._lock() or stop.briefing, INKED.but(23), "centre"),
            goals_item(stop, self._progress.met(stop)),
            Paragraph(joined(facts, " · "), _SMALL_PRINT, "centre"),
        ]
        # With enlarged text the panel scrolls, and the goals must not be what is out of sight.
        return Column([*task, *greeting] if is_enlarged else [*greeting, *task], 10)

    def _draw_host(self, c: Canvas, box: Box) -> None:
        stop, scene = self.chosen, box._replace(h=156)
        with c.clipped(scene):
            # The top of a box's cover is left empty for its title.
            cover = box.part(-10, -270, box.w + 20, 1.34 * (box.w + 20))
            c.sprite_in(f"common/cover-{stop.game}", cover)
            c.box(scene, palette.NIGHT, alpha=0.3)
        host, is_beaten = stop.rival_seats()[0], bool(self._progress.met(stop))
        mood = "calm" if is_beaten else "glad"
        portrait(c, host, (box.cx, box.y + 82), 76, mood=mood, has_badge=False)
        with c.enlarged(False):
            widgets.pill(c, host.name, (box.cx, box.y + 164), NAME.but(26))

    def _lock(self) -> Text:
        stop = self.chosen
        if self._progress.is_open(stop):
            return ""
        missing = stars_to_open(stop) - self._progress.stars()
        if before := stop_before(stop):
            return say_n(
                "To open this stop, win **{title}**, or **{count} more star** anywhere.",
                "To open this stop, win **{title}**, or **{count} more stars** anywhere.",
                missing,
                title=translate(before.title),
            )
        return say_n(
            "The gate opens after **{count} more star**.",
            "The gate opens after **{count} more stars**.",
            missing,
        )

    def _choose(self, stop: Challenge) -> None:
        self.chosen, profile = stop, self.app.profile
        attempt = self._progress.unfinished.get(stop.id)
        self._saved_attempt = profile.find_match(attempt) if attempt else ""
        self._form.scroll_to_top()

    def _choose_player(self, player: KnownPlayer) -> None:
        self._player, self._progress = player, self.app.road.progress(player.name)
        self._players = self.app.profile.players()
        self._choose(self._progress.next_stop())

    def _ask_who(self) -> None:
        title = tr("Who is travelling?")
        self.stack.push(ChoosePlayerScene(self.app, title, self._players, self._choose_player))

    def _ask_for_name(self) -> None:
        self.stack.push(NameScene(self.app, tr("New player"), self._add_player))

    def _add_player(self, name: str) -> None:
        if player := self.app.profile.change_players(lambda known: known.add(name)).find(name):
            self._choose_player(player)

    def _go(self) -> None:
        """To the table, by way of the game's summary if it is new to the player."""
        stop, navigator = self.chosen, self.app.navigator
        if self._saved_attempt:
            navigator.resume(self._saved_attempt)
        elif self._is_new_to(stop.game):
            to_road = partial(navigator.show_road, self._player.name, stop)
            back = Action(tr("Back to the Road"), to_road, primary=True, id="road")
            learn = partial(navigator.start_lesson, stop.game, back)
            actions = [
                Action(tr("Just play"), self._play, "P", id="just-play"),
                Action(tr("Teach me"), learn, primary=True, id="teach-me"),
            ]
            note = tr("New to {who}", who=self._player.name)
            navigator.show_summary(stop.game, stop.options, len(stop.rivals) + 1, note, actions)
        else:
            self._play()

    def _is_new_to(self, game: str) -> bool:
        tried = {stop.game for stop in all_challenges() if stop.id in self._progress.goals}
        has_had_lesson = game in self.app.settings.lessons_offered and len(self._players) < 2
        is_known = game in tried or has_had_lesson
        return not is_known and bool(newcomers([self._player.seat], game, self.app.profile))

    def _play(self) -> None:
        player = self._player
        self.app.profile.change_players(lambda it: it.add(player.name, player.face, player.colour))
        self.app.navigator.play(self.chosen.start(player.seat), is_new=True)

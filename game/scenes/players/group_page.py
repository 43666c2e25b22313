"""How the group compares: the leaderboard, head-to-head records, tonight and past champions."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.catalogue import menu_order
from game.match.record import HUMAN, Seat
from game.profile.leaderboard import (
    HeadToHead,
    Standing,
    head_to_head,
    is_between_people,
    leaderboard,
)
from game.profile.results import VoyageResult
from game.profile.tonight import Entrant, tonights_results, wins_in
from game.scenes.common.seat_widgets import wins_label
from game.scenes.players.records import Records
from game.tables.portrait import portrait
from game.text import Text, joined, listed, number, percent, tr, tr_n
from game.text.dates import short_date
from game.ui import palette, pickers, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Form, Item, Paragraph
from game.ui.typeset import BODY, HEADING, NAME, NOTE

_GAMES: Final = menu_order()
_FIGURES: Final = 330
"""The width of the leaderboard's three columns of figures."""


class GroupPage:
    def __init__(self, records: Records, now: float) -> None:
        self._records, self._now = records, now
        self._game = 0
        """From 1; 0 is all of them."""
        self._counts_solo_games = not any(map(is_between_people, records.results))
        self._forms = {name: Form(name) for name in ("board", "rivals", "tonight", "champions")}

    def enter(self) -> None:
        records = self._records
        self._results = [
            result
            for result in records.results
            if not self._game or result.game == _GAMES[self._game - 1].id
            if self._counts_solo_games or is_between_people(result)
        ]
        self._standings = leaderboard(self._results)
        tonight = tonights_results(records.results, self._now)
        self._games_tonight, self._wins_tonight = len(tonight), wins_in(tonight).most_common()
        self._compare(records.chosen.name if records.chosen else "")

    def announcement(self) -> Text:
        return tr("The group’s statistics")

    def draw(self, c: Canvas, room: Box, footer: Box) -> None:
        titles = [tr("All games"), *(str(game.title) for game in _GAMES)]
        tabs = room._replace(h=60)
        pickers.segmented(c, "game", tabs, tr("Game"), titles, self._game, self._choose_game)
        below = room.part(0, 80, room.w, room.h - 88)
        self._draw_board(c, below._replace(w=720))
        self._draw_rivals(c, below.part(756, 0, 500, below.h))
        tonight, champions = below.part(1292, 0, below.w - 1292, below.h).rows(2, 20)
        self._draw_tonight(c, tonight)
        self._draw_champions(c, champions)
        scopes = [tr("Games between people"), tr("Solo games too")]
        scope, box = int(self._counts_solo_games), footer.part(0, 6, 720, 60)
        pickers.segmented(c, "scope", box, tr("Counted"), scopes, scope, self._choose_scope)

    def _choose_game(self, index: int) -> None:
        self._game = index
        self.enter()

    def _choose_scope(self, index: int) -> None:
        self._counts_solo_games = bool(index)
        self.enter()

    def _compare(self, name: str) -> None:
        self._records.chosen_name = name
        self._rivals = head_to_head(self._results, name)
        self._forms["rivals"].scroll_to_top()

    def _draw_list(self, c: Canvas, form: str, box: Box, rows: Sequence[Item], empty: str) -> None:
        """Under a heading."""
        item = Column(rows, 8) if rows else Paragraph(empty, NOTE.but(24))
        self._forms[form].draw(c, box.part(0, 58, box.w, box.h - 58), item)

    def _draw_board(self, c: Canvas, box: Box) -> None:
        c.text(tr("Leaderboard"), box._replace(w=320, h=44), HEADING)
        cells = box.part(350, 6, _FIGURES, 36).columns(3, 6)
        for title, cell in zip((tr("won"), tr("played"), tr("win rate")), cells, strict=True):
            c.text(title, cell, NOTE, "centre")
        rows = [Fixed(76, partial(self._draw_standing, each)) for each in self._standings]
        self._draw_list(c, "board", box, rows, tr("Finish a game, and it shows here."))

    def _draw_standing(self, standing: Standing, c: Canvas, box: Box) -> None:
        name, place, played, won = standing
        label = tr(
            "Place {place}: {who}, who won {won} of {played}",
            place=place,
            who=name,
            won=won,
            played=played,
        )
        compare = partial(self._compare, name)
        touch = c.control(Control(f"standing:{name}", box, label, compare, tip=label, radius=16))
        widgets.row(c, box, lit=touch.hovered or name == self._records.chosen_name)
        c.text(place, box.part(8, 14, 50, 48), HEADING, "centre")
        _draw_player(c, self._records.person(name), box.part(62, 0, 284, box.h))
        figures = (number(won), number(played), percent(won / played))
        styles = (HEADING.but(36), BODY, BODY)
        cells = box.part(350, 14, _FIGURES, 48).columns(3, 6)
        for figure, style, cell in zip(figures, styles, cells, strict=True):
            c.text(figure, cell, style, "centre")

    def _draw_rivals(self, c: Canvas, box: Box) -> None:
        name = self._records.chosen_name
        title = tr("Head to head: {who}", who=name) if name else tr("Head to head")
        c.text(title, box._replace(h=44), HEADING, may_cut=True)
        rows = [Fixed(112, partial(self._draw_rival, each)) for each in self._rivals]
        empty = tr("No games against another person yet. Pick anybody on the leaderboard.")
        self._draw_list(c, "rivals", box, rows, empty)

    def _draw_rival(self, record: HeadToHead, c: Canvas, box: Box) -> None:
        name, (rival, met, won, rival_won) = self._records.chosen_name, record
        games = tr_n("{count} game together", "{count} games together", met)
        label = joined([games, wins_label(name, won), wins_label(rival, rival_won)], "\n")
        c.control(Control(f"rival:{rival}", box, label, tip=label, radius=16))
        widgets.row(c, box)
        score = tr("{won} – {lost}", won=won, lost=rival_won)
        colour = palette.GOOD if won > rival_won else palette.BAD if won < rival_won else None
        c.text(score, box.part(76, 8, 130, 52), NAME.but(36, colour), "centre")
        portrait(c, self._records.person(name), (box.x + 40, box.y + 35), 26)
        _draw_player(c, self._records.person(rival), box.part(208, 0, box.w - 220, 72))
        c.text(games, box.part(16, 72, box.w - 32, 32), NOTE, "centre")

    def _draw_tonight(self, c: Canvas, box: Box) -> None:
        c.text(tr("Tonight"), box._replace(w=220, h=44), HEADING)
        if self._games_tonight:
            games = tr_n("{count} game", "{count} games", self._games_tonight)
            c.text(games, box.part(230, 6, box.w - 230, 36), NOTE, "right")
        rows = [Fixed(60, partial(self._draw_wins, *each)) for each in self._wins_tonight]
        self._draw_list(c, "tonight", box, rows, tr("No game has been finished tonight."))

    def _draw_wins(self, entrant: Entrant, wins: int, c: Canvas, box: Box) -> None:
        name, is_person = entrant
        seat = self._records.person(name) if is_person else self._records.computer(name)
        label = wins_label(seat.name, wins)
        c.control(Control(f"wins:{is_person:d}:{name}", box, label, tip=label, radius=16))
        widgets.row(c, box)
        _draw_player(c, seat, box.part(6, 0, box.w - 90, box.h))
        c.text(wins, box.part(box.w - 80, 8, 70, 44), HEADING.but(34), "centre")

    def _draw_champions(self, c: Canvas, box: Box) -> None:
        c.text(tr("Voyage champions"), box._replace(h=44), HEADING)
        voyages = reversed(list(enumerate(self._records.voyages)))
        rows = [Fixed(80, partial(self._draw_voyage, *each)) for each in voyages]
        self._draw_list(
            c, "champions", box, rows, tr("Finish a voyage, and its champion shows here.")
        )

    def _draw_voyage(self, index: int, voyage: VoyageResult, c: Canvas, box: Box) -> None:
        person, computer = self._records.person, self._records.computer
        seats = (
            person(it.name) if it.player == HUMAN else computer(it.name) for it in voyage.champions
        )
        who = listed(dict.fromkeys(seat.name for seat in seats))
        when = tr_n(
            "{day} · {count} point",
            "{day} · {count} points",
            voyage.points,
            day=short_date(voyage.day),
        )
        label = joined([who, when], "\n")
        c.control(Control(f"champion:{index}", box, label, tip=label, radius=16))
        widgets.row(c, box, palette.BRASS)
        c.sprite_in("common/trophy", box.part(8, 10, 56, 60))
        c.text(who, box.part(72, 6, box.w - 84, 38), NAME.but(26), may_cut=True)
        c.text(when, box.part(72, 44, box.w - 84, 30), NOTE)


def _draw_player(c: Canvas, seat: Seat, box: Box) -> None:
    radius = min(28, box.h / 2 - 7)
    portrait(c, seat, (box.x + radius + 4, box.cy - 1), radius, has_badge=seat.is_person)
    left = 2 * radius + 20
    c.text(seat.name, Box(box.x + left, box.cy - 22, box.w - left, 44), NAME.but(26), may_cut=True)

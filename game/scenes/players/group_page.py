"""How the group compares: the leaderboard, head-to-head records, tonight and past champions."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.catalogue import menu_order
from game.match.record import HUMAN
from game.profile.leaderboard import (
    HeadToHead,
    Standing,
    head_to_head,
    is_between_people,
    leaderboard,
)
from game.profile.results import VoyageResult
from game.profile.tonight import Entrant, tonights_results, wins_in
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
        pick_game = partial(self._filter, "_game")
        pickers.segmented(c, "game", room._replace(h=60), tr("Game"), titles, self._game, pick_game)
        below = room.part(0, 80, room.w, room.h - 88)
        self._draw_board(c, below._replace(w=720))
        self._draw_rivals(c, below.part(756, 0, 500, below.h))
        tonight, champions = below.part(1292, 0, below.w - 1292, below.h).rows(2, 20)
        self._draw_tonight(c, tonight)
        self._draw_champions(c, champions)
        scopes = [tr("Games between people"), tr("Solo games too")]
        scope, pick = int(self._counts_solo_games), partial(self._filter, "_counts_solo_games")
        pickers.segmented(
            c, "scope", footer.part(0, 6, 720, 60), tr("Counted"), scopes, scope, pick
        )

    def _filter(self, attribute: str, value: int) -> None:
        setattr(self, attribute, value)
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
        for title, cell in zip((tr("won"), tr("played"), tr("share")), cells, strict=True):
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
        self._draw_person(c, name, box.part(62, 0, 284, box.h))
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
        label = joined([games, _wins(name, won), _wins(rival, rival_won)], "\n")
        c.control(Control(f"rival:{rival}", box, label, tip=label, radius=16))
        widgets.row(c, box)
        score = tr("{won} – {lost}", won=won, lost=rival_won)
        colour = palette.GOOD if won > rival_won else palette.BAD if won < rival_won else None
        c.text(score, box.part(76, 8, 130, 52), NAME.but(36, colour), "centre")
        if seat := self._records.seat_of(name):
            portrait(c, seat, (box.x + 40, box.y + 35), 26)
        self._draw_person(c, rival, box.part(208, 0, box.w - 220, 72))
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
        label = _wins(name, wins)
        c.control(Control(f"wins:{is_person:d}:{name}", box, label, tip=label, radius=16))
        widgets.row(c, box)
        self._draw_person(c, name, box.part(6, 0, box.w - 90, box.h), is_person=is_person)
        c.text(wins, box.part(box.w - 80, 8, 70, 44), HEADING.but(34), "centre")

    def _draw_champions(self, c: Canvas, box: Box) -> None:
        c.text(tr("Voyage champions"), box._replace(h=44), HEADING)
        voyages = reversed(list(enumerate(self._records.voyages)))
        rows = [Fixed(80, partial(self._draw_voyage, *each)) for each in voyages]
        self._draw_list(
            c, "champions", box, rows, tr("Finish a voyage, and its champion shows here.")
        )

    def _draw_voyage(self, index: int, voyage: VoyageResult, c: Canvas, box: Box) -> None:
        current_name = self._records.players.current_name
        names = [
            current_name(it.name) if it.player == HUMAN else it.name for it in voyage.champions
        ]
        who = listed(dict.fromkeys(names))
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

    def _draw_person(self, c: Canvas, name: str, box: Box, *, is_person: bool = True) -> None:
        radius = min(28, box.h / 2 - 7)
        centre = (box.x + radius + 4, box.cy - 1)
        if is_person and (seat := self._records.seat_of(name)):
            portrait(c, seat, centre, radius)
        else:
            c.sprite_in("common/icon-settings", Box.around(centre, 30, 30))
        left = 2 * radius + 20
        c.text(name, Box(box.x + left, box.cy - 22, box.w - left, 44), NAME.but(26), may_cut=True)


def _wins(name: str, count: int) -> str:
    return tr_n("{who}: {count} win", "{who}: {count} wins", count, who=name)
